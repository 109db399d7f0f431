#include "cli/input.h"
#include "cli/json.h"
#include "cli/language.h"
#include "readers/limits.h"
#include "readers/read.h"
#include "readers/tables/chances.h"
#include "readers/tables/ranges.h"

#include <fmt/format.h>

namespace astragal::cli {
namespace {

using readers::Contents;

Json tableJson(const Contents::Table& table) {
    Json json{{"name", table.name},
              {"die", table.die},
              {"without_repeats", table.withoutRepeats},
              {"rows", Json::array()}};
    const std::vector<odds::Fraction> chances = readers::tables::chancesOf(table);
    for (auto chance = chances.begin(); const auto& [range, text] : table.rows) {
        json["rows"].push_back({{"range", readers::tables::rangeText(range)},
                                {"text", text},
                                {"probability", chance++->toString()}});
    }
    return json;
}

void printRandomTable(const Contents::Table& table, std::ostream& out) {
    const Text heading = table.withoutRepeats ? Text::tr("{0}: a table for {1}, without repeats")
                                              : Text::tr("{0}: a table for {1}");
    out << "  " << localized(Text(heading).with(table.name, table.die)) << '\n';
    const std::vector<odds::Fraction> chances = readers::tables::chancesOf(table);
    for (auto chance = chances.begin(); const auto& [range, text] : table.rows) {
        out << fmt::format("    {:>7}  {:<7} {}\n", readers::tables::rangeText(range), chance++->toString(),
                           text);
    }
}

Json contentsJson(const Contents& contents, std::span<const Contents::Roll> rolls) {
    Json json{{"kind", contents.kind.render()}, {"name", contents.name},    {"game", contents.game},
              {"rolls", Json::array()},         {"values", Json::array()},  {"tables", Json::array()},
              {"combatant", nullptr},           {"left_out", Json::array()}};
    for (const Contents::Roll& roll : rolls) {
        json["rolls"].push_back({{"name", roll.name}, {"expression", roll.expression}});
    }
    for (const auto& [name, expression, most] : contents.values) {
        json["values"].push_back(
            {{"name", name}, {"expression", expression}, {"most", most > 0 ? Json(most) : Json()}});
    }
    std::ranges::transform(contents.tables, std::back_inserter(json["tables"]), tableJson);
    if (const auto& combatant = contents.combatant) {
        json["combatant"] = {{"initiative", combatant->initiative},
                             {"hit_points", combatant->hitPoints},
                             {"armour_class", combatant->armour}};
    }
    for (const auto& [what, why] : contents.leftOut) {
        json["left_out"].push_back({{"what", what}, {"why", why.render()}});
    }
    return json;
}

void printContents(const Contents& contents, std::span<const Contents::Roll> rolls, std::ostream& out) {
    out << localized(contents.kind) << (contents.name.empty() ? "" : ": ") << contents.name
        << (contents.game.empty() ? "" : " (--game " + contents.game + ")") << '\n';
    for (const Contents::Roll& roll : rolls) {
        out << fmt::format("  {}: {}\n", roll.name, roll.expression);
    }
    for (const auto& [name, expression, most] : contents.values) {
        out << fmt::format("  @{} = {}{}\n", name, expression, most > 0 ? fmt::format(" / {}", most) : "");
    }
    for (const Contents::Table& table : contents.tables) {
        printRandomTable(table, out);
    }
    if (const auto& combatant = contents.combatant) {
        const auto known = [](int number) { return number > 0 ? Text(number) : Text(std::string("?")); };
        out << localized(Text::tr("In a fight: hit points {0}, armour class {1}, initiative {2}")
                             .with(known(combatant->hitPoints), known(combatant->armour),
                                   fmt::format("{:+}", combatant->initiative)))
            << '\n';
    }
    if (!contents.leftOut.empty()) {
        out << localized(Text::tr("Left out:")) << '\n';
    }
    for (const auto& [what, why] : contents.leftOut) {
        out << fmt::format("  {}\n    {}\n", what, localized(why));
    }
}

} // namespace

void runRead(const Request& request, const Console& console) {
    const Text::Translator words = request.json ? Text::Translator() : translator();
    const auto contents =
        readers::read(bytesOf(request.file, console.in, readers::limits::bytes), readOptionsOf(request),
                      request.file == "-" ? "" : request.file, words);
    if (!contents) {
        throw badInput(contents.error().message);
    }
    const std::vector<Contents::Roll> rolls = readers::plainRollsOf(*contents, request.games, words);
    if (request.json) {
        console.out << contentsJson(*contents, rolls).dump(-1, ' ', false, Json::error_handler_t::replace)
                    << '\n';
    } else {
        printContents(*contents, rolls, console.out);
    }
}

} // namespace astragal::cli
