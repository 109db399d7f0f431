#pragma once

#include "frontend/read.h"

// A script of several lines is laid out by its author, and an edit by the program must leave that alone.
namespace astragal::frontend {

/// Whether more than one of its lines has something on it.
bool hasSeveralLines(std::string_view text);

/// The roll `printed`, with the lines, comments and spellings of `written`, of which it is an edit. It is
/// `printed` itself if `written` is one line, or if too little of that is left.
std::string withLayoutOf(std::string_view written, std::string_view printed, const ReadOptions& options);

} // namespace astragal::frontend
