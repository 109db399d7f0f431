#include "lang/meaning.h"
#include "odds/draw.h"
#include "odds/keys.h"
#include "odds/mixture.h"
#include "odds/pool_composition.h"
#include "odds/query_methods.h"

#include <algorithm>
#include <utility>

namespace astragal::odds {
namespace {

/// Where things lie in a state. It starts with the folds, or with the members so far when they are listed.
struct Layout {
    std::size_t kinds = 0;
    std::size_t parts = 0;
    std::size_t folds = 0;
    bool opposed = false;

    static constexpr std::size_t list = 0;
    /// The members of a kind that have no face yet.
    std::size_t unassigned(std::size_t kind) const { return std::max(foldWidth * folds, list + 1) + kind; }
    /// How many members of a part are still to be passed over, and then to be kept.
    std::size_t toSkip(std::size_t part) const { return unassigned(kinds) + 2 * part; }
    std::size_t toKeep(std::size_t part) const { return toSkip(part) + 1; }
    /// The kept members that show the current face. They add up over all the kinds that have it.
    std::size_t showing() const { return toSkip(parts); }
    // These two are there only if the pool has opposing parts. See `lang::Meeting`.
    std::size_t opposing() const { return showing() + 1; }
    std::size_t surplus() const { return showing() + 2; }
    std::size_t width() const { return (opposed ? surplus() : showing()) + 1; }
};

/// One face of one kind.
struct FaceStep {
    const Outcome* face = nullptr;
    std::size_t kind = 0;
    bool last = false; ///< The kind's remaining members then take this face, or join `mergesInto`.
};

class FaceDp {
public:
    FaceDp(const PoolParts& pool, JointQuery& query, BudgetTracker& tracker,
           std::optional<lang::Opposed::Kind> opposition)
        : pool_(pool), composition_(compositionOf(pool, tracker)), query_(query), tracker_(tracker),
          opposition_(opposition),
          layout_{composition_.kinds.size(), pool.size(), query.folds().size(), opposition.has_value()},
          states_(layout_.width(), tracker), next_(layout_.width(), tracker), finished_(tracker),
          state_(layout_.width()), answers_(layout_.folds) {
        for (const PoolComposition::MemberKind& kind : composition_.kinds) {
            massLeft_.push_back(massOf(*kind.faces));
        }
        for (std::size_t i = 0; i < composition_.sizes.size(); ++i) {
            start(pool, composition_.sizes.state(i).first(layout_.kinds), composition_.sizes.ways(i));
        }
    }

    Weights run() && {
        const std::vector<FaceStep> steps = allSteps();
        for (std::size_t i = 0; i < steps.size() && states_.size() > 0; ++i) {
            const bool closesFace = i + 1 == steps.size() || steps[i + 1].face->total != steps[i].face->total;
            stepsLeft_ = static_cast<Total>(steps.size() - i);
            advance(steps[i], closesFace);
        }
        for (std::size_t i = 0; i < states_.size(); ++i) {
            finish(states_.state(i), states_.ways(i));
        }
        return std::move(finished_).finish();
    }

private:
    void start(const PoolParts& pool, std::span<const Total> sizes, const BigInt& ways) {
        std::ranges::copy(sizes, &state_[layout_.unassigned(0)]);
        std::vector<int> sizeOfPart(layout_.parts);
        for (std::size_t kind = 0; kind < layout_.kinds; ++kind) {
            sizeOfPart[composition_.kinds[kind].part] += static_cast<int>(sizes[kind]);
        }
        for (std::size_t part = 0; part < layout_.parts; ++part) {
            const lang::KeptRange window = pool[part].keepRule.among(sizeOfPart[part]);
            state_[layout_.toSkip(part)] = window.skipped;
            state_[layout_.toKeep(part)] = window.kept;
        }
        if (opposition_ == lang::Opposed::Kind::Wins) {
            state_[layout_.surplus()] = keptToCome(state_) - keptToCome(state_, true);
        }
        states_.add(state_, ways);
    }

    Total keptToCome(std::span<const Total> state, bool opposing = false) const {
        Total kept = 0;
        for (std::size_t part = 0; part < layout_.parts; ++part) {
            kept += pool_[part].opposing == opposing ? state[layout_.toKeep(part)] : 0;
        }
        return kept;
    }

    /// Lists the steps from the highest face down.
    std::vector<FaceStep> allSteps() const {
        constexpr double mergeCost = 10;
        std::vector<FaceStep> steps;
        for (std::size_t kind = 0; kind < layout_.kinds; ++kind) {
            const Weights& faces = *composition_.kinds[kind].faces;
            const std::optional<std::size_t> mergesInto = composition_.kinds[kind].mergesInto;
            const std::size_t lowest = mergesInto ? composition_.kinds[*mergesInto].faces->size() : 0;
            const auto before = std::ssize(steps);
            tracker_.spend(mergeCost * static_cast<double>(steps.size() + faces.size()));
            for (std::size_t face = faces.size(); face-- > lowest;) {
                steps.push_back({&faces[face], kind, face == lowest});
            }
            std::ranges::inplace_merge(steps, steps.begin() + before, std::greater(),
                                       [](const FaceStep& step) { return step.face->total; });
        }
        return steps;
    }

    void advance(const FaceStep& step, bool closesFace) {
        constexpr double stepCost = 60;
        tracker_.spend(stepCost);
        next_.clear();
        for (std::size_t i = 0; i < states_.size(); ++i) {
            if (isFinished(states_.state(i))) {
                finish(states_.state(i), states_.ways(i));
            } else {
                assignFace(states_.state(i), states_.ways(i), step, closesFace);
            }
        }
        massLeft_[step.kind] -= step.face->count;
        std::swap(states_, next_);
    }

    /// Gives the face to each number of the kind's members that have none yet.
    void assignFace(std::span<const Total> from, const BigInt& ways, const FaceStep& step, bool closesFace) {
        const Total left = from[layout_.unassigned(step.kind)];
        const BigInt& weight = step.face->count;
        if (composition_.kinds[step.kind].drawn) {
            const BigInt lower = massLeft_[step.kind] - weight;
            forEachShare({left, weight.convert_to<Total>(), lower.convert_to<Total>()}, ways, ways_, tracker_,
                         [&](Total count) { addNextState(from, step, count, closesFace); });
            return;
        }
        if (step.last && !composition_.kinds[step.kind].mergesInto) {
            ways_ = ways;
            multiplyByPower(ways_, weight, left);
            addNextState(from, step, left, closesFace);
            return;
        }
        const bool weighted = weight != 1;
        ways_ = ways;
        addNextState(from, step, 0, closesFace);
        for (Total count = 1; count <= left; ++count) {
            constexpr double binomialCostPerWord = 8;
            tracker_.spend(2 * BudgetTracker::productCost(wordsIn(ways_), wordsIn(weight)) +
                           binomialCostPerWord * wordsIn(ways_) + BudgetTracker::additionCost(0));
            mpz_mul_ui(raw(ways_), raw(ways_), left - count + 1);
            mpz_divexact_ui(raw(ways_), raw(ways_), count);
            if (weighted) {
                ways_ *= weight;
            }
            addNextState(from, step, count, closesFace);
        }
    }

    /// Adds `ways_` to the state in which `count` more members show the face.
    void addNextState(std::span<const Total> from, const FaceStep& step, Total count, bool closesFace) {
        const auto& [faces, part, mergesInto, drawn] = composition_.kinds[step.kind];
        const Total skipped = std::min(count, from[layout_.toSkip(part)]);
        const Total kept = std::min(count - skipped, from[layout_.toKeep(part)]);
        std::ranges::copy(from, state_.begin());
        state_[layout_.unassigned(step.kind)] -= count;
        if (step.last && mergesInto) {
            state_[layout_.unassigned(*mergesInto)] +=
                std::exchange(state_[layout_.unassigned(step.kind)], 0);
        }
        state_[layout_.toSkip(part)] -= skipped;
        state_[layout_.toKeep(part)] -= kept;
        state_[pool_[part].opposing ? layout_.opposing() : layout_.showing()] += kept;
        if (closesFace) {
            foldFace(step.face->total, std::exchange(state_[layout_.showing()], 0));
        }
        next_.add(state_, ways_);
    }

    void foldFace(Total face, Total count) {
        if (opposition_) {
            count = lang::survivorsOf(*opposition_, {count, std::exchange(state_[layout_.opposing()], 0),
                                                     keptToCome(state_), keptToCome(state_, true),
                                                     state_[layout_.surplus()]});
        }
        if (query_.lists()) {
            state_[Layout::list] = query_.extended(state_[Layout::list], face, count);
        }
        tracker_.spend(foldCost * static_cast<double>(layout_.folds));
        const Total lower = keptToCome(state_);
        for (std::size_t i = 0; i < layout_.folds; ++i) {
            setFold(state_, i, query_.folds()[i].next(foldIn(state_, i), {face, count, lower}));
        }
    }

    /// Whether the faces of the members that are left cannot matter.
    bool isFinished(std::span<const Total> state) const {
        const Total unfolded = state[layout_.showing()] + keptToCome(state);
        bool settled = !query_.lists();
        for (std::size_t i = 0; settled && i < layout_.folds; ++i) {
            settled = query_.folds()[i].isSettled(foldIn(state, i), {unfolded, stepsLeft_});
        }
        return settled || unfolded == 0;
    }

    void finish(std::span<const Total> state, const BigInt& ways) {
        ways_ = ways;
        for (std::size_t kind = 0; kind < layout_.kinds; ++kind) {
            if (composition_.kinds[kind].drawn) {
                multiplyByFalling(ways_, massLeft_[kind].convert_to<Total>(), state[layout_.unassigned(kind)],
                                  tracker_);
            } else {
                multiplyByPower(ways_, massLeft_[kind], state[layout_.unassigned(kind)]);
            }
        }
        for (std::size_t i = 0; i < layout_.folds; ++i) {
            answers_[i] = query_.folds()[i].answer(foldIn(state, i)).value_or(noValue);
        }
        finished_.add(query_.lists() ? state[Layout::list] : query_.keyOf(answers_), ways_);
    }

    void multiplyByPower(BigInt& number, const BigInt& base, Total exponent) {
        if (exponent == 0 || base == 1) {
            return;
        }
        constexpr double powerCost = 80;
        const double words = bitsOf(base) * static_cast<double>(exponent) / 64 + 1;
        tracker_.spend(powerCost + BudgetTracker::productCost(words, words / 2 + wordsIn(number)));
        mpz_pow_ui(raw(power_), raw(base), exponent);
        number *= power_;
    }

    const PoolParts& pool_;
    PoolComposition composition_;
    JointQuery& query_;
    BudgetTracker& tracker_;
    std::optional<lang::Opposed::Kind> opposition_;
    Layout layout_;
    std::vector<BigInt> massLeft_; ///< For each kind, the weight of the faces that are still to come.
    Total stepsLeft_ = 0;
    States states_;
    States next_;
    Mixture finished_;

    // These are scratch space, kept to save allocations.
    std::vector<Total> state_;
    std::vector<Total> answers_;
    BigInt ways_;
    BigInt power_;
};

} // namespace

Weights countFaceByFace(const PoolParts& pool, JointQuery& query, BudgetTracker& tracker,
                        std::optional<lang::Opposed::Kind> opposition) {
    constexpr double setUpCost = 2000;
    tracker.spend(setUpCost);
    return FaceDp(pool, query, tracker, opposition).run();
}

} // namespace astragal::odds
