#include "report/sweep.h"

#include "odds/result_odds.h"
#include "report/csv.h"
#include "report/figures.h"
#include "syntax/lex/whole_number.h"

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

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

SweepCell cellFor(const lang::Plan& plan, int index, const std::stop_token& stop) {
    const lang::Program& program = plan.program();
    const lang::ResultSpec& answer = program.answers[index];
    const odds::CountedOdds counted = odds::oddsOf(plan, index, {}, stop);
    if (!counted) {
        return {.problem = whyUncounted(counted.error())};
    }
    return {program.of(answer).isWord() ? std::nullopt : std::optional(counted->totals.mean()),
            odds::chanceOfSuccess(answer, *counted)};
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

tl::expected<SweepResult, Text> sweep(const SweepOrder& order, const std::stop_token& stop,
                                      const std::function<void(double)>& progress) {
    if (const std::optional<Text> fault = errorOf(order)) {
        return tl::unexpected(*fault);
    }
    const std::size_t size = cellCountOf(order);
    std::vector<SweepCell> cells;
    std::optional<frontend::Reading> first;
    while (cells.size() < size && !stop.stop_requested()) {
        // The first cell's plain text is reused, except in a dialect, where the values may change it.
        const bool isKnown = first && order.options.typedIn == dialects::Dialect::Plain;
        frontend::ReadOptions options = isKnown ? order.options.asWritten() : order.options;
        for (std::size_t axis = 0; const lang::Total value : valuesIn(order.axes, cells.size())) {
            options.names.push_back({order.axes[axis++].name, std::to_string(value)});
        }
        const frontend::Reading reading = frontend::read(isKnown ? first->plain : order.text, options);
        if (reading.plan && !first) {
            if (const std::optional<Text> fault = errorOf(order, reading.plan->program())) {
                return tl::unexpected(*fault);
            }
            first = reading;
        }
        cells.push_back(reading.plan ? cellFor(*reading.plan, order.answer, stop)
                                     : SweepCell{.problem = reading.plan.error().message});
        if (progress) {
            progress(static_cast<double>(cells.size()) / static_cast<double>(size));
        }
    }
    if (!first || stop.stop_requested()) {
        return tl::unexpected(cells.empty() ? Text() : cells.front().problem.value_or(Text()));
    }
    return SweepResult{order.axes, std::move(cells), *first->plan, first->hints};
}

bool SweepResult::hasSuccess() const {
    return std::ranges::any_of(cells, [](const SweepCell& cell) { return cell.success.has_value(); });
}

std::vector<lang::Total> SweepResult::valuesAt(std::size_t cell) const {
    return valuesIn(axes, cell);
}

std::string SweepResult::csv() const {
    const auto cellOf = [](const std::optional<odds::Fraction>& figure) {
        return figure ? fmt::format("{:.12g}", figure->toDouble()) : std::string();
    };
    std::string text;
    for (const SweepAxis& axis : axes) {
        text += csvText(axis.name) + ',';
    }
    const bool judged = hasSuccess();
    text += (judged ? "mean,success" : "mean") + std::string(csvLineEnd);
    for (std::size_t index = 0; const SweepCell& cell : cells) {
        text += fmt::format("{},{}{}{}", fmt::join(valuesAt(index++), ","), cellOf(cell.mean),
                            judged ? ',' + cellOf(cell.success) : "", csvLineEnd);
    }
    return text;
}

} // namespace astragal::report
