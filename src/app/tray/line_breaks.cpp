#include "app/tray/line_breaks.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <map>

namespace astragal::app {
namespace {

// Each break multiplies the worth of a layout by one of these.
constexpr double betweenWords = 0.97;
constexpr double betweenSyllables = 0.8;
constexpr double betweenLetters = 0.62;

struct LineBreak {
    double worth = 1;
    bool hyphen = false;
};

using LineBreaks = std::map<qsizetype, LineBreak>;

/// With no dictionary, a syllable is taken to start at the last consonant or blend before a vowel.
void addHyphens(LineBreaks& breaks, const QString& text) {
    static const QRegularExpression longWord(QStringLiteral(R"(\p{L}{9,})"));
    static const QRegularExpression syllable(
        QStringLiteral("(?:[cpstw]h|[bcdfgpt]r|[bcfgp]l|sp|[b-df-hj-np-tv-xz])[aeiouy]"),
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype shortestPart = 3;
    for (const QRegularExpressionMatch& word : longWord.globalMatch(text)) {
        const QString letters = word.captured();
        QList<qsizetype> syllables;
        for (const QRegularExpressionMatch& start : syllable.globalMatch(letters)) {
            syllables.append(start.capturedStart());
        }
        for (qsizetype at = shortestPart; at <= letters.size() - shortestPart; ++at) {
            if (!letters[at].isLowSurrogate()) {
                breaks.try_emplace(
                    word.capturedStart() + at,
                    LineBreak{syllables.contains(at) ? betweenSyllables : betweenLetters, true});
            }
        }
    }
}

/// Unicode lets a line end after any syllable of Hangul, with no hyphen. No syllable is left by itself.
LineBreaks breaksIn(const QString& text) {
    LineBreaks breaks{{text.size(), {}}};
    const auto isLetter = [&text](qsizetype at) {
        return at >= 0 && at < text.size() && text[at].isLetter();
    };
    QTextBoundaryFinder finder(QTextBoundaryFinder::Line, text);
    for (qsizetype at = finder.toNextBoundary(); at > 0; at = finder.toNextBoundary()) {
        if (!isLetter(at - 1)) {
            breaks.try_emplace(at, LineBreak{betweenWords});
        } else if (isLetter(at - 2) && isLetter(at + 1)) {
            breaks.try_emplace(at, LineBreak{betweenSyllables});
        }
    }
    addHyphens(breaks, text);
    return breaks;
}

/// What lies between two places where a line may end.
struct TextPiece {
    QString text;
    double width = 0;
    double widthAtEnd = 0; ///< Without its space, or with its hyphen.
    LineBreak end;
};

QString endedAt(const QString& line, const LineBreak& end) {
    return end.hyphen ? line + u'-' : line.trimmed();
}

QList<TextPiece> piecesOf(const QString& text, const LineBreaks& breaks, double leastWorth,
                          const QFontMetricsF& metrics) {
    QList<TextPiece> pieces;
    for (qsizetype from = 0; const auto& [at, end] : breaks) {
        if (end.worth >= leastWorth) {
            const QString piece = text.mid(from, at - from);
            pieces.append({piece, metrics.horizontalAdvance(piece),
                           metrics.horizontalAdvance(endedAt(piece, end)), end});
            from = at;
        }
    }
    return pieces;
}

struct FilledLines {
    QStringList lines;
    QList<double> widths;
    double worth = 1;
};

FilledLines filledTo(double measure, const QList<TextPiece>& pieces) {
    FilledLines filled;
    QString line;
    double width = 0;
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        line += piece->text;
        if (const auto next = piece + 1;
            next != pieces.end() && width + piece->width + next->widthAtEnd <= measure) {
            width += piece->width;
            continue;
        }
        filled.lines.append(endedAt(std::exchange(line, {}), piece->end));
        filled.widths.append(std::exchange(width, 0) + piece->widthAtEnd);
        filled.worth *= piece->end.worth;
    }
    return filled;
}

} // namespace

QStringList linesOf(const QString& text, const QFontMetricsF& metrics, const SizeOfLines& sizeOf) {
    const LineBreaks breaks = breaksIn(text);
    const double whole = metrics.horizontalAdvance(text);
    QStringList best{text};
    double bestWorth = sizeOf({whole});
    for (const double leastWorth : {betweenWords, betweenSyllables, betweenLetters}) {
        const QList<TextPiece> pieces = piecesOf(text, breaks, leastWorth, metrics);
        // From the narrowest measure up, so that of equals the one with the fullest first line wins.
        for (int share = 8; share < 40; ++share) {
            const FilledLines filled = filledTo(whole * share / 40, pieces);
            if (const double worth = filled.worth * sizeOf(filled.widths); worth > 0.999 * bestWorth) {
                best = filled.lines;
                bestWorth = worth;
            }
        }
    }
    return best;
}

} // namespace astragal::app
