#pragma once

#include "lang/game_system.h"
#include "lang/script.h"

// A game, as its file gives it. See docs/game-files.md.
namespace astragal::lang {

/// A band of a game, or plain failure or success.
struct Verdict {
    static constexpr int most = 16; ///< The most bands that one game can have.

    std::string id;
    Phrase name;
    bool success = false;
    int rank = 0; ///< The worst has rank 0.
    bool celebrated = false;
    bool neutral = false; ///< Whether it is told as neither good nor bad.
    bool again = false;   ///< Whether the turn goes on with another throw.
};

/// Failure and success.
std::span<const Verdict> plainVerdicts();

struct GameParameter {
    struct Choice {
        Total value = 0;
        std::string word;
        Phrase name;
    };

    std::string name;
    Phrase label;
    Bounds limits;
    Bounds offered;
    Total step = 1;
    Total usual = 0;
    std::optional<Total> omitted;
    std::vector<Choice> choices;
    bool added = false;
    bool advantage = false;
    bool afresh = false;
    std::string most; ///< A name for the most that its argument can be, or empty.
    /// What players call the counter that gives its argument, and that loses the game's total.
    std::vector<std::string> counter;
};

/// One way to write a game's call.
struct CallForm {
    struct Part {
        enum class Kind {
            Text,
            List,      ///< Arguments in brackets.
            Comparand, ///< After a relation.
            Signed,
            Tight, ///< A number, a name or brackets.
            Choice,
        };

        Kind kind = Kind::Text;
        std::string text = {};
        std::vector<int> parameters = {};
        bool showsSign = false; ///< Whether the first argument of a list is written with its sign.
    };

    std::vector<Part> parts;
    std::string word; ///< The letters that its first text starts with, as the keys give them.
};

/// How a game's die differs from others with its faces.
struct DieLook {
    Phrase name;
    std::optional<std::uint32_t> colour;
    std::vector<Node> weights;
    std::vector<Total> keeps; ///< The faces on which it stays for the second step.
    std::string solid = {};   ///< The name of its solid, if that is not the usual one for the faces.
};

/// A text of a game's plain words, and when it is the one to use.
struct GameWords {
    std::optional<Node> when;
    Phrase pattern; ///< With places `{0}`, `{1}`.
    std::vector<Node> places;
};

/// Throwing again, once, after seeing the result.
struct SecondStep {
    Phrase name;
    Phrase done;                    ///< The word that marks a roll as thrown again.
    std::vector<std::string> after; ///< The ids of the bands that allow it, or none for all.
};

/// Paying for a better band, after seeing the result.
struct Spending {
    Phrase name;                      ///< What is spent.
    std::vector<std::string> counter; ///< What players call the counter that pays.
    std::vector<std::string> after;   ///< The ids of the bands that allow it, or none for all.
    Node cost;
    std::string gives; ///< The id of the band that it buys.
};

/// A turn of several throws, whose dice are then scored in one category.
struct ScoreRules {
    struct Category {
        Phrase name;
        Node score;
    };

    Total throws = 1;
    std::vector<Category> categories;
    // There is a bonus when the first `bonusOf` categories come to `bonusFrom`.
    Total bonusOf = 0;
    Total bonusFrom = 0;
    Total bonus = 0;
};

/// Offers the game to someone who types `A/B`, as its books write two of its arguments.
struct SlashHint {
    int left = 0;
    int right = 0;
    Phrase text;
};

struct GameRules {
    std::string id;
    Phrase name;
    Phrase about;
    Phrase totalName;
    std::vector<std::string> aliases;
    std::optional<Total> featured; ///< Its place among the best-known games, or among its variants.
    std::string variantOf;         ///< The id of the game under which it is listed, or empty.
    Phrase variant;                ///< Its name among the variants of one game.
    std::vector<CallForm> calls;
    std::vector<GameSystem> systems;
    std::vector<std::string> usual;
    std::vector<GameParameter> parameters;
    std::vector<Verdict> bands;
    std::vector<Phrase> furtherResults;
    std::vector<GameWords> rollWords;
    std::vector<GameWords> verdictWords;
    std::vector<GameWords> titleWords;
    std::optional<SecondStep> secondStep;
    std::optional<Spending> spending;
    std::optional<ScoreRules> sheet;
    std::optional<SlashHint> slash;
    bool headlinesTotal = false;
    bool showsTally = false;
    bool hasPips = false;
    bool drops = false;
    bool unmarked = false;
    bool hasTarget = false;
    /// Whether a call of it can end in a value, and so cannot stand in a sum without brackets.
    bool openEnded = false;
    /// Its `let`s, its result and then its further results. Its own names are `privateName`s.
    Node body;

    /// Gives the index of the first parameter for which `has` is true, or -1.
    int parameterWith(bool GameParameter::* has) const;
    int parameterNamed(std::string_view wanted) const;
    /// The id that it shares with its variants.
    const std::string& family() const { return variantOf.empty() ? id : variantOf; }
};

/// Gives a name that no text can spell, so that a game's names never clash with those of the roll around it.
std::string privateName(std::string_view name);

/// The value of `node`, if it reads no dice and no names but parameters whose arguments are plain numbers.
/// Given a `total`, it may read that too.
std::optional<Total> valueWithin(const GameCall& call, const Node& node,
                                 std::optional<Total> total = std::nullopt);

/// The same game, with the score of each category of its sheet as its further results.
std::shared_ptr<const GameRules> withCategories(const std::shared_ptr<const GameRules>& game);

} // namespace astragal::lang
