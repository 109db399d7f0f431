#pragma once

#include "lang/compile_error.h"
#include "lang/game_rules.h"
#include "lang/limits.h"

#include <tl/expected.hpp>

#include <bitset>
#include <functional>
#include <map>

namespace astragal::lang {

namespace limits {
inline constexpr int names = 256;
inline constexpr int results = 100;
inline constexpr int steps = 200'000;         ///< Values worked out in one roll, with repeats.
inline constexpr int rarestGiven = 100'000;   ///< One in this many.
inline constexpr int effort = 5'000'000;      ///< Dice and values on average, with those drawn again unseen.
inline constexpr int loopEffort = 50'000'000; ///< The same, for a script with a loop.
} // namespace limits

/// A set of names, with a bit for each index into `Program::names`.
using Names = std::bitset<limits::names>;

/// What a node comes to.
struct Value {
    Total total = 0;                  ///< For a word, its place among the script's words, from 1.
    const Verdict* verdict = nullptr; ///< Only a check or a game has one.

    static Value checked(Total total, bool holds) { return {total, &plainVerdicts()[holds ? 1 : 0]}; }
    bool succeeded() const { return verdict && verdict->success; }
};

/// A value that has words.
struct NamedValue {
    Total value = 0;
    Face face;

    bool operator==(const NamedValue&) const = default;
};

/// What is known of a node before anything is rolled.
struct NodeInfo {
    enum class Type { Number, Word, SeveralWords };

    Type type = Type::Number;
    bool pool = false;                       ///< Whether it has members to ask about.
    std::vector<NamedValue> vocabulary = {}; ///< The words of its members, or else of its total.
    bool showsWord = false;                  ///< Whether its total is shown as a word, as a coin's is.

    std::span<const Verdict> verdicts = {}; ///< Worst first. Empty for a plain value.
    bool game = false;
    bool condition = false; ///< Whether it counts as 1 or 0 where a number is needed.
    bool onVerdict = false; ///< For a test: whether it names a verdict.

    /// An index into `Program::names` for a name or a `let`, into `Program::pools` for dice, and into
    /// `Program::answers` for a result. For a `NextTurn` it is the id of its loop.
    int index = -1;
    /// For a draw, the index of its bag among the names. Cards whose suits are read have a bag of their own.
    int bag = -1;
    Bounds totals = {};
    Bounds memberValues = {};
    Bounds memberCount{1, 1};
    std::optional<Value> constant = std::nullopt;
    Names uses = {}; ///< The rolled names that it reads and does not bind.
    bool throwsDice = false;
    bool takesNextTurn = false; ///< See the function of that name.
    bool readsEndless = false;  ///< Whether it depends on a loop whose totals have no end.
    double expectedDice = 0;    ///< Leaves out its children. It is an upper bound if rules are computed.

    bool isWord() const { return type == Type::Word; }
    bool judged() const { return !verdicts.empty(); }
    /// Whether people speak of its chance of success. They do not in a game such as Yut.
    bool hasSuccess() const { return judged() && !verdicts.front().neutral; }
    Bounds numbers() const;
    Total numberOf(Value value) const { return condition ? Total{truthOf(value)} : value.total; }
    bool truthOf(Value value) const { return judged() ? value.succeeded() : value.total != 0; }
    /// What a test compares: a game's total, and otherwise the number.
    Total testedOf(Value value) const { return game ? value.total : numberOf(value); }
    Bounds tested() const { return game ? totals : numbers(); }
    /// Empty unless its total is shown as a word.
    std::string wordFor(Total total) const;
    /// The words that its total can be shown as, in the order that they were written.
    std::span<const NamedValue> shownWords() const {
        return showsWord ? vocabulary : std::span<const NamedValue>();
    }
    /// A game's bands, worst first. Empty for any other node.
    std::span<const Verdict> bands() const { return game ? verdicts : std::span<const Verdict>(); }
};

/// The totals that succeed: ranges that rise and do not touch.
struct SuccessSet {
    std::vector<Bounds> ranges;

    static SuccessSet of(std::vector<Bounds> ranges);
    bool holds(Total total) const;
    bool operator==(const SuccessSet&) const = default;
};

/// One of the results that a script gives.
struct ResultSpec {
    const Node* statement = nullptr;
    std::string label;
    /// Present if the total alone decides success. The same odds and tallies then serve any target.
    std::optional<SuccessSet> successSet;
    const Phrase* name = nullptr; ///< The label in both languages, if a game gives it.
    int written = 0;              ///< The index of the result in the text that it belongs to.

    bool isFurther() const { return statement->is(Statement::Kind::Further); }
    const Node& node() const { return statement->first(); }
    /// The node without a check that `successSet` stands for.
    const Node& subject() const { return successSet && node().as<Check>() ? node().first() : node(); }
};

/// Some dice of a script.
struct PoolEntry {
    Dice dice;            ///< With computed rules, one of the forms that they can take.
    bool holdable = true; ///< Whether each die is the same kind, under the same rules, in every roll.
    int firstThrown = 0;  ///< How many are sure to be thrown before anything is known.
    // Think of a named bag as shuffled. A draw then has places in it that no other draw of the roll has.
    int firstPlace = 0;
    int mostDrawn = 0;
    int copies = 1; ///< How often it can be drawn from one filling of the bag.
};

/// What is known of a loop once its states have been explored.
struct LoopFacts {
    std::vector<Bounds> arguments;
    Bounds totals;      ///< Where they have no end, a bound that no roll will ever come near.
    double turns = 1;   ///< The most that it takes on average, from any state.
    bool rises = false; ///< Whether its totals have no upper end.
    bool falls = false;

    /// More turns than any roll will ever take.
    double mostTurns() const { return std::max(1e5, 200 * turns); }
    void add(const LoopFacts& more);
    bool operator==(const LoopFacts&) const = default;
};

/// By the id of each loop that can be reached.
using LoopSurvey = std::map<int, LoopFacts>;

/// An error that ranges of values cannot rule out, though counting may.
struct PendingCheck {
    int node = 0;
    CompileError error;
};

/// A script with all that is known about it. It points into itself, so it stays where it was made.
struct Program {
    Program(Script written, int mostExtraDice) : script(std::move(written)), extraDice(mostExtraDice) {}
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    Script script;
    int extraDice;
    std::vector<const Node*> nodes;                 ///< By id.
    std::vector<NodeInfo> info;                     ///< By id.
    std::vector<std::vector<const Node*>> operands; ///< By id: see `operandsOf`.
    std::vector<const Node*> names;                 ///< The value of each `let` and `bag`, in order.
    Names bags;                                     ///< Which of those are bags.
    std::vector<PoolEntry> pools;
    std::vector<ResultSpec> answers;
    std::vector<PendingCheck> pendingChecks;
    std::vector<const Node*> loops;
    /// Until it has one, a program with loops is checked only loosely, and serves only to explore them.
    std::optional<LoopSurvey> survey;
    double expectedDice = 0; ///< For one round.
    double effort = 0;       ///< Its dice and values on average, with those drawn again unseen.
    int mostEffort() const { return loops.empty() ? limits::effort : limits::loopEffort; }

    const NodeInfo& of(const Node& node) const { return info[node.id]; }
    NodeInfo& of(const Node& node) { return info[node.id]; }
    const NodeInfo& of(const ResultSpec& answer) const { return of(answer.node()); }
    /// Gives `uses`, together with all that those names use in turn.
    Names closureOf(Names uses) const;
    bool needsSurvey() const { return !loops.empty() && !survey; }
    LoopFacts factsOf(const Node& loop) const;
    /// The draws whose cards make up `pool`, in order. Empty unless it is only cards, all of them kept.
    std::vector<const Node*> cardDrawsOf(const Node& pool) const;
    /// The blocks that have a `given`.
    std::vector<const Node*> conditionalBlocks() const;
};

/// Works out each `NodeInfo` and checks the limits. Its pending checks must be settled before it is rolled.
tl::expected<std::shared_ptr<Program>, CompileError> compile(Script script, int extraDice = limits::extraDice,
                                                             std::optional<LoopSurvey> survey = std::nullopt);

/// The dice and values that `node` takes on average, where `tries` gives how often each block is drawn.
double effortOf(const Program& program, const Node& node, const std::function<double(const Node&)>& tries);

/// Whether some result is rolled more than once.
bool repeats(const Program& program);

/// The call that `node` is, with a number in place of each argument that needs no dice.
GameCall withKnownArguments(const Program& program, const Node& node);

/// Whether both have the same odds, whatever their labels, repeats, comment and fixed targets.
bool countsLike(const Program& first, const Program& second);
/// Like `countsLike`, but it also ignores the target of a game.
bool rollsLike(const Program& first, const Program& second);

// What is wrong with dice or a selection whose numbers are all known.
std::optional<CompileError> compileErrorOf(const Dice& dice, int extraDice);
std::optional<CompileError> compileErrorOf(const KeepRule& keepRule, int size, Total largestSize);

/// The script without its labels, repeats and targets: what `rollsLike` compares.
Node diceOf(const Program& program);

} // namespace astragal::lang
