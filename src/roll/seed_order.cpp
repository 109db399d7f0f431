#include "roll/seed_order.h"

#include <array>
#include <cmath>

namespace astragal::roll {
namespace {

/// These games read nothing of a pool but its subtotal. No other file of the engine names a game.
bool isGameByColumn(const lang::Node& node) {
    constexpr auto ids =
        std::to_array<std::string_view>({"attack", "cthulhu", "apocalypse", "blades", "savage"});
    const auto* call = node.as<lang::GameCall>();
    if (!call || std::ranges::count(ids, call->rules->id) == 0 || !call->hasPlainArguments()) {
        return false;
    }
    const int threat = call->rules->parameterNamed("threat");
    return threat < 0 ||
           *call->arguments[threat].as<lang::Total>() == call->rules->parameters[threat].omitted;
}

} // namespace

bool drawsByColumn(const lang::Program& program) {
    const lang::Node& subject = program.answers.front().subject();
    return program.script.block.children.size() == 1 &&
           (isGameByColumn(subject) || lang::isPlainSum(subject));
}

double workOfARoll(const lang::Program& program) {
    const lang::Node* lone = program.script.loneResult();
    const bool isSimple =
        lone && (lang::isPlainRoll(*lone) || (isGameByColumn(*lone) && lone->label.empty()));
    return isSimple ? program.expectedDice + 1 : program.effort;
}

std::int64_t blockSizeFor(const lang::Program& program) {
    constexpr double dicePerBlock = 131'072;
    return std::clamp<std::int64_t>(std::llround(dicePerBlock / workOfARoll(program)), 1, 8192);
}

} // namespace astragal::roll
