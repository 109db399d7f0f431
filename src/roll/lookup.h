#pragma once

#include "lang/condition.h"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace astragal::roll {

/// A function of one number, with its values for the first few of `domain` worked out beforehand.
/// It is cheap to copy, and a loop keeps its own copy in registers.
class Lookup {
public:
    using Function = std::function<lang::Total(lang::Total)>;
    static constexpr lang::Total mostEntries = 256;

    Lookup(lang::Bounds domain, Function function) : shared_(std::make_shared<Shared>()), low_(domain.low) {
        for (lang::Total x = low_; x <= domain.high && x < low_ + mostEntries; ++x) {
            shared_->table.push_back(function(x));
        }
        shared_->function = std::move(function);
        table_ = shared_->table;
    }

    lang::Total operator()(lang::Total x) const {
        const auto index = static_cast<std::size_t>(x - low_);
        if (index < table_.size()) [[likely]] {
            return table_[index];
        }
        return shared_->function(x);
    }

private:
    struct Shared {
        Function function;
        std::vector<lang::Total> table;
    };

    std::shared_ptr<Shared> shared_;
    lang::Total low_;
    std::span<const lang::Total> table_;
};

} // namespace astragal::roll
