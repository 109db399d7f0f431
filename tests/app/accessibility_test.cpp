#include "window_test.h"

#include <QAccessible>
#include <QRegularExpression>

namespace astragal::test {

/// Visits every page and sheet.
class Accessibility : public WindowTest {
protected:
    void tour(const std::function<void()>& look) const {
        ui->session.roller()->rollText("1d20[<b>x</b>]+4d6kh3>=15", "<i>y</i>");
        ui->rest();
        ui->session.gameForm()->setAllQuickRolls(true);
        ui->session.odds()->setDetailed(true);
        for (const QString control : {"tab0", "tab2", "tab3"}) {
            ui->click(control);
            ui->draw();
            look();
        }
        ui->tourLab(look);
        for (const QString sheet : {"games", "range", "settings", "help"}) {
            ui->click(sheet);
            ui->draw();
            look();
            ui->key(Qt::Key_Escape);
        }
    }
};

TEST_F(Accessibility, TabReachesEveryButtonAndEachHasANameIn3D) {
    tour([&] {
        QSet<QQuickItem*> reached;
        for (QQuickItem* item = ui->window().activeFocusItem(); !reached.contains(item);
             item = item->nextItemInFocusChain()) {
            reached.insert(item);
        }
        // An open sheet keeps the focus to itself.
        const QQuickItem* sheet = ui->find("closeDialog");
        while (sheet && !sheet->inherits("QQuickPopupItem")) {
            sheet = sheet->parentItem();
        }
        for (QQuickItem* item : ui->visibleItems()) {
            const bool control = item->inherits("QQuickAbstractButton");
            const bool byArrowKeys =
                item->objectName().startsWith("historyRow") || item->objectName().startsWith("game-");
            if (control && item->isEnabled() && !byArrowKeys && (!sheet || sheet->isAncestorOf(item))) {
                EXPECT_TRUE(reached.contains(item)) << item->property("text").toString().toStdString();
            }
            if (control || (reached.contains(item) && item->activeFocusOnTab())) {
                const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item);
                EXPECT_TRUE(face && !face->text(QAccessible::Name).isEmpty())
                    << item->metaObject()->className();
            }
        }
    });
}

TEST_F(Accessibility, UsersTextIsNeverMarkup) {
    int shown = 0;
    tour([&] {
        for (const QQuickItem* item : ui->visibleItems()) {
            if (item->inherits("QQuickText") &&
                item->property("text").toString().contains(QRegularExpression("<[bi]>"))) {
                EXPECT_EQ(item->property("textFormat").toInt(), Qt::PlainText);
                ++shown;
            }
        }
    });
    EXPECT_GT(shown, 10);
}

TEST_F(Accessibility, InKoreanNoEnglishSentenceIsLeftOnScreen) {
    ui->window().resize(800, 600);
    prefer("language", "Korean");
    tour([&] {
        for (const QQuickItem* item : ui->visibleItems()) {
            const QString text = item->inherits("QQuickText") ? item->property("text").toString() : QString();
            const bool isNotation = frontend::read(text.toStdString()).plan.has_value();
            EXPECT_FALSE(!isNotation && text.contains(QRegularExpression("[A-Za-z]{2,} [a-z]{2,}")))
                << text.toStdString();
        }
    });
}

TEST_F(Accessibility, HelpHasExamplesThatAreSetUpByAClick) {
    ui->key(Qt::Key_F1);
    ui->click("helpTopic1");
    ui->click("helpTopic2");
    ui->click("helpTopic3");
    ui->click("helpTopic0");
    ui->click("example2");
    EXPECT_EQ(ui->text("field"), "2d6+1d8-1d4");
    ui->key(Qt::Key_Space);
    EXPECT_EQ(ui->rollsMade(), 1);
}

} // namespace astragal::test
