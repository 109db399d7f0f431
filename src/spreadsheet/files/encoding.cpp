#include "spreadsheet/files/encoding.h"

#include <uniconv.h>
#include <unistr.h>

#include <array>
#include <cstdlib>
#include <memory>

// Gnulib's uniconv_register_autodetect. libunistring exports it under this name, and installs no header for
// it. NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int libunistring_uniconv_register_autodetect(const char* name, const char* const* encodings);

namespace astragal::spreadsheet {
namespace {

/// Under the name "UTF-8", the library would not check the bytes one by one.
constexpr const char* checkedUtf8 = "UTF8";

/// The library takes the first of these that fits the whole text. Detectors that go by statistics misjudge a
/// tally with a two-word heading, and UTF-8 with a single accent.
const char* unmarkedEncoding() {
    static constexpr const char* name = "autodetect_astragal";
    static constexpr auto encodings = std::to_array<const char*>({checkedUtf8, "CP949", "CP1252", nullptr});
    [[maybe_unused]] static const int once = libunistring_uniconv_register_autodetect(name, encodings.data());
    return name;
}

struct ByteOrderMark {
    std::string_view bytes;
    const char* encoding;
};

ByteOrderMark markOf(std::string_view bytes) {
    for (const ByteOrderMark mark :
         {ByteOrderMark{"\xEF\xBB\xBF", checkedUtf8}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}) {
        if (bytes.starts_with(mark.bytes)) {
            return mark;
        }
    }
    return {"", unmarkedEncoding()};
}

} // namespace

std::optional<std::string> decoded(std::string_view bytes) {
    const ByteOrderMark mark = markOf(bytes);
    bytes.remove_prefix(mark.bytes.size());
    std::size_t size = 0;
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> text(
        u8_conv_from_encoding(mark.encoding, iconveh_replacement_character, bytes.data(), bytes.size(),
                              nullptr, nullptr, &size),
        &std::free);
    // glibc lets code points beyond Unicode's through.
    if (!text || u8_check(text.get(), size) != nullptr) {
        return std::nullopt;
    }
    return std::string(text.get(), text.get() + size);
}

} // namespace astragal::spreadsheet
