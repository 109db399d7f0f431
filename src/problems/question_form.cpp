#include "problems/event.h"
#include "problems/form_writer.h"
#include "problems/terms.h"
#include "problems/wording.h"
#include "syntax/game_file/games.h"

#include <fmt/format.h>

namespace astragal::problems {
namespace {

Text nameOfMeasure(const Trial& trial, const Clause& clause) {
    if (clause.measure == Measure::Pick) {
        const Pick pick = scopeOf(trial, clause).front();
        std::string english = englishOf(trial, pick);
        english[0] = static_cast<char>(std::toupper(english[0]));
        return syntax::textOf(lang::Phrase{english, koreanOf(trial, pick)});
    }
    // In the order of `Measure`.
    const std::array names{Text::tr("The sum"),
                           Text::tr("The difference"),
                           Text::tr("The product"),
                           Text::tr("The number made of the digits"),
                           Text::tr("At least one is…"),
                           Text::tr("All are…"),
                           Text::tr("None is…"),
                           Text::tr("How many are…"),
                           Text::tr("All the same"),
                           Text::tr("All different"),
                           Text::tr("The largest"),
                           Text::tr("The smallest"),
                           Text::tr("The first is greater than the second"),
                           Text::tr("The first is less than the second"),
                           Text::tr("ax + by"),
                           Text::tr("The score, with points for…"),
                           Text::tr("Standing together")};
    return names.at(static_cast<std::size_t>(clause.measure) - 1);
}

class ClauseForm {
public:
    ClauseForm(FormWriter& form, const Trial& trial, Clause& clause, bool asNumber)
        : form_(form), trial_(trial), clause_(clause), asNumber_(asNumber) {}

    void writeMeasure(int span) {
        const std::vector<Clause> offered = measuresOf(trial_, asNumber_);
        std::vector<Text> names;
        std::ptrdiff_t chosen = 0;
        for (const Clause& each : offered) {
            const bool isOwn = each.measure == clause_.measure &&
                               (each.measure != Measure::Pick || each.pick == clause_.pick);
            chosen = isOwn ? std::ssize(names) : chosen;
            names.push_back(nameOfMeasure(trial_, each));
        }
        form_.choice(span, "measure", Text::tr("What is looked at"), names, chosen,
                     [&clause = clause_, offered](int index) {
                         clause.measure = offered[index].measure;
                         clause.pick = offered[index].pick;
                         clause.test.negated = false;
                         if (clause.measure == Measure::Count) {
                             clause.test = {Is::Equal, 1, 2};
                         }
                     });
    }

    void writeDetails() {
        const Measure measure = clause_.measure;
        if (counts(measure) || (measure == Measure::Pick && !asNumber_)) {
            writeTest("each", clause_.each, words(), takesNumbers(trial_, clause_));
        }
        if (measure == Measure::Linear || measure == Measure::Score) {
            const bool scores = measure == Measure::Score;
            const std::array names{scores ? Text::tr("Points") : Text(std::string("a")),
                                   scores ? Text::tr("Otherwise") : Text(std::string("b"))};
            for (std::size_t i = 0; i < names.size(); ++i) {
                form_.label(3, names.at(i));
                form_.number(i == 0 ? 3 : 2, fmt::format("factor{}", i), names.at(i), clause_.factors.at(i),
                             -limits::number, limits::number);
            }
            form_.endLine();
        }
        if (measure == Measure::Adjacent) {
            form_.choice(4, "each", Text::tr("Who"), words(), clause_.each.word,
                         [&clause = clause_](int word) { clause.each.word = word; });
            form_.choice(5, "partner", Text::tr("Next to whom"), words(), clause_.partner,
                         [&clause = clause_](int word) { clause.partner = word; });
        }
        if (worksOutNumber(measure) && !asNumber_) {
            writeTest("test", clause_.test, {}, true);
        } else if (!worksOutNumber(measure) && !counts(measure) && measure != Measure::Pick) {
            form_.toggle(2, "testNot", Text::tr("Not"), clause_.test.negated);
        }
        form_.endLine();
    }

private:
    std::vector<Text> words() const {
        const Kind kind = trial_[scopeOf(trial_, clause_).front().part].kind;
        std::vector<Text> texts;
        for (const std::string& word : wordsOf(trial_, clause_)) {
            texts.push_back(syntax::textOf(shownName(word, kind)));
        }
        return texts;
    }

    void writeTest(const std::string& id, Test& test, std::vector<Text> options, bool numeric) {
        const auto words = static_cast<int>(options.size());
        if (numeric) { // In the order of `Is`.
            options.insert(options.end(),
                           {Text::tr("Equal to"), Text::tr("At least"), Text::tr("At most"),
                            Text::tr("Greater than"), Text::tr("Less than"), Text::tr("From … to …"),
                            Text::tr("Even"), Text::tr("Odd"), Text::tr("Prime"), Text::tr("A multiple of"),
                            Text::tr("A divisor of")});
        }
        const bool divides = test.is == Is::Multiple || test.is == Is::Divisor;
        const bool hasNumber = test.is <= Is::Between || divides;
        form_.choice(hasNumber ? 5 : 9, id, Text::tr("What it must be"), std::move(options),
                     test.is == Is::Word ? test.word : words + static_cast<int>(test.is),
                     [&test, words](int index) {
                         test.is = index < words ? Is::Word : static_cast<Is>(index - words);
                         test.word = index < words ? index : test.word;
                     });
        if (hasNumber) {
            form_.number(test.is == Is::Between ? 2 : 4, id + "Number", Text::tr("Number"), test.number,
                         divides ? 1 : -limits::number, limits::number);
        }
        if (test.is == Is::Between) {
            form_.number(2, id + "Upper", Text::tr("Upper end"), test.upper, -limits::number, limits::number);
        }
        form_.toggle(2, id + "Not", Text::tr("Not"), test.negated);
        form_.endLine();
    }

    FormWriter& form_;
    const Trial& trial_;
    Clause& clause_;
    bool asNumber_;
};

/// A further clause is most often about the next pick, or another value of the same number.
void extend(Event& event, const Trial& trial, bool orElse) {
    Clause next = event.back();
    next.orElse = orElse;
    if (next.measure == Measure::Pick && !orElse) {
        next.pick = std::min(next.pick + 1, static_cast<int>(picksOf(trial).size()) - 1);
    }
    event.push_back(next);
}

void writeEvent(FormWriter& form, const std::string& id, const Trial& trial, Event& event, bool mayBeEmpty) {
    for (std::size_t i = 0; i < event.size(); ++i) {
        Clause& clause = event[i];
        form.enter(fmt::format("{}{}/", id, i));
        if (i > 0) {
            form.choice(3, "join", Text::tr("And or or"), {Text::tr("And"), Text::tr("Or")},
                        clause.orElse ? 1 : 0, [&clause](int join) { clause.orElse = join == 1; });
        }
        ClauseForm controls(form, trial, clause, false);
        controls.writeMeasure(i > 0 ? 8 : 11);
        if (mayBeEmpty || event.size() > 1) {
            form.remove("remove", Text::tr("Remove this part"), event, i);
        }
        form.endLine();
        controls.writeDetails();
    }
    form.enter(id + '/');
    if (event.size() < limits::clauses) {
        form.add(3, "and", Text::tr("And"), [&event, &trial] { extend(event, trial, false); });
        form.add(3, "or", Text::tr("Or"), [&event, &trial] { extend(event, trial, true); });
    }
}

} // namespace

void writeQuestion(FormWriter& form, Problem& problem) {
    form.heading(Text::tr("Find"));
    if (!measuresOf(problem.trial, true).empty()) {
        form.choice(11, "ask", Text::tr("Find"),
                    {Text::tr("The probability of an event"), Text::tr("E(X) and V(X), where X is")},
                    problem.asksMoments ? 1 : 0, [&problem](int ask) { problem.asksMoments = ask == 1; });
        form.endLine();
    }
    if (problem.asksMoments) {
        form.enter("event0/");
        ClauseForm variable(form, problem.trial, problem.event[0], true);
        variable.writeMeasure(11);
        form.endLine();
        variable.writeDetails();
    } else {
        writeEvent(form, "event", problem.trial, problem.event, false);
    }
    if (problem.given.empty()) {
        form.enter({});
        form.add(5, "addGiven", Text::tr("Given that…"), [&problem] {
            problem.given.push_back({Measure::Pick, static_cast<int>(picksOf(problem.trial).size()) - 1});
        });
    } else {
        form.heading(Text::tr("Given that"));
        writeEvent(form, "given", problem.trial, problem.given, true);
    }
    form.endLine();
}

} // namespace astragal::problems
