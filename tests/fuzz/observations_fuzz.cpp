// Any file is either refused with a message, or gives a tally that the test of fit can judge.

#include "report/figures.h"
#include "require.h"
#include "spreadsheet/first_table.h"
#include "support/sheets.h"
#include "support/workbooks.h"

#include <boost/locale/encoding_utf.hpp>

namespace astragal::test {
namespace {

void checkReading(std::string_view text, const char* dice) {
    const spreadsheet::SheetReading reading = sheetIn(text, dice);
    if (reading.fault) {
        require(!reading.fault->render().empty(), "a refusal has a message");
        return;
    }
    require(reading.all.within({-lang::limits::total, lang::limits::total}) == reading.all.rolls(),
            "the counts add up to the rolls");
    if (const auto fit = analysis::fit(odds::distributionOf(planOf(dice)).value(), reading.all)) {
        require(fit->p >= 0 && fit->p <= 1 && fit->chiSquare >= 0, "p is a chance");
        require(!report::statistics(*fit).render().empty(), "a fit has words");
    }
}

void checkFile(std::string_view bytes) {
    const auto table = spreadsheet::firstTableIn(bytes);
    if (!table) {
        require(!table.error().render().empty(), "a refusal has a message");
        return;
    }
    require(boost::locale::conv::utf_to_utf<char>(table->text) == table->text, "the text is UTF-8");
    // Only with totals over 999 can a comma be a thousands separator.
    for (const char* dice : {"1d6", "2d3", "2d6", "yut", "1d20*100-200"}) {
        checkReading(table->text, dice);
    }
}

} // namespace
} // namespace astragal::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace astragal::test;
    // Changed bytes would seldom pass an archive's checksums, so XML is packed into a workbook here.
    const std::string bytes(data, size);
    if (bytes.starts_with("<row")) {
        checkFile(xlsxOf({{"a", bytes}, {"b", bytes}}, "<si><t>Face</t></si><si><r><t>Count</t></r></si>"));
    } else {
        checkFile(bytes.starts_with("<t:table") ? odsOf(bytes) : bytes);
    }
    return 0;
}
