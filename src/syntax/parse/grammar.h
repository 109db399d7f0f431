#pragma once

#include "syntax/parse/parameter_parser.h"

// The recursive descent over one value, from its loosest forms to its tightest. A `sees` function only looks
// ahead. A `parse` function takes what it reads, and throws `Diagnostic` if that is malformed.
namespace astragal::syntax {

// Conditions and choices.

/// Reads any one value.
lang::Node parseExpression(ParseContext& input);
/// The same, but one word needs no quotes, unless it could be a name without its @.
lang::Node parseBranch(ParseContext& input);
lang::Node parseIf(ParseContext& input);
lang::Node parseMatch(ParseContext& input);

// Tests, which are what a value is compared with in a check, a set, a count or a row.

/// Whether a word without quotes comes next, and not a value that starts with a letter.
bool seesBareWord(const ParseContext& input);
lang::Node parseBareWord(ParseContext& input);
/// Whether a relation, `<>` or `!=` comes next.
bool seesComparison(const ParseContext& input);
/// Reads a relation and its operands.
lang::Node parseComparison(ParseContext& input);
/// Reads the value after a relation. A number with a sign becomes one number.
lang::Node parseComparand(ParseContext& input);
/// Reads one item of a list, where `=` may be left out.
lang::Node parseListedTest(ParseContext& input);
/// Adds a list of tests to `parent`. The list may stand in braces.
void parseTests(ParseContext& input, lang::Node& parent);
/// Reads `is even`, `is odd`, `is a multiple of 3`, `is prime` or `divides 12`, if one comes next.
std::optional<lang::Node> parsePropertyTest(ParseContext& input);
/// Where the tests of a check, a match or a count name the ranks or the suits of cards, it makes them ask for
/// those.
void readCardWords(const ParseContext& input, lang::Node& parent);

// Arithmetic, functions and groups.

/// Whether a value starts `ahead` tokens on.
bool seesValue(const ParseContext& input, std::size_t ahead = 0);
/// Reads arithmetic over values, as far as it goes.
lang::Node parseSum(ParseContext& input);
/// Reads a value or some statements in round brackets.
lang::Node parseBracketed(ParseContext& input);
/// Whether `3x` or the like stands `ahead` tokens on.
bool seesRepeat(const ParseContext& input, std::size_t ahead = 0);
/// Reads what a question or a `let` takes: any value, or `3x VALUE` for separate rolls of it.
lang::Node parsePool(ParseContext& input);
/// Reads a call of a function, or a question about a pool, if one comes next.
std::optional<lang::Node> parseFunction(ParseContext& input);
/// Reads `{1d8,1d6}kh1`. A keep or a drop on a lone member picks among its dice, unless it is in brackets.
lang::Node parseGroup(ParseContext& input);
/// Reads any keep or drop among the members of `pool`, which is no dice and no group.
lang::Node parseKeepAmong(ParseContext& input, lang::Node pool);
/// Whether a group's `member` has dice to choose among.
bool hasSeveralDice(const lang::Node& member);
/// The number that `node` is, if it is nothing more than a number with or without a sign.
std::optional<lang::Total> literalOf(const lang::Node& node);

// Functions of the user's own.

/// Reads the parameters and the body of `def @name`, from the bracket on.
lang::Node parseFunctionBody(ParseContext& input, const std::string& name);
/// Reads the arguments of a call, from the bracket on.
lang::Node parseArguments(ParseContext& input, const BoundName& function);
lang::Node parseTries(ParseContext& input);

// Bags.

/// Reads what a bag holds: faces in braces, a range, `cards` or a die, and then whatever is gone from it.
lang::Node parseBag(ParseContext& input, Parameters& parameters);
/// Reads `draw(2, BAG)`, and any keep or drop.
lang::Node parseDraw(ParseContext& input);
/// Makes a draw of `dice`, if `no repeats` or the like comes next.
void parseNoRepeats(ParseContext& input, lang::Node& dice);

// Games.

/// Whether a game's word stands `ahead` tokens on, with more of a call after it.
bool seesGame(const ParseContext& input, std::size_t ahead = 0);
/// Reads the longest call that fits. If none does, it takes nothing.
std::optional<lang::Node> acceptGameCall(ParseContext& input);
/// The same, but it fails where a game's word starts something that is no call.
std::optional<lang::Node> parseGameCall(ParseContext& input);

// Dice with their count and rules.

/// Whether dice start here: `d6`, `3d6`, `4dF`, `10b6`, `coin` or `choice`.
bool seesDice(const ParseContext& input);
/// Whether the value just read is the count of dice, as in `(1d4)d6`.
bool seesDieAfterCount(const ParseContext& input);
/// Reads dice and all their rules. They start at byte `begin`, and any computed `count` has been read.
lang::Node parseDice(ParseContext& input, std::size_t begin, std::optional<lang::Node> count = std::nullopt);
/// Reads the rules after `node`, which starts at byte `begin`, and gives it its computed numbers.
void parseRules(ParseContext& input, lang::Node& node, Parameters& parameters, std::size_t begin);
/// Reads the keep or drop of `group`, if one comes next.
void parseGroupSelection(ParseContext& input, lang::Node& group);

// One die, with no count and no rules.

/// Reads a die from its `d` on.
lang::Node parseDie(ParseContext& input, Parameters& parameters);
/// Reads faces in braces. Those of a bag have whole numbers of copies, which go to `copies` if computed.
lang::Node parseListedFaces(ParseContext& input, Parameters* copies = nullptr);
/// Reads `binomial(5, 0.8)` or `B(5, 0.8)`.
lang::Node parseBinomial(ParseContext& input);
/// Reads `choice[A, B, C]`.
lang::Node parseChoice(ParseContext& input);
/// Reads what a `die` statement names: faces in braces, or a die such as `d8`.
lang::Node parseKindOfDie(ParseContext& input);
/// Whether such a die is all that is left of the statement.
bool seesOnlyKindOfDie(const ParseContext& input, std::size_t ahead = 0);

} // namespace astragal::syntax
