#pragma once

#include "app/core/direction.h"
#include "frontend/read.h"
#include "report/figures.h"
#include "report/result_summary.h"
#include "storage/words.h"
#include "syntax/game_file/games.h"
#include "syntax/lex/whole_number.h"
#include "syntax/print/print.h"

#include <QStringList>

#include <QCoreApplication>
#include <algorithm>

/// The engine's words and figures as Qt strings.
namespace astragal::app {

/// In characters. A longer fraction tells a reader nothing, so only its decimal is shown.
inline constexpr qsizetype longestFraction = 15;

inline QString translated(const Text& text) {
    return bidiIsolated(storage::translated(text));
}

inline QString translated(const lang::Phrase& phrase) {
    return translated(syntax::textOf(phrase));
}

/// The text that `textOf` gives for each of `items`.
template <class Range, class TextOf>
QStringList stringsOf(const Range& items, TextOf textOf) {
    QStringList strings;
    std::ranges::transform(items, std::back_inserter(strings), textOf);
    return strings;
}

/// Joins two texts with " · ", unless one of them is empty.
inline QString dotted(const QString& first, const QString& second) {
    return first + (first.isEmpty() || second.isEmpty() ? QString() : QStringLiteral(" · ")) + second;
}

template <class Printable>
QString printed(const Printable& printable) {
    return QString::fromStdString(syntax::print(printable));
}

/// An answer without its fixed target, or its label if it is one of several. It is cut short if it is too
/// long for a caption.
QString subjectOf(const lang::Program& program, const lang::ResultSpec& answer);
/// The caption of each answer, or nothing if there is only one.
QStringList titlesOf(const lang::Program& program);

inline frontend::Reading readingOf(const QString& text, const frontend::ReadOptions& options) {
    return frontend::read(text.toStdString(), options);
}

inline std::optional<lang::Total> wholeNumberIn(const QString& text) {
    return syntax::parseWholeNumber(text.toStdString());
}

/// What to put in a field for an expression in the plain form.
inline QString typedFor(const QString& plain, const frontend::ReadOptions& options) {
    return QString::fromStdString(frontend::typedFor(plain.toStdString(), options));
}

/// The cause and the fixes, for a field that has no room for buttons.
QString explanationOf(const Diagnostic& error);
/// Each hint with the roll that it offers.
QStringList linesOf(std::span<const Diagnostic> hints);

inline QString wordText(const std::string& word) {
    return translated(syntax::shownWord(word));
}

/// The word that a total stands for, or else the total.
QString valueText(const lang::NodeInfo& info, lang::Total total);

/// Gives a message if `name` is too long to be stored, or else an empty string.
QString lengthProblemOf(const QString& name);

/// Writes `number` with thousands separators.
inline QString grouped(std::int64_t number) {
    return translated(Text(number));
}

inline QString decimalText(double value, int places = 2) {
    return QString::fromStdString(report::decimal(value, places));
}

inline QString percentText(const odds::Fraction& chance) {
    return translated(report::percent(chance));
}

/// "7", or "11 to 20".
inline QString totalsText(lang::Bounds totals) {
    return translated(report::totalsIn(totals));
}

inline QString noEntropyMessage() {
    return QCoreApplication::translate("Entropy",
                                       "The system gives no secure randomness, so Astragal will not roll.");
}

} // namespace astragal::app
