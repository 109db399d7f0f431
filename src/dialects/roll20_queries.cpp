// Follows "Roll Query" in Roll20's wiki.

#include "dialects/roll20_queries.h"

#include "dialects/markup.h"
#include "syntax/lex/folded_chars.h"

#include <algorithm>
#include <set>

namespace astragal::dialects {
namespace {

struct PlacedQuery {
    Query query;
    Span span;
};

/// The parts between the bars, and where the query ends. Attributes and abilities keep their own bars.
struct QueryParts {
    std::vector<std::string_view> parts;
    std::size_t end = std::string_view::npos;
};

QueryParts queryPartsAt(std::string_view text, std::size_t begin, bool bracesNest) {
    QueryParts found;
    int depth = 0;
    for (std::size_t place = begin + 2, part = place; place < text.size(); ++place) {
        const char sign = text[place];
        if (sign == '{' && (bracesNest || text[place - 1] == '@' || text[place - 1] == '%')) {
            ++depth;
        } else if (sign == '}' && depth > 0) {
            --depth;
        } else if (depth == 0 && (sign == '|' || sign == '}')) {
            found.parts.push_back(text.substr(part, place - part));
            part = place + 1;
            if (sign == '}') {
                found.end = part;
                break;
            }
        }
    }
    return found;
}

Query::Choice choiceOf(std::string_view option) {
    const std::size_t comma = option.find(',');
    const bool hasLabel = comma < option.find('{');
    return {syntax::cleanProse(withoutEntities(hasLabel ? option.substr(0, comma) : option)),
            withoutEntities(trimmed(hasLabel ? option.substr(comma + 1) : option))};
}

std::optional<PlacedQuery> nextQuery(std::string_view text, std::size_t from) {
    const std::size_t begin = text.find("?{", from);
    if (begin == std::string_view::npos) {
        return std::nullopt;
    }
    QueryParts found = queryPartsAt(text, begin, false);
    // A web page, or Roll20's own editor, may have turned the entities of a nested query back into braces.
    if (const std::string_view whole = text.substr(begin, found.end - begin);
        withoutEntities(whole) == whole) {
        found = queryPartsAt(text, begin, true);
    }
    if (found.end == std::string_view::npos) {
        return std::nullopt;
    }
    Query query{syntax::cleanProse(withoutEntities(found.parts.front())), {}, {}};
    if (found.parts.size() == 2) {
        query.firstAnswer = withoutEntities(trimmed(found.parts.back()));
    } else if (found.parts.size() > 2) {
        std::ranges::transform(found.parts.begin() + 1, found.parts.end(), std::back_inserter(query.choices),
                               choiceOf);
        query.firstAnswer = query.choices.front().value;
    }
    return PlacedQuery{std::move(query), {begin, found.end}};
}

/// Queries that lie deeper than this in others' choices are not looked at until they come up.
constexpr int deepestQuery = 16;

void addPromptsIn(std::string_view text, std::set<std::string>& prompts, int depth = 0) {
    for (auto found = nextQuery(text, 0); found && depth < deepestQuery;
         found = nextQuery(text, found->span.end)) {
        prompts.insert(found->query.prompt);
        for (const Query::Choice& choice : found->query.choices) {
            addPromptsIn(choice.value, prompts, depth + 1);
        }
        if (found->query.choices.empty()) {
            addPromptsIn(found->query.firstAnswer, prompts, depth + 1);
        }
    }
}

std::size_t promptCountOf(std::string_view text) {
    std::set<std::string> prompts;
    addPromptsIn(text, prompts);
    return prompts.size();
}

std::string withQueriesBroken(std::string_view text) {
    std::string broken;
    for (const char sign : text) {
        broken += sign == '{' && broken.ends_with('?') ? std::string(" {") : std::string{sign};
    }
    return broken;
}

/// Stops once the text is too long for a button, which it then stays.
std::string withAnswer(std::string_view text, const std::string& prompt, std::string_view answer, int depth) {
    std::string result;
    std::size_t copied = 0;
    for (auto found = nextQuery(text, 0);
         found && depth < deepestQuery && result.size() <= longestButtonBytes;
         found = nextQuery(text, copied)) {
        result += text.substr(copied, found->span.begin - copied);
        copied = found->span.end;
        if (found->query.prompt == prompt) {
            result += answer;
            continue;
        }
        // Roll20 asks only once, even if a later choice brings the same query again.
        std::string rewritten = "?{" + withEntities(found->query.prompt);
        bool changed = false;
        for (const Query::Choice& choice : found->query.choices) {
            if (rewritten.size() <= longestButtonBytes) {
                const std::string value = withAnswer(choice.value, prompt, answer, depth + 1);
                changed = changed || value != choice.value;
                rewritten += "|" + withEntities(choice.label) + "," + withEntities(value);
            }
        }
        result += changed ? rewritten + "}" : std::string(syntax::textAt(text, found->span));
    }
    return result.append(text.substr(copied));
}

} // namespace

std::optional<Query> firstQueryIn(std::string_view text) {
    auto found = fitsButton(text) ? nextQuery(text, 0) : std::nullopt;
    return found ? std::optional(std::move(found->query)) : std::nullopt;
}

std::string answered(std::string_view text, const Query& query, std::string_view answer) {
    const bool isOffered =
        answer == query.firstAnswer || std::ranges::count(query.choices, answer, &Query::Choice::value) > 0;
    std::string result = withAnswer(text, query.prompt, isOffered ? answer : withQueriesBroken(answer), 0);
    // A query that asks itself, or that pieces a new one together, would never end.
    const bool mayGoOn = !fitsButton(result) || promptCountOf(result) < promptCountOf(text);
    return mayGoOn ? result : withQueriesBroken(result);
}

} // namespace astragal::dialects
