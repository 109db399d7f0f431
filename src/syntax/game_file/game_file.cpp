#include "syntax/game_file/game_file.h"

#include "lang/program.h"
#include "syntax/game_file/call_forms.h"
#include "syntax/game_file/game_systems.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/statement_parser.h"

namespace astragal::syntax {
namespace {

using lang::Dice;
using lang::GameParameter;
using lang::GameRules;
using lang::GameWords;
using lang::Node;
using lang::Statement;
using lang::Total;
using lang::Verdict;
using std::uint32_t;

constexpr std::size_t mostEntries = 32;

void makeNamesPrivate(Node& node) {
    if (auto* name = node.as<lang::Name>()) {
        name->text = lang::privateName(name->text);
    } else if (auto* draw = node.as<Dice>(); draw && !draw->bag.empty()) {
        draw->bag = lang::privateName(draw->bag);
    } else if (node.is(Statement::Kind::Let) || node.is(Statement::Kind::Bag)) {
        node.as<Statement>()->name = lang::privateName(node.as<Statement>()->name);
    }
    std::ranges::for_each(node.children, makeNamesPrivate);
}

std::vector<std::string> namesIn(TomlSection& table, std::string_view key) {
    std::vector<std::string> names;
    for (const toml::node* name : table.list(key, mostEntries)) {
        names.push_back(cleanProse(stringIn(*name)));
    }
    return names;
}

GameParameter parameterIn(const toml::node& node) {
    TomlSection table(node);
    table.at("name"); // This key is required.
    GameParameter parameter;
    parameter.name = table.identifier("name");
    parameter.label = phraseIn(table.atOr("label", "name"));
    parameter.limits = table.range("limits").value_or(
        lang::Bounds{std::numeric_limits<Total>::min(), std::numeric_limits<Total>::max()});
    parameter.offered =
        table.range("offered").value_or(table.range("limits").value_or(lang::Bounds{-99, 99}));
    parameter.step = std::max<Total>(table.number("step").value_or(1), 1);
    parameter.added = table.flag("added");
    parameter.omitted = parameter.added ? table.number("omitted").value_or(0) : table.number("omitted");
    parameter.usual = std::clamp(table.number("usual").value_or(parameter.omitted.value_or(0)),
                                 parameter.offered.low, parameter.offered.high);
    parameter.advantage = table.flag("advantage");
    parameter.afresh = table.flag("afresh");
    parameter.most = table.identifier("most");
    parameter.counter = namesIn(table, "counter");
    for (const toml::node* entry : table.list("choices", mostEntries)) {
        TomlSection choice(*entry);
        parameter.choices.push_back(
            {numberIn(choice.at("value")), choice.identifier("word"), phraseIn(choice.at("name"))});
        choice.finish();
    }
    table.finish();
    return parameter;
}

class GameReader {
public:
    explicit GameReader(const toml::table& file) : file_(file) {}

    std::shared_ptr<const GameRules> read(std::string id) && {
        game_->id = std::move(id);
        game_->name = phraseIn(file_.at("name"));
        game_->about = phraseIn(file_.atOr("about", "name"));
        game_->totalName = phraseIn(file_.atOr("total_name", "name"));
        game_->drops = file_.flag("drops");
        game_->unmarked = file_.flag("unmarked");
        game_->showsTally = file_.flag("tally");
        game_->hasPips = file_.flag("pips");
        readListing();
        readHeadline();
        readParameters();
        readSlashHint();
        readCalls();
        readWords();
        readDice();
        readBands();
        readBody();
        readSecondStep();
        readSpending();
        readSheet();
        game_->systems = systemsIn(file_, *game_);
        file_.finish();
        return game_;
    }

private:
    void bind(const toml::node& where, const std::string& name, std::optional<Dice> die = std::nullopt) {
        if (name == "total" || std::ranges::count(scope_, name, &BoundName::name) > 0) {
            refuseAt(where,
                     Text::tr("{0} is already defined, and a name is defined only once.").with("@" + name));
        }
        scope_.push_back({name, die ? BoundName::Kind::Die : BoundName::Kind::Value, std::move(die)});
    }

    /// Runs a parser of the notation over `text`, which is the text of `node` or a part of it.
    template <class Parse>
    auto parsed(const toml::node& node, const std::string& text, const Parse& parse) {
        try {
            ParseContext input(text, LineBreaks::EndStatements);
            input.scope = std::move(scope_);
            auto result = parse(input);
            scope_ = std::move(input.scope);
            return result;
        } catch (const Diagnostic& error) {
            // TOML drops a line break straight after the opening quotes, so the lines are counted from the
            // end.
            const auto below = std::count(
                text.begin() + static_cast<std::ptrdiff_t>(std::min(error.span.begin, text.size())),
                text.end(), '\n');
            const auto lines = static_cast<int>(node.source().end.line - node.source().begin.line);
            refuseAt(node, error.message, std::max(0, lines - static_cast<int>(below)));
        }
    }

    Node valueIn(const toml::node& node, const std::string& text) {
        Node value = parsed(node, text, parseWholeValue);
        makeNamesPrivate(value);
        return value;
    }
    Node valueIn(const toml::node& node) {
        return node.is_integer() ? Node{numberIn(node)} : valueIn(node, stringIn(node));
    }

    void readListing() {
        game_->aliases = namesIn(file_, "aliases");
        game_->featured = file_.number("featured");
        game_->variant = phraseIn(file_.atOr("variant", "name"));
        if (const toml::node* game = file_.find("variant_of")) {
            game_->variantOf = stringIn(*game);
        }
    }

    void readHeadline() {
        const toml::node* node = file_.find("headline");
        const std::string headline = node ? stringIn(*node) : "verdict";
        if (node && headline != "verdict" && headline != "total") {
            refuseAt(*node, Text::tr("The headline is “verdict” or “total”."));
        }
        game_->headlinesTotal = headline == "total";
    }

    void readParameters() {
        for (const toml::node* node : file_.list("parameters", mostEntries)) {
            const GameParameter& parameter = game_->parameters.emplace_back(parameterIn(*node));
            bind(*node, parameter.name);
            if (!parameter.most.empty()) {
                bind(*node, parameter.most);
            }
        }
    }

    void readSlashHint() {
        if (const toml::node* node = file_.find("slash")) {
            TomlSection slash(*node);
            const auto parameterAt = [&](std::string_view key) {
                const std::string name = stringIn(slash.at(key));
                const int parameter = game_->parameterNamed(name);
                if (parameter < 0) {
                    refuseAt(slash.at(key), Text::tr("There is no parameter “{0}”.").with(cleanProse(name)));
                }
                return parameter;
            };
            game_->slash = {parameterAt("left"), parameterAt("right"), phraseIn(slash.at("hint"))};
            slash.finish();
        }
    }

    void readCalls() {
        using Kind = lang::CallForm::Part::Kind;
        constexpr std::size_t mostUsual = 6;
        for (const toml::node* node : file_.list("calls", mostEntries)) {
            const std::string call = stringIn(*node);
            try {
                std::ranges::move(callFormsOf(call, *game_), std::back_inserter(game_->calls));
            } catch (const Diagnostic& error) {
                refuseAt(*node, error.message);
            }
        }
        for (const lang::CallForm& form : game_->calls) {
            game_->hasTarget |=
                std::ranges::count(form.parts, Kind::Comparand, &lang::CallForm::Part::kind) > 0;
            game_->openEnded |= game_->hasTarget || form.parts.back().kind == Kind::Signed;
        }
        for (const toml::node* node : file_.list("usual", mostUsual)) {
            game_->usual.push_back(cleanProse(stringIn(*node)));
        }
        if (game_->calls.empty() || game_->usual.empty()) {
            refuseAt(file_.at(game_->calls.empty() ? "calls" : "usual"),
                     Text::tr("This list needs at least one entry."));
        }
    }

    /// Moves each value in braces from `text` to `places`, and leaves its index there, as in `{0}`.
    void takePlaces(const toml::node& node, std::string& text, std::vector<Node>& places) {
        for (std::size_t open = text.find_first_of("{}"); open != std::string::npos;
             open = text.find_first_of("{}", open)) {
            const std::size_t close = text.find('}', open + 1);
            if (text[open] == '}' || close == std::string::npos) {
                refuseAt(node, Text::tr("This bracket is never closed."));
            }
            if (places.size() == 2 * mostEntries) { // The English and the Korean text share the list.
                refuseAt(node,
                         Text::tr("A text can have at most {0} values in braces.").with(Total{mostEntries}));
            }
            places.push_back(valueIn(node, text.substr(open + 1, close - open - 1)));
            const std::string place = '{' + std::to_string(places.size() - 1) + '}';
            text.replace(open, close + 1 - open, place);
            open += place.size();
        }
    }

    std::vector<GameWords> wordsIn(TomlSection& words, std::string_view key) {
        std::vector<GameWords> all;
        for (const toml::node* node : words.list(key, mostEntries)) {
            GameWords& next = all.emplace_back();
            if (node->is_table()) {
                TomlSection table(*node);
                next.when = table.find("when") ? std::optional(valueIn(table.at("when"))) : std::nullopt;
                next.pattern = table.phrase();
                table.finish();
            } else {
                next.pattern = phraseIn(*node);
            }
            takePlaces(*node, next.pattern.english, next.places);
            takePlaces(*node, next.pattern.korean, next.places);
        }
        return all;
    }

    void readWords() {
        if (const toml::node* node = file_.find("words")) {
            TomlSection words(*node);
            game_->rollWords = wordsIn(words, "roll");
            game_->verdictWords = wordsIn(words, "verdict");
            game_->titleWords = wordsIn(words, "title");
            words.finish();
        }
    }

    Dice facesIn(const toml::node& node) {
        const std::string faces = stringIn(node);
        if (faces == "tens" || faces == "units") {
            return {1, faces == "tens" ? lang::Die::tens() : lang::Die::units()};
        }
        return *parsed(node, faces, parseWholeDie).as<Dice>();
    }

    static uint32_t colourIn(const toml::node& node) {
        const std::string text = stringIn(node);
        if (text.size() != 7 || text[0] != '#' ||
            text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
            refuseAt(node, Text::tr("A colour is written like #2559c9."));
        }
        return std::stoul(text.substr(1), nullptr, 16);
    }

    Dice dieIn(const toml::node& node) {
        TomlSection table(node);
        Dice die = facesIn(table.at("faces"));
        lang::DieLook look{table.find("name") ? phraseIn(table.at("name")) : lang::Phrase(),
                           table.find("colour") ? std::optional(colourIn(table.at("colour"))) : std::nullopt,
                           {},
                           {}};
        if (table.flag("stick")) {
            if (die.die.sides != 2) {
                refuseAt(table.at("stick"),
                         Text::tr("A stick has two faces: the flat one, and then the round one."));
            }
            look.solid = "stick";
        }
        for (const toml::node* weight : table.list("weights", lang::limits::characters)) {
            look.weights.push_back(valueIn(*weight));
        }
        if (!look.weights.empty()) {
            if (look.weights.size() != die.die.listed.size()) {
                refuseAt(table.at("weights"), Text::tr("There must be one weight for each listed face."));
            }
            die.faces.resize(look.weights.size());
        }
        for (const toml::node* face : table.list("keeps", lang::limits::characters)) {
            look.keeps.push_back(numberIn(*face));
        }
        die.explodedValue = table.number("explodes_as");
        die.look = std::make_shared<lang::DieLook>(std::move(look));
        table.finish();
        return die;
    }

    void readDice() {
        if (const toml::node* dice = file_.find("dice")) {
            [[maybe_unused]] const TomlSection mustBeTable(*dice);
            if (dice->as_table()->size() > lang::limits::names) {
                refuseAt(*dice,
                         Text::tr("A game can have at most {0} kinds of dice.").with(lang::limits::names));
            }
            for (const auto& [name, node] : *dice->as_table()) {
                bind(node, foldName(name.str()), dieIn(node));
            }
        }
    }

    void readBands() {
        const bool neutral = file_.flag("neutral");
        for (const toml::node* node : file_.list("bands", Verdict::most)) {
            TomlSection band(*node);
            band.at("id"); // This key is required.
            if (std::ranges::count(game_->bands, band.identifier("id"), &Verdict::id) > 0) {
                refuseAt(band.at("id"), Text::tr("Two bands have this id."));
            }
            game_->bands.push_back({band.identifier("id"), phraseIn(band.atOr("name", "id")),
                                    band.flag("success"), static_cast<int>(game_->bands.size()),
                                    band.flag("celebrated"), neutral, band.flag("again")});
            band.finish();
        }
    }

    const Verdict& bandWith(const toml::node& where, const std::string& id) const {
        const auto band = std::ranges::find(game_->bands, id, &Verdict::id);
        if (band == game_->bands.end()) {
            refuseAt(where, Text::tr("There is no band “{0}”.").with(cleanProse(id)));
        }
        return *band;
    }

    std::vector<std::string> bandIdsIn(TomlSection& table, std::string_view key) const {
        std::vector<std::string> ids;
        for (const toml::node* band : table.list(key, Verdict::most)) {
            ids.push_back(bandWith(*band, stringIn(*band)).id);
        }
        return ids;
    }

    /// Replaces each word that `verdict` can end in with the rank of the band that it names.
    void rankBands(const toml::node& where, Node& verdict) const {
        if (verdict.as<lang::If>() && verdict.children.size() == 3) {
            rankBands(where, verdict.children[1]);
            rankBands(where, verdict.children[2]);
        } else if (verdict.as<lang::Match>()) {
            for (Node& row : std::span(verdict.children).subspan(1)) {
                rankBands(where, row.first());
            }
        } else if (const auto* word = verdict.as<lang::Word>()) {
            verdict.form = Total{bandWith(where, word->text).rank};
        } else {
            refuseAt(where, Text::tr("Every way through the verdict must end in the id of a band."));
        }
    }

    void readBody() {
        Node& body = game_->body = {lang::Block{}};
        if (const toml::node* roll = file_.find("roll")) {
            body.children = parsed(*roll, stringIn(*roll), parseBindings);
            std::ranges::for_each(body.children, makeNamesPrivate);
        }
        const Node total{lang::Name{lang::privateName("total")}};
        body.adopt(Node::of(Statement{Statement::Kind::Let, lang::privateName("total")},
                            valueIn(file_.at("total"))));
        scope_.push_back({"total"});
        Node result = Node::of(lang::Question{lang::QueryKind::Sum}, total);
        if (!game_->bands.empty() || file_.find("verdict")) {
            Node verdict = valueIn(file_.at("verdict"));
            rankBands(file_.at("verdict"), verdict);
            result = Node::of(lang::GameOutcome{game_.get()}, total, std::move(verdict));
        }
        body.adopt(Node::of(Statement{}, std::move(result)));
        for (const toml::node* node : file_.list("results", mostEntries)) {
            TomlSection further(*node);
            game_->furtherResults.push_back(phraseIn(further.at("name")));
            body.adopt(Node::of(Statement{Statement::Kind::Further}, valueIn(further.at("value"))));
            further.finish();
        }
    }

    void readSecondStep() {
        if (const toml::node* node = file_.find("second_step")) {
            TomlSection step(*node);
            game_->secondStep = {phraseIn(step.at("name")), phraseIn(step.at("done")),
                                 bandIdsIn(step, "after")};
            step.finish();
        }
    }

    void readSpending() {
        if (const toml::node* node = file_.find("spend")) {
            TomlSection spend(*node);
            const toml::node& gives = spend.at("gives");
            game_->spending = {phraseIn(spend.at("name")), namesIn(spend, "counter"),
                               bandIdsIn(spend, "after"), valueIn(spend.at("cost")),
                               bandWith(gives, stringIn(gives)).id};
            spend.finish();
        }
    }

    void readSheet() {
        if (const toml::node* node = file_.find("sheet")) {
            TomlSection sheet(*node);
            game_->sheet = {std::max<Total>(numberIn(sheet.at("throws")), 1),
                            {},
                            sheet.number("bonus_of").value_or(0),
                            sheet.number("bonus_from").value_or(0),
                            sheet.number("bonus").value_or(0)};
            for (const toml::node* entry : sheet.list("categories", mostEntries)) {
                TomlSection category(*entry);
                game_->sheet->categories.push_back(
                    {phraseIn(category.at("name")), valueIn(category.at("score"))});
                category.finish();
            }
            if (game_->sheet->categories.empty()) {
                refuseAt(sheet.at("categories"), Text::tr("This list needs at least one entry."));
            }
            sheet.finish();
        }
    }

    TomlSection file_;
    std::shared_ptr<GameRules> game_ = std::make_shared<GameRules>();
    std::vector<BoundName> scope_;
};

} // namespace

ParsedGame readGameFile(const GameFile& file) {
    requireFewKeyParts(file);
    try {
        const toml::table table = toml::parse(file.text, file.name);
        ParsedGame read{GameReader(table).read(file.name.substr(0, file.name.rfind('.'))), {}};
        for (const auto& [key, node] : table) {
            read.lines.emplace(key.str(), node.source().begin.line);
        }
        return read;
    } catch (const toml::parse_error& error) {
        throw gameFileError(file.name, static_cast<int>(error.source().begin.line),
                            Text::tr("This is not valid TOML: {0}").with(cleanProse(error.description())));
    }
}

} // namespace astragal::syntax
