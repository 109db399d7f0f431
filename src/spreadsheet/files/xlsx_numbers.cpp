#include "spreadsheet/files/xlsx_numbers.h"

#include "spreadsheet/files/page_writer.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

namespace astragal::spreadsheet {
namespace {

using Format = XlsxNumbers::Format;

/// By ECMA-376, part 1, 18.8.30. Those from 27 to 36 and from 50 on are East Asian and Thai.
Format builtInFormat(int id) {
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) || within(71, 81)) {
        return Format::Date;
    }
    return within(9, 10) || within(67, 68) ? Format::Percent : Format::Plain;
}

/// Of a code such as `yyyy"년"` or `[Red]0" days"`.
Format formatOfCode(std::string_view code) {
    const auto isAmong = [](char byte, std::string_view bytes) { return bytes.find(byte) < bytes.size(); };
    for (std::size_t place = 0; place < code.size(); ++place) {
        const char byte = code[place];
        if (byte == '%') {
            return Format::Percent;
        }
        if (isAmong(byte, "ymdhsYMDHS")) {
            return Format::Date;
        }
        if (byte == '"' || byte == '[') {
            const std::size_t end = std::min(code.find(byte == '[' ? ']' : '"', place + 1), code.size());
            if (byte == '[' &&
                code.find_first_not_of("hmsHMS", place + 1) == end) { // A time that has passed.
                return Format::Date;
            }
            place = end;
        } else if (isAmong(byte, "\\_*")) {
            ++place;
        }
    }
    return Format::Plain;
}

std::string dateText(double serial, bool from1904) {
    using namespace std::chrono;
    constexpr double endOf9999 = 2'958'466;
    if (!std::isfinite(serial) || serial < 0 || serial >= endOf9999) {
        return "#VALUE!";
    }
    const seconds sinceStart(std::llround(serial * 86'400));
    const days wholeDays = floor<days>(sinceStart);
    const hh_mm_ss time(sinceStart - wholeDays);
    std::string clock = fmt::format("{:02}:{:02}:{:02}", time.hours().count(), time.minutes().count(),
                                    time.seconds().count());
    if (wholeDays == days(0)) {
        return clock;
    }
    // Excel takes 1900 for a leap year.
    const sys_days start = from1904 ? 1904y / 1 / 1 : 1899y / 12 / (wholeDays < days(60) ? 31 : 30);
    const year_month_day date(start + wholeDays);
    return fmt::format("{}-{:02}-{:02}{}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()},
                       sinceStart == wholeDays ? "" : 'T' + clock);
}

} // namespace

void XlsxNumbers::start(const XmlTag& tag) {
    if (tag.name == "cellXfs") {
        inCellStyles_ = true;
    } else if (tag.name == "numFmt") {
        ownFormats_.try_emplace(xmlNumber<int>(tag["numFmtId"]), formatOfCode(tag["formatCode"]));
    } else if (tag.name == "xf" && inCellStyles_) {
        const int id = xmlNumber<int>(tag["numFmtId"]);
        styles_.push_back(ownFormats_.contains(id) ? ownFormats_.at(id) : builtInFormat(id));
    }
}

void XlsxNumbers::end(std::string_view name) {
    inCellStyles_ &= name != "cellXfs";
}

std::string XlsxNumbers::textOf(double number, std::size_t style) const {
    const Format format = style < styles_.size() ? styles_[style] : Format::Plain;
    if (format == Format::Date) {
        return dateText(number, datesFrom1904_);
    }
    return format == Format::Percent ? percentText(number) : numberText(number);
}

} // namespace astragal::spreadsheet
