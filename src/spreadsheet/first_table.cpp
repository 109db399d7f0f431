#include "spreadsheet/first_table.h"

#include "spreadsheet/column_profile.h"
#include "spreadsheet/separator.h"

namespace astragal::spreadsheet {
namespace {

enum class Holds { Words, FewNumbers, Table };

/// It does not depend on the dice, so that a wrong expression or a typo never selects another sheet.
Holds whatItHolds(const Page& page) try {
    constexpr std::size_t enough = 20'000;
    constexpr lang::Bounds anyDice{1, 100};
    Progress progress;
    const Grid grid(headOf(page.text, enough), anyDice, progress);
    const bool isOneLine = std::ssize(firstRowsOf(page.text, grid.separator())) <= 2 && grid.columns() > 4;
    const Columns columns = profilesOf(findRegion({&grid, isOneLine}, anyDice, progress), anyDice);
    // A roll call, or a form that nobody has filled in, has only its numbering.
    const auto holdsData = [&columns](const ColumnProfile& column) {
        const bool isLikely = column.meaning == Meaning::Count || columns.size() > 1;
        return column.size >= (isLikely ? 2 : 5) && !column.consecutive() && column.meaning != Meaning::Label;
    };
    if (std::ranges::any_of(columns, holdsData)) {
        return Holds::Table;
    }
    return columns.empty() ? Holds::Words : Holds::FewNumbers;
} catch (const Text&) {
    return Holds::FewNumbers;
}

} // namespace

tl::expected<FileTable, Text> firstTableIn(std::string_view bytes) {
    return pagesOf(bytes).map([](std::vector<Page> pages) -> FileTable {
        std::erase_if(pages, [](const Page& page) { return page.text.empty(); });
        if (pages.size() < 2) {
            return {pages.empty() ? "" : std::move(pages.front().text), std::nullopt};
        }
        std::vector<Holds> holds(pages.size());
        std::ranges::transform(pages, holds.begin(), whatItHolds);
        Page& first = pages[std::ranges::max_element(holds) - holds.begin()];
        return {std::move(first.text), std::move(first.name)};
    });
}

} // namespace astragal::spreadsheet
