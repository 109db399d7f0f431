#pragma once

#include "base/text.h"
#include "dialects/roll20_chat.h"

#include <optional>

// In a formula, an attribute is a name. Anywhere else it stands for text that only the sheet has.
namespace astragal::dialects {

/// Refuses `@{Ann|str}` beside `@{Bob|str}`, which would both be `@str`.
void requireOneOwnerOfEachAttribute(std::string_view macro);

/// Refuses an attribute, an ability or a macro where it could be a whisper or a part of the template.
void requireNoSheetText(const ChatLine& line);

/// Says that an attribute or an ability in `prose` was not filled in, unless it is only someone's name.
std::optional<Text> noteOnSheetText(std::string_view prose);

} // namespace astragal::dialects
