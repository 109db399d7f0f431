#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace astragal::dialects {

/// What a Roll20 macro asks before it rolls: `?{Bonus|0}`, or `?{Cover|None,0|Half,-2}`.
struct Query {
    struct Choice {
        std::string label;
        std::string value;
    };

    std::string prompt;
    std::vector<Choice> choices; ///< Empty for a typed answer.
    std::string firstAnswer;     ///< The first choice's value, or the default. Empty if there is none.
};

/// Gives nothing for a text that is past the limit of a button.
std::optional<Query> firstQueryIn(std::string_view text);

/// Puts `answer` in place of every query with that prompt. A choice may bring further queries, so ask until
/// there is none. That always ends, since each answer leaves fewer prompts.
std::string answered(std::string_view text, const Query& query, std::string_view answer);

} // namespace astragal::dialects
