#include "spreadsheet/grid.h"

#include "spreadsheet/cell.h"
#include "spreadsheet/document.h"
#include "spreadsheet/separator.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <set>

namespace astragal::spreadsheet {
namespace {

/// What stands in `others_` before the text of a cell.
struct CellHeader {
    Cell::Kind kind;
    bool dotGroups;
    bool ambiguous;
    Meaning meaning;
    std::uint32_t length;
    std::array<char, sizeof(lang::Total)> value;
};

/// Whether it was typed, with as many tabs as it took to line two columns up.
bool isLinedUpByEye(std::string_view text, char separator) {
    std::set<std::ptrdiff_t> seconds;
    for (const std::vector<std::string>& row : firstRowsOf(text, separator)) {
        const auto filled = std::ranges::count_if(row, std::not_fn(&std::string::empty));
        if (filled > 2) {
            return false;
        }
        if (filled == 2 && !row.front().empty()) {
            seconds.insert(std::ranges::find_if_not(row.begin() + 1, row.end(), &std::string::empty) -
                           row.begin());
        }
    }
    return separator == '\t' && seconds.size() > 1;
}

void checkIsText(std::string_view text) {
    if (text.size() > mostFileBytes) {
        throw Text::tr("This is more than 16 MB of text. Give counts instead of raw results.");
    }
    if (text.find('\0') != std::string_view::npos) {
        throw Text::tr("This is not UTF-8 text. Save it as “CSV UTF-8”.");
    }
}

} // namespace

Grid::Grid(std::string_view text, lang::Bounds possible, Progress& progress, ResultWords words)
    : possible_(possible), words_(std::move(words)), others_(1, '\0') {
    checkIsText(text);
    separator_ = separatorOf(text, possible, words_);
    dropsBlanks_ = separator_ == ' ' || separator_ == betweenDigits || isLinedUpByEye(text, separator_);
    progress.startStage(0.6);
    const auto takeCell = [this](std::string_view cell) {
        if (separator_ == betweenDigits && cell.find_first_not_of("0123456789 ") == std::string_view::npos) {
            std::ranges::for_each(cell, [this](const char& digit) { add(trimmed({&digit, 1})); });
        } else {
            add(trimmed(cell));
        }
    };
    splitCells(text, separator_, {takeCell, [this] { endRow(); }}, progress);
}

void Grid::add(std::string_view text) {
    constexpr std::size_t mostCommon = 4096;
    if (const auto known = common_.find(text); known != common_.end()) {
        cells_.push_back(known->second);
        return;
    }
    const Cell cell = readCell(text, possible_, words_);
    if (cell.blank()) {
        cells_.insert(cells_.end(), dropsBlanks_ && text.empty() ? 0 : 1, -1);
    } else if (cell.written.empty() && cell.value >= 0 &&
               cell.value <= std::numeric_limits<std::int32_t>::max()) {
        cells_.push_back(static_cast<std::int32_t>(cell.value));
    } else {
        cells_.push_back(-1 - static_cast<std::int32_t>(others_.size()));
        const auto header = std::bit_cast<std::array<char, sizeof(CellHeader)>>(CellHeader{
            cell.kind, cell.dotGroups, cell.ambiguous, cell.meaning, static_cast<std::uint32_t>(text.size()),
            std::bit_cast<decltype(CellHeader::value)>(cell.value)});
        others_.append(header.data(), header.size()).append(text);
        if (common_.size() < mostCommon) {
            common_.emplace(text, cells_.back());
        }
    }
}

void Grid::endRow() {
    while (cells_.size() > startOf(rows()) && cells_.back() == -1) {
        cells_.pop_back();
    }
    rowEnds_.push_back(static_cast<std::uint32_t>(cells_.size()));
    columns_ = std::max(columns_, lengthOf(rows() - 1));
}

Cell Grid::at(int row, int column) const {
    if (row < 0 || row >= rows() || column >= lengthOf(row)) {
        return {};
    }
    const std::int32_t code = cells_[startOf(row) + column];
    if (code >= -1) {
        return code < 0 ? Cell() : Cell{Cell::Kind::Number, code};
    }
    const char* place = others_.data() + (-1 - code);
    CellHeader header{};
    std::memcpy(&header, place, sizeof header);
    return {header.kind,      std::bit_cast<lang::Total>(header.value), header.dotGroups,
            header.ambiguous, {place + sizeof header, header.length},   header.meaning};
}

} // namespace astragal::spreadsheet
