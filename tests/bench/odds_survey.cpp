// Makes rolls of the size that tables use, and says what share has its odds quickly, slowly or not at all.
// Usage: odds-survey ROLLS [SEED]

#include "frontend/read.h"
#include "odds/result_odds.h"

#include <array>
#include <ctime>
#include <iostream>
#include <random>

namespace {

using namespace astragal;

class RollMaker {
public:
    explicit RollMaker(unsigned seed) : engine_(seed) {}

    /// One or two pools, with up to 20 dice in all, and half the time a question about them.
    std::string next() {
        const int dice = from(2, 20);
        const int second = oneIn(4) ? from(1, dice - 1) : 0;
        const std::string first = pool(dice - second);
        const std::string both = second > 0 ? "{" + first + ", " + pool(second) + "}" : first;
        const std::array asked{"same(@p)",
                               "distinct(@p)",
                               "run(@p)",
                               "highest(@p, 2)",
                               "count(@p, >=4)",
                               "highest(@p) - lowest(@p)",
                               "count(@p, >=4) - count(@p, =1)",
                               "same(@p) = 3 and distinct(@p) = 2",
                               "if same(@p) >= 2 then 2*@p else @p"};
        return oneIn(2) ? both : "let @p = " + both + "; " + any(asked);
    }

private:
    int from(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    bool oneIn(int ways) { return from(1, ways) == 1; }
    template <class Choices>
    Choices::value_type any(const Choices& choices) {
        return choices[from(0, static_cast<int>(choices.size()) - 1)];
    }

    std::string pool(int dice) {
        std::string text = std::to_string(dice) + "d" + std::to_string(any(std::array{4, 6, 8, 10, 12, 20}));
        text += oneIn(4) ? any(std::array{"ro1", "rr1", "ro<=2"}) : "";
        text += oneIn(3) ? any(std::array{"!", "!!", "!p"}) : "";
        text += oneIn(8) ? "min2" : "";
        if (dice > 1 && oneIn(2)) {
            text += any(std::array{"kh", "kl", "dh", "dl"});
            text += std::to_string(from(1, dice - 1));
        }
        return text;
    }

    std::mt19937 engine_;
};

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    const int rolls = argc > 1 ? std::stoi(argv[1]) : 1000;
    RollMaker maker(argc > 2 ? std::stoi(argv[2]) : 20);
    int quick = 0;
    int withinASecond = 0;
    int refused = 0;
    for (int made = 0; made < rolls;) {
        const std::string text = maker.next();
        const auto plan = frontend::read(text).plan;
        if (!plan) {
            continue;
        }
        ++made;
        const std::clock_t start = std::clock();
        const bool counted = odds::oddsOf(*plan, 0).has_value();
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        quick += counted && seconds <= 0.016 ? 1 : 0;
        withinASecond += counted && seconds <= 1 ? 1 : 0;
        refused += counted ? 0 : 1;
        if (!counted || seconds > 1) {
            std::cout << (counted ? "slow" : "refused") << " after " << seconds << " s: " << text << '\n';
        }
    }
    std::cout << rolls << " rolls: " << quick << " within 16 ms, " << withinASecond << " within a second, "
              << refused << " refused\n";
}
