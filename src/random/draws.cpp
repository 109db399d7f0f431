#include "random/draws.h"

#include "base/wide.h"

#include <algorithm>
#include <cassert>

namespace astragal::random {
namespace {

using Wide = base::Unsigned128;

/// Reads `word` as a fraction of 2^64 and takes off its first digit in base `sides`.
int takeDigit(std::uint64_t& word, int sides) {
    const Wide product = Wide{word} * static_cast<std::uint64_t>(sides);
    word = static_cast<std::uint64_t>(product);
    return static_cast<int>(product >> 64U);
}

/// Makes one draw from each word, up to the first that might have to be thrown away, and gives their number.
/// Inlined, it leaves GCC too few registers, and takes half as long again.
[[gnu::noinline]] std::size_t takeSureDraws(std::span<const std::uint64_t> words, std::span<const int> sides,
                                            std::span<int> out) {
    const std::size_t most = std::min(words.size(), out.size());
#pragma GCC unroll 4
    for (std::size_t i = 0; i < most; ++i) {
        const std::uint64_t range = sides[i];
        std::uint64_t word = words[i];
        const int side = takeDigit(word, sides[i]);
        if (word < range) [[unlikely]] {
            return i;
        }
        out[i] = side;
    }
    return most;
}

} // namespace

void Draws::fill(int sides, std::span<int> out) {
    std::ranges::generate(out, [&] { return below(sides); });
}

void Draws::belowEach(std::span<const int> sides, std::span<int> out) {
    std::ranges::transform(sides.first(out.size()), out.begin(), [this](int each) { return below(each); });
}

ReplayedDraws::ReplayedDraws(std::span<const int> sides) : draws_(sides.size()) {
    std::ranges::transform(sides, draws_.begin(), [](int side) { return Draw{side}; });
}

int ReplayedDraws::below(int sides) {
    if (next_ == draws_.size() && fresh_) {
        draws_.push_back({fresh_->below(sides), sides});
    }
    if (next_ == draws_.size() || draws_[next_].side < 0 || draws_[next_].side >= sides) {
        throw Mismatch{};
    }
    return draws_[next_++].side;
}

UnbiasedDraws::UnbiasedDraws(Words& words, std::size_t blockSize)
    : words_(&words), block_(blockSize), used_(blockSize) {}

std::uint64_t UnbiasedDraws::nextWord() {
    if (used_ == block_.size()) {
        words_->fill(block_);
        used_ = 0;
    }
    return block_[used_++];
}

// The nearly divisionless method of Daniel Lemire, "Fast Random Integer Generation in an Interval" (2018).
// The words map onto `range` results, and 2^64 mod range of the results get one word too many. Those spare
// words are the ones whose product with `range` has a low half under 2^64 mod range.
std::uint64_t UnbiasedDraws::acceptedWord(std::uint64_t range) {
    assert(range > 0);
    while (true) {
        const std::uint64_t word = nextWord();
        const std::uint64_t low = word * range;
        if (low >= range || low >= -range % range) { // The first test nearly always spares the division.
            return word;
        }
    }
}

int UnbiasedDraws::below(int sides) {
    std::uint64_t word = acceptedWord(sides);
    return takeDigit(word, sides);
}

void UnbiasedDraws::belowEach(std::span<const int> sides, std::span<int> out) {
    assert(sides.size() >= out.size());
    for (std::size_t done = 0; done < out.size(); ++done) {
        const std::size_t sure =
            takeSureDraws(std::span(block_).subspan(used_), sides.subspan(done), out.subspan(done));
        used_ += sure;
        done += sure;
        if (done < out.size()) { // The block is used up, or its next word needs the full test.
            out[done] = below(sides[done]);
        }
    }
}

// One unbiased draw below sides^n, written in base `sides`, is n independent unbiased draws.
// See Nevin Brackett-Rozinsky and Daniel Lemire, "Batched Ranged Random Integer Generation" (2024).
void UnbiasedDraws::fill(int sides, std::span<int> out) {
    assert(sides > 0);
    constexpr std::uint64_t largestRange = std::uint64_t{1} << 60U; // Rejects under one word in sixteen.
    std::uint64_t range = sides;
    std::size_t perWord = 1;
    while (perWord < out.size() && range <= largestRange / sides) {
        range *= sides;
        ++perWord;
    }
    for (std::size_t done = 0; done < out.size(); done += perWord) {
        std::uint64_t word = acceptedWord(range);
        for (int& side : out.subspan(done, std::min(perWord, out.size() - done))) {
            side = takeDigit(word, sides);
        }
    }
}

} // namespace astragal::random
