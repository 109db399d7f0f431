#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace astragal::dialects {

/// One message to Roll20's chat.
struct ChatLine {
    enum Command {
        None,
        Unknown,
        Roll,  ///< `/roll`, which a formula follows.
        Speech ///< A whisper, an emote and the like.
    };

    /// A part of the message: a field of its template, or the text between fields.
    struct Part {
        std::string_view text;
        std::string_view key = {};
        bool isField = false;
    };

    Command command = None;
    bool hidden = false;
    bool hasTemplate = false;
    std::string_view text; ///< After the command, and after whom it whispers to.
    std::vector<Part> parts = {};
};

/// A line break in a field or an inline roll ends no message. The lines point into `macro`.
std::vector<ChatLine> chatLinesOf(std::string_view macro);

} // namespace astragal::dialects
