#include "syntax/lex/lexer.h"

#include "syntax/lex/folded_chars.h"
#include "syntax/lex/keywords.h"

#include <algorithm>
#include <array>
#include <utility>

namespace astragal::syntax {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

/// Each spelling and what it means. The longest that fits wins.
constexpr auto spellings = std::to_array<Spelling>({
    {"d", "d"},     {"df", "df"},   {"b", "b"},           {"k", "kh"},       {"kh", "kh"},
    {"kl", "kl"},   {"dh", "dh"},   {"dl", "dl"},         {"ph", "dh"},      {"pl", "dl"},
    {"r", "r"},     {"ro", "ro"},   {"rr", "rr"},         {"e", "!"},        {"p", "p"},
    {"min", "min"}, {"mi", "min"},  {"max", "max"},       {"ma", "max"},     {"cs", "cs"},
    {"cf", "cf"},   {"x", "x"},     {"floor", "floor"},   {"ceil", "ceil"},  {"round", "round"},
    {"abs", "abs"}, {"adv", "adv"}, {"advantage", "adv"}, {"dis", "dis"},    {"disadvantage", "dis"},
    {"+", "+"},     {"-", "-"},     {"*", "*"},           {"/", "/"},        {"//", "/"},
    {"(", "("},     {")", ")"},     {"{", "{"},           {"}", "}"},        {",", ","},
    {"%", "%"},     {"!", "!"},     {"!!", "!!"},         {"<", "<"},        {"<=", "<="},
    {">", ">"},     {">=", ">="},   {"=", "="},           {"==", "="},       {"..", ".."},
    {"~", ".."},    {"<>", "<>"},   {";", ";"},           {":", ":"},        {"|", "|"},
    {"[", "["},     {"]", "]"},     {"dc", "dc"},         {"disadv", "dis"}, {"^", "^"},
});

/// These count only in letters that touch the dice, or too many short words would be notation.
constexpr auto suffixSpellings =
    std::to_array<Spelling>({{"o", "o"}, {"s", "s"}, {"sa", "s"}, {"sd", "sd"}, {"u", "u"}});

bool isDigit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

/// Whether each keyword can come straight after the one before, with no number between them.
bool mayRunTogether(std::span<const Token> keywords) {
    return std::ranges::adjacent_find(keywords, [](const Token& first, const Token& second) {
               const bool needsNumber = first.text == "d" || first.text == "b" || first.text.starts_with('r');
               return needsNumber || (second.text == "!" && first.text != "df") ||
                      (second.text == "p" && first.text != "!" && first.text != "o");
           }) == keywords.end();
}

/// Whether a line that starts with it belongs to the line before.
bool continuesLine(const Token& token) {
    return token.closes() ||
           token.isAnyOf({"+",  "-",  "*",   "/",  "%",   ",",  ";",    ":",    "=",   "<",   "<=", ">",
                          ">=", "<>", "and", "or", "mod", "in", "then", "else", "adv", "dis", "^"});
}

class Lexer {
public:
    Lexer(std::string_view text, LineBreaks lineBreaks, const Games& games)
        : text_(text), games_(games), chars_(foldChars(text)),
          hasLines_(lineBreaks == LineBreaks::EndStatements) {}

    std::vector<Token> run() && {
        skipSpaces();
        readChatCommand();
        for (skipSpaces(); at_ < chars_.size(); skipSpaces()) {
            if (peek() == U'#') {
                readComment();
                continue;
            }
            const std::size_t first = tokens_.size();
            readToken();
            endStatementBefore(first);
        }
        if (comment_) {
            tokens_.push_back(std::move(*comment_));
        }
        tokens_.push_back({Token::Kind::End, {}, 0, {text_.size(), text_.size()}});
        return std::move(tokens_);
    }

private:
    char32_t peek(std::size_t ahead = 0) const {
        return at_ + ahead < chars_.size() ? chars_[at_ + ahead].plain : U'\0';
    }

    bool sees(std::string_view plain) const {
        std::size_t ahead = 0;
        return std::ranges::all_of(
            plain, [&](char letter) { return peek(ahead++) == static_cast<char32_t>(letter); });
    }

    /// The index of the next `wanted` character from `from` on, or the end.
    std::size_t find(char32_t wanted, std::size_t from) const {
        return std::ranges::find(std::span(chars_).subspan(from), wanted, &FoldedChar::plain) -
               std::span(chars_).begin();
    }

    Span spanOf(std::size_t first, std::size_t last) const {
        return {chars_[first].span.begin, chars_[last - 1].span.end};
    }

    std::string_view raw(Span span) const { return textAt(text_, span); }
    bool isSpaced(std::size_t start) const { return start > 0 && chars_[start - 1].isSpace(); }

    void skipSpaces() {
        for (; at_ < chars_.size() && chars_[at_].isSpace(); ++at_) {
            if (peek() == U'\n' && hasLines_) {
                lineBreak_ = chars_[at_].span;
            }
        }
    }

    void readChatCommand() {
        for (const std::string_view command : {"/roll", "/r", "/gmroll", "/gr"}) {
            if (sees(command) && (!isWordy(peek(command.size())) || peek(command.size()) == U'd')) {
                if (command.starts_with("/g")) {
                    take(Token::Kind::Symbol, at_ + command.size(), std::string(hidingCommand));
                } else {
                    at_ += command.size();
                }
                return;
            }
        }
    }

    void endStatementBefore(std::size_t token) {
        const std::optional<Span> lineBreak = std::exchange(lineBreak_, std::nullopt);
        if (lineBreak && token > 0 && tokens_[token - 1].endsValue() && !continuesLine(tokens_[token])) {
            tokens_.insert(tokens_.begin() + static_cast<std::ptrdiff_t>(token),
                           {Token::Kind::Symbol, ";", 0, *lineBreak});
        }
    }

    /// Takes the characters up to `end` as one token.
    Token& take(Token::Kind kind, std::size_t end, std::string text = {}) {
        const std::size_t start = std::exchange(at_, end);
        const bool lettered = isWordy(chars_[start].plain);
        return tokens_.emplace_back(
            Token{kind, std::move(text), 0, spanOf(start, end), isSpaced(start), lettered});
    }

    void takeBad(std::size_t end, Diagnostic error) {
        take(Token::Kind::Bad, end).error = std::make_shared<Diagnostic>(std::move(error));
    }

    void readToken() {
        if (isDigit(peek())) {
            readNumber();
        } else if (isWordy(peek())) {
            readLetters();
        } else if (peek() == U'@') {
            readName();
        } else if (seesInlineBracket()) {
            inlineRolls_ += sees("[[") ? 1 : -1;
            take(Token::Kind::Symbol, at_ + 2, sees("[[") ? "(" : ")");
        } else if (peek() == U'[' && !opensList()) {
            readEnclosed(Token::Kind::Label, U']', Text::tr("This bracket is never closed."));
        } else if (peek() == U'"' || opensSingleQuotes()) {
            readEnclosed(Token::Kind::Quoted, peek(), Text::tr("This quotation mark is never closed."));
        } else {
            readPunctuation();
        }
    }

    /// `[[1d20+5]]` is a roll in brackets. After a value, `[` starts a label.
    bool seesInlineBracket() const {
        const bool wantsValue = tokens_.empty() || !tokens_.back().endsValue() || tokens_.back().is("d");
        return (sees("[[") && wantsValue) || (sees("]]") && inlineRolls_ > 0);
    }

    bool opensList() const {
        const auto first = std::ranges::find_if_not(std::span(chars_).subspan(at_ + 1), &FoldedChar::isSpace);
        const bool listsNumbers = first != std::span(chars_).end() &&
                                  (first->isDigit() || first->plain == U'-' || first->plain == U'+');
        return !tokens_.empty() && (tokens_.back().is("choice") || (tokens_.back().is("d") && listsNumbers));
    }

    void readNumber() {
        std::size_t digits = 0;
        lang::Total number = 0;
        for (; isDigit(peek(digits)); ++digits) {
            number = std::min(number * 10 + (peek(digits) - U'0'), lang::limits::total + 1);
        }
        Token& token = take(Token::Kind::Number, at_ + digits);
        token.number = number;
        token.digits = digits;
    }

    bool readSpelling(bool withSuffixes) {
        const Spelling* longest = nullptr;
        const auto consider = [&](const Spelling& spelling) {
            if (sees(spelling.first) && (!longest || spelling.first.size() > longest->first.size())) {
                longest = &spelling;
            }
        };
        std::ranges::for_each(spellings, consider);
        if (withSuffixes) {
            std::ranges::for_each(suffixSpellings, consider);
        }
        if (longest) {
            take(Token::Kind::Symbol, at_ + longest->first.size(), std::string(longest->second));
        }
        return longest != nullptr;
    }

    void readLetters() {
        std::string word;
        while (isWordy(peek(word.size()))) {
            word += peek(word.size()) < 0x80 ? static_cast<char>(peek(word.size())) : '?';
        }
        const std::size_t end = at_ + word.size();
        const std::string keys = word.front() == '?' ? keysOf(raw(spanOf(at_, end))) : word;
        if (keys.size() > 1 && (isReserved(keys) || keys == "adv" || keys == "dis")) {
            take(Token::Kind::Symbol, end, keys);
        } else if (const Keyword* keyword = keywordSpelled(raw(spanOf(at_, end)));
                   keyword && !keyword->reserved) {
            take(Token::Kind::Word, end, std::string(keyword->word));
        } else if (word.starts_with('x') && keywordSpelled(word.substr(1))) {
            take(Token::Kind::Symbol, at_ + 1, "x");
            take(isReserved(word.substr(1)) ? Token::Kind::Symbol : Token::Kind::Word, end, word.substr(1));
        } else if (word == "dcs" && std::u32string_view(U"<>=0123456789").find(peek(word.size())) !=
                                        std::u32string_view::npos) {
            // In 10dcs>=8 the sides are missing. It is no toss of sorted coins.
            take(Token::Kind::Symbol, at_ + 1, "d");
            take(Token::Kind::Symbol, end, "cs");
        } else if (!readRunTogether(end) && !readAroundGame(word)) {
            take(Token::Kind::Word, end, std::move(word));
        }
    }

    /// A game's word may touch the `x` of a repeat before it, and an advantage after it.
    bool readAroundGame(std::string_view word) {
        const std::string_view game = word.substr(0, std::min(word.find("adv"), word.find("dis")));
        if (game.starts_with('x') && isGameWord(games_, game.substr(1))) {
            take(Token::Kind::Symbol, at_ + 1, "x");
            return true;
        }
        if (game != word && isGameWord(games_, game)) {
            take(Token::Kind::Word, at_ + game.size(), std::string(game));
            return true;
        }
        return false;
    }

    /// Rules may run together, as in `4dFkh1`, but "red" is a word, and not `r`, `e` and `d`.
    bool readRunTogether(std::size_t end) {
        const std::size_t start = at_;
        const std::size_t firstToken = tokens_.size();
        const bool touchesDice = (firstToken > 0 && !isSpaced(start)) || sees("df") || sees("dc");
        int singleLetters = 0;
        for (std::size_t before = at_; at_ < end && readSpelling(touchesDice); before = at_) {
            singleLetters += at_ - before == 1 ? 1 : 0;
        }
        if (at_ == end && (end - start <= 2 || singleLetters <= 1 ||
                           mayRunTogether(std::span(tokens_).subspan(firstToken)))) {
            return true;
        }
        at_ = start;
        tokens_.resize(firstToken);
        return false;
    }

    /// A name is read as it was typed, since Hangul in it is no slip of the keyboard.
    void readName() {
        const std::size_t begin = chars_[at_].span.end;
        const Span letters{begin, begin + nameLength(text_.substr(begin))};
        std::size_t end = at_ + 1;
        while (end < chars_.size() && chars_[end].span.begin < letters.end) {
            ++end;
        }
        take(Token::Kind::Name, end, foldName(raw(letters)));
    }

    /// An apostrophe within a word, or with no partner, opens no quotation.
    bool opensSingleQuotes() const {
        const bool inWord = at_ > 0 && (isWordy(chars_[at_ - 1].plain) || isDigit(chars_[at_ - 1].plain));
        return peek() == U'\'' && !inWord && find(U'\'', at_ + 1) < find(U'"', at_ + 1);
    }

    void readEnclosed(Token::Kind kind, char32_t closer, Text unclosed) {
        const std::size_t last = find(closer, at_ + 1);
        if (last == chars_.size()) {
            Diagnostic error{Diagnostic::Incomplete, chars_[at_].span, std::move(unclosed)};
            // At the end it would take in any dice that follow.
            if (std::ranges::none_of(std::span(chars_).subspan(at_), &FoldedChar::isDigit)) {
                error.fixes = {std::string(text_) + static_cast<char>(closer)};
            }
            take(kind, last).error = std::make_shared<Diagnostic>(std::move(error));
            return;
        }
        const std::string_view inside = raw({chars_[at_].span.end, chars_[last].span.begin});
        take(kind, last + 1, kind == Token::Kind::Label ? cleanProse(inside) : cleanWord(inside));
    }

    /// The comments of several lines are joined.
    void readComment() {
        const std::size_t start = std::exchange(at_, hasLines_ ? find(U'\n', at_) : chars_.size());
        const Span span = spanOf(start, at_);
        const std::string earlier = comment_ ? comment_->text + " " : "";
        comment_ = {Token::Kind::Comment,
                    cleanProse(earlier + cleanProse(raw({chars_[start].span.end, span.end}))), 0, span,
                    isSpaced(start)};
    }

    void readPunctuation() {
        if (sees("=>") || sees("=<")) {
            const Span span = spanOf(at_, at_ + 2);
            takeBad(at_ + 2, {Diagnostic::UnknownText,
                              span,
                              Text::tr("The = comes second in a comparison."),
                              {spliced(text_, span, sees("=>") ? ">=" : "<=")}});
        } else if (peek() == U'.' && isDigit(peek(1))) {
            takeBad(at_ + 1,
                    {Diagnostic::NotWhole, chars_[at_].span, Text::tr("Only whole numbers can be used.")});
        } else if (!readSpelling(false)) {
            const std::size_t end = at_ + (sees("&&") ? 2 : 1);
            const Span span = spanOf(at_, end);
            Diagnostic error{Diagnostic::UnknownText, span,
                             Text::tr("“{0}” is not dice notation.").with(cleanProse(raw(span)))};
            if (peek() == U'&') {
                error.fixes = {spliced(text_, span, isSpaced(at_) ? "and" : " and ")};
            }
            takeBad(end, std::move(error));
        }
    }

    std::string_view text_;
    const Games& games_;
    std::vector<FoldedChar> chars_;
    bool hasLines_;
    std::size_t at_ = 0;
    int inlineRolls_ = 0; ///< How many `[[` are open.
    std::vector<Token> tokens_;
    std::optional<Span> lineBreak_; ///< The latest one since the last token.
    std::optional<Token> comment_;
};

} // namespace

bool Token::isAnyOf(std::initializer_list<std::string_view> symbols) const {
    return kind == Kind::Symbol && std::ranges::find(symbols, text) != symbols.end();
}

bool Token::bindsName() const {
    return isAnyOf({"let", "die"}) || (kind == Kind::Word && (text == "bag" || text == "def"));
}

bool Token::endsValue() const {
    return !opens() &&
           !isAnyOf({"+",  "-",    "*",    "/",     "x",   ",",   ";",     ":",   "=",          "<",
                     "<=", ">",    ">=",   "<>",    "..",  "and", "or",    "not", "mod",        "in",
                     "if", "then", "else", "match", "let", "die", "given", "^",   hidingCommand});
}

std::vector<Token> tokenize(std::string_view text, LineBreaks lineBreaks, const Games& games) {
    const std::size_t limit = offsetAfterCharacters(text, lang::limits::characters);
    if (limit < text.size()) {
        throw Diagnostic{
            Diagnostic::PastLimit,
            {limit, text.size()},
            Text::tr("An expression can have at most {0} characters.").with(lang::limits::characters)};
    }
    return Lexer(text, lineBreaks, games).run();
}

std::string spliced(std::string_view text, Span span, std::string_view replacement) {
    return std::string(text).replace(span.begin, span.end - span.begin, replacement);
}

} // namespace astragal::syntax
