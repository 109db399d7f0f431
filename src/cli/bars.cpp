#include "cli/bars.h"

#include "cli/language.h"
#include "report/figures.h"
#include "syntax/print/print.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>

namespace astragal::cli {
namespace {

constexpr int barColumns = 32;

std::string blocks(double length) {
    constexpr std::array eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto units = static_cast<std::size_t>(std::lround(length * barColumns * eighths.size()));
    std::string text;
    for (std::size_t i = 0; i < units / eighths.size(); ++i) {
        text += "█";
    }
    return text + eighths.at(units % eighths.size());
}

void drawRows(std::ostream& out, std::span<const std::pair<std::string, Bar>> rows) {
    std::size_t labelWidth = 0;
    double tallest = 0;
    for (const auto& [label, bar] : rows) {
        labelWidth = std::max(labelWidth, widthOf(label));
        tallest = std::max(tallest, bar.share);
    }
    for (const auto& [label, bar] : rows) {
        out << fmt::format("{}{}  {:<{}}  {}\n", std::string(labelWidth - widthOf(label), ' '), label,
                           blocks(bar.share / tallest), barColumns, bar.figures);
    }
}

} // namespace

std::size_t widthOf(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                            std::ssize(text), &character);
        width += bytes > 0 ? utf8proc_charwidth(character) : 1;
        text.remove_prefix(std::max<utf8proc_ssize_t>(bytes, 1));
    }
    return width;
}

void drawBars(std::ostream& out, const report::Binning& binning, const BarMaker& barFor) {
    std::vector<std::pair<std::string, Bar>> rows;
    rows.reserve(binning.bins.size());
    for (const lang::Bounds bin : binning.bins) {
        const Text label =
            report::totalsIn(bin, [](lang::Total total) { return Text(std::to_string(total)); });
        rows.emplace_back(localized(label), barFor(bin));
    }
    drawRows(out, rows);
    if (binning.foldedLow || binning.foldedHigh) {
        out << localized(Text::tr("Vanishing tails are folded into the end bars.")) << '\n';
    }
}

void drawBars(std::ostream& out, std::span<const lang::NamedValue> words, const BarMaker& barFor) {
    std::vector<std::pair<std::string, Bar>> rows;
    rows.reserve(words.size());
    for (const auto& [total, face] : words) {
        rows.emplace_back(localized(syntax::shownWord(face.caption())), barFor({total, total}));
    }
    drawRows(out, rows);
}

} // namespace astragal::cli
