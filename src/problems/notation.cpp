#include "problems/notation.h"

#include "frontend/read.h"
#include "problems/event.h"
#include "problems/terms.h"
#include "problems/typed.h"
#include "syntax/print/print.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal::problems {
namespace {

/// Writes a roll with brackets and quotation marks wherever they may be needed. The printer drops the rest.
class NotationWriter {
public:
    NotationWriter(const Problem& problem, std::string lang::Phrase::* language)
        : problem_(problem), language_(language), split_(trial_.size()) {
        for (const Event* event : {&problem.event, &problem.given}) {
            for (const Clause& clause : *event) {
                for (const Pick pick : scopeOf(trial_, clause)) {
                    split_[pick.part] = split_[pick.part] || (needsOrder(clause.measure) && !pick.leads());
                }
            }
        }
    }

    std::string roll() const {
        std::string result =
            problem_.asksMoments ? quantity(problem_.event.front()) : condition(problem_.event);
        const std::string givens = this->givens();
        const bool isOnePool = trial_.size() == 1 && trial_[0].sources.empty() && givens.empty() &&
                               (pickCountOf(trial_[0]) == 1 || (!split_[0] && !isPutBack(trial_[0])));
        if (const std::size_t name = result.find("@a"); isOnePool && std::ranges::count(result, '@') == 1) {
            return result.replace(name, 2, pool(0, pickCountOf(trial_[0])));
        }
        std::string lets;
        for (int part = 0; part < std::ssize(trial_); ++part) {
            lets += lead(part) + draws(part);
        }
        return lets + givens + result;
    }

private:
    static bool isPutBack(const Part& part) { return part.manner == Manner::PutBack; }

    std::string word(const std::string& name, int part) const {
        const Kind kind = trial_[part].kind;
        return '"' + (kind == Kind::Coins ? name : shownName(name, kind).*language_) + '"';
    }

    static std::string weight(const std::string& chance, bool complement = false) {
        const auto [numerator, denominator] = ratioIn(chance).value();
        return fmt::format("{}/{}", complement ? denominator - numerator : numerator, denominator);
    }

    std::string numbered(std::string_view name, int part) const {
        return trial_.size() > 1 ? fmt::format("@{}{}", name, part + 1) : fmt::format("@{}", name);
    }

    /// The picks of a part share one name, unless they must be told apart.
    std::string nameOf(Pick pick) const {
        if (pick.leads()) {
            return numbered(trial_[pick.part].kind == Kind::MovedBall ? "moved" : "from", pick.part);
        }
        int before = split_[pick.part] ? pick.index : 0;
        for (int part = 0; part < pick.part; ++part) {
            before += split_[part] ? pickCountOf(trial_[part]) : 1;
        }
        return fmt::format("@{}", static_cast<char>('a' + before));
    }

    /// The value that `valueOf` gives for whichever bag or group was chosen.
    template <class ValueOf>
    std::string bySource(int part, ValueOf valueOf) const {
        const std::vector<Source>& sources = trial_[part].sources;
        std::string text = "(";
        for (std::size_t i = 0; i + 1 < sources.size(); ++i) {
            text += fmt::format("if {} = {} then {} else ", nameOf({part, -1}), word(sources[i].name, part),
                                valueOf(i));
        }
        return text + valueOf(sources.size() - 1) + ')';
    }

    std::string copies(int part, const Item& item) const {
        switch (trial_[part].kind) {
        case Kind::EitherBag:
            return bySource(part, [&item](std::size_t bag) { return std::to_string(item.copies.at(bag)); });
        case Kind::MovedBall:
            return fmt::format("({}+count({}, {}))", item.copies[1], nameOf({part, -1}),
                               word(item.name, part));
        default:
            return std::to_string(item.copies[0]);
        }
    }

    bool mentions(int part, const std::string& name) const {
        const auto names = [&](const Clause& clause) {
            return scopeOf(trial_, clause).front().part == part &&
                   (wordOf(trial_, clause) == name ||
                    (clause.measure == Measure::Adjacent && wordsOf(trial_, clause)[clause.partner] == name));
        };
        return std::ranges::any_of(problem_.event, names) || std::ranges::any_of(problem_.given, names);
    }

    /// A long row has too many orders to count, unless those whom nobody asks about are taken as alike.
    std::vector<Item> peopleOf(int part) const {
        constexpr int mostDrawn = 4;
        std::vector<Item> people = trial_[part].items;
        if (sizeOf(trial_[part]) <= mostDrawn || mentions(part, "Other")) {
            return people;
        }
        Item others{"Other", {0}};
        for (const Item& item : people) {
            others.copies[0] += mentions(part, item.name) ? 0 : item.copies[0];
        }
        if (std::erase_if(people, [&](const Item& item) { return !mentions(part, item.name); }) < 2) {
            return trial_[part].items;
        }
        people.push_back(others);
        return people;
    }

    /// `atFirst` gives the first bag as it is before any ball has moved.
    std::string contents(int part, bool atFirst = false) const {
        const Part& own = trial_[part];
        if (isRange(own.numbers) && (isDrawn(own) || own.numbers.front() == 1)) {
            return isDrawn(own) ? fmt::format("{}..{}", own.numbers.front(), own.numbers.back())
                                : std::to_string(own.numbers.back());
        }
        if (own.kind == Kind::Attempts) {
            return twoFaces(part, "Success", "Failure", own.chance);
        }
        std::vector<std::string> faces;
        std::ranges::transform(own.numbers, std::back_inserter(faces),
                               [](Total n) { return std::to_string(n); });
        for (const Item& item : own.kind == Kind::Row ? peopleOf(part) : own.items) {
            faces.push_back((isNumeric(own) ? std::to_string(item.prize) : word(item.name, part)) + ':' +
                            (atFirst ? std::to_string(item.copies[0]) : copies(part, item)));
        }
        return fmt::format("{{{}}}", fmt::join(faces, ", "));
    }

    std::string twoFaces(int part, const std::string& first, const std::string& second,
                         const std::string& chance) const {
        return fmt::format("{{{}:{}, {}:{}}}", word(first, part), weight(chance), word(second, part),
                           weight(chance, true));
    }

    std::string pool(int part, int count) const {
        const Part& own = trial_[part];
        if (own.kind == Kind::Groups) {
            return bySource(part, [&](std::size_t group) {
                return 'd' + twoFaces(part, own.items[0].name, "Other", own.sources[group].rate);
            });
        }
        if (!isDrawn(own)) {
            return fmt::format("{}d{}", count, own.kind == Kind::Coins ? "c" : contents(part));
        }
        return isPutBack(own) && count > 1 ? fmt::format("{}x draw(1, {})", count, contents(part))
                                           : fmt::format("draw({}, {})", count, contents(part));
    }

    std::string lead(int part) const {
        const Part& own = trial_[part];
        std::vector<std::string> shares;
        shares.reserve(own.sources.size());
        for (const Source& source : own.sources) {
            shares.push_back(word(source.name, part) + ':' + weight(source.share));
        }
        if (own.kind == Kind::MovedBall) {
            return fmt::format("let {} = draw(1, {}); ", nameOf({part, -1}), contents(part, true));
        }
        return shares.empty()
                   ? ""
                   : fmt::format("let {} = d{{{}}}; ", nameOf({part, -1}), fmt::join(shares, ", "));
    }

    std::string draws(int part) const {
        const Part& own = trial_[part];
        const int count = pickCountOf(own);
        if (!split_[part] || count == 1) {
            return fmt::format("let {} = {}; ", nameOf({part, 0}), pool(part, count));
        }
        const bool sharesBag = isDrawn(own) && !isPutBack(own);
        const std::string bag = numbered("bag", part);
        std::string text = sharesBag ? fmt::format("bag {} = {}; ", bag, contents(part)) : "";
        for (int index = 0; index < count; ++index) {
            text += fmt::format("let {} = {}; ", nameOf({part, index}),
                                sharesBag ? "draw(1, " + bag + ')' : pool(part, 1));
        }
        return text;
    }

    std::string givens() const {
        const Clause digits{Measure::Digits};
        const auto makesNumber = [&digits](const Event& event) {
            return std::ranges::count(event, digits.measure, &Clause::measure) > 0;
        };
        std::string text;
        if (makesNumber(problem_.event) || makesNumber(problem_.given)) {
            const Pick first = scopeOf(trial_, digits).front(); // No number starts with 0.
            text = trial_[first.part].numbers.front() == 0 ? "given " + nameOf(first) + " > 0; " : "";
        }
        return problem_.given.empty() ? text : text + "given " + condition(problem_.given) + "; ";
    }

    std::vector<std::string> namesIn(const Clause& clause) const {
        std::vector<std::string> names;
        for (const Pick pick : scopeOf(trial_, clause)) {
            if (std::string name = nameOf(pick); names.empty() || names.back() != name) {
                names.push_back(std::move(name));
            }
        }
        return names;
    }

    /// A test as it stands in a list, or as it follows a value if `bare` is false.
    std::string test(const Test& test, const Clause& clause, bool bare = true) const {
        const std::string equals = bare ? "" : "= ";
        switch (test.is) {
        case Is::Equal:
            return fmt::format("= {}", test.number);
        case Is::AtLeast:
            return fmt::format(">= {}", test.number);
        case Is::AtMost:
            return fmt::format("<= {}", test.number);
        case Is::Above:
            return fmt::format("> {}", test.number);
        case Is::Below:
            return fmt::format("< {}", test.number);
        case Is::Between:
            return fmt::format("{}{}..{}", equals, test.number, test.upper);
        case Is::Even:
            return "is even";
        case Is::Odd:
            return "is odd";
        case Is::Prime:
            return "is prime";
        case Is::Multiple:
            return fmt::format("is a multiple of {}", test.number);
        case Is::Divisor:
            return fmt::format("divides {}", test.number);
        case Is::Word:
            break;
        }
        return equals + word(wordOf(trial_, clause), scopeOf(trial_, clause).front().part);
    }

    std::string ask(std::string_view question, const Clause& clause, const std::string& more = {}) const {
        const std::vector<std::string> names = namesIn(clause);
        return names.size() == 1 ? fmt::format("{}({}{})", question, names[0], more)
                                 : fmt::format("{}({{{}}}{})", question, fmt::join(names, ", "), more);
    }

    /// How many picks pass, or how many do not.
    std::string counted(const Clause& clause, bool passing = true) const {
        const std::string count = ask("count", clause, ", " + test(clause.each, clause));
        return passing != clause.each.negated ? count
                                              : fmt::format("({}-{})", scopeOf(trial_, clause).size(), count);
    }

    std::string quantity(const Clause& clause) const {
        const std::vector<std::string> names = namesIn(clause);
        switch (clause.measure) {
        case Measure::Difference:
            return fmt::format("abs({}-{})", names[0], names[1]);
        case Measure::Product:
            return fmt::format("{}", fmt::join(names, "*"));
        case Measure::Digits: {
            std::string text = names.back();
            for (std::size_t place = 1; place < names.size(); ++place) {
                text =
                    fmt::format("1{}*{}+{}", std::string(place, '0'), names[names.size() - 1 - place], text);
            }
            return text;
        }
        case Measure::Count:
            return counted(clause);
        case Measure::Largest:
            return ask("highest", clause);
        case Measure::Smallest:
            return ask("lowest", clause);
        case Measure::Linear:
            return linearText(clause.factors, {names[0], names[1]}, "*");
        case Measure::Score:
            return linearText(clause.factors, {counted(clause), counted(clause, false)}, "*");
        default:
            return fmt::format("{}", fmt::join(names, "+"));
        }
    }

    /// They stand together if they fill some run of places.
    std::string adjacent(const Clause& clause) const {
        const std::vector<std::string> places = namesIn(clause);
        const int part = scopeOf(trial_, clause).front().part;
        const Item& first = trial_[part].items[clause.each.word];
        const Item& second = trial_[part].items[clause.partner];
        const std::string test = &first == &second ? " = " + word(first.name, part)
                                                   : fmt::format(" in {{{}, {}}}", word(first.name, part),
                                                                 word(second.name, part));
        const int length = first.copies[0] + (&first == &second ? 0 : second.copies[0]);
        std::vector<std::string> runs;
        for (auto start = places.begin(); places.end() - start >= length; ++start) {
            runs.push_back(fmt::format("{}{}", fmt::join(start, start + length, test + " and "), test));
        }
        return fmt::format("{}", fmt::join(runs, " or "));
    }

    std::string condition(const Clause& clause) const {
        const std::size_t picks = scopeOf(trial_, clause).size();
        std::string text;
        switch (clause.measure) {
        case Measure::AtLeastOne:
            return counted(clause) + " >= 1";
        case Measure::All:
            return fmt::format("{} = {}", counted(clause), picks);
        case Measure::None:
            return counted(clause) + " = 0";
        case Measure::Same:
        case Measure::Different:
            text = fmt::format("{} = {}", ask(clause.measure == Measure::Same ? "same" : "distinct", clause),
                               picks);
            break;
        case Measure::Falling:
        case Measure::Rising:
            text =
                fmt::format("{}", fmt::join(namesIn(clause), clause.measure == Measure::Rising ? "<" : ">"));
            break;
        case Measure::Adjacent:
            text = adjacent(clause);
            break;
        default:
            text = fmt::format("({}) {}", quantity(clause), test(decidingTest(clause), clause, false));
        }
        return decidingTest(clause).negated ? "not (" + text + ')' : text;
    }

    std::string condition(const Event& event) const {
        // One quantity with several tests keeps its own total, which the cases and the charts then show.
        const auto isAlternative = [&event](const Clause& clause) {
            return measureAlike(clause, event.front()) && !decidingTest(clause).negated &&
                   (clause.orElse || &clause == &event.front());
        };
        const bool isList = event.size() > 1 && std::ranges::all_of(event, isAlternative);
        std::string text;
        for (const Clause& clause : event) {
            const std::string joint = isList ? ", " : (clause.orElse ? " or " : " and ");
            text += (text.empty() ? "" : joint) +
                    (isList ? test(decidingTest(clause), clause) : '(' + condition(clause) + ')');
        }
        return isList ? fmt::format("({}) in {{{}}}", quantity(event.front()), text) : text;
    }

    const Problem& problem_;
    const Trial& trial_ = problem_.trial;
    std::string lang::Phrase::* language_;
    std::vector<bool> split_; ///< Whether each pick of a part has a name of its own.
};

} // namespace

tl::expected<lang::Phrase, Text> notationOf(const Problem& problem) {
    for (const Part& part : problem.trial) {
        if (std::optional<Text> fault = faultOf(part)) {
            return tl::unexpected(std::move(*fault));
        }
    }
    lang::Phrase notation;
    for (const auto language : {&lang::Phrase::english, &lang::Phrase::korean}) {
        const frontend::PlanOrError plan = frontend::read(NotationWriter(problem, language).roll()).plan;
        if (!plan) {
            return tl::unexpected(plan.error().message);
        }
        notation.*language = syntax::printOwn(plan->script());
    }
    return notation;
}

std::string linearText(std::array<Total, 2> factors, const std::array<std::string, 2>& terms,
                       std::string_view times) {
    std::string text;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const Total size = std::abs(factors.at(i));
        if (size != 0) {
            text += factors.at(i) < 0 ? "-" : (text.empty() ? "" : "+");
            text += size == 1 ? terms.at(i) : fmt::format("{}{}{}", size, times, terms.at(i));
        }
    }
    return text.empty() ? "0" : text;
}

} // namespace astragal::problems
