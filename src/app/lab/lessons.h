#pragma once

#include "analysis/tally.h"
#include "lang/plan.h"

#include <QStringList>

namespace astragal::app {

/// What a lesson shows the class.
struct LessonSetUp {
    enum class Kind { Grid, Tree, Experiment, Counts, Streaks, Comparison };
    struct Roll {
        QString text;
        QString name; ///< What a caption calls it.

        lang::Plan plan() const;
    };

    Kind kind = Kind::Grid;
    QList<Roll> rolls = {}; ///< Only a comparison has several.
    std::int64_t trials = 0;
    analysis::Tally counts = {};
    bool settles = false; ///< Whether an experiment is drawn as a running curve, in place of bars.
    bool normal = false;
    bool atLeast = false;
};

/// A question to guess at, what the lab shows of it, and the explanation. See docs/contributing.md.
struct Lesson {
    QString title;
    QString question;
    QStringList guesses;
    int right = 0;
    LessonSetUp setUp;
    QString explanation; ///< It has a placeholder, such as {0}, for each figure.
    QStringList figures; ///< Each is a roll, and stands for its chance or else its mean.

    /// The explanation, with its figures counted and filled in.
    QString explained() const;
    /// The guesses, each after its circled number.
    QStringList numberedGuesses() const;
};

/// The lessons in `resources/lessons`, in the order of their files and in the present language.
QList<Lesson> allLessons();

} // namespace astragal::app
