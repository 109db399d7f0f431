#pragma once

#include "lang/dice.h"
#include "lang/fold.h"
#include "roll/lookup.h"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>

namespace astragal::roll {

using lang::Total;

/// One number for each roll of a batch. A `ColumnSteps` owns them.
using Column = Total*;
using Columns = std::vector<Column>;

class FoldCache;

/// A list of steps, each of which fills a column from earlier ones. Asking for a column adds its step, and
/// nothing is worked out until `run`. A step is a short loop that does not branch on the dice.
class ColumnSteps {
public:
    explicit ColumnSteps(std::size_t height) : height_(height) {}
    ColumnSteps(ColumnSteps&&) = default;

    std::size_t height() const { return height_; }
    /// Takes every step for the first `rolls` rolls.
    void run(std::size_t rolls);

    /// A column that no step fills.
    Column input();
    Columns inputs(std::size_t count);
    Column constant(Total value);

    /// `operation` of the same roll's number in each of `operands`.
    template <class Operation, class... Operands>
    Column map(Operation operation, Operands... operands) {
        Column out = input();
        steps_.emplace_back([=](std::size_t rolls) {
            for (std::size_t roll = 0; roll < rolls; ++roll) {
                out[roll] = operation(operands[roll]...);
            }
        });
        return out;
    }

    /// Like `map`, for each of `columns` by itself.
    template <class Operation>
    Columns mapEach(const Operation& operation, const Columns& columns) {
        Columns out = inputs(columns.size());
        steps_.emplace_back([=](std::size_t rolls) {
            for (std::size_t i = 0; i < out.size(); ++i) {
                std::transform(columns[i], columns[i] + rolls, out[i], operation);
            }
        });
        return out;
    }

    /// Combines `columns` from the left. None come to 0.
    template <class Operation>
    Column reduce(Operation operation, const Columns& columns) {
        if (columns.size() < 2) {
            return columns.empty() ? constant(0) : columns.front();
        }
        Column out = input();
        steps_.emplace_back([=](std::size_t rolls) {
            const Total* soFar = columns.front();
            std::size_t next = 1;
            for (; next + 1 < columns.size(); next += 2, soFar = out) { // Two at a time halve the stores.
                for (std::size_t roll = 0; roll < rolls; ++roll) {
                    out[roll] =
                        operation(operation(soFar[roll], columns[next][roll]), columns[next + 1][roll]);
                }
            }
            if (next < columns.size()) {
                std::transform(soFar, soFar + rolls, columns[next], out, operation);
            }
        });
        return out;
    }

    Column sum(const Columns& columns) { return reduce(std::plus(), columns); }
    /// The sum of what each of `columns` is worth.
    Column sumOf(const Lookup& worth, const Columns& columns);
    /// `condition` holds only 1 and 0.
    Column choose(Column condition, Column ifSo, Column ifNot);

    // A pool is a column for each of its members.

    /// In each roll the members fall from the highest to the lowest.
    Columns sorted(const Columns& members);
    /// The members in `range`, in no order.
    Columns kept(const Columns& members, lang::KeptRange range);
    /// The answer to a question that always has one. Every member lies within `faces`.
    Column folded(const Columns& members, lang::Bounds faces, const lang::Fold& fold);

private:
    std::size_t height_;
    std::vector<std::vector<Total>> storage_;
    std::vector<std::function<void(std::size_t rolls)>> steps_;
    std::map<Total, Column> constants_;
    std::map<Columns, Columns> sorted_;
    std::shared_ptr<FoldCache> foldCache_;
};

} // namespace astragal::roll
