#pragma once

#include "frontend/read.h"
#include "readers/contents.h"

#include <map>

namespace astragal::readers {

/// What `{DB}` stands for in a palette.
struct PaletteDefinition {
    std::string label;
    std::string text;
    int most = 0; ///< Above 0 for a counter.
};

/// A palette's definitions. They are text to the palette, and values here where that comes to the same.
class PaletteValues {
public:
    using TextOrError = tl::expected<std::string, Text>;

    explicit PaletteValues(std::vector<PaletteDefinition> definitions);

    /// Replaces each `{label}` with its text, until none is left.
    TextOrError replaced(std::string_view text) const;

    /// Adds each number or sum of dice to `contents.values`, and the other definitions to `leftOut`, unless
    /// `palette` uses them.
    void addTo(Contents& contents, std::string_view palette, const frontend::ReadOptions& options);
    /// The plain form of `command`, whose roll is `literal`. It uses those values that leave the roll as it
    /// is.
    std::string withValues(std::string_view command, const lang::Plan& literal,
                           const frontend::ReadOptions& options) const;

private:
    /// Gives what to put in place of a definition, or nothing for its text. `before` is the byte before it.
    using Substitute = std::function<std::optional<std::string>(const PaletteDefinition&, char before)>;
    TextOrError replaced(std::string_view text, const Substitute& substitute) const;

    struct Entry {
        std::size_t index = 0;
        bool isContradicted = false;
    };

    struct LiveValue {
        Contents::Value value;
        bool hasDice = false;
    };

    std::vector<PaletteDefinition> definitions_;
    std::map<std::string, Entry, std::less<>> byLabel_;
    std::map<std::string, LiveValue> live_; ///< By label. Only those that use no other definition.
};

} // namespace astragal::readers
