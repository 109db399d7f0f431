#include "app/importing/importer.h"

#include "app/core/words.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>

namespace astragal::app {
namespace {

QString importKey() {
    return QStringLiteral("import");
}

/// Whether a text that is a valid roll as it stands is better seen as several, or as a macro to keep.
bool isMoreThanARoll(const Found& found) {
    const QList<storage::SavedRoll>& rolls = found.sets.front().rolls;
    const auto isNamed = [](const storage::SavedRoll& roll) { return roll.name != roll.expression; };
    return std::ranges::count_if(rolls, isNamed) > 1 ||
           (rolls.size() == 1 && isNamed(rolls.front()) && !rolls.front().form.isEmpty());
}

/// Lines that define a name, or that are exact notation from first to last, are one roll and no palette.
bool isScript(const ExpressionField& field) {
    static const QRegularExpression definition(QStringLiteral(R"(^\s*(let|die|def|bag|주머니|함수) +@)"),
                                               QRegularExpression::MultilineOption);
    const CurrentRoll& roll = *field.currentRoll();
    return field.lineCount() > 1 &&
           (field.text().contains(definition) ||
            (roll.valid() && roll.plainText() == field.text() && !roll.program().pools.empty()));
}

storage::RollSet withoutIds(storage::RollSet set) {
    for (storage::SavedRoll& roll : set.rolls) {
        roll.id = 0;
    }
    return set;
}

} // namespace

Importer::Importer(ExpressionField& field, SavedRolls& saved, TurnOrder& turns, Roller& roller,
                   Exports& exports, WindowState& state)
    : field_(field), saved_(saved), turns_(turns), exports_(exports), state_(state),
      list_(field, roller, notices_) {
    connect(&field, &ExpressionField::pasted, this, &Importer::followPaste);
    connect(&saved, &SavedRolls::changed, this, &Importer::follow);
}

// The text itself tells its game better than the one that happens to be on the table.
frontend::ReadOptions Importer::options(const QString& game) const {
    return {{}, field_.options().games, field_.options().typedIn, game.toStdString()};
}

void Importer::read(const Brought& brought, const QString& game, std::function<void(Outcome)> then) {
    jobs_.start([brought, options = options(game), then = std::move(then)](const LatestJobRunner::Job& job) {
        const Outcome outcome =
            findIn(brought, options, [&job](double /*share*/) { return !job.stop.stop_requested(); });
        job.deliver([then, outcome] { then(outcome); });
    });
}

void Importer::open(const QUrl& file) {
    if (file.fileName().endsWith(u".toml", Qt::CaseInsensitive)) {
        Q_EMIT gameBrought(file);
        return;
    }
    const auto reading = [this, file,
                          options = options()](const Exports::Proceed& proceed) -> Exports::Ending {
        QFile in(file.toLocalFile());
        const Brought brought{
            in.open(QIODevice::ReadOnly) ? in.read(storage::maxSetFileBytes + 1) : QByteArray(), file};
        if (in.error() != QFile::NoError) {
            return [this, file, cause = in.errorString()] {
                notices_.warn(tr("Cannot read %1 (%2). Choose another file.").arg(file.fileName(), cause));
            };
        }
        const Outcome outcome = findIn(brought, options, proceed);
        if (!proceed(1)) {
            return [this] { notices_.tell(tr("Cancelled. Nothing was imported.")); };
        }
        return [=, this] {
            if (outcome) {
                show(brought, *outcome);
            } else if (outcome.error().cause == readers::Refusal::RecordedRolls) {
                Q_EMIT recordedRollsBrought(file);
            } else {
                notices_.warn(
                    QStringLiteral("%1: %2").arg(file.fileName(), translated(outcome.error().message)));
            }
        };
    };
    exports_.start(tr("Reading %1…").arg(file.fileName()), {}, reading);
}

void Importer::take(const QString& text) {
    if (text.size() <= lang::limits::characters) {
        field_.type(text);
        return;
    }
    const Brought brought{text.toUtf8()};
    read(brought, {}, [this, brought](const Outcome& outcome) {
        outcome ? show(brought, *outcome) : notices_.warn(translated(outcome.error().message));
    });
}

void Importer::followPaste(const QString& text) {
    // The field may still hold the last roll on either side of what was pasted.
    const QString copied = QGuiApplication::clipboard()->text();
    const Brought brought{
        (copied.size() > text.size() / 2 && text.contains(copied) ? copied : text).toUtf8()};
    read(brought, {}, [this, brought, inField = field_.text()](const Outcome& outcome) {
        if (field_.text() != inField) {
            return;
        }
        field_.finishReading();
        if (isScript(field_)) {
            return;
        }
        const bool mistaken = field_.currentRoll()->mistaken();
        if (!outcome) {
            if (mistaken && outcome.error().cause != readers::Refusal::Unknown) {
                field_.takeBack();
                notices_.warn(translated(outcome.error().message));
            }
            return;
        }
        // The fixes of one roll, such as "8d6 half", say more than its dice alone.
        if (isMoreThanARoll(*outcome) ||
            (mistaken && outcome->sets.front().rolls.size() > (field_.fixes().isEmpty() ? 0 : 1))) {
            field_.takeBack();
            show(brought, *outcome);
        }
    });
}

void Importer::show(Brought brought, Found found) {
    constexpr qsizetype mostKept = 1 << 20;
    const bool isKept = brought.file.isEmpty() && brought.bytes.size() <= mostKept;
    state_.setPart(importKey(),
                   isKept ? QJsonObject{{"text", QString::fromUtf8(brought.bytes)}} : QJsonObject());
    const auto earlier = std::ranges::find_if(saved_.sets(), [&found](const storage::RollSet& set) {
        return found.contents && campaign::cameFrom(set, found.source());
    });
    destination_ = earlier == saved_.sets().end() ? 0 : earlier->id;
    brought_ = std::move(brought);
    found_ = std::move(found);
    list_.show(*found_);
    follow();
    Q_EMIT shownChanged();
}

void Importer::restore() {
    if (const Brought brought{state_.part(importKey())["text"].toString().toUtf8()};
        !brought.bytes.isEmpty()) {
        read(brought, {},
             [this, brought](const Outcome& outcome) { outcome ? show(brought, *outcome) : dismiss(); });
    }
}

void Importer::dismiss() {
    jobs_.cancel();
    state_.setPart(importKey(), {});
    brought_ = {};
    found_.reset();
    Q_EMIT shownChanged();
    list_.show({});
}

void Importer::retranslate() {
    if (found_) {
        list_.show(*found_);
        follow();
    }
}

void Importer::follow() {
    if (found_) {
        const storage::RollSet& into = saved_.setWithId(destination_);
        destination_ = into.id;
        list_.mark(into.id == 0
                       ? std::nullopt
                       : std::optional(campaign::merge(into, found_->sets.front(), found_->source())));
        Q_EMIT changed();
    }
}

QString Importer::title() const {
    const QString names = found_ ? stringsOf(found_->sets, &storage::RollSet::name).join(u", ") : QString();
    if (!names.isEmpty()) {
        return bidiIsolated(names);
    }
    return found_ && found_->contents && !found_->contents->tables.empty() ? tr("Pasted tables")
                                                                           : tr("Pasted rolls");
}

QString Importer::kind() const {
    return found_ && found_->contents ? translated(found_->contents->kind) : tr("Astragal sets");
}

QStringList Importer::games() const {
    return found_ && found_->contents && found_->contents->hasCommands
               ? GameNames(field_.options().games).names()
               : QStringList();
}

int Importer::game() const {
    return found_ ? GameNames(field_.options().games).rowOf(found_->sets.front().game) : 0;
}

void Importer::chooseGame(int row) {
    read(brought_, GameNames(field_.options().games).idAt(row), [this](const Outcome& outcome) {
        if (outcome) {
            found_ = *outcome;
        } else {
            notices_.warn(translated(outcome.error().message));
        }
        retranslate();
    });
}

QStringList Importer::destinations() const {
    return found_ && found_->contents && !saved_.sets().isEmpty()
               ? QStringList{tr("A new set")} + saved_.setNames()
               : QStringList();
}

int Importer::destination() const {
    const auto set = std::ranges::find(saved_.sets(), destination_, &storage::RollSet::id);
    return set == saved_.sets().end() ? 0 : static_cast<int>(set - saved_.sets().begin()) + 1;
}

void Importer::chooseDestination(int row) {
    destination_ = saved_.sets().value(row - 1).id;
    follow();
}

QString Importer::action() const {
    if (destination_ == 0 || !found_) {
        return found_ && found_->sets.size() > 1 ? tr("Save these sets") : tr("Save as a set");
    }
    return campaign::cameFrom(saved_.setWithId(destination_), found_->source()) ? tr("Update the set")
                                                                                : tr("Add to the set");
}

void Importer::store(SavedRolls::Then then) {
    if (!storable() || saved_.busy()) {
        return;
    }
    const auto done = [this, then = std::move(then)] {
        dismiss();
        Q_EMIT saved();
        then();
    };
    if (!found_->contents) {
        QList<storage::RollSet> sets;
        std::ranges::transform(found_->sets, std::back_inserter(sets), withoutIds);
        saved_.addWholeSets(sets, done);
        return;
    }
    const auto merging = [found = *found_](storage::RollSet into) {
        return campaign::merge(std::move(into), found.sets.front(), found.source()).set;
    };
    if (destination_ == 0) {
        saved_.addWholeSets({merging({0, withoutBidiControls(title()), {}})}, done);
    } else {
        saved_.editSet(destination_, merging, tr("Updated “%1”").arg(saved_.setWithId(destination_).name),
                       done);
    }
}

void Importer::save() {
    store([] {});
}

void Importer::addToFight() {
    if (fights()) {
        const auto [initiative, hitPoints, armour] = *found_->contents->combatant;
        const storage::Combatant combatant{withoutBidiControls(title()), 0, hitPoints, hitPoints, armour};
        store([this, line = campaign::lineFor(combatant, initiative)] { turns_.enlist(line); });
    }
}

} // namespace astragal::app
