#pragma once

#include "dialects/translation.h"

namespace astragal::dialects {

/// Refuses a whole button. Throws `Diagnostic`.
[[noreturn]] void failButton(Text why, Diagnostic::Code code = Diagnostic::Impossible);
void requireButtonFits(std::string_view text);

/// Gives nothing if `text` is not the tool's notation. A form that Astragal lacks is still refused.
std::optional<Translation> formulaIn(std::string_view text, Dialect dialect, const PlainReader& readPlain);
/// Translates one formula of a button, and refuses the button if that is not the tool's notation.
Translation translatePart(std::string_view formula, Dialect dialect, const PlainReader& readPlain);

/// The “Attack” of a text that ends in “Attack:”, without markup. Empty if there is no colon.
std::string captionAtEndOf(std::string_view prose);

/// Gathers the rolls of a button and the text around them, and makes one script of them.
class ButtonRolls {
public:
    ButtonRolls(Dialect dialect, const PlainReader& readPlain) : dialect_(dialect), readPlain_(readPlain) {}

    void addRoll(Translation roll, std::string_view label);
    void addProse(std::string_view prose) { prose_ += prose; }
    /// Takes the place of the prose as the script's comment.
    void setName(std::string name) { name_ = std::move(name); }
    void hide() { hidden_ = true; }
    void warn(Diagnostic caveat);

    /// Unless the text `isSurelyButton`, a sum that runs into its rolls may be a mistyped formula.
    Translation joined(bool isSurelyButton) &&;

private:
    struct Roll {
        Notation text;
        std::string label;
    };

    void leaveOutNumbers();
    void noteLooseNotation(bool isSurelyButton);
    std::string comment() const;

    Dialect dialect_;
    const PlainReader& readPlain_;
    std::vector<Roll> rolls_;
    std::string prose_; ///< With an ellipsis for each roll.
    std::string name_;
    bool hidden_ = false;
    Translation translation_;
};

} // namespace astragal::dialects
