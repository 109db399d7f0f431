#pragma once

#include "lang/plan.h"
#include "syntax/lex/folded_chars.h"

namespace astragal::dialects {

/// Steps through the characters of another tool's text, folded as in the plain form. Whatever fails throws
/// `Diagnostic`.
class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text), chars_(syntax::foldChars(text)) {}

    using Place = std::size_t;
    Place place() const { return at_; }
    void goTo(Place place) { at_ = place; }

    bool atEnd() const { return at_ == chars_.size(); }
    char32_t peek(std::size_t ahead = 0) const {
        return at_ + ahead < chars_.size() ? chars_[at_ + ahead].plain : U'\0';
    }
    bool sees(std::string_view plain) const;
    bool seesOneOf(std::u32string_view characters, std::size_t ahead = 0) const {
        return characters.find(peek(ahead)) != std::u32string_view::npos;
    }
    bool seesDigit(std::size_t ahead = 0) const { return seesOneOf(U"0123456789", ahead); }
    bool seesLetter(std::size_t ahead = 0) const { return syntax::isWordy(peek(ahead)); }
    bool followsSpace() const { return at_ > 0 && chars_[at_ - 1].isSpace(); }

    bool accept(std::string_view plain);
    /// Takes the first of `choices` that comes next, and gives it. Empty if none does.
    std::string_view acceptAnyOf(std::initializer_list<std::string_view> choices);
    /// The same after any spaces, which stay if none comes.
    std::string_view acceptSpaced(std::initializer_list<std::string_view> choices);
    /// Takes one of `words` if no letter follows it.
    std::string_view acceptWord(std::initializer_list<std::string_view> words);
    void expect(std::string_view plain);
    void skipSpaces();
    /// Takes a number, which stops growing just past the limit of totals.
    lang::Total number();
    /// Takes all before the first of `stops`, or before the end, and gives it as it was typed.
    std::string until(std::u32string_view stops);
    /// What has been taken from `begin` on, as it was typed.
    std::string typedSince(Place begin) const;
    std::string rest() { return until({}); }

    /// Says that the tool's own notation ends here.
    [[noreturn]] void failUnknown() const;
    /// Refuses a form of the tool's that starts at `begin`. The message calls it `name`.
    [[noreturn]] void failUnsupported(Place begin, Text name) const;

private:
    std::size_t byteAt(Place place) const {
        return place < chars_.size() ? chars_[place].span.begin : text_.size();
    }

    std::string_view text_;
    std::vector<syntax::FoldedChar> chars_;
    Place at_ = 0;
};

} // namespace astragal::dialects
