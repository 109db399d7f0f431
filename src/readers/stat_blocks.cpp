#include "readers/stat_blocks.h"

#include "readers/characters.h"
#include "readers/checked.h"
#include "readers/letters.h"
#include "readers/limits.h"
#include "readers/notation.h"
#include "readers/tables/tables.h"
#include "syntax/lex/whole_number.h"

namespace astragal::readers {
namespace {

/// Undoes what Markdown, Homebrewery and PDFs add to a block.
std::string bareBlock(std::string_view text) {
    static const Pattern markup(
        R"((?m)^[\h>]*+(?:#++|[-*+•](?=\h)|\{\{[\w,]*+|\}\}|```.*+|[-:|_\h]++$)?)"
        R"(|\p{Cf}|`|\\(?=\W)|\[(?=[^\[\]]*+\]\([^()\s]*[/#])|\]\([^()\s]*[/#][^()\s]*+\))");
    static const Pattern space(R"((?:[\h|]|::|&nbsp;|<br ?/?>)++)");
    static const Pattern dash(R"([\p{Pd}−]|&minus;)");
    static const Pattern edges(R"((?m)^ | $)");
    const std::string bare = withoutEmphasis(markup.replace(inUsualWidth(text), ""));
    return edges.replace(dash.replace(space.replace(bare, " "), "-"), "");
}

struct FoundBlock {
    const StatBlockLayout* layout = nullptr;
    Span anchor = {};
    std::size_t begin = 0;
    std::string name = {};
};

std::vector<FoundBlock> blocksIn(std::string_view text) {
    static const Pattern firstLine(R"(\A\n*+(?<name>[^\n\d,.:;]{1,60}+)[,\n])");
    const std::array layouts{&dndLayout(), &pathfinderLayout(), &cthulhuLayout()};
    std::vector<FoundBlock> blocks;
    for (const StatBlockLayout* layout : layouts) {
        for (const Pattern::Match& anchor : layout->anchor.all(text)) {
            blocks.push_back({layout, {anchor.begin(), anchor.end()}});
        }
    }
    std::ranges::sort(blocks, {}, [](const FoundBlock& block) { return block.anchor.begin; });
    for (std::size_t from = 0; FoundBlock & block : blocks) {
        from = std::min(from, block.anchor.begin);
        const auto titles = block.layout->title.all(text.substr(from, block.anchor.begin - from));
        const bool isFirst = &block == &blocks.front();
        if (!titles.empty()) {
            block.name = shortLine(titles.back()["name"]);
            block.begin = isFirst ? 0 : from + titles.back().begin();
        } else if (isFirst) {
            block.name = firstLine.search(text.substr(0, block.anchor.begin))["name"];
        }
        from = block.anchor.end;
    }
    for (const StatBlockLayout* layout : layouts) {
        if (blocks.empty() && layout->excerpt && layout->excerpt->search(text)) {
            blocks.push_back({layout});
        }
    }
    return blocks;
}

/// A Markdown table that is headed by its die, with any heading just above it.
const Pattern& randomTablePattern() {
    static const Pattern pattern(
        R"((?m)^(?:[> ]*+#++ .*+\n[>\s]*+)?[> |*]*+\d*+[dD]\d++[ *]*+\|.*+(?:\n[^|\n]*+\|.*+)++)");
    return pattern;
}

void addRandomTables(const Source& source, Contents& contents) {
    std::string text;
    for (const Pattern::Match& table : randomTablePattern().all(source.text)) {
        text.append(table.whole()).append("\n\n");
    }
    if (MaybeContents found =
            tables::readMarkdown({text, source.json, contents.name, source.options, source.translator})) {
        contents.tables = std::move(found->tables);
        std::ranges::move(found->leftOut, std::back_inserter(contents.leftOut));
    }
}

/// Each keeps its creature's name. One set has no room for several creatures' hit points.
void addOneOfSeveral(Contents creature, Contents& all) {
    const std::string owner = creature.name + ": ";
    for (Contents::Attack& attack : creature.attacks) {
        attack.name.insert(0, owner);
        all.attacks.push_back(std::move(attack));
    }
    for (const Contents::Roll& roll : creature.rolls) {
        all.rolls.push_back({owner + (roll.name.empty() ? roll.expression : roll.name),
                             filledIn(roll.expression, creature.values, {})});
    }
    for (const auto& [what, why] : creature.leftOut) {
        all.leftOut.push_back({owner + what, why});
    }
    all.leftOut.push_back({creature.name, Text::tr("To keep its hit points, bring its stat block alone.")});
    checkNumberOfRolls(all.rolls.size() + all.attacks.size() + all.leftOut.size());
}

} // namespace

Text severalCreatures() {
    return Text::tr(
        "This holds several stat blocks, and it is unclear where each starts. Bring one at a time.");
}

std::optional<int> numberAfter(const Pattern& label, std::string_view block) {
    const auto number = syntax::parseWholeNumber(label.search(block)["number"]);
    return number && std::abs(*number) < limits::counter ? std::optional(static_cast<int>(*number))
                                                         : std::nullopt;
}

void addListedSkills(std::string_view block, Contents& contents) {
    static const Pattern label(R"((?m)(?:\bSkills|\bSKILLS|^기술|^기능):?\s)");
    static const Pattern skill(
        R"(\G[,;\s]*+(?!(?i:str|perception(?= ?[-+]\d++;)|initiative|proficiency bonus)\b))"
        R"((?<name>\p{L}[\p{L}'’\s]{0,40}?(?:\([\p{L} ]++\))?) ?\s?(?<bonus>[-+] ?\d{1,6}+)(?![\dd]))"
        R"((?:\s\([^()]*+\))?(?<more>[,;]?))");
    const Pattern::Match start = label.search(block);
    for (const Pattern::Match& found : skill.all(start ? start.after() : "")) {
        const lang::Total bonus = syntax::parseWholeNumber(compactSum(found["bonus"])).value_or(0);
        contents.rolls.push_back({std::string(found["name"]), d20Plus(bonus)});
        if (found["more"].empty() && !found.after().starts_with(' ')) {
            break;
        }
    }
}

MaybeContents readStatBlocks(const Source& source) {
    const std::string text = bareBlock(
        randomTablePattern().replace(source.text.size() <= limits::textBytes ? source.text : "", ""));
    const std::vector<FoundBlock> blocks = blocksIn(text);
    if (blocks.empty()) {
        return std::nullopt;
    }
    if (blocks.size() > 1 && std::ranges::count(blocks, "", &FoundBlock::name) > 0) {
        throw severalCreatures();
    }
    Contents all{.kind = Text::tr("Several stat blocks"), .name = std::string(source.name)};
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const std::size_t end = i + 1 < blocks.size() ? blocks[i + 1].begin : text.size();
        Contents creature = blocks[i].layout->read(
            std::string_view(text).substr(blocks[i].begin, end - blocks[i].begin), source);
        creature.name = blocks[i].name.empty() ? all.name : blocks[i].name;
        if (blocks.size() == 1) {
            all = std::move(creature);
        } else {
            all.game = i == 0 || all.game == creature.game ? creature.game : "";
            addOneOfSeveral(std::move(creature), all);
        }
    }
    addRandomTables(source, all);
    return all;
}

} // namespace astragal::readers
