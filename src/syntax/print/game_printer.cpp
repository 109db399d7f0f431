#include "lang/game_rules.h"
#include "syntax/print/printer.h"

namespace astragal::syntax {
namespace {

using lang::CallForm;
using lang::Node;

/// Writes a call in one of its game's forms.
class CallWriter {
public:
    explicit CallWriter(const lang::GameCall& call) : call_(call) {
        // As the operands of a test, each has the brackets that it needs before a comma or after a relation.
        const Node operands{lang::Test{}, call.arguments};
        for (std::size_t i = 0; i < call.arguments.size(); ++i) {
            values_.push_back(printComparand(operands, i));
        }
    }

    /// Absent when the form cannot express one of the arguments.
    std::optional<std::string> write(const CallForm& form) const {
        std::vector<bool> covered(call_.arguments.size());
        std::string text;
        for (const CallForm::Part& part : form.parts) {
            const std::optional<std::string> next = writePart(part, text.ends_with('@'));
            if (!next) {
                return std::nullopt;
            }
            text += *next;
            std::ranges::for_each(part.parameters, [&covered](int parameter) { covered[parameter] = true; });
        }
        for (int parameter = 0; parameter < std::ssize(covered); ++parameter) {
            if (!covered[parameter] && !isOmitted(parameter)) {
                return std::nullopt;
            }
        }
        return text;
    }

private:
    const lang::Total* numberOf(int parameter) const {
        const Node& argument = call_.arguments[parameter];
        return argument.label.empty() ? argument.as<lang::Total>() : nullptr;
    }
    bool isOmitted(int parameter) const {
        return numberOf(parameter) && *numberOf(parameter) == call_.rules->parameters[parameter].omitted;
    }

    std::string withSign(int parameter) const {
        const std::string& value = values_[parameter];
        return value.starts_with('-') ? value : '+' + value;
    }

    std::optional<std::string> writePart(const CallForm::Part& part, bool afterAt) const {
        using enum CallForm::Part::Kind;
        if (part.kind == Text || part.kind == List) {
            return part.kind == Text ? part.text : writeList(part);
        }
        const int parameter = part.parameters.front();
        const lang::Total* number = numberOf(parameter);
        if (part.kind == Choice) {
            const auto& choices = call_.rules->parameters[parameter].choices;
            const auto choice = std::ranges::find_if(
                choices, [number](const auto& each) { return number && each.value == *number; });
            return choice == choices.end() || choice->word.empty() ? std::nullopt
                                                                   : std::optional(choice->word);
        }
        if (part.kind == Tight && (!number || *number < 0)) {
            return afterAt ? std::nullopt : std::optional('(' + values_[parameter] + ')');
        }
        return part.kind == Signed ? withSign(parameter) : values_[parameter];
    }

    std::string writeList(const CallForm::Part& list) const {
        constexpr std::size_t mostInOrder = 3;
        const bool named = list.parameters.size() > mostInOrder;
        std::vector<int> written = list.parameters;
        if (named) {
            std::erase_if(written, [this](int parameter) { return isOmitted(parameter); });
            written = written.empty() ? std::vector{list.parameters.front()} : written;
        }
        std::string text;
        for (const int parameter : written) {
            const bool isSigned = list.showsSign && text.empty() && numberOf(parameter);
            text += text.empty() ? "" : (named ? ", " : ",");
            text += named ? call_.rules->parameters[parameter].name + ": " : "";
            text += isSigned ? withSign(parameter) : values_[parameter];
        }
        return '(' + text + ')';
    }

    const lang::GameCall& call_;
    std::vector<std::string> values_;
};

} // namespace

std::string printGame(const Node& node) {
    const lang::GameCall& call = *node.as<lang::GameCall>();
    const CallWriter writer(call);
    for (const CallForm& form : call.rules->calls) {
        if (std::optional<std::string> text = writer.write(form)) {
            return std::move(*text);
        }
    }
    return {};
}

} // namespace astragal::syntax
