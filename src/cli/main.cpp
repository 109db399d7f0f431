#include "commands.h"

#include <unistd.h>

#include <iostream>

int main(int argc, char** argv) {
    astragal::cli::exitWhenMemoryRunsOut();
    std::ios::sync_with_stdio(false);
    return astragal::cli::run(argc, argv, {std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0});
}
