#pragma once

#include "base/text.h"
#include "problems/problem.h"

#include <tl/expected.hpp>

#include <variant>

// The controls with which a problem is posed, apart from how they are drawn.
namespace astragal::problems {

/// The controls follow each other as words do, and a line has room for this many columns.
inline constexpr int formColumns = 12;

struct Control {
    enum class Type { Heading, Label, Choice, Number, Words, Toggle, Add, Remove };

    Type type = Type::Label;
    int span = formColumns;
    std::string id = {}; ///< Such as "part0/count".
    Text name = {};      ///< A field or a list does not show it.
    Text text = {};      ///< What a field holds.
    std::vector<Text> options = {};
    int chosen = 0;        ///< It is 1 for a toggle that is on.
    bool discards = false; ///< Whether using it throws away something that was entered.
};

std::vector<Control> formOf(const Problem& problem);

/// A button takes nothing, a list the index of an option, and a field its text.
using Input = std::variant<std::monostate, int, std::string>;

/// Gives the problem once the control `id` has been used, or else what that control takes. While the trial
/// changes, the event stays as it was posed, so that going back brings it back. Use `fitted` on the result.
tl::expected<Problem, Text> edited(const Problem& problem, std::string_view id, const Input& input);

} // namespace astragal::problems
