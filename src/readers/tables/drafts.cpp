#include "readers/tables/drafts.h"

#include "frontend/read.h"
#include "readers/tables/coverage.h"
#include "readers/tables/die.h"

#include <algorithm>

namespace astragal::readers::tables {
namespace {

/// The lowest and highest totals. They are empty if `die` is no roll.
lang::Bounds boundsOf(const std::string& die) {
    const frontend::PlanOrError plan = frontend::read(die).plan;
    return plan ? plan->program().of(plan->program().answers.front()).totals : lang::Bounds{1, 0};
}

/// A d10 shows 0 for 10, and a d100 shows 00 for 100. Only the die tells which a table means.
Draft withZeroSettled(Draft draft) {
    const lang::Bounds totals = boundsOf(draft.die);
    const auto rowFor = [&draft](lang::Total total) {
        return std::ranges::find_if(draft.rows,
                                    [total](const WrittenRow& row) { return row.range.contains(total); });
    };
    const auto none = draft.rows.end();
    for (const lang::Total top : {10, 100, 1000}) {
        const auto [atZero, atTop] = std::pair(rowFor(0), rowFor(top));
        if (totals.contains(0) && totals.high < top && atZero == none && atTop != none &&
            atTop->range == lang::Bounds{top, top}) {
            atTop->range = {0, 0};
        } else if (totals.low > 0 && totals.high == top && atTop == none && atZero != none) {
            if (atZero->range == lang::Bounds{0, 0}) {
                atZero->range = {top, top};
            } else if (atZero->range.low == 0 && draft.die == "1d" + std::to_string(top)) {
                draft.die += "-1"; // The rows run from 00 to 99.
            }
        }
    }
    return draft;
}

/// The one die that `text` names, or of several the one that fits the rows. Empty if there is none.
auto dieIn(const std::string& text, const WrittenRows& rows, bool mustFit) {
    constexpr std::size_t mostTried = 8;
    Strings named = diceNamedIn(text);
    named.resize(std::min(named.size(), mostTried));
    Strings dice = named;
    if (mustFit || named.size() > 1) {
        std::erase_if(dice, [&rows](const std::string& die) {
            return !spans(boundsOf(asDigitsIfFitting(die, rows)), rows);
        });
    }
    if (dice.size() > 1 || (dice.empty() && !named.empty() && !mustFit)) {
        throw Text::tr("Its die could be any of {0}. Head its numbers with the one that is meant.")
            .with(joined(dice.empty() ? named : dice, ", "));
    }
    if (const std::optional<std::string> said = dieWithWordIn(text); said && !dice.empty()) {
        throw Text::tr("It is rolled with “{0}”, so its chances are not known. Paste its rows into a new "
                       "table, and type the roll under Die.")
            .with(*said);
    }
    return dice.empty() ? "" : dice.front();
}

} // namespace

Draft withRanges(WrittenRows rows, const Clues& clues) {
    if (rows.empty()) {
        return {};
    }
    for (WrittenRow& row : rows) { // A table that counts down may have 12–10, or -1 to -4.
        row.range = {std::min(row.range.low, row.range.high), std::max(row.range.low, row.range.high)};
    }
    for (const std::string* clue : {&clues.column, &clues.title, &clues.prose}) {
        if (std::string die = dieIn(*clue, rows, clue == &clues.prose); !die.empty()) {
            return withZeroSettled({std::move(die), std::move(rows)});
        }
    }
    std::string die = dieCalledForBy(rows);
    if (die.empty()) {
        throw Text::tr("Its ranges could be for one die with a modifier, or for several dice. Head them with "
                       "the die, such as 2d6.");
    }
    return {std::move(die), std::move(rows)};
}

Draft withoutRanges(const Strings& texts, const Clues& clues) {
    Draft draft{"1d" + std::to_string(texts.size()), {}};
    for (int place = 0; const std::string& text : texts) {
        ++place;
        draft.rows.push_back({{place, place}, text, place});
    }
    const Strings named = diceNamedIn(clues.column + '\n' + clues.title);
    const bool fits =
        std::ranges::count(named, draft.die) > 0 || (named == Strings{"1d66"} && texts.size() == 36);
    if (!named.empty() && !fits) {
        throw Text::tr("Its heading names {0}, but it has {1} rows with no numbers. Number them.")
            .with(named.front(), std::ssize(texts));
    }
    return draft;
}

Draft fromLines(std::span<const std::string> lines, bool numbered, Clues clues) {
    if (lines.size() > 5 * mostRows) {
        throw tooManyRows();
    }
    WrittenTable written = readTable(lines, numbered);
    if (written.rows.empty()) {
        throw Text(written.errors.front());
    }
    const std::string headings = joined(lines.first(written.rows.front().line - 1), "\n");
    const bool mayHoldHalves =
        written.dieAmbiguity && !written.dice.front().empty() && diceNamedIn(headings).empty();
    if (!written.errors.empty() || mayHoldHalves || questionAboutLayout(lines)) {
        throw Text::tr("Its lines could be read in more than one way. Paste them into a new table, which "
                       "asks what they mean.");
    }
    if (!headings.empty()) {
        clues.column = headings;
    }
    if (numbered) {
        return withRanges(std::move(written.rows), clues);
    }
    Strings texts;
    std::ranges::transform(written.rows, std::back_inserter(texts), &WrittenRow::text);
    return withoutRanges(texts, clues);
}

} // namespace astragal::readers::tables
