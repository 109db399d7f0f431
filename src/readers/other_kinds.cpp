#include "readers/other_kinds.h"

#include "base/pattern.h"
#include "readers/checked.h"
#include "readers/json_fields.h"
#include "readers/letters.h"

#include <nlohmann/json.hpp>

namespace astragal::readers {
namespace {

/// Enough to tell its kind by.
std::string_view startOfText(const Source& source) {
    return wholeCharacters(source.text, 0, std::size_t{16} << 10);
}

} // namespace

MaybeContents refuseOtherJson(const Source& source) {
    const nlohmann::json& json = source.json;
    const nlohmann::json& data = json.contains("data") ? json["data"] : json;
    if (fieldOf(json, "format") == "astragal-sets") {
        throw Text::tr("This is a file of Astragal’s sets. Open it with Import in the window.");
    }
    if (json.contains("items") &&
        (json.contains("prototypeToken") || json.contains("token") || json.contains("system"))) {
        throw Text::tr(
            "This seems to be a Foundry actor, which cannot be read. Paste its stat block instead.");
    }
    if (data.contains("baseHitPoints") && data.contains("stats")) {
        throw Text::tr("This seems to be a D&D Beyond character, which cannot be read.");
    }
    throw Text::tr("This JSON is no ccfolia or Pathbuilder 2e character, and no table of Foundry’s.");
}

MaybeContents refuseLogsAndPages(const Source& source) {
    static const std::array logs{
        std::pair{
            "ccfolia",
            Pattern(
                R"(<title>ccfolia|\d[^\n()]{0,20}+\)[^\n()＞→]{0,40}+[＞→] -?\d++(?:\[[\d,]++\]\S*+)? [＞→] )")},
        std::pair{"Roll20",
                  Pattern(R"((?m)(?:^|:)[Rr]olling \d*+d\d.{0,100}+\s++\(\s*+\d|class="message rollresult)")},
        std::pair{
            "Discord",
            Pattern(R"(Request: `?\[.{1,100}?\]`? Roll:|Result\W{1,5}\d*+d\d++\S{0,10}+ \(\W{0,4}\d)")}};
    static const Pattern page(R"((?i)\A\s*+<(?:!doctype html|html|head|body|meta|table|div)\b)");
    for (const auto& [tool, mark] : logs) {
        if (mark.search(startOfText(source))) {
            throw Text::tr(
                "This seems to be a chat log of {0}. It tells what was rolled, and holds no character "
                "or table.")
                .with(std::string(tool));
        }
    }
    if (page.search(source.text)) {
        throw Text::tr("This is a web page. Open it in a browser, copy the text, and paste that.");
    }
    if (source.text.starts_with("<?xml")) {
        throw Text::tr("This is XML, which cannot be read. If it is a character, paste its chat palette.");
    }
    return std::nullopt;
}

Text recordOfRolls() {
    return Text::tr("This seems to be a record of real rolls. It belongs in the lab’s test of real dice, or "
                    "in the fit command.");
}

MaybeContents refusePartOfJson(const Source& source) {
    static const Pattern field(R"([{,]\s*+"\w++"\s*+:\s*+["\[{\d])");
    if (field.all(source.text).size() > 2) {
        throw Text::tr(
            "This seems to be part of some JSON, or has other text around it. Copy it again, from its "
            "first bracket to its last.");
    }
    return std::nullopt;
}

MaybeContents refuseTally(const Source& source) {
    static const Pattern line(R"([^\n]++)");
    // Numbers after any labels, or a result that was written down: "roll 1: 1d20=11".
    static const Pattern counts(
        R"((?:(?!.*\d[dD]\d)[^<>={}\n]*[,;\t]|[^\n:]++: ?(?:\d*+d\d++ ?=)?)?[-\d,;\h"]*\d[,;\h"]*+)");
    constexpr std::size_t longest = 400;
    constexpr int fewest = 4;
    const std::vector<Pattern::Match> lines = line.all(startOfText(source));
    const auto counted = std::ranges::count_if(lines, [](const Pattern::Match& each) {
        return each.whole().size() <= longest && counts.match(each.whole());
    });
    if (counted >= fewest && 4 * counted >= 3 * std::ssize(lines)) {
        throw recordOfRolls();
    }
    return std::nullopt;
}

MaybeContents refuseLongText(const Source& source) {
    checkLengthOfText(source.text);
    return std::nullopt;
}

} // namespace astragal::readers
