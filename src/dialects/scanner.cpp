#include "dialects/scanner.h"

#include <algorithm>

namespace astragal::dialects {

bool Scanner::sees(std::string_view plain) const {
    std::size_t ahead = 0;
    return std::ranges::all_of(plain,
                               [&](char letter) { return peek(ahead++) == static_cast<char32_t>(letter); });
}

bool Scanner::accept(std::string_view plain) {
    const bool seen = sees(plain);
    at_ += seen ? plain.size() : 0;
    return seen;
}

std::string_view Scanner::acceptAnyOf(std::initializer_list<std::string_view> choices) {
    const auto* found =
        std::ranges::find_if(choices, [this](std::string_view choice) { return accept(choice); });
    return found == choices.end() ? std::string_view() : *found;
}

std::string_view Scanner::acceptSpaced(std::initializer_list<std::string_view> choices) {
    const Place before = at_;
    skipSpaces();
    const std::string_view found = acceptAnyOf(choices);
    at_ = found.empty() ? before : at_;
    return found;
}

std::string_view Scanner::acceptWord(std::initializer_list<std::string_view> words) {
    const auto* found = std::ranges::find_if(
        words, [this](std::string_view word) { return !seesLetter(word.size()) && accept(word); });
    return found == words.end() ? std::string_view() : *found;
}

void Scanner::expect(std::string_view plain) {
    skipSpaces();
    if (!accept(plain)) {
        failUnknown();
    }
}

void Scanner::skipSpaces() {
    while (!atEnd() && chars_[at_].isSpace()) {
        ++at_;
    }
}

lang::Total Scanner::number() {
    if (!seesDigit()) {
        failUnknown();
    }
    lang::Total number = 0;
    for (; seesDigit(); ++at_) {
        number = std::min(number * 10 + (peek() - U'0'), lang::limits::total + 1);
    }
    return number;
}

std::string Scanner::until(std::u32string_view stops) {
    const Place begin = at_;
    while (!atEnd() && !seesOneOf(stops)) {
        ++at_;
    }
    return typedSince(begin);
}

std::string Scanner::typedSince(Place begin) const {
    return syntax::cleanProse(syntax::textAt(text_, {byteAt(begin), byteAt(at_)}));
}

void Scanner::failUnknown() const {
    throw Diagnostic{Diagnostic::UnknownText, {byteAt(at_), text_.size()}, {}};
}

void Scanner::failUnsupported(Place begin, Text name) const {
    throw Diagnostic{Diagnostic::Impossible,
                     {byteAt(begin), byteAt(std::max(at_, begin + 1))},
                     Text::tr("Astragal has no form for {0}.").with(std::move(name))};
}

} // namespace astragal::dialects
