#include "app/campaign/list_draft.h"

#include "app/core/direction.h"
#include "campaign/initiative.h"
#include "campaign/table.h"
#include "readers/tables/braces.h"
#include "storage/words.h"

#include <QRegularExpression>

namespace astragal::app {
namespace {

QStringList textsOfRows(const storage::TableForm& form) {
    QStringList texts;
    for (const auto& row : readers::tables::readTable(campaign::utf8Of(form.lines), form.numbered).rows) {
        texts.append(QString::fromStdString(row.text));
    }
    return texts;
}

/// Finds the drawn rows again after an edit. They are matched by their text, since they may have moved.
QList<int> stillDrawn(const QList<int>& drawnBefore, const storage::TableForm& before,
                      const storage::TableForm& now) {
    if (drawnBefore.isEmpty() || !now.withoutRepeats) {
        return {};
    }
    const QStringList old = textsOfRows(before);
    QHash<QString, int> unplaced;
    for (const int row : drawnBefore) {
        ++unplaced[old.value(row)];
    }
    QList<int> drawn;
    for (int index = 0; const QString& text : textsOfRows(now)) {
        if (unplaced[text]-- > 0) {
            drawn.append(index);
        }
        ++index;
    }
    return drawn;
}

} // namespace

void ListDraft::open(const storage::SavedRoll& roll) {
    before_ = storage::formOf(roll);
    const auto* table = std::get_if<storage::TableForm>(&before_);
    isTable_ = table != nullptr;
    text_ = (table ? table->lines : std::get<storage::Initiative>(before_).lines).join('\n');
    die_ = typedFor(table ? table->die : std::get<storage::Initiative>(before_).die);
    withoutRepeats_ = table && table->withoutRepeats;
    numbered_ = table && roll.id != 0 ? std::optional(table->numbered) : std::nullopt;
    unambiguous_.clear();
    storage::SavedRoll stored = roll;
    campaign::eachExpression(stored, [this](const QString& text) { unambiguous_.insert(text); });
    beginWith(isTable_ ? QStringLiteral("table") : QStringLiteral("initiative"), roll);
}

QJsonObject ListDraft::fields() const {
    QJsonObject all = FormDraft::fields();
    all["numbered"] = numbered_ ? QJsonValue(*numbered_) : QJsonValue();
    return all;
}

void ListDraft::setFields(const QJsonObject& fields) {
    FormDraft::setFields(fields);
    numbered_ = fields["numbered"].isBool() ? std::optional(fields["numbered"].toBool()) : std::nullopt;
}

QStringList ListDraft::lines() const {
    static const QRegularExpression lineEnd(QStringLiteral(R"(\R)"));
    return text_.split(lineEnd);
}

bool ListDraft::numbered() const {
    return numbered_ ? *numbered_ : readers::tables::looksNumbered(campaign::utf8Of(lines()));
}

void ListDraft::setNumbered(bool numbered) {
    numbered_ = numbered;
    Q_EMIT edited();
}

// The headings are left alone, since a die there is the table's own.
QString ListDraft::withDiceRolled() const {
    const QStringList all = lines();
    const auto first = readers::tables::readTable(campaign::utf8Of(all.mid(0, 10)), numbered()).rows;
    const qsizetype headings = first.empty() ? 0 : first.front().line - 1;
    const QString rows = all.mid(headings).join('\n');
    const QString rolled = QString::fromStdString(readers::tables::withDiceInBraces(rows.toStdString()));
    return rolled == rows ? text_ : (all.mid(0, headings) << rolled).join('\n');
}

void ListDraft::rollBareDice() {
    text_ = withDiceRolled();
    Q_EMIT edited();
}

void ListDraft::fill(storage::SavedRoll& roll) {
    storage::Form form = before_;
    if (auto* table = std::get_if<storage::TableForm>(&form)) {
        *table = {lines(), plain(die_), numbered(), withoutRepeats_};
        const auto& old = std::get<storage::TableForm>(before_);
        table->drawn = stillDrawn(old.drawn, old, *table);
        table->unseen = stillDrawn(old.unseen, old, *table);
    } else {
        std::get<storage::Initiative>(form).lines = lines();
        std::get<storage::Initiative>(form).die = plain(die_);
    }
    roll.form = storage::jsonOf(form);
    askAboutNewRollsIn(roll);
}

void ListDraft::askAboutNewRollsIn(storage::SavedRoll roll) {
    static const QRegularExpression simple(QStringLiteral(R"(^(\d+d\d+)?([-+*]?\d+)?$)"));
    roll.form.remove(u"die"); // `fill` has checked the die already.
    bool asked = false;
    campaign::eachExpression(roll, [&](const QString& text) {
        if (asked || unambiguous_.contains(text) || text.contains(simple)) {
            return;
        }
        const frontend::Reading reading =
            readingOf(text, {resolvedSet().definitions(), resolvedSet().games(), dialects::Dialect::Plain});
        asked = askIfAmbiguous(text, reading);
        if (!asked) {
            unambiguous_.insert(text);
        }
    });
}

QString ListDraft::preview(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) {
    if (isTable_) {
        campaign::TableBook book(resolvedSet);
        const campaign::RandomTable& table = book.open(roll);
        usualDie_ = table.die;
        rows_.assign(rowsOf(table));
        remark(table.remarks);
        const std::optional<Text> question =
            table.errors.isEmpty() && !numbered_
                ? readers::tables::questionAboutLayout(campaign::utf8Of(lines()))
                : std::nullopt;
        undecided_ = question.has_value();
        return question ? storage::translated(*question) : table.errors.join('\n');
    }
    usualDie_ = campaign::usualInitiativeDie;
    QList<Row> rows;
    const auto entrants =
        campaign::entrantsOf(storage::formAs<storage::Initiative>(roll).value(), resolvedSet);
    for (const auto& [combatant, dice, highest] : entrants.value_or(QList<campaign::Entrant>())) {
        const QStringList byVisibility{tr("unseen"), {}, tr("open")};
        QStringList words{combatant.name,
                          combatant.mostHitPoints > 0 ? tr("hp %1").arg(combatant.hitPoints) : QString(),
                          combatant.armour > 0 ? tr("AC %1").arg(combatant.armour) : QString(),
                          byVisibility.at(combatant.shown + 1)};
        words.removeAll({});
        rows.append({{"range", QString()},
                     {"words", bidiIsolated(words.join(u" · "))},
                     {"percent", bidiIsolated(dice)},
                     {"share", 0},
                     {"spent", false},
                     {"latest", false}});
    }
    rows_.assign(std::move(rows));
    return resolvedSet.problemWith(roll);
}

} // namespace astragal::app
