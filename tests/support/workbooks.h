#pragma once

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <optional>
#include <vector>

namespace astragal::test {

struct Packed {
    std::string path;
    std::string bytes;
    std::optional<std::size_t> statedSize = std::nullopt;
};

/// A zip archive without compression.
inline std::string zipOf(const std::vector<Packed>& files) {
    const auto number = [](std::size_t value, int bytes) {
        std::string written;
        for (; bytes > 0; --bytes, value >>= 8U) {
            written += static_cast<char>(value);
        }
        return written;
    };
    std::string body;
    std::string directory;
    for (const auto& [path, bytes, statedSize] : files) {
        boost::crc_32_type crc;
        crc.process_bytes(bytes.data(), bytes.size());
        const std::string header = number(20, 10) + number(crc.checksum(), 4) + number(bytes.size(), 4) +
                                   number(statedSize.value_or(bytes.size()), 4) + number(path.size(), 4);
        directory += fmt::format("PK\1\2{}{}{}{}{}", number(20, 2), header, number(0, 10),
                                 number(body.size(), 4), path);
        body += fmt::format("PK\3\4{}{}{}", header, path, bytes);
    }
    return body + directory + "PK\5\6" + number(0, 4) + number(files.size(), 2) + number(files.size(), 2) +
           number(directory.size(), 4) + number(body.size(), 6);
}

struct XmlSheet {
    std::string name;
    std::string rows;
    std::string state = "visible";
};

/// Its styles are: 0 plain, 1 a date, 2 a percentage, 3 a Korean date, 4 a count of days, 5 hours that
/// passed.
inline std::string xlsxOf(const std::vector<XmlSheet>& sheets, const std::string& strings = "") {
    std::vector<Packed> files{
        {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml", R"(<styleSheet><numFmts><numFmt numFmtId="176" formatCode='[$-412]m"월" d"일"'/>
            <numFmt numFmtId="177" formatCode='[Red]0" days"\s'/><numFmt numFmtId="178" formatCode="[h]"/>
            </numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/>
            <xf numFmtId="9"/><xf numFmtId="176"/><xf numFmtId="177"/><xf numFmtId="178"/></cellXfs></styleSheet>)"}};
    std::string listed;
    std::string links = R"(<Relationship Id="a" Type="x/sharedStrings" Target="sharedStrings.xml"/>
        <Relationship Id="b" Type="x/styles" Target="/xl/styles.xml"/>)";
    for (const auto& [name, rows, state] : sheets) {
        const std::size_t id = files.size();
        listed += fmt::format(R"(<sheet name="{}" state="{}" r:id="{}"/>)", name, state, id);
        links += fmt::format(R"(<Relationship Id="{0}" Type="x/worksheet" Target="{0}.xml"/>)", id);
        files.push_back(
            {fmt::format("xl/{}.xml", id), "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"});
    }
    files.push_back({"xl/workbook.xml", "<workbook><sheets>" + listed + "</sheets></workbook>"});
    files.push_back({"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>"});
    return zipOf(files);
}

/// A table of the style "hidden" is hidden.
inline std::string odsOf(const std::string& tables) {
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", R"(<o:document-content><s:style s:name="hidden">
                      <s:table-properties t:display="false"/></s:style><o:spreadsheet>)" +
                                      tables + "</o:spreadsheet></o:document-content>"}});
}

} // namespace astragal::test
