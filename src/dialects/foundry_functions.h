#pragma once

#include "dialects/translator.h"

#include <map>

namespace astragal::dialects {

/// The functions that Foundry has beyond other tools: those of its `Math`, and those that PF2e adds to it.
class FoundryFunctions : public Translator {
public:
    FoundryFunctions(std::string_view text, const PlainReader& readPlain)
        : Translator(text, readPlain, Dialect::Foundry) {}

protected:
    RationalFragment primary() override;

private:
    Fragment call(std::string_view name, Place begin);
    /// Reads the rest of `match(when(test, value), …, otherwise)`.
    Fragment firstMatch(Place begin);
    /// 1 or 0.
    Fragment compared(const Fragment& left, lang::Relation relation, const Fragment& right);
    /// Any value but 0 counts as true.
    Fragment chosen(const Fragment& condition, const Fragment& ifTrue, const Fragment& ifFalse) const;
    /// Refuses a fraction, which would compare otherwise once it is rounded.
    Fragment exactly(const RationalFragment& value, Place begin) const;

    /// The test in each result of `compared`, so that a choice can ask it directly.
    std::map<std::string, std::string> tests_;
};

} // namespace astragal::dialects
