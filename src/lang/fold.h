#pragma once

#include "lang/condition.h"

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace astragal::lang {

/// A row of `questionKinds`. Only those that other code must tell apart have a name here.
enum class QueryKind { Count, Highest, Lowest, Same, Distinct, Sum, SumOfSome };

/// A question about a pool, as a fold over its faces from the highest down. The roller folds the faces that
/// fell, and the odds fold every way that they could fall.
struct Fold {
    /// All start at 0, and a question may use `seen` and `last` as it likes. The fewer states that it can
    /// reach, the faster its odds are.
    struct State {
        Total answer = 0;
        Total seen = 0; ///< Such as how many members a rank has passed, or the length of the run so far.
        Total last = 0; ///< Such as the previous face, which a run needs.
    };
    /// `count` members show `face`, and `lower` are yet to come. A face that none shows may be left out.
    struct Showing {
        Total face = 0;
        Total count = 0;
        Total lower = 0;
    };
    /// What has yet to be folded.
    struct Left {
        Total members = 0;
        Total faces = 0;
    };

    QueryKind ask = QueryKind::Sum;
    Total rank = 1;
    /// What a face adds to a count or a sum.
    std::function<Total(Total)> worth = std::identity();
    /// Answers are capped at this, to save states. It suits only answers that never fall as faces come.
    Total ceiling = std::numeric_limits<Total>::max();

    State next(const State& state, const Showing& showing) const;
    /// Whether the answer is final, whatever the remaining members show.
    bool isSettled(const State& state, const Left& left) const;
    /// Absent when there is no member of that rank.
    std::optional<Total> answer(const State& state) const;

    /// Folds `faces`, which are sorted from the highest down.
    std::optional<Total> over(std::span<const Total> faces) const;
    /// Says which of those faces make up `answer`, such as the pair or the straight.
    std::vector<bool> evidence(std::span<const Total> faces, Total answer) const;
};

} // namespace astragal::lang
