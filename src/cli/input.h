#pragma once

#include "cli/commands.h"
#include "lang/plan.h"
#include "odds/odds.h"
#include "random/generator.h"

// What every command starts from. Whatever fails throws a `Failure` that names the cause.
namespace astragal::cli {

Failure badInput(const Text& message);
/// Splits NAME=TEXT. Gives nothing if there is no equals sign, or no valid name.
std::optional<syntax::Definition> assignmentIn(const std::string& argument);
frontend::ReadOptions readOptionsOf(const Request& request);
/// Reads the expression. The reading that it returns always has a plan.
frontend::Reading validReadingOf(const Request& request);
/// Reads a file, or standard input for "-". It stops one byte past `limit`, which is enough for a refusal.
std::string bytesOf(const std::string& path, std::istream& standardInput, std::size_t limit);
void printHints(std::span<const Diagnostic> hints, const Console& console);
/// Says that the odds of `answer` are too large.
Failure tooLarge(const lang::Program& program, const lang::ResultSpec& answer, odds::OddsError error);
random::Key keyFor(const Request& request);
lang::Total numberFor(const std::string& text, lang::Bounds allowed);

} // namespace astragal::cli
