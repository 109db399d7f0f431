#pragma once

#include "spreadsheet/grid.h"

namespace astragal::spreadsheet {

std::string lowerAndComposed(std::string_view text);

/// `text` is in lower case.
Meaning meaningOf(std::string_view text);

/// The first dice that `text` names, such as "d20" in "rolling 1d20+2", or an empty string.
std::string_view diceIn(std::string_view text);

/// Whether it is a heading such as "player" or "die no.", which says whose the rolls beside it are.
bool namesAnOwner(std::string_view text);
/// Whether it is a heading such as "trials" or "던진 횟수".
bool namesTrials(std::string_view text);
/// Whether it is one such as "happened" or "사건".
bool namesTheEvent(std::string_view text);
bool mentionsADie(std::string_view text);
/// Whether it has words such as "so far" or "까지".
bool saysSoFar(std::string_view text);

inline bool opensAComment(const Cell& cell) {
    return cell.kind == Cell::Kind::Word && (cell.written.starts_with('#') || cell.written.starts_with("//"));
}

/// Whether it names a figure that is worked out from the others.
inline bool isSummary(Meaning meaning) {
    return meaning <= Meaning::Sum;
}

} // namespace astragal::spreadsheet
