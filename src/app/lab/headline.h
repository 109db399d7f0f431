#pragma once

#include "app/core/row_model.h"
#include "odds/distribution.h"

#include <QCoreApplication>

namespace astragal::app {

/// The three large figures over a curve: the trials, what they came to, and the exact value.
struct Headline {
    Q_DECLARE_TR_FUNCTIONS(astragal::app::Headline)

public:
    static inline const QByteArrayList columns{"name", "figure", "detail"};

    std::int64_t trials = 0;
    double sum = 0; ///< The times that the event happened, or else the sum of the totals.
    bool ofEvent = false;
    std::optional<odds::Fraction> exact = std::nullopt; ///< The chance, or else the mean.

    QList<Row> rows() const;
};

} // namespace astragal::app
