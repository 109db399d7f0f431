// Lists that go while the window stays.

#include "window_test.h"

namespace astragal::test {

using Lists = WindowTest;

// A row that outlived its list would still work out its bindings, and warn of the items that are gone.
TEST_F(Lists, RowsGoWithTheirPage) {
    ui->click("offerSample");
    ui->click("savedChip2");
    ui->rest();
    const QPointer row = &ui->item("place1");
    const QPointer heading = &ui->item("round");
    ui->session.lab()->setProperty("open", true);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    ASSERT_TRUE(heading.isNull());
    EXPECT_TRUE(row.isNull());
}

} // namespace astragal::test
