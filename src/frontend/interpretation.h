#pragma once

#include "dialects/translation.h"
#include "frontend/ambiguity.h"
#include "frontend/read.h"

// The steps of `read`.
namespace astragal::frontend {

/// What a typed text comes to, before anything is asked about it.
struct Interpretation {
    Reading reading; ///< The literal reading.
    /// Its readings end with the literal one only when `reading` has no plan.
    std::optional<Ambiguity> ambiguity = std::nullopt;
};

Interpretation interpret(std::string_view text, dialects::Dialect dialect, const ReadOptions& options);

/// The last step of `interpret` when a game is named. `ours` is the text as the plain form reads it, and
/// `usual` as its dialect does.
Interpretation interpretInGame(std::string_view text, const Interpretation& ours, Interpretation usual,
                               const ReadOptions& options);

/// Finds `words` after a roll that may be a rule of it. The span is their place in `text`.
std::optional<Ambiguity> ambiguityOfWords(const lang::Script& roll, std::string_view words,
                                          std::string_view text, const GameSet& games);
/// Finds words that a tool takes for a comment, but that may be part of the roll.
std::optional<Ambiguity> ambiguityOfComment(std::string_view text, const lang::Plan& theirs,
                                            const Interpretation& ours,
                                            const dialects::Translation& translation,
                                            const ReadOptions& options);

/// Adds the leading `=`, which asks for the literal reading, in no dialect.
std::string withLiteralMark(std::string_view plain);

struct PlainReading {
    PlanOrError plan;
    std::string plain = {};                            ///< See `Reading`.
    std::optional<Ambiguity> ambiguity = std::nullopt; ///< Set if the words around the roll are unclear.
    std::string words = {};                            ///< A comment that had no `#` before it.
};

/// Reads in no dialect, and refuses nothing as ambiguous. It allows for what people type around a roll.
PlainReading readPlain(std::string_view text, const ReadOptions& options);

/// Reads only exact notation, such as a program writes. The fixes of an error are not checked.
PlanOrError readWritten(std::string_view text, const ReadOptions& options);
/// `readWritten`, for a dialect. `options` must outlive it.
dialects::PlainReader plainReaderFor(const ReadOptions& options);

/// Says that the tool or game `source` reads `text` as `meaning`, and what is wrong with that.
Diagnostic errorInMeaning(std::string_view text, Text source, const std::string& meaning,
                          const Diagnostic& error);
/// The same, unless the plain form finds that fault too, and so knows its place.
Diagnostic errorInTranslation(std::string_view text, const Reading& ours,
                              const dialects::Translation& translation, const Diagnostic& error, Text source);

} // namespace astragal::frontend
