#include "lang/meaning.h"
#include "lang/passes.h"

namespace astragal::lang {
namespace {

/// A label at the very end of a result, if it is the only one, names the result too.
std::string labelOf(const Node& statement) {
    int labels = 0;
    statement.any([&labels](const Node& node) {
        labels += node.label.empty() ? 0 : 1;
        return false;
    });
    const Node* last = &statement;
    while (last->label.empty() && labels == 1 && !last->children.empty() && !last->as<Call>()) {
        last = &last->children.back();
    }
    return last->label;
}

std::optional<SuccessSet> successSetFor(const Program& program, const Node& node) {
    if (node.as<Logic>()) {
        return SuccessSet{{{1, 1}}};
    }
    if (program.of(node).readsEndless) { // Its odds list only as many totals as its own target needs.
        return std::nullopt;
    }
    if (node.as<GameCall>()) {
        return successSetOfGame(program, node);
    }
    return node.as<Check>() && !program.of(node.first()).judged() ? successSetOf(program, node.rest())
                                                                  : std::nullopt;
}

void addAnswer(Program& program, ResultSpec answer) {
    program.of(*answer.statement).index = static_cast<int>(program.answers.size());
    answer.label = answer.name ? answer.name->english : answer.label;
    program.answers.push_back(std::move(answer));
}

/// A result, and the further results of its game.
void addAnswersOf(Program& program, const Node& statement, int written) {
    const auto* call = statement.first().as<GameCall>();
    const bool hasFurther = call && !call->rules->furtherResults.empty();
    const std::string label = labelOf(statement);
    addAnswer(program, {&statement, label, successSetFor(program, statement.first()),
                        hasFurther && label.empty() ? &call->rules->totalName : nullptr, written});
    if (hasFurther) {
        const std::span<const Phrase> names = call->rules->furtherResults;
        const std::span<const Node> further =
            std::span(statement.first().first().children).last(names.size());
        for (std::size_t i = 0; i < names.size(); ++i) {
            addAnswer(program,
                      {&further[i], {}, successSetFor(program, further[i].first()), &names[i], written});
        }
    }
}

void listAnswers(Program& program) {
    std::size_t results = 0;
    for (int written = 0; const Node& statement : program.script.block.children) {
        if (statement.is(Statement::Kind::Result)) {
            const std::size_t before = program.answers.size();
            addAnswersOf(program, statement, written++);
            results += (program.answers.size() - before) * statement.as<Statement>()->times;
        }
    }
    require(results * program.script.repeats <= limits::results, CompileError::Kind::TooManyResults, {});
}

} // namespace

Bounds NodeInfo::numbers() const {
    if (constant) {
        return {numberOf(*constant), numberOf(*constant)};
    }
    return condition ? Bounds{0, 1} : totals;
}

std::string NodeInfo::wordFor(Total total) const {
    const auto found = std::ranges::find(vocabulary, total, &NamedValue::value);
    return showsWord && found != vocabulary.end() ? found->face.caption() : std::string();
}

SuccessSet SuccessSet::of(std::vector<Bounds> ranges) {
    std::erase_if(ranges, [](Bounds range) { return range.low > range.high; });
    std::ranges::sort(ranges, {}, &Bounds::low);
    SuccessSet successSet;
    for (const Bounds range : ranges) {
        Bounds* last = successSet.ranges.empty() ? nullptr : &successSet.ranges.back();
        if (last && (range.low <= last->high || range.low - 1 == last->high)) {
            last->high = std::max(last->high, range.high);
        } else {
            successSet.ranges.push_back(range);
        }
    }
    return successSet;
}

bool SuccessSet::holds(Total total) const {
    return std::ranges::any_of(ranges, [total](Bounds range) { return range.contains(total); });
}

Names Program::closureOf(Names uses) const {
    for (std::size_t name = names.size(); name-- > 0;) {
        uses |= uses[name] ? of(*names[name]).uses : Names();
    }
    return uses;
}

void LoopFacts::add(const LoopFacts& more) {
    const auto hull = [](Bounds a, Bounds b) {
        return Bounds{std::min(a.low, b.low), std::max(a.high, b.high)};
    };
    std::ranges::transform(arguments, more.arguments, arguments.begin(), hull);
    totals = hull(totals, more.totals);
    turns = std::max(turns, more.turns);
    rises = rises || more.rises;
    falls = falls || more.falls;
}

LoopFacts Program::factsOf(const Node& loop) const {
    if (survey && survey->contains(loop.id)) {
        return survey->at(loop.id);
    }
    // With a survey, this loop is never reached.
    constexpr Bounds anything{-limits::total, limits::total};
    LoopFacts facts{{}, survey ? Bounds() : anything};
    for (const Node& argument : loop.first().children) {
        facts.arguments.push_back(survey ? of(argument).numbers() : anything);
    }
    return facts;
}

std::vector<const Node*> Program::cardDrawsOf(const Node& pool) const {
    if (const auto* dice = pool.as<Dice>()) {
        return dice->isCards() && dice->isPlain() ? std::vector{&pool} : std::vector<const Node*>();
    }
    if (pool.as<Name>()) {
        const Node& value = *names[of(pool).index];
        const auto isOwnDraw = [](const Node& member) {
            return member.as<Dice>() && member.as<Dice>()->bag.empty();
        };
        return value.as<Group>() && value.any(isOwnDraw) ? std::vector<const Node*>() : cardDrawsOf(value);
    }
    std::vector<const Node*> draws;
    for (const Node& member :
         pool.as<Group>() && !pool.as<Group>()->selection ? pool.written() : std::span<const Node>()) {
        const std::vector<const Node*> more = cardDrawsOf(member);
        if (more.empty() || draws.size() > limits::dice) {
            return {};
        }
        draws.insert(draws.end(), more.begin(), more.end());
    }
    return draws;
}

std::vector<const Node*> Program::conditionalBlocks() const {
    std::vector<const Node*> blocks;
    std::ranges::copy_if(nodes, std::back_inserter(blocks), [](const Node* node) {
        return std::ranges::any_of(node->children,
                                   [](const Node& child) { return child.is(Statement::Kind::Given); });
    });
    return blocks;
}

tl::expected<std::shared_ptr<Program>, CompileError> compile(Script script, int extraDice,
                                                             std::optional<LoopSurvey> survey) {
    auto program = std::make_shared<Program>(std::move(script), extraDice);
    program->survey = std::move(survey);
    try {
        expandCalls(program->script.block);
        resolve(*program);
        validate(*program);
        listAnswers(*program);
    } catch (const CompileError& error) {
        return tl::unexpected(error);
    }
    program->effort = effortOf(*program, program->script.block, [](const Node&) { return 1.0; });
    return program;
}

double effortOf(const Program& program, const Node& node, const std::function<double(const Node&)>& tries) {
    double effort = 1 + program.of(node).expectedDice;
    for (const Node& child : node.children) {
        effort += effortOf(program, child, tries);
    }
    if (node.as<Repeat>() || node.as<Statement>()) {
        return effort * static_cast<double>(std::max<Total>(program.of(node).memberCount.high, 1));
    }
    if (node.as<Loop>()) {
        return effort * program.factsOf(node).turns;
    }
    return node.as<Block>() ? effort * tries(node) : effort;
}

bool repeats(const Program& program) {
    return program.script.repeats > 1 || std::ranges::any_of(program.answers, [](const ResultSpec& answer) {
               return answer.statement->as<Statement>()->times > 1;
           });
}

} // namespace astragal::lang
