#include "syntax/lex/lexer.h"
#include "syntax/print/printer.h"
#include "syntax/print/spelling.h"

#include <fmt/format.h>

namespace astragal::syntax {
namespace {

using lang::Condition;
using lang::Dice;
using lang::Node;
using lang::Parameter;
using lang::Relation;
using lang::Total;
using Part = Parameter::Part;

/// In a list of faces, a word may have spaces and digits and still need no quotes.
std::string printFaceWord(const std::string& word) {
    const auto isPlain = [](const Token& token) {
        return token.lettered || token.kind == Token::Kind::Number || token.kind == Token::Kind::End;
    };
    const std::vector<Token> tokens = tokenize(word);
    const bool bare = tokens.front().lettered && tokens.front().span.begin == 0 &&
                      tokens.end()[-2].span.end == word.size() && std::ranges::all_of(tokens, isPlain);
    return bare ? word : '"' + word + '"';
}

std::string printFace(const Dice& dice, int side) {
    const lang::Face face = dice.faces.empty() ? lang::Face{} : dice.faces[side];
    std::string text;
    for (const std::string& word : face.words) {
        text += (text.empty() ? "" : "+") + printFaceWord(word);
    }
    if (!dice.numberless) {
        text += fmt::format("{}{}", text.empty() ? "" : "=", dice.die.listed[side]);
    }
    return text;
}

class DicePrinter {
public:
    explicit DicePrinter(const Node& node) : node_(node), dice_(*node.as<Dice>()) {}

    std::string text() const {
        const std::string count = number({Part::Count}, dice_.count);
        const std::string rules = rerolls() + explosion() + clamps() + keepRule() + counting() + order();
        if (dice_.drawn) {
            return fmt::format("draw({}, {}){}", count, bag(), rules);
        }
        if (dice_.binomial) {
            return fmt::format("binomial({}, {})", count, printChance(dice_));
        }
        if (dice_.isCoin() && dice_.kind.empty()) {
            return count == "1" && rules.empty() ? "coin" : count + "dc" + rules;
        }
        return count + die(rules) + rules;
    }

    std::string faces() const {
        std::string text;
        for (int side = 0; side < std::ssize(dice_.die.listed); ++side) {
            const std::string weight = number({Part::Copies, side}, dice_.weightOf(side));
            text += (side == 0 ? "" : ",") + printFace(dice_, side) + (weight == "1" ? "" : ":" + weight);
        }
        return "{" + text + "}";
    }

    std::string bag() const {
        if (!dice_.bag.empty()) {
            return "@" + dice_.bag;
        }
        std::string gone;
        for (const int side : dice_.gone) {
            gone += (gone.empty() ? "" : ",") +
                    (dice_.die.listed.empty() ? dice_.caption(side) : printFace(dice_, side));
        }
        return contents() + (gone.empty() ? "" : " except {" + gone + "}");
    }

private:
    std::string contents() const {
        if (dice_.die.listed.empty()) {
            return dice_.isCards() ? "cards" : "1.." + number({Part::Sides}, dice_.die.sides);
        }
        const std::optional<lang::Bounds> range = rangeOfFaces(dice_);
        return range && range->low != 1 ? fmt::format("{}..{}", range->low, range->high) : faces();
    }

    bool isNumbered() const {
        return dice_.die.kind != lang::Die::Kind::Fate && dice_.die.listed.empty() && dice_.kind.empty();
    }

    /// The text of the value that gives `parameter`. Empty if that is a plain number.
    std::string computed(Parameter parameter) const {
        const auto found = std::ranges::find(dice_.computed, parameter);
        return found == dice_.computed.end() ? "" : printChild(node_, found - dice_.computed.begin());
    }

    std::string number(Parameter parameter, Total value) const {
        const std::string text = computed(parameter);
        return text.empty() ? std::to_string(value) : text;
    }

    std::string die(std::string_view rules) const {
        if (!dice_.kind.empty() && !rules.empty() && rules.front() != '!') {
            return "d(@" + dice_.kind + ")"; // Or the rule would be part of the name.
        }
        if (!isNumbered()) {
            return printDie(dice_);
        }
        return "d" + number({Part::Sides}, dice_.die.sides);
    }

    static bool isBareNumber(const Condition& condition) {
        return condition.relation == Relation::Equal && condition.value >= 0;
    }

    /// Leaves out `=` where it can: `ro1`, but `ro<3` and `ro=-1`.
    std::string rule(std::string_view keyword, const Condition& condition, Parameter parameter) const {
        std::string text =
            fmt::format("{}{}{}", keyword, isBareNumber(condition) ? "" : symbolOf(condition.relation),
                        number(parameter, condition.value));
        parameter.upper = true;
        return condition.relation == Relation::Between ? text + ".." + number(parameter, condition.upper)
                                                       : text;
    }

    std::string rerolls() const {
        std::string text;
        for (int i = 0; dice_.reroll && i < std::ssize(dice_.reroll->conditions); ++i) {
            text += rule(dice_.reroll->once ? "ro" : "rr", dice_.reroll->conditions[i], {Part::Reroll, i});
        }
        return text;
    }

    std::string explosion() const {
        if (!dice_.explosion) {
            return {};
        }
        const std::string mark =
            fmt::format("{}{}{}", dice_.compounds() ? "!!" : "!", dice_.explosion->penetrates ? "p" : "",
                        dice_.explosion->once ? "o" : "");
        return dice_.explosion->condition ? rule(mark, *dice_.explosion->condition, {Part::Explosion}) : mark;
    }

    std::string clamps() const {
        return (dice_.minimum ? "min" + number({Part::Minimum}, *dice_.minimum) : "") +
               (dice_.maximum ? "max" + number({Part::Maximum}, *dice_.maximum) : "");
    }

    std::string keepRule() const {
        return (dice_.selection ? printSelection(*dice_.selection, computed({Part::Selection})) : "") +
               (dice_.secondDrop ? printSelection(*dice_.secondDrop, computed({Part::SecondDrop})) : "");
    }

    std::string counting() const {
        if (!dice_.counting) {
            return {};
        }
        const std::optional<Condition>& failure = dice_.counting->failure;
        return rule("cs", dice_.counting->success, {Part::Success}) +
               (failure ? rule("cf", *failure, {Part::Failure}) : "");
    }

    std::string order() const {
        if (dice_.order == Dice::Order::AsThrown) {
            return {};
        }
        return dice_.order == Dice::Order::Rising ? "s" : "sd";
    }

    const Node& node_;
    const Dice& dice_;
};

} // namespace

std::string printDice(const Node& node) {
    return DicePrinter(node).text();
}

std::string printFaces(const Node& node) {
    return DicePrinter(node).faces();
}

std::string printBag(const Node& node) {
    return DicePrinter(node).bag();
}

std::optional<lang::Bounds> rangeOfFaces(const Dice& dice) {
    const std::vector<Total>& faces = dice.die.listed;
    const auto skips = [](Total face, Total next) { return next != face + 1; };
    return faces.size() > 1 && dice.faces.empty() && std::ranges::adjacent_find(faces, skips) == faces.end()
               ? std::optional(lang::Bounds{faces.front(), faces.back()})
               : std::nullopt;
}

std::string printChance(const Dice& dice) {
    constexpr Total million = 1'000'000;
    const Total successes = dice.die.face(0) * dice.weightOf(0);
    const Total all = dice.totalWeight();
    if (million % all != 0) {
        return fmt::format("{}/{}", successes, all);
    }
    std::string text = fmt::format("{}.{:06}", successes / all, successes % all * (million / all));
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, 1) : text;
}

std::string printDie(const Dice& dice) {
    if (dice.drawn) {
        return printBag(Node{dice.given(std::vector<Total>(dice.computed.size(), 1))});
    }
    if (!dice.kind.empty()) {
        return "d@" + dice.kind;
    }
    switch (dice.die.kind) {
    case lang::Die::Kind::Fate:
        return "dF";
    case lang::Die::Kind::Listed:
        return dice.isCoin() ? "dc" : "d" + printFaces(Node{dice.bareDie()});
    default:
        return fmt::format("d{}", dice.die.sides);
    }
}

std::string printSelection(const lang::Selection& selection, const std::string& count) {
    return std::string{selection.keep ? 'k' : 'd', selection.highest ? 'h' : 'l'} +
           (count.empty() ? std::to_string(selection.count) : count);
}

std::string printWord(const std::string& word) {
    const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    const std::vector<Token> tokens = tokenize(word);
    const bool bare = std::ranges::all_of(word, isAscii) && tokens.front().kind == Token::Kind::Word &&
                      tokens.front().text.size() == word.size();
    return bare ? word : '"' + word + '"';
}

} // namespace astragal::syntax
