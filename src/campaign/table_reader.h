#pragma once

#include "campaign/table.h"

#include <map>
#include <mutex>

namespace astragal::campaign {

/// Reads and checks the tables of one set, each once. Any thread may use it.
class TableReader {
public:
    explicit TableReader(ResolvedSet resolvedSet);

    const RandomTable& open(const storage::SavedRoll& roll);

private:
    /// What a pair of braces in a row calls for.
    struct Call {
        RowPart part;
        std::set<std::string> values;
    };

    void chooseDie(RandomTable& table, const storage::TableForm& form,
                   const readers::tables::WrittenTable& written) const;
    void checkRanges(RandomTable& table, const readers::tables::WrittenRows& written, bool dieWasTyped) const;
    /// Gives the statements of its longest draw, and adds to the `values` that the table uses.
    Expected<QStringList> readParts(TableRow& row, std::set<std::string>& values);
    Expected<Call> callFor(const QString& inside);
    Expected<Call> rollFor(const QString& inside) const;

    const ResolvedSet resolvedSet_;
    QHash<QString, const storage::SavedRoll*> tablesByKey_;
    std::recursive_mutex mutex_; ///< A table opens those within it.
    std::map<qint64, RandomTable> tables_;
    QHash<QString, Call> known_;              ///< By the text in the braces.
    std::vector<const RandomTable*> opening_; ///< The tables that are being read, outermost first.
    std::vector<qint64> failedWithin_;        ///< Tables with errors that were first opened from another.
};

} // namespace astragal::campaign
