#include "campaign/inline_dice.h"

#include "campaign/tr.h"
#include "syntax/print/print.h"

namespace astragal::campaign {
namespace {

using lang::Node;

/// Gives a name whose dice would be written out twice, or an empty string.
std::string writeOutDice(Node& node, const lang::Program& program, std::set<std::string>& written) {
    if (const auto* name = node.as<lang::Name>()) {
        const std::vector<Node>& statements = program.script.block.children;
        const auto binding = std::ranges::find(statements, name->text, [](const Node& statement) {
            return statement.as<lang::Statement>()->name;
        });
        if (binding == statements.end() || program.of(binding->first()).constant) {
            return {};
        }
        if (!written.insert(name->text).second) {
            return name->text;
        }
        const std::string label = node.label;
        node = binding->first();
        node.label = label.empty() ? node.label : label;
        return writeOutDice(node, program, written);
    }
    for (Node& child : node.written()) {
        if (std::string twice = writeOutDice(child, program, written); !twice.empty()) {
            return twice;
        }
    }
    return {};
}

} // namespace

QString bracketed(const Node& node) {
    return '(' + QString::fromStdString(syntax::print(node)) + ')';
}

std::set<std::string> valuesUsedBy(const lang::Plan& plan) {
    std::set<std::string> values;
    for (const Node& statement : plan.script().block.children) {
        if (statement.as<lang::Statement>()->external) {
            values.insert(statement.as<lang::Statement>()->name);
        }
    }
    return values;
}

Expected<InlinedValue> inlineDice(const QString& text, const ResolvedSet& resolvedSet) {
    const QString typed = text.trimmed().isEmpty() ? QStringLiteral("0") : text;
    const Expected<lang::Plan> alone = resolvedSet.read(typed);
    if (!alone) {
        return tl::unexpected(alone.error());
    }
    const lang::Script& script = alone->program().script;
    if (!script.comment.empty()) {
        return tl::unexpected(Tr::tr("“%1” is no part of a roll. Take it out.").arg(script.comment.c_str()));
    }
    // The brackets keep any names that it defines local to it.
    const Expected<lang::Plan> plan =
        resolvedSet.read('(' + QString::fromStdString(syntax::printOwn(script)) + ')');
    if (!plan || script.repeats > 1) {
        return tl::unexpected(Tr::tr("Only one result can stand here."));
    }
    const lang::Program& program = plan->program();
    InlinedValue inlined{program.script.result(0), program.of(program.answers.front()), valuesUsedBy(*plan)};
    std::set<std::string> written;
    if (const std::string twice = writeOutDice(inlined.node, program, written); !twice.empty()) {
        return tl::unexpected(
            Tr::tr("@%1 has dice, which are rolled afresh here. Use it only once.").arg(twice.c_str()));
    }
    return inlined;
}

Expected<InlinedValue> inlineNumber(const QString& text, const ResolvedSet& resolvedSet) {
    Expected<InlinedValue> inlined = inlineDice(text, resolvedSet);
    if (inlined && (inlined->info.isWord() || inlined->info.judged())) {
        return tl::unexpected(Tr::tr("A number or dice must stand here, not a word or a check."));
    }
    return inlined;
}

Expected<QString> tidied(const QString& text, const ResolvedSet& resolvedSet) {
    return resolvedSet.read(text).map(
        [](const lang::Plan& plan) { return QString::fromStdString(syntax::printOwn(plan.script())); });
}

} // namespace astragal::campaign
