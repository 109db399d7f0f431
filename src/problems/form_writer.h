#pragma once

#include "problems/form.h"

#include <functional>

namespace astragal::problems {

/// Lists controls, each with what it does to the problem that the form is about.
class FormWriter {
public:
    /// Gives a message if it refuses the input.
    using Action = std::function<std::optional<Text>(const Input&)>;

    /// The ids of the controls that follow start with `prefix`.
    void enter(std::string prefix) { prefix_ = std::move(prefix); }
    void endLine();
    Control& last() { return controls_.back(); }

    void heading(Text text, int span = formColumns);
    void label(int span, Text text);
    void choice(int span, const std::string& id, Text name, std::vector<Text> options, std::ptrdiff_t chosen,
                std::function<void(int)> choose);
    void words(int span, const std::string& id, Text name, Text text,
               std::function<std::optional<Text>(const std::string&)> take);
    void whole(int span, const std::string& id, Text name, Total value, lang::Bounds allowed,
               std::function<void(Total)> take);
    void chance(int span, const std::string& id, Text name, std::string& chance);
    void toggle(int span, const std::string& id, Text name, bool& on);
    void add(int span, const std::string& id, Text name, std::function<void()> add);

    template <class Number>
    void number(int span, const std::string& id, Text name, Number& value, Total least, Total most) {
        whole(span, id, std::move(name), value, {least, most},
              [&value](Total typed) { value = static_cast<Number>(typed); });
    }
    template <class Element>
    void remove(const std::string& id, Text name, std::vector<Element>& all, std::size_t index) {
        button({Control::Type::Remove, 1, id, std::move(name)},
               [&all, index] { all.erase(all.begin() + index); });
        last().discards = true;
    }
    void button(Control control, std::function<void()> press);

    const std::vector<Control>& controls() const { return controls_; }
    /// Does nothing if there is no such control. The writer is of no more use afterwards.
    std::optional<Text> use(std::string_view id, const Input& input);

private:
    void put(Control control, Action action = {});

    std::vector<Control> controls_;
    std::vector<Action> actions_;
    std::string prefix_;
    int column_ = 0;
};

void writeTrial(FormWriter& form, Trial& trial);
/// `problem` is `fitted`.
void writeQuestion(FormWriter& form, Problem& problem);

} // namespace astragal::problems
