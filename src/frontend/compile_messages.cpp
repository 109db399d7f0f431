#include "frontend/compile_messages.h"

#include "lang/program.h"

namespace astragal::frontend {
namespace {

struct Reason {
    Diagnostic::Code code;
    Text message;
};

Text missingRow(const lang::CompileError& error) {
    if (error.unproven) {
        return Text::tr("Some values may have no row. Add an else row.");
    }
    if (!error.word.empty()) {
        return Text::tr("There is no row for {0}.").with("“" + error.word + "”");
    }
    return error.asked == error.available
               ? Text::tr("There is no row for {0}.").with(error.asked)
               : Text::tr("There is no row for {0} to {1}.").with(error.asked, error.available);
}

Text missingRank(const lang::CompileError& error) {
    if (error.asked < 1) {
        return Text::tr("Places are counted from 1, and this asks for place {0}.").with(error.asked);
    }
    return Text::tr("This asks for place {0} in a pool of {1}.").with(error.asked, error.available);
}

Reason reasonFor(const lang::CompileError& error) {
    namespace limits = lang::limits;
    using enum lang::CompileError::Kind;
    using enum Diagnostic::Code;
    switch (error.kind) {
    case NoSides:
        return {Impossible, Text::tr("A die needs at least one side.")};
    case TooManySides:
        return {PastLimit, Text::tr("A die can have at most {0} sides.").with(limits::sides)};
    case TooManyDice:
        return {PastLimit, Text::tr("A roll can have at most {0} dice.").with(limits::dice)};
    case TooManyRepeats:
        return {PastLimit, Text::tr("A roll can be repeated 1 to {0} times.").with(limits::repeats)};
    case TooManyExpectedDice:
        return {PastLimit,
                Text::tr("With its rerolls and repeats this takes about {0} dice. The limit is {1}.")
                    .with(error.asked, limits::expectedDice)};
    case TotalTooLarge:
        return {PastLimit, Text::tr("Numbers and totals must stay within ±10¹⁵.")};
    case EndlessReroll:
        return {Endless, Text::tr("Every face is rerolled, so this would never end.")};
    case EndlessExplosion:
        return {Endless, Text::tr("Every face that can stand explodes, so this would never end.")};
    case MinimumAboveMaximum:
        return {Impossible,
                Text::tr("The minimum {0} is above the maximum {1}.").with(error.asked, error.available)};
    case KeepsTooMany:
        return {Impossible,
                Text::tr("This keeps {0} but rolls at most {1}.").with(error.asked, error.available)};
    case KeepsNone:
        return {Impossible, error.asked == 0 ? Text::tr("This keeps nothing.")
                                             : Text::tr("This drops {0} of {1}, and so keeps nothing.")
                                                   .with(error.asked, error.available)};
    case DivisorMayBeZero:
        return {Impossible, error.possible && !error.unproven
                                ? Text::tr("The divisor can be 0.")
                                : Text::tr("A divisor of 0 cannot be ruled out here.")};
    case Malformed:
        return {Impossible, Text::tr("This cannot be rolled.")};
    case WordAsNumber:
        return {Impossible, Text::tr("This gives a word, but a number is needed here.")};
    case SeveralWords:
        return {Impossible,
                Text::tr("This gives several words at once. Ask about them with count, same or distinct, "
                         "or repeat one die with x.")};
    case WordsAndNumbers:
        return {Impossible, Text::tr("Words and numbers are mixed here. Use one or the other.")};
    case WordNeedsElse:
        return {Incomplete, Text::tr("An if that gives a word needs an else.")};
    case NoSuchWord:
        return {Impossible, Text::tr("This word never comes up. These do: {0}").with(error.word)};
    case WordSharesNumber:
        return {Impossible,
                Text::tr("To count by word, every face needs a word, and faces with different words "
                         "need different numbers.")};
    case RuleOnWords:
        return {Impossible, Text::tr("These faces have no numbers, so the dice can have no rules.")};
    case NotAPool:
        return {Impossible,
                Text::tr("This is one value, not a pool. Ask about dice, a group in braces or a repeat "
                         "such as 3x 2d6.")};
    case NotACondition:
        return {Impossible, Text::tr("This is a number, but a condition such as 1d6>=5 is needed here.")};
    case NoWeight:
        return {
            Impossible,
            Text::tr("Each weight must be at least 1, and all together at most {0}.").with(limits::sides)};
    case NegativeCount:
        return {Impossible, Text::tr("A count cannot be negative.")};
    case NoSuchRank:
        return {Impossible, missingRank(error)};
    case NoRow:
        return {Incomplete, missingRow(error)};
    case ArgumentOutside:
        return {PastLimit, Text::tr("The argument “{0}” must be from {1} to {2}.")
                               .with(error.word, error.asked, error.available)};
    case ArgumentNotPlain:
        return {Impossible, Text::tr("This game needs its argument written out, with no name in it, and as a "
                                     "number if it is a chance.")};
    case TooManyNames:
        return {PastLimit, Text::tr("A roll can have at most {0} names.").with(limits::names)};
    case TooManyResults:
        return {PastLimit,
                Text::tr("With its repeats a roll can have at most {0} results.").with(limits::results)};
    case TooManySteps:
        return {PastLimit,
                Text::tr("With its repeats a roll can work out at most {0} values.").with(limits::steps)};
    case TooManyCases:
        return {PastLimit, Text::tr("The computed numbers here can take too many values to check them all.")};
    case GivenLooksOutside:
        return {Impossible,
                Text::tr("A given in brackets can use only the rolls that are named in those brackets.")};
    case GivenNeverHolds:
        return {Endless, Text::tr("This condition can never hold.")};
    case GivenTooRare:
        return {PastLimit,
                Text::tr("This condition holds less than once in {0} rolls.").with(limits::rarestGiven)};
    case GivenUnknown:
        return {PastLimit,
                Text::tr("This condition is too large to count, and holds too seldom to try out.")};
    case TooDeep:
        return {PastLimit,
                Text::tr("A statement can have at most {0} operators in a row.").with(limits::depth)};
    case NegativeExponent:
        return {Impossible, Text::tr("An exponent cannot be negative.")};
    case BadCopies:
        return {Impossible, Text::tr("A bag can hold from 0 to {0} things.").with(limits::sides)};
    case NotInBag:
        return {Impossible, Text::tr("More is taken out than the bag holds.")};
    case DrawsTooMany:
        return {Impossible,
                error.available == 0
                    ? Text::tr("Nothing is left to draw.")
                    : Text::tr("This draws {0}, but there are only {1}.").with(error.asked, error.available)};
    case BagOutsideLoop:
        return {Impossible, Text::tr("A loop cannot draw from a bag that is outside it. Give it the numbers "
                                     "that are left as its arguments.")};
    case NotCards:
        return {Impossible, Text::tr("Only a fixed number of cards has suits, as in suits(draw(5, cards)).")};
    case MisplacedCall:
        return {Impossible, Text::tr("Where a function calls itself, the call must be the whole value of its "
                                     "branch, or be added to something. A branch can have one such call.")};
    case EndlessLoop:
        return {Endless, Text::tr("This loop may never end.")};
    case LoopTooLong:
        return {
            PastLimit,
            Text::tr("This loop takes more than {0} dice and values on average.").with(limits::loopEffort)};
    case LoopTooLarge:
        return {PastLimit, Text::tr("This loop’s arguments can take too many values to check that it ends. "
                                    "To count turns, add 1 to the call instead: 1+@f().")};
    case TooManyRedraws:
        break;
    }
    return {PastLimit,
            Text::tr("Drawing again until this condition holds takes more than {0} dice and values.")
                .with(limits::effort)};
}

} // namespace

Diagnostic errorFor(const lang::CompileError& error) {
    auto [code, message] = reasonFor(error);
    const bool isHedged = error.kind == lang::CompileError::Kind::DivisorMayBeZero ||
                          error.kind == lang::CompileError::Kind::NoRow;
    if (error.unproven && !isHedged) {
        message = Text::tr("{0} That cannot be ruled out here.").with(std::move(message));
    } else if (error.possible && !isHedged) {
        message = Text::tr("{0} Some rolls would lead to that here.").with(std::move(message));
    }
    return {code, error.span, std::move(message)};
}

} // namespace astragal::frontend
