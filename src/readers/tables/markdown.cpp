#include "base/pattern.h"
#include "readers/tables/die.h"
#include "readers/tables/layout.h"
#include "readers/tables/markdown_blocks.h"
#include "readers/tables/plain_markdown.h"
#include "readers/tables/tables.h"

#include <algorithm>
#include <utility>

namespace astragal::readers::tables {
namespace {

Draft draftOfBullets(const Block& list, const Clues& clues) {
    Strings items;
    for (const Strings& item : list.rows) {
        items.push_back(joined(item, " "));
    }
    return looksNumbered(items) ? fromLines(items, true, clues) : withoutRanges(items, clues);
}

Draft draftOfNumbers(const Block& list, const Clues& clues) {
    std::vector<Ranged> all;
    for (const Strings& item : list.rows) {
        for (const std::string& line : item) {
            // To Markdown, "2–6. Sun" is no item, and so it goes on from the one above.
            const std::optional<Ranged> ranged = rangedIn(line, static_cast<int>(all.size() + 1));
            if (ranged && (&line == &item.front() || ranged->low != ranged->high)) {
                all.push_back(*ranged);
            } else if (&line == &item.front()) {
                throw Text::tr("One of its items is empty.");
            } else {
                all.back().text += ' ' + line;
            }
        }
    }
    // Markdown lets every item be numbered 1.
    if (std::ranges::all_of(all, [](const Ranged& row) { return row.high == "1"; })) {
        Strings texts;
        std::ranges::transform(all, std::back_inserter(texts), &Ranged::text);
        return withoutRanges(texts, clues);
    }
    return withRanges(rowsOf(all), clues);
}

Draft draftOfList(const Block& list, const Clues& clues) {
    if (list.hasListWithin) {
        throw Text::tr("Its items have lists of their own. Give each list a heading.");
    }
    return list.kind == Block::Kind::Bullets ? draftOfBullets(list, clues) : draftOfNumbers(list, clues);
}

/// Whether most items are rolls to choose from, such as "Club: +6 to hit" or "Stealth: 1d20+4".
bool listsAttacks(const Block& list) {
    static const Pattern roll(
        R"((?i)[-+−]\d++ to hit|명중 ?[-+]\d|(?<![a-z\d])1?d20 ?[-+] ?\d|\bccb?(?:\(-?\d\))?<=)");
    const auto isRoll = [](const Strings& item) {
        return static_cast<bool>(roll.search(item.empty() ? std::string_view() : item.front()));
    };
    return 2 * std::ranges::count_if(list.rows, isRoll) >= std::ssize(list.rows);
}

/// The tables among the blocks under one heading.
std::vector<Candidate> candidatesUnder(const std::string& heading, std::span<Block> blocks) {
    using enum Block::Kind;
    const bool hasTable = std::ranges::count(blocks, Table, &Block::kind) > 0;
    std::vector<Candidate> candidates;
    Clues clues{.title = heading};
    for (Block& block : blocks) {
        const bool isList = block.kind == Bullets || block.kind == Numbers;
        if (block.kind == Table) {
            if (block.boldRows == std::set<std::size_t>{1} && joined(block.rows.front(), "").empty()) {
                block.rows.erase(block.rows.begin()); // The one bold row is the heading.
            }
            std::ranges::move(candidatesIn({std::move(block.rows), true, clues}),
                              std::back_inserter(candidates));
        } else if (isList && block.rows.size() > 1) {
            // Beside a table, a list is likelier notes on it.
            if ((!hasTable && !heading.empty() && !listsAttacks(block)) ||
                !diceNamedIn(clues.prose).empty()) {
                candidates.push_back({{}, [&block, clues] { return draftOfList(block, clues); }});
            }
        } else if (block.kind == Paragraph && !heading.empty() && block.rows.front().size() > 1 &&
                   looksNumbered(block.rows.front())) {
            candidates.push_back(
                {{}, [&block, clues] { return fromLines(block.rows.front(), true, clues); }});
        }
        clues.prose = block.kind == Paragraph ? joined(block.rows.front(), " ") : "";
        if (candidates.size() > mostTables) {
            break;
        }
    }
    return candidates;
}

} // namespace

MaybeContents readMarkdown(const Source& source) {
    static const Pattern headingOrTable(R"((?m)^[> \t]*+(?:#{1,6} |=++$|[|:\t ]*+-[-|:\t ]*+$))");
    if (!headingOrTable.search(source.text)) {
        return std::nullopt;
    }
    if (std::cmp_greater(std::ranges::count(source.text, '|') + std::ranges::count(source.text, '\n'),
                         mostCells)) {
        throw tooManyCells();
    }
    std::vector<Block> blocks = blocksOf(plainMarkdown(source.text));
    Findings findings;
    std::string heading;
    for (auto first = blocks.begin();;) {
        const auto end = std::ranges::find(first, blocks.end(), Block::Kind::Heading, &Block::kind);
        addAll(findings, heading.empty() ? std::string(source.name) : heading,
               candidatesUnder(heading, {first, end}));
        if (end == blocks.end()) {
            break;
        }
        heading = joined(end->rows.front(), " ");
        first = end + 1;
    }
    return findings.empty() ? std::nullopt
                            : std::optional(std::move(findings).contents(Text::tr("A Markdown file")));
}

} // namespace astragal::readers::tables
