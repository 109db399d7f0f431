#include "lang/cards.h"
#include "lang/passes.h"
#include "lang/questions.h"
#include "lang/vocabulary.h"

#include <ranges>
#include <utility>

namespace astragal::lang {
namespace {

using enum CompileError::Kind;
using Type = NodeInfo::Type;

void numberNodes(Program& program, Node& node) {
    node.id = static_cast<int>(program.nodes.size());
    program.nodes.push_back(&node);
    program.operands.push_back(operandsOf(node));
    for (Node& child : node.children) {
        numberNodes(program, child);
    }
}

/// Whether every path through it takes another turn, so that it has no type of its own.
bool onlyTakesNextTurn(const Node& node) {
    if (node.as<Block>()) {
        return std::ranges::any_of(node.children, onlyTakesNextTurn);
    }
    if (node.as<Match>() || (node.as<If>() && node.children.size() == 3)) {
        return std::ranges::all_of(node.rest(), onlyTakesNextTurn);
    }
    return node.as<Row>() || node.as<Statement>() ? onlyTakesNextTurn(node.first())
                                                  : node.as<NextTurn>() != nullptr;
}

class Resolver {
public:
    explicit Resolver(Program& program)
        : program_(program), readsSuits_(std::ranges::any_of(
                                 program.nodes, [](const Node* node) { return node->as<Suits>(); })) {}

    const NodeInfo& resolve(Node& node) {
        std::visit([&](auto& form) { resolveForm(node, form, program_.of(node)); }, node.form);
        return program_.of(node);
    }

private:
    const NodeInfo& resolveSingle(Node& node) {
        const NodeInfo& info = resolve(node);
        require(info.type != Type::SeveralWords, SeveralWords, node.span);
        return info;
    }

    void resolveNumbers(std::span<Node> nodes) {
        for (Node& node : nodes) {
            require(resolve(node).type == Type::Number, WordAsNumber, node.span);
        }
    }

    Total idOf(const std::string& word) {
        const auto index = std::ranges::find(words_, word) - words_.begin();
        if (index == std::ssize(words_)) {
            words_.push_back(word);
        }
        return index + 1;
    }

    /// Gives the index of the new name. An empty one is not brought into scope.
    int bind(const std::string& name, const Node& value, Span span) {
        require(program_.names.size() < limits::names, TooManyNames, span);
        const auto index = static_cast<int>(program_.names.size());
        program_.names.push_back(&value);
        if (!name.empty()) {
            scope_.emplace_back(name, index);
        }
        return index;
    }

    int indexOf(const std::string& name, Span use) const {
        const auto bound = std::ranges::find(std::views::reverse(scope_), name, &Binding::first);
        require(bound != scope_.rend(), Malformed, use);
        return bound->second;
    }

    static void markAsCondition(NodeInfo& info) {
        info.verdicts = plainVerdicts();
        info.condition = true;
    }

    /// The children of any form without an overload must be numbers.
    template <class Form>
    void resolveForm(Node& node, Form& /*form*/, NodeInfo& /*info*/) {
        resolveNumbers(node.children);
    }

    void resolveForm(Node& /*node*/, Word& word, NodeInfo& info) {
        info.type = Type::Word;
        info.showsWord = true;
        info.constant = Value{idOf(word.text)};
        info.vocabulary = {{info.constant->total, {{word.text}}}};
    }

    void resolveForm(Node& node, Name& name, NodeInfo& info) {
        const int index = indexOf(name.text, node.span);
        info = program_.of(*program_.names[index]);
        info.index = index;
        info.bag = -1;
    }

    void resolveForm(Node& node, Dice& dice, NodeInfo& info) {
        resolveNumbers(node.children);
        if (!dice.bag.empty()) {
            info.bag = indexOf(dice.bag, node.span);
            require(info.bag >= namesOutsideLoop_, BagOutsideLoop, node.span);
        } else if (dice.isCards() && readsSuits_) {
            info.bag = bind({}, node, node.span);
            program_.bags.set(info.bag);
        }
        for (std::size_t side = 0; side < dice.faces.size(); ++side) {
            if (dice.numberless) {
                dice.die.listed[side] = idOf(dice.faces[side].caption());
            }
            if (!dice.faces[side].words.empty() && (dice.faces[side].weight > 0 || dice.drawn)) {
                merge(info.vocabulary,
                      std::array{NamedValue{dice.die.listed[side], {dice.faces[side].words}}});
            }
        }
        const bool one = dice.count == 1 && !dice.computes(Parameter::Part::Count);
        const bool keepsFaces = !dice.explosion && !dice.minimum && !dice.maximum;
        info.pool = !dice.counting;
        if (!keepsFaces || !info.pool) {
            info.vocabulary.clear();
        }
        info.showsWord = one && isWordedThroughout(node);
        if (dice.numberless) {
            require(dice.isPlain(), RuleOnWords, node.span);
            info.type = one ? Type::Word : Type::SeveralWords;
        }
    }

    void resolveForm(Node& node, Group& group, NodeInfo& info) {
        info.pool = !group.asFunction;
        if (group.selection) {
            resolveNumbers(node.children);
            return;
        }
        for (Node& member : node.children) {
            const NodeInfo& own = resolve(member);
            const Type type = own.type == Type::Number ? Type::Number : Type::SeveralWords;
            require(&member == &node.first() || type == info.type, WordsAndNumbers, member.span);
            info.type = type;
            merge(info.vocabulary, own.judged() ? std::span<const NamedValue>() : own.vocabulary);
        }
    }

    void resolveForm(Node& node, Repeat& /*form*/, NodeInfo& info) {
        resolveNumbers({&node.first(), 1});
        const NodeInfo& each = resolveSingle(node.children[1]);
        info.pool = true;
        info.type = each.type == Type::Number ? Type::Number : Type::SeveralWords;
        if (each.showsWord && !each.judged()) {
            info.vocabulary = each.vocabulary;
        }
    }

    void resolveForm(Node& node, Keep& /*form*/, NodeInfo& info) {
        resolveNumbers(node.children);
        require(program_.of(node.first()).pool, NotAPool, node.first().span);
        info.pool = true;
        info.vocabulary = program_.of(node.first()).vocabulary;
    }

    void resolveForm(Node& node, Opposed& opposed, NodeInfo& info) {
        if (opposed.kind == Opposed::Kind::Wins) {
            resolveNumbers(node.children);
            return;
        }
        const NodeInfo& own = resolve(node.first());
        require((resolve(node.children[1]).type == Type::Number) == (own.type == Type::Number),
                WordsAndNumbers, node.span);
        info.pool = true;
        info.type = own.type == Type::Number ? Type::Number : Type::SeveralWords;
        info.vocabulary = own.judged() ? std::vector<NamedValue>() : own.vocabulary;
    }

    void resolveForm(Node& node, Suits& /*form*/, NodeInfo& info) {
        resolve(node.first());
        const std::vector<const Node*> draws = program_.cardDrawsOf(node.first());
        require(!draws.empty(), NotCards, node.first().span);
        const Dice& first = *draws.front()->as<Dice>();
        info.pool = true;
        info.showsWord = draws.size() == 1 && first.count == 1 && !first.computes(Parameter::Part::Count);
        info.type = info.showsWord ? Type::Word : Type::SeveralWords;
        for (const std::string_view suit : suitWords) {
            info.vocabulary.push_back({idOf(std::string(suit)), {{std::string(suit)}}});
        }
    }

    void resolveForm(Node& node, Call& /*form*/, NodeInfo& info) {
        resolveBranches(info, std::array{&node.first()});
    }

    void resolveForm(Node& node, Loop& /*form*/, NodeInfo& info) {
        program_.loops.push_back(&node);
        const int outerLoop = std::exchange(loop_, node.id);
        resolve(node.first());
        const std::size_t outerNames = scope_.size();
        const int outerOutside = std::exchange(namesOutsideLoop_, static_cast<int>(program_.names.size()));
        for (const Node& variable : node.rest().subspan(1)) {
            program_.of(variable).index = bind(variable.as<LoopVariable>()->name, variable, node.span);
        }
        resolveBranches(info, std::array{&node.children[1]});
        namesOutsideLoop_ = outerOutside;
        scope_.resize(outerNames);
        loop_ = outerLoop;
    }

    void resolveForm(Node& node, NextTurn& /*form*/, NodeInfo& info) {
        resolveNumbers(node.children);
        info.index = loop_;
    }

    void resolveForm(Node& node, Question& question, NodeInfo& /*info*/) {
        const NodeInfo& pool = resolve(node.first());
        require(pool.pool || question.ask == QueryKind::Sum, NotAPool, node.first().span);
        require(pool.type == Type::Number || kindOf(question.ask).takesWords, WordAsNumber,
                node.first().span);
        const std::span<Node> rest = std::span(node.children).subspan(1);
        if (!kindOf(question.ask).takesTests) {
            resolveNumbers(rest);
            return;
        }
        for (Node& test : rest) {
            resolveTest(test, pool, pool.vocabulary, rest.size() == 1 && !test.as<Test>()->negated);
            require(!test.first().as<Word>() || isWordedThroughout(node.first()), WordSharesNumber,
                    node.first().span);
        }
    }

    /// Whether every member has a word, and no two words share a number.
    bool isWordedThroughout(const Node& node) const {
        const NodeInfo& info = program_.of(node);
        const auto isAlone = [&info](const NamedValue& named) {
            return std::ranges::count(info.vocabulary, named.value, &NamedValue::value) == 1;
        };
        if (info.vocabulary.empty() || info.judged() || !std::ranges::all_of(info.vocabulary, isAlone)) {
            return false;
        }
        if (node.as<Name>()) {
            return isWordedThroughout(*program_.names[info.index]);
        }
        if (node.as<Keep>() || node.as<Opposed>()) {
            return isWordedThroughout(node.first());
        }
        if (const auto* dice = node.as<Dice>()) {
            return std::ranges::none_of(dice->faces, [](const Face& face) { return face.words.empty(); });
        }
        return !node.as<Group>() || std::ranges::all_of(node.children, [this](const Node& member) {
            return isWordedThroughout(member);
        });
    }

    /// `countsSymbols` says that a word may be one of several on a face.
    void resolveTest(Node& test, const NodeInfo& subject, std::span<const NamedValue> vocabulary,
                     bool countsSymbols) {
        Node& operand = test.first();
        const bool equality = test.as<Test>()->relation == Relation::Equal && test.as<Test>()->compares();
        if (const auto* word = operand.as<Word>(); word && equality) {
            require(!vocabulary.empty(), WordsAndNumbers, operand.span);
            const std::optional<NamedValue> meant = lookUp(vocabulary, word->text);
            if (!meant || (!countsSymbols && std::ranges::find(vocabulary, *meant) == vocabulary.end())) {
                CompileError error{NoSuchWord, operand.span};
                for (const NamedValue& named : vocabulary) {
                    error.word += (error.word.empty() ? "" : ", ") + named.face.caption();
                }
                throw std::move(error);
            }
            program_.of(operand).constant = Value{meant->value};
            program_.of(operand).vocabulary = {*meant};
            program_.of(test).onVerdict = subject.judged();
        } else if (subject.type == Type::Number) {
            resolveNumbers(test.children);
        } else {
            require(equality, WordAsNumber, test.span);
            require(resolveSingle(operand).type == Type::Word, WordsAndNumbers, operand.span);
        }
    }

    void resolveTests(std::span<Node> tests, const NodeInfo& subject) {
        std::vector<NamedValue> vocabulary = vocabularyOf(subject.verdicts);
        if (!subject.judged() && subject.showsWord) {
            vocabulary = subject.vocabulary;
        }
        for (Node& test : tests) {
            resolveTest(test, subject, vocabulary, false);
        }
    }

    void resolveForm(Node& node, Check& /*form*/, NodeInfo& info) {
        const NodeInfo& subject = resolveSingle(node.first());
        resolveTests(std::span(node.children).subspan(1), subject);
        markAsCondition(info);
        if (subject.showsWord && !subject.judged()) {
            info.showsWord = true;
            info.vocabulary = subject.vocabulary;
        }
    }

    void resolveForm(Node& node, Logic& /*form*/, NodeInfo& info) {
        resolveNumbers(node.children);
        markAsCondition(info);
    }

    /// A verdict is passed on only if every branch has one of the same kind.
    void resolveBranches(NodeInfo& info, std::span<Node* const> branches) {
        bool isFirst = true;
        bool loops = false;
        for (Node* branch : branches) {
            const NodeInfo& own = resolveSingle(*branch);
            loops = loops || (loop_ >= 0 && takesNextTurn(*branch));
            if (loops && onlyTakesNextTurn(*branch)) {
                continue;
            }
            if (std::exchange(isFirst, false)) {
                info = {own.type, false, {}, own.showsWord, own.verdicts, own.game, own.condition};
            }
            require(own.type == info.type, WordsAndNumbers, branch->span);
            if (own.verdicts.data() != info.verdicts.data() || own.condition != info.condition) {
                info = {own.type};
            }
            merge(info.vocabulary, own.vocabulary);
        }
        if (loops && info.judged()) {
            info = {};
        }
        info.showsWord = info.type == Type::Word || (info.showsWord && branches.size() == 1);
        if (!info.showsWord) {
            info.vocabulary.clear();
        }
    }

    void resolveForm(Node& node, If& /*form*/, NodeInfo& info) {
        resolveNumbers({&node.first(), 1});
        if (node.children.size() == 3) {
            resolveBranches(info, std::array{&node.children[1], &node.children[2]});
        } else {
            require(resolve(node.children[1]).type == Type::Number, WordNeedsElse, node.span);
        }
    }

    void resolveForm(Node& node, Match& /*form*/, NodeInfo& info) {
        const NodeInfo& subject = resolveSingle(node.first());
        std::vector<Node*> branches;
        for (Node& row : std::span(node.children).subspan(1)) {
            resolveTests(std::span(row.children).subspan(1), subject);
            branches.push_back(&row.first());
        }
        resolveBranches(info, branches);
    }

    void resolveForm(Node& node, GameCall& /*form*/, NodeInfo& info) {
        resolveBranches(info, std::array{&node.first()});
    }

    void resolveForm(Node& node, GameOutcome& outcome, NodeInfo& info) {
        resolveNumbers(node.children);
        info.verdicts = outcome.rules->bands;
        info.game = true;
        info.condition = outcome.hasTarget;
    }

    void resolveForm(Node& node, Block& /*form*/, NodeInfo& info) {
        const std::size_t outerNames = scope_.size();
        for (Node& statement : node.children) {
            if (statement.is(Statement::Kind::Let) || statement.is(Statement::Kind::Bag)) {
                resolve(statement.first());
                program_.of(statement).index =
                    bind(statement.as<Statement>()->name, statement.first(), statement.span);
                program_.bags[program_.of(statement).index] = statement.is(Statement::Kind::Bag);
            } else if (statement.is(Statement::Kind::Given)) {
                resolveNumbers(statement.children);
            } else if (statement.is(Statement::Kind::Result)) {
                resolveBranches(info, std::array{&statement.first()});
            } else if (statement.is(Statement::Kind::Further)) {
                resolveSingle(statement.first());
            }
        }
        scope_.resize(outerNames);
    }

    using Binding = std::pair<std::string, int>;

    Program& program_;
    bool readsSuits_;
    std::vector<Binding> scope_;
    int loop_ = -1; ///< The id of the innermost loop.
    int namesOutsideLoop_ = 0;
    std::vector<std::string> words_;
};

} // namespace

void resolve(Program& program) {
    numberNodes(program, program.script.block);
    program.info.resize(program.nodes.size());
    Resolver(program).resolve(program.script.block);
}

} // namespace astragal::lang
