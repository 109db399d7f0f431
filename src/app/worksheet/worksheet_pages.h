#pragma once

#include "app/worksheet/page_parts.h"
#include "app/worksheet/solved_problem.h"

#include <QCoreApplication>

#include <set>

namespace astragal::app {

/// A worksheet laid out on A4 pages. Its answer key has the same pages, filled in.
class WorksheetPages {
    Q_DECLARE_TR_FUNCTIONS(astragal::app::WorksheetPages)

public:
    struct Problem {
        QString wording;
        QString solution;
        std::set<Blank> blanks;
        std::shared_ptr<const SolvedProblem> solved; ///< Until it is there, only the wording is printed.
    };
    /// A whole page, with its margins.
    static constexpr QSizeF paper{794, 1123};

    WorksheetPages() = default;
    WorksheetPages(const QString& title, const QString& instructions, const QList<Problem>& problems);

    int count() const { return static_cast<int>(pages_.size()); }
    void paint(QPainter& painter, int page, bool withAnswers) const;
    QByteArray pdf(bool withAnswers) const;

private:
    /// Parts that stay on one page.
    using Block = QList<PagePart>;

    static Block blockOf(const Problem& problem, int number);
    static Block figuresOf(const Problem& problem);
    static Block tablesOf(const Problem& problem);
    static Block blanksOf(const Problem& problem);

    QString title_;
    QList<Block> pages_;
};

} // namespace astragal::app
