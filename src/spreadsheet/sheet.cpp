#include "spreadsheet/sheet.h"

#include "spreadsheet/layouts.h"
#include "spreadsheet/running.h"
#include "spreadsheet/separator.h"
#include "spreadsheet/two_way.h"

#include <list>
#include <set>

namespace astragal::spreadsheet {
namespace {

/// A column of a few words that come again and again says whose each row is.
Layout layoutWithGroups(const TableRegion& region) {
    Layout layout{std::vector<Role>(region.view.columns())};
    for (int column = 0; column < region.view.lengthOf(region.rows.front()); ++column) {
        std::set<std::string_view> names;
        const bool allWords = !region.holdsNumbers[column] && region.allRows([&](int row) {
            const Cell cell = region.view.at(row, column);
            names.insert(cell.written);
            return cell.kind == Cell::Kind::Word && names.size() <= mostFoundGroups;
        });
        if (allWords && names.size() > 1 && names.size() * 3 <= region.rows.size()) {
            layout.roles[column] = Role::Group;
            break;
        }
    }
    return layout;
}

/// Gives the chosen columns their roles, and the others roles that go with them.
Layout withChosenRoles(Layout layout, const TableRegion& region, const std::map<int, Role>& chosen) {
    const auto isChosen = [&chosen](Role role) {
        return std::ranges::any_of(chosen, [role](const auto& each) { return each.second == role; });
    };
    const bool counts = isChosen(Role::Value) || isChosen(Role::Count);
    const bool rolls = isChosen(Role::Roll) || isChosen(Role::Die);
    const Role ofRolls = isChosen(Role::Die) ? Role::Die : Role::Roll;
    bool hasValues = isChosen(Role::Value) || (!counts && !rolls);
    for (int column = 0; column < std::ssize(layout.roles); ++column) {
        Role& role = layout.roles[column];
        if (chosen.contains(column)) {
            role = chosen.at(column);
        } else if (counts && region.holdsNumbers[column] && !std::exchange(hasValues, true)) {
            role = Role::Value;
        } else if ((counts || rolls) && role != Role::Skip && role != Role::Group) {
            role = counts ? Role::Count : (role == Role::Value ? Role::Skip : ofRolls);
        }
    }
    return {layout.roles, layout.unlikely};
}

/// Says why the table cannot be read, if it is of a known unreadable kind.
std::optional<Text> obstacleIn(const TableRegion& region, const Columns& columns) {
    std::set<std::string_view> sides;
    std::size_t mentions = 0;
    const auto look = [&](int row) {
        for (int column = 0; column < region.view.lengthOf(row) && sides.size() < 3; ++column) {
            if (const std::string_view named = diceIn(region.view.at(row, column).written); !named.empty()) {
                sides.insert(named.substr(1));
                ++mentions;
            }
        }
    };
    region.eachOf(region.strays, look);
    if (region.strays.size() >=
        10) { // Roll20's "rolling 1d20" stands above a bracket, as a title above a header.
        region.eachOf(region.within, look);
    }
    const bool isChatLog = mentions >= 10;
    region.eachRow(look);
    if (isChatLog || sides.size() > 2 ||
        (2 * mentions > region.rows.size() && (isLoose(region.view.grid->separator()) || sides.size() > 1))) {
        return Text::tr("This looks like a chat log, or like rolls of different dice. Give a table of one "
                        "expression’s rolls.");
    }
    const ColumnProfile& first = columns.front();
    if (columns.size() == 1 && first.meaning == Meaning::Count && region.view.columns() > 1) {
        return Text::tr("There are counts in {0}, but no column has their values as numbers.")
            .with(region.nameOf(first.column));
    }
    return std::nullopt;
}

/// One line of rolls is a column that lies sideways. So are a few long ones whose labels are headings.
bool rollsLieAcross(const TableRegion& region) {
    const auto isHeaded = [&region](int row) {
        return region.labelOf(row).meaning == Meaning::Result || region.labelOf(row).meaning == Meaning::Roll;
    };
    const bool isLongPair = region.rows.size() == 2 && region.above.empty() && region.view.columns() > 10;
    return region.strays.empty() && region.view.columns() > 2 * std::ssize(region.rows) &&
           (region.rows.size() == 1 || isLongPair || std::ranges::any_of(region.rows, isHeaded));
}

SheetReading refusal(Text fault, const SheetReading& shown = {}) {
    return {.across = shown.across, .isData = shown.isData, .roles = shown.roles, .fault = std::move(fault)};
}

struct Candidate {
    const TableRegion* region = nullptr;
    Layout layout;
    SheetReading reading;
    std::optional<int> suspectRow = std::nullopt;

    Text namesOf(Role role) const {
        constexpr std::int64_t mostNamed = 3;
        Text names;
        std::int64_t count = 0;
        for (int column = 0; column < std::ssize(layout.roles); ++column) {
            if (layout.roles[column] == role && ++count <= mostNamed) {
                // Sideways, the corner may head the names below it.
                const Text name = role == Role::Value && reading.across
                                      ? Text::tr("line {0}").with(column + 1)
                                      : region->nameOf(column);
                names = count == 1 ? name : Text::tr("{0}, {1}").with(names, name);
            }
        }
        return count > mostNamed ? Text::tr("{0} and {1} more").with(names, count - mostNamed) : names;
    }

    Text description() const {
        if (reading.has(Role::Count)) {
            return Text::tr("{0} rolls: values in {1}, counts in {2}")
                .with(reading.all.rolls(), namesOf(Role::Value), namesOf(Role::Count));
        }
        return reading.has(Role::Die)
                   ? Text::tr("{0} rolls: one die in each of {1}")
                         .with(reading.all.rolls(), namesOf(Role::Die))
                   : Text::tr("{0} rolls: results in {1}").with(reading.all.rolls(), namesOf(Role::Roll));
    }
};

/// Tries every layout both ways up, and takes one only if no other is as likely.
class SheetReader {
public:
    SheetReader(const RolledDice& dice, const SheetChoices& choices) : dice_(dice), choices_(choices) {}

    SheetReading read(const Grid& grid, Progress& progress) && {
        constexpr int mostColumns = 100'000;
        // Sideways, every line is as long as the longest.
        const bool mayTurn = grid.rows() <= mostColumns &&
                             std::int64_t{grid.rows()} * grid.columns() <= 16 * grid.size() + mostColumns;
        if (grid.columns() <= mostColumns && choices_.across != true) {
            regions_.push_back(findRegion({&grid, false}, dice_.odds.range(), progress));
        }
        if (mayTurn && choices_.across != false) {
            regions_.push_back(findRegion({&grid, true}, dice_.odds.range(), progress));
        }
        if (regions_.empty()) {
            return refusal(Text::tr("The table is too large both ways. It can have at most {0} columns, or "
                                    "else a few long lines.")
                               .with(mostColumns));
        }
        if (rollsLieAcross(regions_.front())) {
            regions_.reverse();
        }
        for (const TableRegion& region : regions_) {
            tryLayoutsOf(region);
        }
        return choose();
    }

private:
    /// Only the first region is tried as raw rolls, since transposing it would give the same rolls.
    void tryLayoutsOf(const TableRegion& region) {
        const Columns columns = profilesOf(region, dice_.odds.range());
        if (columns.empty()) {
            return;
        }
        if (!region.view.across && choices_.roles.empty()) {
            obstacle_ = obstacleIn(region, columns);
        }
        const Layout base = layoutWithGroups(region);
        const std::vector<Layout> rolls = &region == &regions_.front()
                                              ? layoutsOfRolls(region, columns, dice_, base)
                                              : std::vector<Layout>();
        couldBeRolls_ |= !std::ranges::all_of(rolls, &Layout::unlikely);
        for (const std::vector<Layout>& layouts :
             {layoutsOfCounts(region, columns, dice_, base, couldBeRolls_), rolls}) {
            for (const Layout& layout : layouts) {
                tryLayout(region, columns,
                          choices_.roles.empty() ? layout : withChosenRoles(layout, region, choices_.roles));
            }
        }
    }

    void tryLayout(const TableRegion& region, const Columns& columns, const Layout& layout) {
        Candidate tried{
            &region, layout, {region.view.across, {}, layout.roles, static_cast<int>(region.above.size())}};
        try {
            tried.suspectRow = tallyRows(tried.reading, region, dice_, choices_);
        } catch (const Text& fault) {
            region.progress.check(); // A cancellation is passed on, not kept as a fault.
            tried.reading.fault = fault;
        }
        if (choices_.roles.empty() && tried.reading.has(Role::Count) && tryAsRunning(tried, columns)) {
            return;
        }
        if (layout.namesItsValues && !layout.listsEveryTotal) {
            tried.reading.notes.push_back(
                Text::tr("A result that the table does not name, such as back-do, counts as never thrown."));
        }
        constexpr std::size_t mostNotes = 5;
        for (const ColumnProfile& column : columns) { // Numbering, shares and sums need no note.
            if (layout.roles[column.column] == Role::Skip && !choices_.roles.contains(column.column) &&
                !column.ordered() && !isSummary(column.meaning) && tried.reading.notes.size() < mostNotes) {
                tried.reading.notes.push_back(
                    Text::tr("The numbers of {0} are left out.").with(region.nameOf(column.column)));
            }
        }
        candidates_.push_back(std::move(tried));
    }

    /// Of running tallies only the last counts. Returns whether that has taken the place of `tried`.
    bool tryAsRunning(Candidate& tried, const Columns& columns) {
        const TableRegion& region = *tried.region;
        const std::vector<SheetReading::Group>& groups = tried.reading.groups;
        const Columns counts = columnsWhere(columns, [&](const ColumnProfile& each) {
            return tried.layout.roles[each.column] == Role::Count;
        });
        const bool headed = areHeadedAsRunning(region, counts);
        const bool running = areRunningTotals(groups, headed);
        if (!running && !headed) {
            return false;
        }
        const bool sure = running && (headed || (counts.size() > 2 && isTitledAsRunning(*region.view.grid)));
        tried.layout.ambiguity =
            running ? Text::tr("Each set of counts holds the one before, so they could be running totals.")
                    : Text::tr("The headings speak of running totals, but some counts fall.");
        if (counts.size() < 2) {
            return false;
        }
        const ColumnProfile last = std::ranges::max(counts, {}, &ColumnProfile::sum);
        Layout onlyLast = tried.layout.with(counts, Role::Skip).with({last}, Role::Count);
        if (sure) {
            onlyLast.isLastOfRunning = true;
            onlyLast.ambiguity.reset();
            onlyLast.unlikely &= !onlyLast.listsEveryTotal;
        }
        tryLayout(region, sure ? Columns{last} : columns, onlyLast);
        if (sure) {
            candidates_.back().reading.notes.push_back(
                Text::tr("These are running totals, so only the last is counted: {0}.")
                    .with(region.nameOf(last.column)));
        }
        return sure;
    }

    SheetReading choose() {
        if (candidates_.empty()) {
            return refusal(
                Text::tr("No table of whole numbers was found. Give rolls, or values and their counts."));
        }
        const auto isBeyondDoubt = [](const Candidate& each) {
            return (each.layout.namesItsValues || each.layout.isLastOfRunning) && !each.layout.unlikely;
        };
        if (std::ranges::any_of(candidates_, isBeyondDoubt)) {
            std::erase_if(candidates_, std::not_fn(isBeyondDoubt));
        }
        // If one reading lists every total, those that list only some have taken group numbers for values.
        const auto isWholeTally = [](const Candidate& each) {
            return each.layout.listsEveryTotal && !each.layout.unlikely && !each.reading.fault;
        };
        if (std::ranges::any_of(candidates_, isWholeTally)) {
            std::erase_if(candidates_, [](const Candidate& each) {
                return each.reading.has(Role::Count) && !each.layout.listsEveryTotal;
            });
        }
        std::ranges::stable_sort(candidates_, {}, [](const Candidate& each) { return each.layout.unlikely; });
        const Candidate& best = candidates_.front();
        if (obstacle_) {
            SheetReading refused = refusal(*obstacle_, best.reading);
            refused.mayBeOtherDice = false;
            return refused;
        }
        if (best.reading.fault || best.layout.ambiguity) {
            return ask(best.reading.fault ? *best.reading.fault : *best.layout.ambiguity);
        }
        if (best.layout.unlikely && choices_.roles.empty()) {
            return ask(
                Text::tr("The headings and the numbers of this table do not show for sure what it holds."));
        }
        // A rival with a fault counts too, or a typo would silently select another reading.
        for (const Candidate& rival : candidates_) {
            if (rival.layout.unlikely == best.layout.unlikely && rival.reading.all != best.reading.all) {
                return ask(
                    rival.reading.fault.value_or(Text::tr("This table can be read in more than one way.")));
            }
        }
        return best.suspectRow ? askAboutRow(best, *best.suspectRow) : best.reading;
    }

    /// Offers each reading that has no fault, and is as likely as any.
    SheetReading ask(const Text& cause) const {
        SheetReading asked = refusal(cause, candidates_.front().reading);
        std::vector<analysis::Tally> offered;
        for (const Candidate& each : candidates_) {
            if (!each.reading.fault && each.layout.unlikely == candidates_.front().layout.unlikely &&
                std::ranges::count(offered, each.reading.all) == 0) {
                offered.push_back(each.reading.all);
                asked.options.push_back({each.description(), {each.reading.across, {}, choices_.kept}});
                for (int column = 0; const Role role : each.layout.roles) {
                    asked.options.back().choices.roles[column++] = role;
                }
            }
        }
        return asked;
    }

    SheetReading askAboutRow(const Candidate& best, int row) const {
        const std::string label = best.region->labelOf(row).text();
        SheetReading asked = refusal(
            Text::tr("Line {0}: “{1}” could be somebody’s rolls, or a summary, a heading or a comment.")
                .with(best.region->view.lineOf(row, 0), best.region->textOf(row)),
            best.reading);
        for (const bool kept : {true, false}) {
            asked.options.push_back(
                {(kept ? Text::tr("Count “{0}”") : Text::tr("Leave out “{0}”")).with(label), choices_});
            asked.options.back().choices.kept[label] = kept;
        }
        return asked;
    }

    const RolledDice& dice_;
    const SheetChoices& choices_;
    std::list<TableRegion> regions_;
    std::vector<Candidate> candidates_;
    std::optional<Text> obstacle_;
    bool couldBeRolls_ = false;
};

} // namespace

RolledDice::RolledDice(const odds::Distribution& totals, lang::Plan rolled, int result)
    : odds(totals), plan(std::move(rolled)), answer(result) {
    for (const lang::Dice& one : roll::fixedDiceOf(plan.program())) {
        NumberStats faces;
        for (int side = 0; side < one.die.sides; ++side) {
            faces.add(one.die.face(side));
        }
        each.push_back({one.die, faces.range});
    }
}

SheetReading readSheet(const Grid& grid, const RolledDice& dice, const SheetChoices& choices,
                       Progress& progress) {
    std::optional<SheetReading> twoWay = readTwoWayTally(grid, dice, choices, progress);
    return twoWay ? std::move(*twoWay) : SheetReader(dice, choices).read(grid, progress);
}

} // namespace astragal::spreadsheet
