#include "spreadsheet/files/page_writer.h"

#include "spreadsheet/files/zip.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace astragal::spreadsheet {

void checkWorkbookText(std::uint64_t bytes) {
    if (bytes > mostFileBytes) {
        throw Text::tr("The cells of this workbook come to more than 16 MB. Copy the table into a new one.");
    }
}

void PageWriter::append(std::string& to, std::string_view text, std::uint64_t repeats) const {
    checkWorkbookText(repeats); // Or else the product could overflow.
    checkWorkbookText(earlierBytes_ + to.size() + text.size() * repeats);
    for (; repeats > 0; --repeats) {
        to += text;
    }
}

void PageWriter::startPage(std::string_view name) {
    constexpr std::int64_t mostSheets = 1000;
    if (std::ssize(pages_) == mostSheets) {
        throw Text::tr("A workbook can have at most {0} sheets.").with(mostSheets);
    }
    earlierBytes_ += name.size() + (pages_.empty() ? 0 : pages_.back().text.size());
    checkWorkbookText(earlierBytes_);
    pages_.push_back({std::string(name), ""});
    rows_ = 0;
}

void PageWriter::addCell(std::uint64_t column, std::string_view text, std::uint64_t repeats) {
    if (text.empty()) {
        return;
    }
    if (column < columns_) {
        throw damagedWorkbook();
    }
    std::string cell(text);
    if (text.find_first_of("\t\r\n\"") != std::string_view::npos) {
        cell = '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"';
    }
    append(line_, "\t", column - columns_);
    append(line_, cell + '\t', repeats);
    columns_ = column + repeats;
}

void PageWriter::endRow(std::uint64_t row, std::uint64_t repeats) {
    if (line_.empty()) {
        return;
    }
    if (row < rows_ || pages_.empty()) {
        throw damagedWorkbook();
    }
    line_.back() = '\n';
    append(pages_.back().text, "\n", row - rows_);
    append(pages_.back().text, line_, repeats);
    rows_ = row + repeats;
    columns_ = 0;
    line_.clear();
}

std::string numberText(double number) {
    const std::string text = fmt::format("{:.15g}", number);
    // In a text, the dot of 1.125 may part thousands, but that of 1.1250 cannot.
    const std::size_t point = text.find('.');
    const bool mayGroupThousands = point != std::string::npos && point + 4 == text.size() && text[0] != '0';
    return mayGroupThousands ? text + '0' : text;
}

std::string percentText(double share) {
    return fmt::format("{:.13g}%", 100 * share);
}

} // namespace astragal::spreadsheet
