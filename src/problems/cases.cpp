#include "problems/cases.h"

#include "frontend/check.h"
#include "roll/record.h"

#include <ranges>

namespace astragal::problems {
namespace {

/// Leads the roller by the tickets that it is given, and then by the first of each further draw.
class LedDraws final : public random::Draws {
public:
    explicit LedDraws(std::span<const int> tickets) : tickets_(tickets) {}

    int below(int sides) override {
        if (sizes_.size() == mostThrows) {
            throw Unlisted::TooMany;
        }
        sizes_.push_back(sides);
        return sizes_.size() <= tickets_.size() ? tickets_[sizes_.size() - 1] : 0;
    }
    /// How many tickets each draw had.
    const std::vector<int>& sizes() const { return sizes_; }

private:
    std::span<const int> tickets_;
    std::vector<int> sizes_;
};

class CaseWalker {
public:
    /// `givens` are the statements of `plan` that stand for conditions.
    CaseWalker(lang::Plan plan, int answer, std::vector<std::size_t> givens)
        : plan_(std::move(plan)), answer_(answer), givens_(std::move(givens)) {}

    std::vector<Case> cases() && {
        walk();
        return std::move(cases_);
    }

private:
    std::pair<roll::Round, std::vector<int>> rolled() const {
        LedDraws draws(tickets_);
        roll::Round round = std::move(roll::recordRoll(plan_, draws).value().rounds.front());
        return {std::move(round), draws.sizes()};
    }

    struct Shown {
        int side = 0;
        std::pair<lang::Total, std::string> face;
    };

    /// What the last of the led dice shows with `ticket`.
    Shown shownBy(int ticket) {
        tickets_.back() = ticket;
        const roll::Round round = rolled().first;
        const roll::ThrownDie& die = round.dice.at(tickets_.size() - 1);
        return {die.side, {die.face, round.kindOf(die).caption(die.side)}};
    }

    void walk() {
        const auto [round, sizes] = rolled();
        if (sizes.empty()) {
            throw Unlisted::NoDice;
        }
        if (sizes.size() == tickets_.size()) {
            if (cases_.size() == mostCases) {
                throw Unlisted::TooMany;
            }
            cases_.push_back({path_, valueOf(round)});
            return;
        }
        const int size = sizes[tickets_.size()];
        tickets_.push_back(0);
        for (int first = 0, end = 0; first < size; first = end) {
            const Shown shown = shownBy(first);
            end = endOfFace(shown, first + 1, size);
            path_.push_back({shown.face.second, end - first, size});
            tickets_.back() = first;
            walk();
            path_.pop_back();
        }
        tickets_.pop_back();
    }

    /// The tickets of one side are consecutive, and so are the sides of a die such as d{1,1,2}.
    int endOfFace(const Shown& shown, int ticket, int size) {
        while (ticket < size) {
            const Shown next = shownBy(ticket);
            if (next.face != shown.face) {
                break;
            }
            const auto rest = std::views::iota(ticket, size);
            const auto isSameSide = [&](int later) { return shownBy(later).side == next.side; };
            ticket += static_cast<int>(std::ranges::partition_point(rest, isSameSide) - rest.begin());
        }
        return ticket;
    }

    std::optional<lang::Value> valueOf(const roll::Round& round) const {
        const lang::Program& program = plan_.program();
        for (const std::size_t given : givens_) {
            const lang::Node& condition = program.script.block.children[given].first();
            const auto step = std::ranges::find(round.steps, condition.id, &roll::Step::node);
            if (!program.of(condition).truthOf(step->value)) {
                return std::nullopt;
            }
        }
        return round.valueOf(*std::ranges::find(round.results, answer_, &roll::ResultRef::answer));
    }

    lang::Plan plan_;
    int answer_;
    std::vector<std::size_t> givens_;
    std::vector<int> tickets_;
    std::vector<Branch> path_;
    std::vector<Case> cases_;
};

} // namespace

odds::Fraction Case::chance() const {
    odds::Fraction product{1};
    for (const Branch& branch : path) {
        product = {product.numerator * branch.ways, product.denominator * branch.outOf};
    }
    return product;
}

tl::expected<std::vector<Case>, Unlisted> casesOf(const lang::Plan& plan, int answer) {
    const auto isInner = [](const lang::Node* block) { return block->id != 0; };
    if (std::ranges::any_of(plan.program().conditionalBlocks(), isInner)) {
        return tl::unexpected(Unlisted::InnerGiven);
    }
    // The roller would draw again where a `given` fails. As a name that is never read, it rules nothing out.
    lang::Script once = plan.script();
    once.repeats = 1;
    std::vector<std::size_t> givens;
    for (std::size_t i = 0; i < once.block.children.size(); ++i) {
        auto& statement = *once.block.children[i].as<lang::Statement>();
        statement.times = 1;
        if (statement.kind == lang::Statement::Kind::Given) {
            statement = {lang::Statement::Kind::Let, "given" + std::to_string(i)};
            givens.push_back(i);
        }
    }
    const frontend::PlanOrError walked = once == plan.script() ? plan : frontend::check(std::move(once));
    if (!walked) { // A `given` kept it from dividing by 0, say.
        return tl::unexpected(Unlisted::InnerGiven);
    }
    try {
        return CaseWalker(*walked, answer, std::move(givens)).cases();
    } catch (const Unlisted why) {
        return tl::unexpected(why);
    }
}

std::vector<odds::BigInt> waysOf(std::span<const Case> cases) {
    odds::BigInt denominator = 1;
    for (const Case& each : cases) {
        denominator = lcm(denominator, each.chance().denominator);
    }
    std::vector<odds::BigInt> ways;
    odds::BigInt common = 0;
    for (const Case& each : cases) {
        const odds::Fraction chance = each.chance();
        common = gcd(common, ways.emplace_back(chance.numerator * (denominator / chance.denominator)));
    }
    for (odds::BigInt& each : ways) {
        each /= common;
    }
    return ways;
}

std::pair<odds::Fraction, odds::Fraction> chancesIn(std::span<const Case> cases) {
    const std::vector<odds::BigInt> ways = waysOf(cases);
    odds::BigInt all;
    odds::BigInt allowed;
    odds::BigInt succeeding;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        all += ways[i];
        allowed += cases[i].value ? ways[i] : 0;
        succeeding += cases[i].value && cases[i].value->succeeded() ? ways[i] : 0;
    }
    return {{allowed, all}, {succeeding, all}};
}

} // namespace astragal::problems
