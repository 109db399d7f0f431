#pragma once

#include "spreadsheet/files/xml.h"

namespace astragal::spreadsheet {

/// In an .xlsx, only a cell's style tells a date or a percentage from a count.
class XlsxNumbers : public XmlReader {
public:
    enum class Format : char { Plain, Percent, Date };

    explicit XlsxNumbers(bool datesFrom1904) : datesFrom1904_(datesFrom1904) {}

    /// It reads the workbook's styles.
    void start(const XmlTag& tag) override;
    void end(std::string_view name) override;

    std::string textOf(double number, std::size_t style) const;

private:
    bool datesFrom1904_;
    bool inCellStyles_ = false;
    std::map<int, Format> ownFormats_;
    std::vector<Format> styles_;
};

} // namespace astragal::spreadsheet
