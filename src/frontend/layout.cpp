#include "frontend/layout.h"

#include "frontend/interpretation.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/lexer.h"
#include "syntax/print/print.h"

#include <algorithm>

namespace astragal::frontend {
namespace {

/// A token, as far as a comparison of two texts cares.
struct Lexeme {
    std::size_t key = 0; ///< It is equal for two spellings of one thing.
    Span span;
    bool spaced = false;
    bool endsValue = false;

    bool operator==(const Lexeme& other) const { return key == other.key; }
};

using Lexemes = std::span<const Lexeme>;

std::size_t keyOfToken(const syntax::Token& token, std::string_view text) {
    using enum syntax::Token::Kind;
    std::string meaning = token.is(",") ? ";" : token.text; // Either parts the rows of a `match`.
    if (token.kind == Number) {
        meaning = std::to_string(token.number);
    } else if (token.kind == Word || token.kind == Bad) {
        meaning = syntax::textAt(text, token.span);
    }
    return std::hash<std::string>()(meaning) + static_cast<std::size_t>(token.kind);
}

/// Comments lie between the lexemes, as spaces do. So does a line break, after the `;` that it stands for.
std::vector<Lexeme> lexemesOf(std::string_view text, const GameSet& games) {
    std::vector<Lexeme> lexemes;
    for (const syntax::Token& token :
         syntax::tokenize(text, syntax::LineBreaks::EndStatements, games.all())) {
        if (token.kind == syntax::Token::Kind::Comment) {
            continue;
        }
        const bool isLineBreak =
            token.is(";") && syntax::foldChars(syntax::textAt(text, token.span)).front().isSpace();
        const bool isUnwritten = (isLineBreak || token.kind == syntax::Token::Kind::End) && !lexemes.empty();
        const Span span = isUnwritten ? Span{lexemes.back().span.end, lexemes.back().span.end} : token.span;
        lexemes.push_back({keyOfToken(token, text), span, token.spaced, token.endsValue()});
    }
    return lexemes;
}

/// For each of `from`, its place in `to`, along a longest common subsequence.
std::vector<std::optional<std::size_t>> placesIn(Lexemes from, Lexemes to) {
    std::vector<std::optional<std::size_t>> places(from.size());
    for (; !from.empty() && !to.empty() && from.back() == to.back(); to = to.first(to.size() - 1)) {
        from = from.first(from.size() - 1);
        places[from.size()] = to.size() - 1;
    }
    std::size_t start = 0;
    for (; start < std::min(from.size(), to.size()) && from[start] == to[start]; ++start) {
        places[start] = start;
    }
    from = from.subspan(start);
    to = to.subspan(start);
    std::vector common(from.size() + 1, std::vector<std::uint16_t>(to.size() + 1));
    for (std::size_t i = from.size(); i-- > 0;) {
        for (std::size_t j = to.size(); j-- > 0;) {
            common[i][j] = from[i] == to[j] ? static_cast<std::uint16_t>(common[i + 1][j + 1] + 1)
                                            : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    for (std::size_t i = 0, j = 0; i < from.size() && j < to.size();) {
        if (from[i] == to[j]) {
            places[start + i++] = start + j++;
        } else {
            ++(common[i + 1][j] >= common[i][j + 1] ? i : j);
        }
    }
    return places;
}

/// A three-way merge of lexemes. It makes in the written text the changes that lead from a base to the print.
class LayoutMerger {
public:
    LayoutMerger(std::string_view written, std::string_view printed, const GameSet& games)
        : written_(written), printed_(printed), old_(lexemesOf(written, games)),
          new_(lexemesOf(printed, games)) {}

    std::string mergedFrom(Lexemes base) const {
        const auto inOld = placesIn(base, old_);
        const auto inNew = placesIn(base, new_);
        std::string text(written_);
        // From the end, so that the spans still hold. The three last lexemes are always alike.
        for (std::size_t end = base.size() - 1;;) {
            std::size_t begin = end;
            while (begin > 0 && !(inOld[begin - 1] && inNew[begin - 1])) {
                --begin;
            }
            const Span before{begin > 0 ? *inOld[begin - 1] + 1 : 0, *inOld[end]};
            const Span after{begin > 0 ? *inNew[begin - 1] + 1 : 0, *inNew[end]};
            if (!std::ranges::equal(base.subspan(begin, end - begin),
                                    Lexemes(new_).subspan(after.begin, after.end - after.begin))) {
                replace(text, before, after);
            }
            if (begin == 0) {
                return text;
            }
            end = begin - 1;
        }
    }

private:
    std::string_view gapBefore(std::size_t index) const {
        return syntax::textAt(written_, {index > 0 ? old_[index - 1].span.end : 0, old_[index].span.begin});
    }

    /// Where the old lexemes `range` lie. Those that leave nothing in their place take a space with them.
    Span placeOf(Span range, bool vanishes) const {
        if (range.begin == range.end) {
            const bool followsValue = range.begin > 0 && old_[range.begin - 1].endsValue;
            const std::size_t place =
                followsValue ? old_[range.begin - 1].span.end : old_[range.begin].span.begin;
            return {place, place};
        }
        Span place{old_[range.begin].span.begin, old_[range.end - 1].span.end};
        if (vanishes && range.begin > 0 && gapBefore(range.begin).find('\n') == std::string_view::npos) {
            place.begin = old_[range.begin - 1].span.end;
        } else if (vanishes && gapBefore(range.end).find('#') == std::string_view::npos) {
            place.end = old_[range.end].span.begin;
        }
        return place;
    }

    /// Puts the new lexemes `after` in place of the old ones `before`.
    void replace(std::string& text, Span before, Span after) const {
        const Span place = placeOf(before, after.begin == after.end);
        const auto touches = [&text](std::size_t byte) {
            return byte < text.size() &&
                   std::string_view(" \t\r\n").find(text[byte]) == std::string_view::npos;
        };
        std::string words;
        if (after.begin < after.end) {
            words = syntax::textAt(printed_, {new_[after.begin].span.begin, new_[after.end - 1].span.end});
            words.insert(0, new_[after.begin].spaced && touches(place.begin - 1) ? " " : "");
            words.append(new_[after.end].spaced && touches(place.end) ? " " : "");
        }
        for (std::size_t inner = before.begin + 1; inner < before.end; ++inner) {
            words += gapBefore(inner).find('#') == std::string_view::npos ? "" : gapBefore(inner);
        }
        text = syntax::spliced(text, place, words);
    }

    std::string_view written_;
    std::string_view printed_;
    std::vector<Lexeme> old_;
    std::vector<Lexeme> new_;
};

bool isWithinLimit(std::string_view text) {
    return syntax::offsetAfterCharacters(text, lang::limits::characters) == text.size();
}

} // namespace

bool hasSeveralLines(std::string_view text) {
    const std::vector<syntax::FoldedChar> chars = syntax::foldChars(text);
    const auto first = std::ranges::find_if_not(chars, &syntax::FoldedChar::isSpace);
    const auto lineBreak = std::ranges::find(first, chars.end(), U'\n', &syntax::FoldedChar::plain);
    return !std::ranges::all_of(lineBreak, chars.end(), &syntax::FoldedChar::isSpace);
}

std::string withLayoutOf(std::string_view written, std::string_view printed, const ReadOptions& options) {
    if (!hasSeveralLines(written) || hasSeveralLines(printed) || !isWithinLimit(written)) {
        return std::string(printed);
    }
    if (printed.starts_with('=')) {
        return withLiteralMark(withLayoutOf(written, printed.substr(1), options));
    }
    const PlanOrError wanted = readWritten(printed, options);
    const PlanOrError before = readPlain(written, options).plan;
    if (!wanted) {
        return std::string(printed);
    }
    const LayoutMerger merger(written, printed, options.games);
    // The first base keeps the author's spellings. With the second, only the spaces and comments are theirs.
    for (const std::string& base : {before ? syntax::printOwn(before->script()) : "", std::string(written)}) {
        if (!base.empty() && isWithinLimit(base)) {
            std::string merged = merger.mergedFrom(lexemesOf(base, options.games));
            if (const PlanOrError plan = readWritten(merged, options); plan && *plan == *wanted) {
                return merged;
            }
        }
    }
    return std::string(printed);
}

} // namespace astragal::frontend
