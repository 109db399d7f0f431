#pragma once

#include "dialects/translation.h"

// The bodies of the enrichers that Foundry's game systems add. Each function gives nothing if the roll needs
// the numbers of a character or an item, and throws `Diagnostic` if it is wrong.
namespace astragal::dialects {

/// PF2e's `@Damage[(2d8+5)[slashing],1d6[fire]|options:area-damage]`.
std::optional<Translation> fromPathfinderDamage(std::string_view body, const PlainReader& readPlain);
/// PF2e's `@Check[flat|dc:5]`.
std::optional<Translation> fromPathfinderCheck(std::string_view body);

/// dnd5e's `[[/damage 2d6 fire & 1d4 cold]]`. `usualType` labels a part that names no type.
std::optional<Translation> fromDndDamage(std::string_view body, std::string_view usualType,
                                         const PlainReader& readPlain);
/// dnd5e's `[[/attack +5]]`.
std::optional<Translation> fromDndAttack(std::string_view body, const PlainReader& readPlain);

} // namespace astragal::dialects
