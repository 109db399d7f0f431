#include "spreadsheet/document.h"

#include "spreadsheet/files/encoding.h"
#include "spreadsheet/files/other_files.h"
#include "spreadsheet/files/workbook.h"

namespace astragal::spreadsheet {
namespace {

using Pages = tl::expected<std::vector<Page>, Text>;

Pages sheetsOf(std::string_view bytes) try {
    Zip zip(bytes);
    if (const std::optional<Text> refusal = refusalOfArchive(zip)) {
        return tl::unexpected(*refusal);
    }
    std::vector<Page> sheets = isXlsx(zip) ? sheetsOfXlsx(zip) : sheetsOfOds(zip);
    if (sheets.empty()) {
        return tl::unexpected(Text::tr("This workbook has no visible sheet."));
    }
    return sheets;
} catch (const Text& fault) {
    return tl::unexpected(fault);
}

} // namespace

Pages pagesOf(std::string_view bytes) {
    if (const std::optional<Text> refusal = refusalBySignature(bytes)) {
        return tl::unexpected(*refusal);
    }
    if (bytes.size() > mostFileBytes) {
        return tl::unexpected(Text::tr("This file is larger than 16 MB. Give only the part that is needed."));
    }
    if (bytes.starts_with("PK\3\4")) {
        return sheetsOf(bytes);
    }
    std::optional<std::string> text = decoded(bytes);
    if (!text || text->find('\0') != std::string::npos) {
        return tl::unexpected(
            Text::tr("This file seems to be neither text nor a workbook. Save it as .xlsx or “CSV UTF-8”."));
    }
    std::vector<Page> pages;
    pages.push_back({"", std::move(*text)});
    return pages;
}

} // namespace astragal::spreadsheet
