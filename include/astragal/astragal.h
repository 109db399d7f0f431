#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Parse, roll and count, with nothing but the standard library in sight. Texts are UTF-8.
namespace astragal {

/// Its message is for people, in English.
class DiceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A text in the dice notation that is known to be rollable. It may be copied, and shared among threads.
class DiceRoll {
public:
    struct Result {
        std::string label;
        std::int64_t total = 0;
        std::string word;            ///< What is shown in place of the total, or empty.
        std::string verdict;         ///< A game band's id, "success", "failure", or empty.
        std::optional<bool> success; ///< With a check or a game.
        std::string working;         ///< Such as "(4, 5) + 3".
    };

    struct Outcome {
        std::int64_t total = 0;
        std::string word;
        std::string count; ///< In decimal, since it outgrows every number type.
        double chance = 0;
    };

    struct Odds {
        std::string label;
        std::string denominator; ///< The sum of the counts.
        /// From the lowest total up. If a loop's totals have no end, the outermost stands for those beyond it
        /// too.
        std::vector<Outcome> outcomes;
        std::optional<double> mean;    ///< Absent for a result that is only words.
        std::optional<double> success; ///< With a check or a game.
    };

    /// Throws a `DiceError` that names the mistake.
    explicit DiceRoll(std::string_view text);

    /// Its one plain form.
    std::string text() const;

    /// One for each result and repeat. Throws a `DiceError` if the system has no entropy.
    std::vector<Result> roll() const;
    /// The same as `astragal-cli roll --seed`, and so predictable.
    std::vector<Result> roll(std::string_view seed) const;

    /// One for each result. Throws a `DiceError` if they are too large to count.
    std::vector<Odds> odds() const;

private:
    struct Impl;
    std::shared_ptr<const Impl> impl_;
};

} // namespace astragal
