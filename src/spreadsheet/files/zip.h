#pragma once

#include "base/text.h"

#include <map>
#include <memory>

namespace astragal::spreadsheet {

Text damagedWorkbook();

/// A zip archive in memory, whose bytes must outlive it. It throws a `Text` if it is damaged.
class Zip {
public:
    static constexpr std::uint64_t mostUnpackedBytes = 100'000'000;

    explicit Zip(std::string_view bytes);
    Zip(const Zip&) = delete;
    Zip& operator=(const Zip&) = delete;
    ~Zip() = default;

    /// Upper and lower case are alike in a path.
    bool has(std::string_view path) const;
    /// Hands a file over piece by piece. Throws before it unpacks one that takes the sum past the limit.
    void unpack(std::string_view path, const std::function<void(std::string_view)>& take);

private:
    struct Source {
        std::string_view bytes;
        std::size_t place = 0;
    };
    struct Entry {
        std::uint64_t offset;
        std::uint64_t size;
    };

    void* open();

    Source source_;
    std::unique_ptr<void, int (*)(void*)> archive_;
    std::map<std::string, Entry> entries_;
    std::uint64_t unpacked_ = 0;
};

} // namespace astragal::spreadsheet
