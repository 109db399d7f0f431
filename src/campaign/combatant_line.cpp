#include "campaign/combatant_line.h"

#include "campaign/tr.h"

#include <QRegularExpression>

namespace astragal::campaign {
namespace {

/// Matches the last of a line's numbers or words. Some of the name must come before it.
QRegularExpressionMatch lastNoteIn(const QString& line) {
    static const QRegularExpression pattern(QStringLiteral(R"(
        (?<=[^\s,;(]) [\s,;(]+
        (?! (?-i: (?<=\p{L}\ ) (?<![\d\s](?i:hp|ac)\ ) (?:Unseen|Hidden|Open) ) )  # As in The Unseen.
        (?: (?: hp | hit\ points | 체력 | 생명력 ) [\s:=]* (?<health> \d+ (?: \s*/\s*\d+ )? | \d*d\d+ (?: \s*[-+]\s*\d+ )? )
          | (?: ac | armou?r (?:\ class)? | 방어[도력]? ) [\s:=]* (?<armour>\d+)
          | (?<![-+=x×:]\s) (?<healthFirst>\d+) \s* hp
          | (?<![-+=x×:]\s) (?<armourFirst>\d+) \s* ac
          | (?<unseen> unseen | hidden | 숨김 | 비공개 )
          | (?<open> open | 공개 ) )
        [\s,;.)]* $)"),
                                            QRegularExpression::ExtendedPatternSyntaxOption |
                                                QRegularExpression::CaseInsensitiveOption);
    return pattern.match(line);
}

} // namespace

qsizetype lengthOfEntrant(const QString& line) {
    qsizetype length = line.size();
    for (QRegularExpressionMatch note; (note = lastNoteIn(line.first(length))).hasMatch();) {
        length = note.capturedStart();
    }
    return length;
}

storage::Expected<CombatantLine> splitLine(const QString& line) {
    CombatantLine split{line.normalized(QString::NormalizationForm_KC), {}};
    storage::Combatant& numbers = split.numbers;
    const auto isInRange = [](int number) { return number > 0 && number <= storage::Counter::largest; };
    for (QRegularExpressionMatch note; (note = lastNoteIn(split.entrant)).hasMatch();
         split.entrant.truncate(note.capturedStart())) {
        if (const QString health = note.captured("health") + note.captured("healthFirst");
            !health.isEmpty()) {
            numbers.hitPoints = health.section('/', 0, 0).toInt();
            numbers.mostHitPoints = health.section('/', -1).toInt();
            if (!isInRange(numbers.mostHitPoints) || numbers.hitPoints > numbers.mostHitPoints) {
                return tl::unexpected(Tr::tr("Give hit points as a number, as in hp 7 or hp 5/7."));
            }
        } else if (const QString armour = note.captured("armour") + note.captured("armourFirst");
                   !armour.isEmpty()) {
            numbers.armour = armour.toInt();
            if (!isInRange(numbers.armour)) {
                return tl::unexpected(Tr::tr("Give the armour class as a number, as in AC 15."));
            }
        } else if (numbers.shown != storage::Combatant::Nothing) {
            numbers.shown =
                note.hasCaptured("open") ? storage::Combatant::Numbers : storage::Combatant::Nothing;
        }
    }
    return split;
}

} // namespace astragal::campaign
