#pragma once

#include "app/charts/figure.h"
#include "lang/plan.h"
#include "odds/distribution.h"

#include <stop_token>

namespace astragal::app {

/// What a pupil can be asked to fill in, in the order that it is printed.
enum class Blank { Grid, Tree, Distribution, Graph, Experiment, Cases, Moments, Chance };

/// All the answers that a worksheet can ask for about one roll, in the window's language.
struct SolvedProblem {
    struct Cases {
        std::int64_t all = 0;
        std::int64_t ofEvent = 0;
    };
    struct Moments {
        QString mean;
        QString variance;
        QString standardDeviation;
    };

    std::optional<odds::Fraction> chance;
    std::optional<Cases> cases; ///< Only fair dice and coins have cases that everyone counts alike.
    std::optional<Moments> moments;
    QList<std::pair<QString, QString>> distribution; ///< Each value with its chance, if there are few.
    bool ofWords = false;
    std::shared_ptr<const Figure> grid;
    std::shared_ptr<const Figure> tree;
    std::shared_ptr<const Figure> graph;

    /// It counts the odds, so it runs on a worker. It offers no blank if they are too large to count.
    static SolvedProblem of(const lang::Plan& plan, int answer, const std::stop_token& stop = {});

    bool offers(Blank blank) const;
};

/// A fraction in lowest terms, or else a decimal where that would be too long to write.
QString writtenValueOf(const odds::Fraction& exact);

} // namespace astragal::app
