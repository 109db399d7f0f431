#include "spreadsheet/tallier.h"

#include "lang/limits.h"

namespace astragal::spreadsheet {

// lupdate files the messages of a function that returns a qualified type under the wrong context.
using Number = std::optional<Total>;
using std::size_t;

Total totalOfFaces(const RolledDice& dice, const std::vector<Total>& faces, int line) {
    std::vector<int> sides;
    while (faces.size() == dice.each.size() && sides.size() < faces.size()) {
        const lang::Die& die = dice.each[sides.size()].die;
        const Total face = faces[sides.size()];
        int side = die.kind == lang::Die::Kind::Numbered && face > 0 ? lang::asCount(face - 1) : 0;
        while (side < die.sides && die.face(side) != face) {
            ++side;
        }
        if (side >= die.sides) {
            throw Text::tr("Line {0}: that die has no {1}.").with(line, face);
        }
        sides.push_back(side);
    }
    const auto value = sides.empty() ? std::nullopt : roll::valueWith(dice.plan, dice.answer, sides);
    if (!value) {
        throw Text::tr("Line {0}: a die is missing, or the expression rules these dice out.").with(line);
    }
    return value->total;
}

Tallier::Tallier(const std::vector<Role>& roles, const TableRegion& region, const RolledDice& dice)
    : region_(region), dice_(dice) {
    std::set<Role> kinds;
    for (int column = 0; column < std::ssize(roles); ++column) {
        if (roles[column] == Role::Value) {
            valueColumn_ = column;
        } else if (roles[column] == Role::Group) {
            ownerColumn_ = hasOwners() ? ownerColumn_ : column;
        } else if (roles[column] != Role::Skip) {
            kinds.insert(role_ = roles[column]);
            tallied_.push_back({{}, column});
        }
    }
    if (kinds.size() != 1 || std::ranges::count(roles, Role::Value) != (role_ == Role::Count ? 1 : 0)) {
        throw Text::tr("Give columns of rolls, or else one of values and any number of counts.");
    }
    if (role_ == Role::Die && tallied_.size() != dice.each.size()) {
        throw Text::tr("Columns of single dice: {0}. The expression must throw just that many.")
            .with(std::ssize(tallied_));
    }
    constexpr size_t mostColumnsApart = 100;
    byColumn_ =
        tallied_.size() > 1 && tallied_.size() <= mostColumnsApart && !hasOwners() &&
        (role_ == Role::Count || (role_ == Role::Roll && !region.headings[tallied_.back().column].blank()));
}

/// Gives nothing for a blank, or for a roll that is marked as missing.
Number Tallier::numberAt(int row, int column) {
    const Cell cell = region_.view.at(row, column);
    const int line = region_.view.lineOf(row, column);
    if (cell.blank() || (cell.kind == Cell::Kind::Missing && role_ != Role::Count)) {
        missing_ += cell.blank() ? 0 : 1;
        return std::nullopt;
    }
    if (!cell.whole()) {
        throw Text::tr("Line {0}: “{1}” is not a whole number.").with(line, cell.text());
    }
    if (cell.ambiguous && !ambiguousDot_) {
        ambiguousDot_ =
            Text::tr("Line {0}: the dot in “{1}” could be a decimal point or part thousands. Leave it out.")
                .with(line, cell.text());
    }
    dotsGroupThousands_ |= cell.dotGroups;
    return cell.value;
}

size_t Tallier::groupOf(int row, int column) {
    constexpr Total mostGroups = 1000;
    const Cell cell = hasOwners() ? region_.view.at(row, ownerColumn_) : Cell();
    const std::string owner = cell.kind == Cell::Kind::Number ? std::to_string(cell.value) : cell.text();
    const bool byTable = owner.empty() && std::ssize(region_.within) < mostGroups;
    const auto [place, isNew] = places_.try_emplace(
        {byColumn_ ? column : (byTable ? region_.tableOf(row) : 0), owner}, groups_.size());
    if (isNew) {
        const std::string name = byColumn_ ? region_.headings[column].text() : owner;
        groups_.emplace_back().first = name.empty() ? std::to_string(place->second + 1) : name;
    }
    if (std::ssize(groups_) > mostGroups) {
        throw Text::tr("There can be at most {0} groups.").with(mostGroups);
    }
    return place->second;
}

void Tallier::add(int row, int column, Total total, Total count) {
    if (count > 0 && !dice_.odds.possible().contains(total)) {
        throw Text::tr("Line {0}: these dice cannot give {1}. Check that the expression is the dice that "
                       "were rolled.")
            .with(region_.view.lineOf(row, role_ == Role::Count ? valueColumn_ : column), total);
    }
    const size_t group = groupOf(row, column);
    groups_[group].second[total] += count;
    rolls_ += count;
    constexpr size_t mostInOrder = 100'000;
    if (role_ != Role::Count && inOrder_.size() < mostInOrder) {
        inOrder_.push_back(total);
    }
}

void Tallier::takeCounts(int row) {
    const Total value = numberAt(row, valueColumn_).value_or(0);
    if (!listed_.emplace(value, region_.tableOf(row), groupOf(row, tallied_.front().column)).second) {
        throw Text::tr("Line {0}: the value {1} has a count already.")
            .with(region_.view.lineOf(row, valueColumn_), value);
    }
    region_.eachCell(row, tallied_, [&](size_t place, const Cell& /*cell*/) {
        const int column = tallied_[place].column;
        const Total count = numberAt(row, column).value_or(0);
        if (count < 0 || rolls_ + count > lang::limits::total) {
            throw Text::tr("Line {0}: {1} cannot be a count.").with(region_.view.lineOf(row, column), count);
        }
        tallied_[place].add(count);
        add(row, column, value, count);
    });
}

void Tallier::takeRolls(int row) {
    std::vector<Total> faces;
    region_.eachCell(row, tallied_, [&](size_t place, const Cell& /*cell*/) {
        if (const Number number = numberAt(row, tallied_[place].column)) {
            tallied_[place].add(*number);
            if (role_ == Role::Die) {
                faces.push_back(*number);
            } else {
                add(row, tallied_[place].column, *number, 1);
            }
        }
    });
    if (!faces.empty()) {
        add(row, tallied_.front().column, totalOf(faces, region_.view.lineOf(row, tallied_.front().column)),
            1);
    }
}

Total Tallier::totalOf(const std::vector<Total>& faces, int line) {
    constexpr size_t mostRemembered = 50'000;
    if (const auto known = totals_.find(faces); known != totals_.end()) {
        return known->second;
    }
    const Total total = totalOfFaces(dice_, faces, line);
    return totals_.size() < mostRemembered ? totals_[faces] = total : total;
}

void Tallier::finish(SheetReading& reading) const {
    if (ambiguousDot_ && !dotsGroupThousands_) {
        throw Text(*ambiguousDot_);
    }
    // In "1,53,222" the last comma may group thousands.
    const ColumnProfile& last = tallied_.back();
    if (role_ == Role::Count && tallied_.size() == 2 && region_.view.grid->separator() == ',' &&
        !region_.view.across && region_.headings[last.column].blank() && last.sum > 100 * last.size &&
        last.range.high < 1000 && 2 * tallied_.front().sum < last.sum) {
        throw Text::tr("The last comma of each line could part two groups, or thousands. Put a heading over "
                       "each column, or leave out thousands separators.");
    }
    for (const auto& [name, byTotal] : groups_) {
        std::vector<analysis::Tally::Count> counts;
        for (const auto& [total, observed] : byTotal) {
            counts.push_back({total, observed});
        }
        reading.all.merge(
            reading.groups.emplace_back(SheetReading::Group{name, analysis::Tally::ofCounts(counts)}).tally);
    }
    reading.groups.resize(groups_.size() > 1 ? groups_.size() : 0);
    reading.inOrder = inOrder_;
    if (missing_ > 0) {
        reading.notes.push_back(Text::tr("Cells such as NA, which are left out: {0}.").with(missing_));
    }
}

} // namespace astragal::spreadsheet
