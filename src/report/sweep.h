#pragma once

#include "frontend/read.h"
#include "odds/distribution.h"
#include "report/bins.h"

#include <functional>
#include <stop_token>

// The odds of one roll for every value of one or two of its names.
namespace astragal::report {

struct SweepAxis {
    static constexpr int mostValues = 200;

    std::string name; ///< In its plain form.
    std::vector<lang::Total> values;

    /// `range` is like "1..10", or "0..100:5" with a step, or a list such as "4,6,8".
    static tl::expected<SweepAxis, Text> of(std::string name, std::string_view range);
};

/// A name that a text can be swept over.
struct SweepName {
    std::string name;
    /// Present if the text itself gives the name a plain number, as in `let @bonus = 2`.
    std::optional<lang::Total> value = std::nullopt;
    Span statement = {}; ///< Where it does so.
};

/// The names that `text` takes from outside, and then those that it gives a plain number.
std::vector<SweepName> sweepNamesIn(std::string_view text);

/// A band of a game, or a word that the result can be.
struct SweepBand {
    std::string id;
    Text name;
};

struct SweepCell {
    std::optional<odds::Fraction> mean = std::nullopt;
    std::optional<odds::Fraction> success = std::nullopt;
    std::vector<odds::Fraction> bands = {};                  ///< In the order of `SweepResult::bands`.
    std::optional<odds::Distribution> totals = std::nullopt; ///< Only if the order asks for them.
    std::optional<Text> problem = std::nullopt;              ///< Why the cell has no figures.
};

struct SweepOrder {
    static constexpr int mostCells = 10'000;
    static constexpr int mostChances = 1'000'000; ///< Of the bands and totals of all cells together.

    std::string text;
    frontend::ReadOptions options = {.typedIn = dialects::Dialect::Plain};
    std::vector<SweepAxis> axes = {}; ///< There are one or two. They override definitions of their names.
    int answer = 0;
    bool withTotals = false;
};

struct SweepResult {
    std::vector<SweepAxis> axes;
    std::vector<SweepCell> cells; ///< The last axis runs fastest.
    lang::Plan example;           ///< The plan of the first cell that can be rolled.
    std::vector<Diagnostic> hints;
    std::vector<SweepBand> bands; ///< A game's are worst first, and words are as they were written.
    int answer = 0;

    const lang::NodeInfo& info() const { return example.program().of(example.program().answers[answer]); }
    bool hasSuccess() const;
    /// The value of each axis at that cell.
    std::vector<lang::Total> valuesAt(std::size_t cell) const;
    /// The cells along the last axis, for one value of the other. With one axis, row 0 is all of them.
    std::span<const SweepCell> row(std::size_t index) const;
    std::size_t rowCount() const { return cells.size() / axes.back().values.size(); }
};

/// At most about `mostBins` bins that suit the totals of all of `cells`.
Binning binsOf(std::span<const SweepCell> cells, int mostBins);

/// Fails if no cell can be rolled, or on a stop. `progress` gets the share that is done.
tl::expected<SweepResult, Text> sweep(const SweepOrder& order, const std::stop_token& stop = {},
                                      const std::function<void(double)>& progress = {});

} // namespace astragal::report
