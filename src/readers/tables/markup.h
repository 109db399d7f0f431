#pragma once

#include <string>

// Takes the markup out of a row's text.
namespace astragal::readers::tables {

/// "é" for `&eacute;` or `&#233;`. An unknown entity stays as it is.
std::string characterOf(std::string_view entity);

/// Without tags, and with characters in place of entities.
std::string withoutHtml(std::string_view html);

/// Gives the label of a link such as `@UUID[…]{Wolf}`, and turns `[[/r 1d4]]` into `{1d4}`.
std::string withoutEnrichers(std::string_view text);

} // namespace astragal::readers::tables
