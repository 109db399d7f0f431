#pragma once

#include "dialects/dialect.h"
#include "frontend/check.h"
#include "frontend/game_set.h"
#include "syntax/outer_names.h"

// The way in for every text, which is UTF-8. See docs/notation.md.
namespace astragal::frontend {

struct ReadOptions {
    /// What the text may use without binding it. The plan gets a copy of those that it needs.
    std::vector<syntax::Definition> names = {};
    GameSet games = {};
    /// The dialect of a person who is typing the text. Without one, the text is taken as it is written, as
    /// suits what was stored. With one, a text that may well mean something else is refused, and each
    /// reading is offered as a fix, unless it starts with `=`.
    std::optional<dialects::Dialect> typedIn = std::nullopt;
    /// The id of the game that the person plays, as `findGame` takes it, or empty. It gives bare commands
    /// that game's meaning, and so counts only with `typedIn`.
    std::string game = {};

    ReadOptions asWritten() const { return {names, games}; }
    bool operator==(const ReadOptions&) const = default;
};

struct Reading {
    PlanOrError plan; ///< The fixes of an error are in the dialect that was typed.
    /// What to store of a valid text: itself where that is notation already, or else its plain form.
    std::string plain = {};
    bool translated = false; ///< Whether the dialect or the game reads it otherwise than the plain form does.
    std::vector<Diagnostic> hints = {}; ///< Only a typed text has any.
};

Reading read(std::string_view text, const ReadOptions& options = {});

/// What a person would type to get the stored text `plain`. That is the text itself where it can be, or else
/// it has a # before its comment or a leading =.
std::string typedFor(std::string_view plain, const ReadOptions& options);

} // namespace astragal::frontend
