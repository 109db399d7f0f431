#pragma once

#include "readers/read.h"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace astragal::test {

/// A file of tests/readers/characters.
inline std::string characterFile(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(ASTRAGAL_SOURCE_DIR "/tests/readers/characters/" + name, std::ios::binary).rdbuf();
    return bytes.str();
}

inline readers::Contents contentsIn(std::string_view text, const std::string& game = {}) {
    auto contents = readers::read(text, {.typedIn = dialects::Dialect::Plain, .game = game});
    EXPECT_TRUE(contents) << contents.error().message.render();
    return contents.value_or(readers::Contents{});
}

/// Empty if it is read.
inline std::string refusalFor(std::string_view text) {
    const auto contents = readers::read(text, {.typedIn = dialects::Dialect::Plain});
    return contents ? "" : contents.error().message.render();
}

/// "Bite=1d6; Claw=1d4".
inline std::string listed(std::span<const readers::Contents::Roll> rolls) {
    std::string list;
    for (const readers::Contents::Roll& roll : rolls) {
        list += (list.empty() ? "" : "; ") + roll.name + "=" + roll.expression;
    }
    return list;
}

/// The value is filled in. Empty if there is no such roll.
inline std::string rollNamed(const readers::Contents& contents, std::string_view name) {
    const auto rolls = readers::plainRollsOf(contents, {});
    const auto found = std::ranges::find(rolls, name, &readers::Contents::Roll::name);
    return found == rolls.end() ? "" : found->expression;
}

inline void expectRolls(const readers::Contents& contents,
                        std::initializer_list<std::pair<const char*, const char*>> rolls) {
    for (const auto& [name, expression] : rolls) {
        EXPECT_EQ(rollNamed(contents, name), expression) << name;
    }
}

/// Why the first thing that starts with `what` was left out.
inline std::string reasonFor(const readers::Contents& contents, std::string_view what) {
    const auto found = std::ranges::find_if(contents.leftOut,
                                            [what](const auto& each) { return each.what.starts_with(what); });
    return found == contents.leftOut.end() ? "" : found->why.render();
}

inline testing::AssertionResult mentions(const std::string& text, std::string_view part) {
    return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

} // namespace astragal::test
