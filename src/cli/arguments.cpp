#include "cli/input.h"
#include "cli/language.h"
#include "frontend/game_set.h"
#include "spreadsheet/sheet.h"

#include <CLI/CLI.hpp>

namespace astragal::cli {
namespace {

using CLI::App;

using Command = void (*)(const Request&, const Console&);

template <class Value>
CLI::Option* addOption(App& parser, const char* name, Value& value, const Text& help) {
    return parser.add_option(name, value, localized(help));
}

/// Adds an option that takes one value each time it is given.
CLI::Option* addRepeatable(App& parser, const char* name, const char* typeName,
                           std::vector<std::string>& values, const Text& help) {
    return addOption(parser, name, values, help)->type_name(typeName)->allow_extra_args(false);
}

class Arguments {
public:
    Arguments() {
        app_.option_defaults()->group(localized(Text::tr("Options")));
        app_.allow_windows_style_options(false); // "/roll 2d6" is an expression there too.
        app_.set_help_flag("-h,--help", localized(Text::tr("Print this help message and exit")));
        app_.set_version_flag("--version", "astragal-cli " ASTRAGAL_VERSION,
                              localized(Text::tr("Print the version and exit")));
        for (const Text& label :
             {Text::tr("Usage"), Text::tr("Positionals"), Text::tr("REQUIRED"), Text::tr("Excludes")}) {
            app_.get_formatter()->label(label.render(), localized(label));
        }
        app_.require_subcommand(1);
        app_.footer(localized(
            Text::tr("Quote an expression that has {0} or #, which the shell would take for itself.\n"
                     "Put -- before one that starts with a minus sign.")
                .with(std::string("< > ( ) { } ! * ; |"))));
        app_.failure_message([](const App* app, const CLI::Error& error) {
            return app->get_subcommands().empty() ? app->help() : CLI::FailureMessage::simple(app, error);
        });

        addSeed(withExpression(add("roll", Text::tr("Roll dice"), runRoll)));
        addCsv(withExpression(add("odds", Text::tr("Count the exact odds"), runOdds)));

        App& experiment = withExpression(
            add("experiment", Text::tr("Roll many times and tally the totals"), runExperiment));
        addOption(experiment, "--rolls", request_.rolls, Text::tr("How many times, up to a billion"))
            ->required();
        addOption(experiment, "--threads", request_.threads,
                  Text::tr("The most cores to use; all by default"))
            ->type_name("N");
        addSeed(experiment);
        addCsv(experiment);

        App& range = add("range", Text::tr("Find dice that span a range of totals"), runRange);
        addOption(range, "low", request_.low, Text::tr("The lowest total"))->required();
        addOption(range, "high", request_.high, Text::tr("The highest total"))->required();

        App& fit = add("fit", Text::tr("Test whether real dice are fair"), runFit);
        addOption(fit, "expression", request_.expression, Text::tr("The dice that were rolled, such as 1d6"))
            ->required();
        addSettings(fit);
        addOption(fit, "file", request_.file,
                  Text::tr("A table of rolls, or of values and counts; - is standard input"))
            ->required();
        addOption(fit, "--roles", request_.roles, Text::tr("What each column holds, from the left"))
            ->delimiter(',')
            ->allow_extra_args(false)
            ->transform(CLI::IsMember(
                std::vector<std::string>(spreadsheet::roleNames.begin(), spreadsheet::roleNames.end()),
                CLI::ignore_case));
        addRepeatable(fit, "--keep", "LABEL", request_.kept,
                      Text::tr("Count the rows with this label; it may be repeated"));
        addRepeatable(fit, "--skip", "LABEL", request_.skipped,
                      Text::tr("Leave out the rows with this label; it may be repeated"));
        fit.add_flag_callback(
            "--across", [this] { request_.across = true; },
            localized(Text::tr("The table lies sideways, so the roles are those of its lines")));
        fit.add_flag_callback(
               "--down", [this] { request_.across = false; }, localized(Text::tr("The table runs down")))
            ->excludes("--across");

        App& sweep = withExpression(
            add("sweep", Text::tr("Count the odds for every value of one or two names"), runSweep));
        addRepeatable(sweep, "--over", "NAME=RANGE", request_.ranges,
                      Text::tr("A name and its values, as in n=1..10; once or twice"))
            ->required();
        addOption(sweep, "--result", request_.result, Text::tr("Which of several results, from 1"))
            ->type_name("N");
        sweep.add_flag("--mean", request_.means, localized(Text::tr("Show means, even of a check")));
        sweep
            .add_flag("--bands", request_.bands, localized(Text::tr("Show the chance of each band or word")))
            ->excludes("--mean");
        sweep
            .add_flag("--distribution", request_.distribution,
                      localized(Text::tr("Show the chance of each total")))
            ->excludes("--mean", "--bands");
        addCsv(sweep);

        App& read = add("read", Text::tr("Show the rolls and tables that a file holds"), runRead);
        addOption(read, "file", request_.file,
                  Text::tr("A character, a palette, a stat block or random tables; - is standard input"))
            ->required();
        addGame(read);

        App& games = add("games", Text::tr("List the games, or explain one"), runGames);
        addOption(games, "name", request_.explained,
                  Text::tr("A game's id, the word of its call, or its name"));
    }

    int run(int argc, const char* const* argv, const Console& console) {
        try {
            checkValues({argv, argv + argc});
            app_.parse(argc, argv);
            const auto [games, errors] = frontend::loadGames(frontend::gamesFolder());
            request_.games = games;
            for (const Diagnostic& error : errors) {
                console.err << localized(error.message) << '\n';
            }
            chosen_(request_, console);
            if (!console.out.flush()) {
                throw Failure{Status::Failed, localized(Text::tr("The output could not be written."))};
            }
            return static_cast<int>(Status::Done);
        } catch (const CLI::ParseError& error) {
            return static_cast<int>(app_.exit(error, console.out, console.err) == 0 ? Status::Done
                                                                                    : Status::BadInput);
        } catch (const Failure& failure) {
            console.err << failure.message << '\n';
            return static_cast<int>(failure.status);
        }
    }

private:
    App& add(const std::string& name, const Text& description, Command command) {
        App& parser =
            *app_.add_subcommand(name, localized(description))->group(localized(Text::tr("Subcommands")));
        parser.add_flag("--json", request_.json, localized(Text::tr("Print JSON, for programs")));
        parser.callback([this, command, &parser] {
            chosen_ = command;
            appendLooseWords(parser);
        });
        return parser;
    }

    /// Refuses an option with no value, since CLI11 would take the next option as that value.
    void checkValues(const std::vector<std::string>& words) const {
        for (const App* command : app_.get_subcommands(
                 [&words](const App* each) { return words.size() > 1 && each->check_name(words[1]); })) {
            for (std::size_t i = 2; i + 1 < words.size() && words[i] != "--"; ++i) {
                const CLI::Option* option =
                    words[i].starts_with("--") ? command->get_option_no_throw(words[i]) : nullptr;
                if (option != nullptr && option->get_items_expected_min() > 0 &&
                    (words[i + 1].starts_with("--") || words[i + 1] == "-h")) {
                    throw badInput(Text::tr("{0} needs a value. If that is “{1}”, write {0}={1}.")
                                       .with(words[i], words[i + 1]));
                }
            }
        }
    }

    /// Appends the rest of an unquoted expression. A list option would strip the brackets from "[fire]".
    void appendLooseWords(const App& parser) {
        bool optionsEnded = false;
        for (const std::string& word : parser.remaining()) {
            if (word == "--" && !optionsEnded) {
                optionsEnded = true;
                continue;
            }
            if (!optionsEnded && word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9')) {
                throw CLI::ExtrasError({word});
            }
            request_.expression += ' ' + word;
        }
    }

    App& withExpression(App& parser) {
        addOption(parser, "expression", request_.expression, Text::tr("Dice, such as 2d6+3"))->required();
        parser.allow_extras();
        addSettings(parser);
        return parser;
    }

    void addSettings(App& parser) {
        addRepeatable(parser, "--set", "NAME=VALUE", request_.settings,
                      Text::tr("Give a name its value, as in str=4; it may be repeated"));
        std::vector<std::string> ids;
        ids.reserve(dialects::dialectNames.size());
        for (const dialects::DialectName& name : dialects::dialectNames) {
            ids.emplace_back(name.id);
        }
        const auto choose = [this](const std::string& id) {
            request_.dialect = dialects::dialectWithId(id).dialect;
        };
        parser
            .add_option_function<std::string>("--dialect", choose,
                                              localized(Text::tr("Read the expression as another tool does")))
            ->transform(CLI::IsMember(ids, CLI::ignore_case));
        addGame(parser);
    }

    void addGame(App& parser) {
        addOption(parser, "--game", request_.game,
                  Text::tr("Read commands as a game means them; the games command lists the ids"))
            ->type_name("ID");
    }

    void addSeed(App& parser) {
        parser.add_option_function<std::string>(
            "--seed", [this](const std::string& seed) { request_.seed = seed; },
            localized(Text::tr("Any text; the same seed gives the same rolls")));
    }

    void addCsv(App& parser) {
        parser.add_flag("--csv", request_.csv, localized(Text::tr("Print CSV, for spreadsheets")))
            ->excludes("--json");
    }

    App app_{localized(Text::tr("Dice and their exact odds")), "astragal-cli"};
    Request request_;
    Command chosen_ = nullptr;
};

} // namespace

int run(int argc, const char* const* argv, const Console& console) {
    useKorean(console.korean);
    return Arguments().run(argc, argv, console);
}

} // namespace astragal::cli
