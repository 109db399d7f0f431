#pragma once

#include "app/core/direction.h"
#include "app/core/row_model.h"
#include "app/saved/saved_rolls.h"

namespace astragal::app {

/// What a roll must know before it is thrown: the set's asked values, or the queries of a macro.
class Questions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(QString title READ title NOTIFY opened)
    Q_PROPERTY(astragal::app::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString problem READ problem NOTIFY reviewed)
    Q_PROPERTY(bool answered READ answered NOTIFY reviewed)

public:
    Questions(SavedRolls& saved, const frontend::ReadOptions& options);

    /// Stores the answers in the values, and then runs `then`. With nothing to ask it does so at once.
    void askValuesOf(const storage::SavedRoll& roll, std::function<void()> then);
    /// `then` takes the roll that the answers make, in the plain form.
    void askQueriesOf(const QString& macro, const QString& name, std::function<void(const QString&)> then);

    Q_INVOKABLE void type(int row, const QString& text);
    Q_INVOKABLE void choose(int row, int choice);
    Q_INVOKABLE void accept();
    Q_INVOKABLE void close();

    QString title() const { return bidiIsolated(roll_.name); }
    RowModel* rows() { return &rows_; }
    QString problem() const { return problem_; }
    bool answered() const { return complete_ && problem_.isEmpty(); }

Q_SIGNALS:
    void opened();
    void reviewed();
    void closed();

private:
    struct Answer {
        std::optional<QString> typed = std::nullopt;
        int choice = 0;
    };

    void open(std::function<void()> then);
    void review();
    void reviewValues();
    void reviewQueries();

    SavedRolls& saved_;
    const frontend::ReadOptions& options_;
    storage::SavedRoll roll_; ///< For a macro, its expression has the answers so far.
    QString macro_;
    QList<storage::SavedRoll> values_;
    std::function<void()> then_; ///< Null while nothing is asked.
    QStringList prompts_;        ///< One for each row.
    QHash<QString, Answer> answers_;
    QString problem_;
    bool complete_ = true;
    RowModel rows_{{"name", "last", "choices", "choice"}};
};

} // namespace astragal::app
