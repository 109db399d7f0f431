#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace astragal::random {

/// Where the roller gets its sides from.
class Draws {
public:
    virtual ~Draws() = default;

    /// One of 0 to `sides - 1`, each equally likely. `sides` is at least 1.
    virtual int below(int sides) = 0;
    /// Makes many independent draws at once. They need not be those that `below` would give.
    virtual void fill(int sides, std::span<int> out);
    /// Makes exactly the draws that `below` would give one by one. `sides` is at least as long as `out`.
    virtual void belowEach(std::span<const int> sides, std::span<int> out);
};

/// Gives the same draws again, so that the roller can be led through a roll that is already known.
class ReplayedDraws final : public Draws {
public:
    struct Draw {
        int side = 0;
        int sides = 0; ///< It is set only for a draw that came from `fresh`.
    };
    /// Thrown when the draws run out, or when the next one is not a side of the die.
    struct Mismatch {};

    explicit ReplayedDraws(std::span<const int> sides);
    /// When its own draws run out, it takes more from `fresh` and stores those too.
    explicit ReplayedDraws(Draws& fresh) : fresh_(&fresh) {}

    int below(int sides) override;

    std::vector<Draw>& draws() { return draws_; }
    /// Goes on from the draw at `position`.
    void seek(std::size_t position) { next_ = position; }

private:
    std::vector<Draw> draws_;
    std::size_t next_ = 0;
    Draws* fresh_ = nullptr;
};

/// A stream of uniformly random words.
class Words {
public:
    virtual ~Words() = default;
    virtual void fill(std::span<std::uint64_t> out) = 0;
};

/// Turns words into exactly unbiased draws, by throwing away the few words that would favour a side.
class UnbiasedDraws final : public Draws {
public:
    /// `words` must outlive this, and is asked for `blockSize` words at a time.
    explicit UnbiasedDraws(Words& words, std::size_t blockSize = 256);

    int below(int sides) override;
    /// Takes several dice from each word.
    void fill(int sides, std::span<int> out) override;
    void belowEach(std::span<const int> sides, std::span<int> out) override;

private:
    std::uint64_t nextWord();
    /// A word w for which w * range / 2^64 is uniform.
    std::uint64_t acceptedWord(std::uint64_t range);

    Words* words_;
    std::vector<std::uint64_t> block_;
    std::size_t used_;
};

} // namespace astragal::random
