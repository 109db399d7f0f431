#include "readers/tables/strings.h"

#include "readers/pattern.h"

#include <fmt/ranges.h>
#include <utf8proc.h>

namespace astragal::readers::tables {
namespace {

std::string normalized(std::string_view text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

} // namespace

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

std::string composed(std::string_view text) {
    return normalized(text, 0);
}

std::string folded(std::string_view text) {
    return normalized(text, UTF8PROC_COMPAT);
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
