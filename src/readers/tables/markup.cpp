#include "readers/tables/markup.h"

#include "base/pattern.h"
#include "frontend/read.h"
#include "readers/tables/strings.h"
#include "syntax/print/print.h"

#include <md4c-html.h>

namespace astragal::readers::tables {
namespace {

/// What Foundry shows for `[[body]]{label}`, with dice in braces.
std::string shownInline(std::string_view body, const std::string& label) {
    static const Pattern roll(
        R"((?xi) \s* (?: /(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll) \s )?
        (?<formula> [^/\#] [^\#]*+ ) (?:\#.*)?)");
    static const Pattern command(R"(^\s*/\w+\s*)");
    const std::string formula = trimmed(roll.match(body)["formula"]);
    const frontend::PlanOrError plan = frontend::read(formula, {.typedIn = dialects::Dialect::Foundry}).plan;
    if (!plan || !plan->script().comment.empty()) {
        return label.empty() ? command.replace(body, "") : label;
    }
    const std::string dice = '{' + syntax::printOwn(plan->script()) + '}';
    if (const std::size_t place = label.find(formula); place != std::string::npos) {
        return std::string(label).replace(place, formula.size(), dice);
    }
    return label.empty() ? dice : label + " (" + dice + ')';
}

} // namespace

// md4c knows all the entities of HTML, and writes back only the four that HTML needs.
std::string characterOf(std::string_view entity) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<std::string*>(to)->append(text, size);
    };
    md_html(entity.data(), static_cast<MD_SIZE>(entity.size()), append, &html, 0, 0);
    for (const auto& [from, to] : {std::pair("<p>", ""),
                                   {"</p>\n", ""},
                                   {"&lt;", "<"},
                                   {"&gt;", ">"},
                                   {"&quot;", "\""},
                                   {"&amp;", "&"}}) {
        html = replaced(html, from, to);
    }
    return html;
}

std::string withoutHtml(std::string_view html) {
    static const Pattern markup(R"((?xi) (?<entity> &\#?[a-z0-9]{1,32}; ) | <!--(?s:.*?)(?:-->|\z)
        | </? (?: (?<block> p|br|hr|div|[uo]l|li|h[1-6]|t[rdh]|blockquote|section ) | [a-z][a-z0-9-]*+ ) (?:[\s/][^<>]*+)? >)");
    return markup.replace(html, [](const Pattern::Match& match) {
        return match.has("entity") ? characterOf(match.whole()) : std::string(match.has("block") ? " " : "");
    });
}

std::string withoutEnrichers(std::string_view text) {
    static const Pattern enricher(R"((?x)
        (?: \[\[ (?<body> (?: [^\[\]]++ | \[[^\[\]]*+\] )*+ ) \]\] | (?<link> [@&][A-Za-z]++ ) \[ (?<target> [^\[\]]*+ ) \] )
        (?: \{ (?<label> [^{}]*+ ) \} )?)");
    return enricher.replace(text, [](const Pattern::Match& match) {
        if (match.has("body")) {
            return shownInline(match["body"], std::string(match["label"]));
        }
        return std::string(match[match.has("label") ? "label" : "target"]);
    });
}

} // namespace astragal::readers::tables
