#pragma once

#include "spreadsheet/files/zip.h"

#include <charconv>

namespace astragal::spreadsheet {

/// Names are without their prefixes, which each program chooses for itself.
struct XmlTag {
    std::string_view name;
    const char** attributes;

    /// Empty if there is no such attribute.
    std::string_view operator[](std::string_view attribute) const;
};

class XmlReader {
public:
    virtual ~XmlReader() = default;

    virtual void start(const XmlTag& tag) = 0;
    virtual void end(std::string_view /*name*/) {}
    /// One text may come in several pieces.
    virtual void text(std::string_view /*piece*/) {}
};

/// Parses a file while it is unpacked, so it is never in memory as a whole. Throws a `Text` if it is damaged.
void readXml(Zip& zip, std::string_view path, XmlReader& reader);
void readXmlTags(Zip& zip, std::string_view path, const std::function<void(const XmlTag&)>& take);

/// Gives `absent` for an empty text, and throws a `Text` for any other that is no such number.
template <class Number>
Number xmlNumber(std::string_view text, Number absent = {}) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), absent);
    if (!text.empty() && (error != std::errc() || end != text.data() + text.size())) {
        throw damagedWorkbook();
    }
    return absent;
}

} // namespace astragal::spreadsheet
