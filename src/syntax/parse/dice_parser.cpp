#include "syntax/parse/grammar.h"
#include "syntax/parse/names.h"
#include "syntax/print/print.h"
#include "syntax/print/spelling.h"

namespace astragal::syntax {
namespace {

using lang::Condition;
using lang::Explosion;
using lang::Node;
using lang::Selection;
using Part = lang::Parameter::Part;

enum class Stage { Reroll, Explode, Clamp, Select, Count };

bool seesSelection(const ParseContext& input) {
    const bool bareDrop = input.sees("d") && (input.seesKind(Token::Kind::Number, 1) ||
                                              (seesParameter(input, 1) && !input.peek().spaced));
    return bareDrop || input.seesAnyOf({"kh", "kl", "dh", "dl"});
}

Selection parseSelection(ParseContext& input, Parameters& parameters, Part part) {
    const Span gap = input.gap();
    const Token& keyword = input.next();
    const Selection selection{keyword.text.front() == 'k', keyword.text.back() == 'h',
                              seesParameter(input) ? parameters.parseCount(input, {part}) : 1};
    if (keyword.is("d") && keyword.spaced && selection.count > 1) {
        const Span span = input.since(keyword.span.begin);
        throw Diagnostic{
            Diagnostic::Ambiguous,
            span,
            Text::tr("“{0}” could be another die, or drop the lowest dice.").with(input.typed(span)),
            {input.with(gap, "+"), input.with({gap.begin, span.end}, print(selection))}};
    }
    return selection;
}

/// Reads the rules after dice in any order, so that a wrong order can be answered with the right one.
class RuleParser {
public:
    RuleParser(ParseContext& input, Node& node, Parameters& parameters, std::size_t diceBegin)
        : input_(input), node_(node), dice_(*node.as<lang::Dice>()), parameters_(parameters),
          diceBegin_(diceBegin), reached_(dice_.counting ? Stage::Count : Stage::Reroll) {}

    void run() {
        while (const std::optional<Stage> stage = parseRule()) {
            if (*stage < reached_) {
                note(Diagnostic::OutOfOrder,
                     Text::tr("Dice go through reroll, explode, clamp, keep and count in that order."));
            }
            reached_ = std::max(reached_, *stage);
        }
        parameters_.moveInto(node_, dice_.computed);
        if (error_ && !losesRule_) {
            const std::string dice = print(node_);
            const bool captures = wouldCapture(dice) && input_.seesRelation();
            error_->fixes = {input_.with(input_.since(diceBegin_), captures ? "(" + dice + ")" : dice)};
        }
        if (error_) {
            throw Diagnostic(*error_);
        }
    }

private:
    std::optional<Stage> parseRule() {
        begin_ = input_.peek().span.begin;
        if (input_.seesAnyOf({"r", "ro", "rr"})) {
            parseReroll();
            return Stage::Reroll;
        }
        if (input_.seesAnyOf({"!", "!!"}) && !seesUnequal()) {
            parseExplosion();
            return Stage::Explode;
        }
        if (input_.seesAnyOf({"min", "max"})) {
            const bool least = input_.next().is("min");
            setOnce(least ? dice_.minimum : dice_.maximum,
                    parameters_.parseNumber(input_, {least ? Part::Minimum : Part::Maximum}));
            return Stage::Clamp;
        }
        if (seesSelection(input_)) {
            parseKeeping();
            return Stage::Select;
        }
        if (input_.seesAnyOf({"cs", "cf"})) {
            parseCounting();
            return Stage::Count;
        }
        if (input_.seesAnyOf({"s", "sd"})) {
            parseOrder();
            return reached_; // It only changes how the dice are shown, so it may stand anywhere.
        }
        return std::nullopt;
    }

    /// Keeps the first error until all rules are read, since its fix is the whole pool written anew.
    void note(Diagnostic::Code code, Text message) {
        if (!error_) {
            error_ = Diagnostic{code, input_.since(begin_), std::move(message)};
        }
    }

    void noteRepeated(bool alike = false) {
        losesRule_ = losesRule_ || !alike;
        note(Diagnostic::Repeated, Text::tr("These dice already have a rule of this kind."));
    }

    template <class Rule>
    void setOnce(std::optional<Rule>& slot, const Rule& rule) {
        if (slot) {
            noteRepeated(*slot == rule && !parameters_.anyComputed());
        } else {
            slot = rule;
        }
    }

    void parseReroll() {
        const Token& keyword = input_.next();
        if (keyword.is("r")) {
            throw Diagnostic{
                Diagnostic::Ambiguous,
                keyword.span,
                Text::tr("Tools disagree on r. Use ro to reroll once, or rr to reroll until it passes."),
                {input_.with(keyword.span, "ro"), input_.with(keyword.span, "rr")}};
        }
        if (!dice_.reroll) {
            dice_.reroll = lang::Reroll{keyword.is("ro"), {}};
        }
        std::vector<Condition>& conditions = dice_.reroll->conditions;
        const Condition condition =
            parameters_.parseCondition(input_, {Part::Reroll, static_cast<int>(conditions.size())});
        if (dice_.reroll->once == keyword.is("ro")) {
            conditions.push_back(condition);
        } else {
            noteRepeated();
        }
    }

    /// Whether `!=` comes next where it can be no explosion, and so is "not equal".
    bool seesUnequal() const {
        if (!input_.seesBangEquals()) {
            return false;
        }
        const bool takesNumber = seesParameter(input_, 2) || input_.peek(2).isAnyOf({"+", "-"});
        // In 1d6!=1d6 the last d6 cannot be a drop.
        const bool mayDrop = input_.sees("d", 3) && input_.seesKind(Token::Kind::Number, 4) &&
                             input_.peek(4).number < dice_.count;
        const bool comparesDice = input_.peek(3).isAnyOf({"d", "df", "dc"}) && !mayDrop;
        return reached_ > Stage::Explode || dice_.explosion || dice_.drawn || dice_.numberless ||
               !takesNumber || comparesDice;
    }

    void parseExplosion() {
        const bool bangEquals = input_.seesBangEquals();
        const bool compounds = input_.next().is("!!");
        const auto acceptOnce = [this] { return !input_.peek().spaced && input_.accept("o"); };
        bool once = acceptOnce();
        const bool penetrates = input_.accept("p");
        once = once || acceptOnce();
        const Explosion explosion{compounds, penetrates, once, parseExplodingFaces()};
        if (!dice_.explosion) {
            node_.typedUnequal = bangEquals && explosion.condition->relation == lang::Relation::Equal &&
                                 explosion.condition->value >= 0;
        }
        setOnce(dice_.explosion, explosion);
    }

    std::optional<Condition> parseExplodingFaces() {
        if (!input_.seesRelation() && !seesParameter(input_)) {
            return std::nullopt;
        }
        const bool spaced = input_.peek().spaced;
        const bool isRelation = input_.seesRelation();
        const Span gap = input_.gap();
        const Condition condition = parameters_.parseCondition(input_, {Part::Explosion});
        if (spaced) {
            failSpacedCondition(gap, isRelation);
        }
        return condition;
    }

    [[noreturn]] void failSpacedCondition(Span gap, bool isRelation) const {
        const Span written = input_.since(gap.end);
        std::string tight = input_.typed(written);
        if (tight.find_first_of("(@") == std::string::npos) {
            std::erase(tight, ' ');
        }
        const Span both{gap.begin, written.end};
        throw Diagnostic{Diagnostic::Ambiguous,
                         written,
                         Text::tr("“{0}” could say when the dice explode, or be about the total.")
                             .with(input_.typed(written)),
                         {input_.with(both, tight),
                          isRelation ? spliced(input_.with(both, ")" + tight), {diceBegin_, diceBegin_}, "(")
                                     : input_.with(gap, "+")}};
    }

    void parseKeeping() {
        const bool dropsOtherEnd = dice_.selection && !dice_.selection->keep && !dice_.secondDrop &&
                                   input_.peek().text.front() == 'd' &&
                                   input_.sees("dh") != dice_.selection->highest;
        setOnce(dropsOtherEnd ? dice_.secondDrop : dice_.selection,
                parseSelection(input_, parameters_, dropsOtherEnd ? Part::SecondDrop : Part::Selection));
    }

    void parseCounting() {
        if (input_.next().is("cs")) {
            setOnce(dice_.counting, lang::Counting{parameters_.parseCondition(input_, {Part::Success}), {}});
            return;
        }
        const Condition failure = parameters_.parseCondition(input_, {Part::Failure});
        if (!dice_.counting) {
            throw Diagnostic{Diagnostic::OutOfOrder, input_.since(begin_),
                             Text::tr("Say what succeeds before what fails, as in 6d10cs>=6cf1.")};
        }
        setOnce(dice_.counting->failure, failure);
    }

    void parseOrder() {
        using enum lang::Dice::Order;
        const auto order = input_.next().is("s") ? Rising : Falling;
        if (dice_.order == AsThrown) {
            dice_.order = order;
        } else {
            noteRepeated(dice_.order == order);
        }
    }

    ParseContext& input_;
    Node& node_;
    lang::Dice& dice_;
    Parameters& parameters_;
    std::size_t diceBegin_;
    Stage reached_;
    std::size_t begin_ = 0; ///< Where the rule that is being read starts.
    std::optional<Diagnostic> error_;
    bool losesRule_ = false; ///< Whether the dice written anew would lack a rule that was typed.
};

/// Reads `10b6>=5`, from its `b` on.
Node parseCountedDie(ParseContext& input, Parameters& parameters) {
    input.next();
    lang::Dice dice{1, lang::Die::numbered(parameters.parseCount(input, {Part::Sides}))};
    if (!input.seesRelation()) {
        input.failMissing(Text::tr("Say which faces count, as in 10b6>=5."));
    }
    dice.counting = lang::Counting{parameters.parseCondition(input, {Part::Success}), {}};
    return {std::move(dice)};
}

/// With a space before it, `dc` is a difficulty class and `coin` may start a comment.
bool followsCount(const Token& token) {
    return token.isAnyOf({"d", "df", "b"}) || (!token.spaced && token.isAnyOf({"dc", "coin"}));
}

/// Reads `6d@stat` or `6d(@stat)`, if that name is a die that stands for a whole roll.
std::optional<Node> parseRollsOfFunction(ParseContext& input, const std::optional<Node>& count) {
    const Token& first = input.peek();
    const std::size_t letter = first.kind == Token::Kind::Number ? 1 : 0;
    const bool bracketed = input.sees("(", letter + 1) && input.sees(")", letter + 3);
    const std::size_t name = letter + (bracketed ? 2 : 1);
    if (!input.sees("d", letter) || !input.seesKind(Token::Kind::Name, name)) {
        return std::nullopt;
    }
    const BoundName& bound = bindingAhead(input, name, true);
    if (!bound.function || !bound.isDie()) {
        return std::nullopt;
    }
    input.goTo({input.place().token + name + (bracketed ? 2 : 1), input.place().depth});
    const Span span = input.since(first.span.begin);
    return Node::of(lang::Repeat{true}, count.value_or(Node{letter == 1 ? first.number : 1, {}, {}, span}),
                    Node{lang::Call{bound.name, {}, bound.function}, {}, {}, span});
}

} // namespace

bool seesDice(const ParseContext& input) {
    return input.seesKind(Token::Kind::Number) ? followsCount(input.peek(1))
                                               : input.seesAnyOf({"d", "df", "dc", "coin", "choice"});
}

bool seesDieAfterCount(const ParseContext& input) {
    return followsCount(input.peek());
}

Node parseDice(ParseContext& input, std::size_t begin, std::optional<Node> count) {
    if (input.sees("choice")) {
        return parseChoice(input);
    }
    if (std::optional<Node> rolls = parseRollsOfFunction(input, count)) {
        return parseKeepAmong(input, std::move(*rolls));
    }
    Parameters parameters;
    int number = input.seesKind(Token::Kind::Number) ? input.count() : 1;
    if (count) {
        number = lang::asCount(parameters.take({Part::Count}, std::move(*count)));
    }
    const bool takesRules = !input.sees("coin");
    Node node = input.sees("b") ? parseCountedDie(input, parameters) : parseDie(input, parameters);
    node.as<lang::Dice>()->count = number;
    if (takesRules) {
        parseNoRepeats(input, node);
        parseRules(input, node, parameters, begin);
    }
    parameters.moveInto(node, node.as<lang::Dice>()->computed);
    return node;
}

void parseRules(ParseContext& input, Node& node, Parameters& parameters, std::size_t begin) {
    RuleParser(input, node, parameters, begin).run();
    parseNoRepeats(input, node);
    const lang::Dice& dice = *node.as<lang::Dice>();
    if (dice.drawn && (dice.reroll || dice.explosion || dice.minimum || dice.maximum || dice.counting)) {
        throw Diagnostic{
            Diagnostic::Impossible, input.since(begin),
            Text::tr("What is drawn can only be kept or dropped. To count some of it, use count.")};
    }
}

void parseGroupSelection(ParseContext& input, Node& group) {
    if (!seesSelection(input)) {
        return;
    }
    Parameters parameters;
    std::vector<lang::Parameter> computed;
    group.as<lang::Group>()->selection = parseSelection(input, parameters, Part::Selection);
    parameters.moveInto(group, computed);
    group.as<lang::Group>()->computed = !computed.empty();
}

} // namespace astragal::syntax
