#include "campaign/initiative.h"

#include "campaign/combatant_line.h"
#include "campaign/fight.h"
#include "campaign/inline_dice.h"
#include "campaign/tr.h"

#include <QRegularExpression>

namespace astragal::campaign {
namespace {

/// The entrants of one line, such as "Goblin x3 +2".
struct Party {
    QString name;
    int count = 1;
    QString roll;
    storage::Combatant numbers = {};
    lang::Total highest = 0;
};

QString numbered(const QString& name, int number, int count) {
    return count == 1 ? name : name + ' ' + QString::number(number);
}

Expected<Party> partyIn(const QString& line, const QString& die, const ResolvedSet& resolvedSet) {
    static const QRegularExpression quoted(
        QStringLiteral(R"re(^\s*["“]([^"“”]*[^"“”\s])["”](?=[\s,]*(?:[-+=(x×]|hp|ac|$)))re"),
        QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch name = quoted.match(line); name.hasMatch()) {
        return partyIn("Name," + line.mid(name.capturedEnd()), die, resolvedSet).map([&name](Party party) {
            party.name = name.captured(1).simplified();
            return party;
        });
    }
    const Expected<CombatantLine> split = splitLine(line);
    if (!split) {
        return tl::unexpected(split.error());
    }
    const QRegularExpressionMatch match = entrantPattern().match(split->entrant);
    const QString named = match.captured("name");
    if (const qsizetype length = lengthOfEntrant(named); length < named.size()) {
        // Notes before the bonus, as in "Imp (unseen) +4", go to the end.
        QString inOrder = line.normalized(QString::NormalizationForm_KC);
        inOrder.remove(match.capturedStart("name") + length, named.size() - length);
        return partyIn(inOrder + ' ' + named.mid(length), die, resolvedSet);
    }
    const QString name = named.simplified();
    const QString times = match.captured("before") + match.captured("times") + match.captured("after");
    const int count = times.isEmpty() ? 1 : times.toInt();
    if (name.isEmpty()) {
        return tl::unexpected(Tr::tr("A name must come first, as in Mira +3."));
    }
    if (count < 1 || count > lang::limits::results) {
        return tl::unexpected(Tr::tr("There can be from 1 to %1 of them.").arg(lang::limits::results));
    }
    const QString value = match.captured("value");
    static const QRegularExpression bareNumber(QStringLiteral(R"([\s:,]\d+$)"));
    if (value.isEmpty() && name.contains(bareNumber)) {
        return tl::unexpected(Tr::tr(
            "Write + before a bonus, or = before a total. If the number is part of the name, add +0."));
    }
    static const QRegularExpression ownDice(QStringLiteral(R"(^\d*[dD]\d)"));
    static const QRegularExpression sign(QStringLiteral("^[-+−–]"));
    const bool standsAlone = match.hasCaptured("fixed") || value.contains(ownDice);
    const QString roll =
        standsAlone ? value : die + (value.isEmpty() || value.contains(sign) ? "" : "+") + value;
    return inlineNumber(roll, resolvedSet).and_then([&](const InlinedValue& inlined) -> Expected<Party> {
        if (std::max(-inlined.info.totals.low, inlined.info.totals.high) > std::numeric_limits<int>::max()) {
            return tl::unexpected(Tr::tr("That is too large for an initiative."));
        }
        return Party{name, count, inlined.text().sliced(1).chopped(1), split->numbers,
                     inlined.info.totals.high};
    });
}

Expected<QList<Party>> partiesOf(const storage::Initiative& initiative, const ResolvedSet& resolvedSet) {
    const QString die = initiative.die.trimmed().isEmpty() ? usualInitiativeDie : initiative.die;
    if (const Expected<InlinedValue> rolled = inlineNumber(die, resolvedSet); !rolled) {
        return tl::unexpected(within(Tr::tr("Die"))(rolled.error()));
    }
    QList<Party> parties;
    int entrants = 0;
    for (int number = 0; const QString& line : initiative.lines) {
        ++number;
        if (line.trimmed().isEmpty()) {
            continue;
        }
        const Expected<Party> party = partyIn(line, die, resolvedSet);
        if (!party) {
            return tl::unexpected(within(Tr::tr("Line %1").arg(number))(party.error()));
        }
        parties.append(*party);
        entrants += party->count;
        if (entrants > lang::limits::results) {
            return tl::unexpected(Tr::tr("At most %1 can take part.").arg(lang::limits::results));
        }
    }
    if (entrants == 0) {
        return tl::unexpected(Tr::tr("List those who take part, one on each line."));
    }
    return parties;
}

QList<Party> oneByOne(const QList<Party>& parties) {
    QList<Party> singles;
    for (const auto& [name, count, roll, numbers, highest] : parties) {
        for (int number = 1; number <= count; ++number) {
            singles.append({numbered(name, number, count), 1, roll, numbers, highest});
        }
    }
    return singles;
}

/// Drops the names, and merges neighbours who roll alike into one party.
QList<Party> nameless(const QList<Party>& parties) {
    QList<Party> merged;
    for (const Party& party : parties) {
        if (!merged.isEmpty() && merged.back().roll == party.roll) {
            merged.back().count += party.count;
        } else {
            merged.append({{}, party.count, party.roll});
        }
    }
    return merged;
}

Expected<QString> scriptOf(const QList<Party>& parties, const ResolvedSet& resolvedSet) {
    QStringList results;
    for (const auto& [name, count, roll, numbers, highest] : parties) {
        const QString times = count > 1 ? QStringLiteral("%1x ").arg(count) : QString();
        results.append(
            (times + (roll.contains(';') ? '(' + roll + ')' : roll) + ' ' + labelFor(name)).trimmed());
    }
    return tidied(results.join(';'), resolvedSet);
}

} // namespace

const QRegularExpression& entrantPattern() {
    static const QRegularExpression pattern(QStringLiteral(R"(
        ^\s* (?: (?<before>\d+) \s*[x×] \s+ )?
        (?<name>.*?)
        (?: \s*[\s(][x×*]\s* (?<times>\d+) \)? )?
        [\s:,]*
        (?: (?: (?<fixed>=) \s* | \(? (?= [+＋−–] | -\s*[\d@] | [@＠] | (?<![^\s:,])\d*d\d ) )
            (?<value> (?: [^()] | (?<nested> \( (?: [^()] | (?&nested) )* \) ) )*? ) \)?
            (?: \s+[x×]\s* (?<after>\d+) )? )?
        \s*$)"),
                                            QRegularExpression::ExtendedPatternSyntaxOption |
                                                QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

Expected<QList<Entrant>> entrantsOf(const storage::Initiative& initiative, const ResolvedSet& resolvedSet) {
    return partiesOf(initiative, resolvedSet).map([](const QList<Party>& parties) {
        QList<Entrant> entrants;
        for (const Party& single : oneByOne(parties)) {
            entrants.append({single.numbers, single.roll, single.highest});
            entrants.back().combatant.name = single.name;
        }
        return entrants;
    });
}

QString lineFor(const storage::Combatant& combatant, lang::Total bonus) {
    QString numbers = QString::asprintf(" %+lld", static_cast<long long>(bonus));
    numbers += combatant.mostHitPoints > 0 ? Tr::tr(", hp %1").arg(combatant.mostHitPoints) : QString();
    numbers += combatant.armour > 0 ? Tr::tr(", AC %1").arg(combatant.armour) : QString();
    const Expected<Party> read = partyIn(combatant.name + numbers, usualInitiativeDie, {});
    static const QRegularExpression quote(QStringLiteral("[\"“”]"));
    return (read && read->name == combatant.name ? combatant.name
                                                 : '"' + QString(combatant.name).replace(quote, "'") + '"') +
           numbers;
}

Expected<Setup> setupOf(const storage::Initiative& initiative, const ResolvedSet& resolvedSet) {
    return partiesOf(initiative, resolvedSet).and_then([&](QList<Party> parties) -> Expected<Setup> {
        parties.removeIf(
            [](const Party& party) { return party.numbers.shown == storage::Combatant::Nothing; });
        if (parties.isEmpty()) {
            return tl::unexpected(Tr::tr("All are unseen. List someone whom the players see."));
        }
        // Shorter forms are tried in turn, until one fits in an expression.
        const QList<Party> singles = oneByOne(parties);
        return scriptOf(singles, resolvedSet)
            .or_else([&](const QString& /*tooLong*/) { return scriptOf(parties, resolvedSet); })
            .or_else([&](const QString& /*tooLong*/) { return scriptOf(nameless(parties), resolvedSet); })
            .map_error(within(Tr::tr("All their rolls together")))
            .map([&](const QString& text) {
                return Setup{text, Tr::tr("initiative for %1, the highest first").arg(singles.size())};
            });
    });
}

QList<int> totalsOf(const roll::Record& record) {
    QList<int> totals;
    for (const roll::Round& round : record.rounds) {
        for (const roll::ResultRef& resultRef : round.results) {
            if (!record.program().answers[resultRef.answer].isFurther()) {
                totals.append(static_cast<int>(round.valueOf(resultRef).total));
            }
        }
    }
    return totals;
}

QList<storage::Combatant> orderOf(QList<Entrant> entrants) {
    std::ranges::stable_sort(entrants, std::greater(), &Entrant::highest);
    storage::Initiative fight;
    for (const Entrant& entrant : std::as_const(entrants)) {
        join(fight, entrant.combatant);
    }
    return fight.order;
}

} // namespace astragal::campaign
