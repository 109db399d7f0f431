#pragma once

#include "frontend/read.h"
#include "readers/contents.h"

namespace astragal::readers {

/// Reads a file or a paste, or else says what it seems to be. The stem of `fileName` names a table or a
/// palette that has no name. A game in `options` overrides the one that the text tells of. `translator`
/// gives the words that are added to names, such as "to hit". What it finds is never `empty`.
tl::expected<Contents, Refusal> read(std::string_view bytes, const frontend::ReadOptions& options,
                                     std::string_view fileName = {}, const Text::Translator& translator = {});

/// The rolls as they stand alone, with the values filled in. An attack is two: to hit, and its damage.
std::vector<Contents::Roll> plainRollsOf(const Contents& contents, const frontend::GameSet& games,
                                         const Text::Translator& translator = {});

} // namespace astragal::readers
