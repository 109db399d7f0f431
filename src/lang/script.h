#pragma once

#include "lang/arithmetic.h"
#include "lang/dice.h"
#include "lang/fold.h"

#include <algorithm>
#include <variant>

// A roll as it is written. Each form says what its node's children are.
namespace astragal::lang {

struct Word {
    std::string text;

    bool operator==(const Word&) const = default;
};

/// The text leaves out the @.
struct Name {
    std::string text;

    bool operator==(const Name&) const = default;
};

/// One operand or two.
struct Arithmetic {
    Operator op = Operator::Add;
    /// For a division: the rounding of the nearest function around it, though that only applies to one
    /// directly inside. It serves a hint, and takes no part in equality.
    std::optional<Operator> roundingAround = std::nullopt;

    bool operator==(const Arithmetic& other) const { return op == other.op; }
};

/// The dividend and the divisor.
struct Remainder {
    bool operator==(const Remainder&) const = default;
};

/// The members.
struct Group {
    std::optional<Selection> selection;
    bool asFunction = false; ///< Written as `max` or `min`.
    bool computed = false;   ///< Whether a last child gives the count of the selection.

    bool operator==(const Group&) const = default;
};

/// How many times, and the value that is rolled afresh each time.
struct Repeat {
    bool asDice = false; ///< Written as `6d@stat`. The value is then a call.

    bool operator==(const Repeat&) const = default;
};

/// The pool. Then the tests of a count, or any rank.
struct Question {
    QueryKind ask = QueryKind::Sum;

    bool operator==(const Question&) const = default;
};

/// The pool, and how many of its members are kept or dropped.
struct Keep {
    bool keep = true;
    bool highest = true;

    KeepRule ruleFor(Total count) const { return {Selection{keep, highest, asCount(count)}}; }
    bool operator==(const Keep&) const = default;
};

/// Two pools that meet.
struct Opposed {
    enum class Kind {
        Wins,    ///< How many pairs the first wins, when both are sorted from the highest.
        Without, ///< The first, after each member of the second has cancelled one that is equal.
    };
    Kind kind = Kind::Wins;

    bool operator==(const Opposed&) const = default;
};

/// Some cards.
struct Suits {
    bool operator==(const Suits&) const = default;
};

/// What a value is compared with: one operand, or the two ends of a range.
struct Test {
    /// What is asked in place of the relation. The operand is then a number above 0, which a prime ignores.
    enum class Property { None, Multiple, Divisor, Prime };

    Relation relation = Relation::Equal;
    bool negated = false;
    Property property = Property::None;

    bool compares() const { return property == Property::None; }
    bool operator==(const Test&) const = default;
};

/// The subject, then tests of which one must pass.
struct Check {
    bool operator==(const Check&) const = default;
};

/// One condition or two.
struct Logic {
    enum class Kind { And, Or, Not };
    Kind kind = Kind::And;

    bool operator==(const Logic&) const = default;
};

/// The condition, the value if it holds, and any value if it does not.
struct If {
    bool operator==(const If&) const = default;
};

/// The subject, then rows.
struct Match {
    bool operator==(const Match&) const = default;
};

/// The value, then tests of which one must pass. `else` has none.
struct Row {
    bool operator==(const Row&) const = default;
};

struct GameParameter;
struct GameRules;
struct Node;

/// `compile` gives it one child, the block that plays the game. That takes no part in equality.
struct GameCall {
    std::shared_ptr<const GameRules> rules;
    std::vector<Node> arguments; ///< One for each of the game's parameters.

    /// Whether each is a number, with no label.
    bool hasPlainArguments() const;
    bool operator==(const GameCall& other) const;
};

/// A game's total, and the rank of its band.
struct GameOutcome {
    const GameRules* rules = nullptr;
    bool hasTarget = false; ///< Whether this call gives one.

    bool operator==(const GameOutcome&) const = default;
};

/// What a `def` names. It has no children, since a body means nothing until it is called.
struct Function {
    std::vector<std::string> parameters;
    std::shared_ptr<const Node> body;
    bool isDie = false; ///< Written as `die @stat = 4d6kh3`.

    bool operator==(const Function& other) const;
};

/// `compile` gives it one child: a block, or a `Loop` if the function calls itself. That takes no part in
/// equality.
struct Call {
    std::string name; ///< Empty for `tries`.
    std::vector<Node> arguments;
    std::shared_ptr<const Function> function = nullptr; ///< Null for `tries`, and within the function itself.

    bool isTries() const { return name.empty(); }
    bool operator==(const Call& other) const;
};

/// The first `NextTurn`, the body, and a `LoopVariable` for each parameter. Its total is the sum of the
/// body's values over all its turns.
struct Loop {
    bool operator==(const Loop&) const = default;
};

/// The arguments for the next turn of the loop around it. It counts as 0 in this one.
struct NextTurn {
    bool operator==(const NextTurn&) const = default;
};

struct LoopVariable {
    std::string name;

    bool operator==(const LoopVariable&) const = default;
};

/// One child. The node's label is that of a result. A game's results after its first are `Further`.
struct Statement {
    enum class Kind { Let, Die, Bag, Def, Given, Result, Further };

    Kind kind = Kind::Result;
    std::string name = {};
    int times = 1;         ///< How often a result is rolled, under the same names.
    bool external = false; ///< It comes from outside the text, and that takes no part in equality.
    const GameParameter* parameter = nullptr; ///< The parameter whose argument it binds, if any.

    bool operator==(const Statement& other) const {
        return kind == other.kind && name == other.name && times == other.times;
    }
};

/// Statements. Only the outermost block has more than one result.
struct Block {
    bool operator==(const Block&) const = default;
};

struct Node {
    std::variant<Total, Word, Name, Dice, Arithmetic, Remainder, Group, Repeat, Question, Test, Check, Logic,
                 If, Match, Row, GameCall, GameOutcome, Statement, Block, Keep, Opposed, Suits, Function,
                 Call, Loop, NextTurn, LoopVariable>
        form;
    std::vector<Node> children = {};
    std::string label = {};
    Span span = {}; ///< Takes no part in equality, nor does `id`.
    int id = 0;     ///< Its place in its `Program`, parents before their children.
    /// Whether its explosion was typed as `!=`. It serves a hint, and takes no part in equality.
    bool typedUnequal = false;

    /// Makes a node whose span covers its children.
    template <class Form, class... Children>
    static Node of(Form form, Children&&... children) {
        Node node{std::move(form)};
        (node.adopt(std::forward<Children>(children)), ...);
        return node;
    }
    void adopt(Node child);

    template <class Form>
    const Form* as() const {
        return std::get_if<Form>(&form);
    }
    template <class Form>
    Form* as() {
        return std::get_if<Form>(&form);
    }
    bool is(Statement::Kind kind) const { return as<Statement>() && as<Statement>()->kind == kind; }
    bool is(Operator op) const { return as<Arithmetic>() && as<Arithmetic>()->op == op; }
    bool is(Opposed::Kind kind) const { return as<Opposed>() && as<Opposed>()->kind == kind; }
    /// Whether it is a number with no label.
    bool isPlainNumber() const { return as<Total>() && label.empty(); }

    const Node& first() const { return children.front(); }
    Node& first() { return children.front(); }
    std::span<const Node> rest() const { return std::span(children).subspan(1); }
    /// Its parts as they were written. For a call those are its arguments, and not what it expands to.
    std::span<Node> written();
    std::span<const Node> written() const;
    /// The children of a group, without any computed count.
    std::span<const Node> members() const;

    /// Whether `holds` for this node or any below it.
    template <class Predicate>
    bool any(const Predicate& holds) const {
        return holds(*this) ||
               std::ranges::any_of(children, [&](const Node& child) { return child.any(holds); });
    }

    bool operator==(const Node& other) const;
};

struct Script {
    Node block{Block{}};
    int repeats = 1;
    std::string comment = {};
    bool hidden = false; ///< Whether the window keeps its result back until it is asked for.

    static Script of(Node result);

    /// The value of a result, counted from 0.
    const Node& result(std::size_t index) const;
    Node& result(std::size_t index);
    /// Null unless the script is one result, with no label on its statement.
    const Node* loneResult() const;

    bool operator==(const Script&) const = default;
};

/// Whether it is only arithmetic and groups over numbers and dice, whose faces and rules are plain numbers.
bool isPlainSum(const Node& node);
/// Whether it is a plain sum, or one that is compared with one number.
bool isPlainRoll(const Node& node);

/// Whether some path through it takes another turn of the loop around it.
bool takesNextTurn(const Node& node);

/// A name without the mark that keeps a function's parameter apart from the caller's names.
std::string shownName(const std::string& name);

Node propertyTest(Test::Property property, Total operand, bool negated = false);
Node testFor(const Condition& condition);
/// Absent unless `test` is a plain comparison with bare numbers.
std::optional<Condition> conditionOf(const Node& test);

/// The values that a node reads before it does its own work. For a check, a match or a question they are the
/// operands of its tests, or its rank. For any other node they are its children.
std::vector<const Node*> operandsOf(const Node& node);

} // namespace astragal::lang
