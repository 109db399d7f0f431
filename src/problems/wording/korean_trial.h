#pragma once

#include "problems/trial.h"
#include "problems/wording/hangul.h"

#include <fmt/format.h>

namespace astragal::problems::korean {

using namespace hangul;
using fmt::format;
using std::string;

struct Nouns {
    string owner;   ///< What the picks come from.
    string thing;   ///< What one is.
    string counter; ///< What they are counted in.
    string came;    ///< How one came up.
    string verb = {};
};

Nouns nounsOf(const Part& part);
/// "두 개" or "5개".
string counted(Total count, const string& counter);
/// "주머니", or "주머니 A".
string owner(const Trial& trial, int part);
string nameIn(const Part& part, const string& name);
bool isThrownAtOnce(const Part& part);

/// Its sentences, up to the stem of the last verb.
string sayTrial(const Trial& trial);
/// The note that ends a problem, on whether things are put back.
string provisoOf(const Trial& trial);

} // namespace astragal::problems::korean
