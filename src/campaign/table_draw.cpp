#include "campaign/table_draw.h"

#include "campaign/bag_draws.h"
#include "campaign/row_bag.h"
#include "storage/words.h"
#include "syntax/print/print.h"

#include <cassert>

namespace astragal::campaign {
namespace {

class TableRoller {
public:
    TableRoller(const ResolvedSet& resolvedSet, random::Draws& draws)
        : resolvedSet_(resolvedSet), fresh_(draws), draws_(draws) {}

    Expected<TableDraw> draw(const RandomTable& table) {
        return textFrom(table, 0).and_then([this](const QString& text) {
            return knownWith(Insight::All, resolvedSet_)
                .read(statements_.join(';'))
                .and_then(
                    [this](const lang::Plan& plan) { return fromKnownBags(replayed(plan), resolvedSet_); })
                .map([&](const roll::Record& record) {
                    return TableDraw{record, text, firstRow_.value(), changed(), restarted_};
                });
        });
    }

private:
    storage::TableForm formOf(const RandomTable& table) const {
        return storage::formAs<storage::TableForm>(*resolvedSet_.withId(table.id)).value();
    }

    Expected<lang::Plan> planFor(const QString& statement, int depth) {
        statements_.append(statement);
        depths_.push_back(depth);
        return actual_.read(statement);
    }

    lang::Total totalOf(const lang::Plan& plan) {
        const roll::Record record = roll::recordRoll(plan, draws_).value();
        for (const storage::SavedRoll& bag : bagsAfter(record, actual_, {})) {
            actual_ = knownWith(Insight::All, actual_.with(bag));
        }
        const roll::Round& round = record.rounds.front();
        return round.valueOf(round.results.front()).total;
    }

    Expected<int> rowBy(const QString& die, const RandomTable& table, int depth) {
        return planFor(die, depth).map([&](const lang::Plan& plan) {
            const lang::Total total = totalOf(plan);
            const auto row = std::ranges::find_if(
                table.rows, [total](const TableRow& each) { return each.range.contains(total); });
            assert(row != table.rows.end()); // A table with a gap has errors, and is never drawn from.
            return static_cast<int>(row - table.rows.begin());
        });
    }

    Expected<int> rowNotYetDrawn(const RandomTable& table, int depth) {
        QList<int>& drawn = drawn_.try_emplace(&table, formOf(table).drawn).first->second;
        const QSet<int> spent = table.spent(drawn);
        if (spent.isEmpty() && !std::exchange(drawn, {}).isEmpty()) {
            restarted_.append(table.name);
        }
        const Ball ball = ballFrom(table, spent, fresh_);
        draws_.draws().push_back({ball.draw});
        return rowBy(ball.roll + ' ' + table.label, table, depth).map([&drawn](int row) {
            drawn.append(row);
            return row;
        });
    }

    Expected<QString> textFrom(const RandomTable& table, int depth) {
        const Expected<int> row =
            table.withoutRepeats ? rowNotYetDrawn(table, depth) : rowBy(table.statement, table, depth);
        if (!row) {
            return tl::unexpected(row.error());
        }
        firstRow_ = firstRow_.value_or(*row);
        QString text;
        for (const RowPart& part : table.rows[*row].parts) {
            const Expected<QString> rolled =
                part.table ? textFrom(*part.table, depth + 1) : textOf(part.dice, depth + 1);
            if (!rolled) {
                return rolled;
            }
            text += part.words + *rolled;
        }
        return text;
    }

    Expected<QString> textOf(const QString& dice, int depth) {
        if (dice.isEmpty()) {
            return QString();
        }
        return planFor(dice, depth).map([this](const lang::Plan& plan) {
            const lang::Program& program = plan.program();
            const lang::Total total = totalOf(plan);
            const std::string word = program.of(program.answers.front()).wordFor(total);
            return storage::translated(word.empty() ? Text(total) : syntax::shownWord(word));
        });
    }

    /// The dice of a row wait until those of its table have landed.
    roll::Record replayed(const lang::Plan& plan) {
        draws_.seek(0);
        roll::Record record = roll::recordRoll(plan, draws_).value();
        roll::Round& round = record.rounds.front();
        int mostWaves = 0;
        for (const roll::ThrownDie& die : round.dice) {
            mostWaves = std::max(mostWaves, die.delay + die.wave + 1);
        }
        for (const roll::ResultRef& resultRef : round.results) {
            const auto [first, end] = round.steps[resultRef.step].dice;
            for (roll::ThrownDie& die : std::span(round.dice).subspan(first, end - first)) {
                die.delay += mostWaves * depths_[record.program().answers[resultRef.answer].written];
            }
        }
        return record;
    }

    QList<storage::SavedRoll> changed() const {
        QList<storage::SavedRoll> rolls;
        for (const auto& [table, drawn] : drawn_) {
            storage::TableForm form = formOf(*table);
            form.drawn = drawn;
            rolls.emplace_back(*resolvedSet_.withId(table->id)).form = storage::jsonOf(form);
        }
        return rolls;
    }

    const ResolvedSet& resolvedSet_;
    ResolvedSet actual_ = knownWith(Insight::All, resolvedSet_); ///< Its bags follow each draw.
    random::Draws& fresh_;
    random::ReplayedDraws draws_; ///< Recorded, so that the separate rolls can be replayed as one script.
    QStringList statements_;
    std::vector<int> depths_;                        ///< How many tables each statement lies within.
    std::map<const RandomTable*, QList<int>> drawn_; ///< For each table without repeats.
    std::optional<int> firstRow_;
    QStringList restarted_;
};

} // namespace

Expected<TableDraw> drawFrom(const storage::SavedRoll& table, const ResolvedSet& resolvedSet,
                             random::Draws& draws) {
    TableBook book(resolvedSet);
    const RandomTable& opened = book.open(table);
    return opened.setup().and_then(
        [&](const Setup& /*sound*/) { return TableRoller(resolvedSet, draws).draw(opened); });
}

} // namespace astragal::campaign
