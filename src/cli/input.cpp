#include "input.h"

#include "astragal/notation/detail/characters.h"
#include "astragal/notation/parse.h"
#include "astragal/odds/odds.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace astragal::cli {
namespace {

/// In terminal columns, where a Korean letter takes two.
std::size_t widthOf(std::string_view text) {
    // fmt knows the widths but shows them only by padding: what it leaves unpadded of ample room is the text.
    const std::size_t room = 2 * text.size();
    return room - (fmt::format("{:<{}}", text, room).size() - text.size());
}

std::string pointAt(const notation::Error& error, std::string typed) {
    std::string message = error.message.render();
    std::ranges::replace_if(typed, [](unsigned char byte) { return byte < ' '; }, ' ');
    if (!typed.empty()) {
        const std::string_view text = typed;
        message += fmt::format(
            "\n  {}\n  {}{}", text, std::string(widthOf(text.substr(0, error.span.begin)), ' '),
            std::string(std::max<std::size_t>(
                            1, widthOf(text.substr(error.span.begin, error.span.end - error.span.begin))),
                        '^'));
    }
    for (const std::string& fix : error.fixes) {
        message += "\nTry: " + fix;
    }
    return message;
}

} // namespace

rules::Plan planFor(const std::string& expression) {
    const auto plan = notation::parse(expression);
    if (!plan) {
        throw Failure{Status::BadInput, pointAt(plan.error(), expression)};
    }
    return *plan;
}

void offerHints(const rules::Plan& plan, const Console& console) {
    for (const notation::Hint& hint : notation::hintsFor(plan)) {
        console.err << hint.message.render() << ' ' << hint.fix << '\n';
    }
}

odds::Distribution oddsFor(const rules::Plan& plan) {
    auto distribution = odds::distributionOf(plan);
    if (!distribution) {
        throw Failure{Status::OddsTooLarge,
                      "These odds are too large to count exactly. The experiment command can estimate them."};
    }
    return std::move(*distribution);
}

random::Key keyFor(const Request& request) {
    const auto key = request.seed ? random::Key::fromSeed(notation::detail::plainSeed(*request.seed))
                                  : random::Key::fromSystem();
    if (!key) {
        throw Failure{Status::Failed, "The system gives no randomness, so nothing was rolled."};
    }
    return *key;
}

rules::Total numberFor(const std::string& text, rules::Bounds allowed) {
    const auto number = notation::parseWholeNumber(text);
    if (!number || !allowed.contains(*number)) {
        throw Failure{Status::BadInput, fmt::format("“{}” is not a whole number from {} to {}.", text,
                                                    notation::Text(allowed.low).render(),
                                                    notation::Text(allowed.high).render())};
    }
    return *number;
}

} // namespace astragal::cli
