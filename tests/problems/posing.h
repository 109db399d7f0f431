#pragma once

#include "frontend/read.h"
#include "odds/result_odds.h"
#include "odds/summary.h"
#include "problems/event.h"
#include "problems/form.h"
#include "problems/notation.h"
#include "support/plans.h"

#include <gtest/gtest.h>

#include <sstream>

namespace astragal::test {

/// Works the form as a teacher would. Steps end in "|". Each is the id of a control, and for a list or a
/// field also "=" and the English of the option, or what is typed.
inline problems::Problem posed(const std::string& steps,
                               problems::Problem problem = problems::usualProblem()) {
    std::istringstream stream(steps);
    for (std::string step; std::getline(stream, step, '|');) {
        const std::string id = step.substr(0, step.find('='));
        const std::string value = step.substr(std::min(step.size(), id.size() + 1));
        const std::vector<problems::Control> form = problems::formOf(problem);
        const auto control = std::ranges::find(form, id, &problems::Control::id);
        if (control == form.end()) {
            throw std::invalid_argument("There is no control for " + step);
        }
        problems::Input input = value;
        if (const std::vector<Text>& options = control->options; !options.empty()) {
            const auto option =
                std::ranges::find(options, value, [](const Text& text) { return text.render(); });
            if (option == options.end()) {
                throw std::invalid_argument("There is no option for " + step);
            }
            input = static_cast<int>(option - options.begin());
        }
        const auto next = problems::edited(problem, id, input);
        problem = next ? *next : throw std::invalid_argument(next.error().render());
    }
    return problem;
}

/// The chance, or the mean and the variance, or why there is none.
inline std::string answerTo(const problems::Problem& problem,
                            std::string lang::Phrase::* language = &lang::Phrase::english) {
    const auto notation = problems::notationOf(problems::fitted(problem));
    if (!notation) {
        return notation.error().render();
    }
    const lang::Plan plan = planOf(*notation.*language);
    const odds::ResultOdds counted = odds::oddsOf(plan, 0).value();
    const auto chance = odds::chanceOfSuccess(plan.program().answers[0], counted);
    return chance ? chance->toString()
                  : counted.totals.mean().toString() + ", " + odds::varianceOf(counted.totals).toString();
}

} // namespace astragal::test
