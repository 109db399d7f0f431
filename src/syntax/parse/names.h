#pragma once

#include "syntax/parse/parse_context.h"

namespace astragal::syntax {

/// Whether the text has bound `name` by now, or may take it from outside.
bool isKnown(const ParseContext& input, const std::string& name);
/// What the name `ahead` tokens on stands for. Throws `ExternalUse` or `Diagnostic` if it is not bound.
const BoundName& bindingAhead(const ParseContext& input, std::size_t ahead = 0, bool asDie = false);
/// What `statement` adds to the `scope` around it.
BoundName boundBy(const lang::Node& statement, std::span<const BoundName> scope);
/// Whether `pool` is cards, so that its ranks and suits can go by their names.
bool isCards(const lang::Node& pool, std::span<const BoundName> scope);
/// Reads a name that stands for a value, or a call of a function.
lang::Node parseName(ParseContext& input);
/// Reads the name that a statement is about to bind.
std::string parseNewName(ParseContext& input);

} // namespace astragal::syntax
