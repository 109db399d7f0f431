#include "report/sweep.h"

#include "odds/result_odds.h"
#include "report/figures.h"
#include "report/result_summary.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/lexer.h"
#include "syntax/lex/whole_number.h"
#include "syntax/print/print.h"

#include <boost/algorithm/string.hpp>

#include <set>

namespace astragal::report {
namespace {

std::size_t cellCountOf(const SweepOrder& order) {
    std::size_t cells = 1;
    for (const SweepAxis& axis : order.axes) {
        cells *= axis.values.size();
    }
    return cells;
}

std::optional<Text> errorOf(const SweepOrder& order) {
    if (order.axes.empty() || order.axes.size() > 2 ||
        (order.axes.size() == 2 && order.axes[0].name == order.axes[1].name)) {
        return Text::tr("A sweep takes one name, or two different names.");
    }
    if (cellCountOf(order) > SweepOrder::mostCells) {
        return Text::tr("A sweep can have at most {0} cells.").with(SweepOrder::mostCells);
    }
    return std::nullopt;
}

void addBand(SweepCell& cell, std::vector<SweepBand>& bands, SweepBand band, odds::Fraction chance) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(bands, band.id, &SweepBand::id) - bands.begin());
    if (place == bands.size()) {
        bands.push_back(std::move(band));
    }
    cell.bands.resize(bands.size());
    cell.bands[place] = std::move(chance);
}

/// Adds to `bands` any that no earlier cell had.
SweepCell cellFor(const lang::Plan& plan, const SweepOrder& order, std::vector<SweepBand>& bands,
                  const std::stop_token& stop) {
    const lang::ResultSpec& answer = plan.program().answers[order.answer];
    const lang::NodeInfo& info = plan.program().of(answer);
    odds::CountedOdds counted = odds::oddsOf(plan, order.answer, {}, stop);
    if (!counted) {
        return {.problem = whyUncounted(counted.error())};
    }
    SweepCell cell{info.isWord() ? std::nullopt : std::optional(counted->totals.mean()),
                   odds::chanceOfSuccess(answer, *counted)};
    for (const lang::Verdict& band : info.bands()) {
        addBand(cell, bands, {band.id, nameOf(band)}, counted->chanceOf(band));
    }
    for (const auto& [total, face] : info.shownWords()) {
        addBand(cell, bands, {face.caption(), syntax::shownWord(face.caption())},
                counted->totals.chance(lang::Bounds{total, total}));
    }
    if (order.withTotals && !info.isWord()) {
        cell.totals = std::move(counted->totals);
    }
    return cell;
}

/// The text without its own numbers for the swept names, which then come from outside.
std::string withoutSweptNumbers(const SweepOrder& order) {
    std::string text = order.text;
    for (const auto& [name, value, statement] : sweepNamesIn(order.text)) {
        if (value && std::ranges::count(order.axes, name, &SweepAxis::name) > 0) {
            text = syntax::spliced(text, statement, std::string(statement.end - statement.begin, ' '));
        }
    }
    return text;
}

/// Splits `text` at `marks`. Fails if a part is no number, or looks like the "000" of "1,000".
std::optional<std::vector<lang::Total>> numbersIn(const std::string& text, const char* marks) {
    std::vector<std::string> parts;
    std::vector<lang::Total> numbers;
    for (const std::string& part : boost::split(parts, text, boost::is_any_of(marks))) {
        const std::optional<lang::Total> number = syntax::parseWholeNumber(part);
        if (!number || (!numbers.empty() && part.size() == 3 && part.starts_with('0'))) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

/// Replaces whatever stands between the ends of a range with a line break.
std::string withRangeMarkAsNewline(std::string text) {
    for (const char* mark : {"..", "~", "～", "–", " to ", "…"}) {
        boost::replace_all(text, mark, "\n");
    }
    // In "1-10" the dash follows a digit, and so is no minus.
    if (const std::size_t dash = text.find('-', text.find_first_of("0123456789"));
        dash != std::string::npos && text.find_first_of("\n,") == std::string::npos) {
        text[dash] = '\n';
    }
    return text;
}

/// The values of a range or a list. A range that is too long stops one value past the limit.
std::optional<std::vector<lang::Total>> valuesOf(const std::string& text) {
    if (text.find('\n') == std::string::npos) {
        return numbersIn(text, ",");
    }
    const std::size_t colon = text.find(':');
    const auto ends = numbersIn(text.substr(0, colon), "\n");
    const auto step = colon == std::string::npos ? 1 : syntax::parseWholeNumber(text.substr(colon + 1));
    if (!ends || ends->size() != 2 || step.value_or(0) < 1) {
        return std::nullopt;
    }
    const lang::Total distance = ends->back() - ends->front();
    std::vector<lang::Total> values;
    for (lang::Total gone = 0; gone <= std::abs(distance) && values.size() <= SweepAxis::mostValues;
         gone += *step) {
        values.push_back(ends->front() + (distance < 0 ? -gone : gone));
    }
    return values;
}

std::vector<lang::Total> valuesIn(std::span<const SweepAxis> axes, std::size_t cell) {
    std::vector<lang::Total> values(axes.size());
    for (std::size_t axis = axes.size(); axis-- > 0; cell /= axes[axis].values.size()) {
        values[axis] = axes[axis].values[cell % axes[axis].values.size()];
    }
    return values;
}

std::optional<Text> errorOf(const SweepOrder& order, const lang::Program& program) {
    for (const SweepAxis& axis : order.axes) {
        const auto isExternalDefinition = [&axis](const lang::Node& node) {
            return node.as<lang::Statement>()->external && node.as<lang::Statement>()->name == axis.name;
        };
        if (std::ranges::none_of(program.script.block.children, isExternalDefinition)) {
            return Text::tr("The roll does not take {0} from outside, so there is nothing to sweep.")
                .with("@" + axis.name);
        }
    }
    if (order.answer >= std::ssize(program.answers)) {
        return Text::tr("The roll has no result number {0}.").with(order.answer + 1);
    }
    return std::nullopt;
}

/// The first cell's plain text is reused, except in a dialect, where the values may change it.
auto readCell(const SweepOrder& order, std::size_t cell, const std::string& text,
              const std::optional<frontend::Reading>& first) {
    const bool isKnown = first && order.options.typedIn == dialects::Dialect::Plain;
    frontend::ReadOptions options = isKnown ? order.options.asWritten() : order.options;
    for (std::size_t axis = 0; const lang::Total value : valuesIn(order.axes, cell)) {
        options.names.push_back({order.axes[axis++].name, std::to_string(value)});
    }
    return frontend::read(isKnown ? first->plain : text, options);
}

} // namespace

tl::expected<SweepAxis, Text> SweepAxis::of(std::string name, std::string_view range) {
    std::optional<std::vector<lang::Total>> values = valuesOf(withRangeMarkAsNewline(std::string(range)));
    if (!values) {
        return tl::unexpected(
            Text::tr("Give {0} a range such as 1..10, or 0..100:5 with a step, or a list such as 4,6,8.")
                .with("@" + name));
    }
    if (values->size() > mostValues) {
        return tl::unexpected(Text::tr("{0} can take at most {1} values.").with("@" + name, mostValues));
    }
    SweepAxis axis{std::move(name), std::move(*values)};
    std::ranges::sort(axis.values);
    axis.values.erase(std::ranges::unique(axis.values).begin(), axis.values.end());
    return axis;
}

std::vector<SweepName> sweepNamesIn(std::string_view text) {
    using enum syntax::Token::Kind;
    std::vector<SweepName> names;
    for (std::string& name : syntax::outerNamesIn(text)) {
        names.push_back({std::move(name)});
    }
    const std::vector<syntax::Token> tokens =
        syntax::tokenize(text.substr(0, syntax::offsetAfterCharacters(text, lang::limits::characters)),
                         syntax::LineBreaks::EndStatements);
    int depth = 0;
    for (std::span rest(tokens); rest.size() > 4; rest = rest.subspan(1)) {
        depth += rest[0].depthChange();
        const std::span value = rest.subspan(rest[3].isAnyOf({"+", "-"}) ? 4 : 3);
        if (depth == 0 && rest[0].is("let") && rest[1].kind == Name && rest[2].is("=") &&
            value[0].kind == Number && value[1].is(";")) {
            names.push_back({rest[1].text,
                             rest[3].is("-") ? -value[0].number : value[0].number,
                             {rest[0].span.begin, value[0].span.end}});
        }
    }
    return names;
}

tl::expected<SweepResult, Text> sweep(const SweepOrder& order, const std::stop_token& stop,
                                      const std::function<void(double)>& progress) {
    if (const std::optional<Text> fault = errorOf(order)) {
        return tl::unexpected(*fault);
    }
    const std::size_t size = cellCountOf(order);
    const std::string text = withoutSweptNumbers(order);
    std::vector<SweepCell> cells;
    std::vector<SweepBand> bands;
    std::size_t chances = 0;
    std::optional<frontend::Reading> first;
    while (cells.size() < size && !stop.stop_requested()) {
        const frontend::Reading reading = readCell(order, cells.size(), text, first);
        if (reading.plan && !first) {
            if (const std::optional<Text> fault = errorOf(order, reading.plan->program())) {
                return tl::unexpected(*fault);
            }
            first = reading;
        }
        cells.push_back(reading.plan ? cellFor(*reading.plan, order, bands, stop)
                                     : SweepCell{.problem = reading.plan.error().message});
        chances += bands.size() + (cells.back().totals ? cells.back().totals->outcomes().size() : 0);
        if (chances > SweepOrder::mostChances) {
            return tl::unexpected(
                Text::tr("A sweep can list at most {0} chances. Give its names fewer values.")
                    .with(SweepOrder::mostChances));
        }
        if (progress) {
            progress(static_cast<double>(cells.size()) / static_cast<double>(size));
        }
    }
    if (!first || stop.stop_requested()) {
        return tl::unexpected(cells.empty() ? Text() : cells.front().problem.value_or(Text()));
    }
    for (SweepCell& cell : cells) {
        cell.bands.resize(cell.problem ? 0 : bands.size());
    }
    return SweepResult{order.axes,   std::move(cells), *first->plan,
                       first->hints, std::move(bands), order.answer};
}

bool SweepResult::hasSuccess() const {
    return std::ranges::any_of(cells, [](const SweepCell& cell) { return cell.success.has_value(); });
}

std::vector<lang::Total> SweepResult::valuesAt(std::size_t cell) const {
    return valuesIn(axes, cell);
}

std::span<const SweepCell> SweepResult::row(std::size_t index) const {
    const std::size_t width = axes.back().values.size();
    return std::span(cells).subspan(index * width, width);
}

Binning binsOf(std::span<const SweepCell> cells, int mostBins) {
    const auto widen = [](lang::Bounds& bounds, lang::Bounds more) {
        bounds = {std::min(bounds.low, more.low), std::max(bounds.high, more.high)};
    };
    lang::Bounds visible{lang::limits::total, -lang::limits::total};
    lang::Bounds whole = visible;
    std::set<lang::Total> totals; // One more than fits is enough to tell.
    for (const SweepCell& cell : cells) {
        if (cell.totals) {
            widen(visible, visibleRange(*cell.totals));
            widen(whole, cell.totals->possible());
            for (const odds::Outcome& outcome : cell.totals->outcomes()) {
                if (std::ssize(totals) <= mostBins) {
                    totals.insert(outcome.total);
                }
            }
        }
    }
    return totals.empty() ? Binning()
                          : listedIfFew(binRange(visible, whole, mostBins),
                                        std::vector(totals.begin(), totals.end()), mostBins);
}

} // namespace astragal::report
