#include "spreadsheet/files/page_writer.h"
#include "spreadsheet/files/workbook.h"
#include "spreadsheet/files/xlsx_numbers.h"

#include <boost/algorithm/string/erase.hpp>

namespace astragal::spreadsheet {
namespace {

constexpr std::string_view workbookPath = "xl/workbook.xml";

/// Gathers the runs of a string, without the guides to pronunciation that East Asian Excel keeps in it.
class XlsxString {
public:
    void start(std::string_view name) {
        inGuide_ |= name == "rPh";
        inRun_ = name == "t" && !inGuide_;
    }
    void end(std::string_view name) {
        inGuide_ &= name != "rPh";
        inRun_ = false;
    }
    void text(std::string_view piece) { checkWorkbookText(text_.append(inRun_ ? piece : "").size()); }
    /// Excel escapes the carriage return of a pasted line break.
    std::string take() { return boost::erase_all_copy(std::exchange(text_, {}), "_x000D_"); }

private:
    std::string text_;
    bool inRun_ = false;
    bool inGuide_ = false;
};

class SharedStrings : public XmlReader {
public:
    void start(const XmlTag& tag) override { string_.start(tag.name); }
    void text(std::string_view piece) override { string_.text(piece); }
    void end(std::string_view name) override {
        string_.end(name);
        if (name == "si") {
            bounds_.push_back(all_.append(string_.take()).size());
            checkWorkbookText(all_.size() + bounds_.size());
        }
    }

    std::string_view at(std::size_t index) const {
        if (index >= bounds_.size() - 1) {
            throw damagedWorkbook();
        }
        return std::string_view(all_).substr(bounds_[index], bounds_[index + 1] - bounds_[index]);
    }

private:
    XlsxString string_;
    std::string all_;
    std::vector<std::uint32_t> bounds_{0};
};

/// Counts from 1, so "AB7" gives 28.
std::uint64_t columnOfReference(std::string_view reference) {
    std::uint64_t column = 0;
    for (const char letter : reference.substr(0, reference.find_first_of("0123456789"))) {
        column = 26 * column + (letter - 'A' + 1);
    }
    return column;
}

class XlsxSheet : public XmlReader {
public:
    XlsxSheet(const SharedStrings& strings, const XlsxNumbers& numbers, PageWriter& writer)
        : strings_(strings), numbers_(numbers), writer_(writer) {}

    // A row or a cell that gives no reference follows the one before.
    void start(const XmlTag& tag) override {
        if (tag.name == "row") {
            row_ = xmlNumber(tag["r"], row_ + 1);
            column_ = 0;
        } else if (tag.name == "c") {
            column_ = tag["r"].empty() ? column_ + 1 : columnOfReference(tag["r"]);
            type_ = tag["t"];
            style_ = xmlNumber<std::size_t>(tag["s"]);
            value_ = formula_ = "";
        } else if (tag.name == "f") {
            formula_ = "=";
            gathered_ = &formula_;
        } else if (tag.name == "v") {
            gathered_ = &value_;
        }
        inlineString_.start(tag.name);
    }

    void text(std::string_view piece) override {
        if (gathered_ != nullptr) {
            checkWorkbookText(gathered_->append(piece).size());
        }
        inlineString_.text(piece);
    }

    void end(std::string_view name) override {
        gathered_ = nullptr;
        inlineString_.end(name);
        if (name == "c") {
            writer_.addCell(column_ - 1, cellText());
        } else if (name == "row") {
            writer_.endRow(row_ - 1);
        }
    }

private:
    std::string cellText() {
        if (std::string written = inlineString_.take(); !written.empty()) {
            return written;
        }
        if (value_.empty()) { // A formula that was never worked out must not pass for a blank.
            return type_ == "str" ? "" : formula_;
        }
        if (type_ == "s") {
            return std::string(strings_.at(xmlNumber<std::size_t>(value_)));
        }
        if (type_ == "b") {
            return value_ == "0" ? "FALSE" : "TRUE";
        }
        return type_.empty() || type_ == "n" ? numbers_.textOf(xmlNumber<double>(value_), style_) : value_;
    }

    const SharedStrings& strings_;
    const XlsxNumbers& numbers_;
    PageWriter& writer_;
    std::uint64_t row_ = 0;
    std::uint64_t column_ = 0;
    std::string type_;
    std::size_t style_ = 0;
    std::string value_;
    std::string formula_;
    std::string* gathered_ = nullptr;
    XlsxString inlineString_;
};

/// Where a workbook keeps its parts.
struct XlsxParts {
    std::string strings;
    std::string styles;
    std::map<std::string, std::string, std::less<>> sheets; ///< By id. A sheet that is a chart is not here.
};

XlsxParts partsOf(Zip& zip) {
    XlsxParts parts;
    readXmlTags(zip, "xl/_rels/workbook.xml.rels", [&parts](const XmlTag& tag) {
        const std::string target(tag["Target"]);
        const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        if (tag["Type"].ends_with("/sharedStrings")) {
            parts.strings = path;
        } else if (tag["Type"].ends_with("/styles")) {
            parts.styles = path;
        } else if (tag["Type"].ends_with("/worksheet")) {
            parts.sheets.emplace(tag["Id"], path);
        }
    });
    return parts;
}

} // namespace

bool isXlsx(const Zip& zip) {
    return zip.has(workbookPath);
}

std::vector<Page> sheetsOfXlsx(Zip& zip) {
    XlsxParts parts = partsOf(zip);
    bool datesFrom1904 = false;
    std::vector<std::pair<std::string, std::string>> visible;
    readXmlTags(zip, workbookPath, [&](const XmlTag& tag) {
        datesFrom1904 |= tag["date1904"] == "1" || tag["date1904"] == "true";
        const auto part = parts.sheets.find(tag["id"]);
        if (tag.name == "sheet" && part != parts.sheets.end() &&
            (tag["state"].empty() || tag["state"] == "visible")) {
            visible.emplace_back(tag["name"], parts.sheets.extract(part).mapped());
        }
    });
    SharedStrings strings;
    if (zip.has(parts.strings)) {
        readXml(zip, parts.strings, strings);
    }
    XlsxNumbers numbers(datesFrom1904);
    if (!parts.styles.empty()) {
        readXml(zip, parts.styles, numbers);
    }
    PageWriter writer;
    for (const auto& [name, path] : visible) {
        writer.startPage(name);
        XlsxSheet sheet(strings, numbers, writer);
        readXml(zip, path, sheet);
    }
    return std::move(writer).pages();
}

} // namespace astragal::spreadsheet
