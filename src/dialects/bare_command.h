#pragma once

#include "dialects/bcdice_scanner.h"

namespace astragal::dialects {

/// What a bare command stands for, or else why it cannot be rolled.
struct CommandMeaning {
    Notation roll;
    std::optional<Text> refusal = std::nullopt;
};

/// Reads the first command of `system` that comes next. If none does, `input` stays where it is.
std::optional<CommandMeaning> acceptBareCommand(BcdiceScanner& input, const lang::GameSystem& system,
                                                const PlainReader& readPlain);

} // namespace astragal::dialects
