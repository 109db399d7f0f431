#pragma once

#include "problems/trial.h"

#include <fmt/format.h>

namespace astragal::problems::english {

using fmt::format;
using std::string;

struct Nouns {
    string owner; ///< What the picks come from.
    string one;
    string many = one + 's';
};

Nouns nounsOf(const Part& part);
/// In words up to nine.
string spelled(Total count);
/// What follows "is" or "are".
string complementOf(const string& name, bool many);
/// "a bag", or "bag A".
string owner(const Trial& trial, int part);

/// Its sentences, each with a space after it.
string sayTrial(const Trial& trial);

} // namespace astragal::problems::english
