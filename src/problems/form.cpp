#include "problems/event.h"
#include "problems/form_writer.h"
#include "problems/typed.h"
#include "syntax/lex/whole_number.h"

#include <algorithm>

namespace astragal::problems {
namespace {

using Refusal = std::optional<Text>;

constexpr auto startAfresh = "newProblem";

FormWriter writerOf(Problem& problem) {
    FormWriter form;
    form.heading(Text::tr("Trial"), 7);
    form.add(5, startAfresh, Text::tr("New problem"), [&problem] { problem = usualProblem(); });
    form.last().discards = true;
    writeTrial(form, problem.trial);
    writeQuestion(form, problem);
    return form;
}

std::string textIn(const Input& input) {
    const auto* text = std::get_if<std::string>(&input);
    return text ? trimmed(*text) : std::string();
}

} // namespace

std::vector<Control> formOf(const Problem& problem) {
    Problem shown = fitted(problem);
    return writerOf(shown).controls();
}

tl::expected<Problem, Text> edited(const Problem& problem, std::string_view id, const Input& input) {
    const Problem shown = fitted(problem);
    Problem next = shown;
    if (Refusal refusal = writerOf(next).use(id, input)) {
        return tl::unexpected(std::move(*refusal));
    }
    if (id != startAfresh && next.event == shown.event && next.given == shown.given) {
        next.event = problem.event;
        next.given = problem.given;
        next.asksMoments = next.asksMoments == shown.asksMoments ? problem.asksMoments : next.asksMoments;
    }
    return next;
}

void FormWriter::put(Control control, Action action) {
    if (column_ + control.span > formColumns) {
        endLine();
    }
    column_ = (column_ + control.span) % formColumns;
    control.id = control.id.empty() ? "" : prefix_ + control.id;
    controls_.push_back(std::move(control));
    actions_.push_back(std::move(action));
}

Refusal FormWriter::use(std::string_view id, const Input& input) {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found == controls_.end() || id.empty() ? std::nullopt : actions_[found - controls_.begin()](input);
}

void FormWriter::endLine() {
    if (column_ > 0) {
        label(formColumns - column_, {});
    }
}

void FormWriter::heading(Text text, int span) {
    put({Control::Type::Heading, span, {}, std::move(text)});
}

void FormWriter::label(int span, Text text) {
    put({Control::Type::Label, span, {}, std::move(text)});
}

void FormWriter::choice(int span, const std::string& id, Text name, std::vector<Text> options,
                        std::ptrdiff_t chosen, std::function<void(int)> choose) {
    const auto size = std::ssize(options);
    put({Control::Type::Choice, span, id, std::move(name), {}, std::move(options), static_cast<int>(chosen)},
        [=, choose = std::move(choose)](const Input& input) {
            if (const int* index = std::get_if<int>(&input);
                index && *index >= 0 && *index < size && *index != chosen) {
                choose(*index);
            }
            return Refusal();
        });
}

void FormWriter::words(int span, const std::string& id, Text name, Text text,
                       std::function<Refusal(const std::string&)> take) {
    put({Control::Type::Words, span, id, std::move(name), std::move(text)},
        [take = std::move(take)](const Input& input) { return take(textIn(input)); });
}

void FormWriter::whole(int span, const std::string& id, Text name, Total value, lang::Bounds allowed,
                       std::function<void(Total)> take) {
    put({Control::Type::Number, span, id, std::move(name), std::to_string(value)},
        [allowed, take = std::move(take)](const Input& input) -> Refusal {
            const std::optional<Total> number = syntax::parseWholeNumber(textIn(input));
            if (!number && allowed.high == limits::number) {
                return Text::tr("Enter a whole number.");
            }
            if (!number || *number < allowed.low || *number > allowed.high) {
                return Text::tr("Enter a whole number from {0} to {1}.").with(allowed.low, allowed.high);
            }
            take(*number);
            return std::nullopt;
        });
}

void FormWriter::chance(int span, const std::string& id, Text name, std::string& chance) {
    words(span, id, std::move(name), chance, [&chance](const std::string& typed) -> Refusal {
        const std::optional<Ratio> ratio = ratioIn(typed);
        if (!ratio || ratio->denominator == 1) {
            return Text::tr("Enter a probability between 0 and 1, such as 0.8, 80% or 4/5.");
        }
        chance = typed;
        return std::nullopt;
    });
}

void FormWriter::toggle(int span, const std::string& id, Text name, bool& on) {
    button({Control::Type::Toggle, span, id, std::move(name), {}, {}, on ? 1 : 0}, [&on] { on = !on; });
}

void FormWriter::add(int span, const std::string& id, Text name, std::function<void()> add) {
    button({Control::Type::Add, span, id, std::move(name)}, std::move(add));
}

void FormWriter::button(Control control, std::function<void()> press) {
    put(std::move(control), [press = std::move(press)](const Input& /*input*/) {
        press();
        return Refusal();
    });
}

} // namespace astragal::problems
