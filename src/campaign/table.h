#pragma once

#include "campaign/resolved_set.h"
#include "odds/distribution.h"
#include "readers/tables/written_table.h"

#include <QSet>

#include <memory>
#include <set>

namespace astragal::campaign {

/// The lines of a table, as `readers::tables` takes them.
std::vector<std::string> utf8Of(const QStringList& lines);

struct RandomTable;

/// A stretch of a row: words, and then perhaps dice or another table.
struct RowPart {
    QString words;
    QString dice = {};
    const RandomTable* table = nullptr;
};

struct TableRow {
    lang::Bounds range;
    QString text;
    std::vector<RowPart> parts = {};
    odds::BigInt ways = 0;
};

/// A table that has been read and checked.
struct RandomTable {
    qint64 id = 0;
    QString name;
    bool withoutRepeats = false;
    QString die = {};
    QString label = {};     ///< The table's name, in square brackets.
    QString statement = {}; ///< The die, with that label.
    std::vector<TableRow> rows = {};
    std::optional<odds::Distribution> totals = {}; ///< Those of the die, if the table is without repeats.
    QStringList errors = {};
    QStringList remarks = {};
    QStringList longestDraw = {};      ///< The statements of the draw that takes the most characters.
    std::set<std::string> values = {}; ///< The values of the set that a draw may use.

    Expected<Setup> setup() const;
    /// The rows that cannot come up next. There are none once all have been drawn.
    QSet<int> spent(const QList<int>& drawn) const;
    odds::BigInt waysBut(const QSet<int>& spent) const;
};

class TableReader;

/// The tables of a set, read as they are needed. They point at each other, and last as long as the book.
///
/// A long table takes a while to read, and every draw makes a new `ResolvedSet`. So the books of sets with
/// the same tables share what has been read, whichever thread read it.
class TableBook {
public:
    explicit TableBook(const ResolvedSet& resolvedSet);

    /// `roll` is a table of the set.
    const RandomTable& open(const storage::SavedRoll& roll);

private:
    std::shared_ptr<TableReader> reader_;
};

} // namespace astragal::campaign
