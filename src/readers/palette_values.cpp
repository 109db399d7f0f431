#include "readers/palette_values.h"

#include "base/pattern.h"
#include "readers/checked.h"
#include "readers/notation.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/print/print.h"

#include <set>

namespace astragal::readers {
namespace {

using lang::Node;
using lang::Operator;

const Pattern& referencePattern() {
    static const Pattern pattern(R"([{｛](?<label>[^{}｛｝\n]++)[}｝])");
    return pattern;
}

/// Works out arithmetic on numbers, and makes a difference of `a + (-b)`, as BCDice's reading may have done.
void simplify(Node& node) {
    auto* call = node.as<lang::GameCall>();
    std::ranges::for_each(call ? call->arguments : node.children, simplify);
    const auto* arithmetic = node.as<lang::Arithmetic>();
    if (!arithmetic) {
        return;
    }
    Node& last = node.children.back();
    if (std::ranges::all_of(node.children, &Node::isPlainNumber)) {
        const lang::Total right = *last.as<lang::Total>();
        if (right != 0 || !lang::isDivision(arithmetic->op)) {
            node = {lang::apply(arithmetic->op, *node.first().as<lang::Total>(), right)};
        }
    } else if (node.is(Operator::Add) && last.is(Operator::Negate)) {
        node.form = lang::Arithmetic{Operator::Subtract};
        last = Node(last.first());
    } else if (node.is(Operator::Add) && last.isPlainNumber() && *last.as<lang::Total>() < 0) {
        node.form = lang::Arithmetic{Operator::Subtract};
        last = {-*last.as<lang::Total>()};
    }
}

bool isSameRoll(lang::Script one, lang::Script other) {
    simplify(one.block);
    simplify(other.block);
    return one == other;
}

/// A label such as "Spot Hidden" becomes Spot_Hidden.
std::string valueNameFor(std::string_view label) {
    static const Pattern other(R"([^\p{L}\p{M}\p{Nd}_]++)");
    static const Pattern ends(R"(\A_|_\z)");
    return syntax::plainName(label) == syntax::foldName(label) && !syntax::foldName(label).empty()
               ? std::string(label)
               : ends.replace(other.replace(label, "_"), "");
}

} // namespace

PaletteValues::PaletteValues(std::vector<PaletteDefinition> definitions) {
    checkNumberOfRolls(definitions.size());
    for (PaletteDefinition& each : definitions) {
        each.label = syntax::cleanWord(each.label);
        each.text = syntax::cleanWord(each.text);
        const auto [entry, isNew] = byLabel_.emplace(each.label, Entry{definitions_.size()});
        if (isNew) {
            definitions_.push_back(std::move(each));
        } else if (definitions_[entry->second.index].text != each.text) {
            entry->second.isContradicted = true;
        }
    }
}

auto PaletteValues::replaced(std::string_view text) const -> TextOrError {
    return replaced(text, [](const PaletteDefinition&, char) { return std::nullopt; });
}

auto PaletteValues::replaced(std::string_view text, const Substitute& substitute) const -> TextOrError {
    constexpr std::size_t mostBytes = std::size_t{4} * lang::limits::characters;
    const auto endless =
        tl::unexpected(Text::tr("Its definitions go round in a circle, or make it too long."));
    std::string done(text);
    for (int depth = 0; depth <= lang::limits::nesting; ++depth) {
        const std::vector<Pattern::Match> references = referencePattern().all(done);
        if (references.empty()) {
            return done;
        }
        std::string next;
        std::size_t copied = 0;
        for (const Pattern::Match& reference : references) {
            const std::string label = syntax::cleanWord(reference["label"]);
            const auto entry = byLabel_.find(label);
            if (entry == byLabel_.end() || entry->second.isContradicted) {
                return tl::unexpected((entry == byLabel_.end()
                                           ? Text::tr("{0} is not defined.")
                                           : Text::tr("{0} has two different definitions."))
                                          .with("{" + label + "}"));
            }
            const PaletteDefinition& definition = definitions_[entry->second.index];
            next.append(done, copied, reference.begin() - copied);
            next += substitute(definition, next.empty() ? '(' : next.back()).value_or(definition.text);
            copied = reference.end();
            if (next.size() > mostBytes) {
                return endless;
            }
        }
        done = next.append(done, copied);
    }
    return endless;
}

void PaletteValues::addTo(Contents& contents, std::string_view palette,
                          const frontend::ReadOptions& options) {
    static const Pattern sum(R"((?=\D*\d)[-+*/()\ddD －＋＊／（）ｄＤ−]++)");
    std::set<std::string> used;
    for (const Pattern::Match& reference : referencePattern().all(palette)) {
        used.insert(syntax::cleanWord(reference["label"]));
    }
    std::set<std::string> taken;
    for (const PaletteDefinition& each : definitions_) {
        const std::string name = valueNameFor(each.label);
        const TextOrError text = replaced("{" + each.label + "}");
        const bool isSum = text && sum.match(*text);
        const frontend::PlanOrError plan = frontend::read(isSum ? *text : "", options).plan;
        const auto leaveOut = [&](Text why) {
            contents.leftOut.push_back({each.label + " = " + each.text, std::move(why)});
        };
        if (!text) {
            leaveOut(text.error());
        } else if (!plan || !plan->script().comment.empty()) {
            if (!used.contains(each.label)) {
                leaveOut(Text::tr("This is no number or dice."));
            }
        } else if (!syntax::plainName(name) || !taken.insert(*syntax::plainName(name)).second) {
            leaveOut(Text::tr("This cannot be the name of a value. The rolls have its number instead."));
        } else {
            contents.values.push_back({name, syntax::printOwn(plan->script()), each.most});
            if (*text == each.text) {
                live_[each.label] = {contents.values.back(), !plan->program().pools.empty()};
            }
        }
    }
}

std::string PaletteValues::withValues(std::string_view command, const lang::Plan& literal,
                                      const frontend::ReadOptions& options) const {
    // Dice may be what cannot be a value, as in `2{DB}`, so numbers get a second try without them.
    for (const bool withDice : {true, false}) {
        frontend::ReadOptions named = options;
        named.names.clear();
        std::vector<Contents::Value> values;
        const auto useValue = [&](const PaletteDefinition& each, char before) -> std::optional<std::string> {
            const auto found = live_.find(each.label);
            if (found == live_.end()) {
                return std::nullopt;
            }
            const auto& [value, hasDice] = found->second;
            const bool isNew = std::ranges::count(values, value.name, &Contents::Value::name) == 0;
            // A value is rolled once however often it is used, and a text each time.
            if (hasDice && !(withDice && isNew)) {
                return std::nullopt;
            }
            if (isNew) {
                values.push_back(value);
                named.names.push_back({value.name, value.expression});
            }
            const bool bringsItsSign = (each.text.starts_with('+') || each.text.starts_with('-')) &&
                                       std::string_view("+-*/(<>=,").find(before) == std::string_view::npos;
            return (bringsItsSign ? "+(@" : "(@") + value.name + ")";
        };
        const TextOrError text = replaced(command, useValue);
        if (!text || values.empty()) {
            break;
        }
        if (const frontend::PlanOrError plan = frontend::read(*text, named).plan) {
            std::string plain = syntax::printOwn(plan->script());
            const auto filled =
                frontend::read(filledIn(plain, values, options.games), {.games = options.games});
            if (filled.plan && isSameRoll(filled.plan->script(), literal.script())) {
                return plain;
            }
        }
    }
    return syntax::printOwn(literal.script());
}

} // namespace astragal::readers
