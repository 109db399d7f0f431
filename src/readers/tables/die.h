#pragma once

#include "readers/tables/lines.h"
#include "readers/tables/written_table.h"

// Which die a table is rolled on.
namespace astragal::readers::tables {

/// The dice that a heading such as "d100 Encounter" or "Roll (2d6+1)" may mean, in their plain form.
Strings diceNamedIn(std::string_view heading);

/// What a heading says, if it adds a word to its die: "d6 + level", or "d20 with advantage".
std::optional<std::string> dieWithWordIn(std::string_view heading);

/// Whether `cell` is a bare die such as "d20" or "**d100**". That is a heading, where "1d20" could be a row.
bool namesOnlyADie(std::string_view cell);

/// The die that the ranges imply, or an empty string if they could be for several.
std::string dieCalledForBy(const WrittenRows& rows);

/// Takes the dice of `table` from its `headings`, or else from its rows.
void findDice(WrittenTable& table, Lines headings);

/// Turns "1d66" or "1d666" into d6 that are read as digits, if the rows fit that. Other dice are unchanged.
std::string asDigitsIfFitting(const std::string& die, const WrittenRows& rows);

} // namespace astragal::readers::tables
