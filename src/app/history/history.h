#pragma once

#include "app/core/exports.h"
#include "app/history/evening.h"
#include "app/tray/secret_rolls.h"
#include "frontend/game_set.h"

#include <QAbstractListModel>
#include <QUrl>

namespace astragal::app {

/// The cards of earlier rolls, newest first, under their evenings and their rollers. The older ones are read
/// a page at a time. A hidden roll tells nothing of itself unless the secrets are readable, and is never
/// copied or saved.
class History : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY searchChanged)
    Q_PROPERTY(astragal::app::Evening* evening READ evening CONSTANT)
    Q_PROPERTY(bool listsHidden READ listsHidden NOTIFY listsHiddenChanged)

public:
    enum Role { Told = Qt::UserRole, Time, Line, Hidden, EveningName, RollerName };

    History(const frontend::GameSet& games, DatabaseThread& storage, const Preferences& preferences,
            const SecretRolls& secrets, Notices& notices, Exports& exports);

    /// Stores the roll at once. An open one is not listed until `listAdded`, so that nothing gives away dice
    /// that are still in the air.
    void add(const storage::HistoryRoll& roll,
             const std::optional<storage::RollKey>& replaced = std::nullopt);
    void listAdded();
    Q_INVOKABLE void askToClear();
    /// Erases the stored rolls too.
    void clear();
    Q_INVOKABLE void rollAgain(int row);
    /// These two take the whole history, oldest first, whatever the search.
    Q_INVOKABLE void copy();
    Q_INVOKABLE void saveCsv(const QUrl& file);
    Q_INVOKABLE void copyRow(int row);
    /// Sums up the evening that `row` belongs to.
    Q_INVOKABLE void openEvening(int row);
    void retranslate();

    Evening* evening() { return &evening_; }
    QString search() const { return search_.text; }
    void setSearch(const QString& search);
    /// Whether any hidden roll has been listed.
    bool listsHidden() const { return listsHidden_; }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;
    bool canFetchMore(const QModelIndex& parent) const override { return !parent.isValid() && moreOlder_; }
    void fetchMore(const QModelIndex& parent) override;

Q_SIGNALS:
    void searchChanged();
    void listsHiddenChanged();
    void aboutToClear();
    void rollWanted(const astragal::storage::HistoryEntry& entry);

private:
    const storage::HistoryEntry& firstAt(int row) const { return listed_[row].front(); }
    bool isMasked(int row) const { return firstAt(row).secret != 0 && !secrets_.readable(); }
    bool startsEvening(int row) const;
    /// Who rolled, where the row above has another roller.
    QString rollerAbove(int row) const;
    bool isFound(const storage::HistoryRoll& roll) const;
    void listNewest(const storage::HistoryRoll& roll);
    void relist();
    void noteListed(const storage::HistoryRoll& roll);

    HistoryLog log_;
    const frontend::GameSet& games_;
    const SecretRolls& secrets_;
    Notices& notices_;
    Exports& exports_;
    Exports::Thread onDatabaseThread_;
    storage::Search search_;
    HistoryLog::Rolls listed_;   ///< Newest first.
    HistoryLog::Rolls inTheAir_; ///< The rolls that wait for `listAdded`.
    qint64 oldestListed_ = 0;    ///< The id at which the next page of older rolls starts.
    bool listsHidden_ = false;
    bool moreOlder_ = false;
    int listing_ = 0; ///< Counts the listings, so that a page of an older one is ignored.
    Evening evening_;
};

} // namespace astragal::app
