#include "readers/tables/findings.h"

#include "readers/tables/chances.h"
#include "readers/tables/coverage.h"
#include "readers/tables/die.h"
#include "syntax/lex/folded_chars.h"

namespace astragal::readers::tables {
namespace {

Text causeOf(const Misfit& misfit, const Draft& draft) {
    using enum Misfit::Kind;
    const std::string range = rangeText(misfit.range);
    switch (misfit.kind) {
    case Gap:
        return Text::tr("No row is for {0}, which {1} can roll.").with(range, draft.die);
    case Overlap:
        return (draft.aboutOverlaps ? Text(*draft.aboutOverlaps) : Text::tr("Two rows are both for {0}."))
            .with(range);
    case Backwards:
        return Text::tr("The range {0} runs backwards.").with(range);
    case Stray:
        break;
    }
    return Text::tr("A row is for {0}, far from all that {1} can roll.").with(range, draft.die);
}

/// The text as a saved table keeps it: on one line, and never empty.
std::string rowText(std::string_view text) {
    const std::string line =
        simplified(syntax::cleanWord(replaced(replaced(simplified(text), "\uFEFF", ""), "\u200B", "")));
    return line.empty() ? "—" : line;
}

} // namespace

void Findings::add(const std::string& name, const std::function<Draft()>& draft) {
    try {
        contents_.tables.push_back(checkedTable(name, draft()));
    } catch (const Text& cause) {
        contents_.leftOut.push_back({name, cause});
    }
    checkLimits();
}

void Findings::leaveOut(std::string what, Text why) {
    contents_.leftOut.push_back({std::move(what), std::move(why)});
    checkLimits();
}

Contents Findings::contents(Text kind) && {
    contents_.kind = std::move(kind);
    return std::move(contents_);
}

Contents::Table Findings::checkedTable(const std::string& name, Draft draft) {
    if (draft.rows.empty()) {
        throw Text::tr("It has no rows.");
    }
    if (draft.rows.size() > mostRows) {
        throw tooManyRows();
    }
    rows_ += draft.rows.size();
    draft.die = asDigitsIfFitting(draft.die, draft.rows);
    const odds::Distribution totals = totalsOf(draft.die);
    bitsOfOdds_ += static_cast<double>(totals.outcomes().size() * msb(totals.denominator()));
    if (const std::vector<Misfit> misfits = misfitsOf(draft.rows, totals); !misfits.empty()) {
        throw causeOf(misfits.front(), draft);
    }
    std::ranges::sort(draft.rows, {}, &WrittenRow::low);
    Contents::Table table{name, draft.die, {}, draft.withoutRepeats};
    for (const WrittenRow& row : draft.rows) {
        table.rows.push_back({row.range, rowText(row.text)});
    }
    return table;
}

void Findings::checkLimits() const {
    constexpr double mostBitsOfOdds = 1e8; // Those of some fifty dice with 100,000 sides.
    if (contents_.tables.size() + contents_.leftOut.size() > mostTables || rows_ > mostRowsOfAFile) {
        throw Text::tr(
            "This has more than {0} tables or {1} rows, which is the most that can be read at once.")
            .with(std::int64_t{mostTables}, std::int64_t{mostRowsOfAFile});
    }
    if (bitsOfOdds_ > mostBitsOfOdds) {
        throw Text::tr("The dice of these tables are too large to check at once. Bring a few at a time.");
    }
}

} // namespace astragal::readers::tables
