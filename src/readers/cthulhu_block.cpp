// The stat blocks of Call of Cthulhu, in English and in Korean.

#include "readers/checked.h"
#include "readers/notation.h"
#include "readers/stat_blocks.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/whole_number.h"

#include <fmt/format.h>

#include <set>

namespace astragal::readers {
namespace {

constexpr const char* characteristicNames =
    "STR|CON|SIZ|DEX|INT|APP|POW|EDU|근력|건강|크기|민첩성?|지능|외모|정신력?|교육";
constexpr const char* checkedCounterNames = "SAN|Sanity|Luck|LUCK|이성|행?운";
constexpr const char* otherCounterNames = "HP|MP|Hit [Pp]oints|Magic [Pp]oints|체력|마력";
constexpr const char* damageBonusNames = R"((?:(?i:db\b|damage bonus(?: \(DB\))?)|피해 ?보너스|피보))";
constexpr const char* cthulhuSum = R"((?:\d*+[dD]\d++|\d++)(?: ?[-+] ?(?:\d*+[dD]\d++|\d++))*+)";

/// Rewrites a row of names above a row of numbers as pairs, and joins skills that a line's end has split.
std::string inReadingOrder(std::string_view block) {
    static const Pattern table(fmt::format(
        R"((?m)^(?<names>(?:(?:{}|{}|HP|MP|체력|마력)\b ?){{2,14}}+)\n++(?<numbers>[-\d ]++)$(?<more>\n[-\d ]{{6}})?)",
        characteristicNames, checkedCounterNames));
    static const Pattern space(" ");
    static const Pattern split(
        R"((?:%\)?, [^\n,%.\d]{1,40}+|\d[dD]\d{1,3}+ ?\+|damage|\d\),|%,(?=\ndamage))\K\n|\n(?=\d++%|\(\d++/|\+ ?\w|or ))");
    static const Pattern skillLine(R"((?m)^(?:Skills|기능):[^\n%]++$)");
    static const Pattern bareChance(R"(\d\K(?=[,.]|$))");
    const std::string paired = table.replace(block, [](const Pattern::Match& found) {
        const auto names = space.split(found["names"]);
        const auto numbers = space.split(found["numbers"]);
        if (names.size() != numbers.size() || found.has("more")) {
            throw severalCreatures();
        }
        std::string pairs;
        for (std::size_t i = 0; i < names.size(); ++i) {
            pairs += fmt::format("{} {} ", names[i], numbers[i]);
        }
        return pairs;
    });
    return skillLine.replace(split.replace(paired, " "), [](const Pattern::Match& line) {
        return bareChance.replace(line.whole(), "%");
    });
}

/// Each step takes what it reads out of the text, and the dice that remain are read as prose.
class CthulhuBlock {
public:
    CthulhuBlock(std::string_view block, const Source& source)
        : text_(inReadingOrder(block)), source_(source) {
        // The sixth edition has characteristics from 3 to 18, and neither build nor halves and fifths.
        static const Pattern seventh(
            R"((?i)build|체구|\(\d++/\d++\)|(?:DEX|POW|민첩성?|정신력?):? ?(?:[3-9]\d|\d{3}))");
        static const Pattern low(R"((?:POW|정신력?):? ?[12]?\d\b)");
        const std::string& game = source.options.game;
        isSixth_ = game.starts_with("Cthulhu") ? !game.starts_with("Cthulhu7th")
                                               : low.search(text_) && !seventh.search(text_);
        contents_.game = isSixth_ ? "Cthulhu" : "Cthulhu7th";
    }

    Contents read() && {
        static const Pattern heading(
            R"((?m)^(?!Attacks per)(?<heading>\p{L}[\p{L}'’ -]{0,30}+)(?: ?\([^()\n]*+\))?:)");
        takeDamageBonus();
        takeSanityLoss();
        takeSkills();
        takeCharacteristics();
        for (const Passage& passage : passagesIn(text_, heading)) {
            addRollsOf(passage, source_, contents_);
        }
        return std::move(contents_);
    }

private:
    void take(const Pattern& pattern, const std::function<void(const Pattern::Match&)>& use) {
        text_ = pattern.replace(text_, [&](const Pattern::Match& found) {
            use(found);
            checkNumberOfRolls(contents_.rolls.size() + contents_.leftOut.size());
            return std::string("\n");
        });
    }

    void addCheck(std::string_view name, std::string_view target) {
        contents_.rolls.push_back(
            {std::string(name), fmt::format("{}<={}", isSixth_ ? "ccb" : "cc", target)});
    }

    bool hasValue(const std::string& name) const {
        return std::ranges::any_of(contents_.values, [&name](const Contents::Value& value) {
            return syntax::foldName(value.name) == syntax::foldName(name);
        });
    }

    void takeDamageBonus() {
        static const Pattern bonus(fmt::format(
            R"((?<![-+\p{{L}}]|[-+] ){}(?: ?:\s?| )(?:\+ ?)?(?:(?<sum>(?:- ?)?{})(?![/\w])|(?i:none|없음)))",
            damageBonusNames, cthulhuSum));
        take(bonus, [this](const Pattern::Match& found) {
            if (!hasValue("DB")) {
                contents_.values.push_back({"DB", found.has("sum") ? compactSum(found["sum"]) : "0"});
            }
        });
    }

    void takeSanityLoss() {
        static const Pattern loss(fmt::format(
            R"((?<name>(?i:san(?:ity)? (?:loss|cost))|이성 ?(?:손실|상실|감소)):? (?<success>{0}) ?/ ?(?<failure>{0}))",
            cthulhuSum));
        take(loss, [this](const Pattern::Match& found) {
            for (auto [group, name] : {std::pair{"success", Text::tr("{0} on a success")},
                                       std::pair{"failure", Text::tr("{0} on a failure")}}) {
                if (const std::string dice = compactSum(found[group]); dice.find('d') != std::string::npos) {
                    contents_.rolls.push_back(
                        {std::move(name).with(std::string(found["name"])).render(source_.translator), dice});
                }
            }
        });
    }

    void takeSkills() {
        static const Pattern skill(
            R"((?m)(?:^|\G|(?<=[,;:、]|\. ))\ ?(?:(?:Skills|Languages|Combat|Weapons|기능|언어|전투|무기):? (?=\p{L}))?)"
            R"((?<name>\.?[\p{L}\d](?:[^\n,;:%().、]|\.(?! )|\([^()\n%]{1,40}\)){0,40}?):? ?(?<![\d/])0?(?<chance>\d{1,3}+))"
            R"((?:(?: ?%)? ?\((?:Hard )?\d++%? ?/ ?(?:Extreme )?\d++%?\)| ?%(?! (?!damage:? \d)\p{Ll})))"
            R"((?:,? ?(?<label>(?i:damage|dmg)|피해|데미지|대미지|ダメージ|(?=\d++[dD]\d)):? ?)"
            R"((?<damage>(?:(?!, [^\n,]{1,40}\d%)[^\n;])*+))?)");
        static const Pattern alternative(",? (?:or|또는) ");
        static const Pattern otherWeapon(R"(\A(?<name>\p{L}[\p{L} ]{0,30}?),? (?=\d++[dD]\d))");
        take(skill, [this](const Pattern::Match& found) {
            addCheck(found["name"], found["chance"]);
            const std::string_view label = found["label"].empty() ? "damage" : found["label"];
            for (const std::string_view each : alternative.split(found["damage"])) {
                const Pattern::Match weapon =
                    otherWeapon.search(each.data() == found["damage"].data() ? "" : each);
                addDamage(fmt::format("{}: {}", found["name"], weapon ? weapon["name"] : label),
                          weapon ? weapon.after() : each);
            }
        });
    }

    /// A shotgun has one for each range: 4D6/2D6/1D6.
    void addDamage(const std::string& name, std::string_view written) {
        static const Pattern bonus(fmt::format(
            R"((?<half>(?:½|1/2|(?i:half)(?: of)?(?: its)?) ?)?(?:its )?{}(?<halved> ?/ ?2\b|의? ?절반)?)",
            damageBonusNames));
        static const Pattern plus(R"( plus |\+ ?\+)");
        static const Pattern sum(
            R"(\G(?:\A| ?/ ?(?=\d++[dD]))(?<sum>(?<term>\d*+[dD]\d++|\d++|@DB(?:/2)?)(?: ?[-+] ?(?&term))*+))");
        static const Pattern goesOn(
            R"(\A(?: ?[-+*×/] ?(?!(?i:poison|venom|burn|stun|special)|독|화상|기절)\S| ?x ?\d|[a-zA-Z\d]|\.\d))");
        const std::string text = bonus.replace(plus.replace(written, "+"), [](const Pattern::Match& found) {
            return std::string(found.has("half") || found.has("halved") ? "@DB/2" : "@DB");
        });
        const std::vector<Pattern::Match> sums = sum.all(text);
        const std::string_view rest = sums.empty() ? text : sums.back().after();
        const std::string what = fmt::format("{} {}", name, written);
        if (!sums.empty() && goesOn.search(rest)) {
            contents_.leftOut.push_back({what, partOfFormula()});
        } else if (text.find("@DB") != std::string::npos && !hasValue("DB")) {
            contents_.leftOut.push_back({what, Text::tr("The stat block gives no damage bonus.")});
        } else {
            for (const Pattern::Match& each : sums) {
                contents_.rolls.push_back({name, compactSum(each["sum"])});
            }
            addRollsOf({name, rest}, source_, contents_);
        }
    }

    void takeCharacteristics() {
        static const Pattern number(fmt::format(
            R"((?<!\p{{L}})(?:(?<fixed>{})|(?<checked>{})|(?<counter>{})) ?:? ?(?<number>\d{{1,4}}+)(?![\ddD]|/\d++[dD])(?<more> \d++\b(?!-))?)",
            characteristicNames, checkedCounterNames, otherCounterNames));
        std::set<std::string> seen;
        take(number, [&](const Pattern::Match& found) {
            std::string name = fmt::format("{}{}{}", found["fixed"], found["checked"], found["counter"]);
            std::ranges::replace(name, ' ', '_');
            const auto value = static_cast<int>(syntax::parseWholeNumber(found["number"]).value_or(0));
            // A later one is part of a sentence.
            if (!seen.insert(syntax::foldName(name)).second) {
                return;
            }
            if (found.has("fixed") && found.has("more")) {
                throw severalCreatures();
            }
            if (found.has("fixed")) {
                addCheck(name, fmt::format("{}{}", value, isSixth_ ? "*5" : ""));
                return;
            }
            constexpr int mostSanityOrLuck = 99;
            const int most = found.has("checked") ? std::max(value, mostSanityOrLuck) : value;
            contents_.values.push_back({name, std::to_string(value), most});
            if (found.has("checked")) {
                addCheck(name, "@" + name);
            }
        });
    }

    std::string text_;
    const Source& source_;
    bool isSixth_ = false;
    Contents contents_{.kind = Text::tr("A Call of Cthulhu stat block")};
};

} // namespace

const StatBlockLayout& cthulhuLayout() {
    static const StatBlockLayout layout{
        // A palette may name the same characteristics, but has commands between them.
        Pattern(R"((?<!\p{L}|//)(?:STR|근력)(?=[^<=【{]{0,120}?(?<!\p{L})(?:POW|정신력?)[^<=【{]{0,60}?\d))"
                R"((?=:? ?[-\d]| (?:CON|건강|DEX|민첩|SIZ)))"),
        Pattern(
            R"((?m)^(?<name>[^\n,%]{1,80}+)(?<![.:])(?:,[^\n%]*+)?(?:\n++(?i:char\.|age\b|나이)[^\n]*+)?\s*+\z)"),
        Pattern(R"((?m)^[^\n<=|]{1,50}\d ?% ?\(\d++/\d++\)|^(?:Skills|기능):?\s[^\n\d]{1,40}\d++%)"),
        [](std::string_view block, const Source& source) { return CthulhuBlock(block, source).read(); }};
    return layout;
}

} // namespace astragal::readers
