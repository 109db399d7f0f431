#pragma once

#include "astragal/notation/print.h"
#include "astragal/report/figures.h"
#include "astragal/store/words.h"
#include "core/direction.h"

/// The engine's words and figures as Qt strings.
namespace astragal::app {

inline QString translated(const notation::Text& text) {
    return steadied(store::translated(text));
}

template <class Printable>
QString printed(const Printable& printable) {
    return QString::fromStdString(notation::print(printable));
}

/// The roll without its check, repeats and comment, and cut short if it is too long for a caption.
inline QString diceOf(const rules::Plan& plan) {
    constexpr std::size_t longest = 28;
    const std::u32string text =
        printed(rules::Formula{plan.formula().body, std::nullopt, 1, {}}).toStdU32String();
    return steadied(QString::fromStdU32String(text.size() > longest ? text.substr(0, longest) + U'…' : text));
}

/// With thousands separators.
inline QString grouped(std::int64_t number) {
    return translated(notation::Text(number));
}

inline QString decimalText(double value, int places = 2) {
    return QString::fromStdString(report::decimal(value, places));
}

/// "7", or "11 to 20".
inline QString totalsText(rules::Bounds totals) {
    return totals.low == totals.high
               ? grouped(totals.low)
               : translated(notation::Text::tr("{0} to {1}").with(totals.low, totals.high));
}

} // namespace astragal::app
