#pragma once

#include "frontend/read.h"
#include "readers/contents.h"

#include <nlohmann/json_fwd.hpp>

namespace astragal::readers {

/// What each reader is given.
struct Source {
    std::string_view text;      ///< Valid UTF-8, composed, with \n at the ends of its lines.
    const nlohmann::json& json; ///< Null unless the text is JSON.
    std::string_view name;      ///< Of the file or its sheet. Empty for a paste.
    const frontend::ReadOptions& options;
    const Text::Translator& translator; ///< For the words that a reader adds to a name.
};

/// lupdate misfiles the messages of a function that returns a qualified type.
using MaybeContents = std::optional<Contents>;

/// Gives nothing if the text is not of its kind. It throws a `Text` to refuse one that is. `read` tidies the
/// names that it gives, and checks its rolls.
using Reader = MaybeContents(const Source& source);

} // namespace astragal::readers
