#include "frontend/ambiguity.h"

#include "syntax/lex/folded_chars.h"
#include "syntax/print/printer.h"
#include "syntax/print/spelling.h"

namespace astragal::frontend {
namespace {

using lang::Node;
using lang::Script;
using lang::Statement;

/// Marks a name that carries raw text through the printer. Nothing that was typed holds this character.
constexpr std::string_view splice = "\x01";

/// The children that were typed. For a game those are its arguments, and not its rules.
template <class AnyNode>
std::span<AnyNode> typedPartsOf(AnyNode& node) {
    const auto* statement = node.template as<Statement>();
    const bool isTyped = !statement || !(statement->external || statement->kind == Statement::Kind::Die ||
                                         statement->kind == Statement::Kind::Bag);
    return isTyped ? node.written() : std::span<AnyNode>();
}

void putTexts(const Node& original, Node& copy, const Replacements& texts) {
    if (const auto found = texts.find(&original); found != texts.end()) {
        copy = {lang::Name{std::string(splice) + found->second}, {}, original.label};
        return;
    }
    for (std::size_t i = 0; const Node& part : typedPartsOf(original)) {
        putTexts(part, typedPartsOf(copy)[i++], texts);
    }
}

void collectValues(const Node& node, std::vector<const Node*>& values) {
    values.push_back(&node);
    for (const Node& part : typedPartsOf(node)) {
        collectValues(part, values);
    }
}

std::vector<Ambiguity> ambiguitiesBy(std::span<const Rereading> rereadings, const TypedRoll& source) {
    std::vector<Ambiguity> found;
    for (const Rereading& rereading : rereadings) {
        if (std::optional<Ambiguity> ambiguity = ambiguityBy(rereading, source)) {
            found.push_back(std::move(*ambiguity));
        }
    }
    return found;
}

} // namespace

std::string_view TypedRoll::textOf(const Node& node) const {
    const bool isInText = node.span.end <= typed.size() && node.span.begin < node.span.end;
    return isInText ? syntax::textAt(typed, node.span) : std::string_view();
}

std::vector<const Node*> valuesWithin(const Node& root) {
    std::vector<const Node*> values;
    collectValues(root, values);
    return values;
}

std::string printBare(Node node) {
    node.label.clear();
    return syntax::print(node);
}

std::string printSubject(const Node& node) {
    const std::string text = printBare(node);
    const bool isLoose = syntax::precedenceOf(node) < syntax::Precedence::Sum;
    return isLoose || syntax::wouldCapture(text) ? "(" + text + ")" : text;
}

std::optional<Script> withReplaced(const Script& script, const Replacements& texts, const GameSet& games) {
    Script copy = script;
    putTexts(script.block, copy.block, texts);
    std::string text = syntax::printWhole(copy);
    const std::string mark = "@" + std::string(splice);
    for (std::size_t place = text.find(mark); place != std::string::npos; place = text.find(mark, place)) {
        text.erase(place, mark.size());
    }
    auto plan = read(text, {.games = games}).plan;
    // A rule that is added to dice may belong before those that they have, or be one of them.
    if (!plan && plan.error().fixes.size() == 1 &&
        (plan.error().code == Diagnostic::OutOfOrder || plan.error().code == Diagnostic::Repeated)) {
        plan = read(plan.error().firstFix(), {.games = games}).plan;
    }
    if (!plan) {
        return std::nullopt;
    }
    Script replaced = plan->script();
    // Statements in brackets that are the whole roll read better without them.
    const Node& result = replaced.block.first();
    if (replaced.block.children.size() == 1 && result.first().as<lang::Block>() && result.label.empty() &&
        result.first().label.empty()) {
        Script unwrapped = replaced;
        unwrapped.block = result.first();
        return withReplaced(unwrapped, {}, games);
    }
    for (std::size_t i = 0; script.block.children[i].as<Statement>()->external; ++i) {
        replaced.block.children[i].as<Statement>()->external = true;
    }
    return replaced;
}

std::optional<Ambiguity> ambiguityBy(const Rereading& rereading, const TypedRoll& source) {
    const Script& script = source.program.script;
    std::optional<Ambiguity> ambiguity;
    std::map<const Node*, Texts> meantByNode;
    std::size_t ways = 0;
    for (const Node* node : valuesWithin(script.block)) {
        const std::optional<Texts> meant = rereading.meant(*node, source);
        if (meant && !ambiguity) {
            ambiguity = {rereading.cause, {}, source.typed.empty() ? Span() : node->span};
        }
        if (meant && !meant->empty()) {
            meantByNode[node] = *meant;
            ways = std::max(ways, meant->size());
        }
    }
    for (std::size_t way = 0; ambiguity && way < ways; ++way) {
        Replacements texts;
        for (const auto& [node, meant] : meantByNode) {
            texts[node] = "(" + meant[std::min(way, meant.size() - 1)] + ")";
        }
        if (const std::optional<Script> other = withReplaced(script, texts, source.games)) {
            ambiguity->readings.push_back(syntax::printOwn(*other));
        }
    }
    return ambiguity;
}

std::vector<Ambiguity> ambiguitiesOfDice(const TypedRoll& source) {
    std::vector<Ambiguity> found = ambiguitiesBy(rereadingsOfDice(), source);
    if (std::optional<Ambiguity> twice = diceRolledTwice(source)) {
        found.push_back(std::move(*twice));
    }
    return found;
}

std::vector<Ambiguity> ambiguitiesIn(const TypedRoll& source) {
    std::vector<Ambiguity> found = ambiguitiesOfDice(source);
    std::ranges::move(ambiguitiesBy(rereadingsOfArithmetic(), source), std::back_inserter(found));
    if (std::optional<Ambiguity> product = repeatedForProduct(source)) {
        found.push_back(std::move(*product));
    }
    return found;
}

} // namespace astragal::frontend
