#pragma once

#include "frontend/read.h"

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace astragal::cli {

enum class Status { Done = 0, Failed = 1, BadInput = 2, OddsTooLarge = 3, NoMemory = 4 };

/// Ends a command early. The message goes to standard error.
struct Failure {
    Status status = Status::Failed;
    std::string message;
};

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool errIsTerminal = false;
    bool korean = false;
};

struct Request {
    std::string expression;
    std::vector<std::string> settings; ///< Each is NAME=VALUE.
    dialects::Dialect dialect = dialects::Dialect::Plain;
    frontend::GameSet games;
    std::string game; ///< As `ReadOptions::game`.
    bool json = false;
    bool csv = false;
    std::optional<std::string> seed;
    std::string rolls;
    std::optional<std::string> threads;
    std::string explained; ///< The game that `games` is asked about.
    std::string file;
    std::optional<bool> across;
    std::vector<std::string> roles;
    std::vector<std::string> kept;    ///< The labels of rows to count.
    std::vector<std::string> skipped; ///< The labels of rows to leave out.
    std::vector<std::string> ranges;  ///< Each is NAME=RANGE.
    std::string result = "1";
    bool means = false;
    bool bands = false;
    bool distribution = false;
    std::string low;
    std::string high;
};

// Each may throw `Failure`.
void runRoll(const Request& request, const Console& console);
void runOdds(const Request& request, const Console& console);
void runExperiment(const Request& request, const Console& console);
void runRange(const Request& request, const Console& console);
void runFit(const Request& request, const Console& console);
void runRead(const Request& request, const Console& console);
void runSweep(const Request& request, const Console& console);
void runGames(const Request& request, const Console& console);

/// From now on, a lack of memory on any thread ends the process with a message and `Status::NoMemory`.
void exitWhenMemoryRunsOut();

/// The whole program. Gives its exit status.
int run(int argc, const char* const* argv, const Console& console);

} // namespace astragal::cli
