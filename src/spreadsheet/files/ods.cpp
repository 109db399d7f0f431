#include "spreadsheet/files/page_writer.h"
#include "spreadsheet/files/workbook.h"
#include "spreadsheet/files/xml.h"

#include <optional>
#include <set>

namespace astragal::spreadsheet {
namespace {

/// A cell's paragraphs only show a number or a date, perhaps rounded. This gives the value itself.
std::optional<std::string> valueOfOdsCell(const XmlTag& cell) {
    const std::string_view type = cell["value-type"];
    if (type == "date") {
        return std::string(cell["date-value"]);
    }
    if (type == "time") {
        return std::string(cell["time-value"]);
    }
    if (type == "boolean") {
        return cell["boolean-value"] == "true" ? "TRUE" : "FALSE";
    }
    if (type == "string" || cell["value"].empty()) {
        return std::nullopt;
    }
    return (type == "percentage" ? percentText : numberText)(xmlNumber<double>(cell["value"]));
}

class OdsContent : public XmlReader {
public:
    explicit OdsContent(PageWriter& writer) : writer_(writer) {}

    void start(const XmlTag& tag) override {
        if (skipped_ > 0) {
            ++skipped_;
        } else if (inCell_) {
            startInCell(tag);
        } else if (tag.name == "style") {
            style_ = tag["name"];
        } else if (tag.name == "table-properties" && tag["display"] == "false") {
            hiddenStyles_.insert(style_);
        } else if (tag.name == "table" && !hiddenStyles_.contains(tag["style-name"])) {
            writer_.startPage(tag["name"]);
            row_ = 0;
        } else if (tag.name == "table-row") {
            rowRepeats_ = xmlNumber(tag["number-rows-repeated"], 1U);
            column_ = 0;
        } else if (tag.name == "table-cell") {
            startCell(tag);
        } else if (tag.name == "covered-table-cell") {
            column_ += xmlNumber(tag["number-columns-repeated"], 1U);
            skipped_ = 1;
        } else if (tag.name == "table" || tag.name == "shapes" || tag.name == "dde-links" ||
                   tag.name == "tracked-changes") {
            skipped_ = 1;
        }
    }

    void text(std::string_view piece) override {
        if (inParagraph_ && skipped_ == 0) {
            checkWorkbookText(shown_.append(piece).size());
        }
    }

    void end(std::string_view name) override {
        if (skipped_ > 0) {
            --skipped_;
        } else if (name == "p") {
            inParagraph_ = false;
        } else if (name == "table-cell") {
            writer_.addCell(column_, value_ ? *value_ : (paragraphs_ > 0 ? shown_ : formula_), cellRepeats_);
            column_ += cellRepeats_;
            inCell_ = false;
        } else if (name == "table-row") {
            writer_.endRow(row_, rowRepeats_);
            row_ += rowRepeats_;
        }
    }

private:
    void startCell(const XmlTag& tag) {
        inCell_ = true;
        cellRepeats_ = xmlNumber(tag["number-columns-repeated"], 1U);
        value_ = valueOfOdsCell(tag);
        // A formula that was never worked out must not pass for a blank. It is written as "of:=[.A1]".
        const std::string_view formula = tag["value-type"].empty() ? tag["formula"] : "";
        formula_ = formula.substr(std::min(formula.find('='), formula.size()));
        shown_.clear();
        paragraphs_ = 0;
    }

    void startInCell(const XmlTag& tag) {
        if (tag.name == "p") {
            inParagraph_ = true;
            text(paragraphs_++ > 0 ? "\n" : "");
        } else if (!inParagraph_ || tag.name == "annotation") { // A comment or a drawing.
            skipped_ = 1;
        } else if (tag.name == "s" || tag.name == "tab") {
            text(" ");
        } else if (tag.name == "line-break") {
            text("\n");
        }
    }

    PageWriter& writer_;
    std::string style_;
    std::set<std::string, std::less<>> hiddenStyles_;
    int skipped_ = 0; ///< How deep the parser is within an element that holds no visible cell.
    std::uint64_t row_ = 0;
    std::uint64_t column_ = 0;
    unsigned rowRepeats_ = 1;
    unsigned cellRepeats_ = 1;
    bool inCell_ = false;
    bool inParagraph_ = false;
    int paragraphs_ = 0;
    std::optional<std::string> value_;
    std::string formula_;
    std::string shown_;
};

} // namespace

std::vector<Page> sheetsOfOds(Zip& zip) {
    PageWriter writer;
    OdsContent content(writer);
    readXml(zip, "content.xml", content);
    return std::move(writer).pages();
}

} // namespace astragal::spreadsheet
