// Follows BCDice's common commands. What one game adds to them is in its file.

#include "dialects/bcdice.h"

#include "dialects/bare_command.h"
#include "dialects/dice_builder.h"
#include "syntax/lex/whole_number.h"

#include <fmt/format.h>

namespace astragal::dialects {
namespace {

class Bcdice : BcdiceScanner {
public:
    Bcdice(std::string_view text, const lang::GameSystem* system, const PlainReader& readPlain)
        : BcdiceScanner(text, system), readPlain_(readPlain) {}

    GameTranslation run() {
        skipSpaces();
        const Place start = place();
        const bool hidesAll = accept("s");
        const std::string repeats = this->repeats();
        if (repeats.empty()) {
            goTo(start);
        }
        const auto [roll, hidesEach] = anyCommand();
        const bool hidden = hidesEach || (hidesAll && !repeats.empty());
        if (hidden) {
            noteForm(Text::tr("In BCDice, a leading S hides the roll:"));
        }
        const bool marked = !acceptSpaced({"#"}).empty();
        Translation& translation = found().translation;
        translation.comment = rest();
        translation.words = marked ? "" : translation.comment;
        translation.roll = (hidden ? "/gmroll " : "") + repeats + roll;
        return std::move(found());
    }

private:
    Notation repeats() {
        const std::string_view keyword = acceptAnyOf({"repeat", "rep", "x"});
        if (keyword.empty() || !seesDigit()) {
            return {};
        }
        const Total times = number();
        if (!seesOneOf(U" \n")) {
            return {};
        }
        skipSpaces();
        if (keyword != "x") {
            noteForm(Text::tr("In BCDice, rep repeats the roll:"));
        }
        return std::to_string(times) + "x ";
    }

    struct Command {
        std::string roll;
        bool hidden = false;
    };

    /// Any command may be hidden by an `S`, though a game's own may start with one too.
    Command anyCommand() {
        if (std::optional<Notation> roll = gamesCommand()) {
            return {std::move(*roll)};
        }
        const bool hidden = accept("s");
        std::optional<Notation> roll = hidden ? gamesCommand() : std::nullopt;
        return {roll ? std::move(*roll) : command(), hidden};
    }

    std::optional<Notation> gamesCommand() {
        std::optional<CommandMeaning> bare =
            system() ? acceptBareCommand(*this, *system(), readPlain_) : std::nullopt;
        if (!bare) {
            return plainCall();
        }
        found().share = GameTranslation::Share::Command;
        found().refusal = std::move(bare->refusal);
        return std::move(bare->roll);
    }

    /// A game's call is the same here. It too ends at the first space, or at words that touch it.
    std::optional<Notation> plainCall() {
        const Place begin = place();
        const auto callsGame = [&] {
            const auto plan = readPlain_(typedSince(begin));
            return plan && plan->script().result(0).as<lang::GameCall>();
        };
        until(U" \n");
        if (callsGame()) {
            return typedSince(begin);
        }
        const Place space = place();
        for (goTo(begin); !seesEndOfCommand();) {
            goTo(place() + 1);
        }
        if (place() < space && callsGame()) {
            return typedSince(begin);
        }
        goTo(begin);
        return std::nullopt;
    }

    /// Peeks at the letter after the first count.
    char32_t kindOfDice() {
        const Place begin = place();
        if (seesTerm()) {
            term();
        }
        const char32_t letter = hasDice() ? U'd' : peek();
        goTo(begin);
        return letter;
    }

    Notation command() {
        if (accept("choice")) {
            return choice();
        }
        std::string roll;
        if (accept("c")) {
            noteForm(Text::tr("In BCDice, C only calculates:"));
            roll = fixedSum().text;
        } else if (const char32_t kind = kindOfDice(); kind == U'b' || kind == U'r') {
            roll = successes(kind == U'r');
        } else if (kind == U'u' || kind == U't') {
            roll = kind == U'u' ? openEnded() : tally();
        } else {
            roll = check();
        }
        if (!seesEndOfCommand()) {
            failUnknown();
        }
        return roll;
    }

    Notation relation() {
        const std::string_view sign =
            acceptAnyOf({">=", "=>", "<=", "=<", "<>", "><", "!=", "=!", "==", "=", ">", "<"});
        if (sign.find('!') != std::string_view::npos) {
            noteForm(Text::tr("In BCDice, != is “not equal”:"));
            return "<>";
        }
        std::string plain(sign == "==" ? "=" : sign == "><" ? "<>" : sign);
        if (plain.size() == 2 && plain.front() == '=') {
            std::swap(plain.front(), plain.back());
        }
        return plain;
    }

    /// A target of `?` is one that is not known yet, and counts as none.
    std::optional<Compare> target() {
        const std::string sign = relation();
        if (sign.empty() || accept("?")) {
            return std::nullopt;
        }
        Fragment value = fixedSum();
        return Compare{sign, std::move(value)};
    }

    Notation check() {
        const Fragment total = sum();
        if (!hasDice()) {
            failUnknown();
        }
        const std::optional<Compare> test = target();
        return test ? total.asSubject() + test->asTest() : total.text;
    }

    /// Reads `2B6+1B4`, with `letter` for the `B`.
    std::vector<DiceBuilder> pools(std::string_view letter) {
        std::vector<DiceBuilder> pools;
        for (Place before = place(); pools.empty() || accept("+"); before = place()) {
            const Fragment count = seesTerm() ? term() : Fragment{};
            if (!pools.empty() && !sees(letter)) {
                goTo(before);
                break;
            }
            expect(letter);
            pools.push_back(DiceBuilder::numbered(count, term()));
        }
        return pools;
    }

    /// Writes all of their dice as one pool.
    static Notation together(const std::vector<DiceBuilder>& pools) {
        std::vector<Fragment> terms;
        std::ranges::transform(pools, std::back_inserter(terms), &DiceBuilder::term);
        return pools.size() == 1 ? listOf(terms) : "{" + listOf(terms) + "}";
    }

    static Notation counted(std::vector<DiceBuilder> pools, const Compare& test) {
        if (pools.size() > 1 || test.relation == "<>") {
            return "count(" + together(pools) + ", " + test.asTest() + ")";
        }
        pools.front().success = test;
        return together(pools);
    }

    /// Reads `[5]` before the target, or `@5` after it.
    std::optional<Compare> threshold(std::string_view opener, const std::string& usualRelation) {
        if (!accept(opener)) {
            return std::nullopt;
        }
        const std::string sign = relation();
        Compare faces{sign.empty() ? usualRelation : sign, fixedSum()};
        if (opener == "[") {
            expect("]");
        }
        return faces;
    }

    void explodeAll(std::vector<DiceBuilder>& pools, const std::string& mark,
                    const std::optional<Compare>& faces) const {
        if (!faces || faces->relation == "<>") {
            failUnsupported(0, Text::tr("dice that roll again with no threshold, or on “not equal”"));
        }
        for (DiceBuilder& pool : pools) {
            pool.explosion = mark + faces->asRule();
        }
    }

    /// `nB` counts the dice that pass. `nR` also adds a die for each that meets its threshold.
    Notation successes(bool addsDice) {
        std::vector<DiceBuilder> all = pools(addsDice ? "r" : "b");
        std::optional<Compare> again = addsDice ? threshold("[", "") : std::nullopt;
        const std::optional<Compare> test = target();
        if (addsDice) {
            noteForm(Text::tr("In BCDice, R adds dice and counts those that pass:"));
            again = again ? again : threshold("@", "");
            if (again && again->relation.empty()) {
                again->relation = test ? test->relation : ">=";
            }
            explodeAll(all, "!", again ? again : test);
        }
        noteForm(Text::tr("In BCDice, B counts among all the dice, against the whole target:"));
        found().translation.isTypical = true;
        if (!test) {
            found().translation.caveats.push_back(Diagnostic::hint(
                Text::tr("With no target, BCDice only lists these dice. Here they are added up too.")));
        }
        return test ? counted(std::move(all), *test) : together(all);
    }

    /// `nU` compounds, and gives the sum and the best die, or else counts the dice that pass with the
    /// modifier.
    Notation openEnded() {
        noteForm(Text::tr("In BCDice, U compounds each die:"));
        std::vector<DiceBuilder> all = pools("u");
        std::optional<Compare> again = threshold("[", ">=");
        const Total modifier = seesOneOf(U"+-") ? *fixedSum().constant : 0;
        const std::optional<Compare> test = target();
        explodeAll(all, "!!", again ? again : threshold("@", ">="));
        if (test) {
            return counted(std::move(all), {test->relation, Fragment::of(*test->value.constant - modifier)});
        }
        const std::string added = modifier == 0 ? "" : (modifier > 0 ? "+" : "") + std::to_string(modifier);
        if (all.size() == 1 && all.front().keepsOne()) {
            return together(all) + added;
        }
        return "let @dice = " + together(all) + "; @dice" + added + "; highest(@dice)" + added;
    }

    /// `nTY6` says how many dice show each face.
    Notation tally() {
        constexpr Total mostSides = 20;
        const Fragment count = term();
        if (acceptAnyOf({"ty", "tz"}).empty()) {
            failUnknown();
        }
        const Fragment sides = term();
        if (!sides.constant || sides.constant > mostSides) {
            failUnsupported(0, Text::tr("a tally of over 20 faces"));
        }
        noteForm(Text::tr("In BCDice, TY counts each face:"));
        std::string results = "let @dice = " + DiceBuilder::numbered(count, sides).term().text;
        for (Total face = 1; face <= sides.constant; ++face) {
            results += fmt::format("; count(@dice, ={0}) [{0}]", face);
        }
        return results;
    }

    Notation choice() {
        if (seesDigit()) {
            failUnsupported(0, Text::tr("a choice of several items"));
        }
        const std::string_view opener = acceptAnyOf({"[", "(", " "});
        if (opener.empty()) {
            failUnknown();
        }
        const std::u32string_view stops = opener == "[" ? U",]" : opener == "(" ? U",)" : U" \n";
        std::vector<std::string> items;
        do {
            if (std::string item = until(stops); !item.empty()) {
                items.push_back(std::move(item));
            }
        } while (!acceptAnyOf({",", opener == " " ? " " : ","}).empty());
        if (opener == " ") {
            noteForm(Text::tr("In BCDice, spaces can part the choices:"));
        } else {
            expect(opener == "[" ? "]" : ")");
        }
        return "choice[" + facesFor(items) + "]";
    }

    /// A lone `A-D` or `1-4` stands for all from the one to the other.
    Notation facesFor(std::vector<std::string> items) const {
        const std::size_t dash = items.size() == 1 ? items[0].find('-', 1) : std::string::npos;
        if (dash != std::string::npos && syntax::parseWholeNumber(items[0].substr(0, dash)) &&
            syntax::parseWholeNumber(items[0].substr(dash + 1))) {
            return items[0].replace(dash, 1, "..");
        }
        if (dash == 1 && items[0].size() == 3 && items[0].front() >= 'A' && items[0].back() <= 'z') {
            const std::string range = std::exchange(items, {}).front();
            for (char letter = range.front(); letter <= range.back(); ++letter) {
                items.emplace_back(1, letter);
            }
        }
        std::vector<Fragment> faces;
        for (const std::string& item : items) {
            if (std::ranges::count(syntax::foldChars(item), U'"', &syntax::FoldedChar::plain) > 0) {
                failUnsupported(0, Text::tr("quotation marks in a choice"));
            }
            faces.push_back({syntax::parseWholeNumber(item) ? item : '"' + item + '"'});
        }
        return listOf(faces);
    }

    const PlainReader& readPlain_;
};

} // namespace

Translation fromBcdice(std::string_view text, const PlainReader& readPlain) {
    return Bcdice(text, nullptr, readPlain).run().translation;
}

GameTranslation fromBcdiceIn(const lang::GameSystem& system, std::string_view text,
                             const PlainReader& readPlain) {
    return Bcdice(text, &system, readPlain).run();
}

} // namespace astragal::dialects
