#pragma once

#include "app/compose/expression_field.h"
#include "app/core/exports.h"
#include "app/core/latest_job_runner.h"
#include "app/core/row_model.h"
#include "app/core/window_state.h"
#include "app/lab/lessons.h"
#include "app/worksheet/worksheet_pages.h"

namespace astragal::app {

/// The worksheet that is being written: a title, and problems with the blanks that were chosen for each.
class Worksheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(QString title MEMBER title_ NOTIFY edited)
    Q_PROPERTY(QString instructions MEMBER instructions_ NOTIFY edited)
    Q_PROPERTY(astragal::app::RowModel* problems READ problems CONSTANT)
    /// The names of all blanks. A problem's row says which are offered and chosen, with a bit for each.
    Q_PROPERTY(QStringList blankNames READ blankNames NOTIFY laidOut)
    Q_PROPERTY(int pageCount READ pageCount NOTIFY laidOut)
    /// Whether it has problems, and all their answers are worked out.
    Q_PROPERTY(bool ready READ ready NOTIFY laidOut)

public:
    static constexpr int mostProblems = 40;

    Worksheet(const ExpressionField& field, WindowState& state, Notices& notices, Exports& exports);

    void restore();
    /// The answers are worked out only while its page is on show.
    void setActive(bool active);
    void retranslate();

    /// Adds the roll in the field.
    Q_INVOKABLE void add(const QString& wording);
    /// Adds its question with the guesses to choose from, and its explanation as the solution.
    void add(const Lesson& lesson);
    Q_INVOKABLE void reword(int problem, const QString& wording);
    Q_INVOKABLE void setSolution(int problem, const QString& solution);
    Q_INVOKABLE void toggle(int problem, int blank);
    Q_INVOKABLE void move(int problem, int step);
    Q_INVOKABLE void remove(int problem);
    Q_INVOKABLE void clear() { replace({}); }
    Q_INVOKABLE void savePdf(const QUrl& file, bool withAnswers) const;

    QJsonObject contents() const;
    /// Shows other contents, and offers to undo that.
    void replace(const QJsonObject& other);

    RowModel* problems() { return &rows_; }
    static QStringList blankNames();
    const WorksheetPages& pages() const { return pages_; }
    int pageCount() const { return pages_.count(); }
    bool ready() const;

Q_SIGNALS:
    void edited();
    void laidOut();

private:
    struct Problem : WorksheetPages::Problem {
        QJsonObject roll = {};
        int answer = 0;
    };

    /// Gives false if there is no room.
    bool append(Problem problem);
    void fill(const QJsonObject& contents);
    void solve();
    void layOut();

    const ExpressionField& field_;
    WindowState& state_;
    Notices& notices_;
    Exports& exports_;
    bool active_ = false;
    QString title_;
    QString instructions_;
    QList<Problem> problems_;
    RowModel rows_{{"wording", "solution", "offered", "chosen", "unsolvable"}};
    WorksheetPages pages_;
    LatestJobRunner jobs_;
};

} // namespace astragal::app
