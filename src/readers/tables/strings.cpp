#include "readers/tables/strings.h"

#include "base/pattern.h"
#include "readers/letters.h"

#include <fmt/ranges.h>

namespace astragal::readers::tables {

std::string trimmed(std::string_view text) {
    static const Pattern ends(R"(^[\p{Z}\t-\r\x85]++|[\p{Z}\t-\r\x85]++(*SKIP)\z)");
    return ends.replace(text, "");
}

std::string simplified(std::string_view text) {
    static const Pattern spaces(R"((?! [!-~])[\p{Z}\t-\r\x85]+)");
    const std::string spaced = spaces.replace(text, " ");
    const std::size_t first = spaced.find_first_not_of(' ');
    return first == std::string::npos ? "" : spaced.substr(first, spaced.find_last_not_of(' ') + 1 - first);
}

std::string folded(std::string_view text) {
    return inNormalForm(text, NormalForm::Folded);
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t place = 0; (place = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, place)).append(to);
        text.remove_prefix(place + from.size());
    }
    return result.append(text);
}

} // namespace astragal::readers::tables
