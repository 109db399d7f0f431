#pragma once

#include "cli/input.h"
#include "odds/distribution.h"

#include <nlohmann/json.hpp>

namespace astragal::cli {

/// Keeps fields in the order they are written.
using Json = nlohmann::ordered_json;

/// Appends a result to `json["results"]`. The fields of the first are also copied to the top level.
void addResult(Json& json, const std::string& label, Json fields);
/// An object with `total`, and with `word` if the result shows words.
Json totalJson(const lang::NodeInfo& info, lang::Total total);
/// Sets `outcomes`, and `rest` if the totals have no end. Only `writeJson` can then print `json`.
void addOutcomes(Json& json, const lang::NodeInfo& info, const odds::Distribution& totals);
/// Prints on one line, as `<<` does.
void writeJson(std::ostream& out, const Json& json);
/// A hint with no other roll to offer names the roll itself.
Json hintsJson(const frontend::Reading& reading);

} // namespace astragal::cli
