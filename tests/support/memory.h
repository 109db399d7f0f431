#pragma once

#include <malloc.h>

#include <fstream>
#include <string>

namespace astragal::test {

/// A sanitizer holds freed memory back and reserves terabytes, so no limit on memory can be tested under it.
inline constexpr bool sanitized = !std::string_view(ASTRAGAL_SANITIZE).empty();

/// A figure of this process from /proc/self/status, such as "VmRSS:".
inline double megabytesOf(const std::string& field) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != field) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

inline double residentMegabytes() {
    return megabytesOf("VmRSS:");
}

/// How far resident memory has risen, at its highest, since this was made.
class PeakMemory {
public:
    PeakMemory() {
        malloc_trim(0);
        std::ofstream("/proc/self/clear_refs") << 5; // Starts the peak afresh.
        start_ = megabytesOf("VmHWM:");
    }

    double megabytes() const { return megabytesOf("VmHWM:") - start_; }

private:
    double start_ = 0;
};

} // namespace astragal::test
