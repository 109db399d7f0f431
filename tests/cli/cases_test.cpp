#include "support/cli.h"

#include <boost/multiprecision/gmp.hpp>
#include <gtest/gtest.h>

#include <fstream>
#include <regex>

namespace astragal::test {
namespace {

using Rational = boost::multiprecision::mpq_rational;
using Row = std::vector<std::string>;

Row splitAt(char separator, const std::string& line) {
    Row cells;
    std::istringstream stream(line);
    for (std::string cell; std::getline(stream, cell, separator);) {
        cells.push_back(cell);
    }
    return cells;
}

std::vector<Row> rowsOf(std::initializer_list<std::string> tables) {
    std::vector<Row> rows;
    for (const std::string& table : tables) {
        std::ifstream file(ASTRAGAL_SOURCE_DIR "/tests/cases/" + table + ".tsv");
        std::string line;
        std::getline(file, line); // The header.
        const std::size_t before = rows.size();
        while (std::getline(file, line)) {
            rows.push_back(splitAt('\t', line));
        }
        EXPECT_GT(rows.size(), before) << table;
    }
    return rows;
}

std::map<std::int64_t, Rational> chancesOf(const std::string& expression,
                                           const std::string& dialect = "plain") {
    const nlohmann::json reply = runCli({"odds", "--json", "--dialect", dialect, "--", expression}).json();
    std::map<std::int64_t, Rational> chances;
    for (const auto& outcome : reply["outcomes"]) {
        chances[outcome["total"]] =
            Rational(outcome["count"].get<std::string>()) / Rational(reply["denominator"].get<std::string>());
    }
    return chances;
}

TEST(Cases, Odds) {
    for (const Row& row : rowsOf({"odds-basic", "odds-extended", "odds-language", "odds-games"})) {
        SCOPED_TRACE(row[0]);
        const auto chances = chancesOf(row[0]);
        Rational all;
        Rational mean;
        Rational atLeast;
        for (const auto& [total, chance] : chances) {
            all += chance;
            mean += total * chance;
            atLeast += total >= std::stoll(row[4]) ? chance : Rational();
        }
        EXPECT_EQ((Row{all.str(), std::to_string(chances.begin()->first),
                       std::to_string(chances.rbegin()->first), mean.str(), atLeast.str()}),
                  (Row{"1", row[1], row[2], row[3], row[5]}));
        EXPECT_TRUE(chances.contains(
            runCli({"roll", "--json", "--seed", "case", "--", row[0]}).json()["rolls"][0]["total"]));
    }
}

TEST(Cases, ReadBack) {
    for (const Row& row : rowsOf({"read-back"})) {
        for (const bool korean : {false, true}) {
            const std::string out = runCli({"odds", "--", row[0]}, "", korean).out;
            EXPECT_TRUE(out.substr(0, out.find('\n')).ends_with(": " + row[korean ? 2 : 1])) << out;
        }
    }
}

TEST(Cases, Chances) {
    for (const Row& row : rowsOf({"chance-language", "chance-games"})) {
        EXPECT_EQ(runCli({"odds", "--json", "--", row[0]}).json()["success"], row[1]) << row[0];
        EXPECT_TRUE(runCli({"roll", "--json", "--", row[0]}).json()["rolls"][0]["success"].is_boolean())
            << row[0];
    }
}

TEST(Cases, Answers) {
    for (const Row& row : rowsOf({"answers"})) {
        const nlohmann::json odds = runCli({"odds", "--json", "--", row[0]}).json();
        EXPECT_EQ(odds[row[1] == "mean" ? "exact_mean" : "success"], row[2]) << row[0];
        EXPECT_EQ(runCli({"roll", "--seed", "case", "--", row[0]}).status, 0) << row[0];
    }
}

TEST(Cases, Typed) {
    for (const Row& row :
         rowsOf({"typed-basic", "typed-extended", "typed-habits", "typed-dialects", "typed-buttons"})) {
        EXPECT_TRUE(chancesOf(row[0], row.size() > 2 ? row[2] : "plain") == chancesOf(row[1])) << row[0];
    }
}

/// The chance of success where there is one, and else the chance of each total.
std::map<std::int64_t, Rational> gistOf(const std::string& expression, const std::string& dialect = "plain") {
    const nlohmann::json reply = runCli({"odds", "--json", "--dialect", dialect, "--", expression}).json();
    if (reply.contains("success") && reply["success"].is_string()) {
        return {{0, Rational(reply["success"].get<std::string>())}};
    }
    return chancesOf(expression, dialect);
}

TEST(Cases, Meant) {
    constexpr std::string_view offer = "Try: ";
    for (const Row& row : rowsOf({"meant"})) {
        const std::string dialect = row.size() > 2 ? row[2] : "plain";
        const Reply reply = runCli({"roll", "--dialect", dialect, "--", row[0]});
        Row readings = reply.status == 0 ? Row{row[0]} : Row();
        for (const std::string& line : splitAt('\n', reply.err)) {
            if (line.starts_with(offer)) {
                readings.push_back(line.substr(offer.size()));
            }
        }
        EXPECT_TRUE(std::ranges::any_of(readings, [&, meant = gistOf(row[1])](const std::string& reading) {
            return gistOf(reading, dialect) == meant;
        })) << row[0];
    }
}

TEST(Cases, Fit) {
    for (const Row& row : rowsOf({"fit"})) {
        const Reply reply = runCli({"fit", row[1], ASTRAGAL_SOURCE_DIR "/tests/cases/" + row[0], "--json"});
        ASSERT_EQ(reply.status, 0) << row[0] << ": " << reply.err;
        EXPECT_EQ(reply.json()["rolls"], std::stoi(row[2])) << row[0];
        EXPECT_NEAR(reply.json()["chi_square"].get<double>(), std::stod(row[3]), 0.005) << row[0];
    }
}

TEST(Cases, Hinted) {
    for (const Row& row : rowsOf({"hinted"})) {
        const nlohmann::json hints = runCli({"roll", "--json", "--", row[0]}).json()["hints"];
        const auto meant = std::ranges::find_if(hints, [&row](const nlohmann::json& hint) {
            return chancesOf(hint["expression"]) == chancesOf(row[1]);
        });
        ASSERT_NE(meant, hints.end()) << row[0];
        EXPECT_TRUE(chancesOf(row[0], (*meant)["dialect"]) == chancesOf(row[1])) << row[0];
        EXPECT_NE(runCli({"roll", "--", row[0]}).err.find((*meant)["text"].get<std::string>()),
                  std::string::npos);
    }
}

TEST(Cases, Refused) {
    for (const Row& row : rowsOf({"refused-basic", "refused-extended", "refused-language"})) {
        const Reply reply = runCli({"roll", "--json", "--", row[0]});
        EXPECT_EQ(reply.status, 2) << row[0];
        EXPECT_TRUE(reply.out.empty() && !reply.err.empty()) << row[0];
    }
}

TEST(Cases, Ranges) {
    for (const Row& row : rowsOf({"ranges"})) {
        const nlohmann::json reply = runCli({"range", "--json", "--", row[0], row[1]}).json();
        EXPECT_EQ((Row{reply["expression"], reply["lowest_one_in"]}), (Row{row[2], row[3]}));
    }
}

TEST(Cases, Bands) {
    for (const Row& row : rowsOf({"bands", "bands-language", "bands-games"})) {
        const nlohmann::json reply = runCli({"odds", "--json", row[0]}).json();
        Row bands;
        for (const auto& band : reply["bands"]) {
            if (band["probability"] != "0") {
                bands.push_back(band["id"].get<std::string>() + "=" + band["probability"].get<std::string>());
            }
        }
        std::ranges::sort(bands);
        EXPECT_EQ(bands, splitAt(' ', row[1])) << row[0];
    }
}

double numberIn(const nlohmann::json& fraction) {
    return Rational(fraction.get<std::string>()).convert_to<double>();
}

bool someBandsMakeUp(const nlohmann::json& odds, double chance) {
    std::vector<double> sums{0};
    for (const auto& band : odds.value("bands", nlohmann::json::array())) {
        for (const double sum : std::vector(sums)) {
            sums.push_back(sum + numberIn(band["probability"]));
        }
    }
    return std::ranges::any_of(sums, [chance](double sum) { return std::abs(sum - chance) < 1e-7; });
}

TEST(Cases, Played) {
    for (Row row : rowsOf({"played"})) {
        SCOPED_TRACE(row[0] + " " + row[1]);
        row.resize(6);
        const nlohmann::json odds = runCli({"odds", "--json", "--game", row[0], "--", row[1]}).json();
        if (!row[2].empty()) {
            EXPECT_NEAR(numberIn(odds["success"]), std::stod(row[2]), 1e-7);
        }
        // In these two games the flags mark extra dice, and are no verdicts.
        const bool hasVerdicts = !row[0].starts_with("DoubleCross") && !row[0].starts_with("CyberpunkRed");
        for (const std::string& flag : {row[3], row[4]}) {
            EXPECT_TRUE(flag.empty() || !hasVerdicts || someBandsMakeUp(odds, std::stod(flag))) << flag;
        }
        if (!row[5].empty()) {
            EXPECT_NEAR(odds["mean"].get<double>(), std::stod(row[5]), 1e-5);
        }
    }
}

/// The manual's tables of examples have the expression, its range and its mean, or else "refused".
TEST(Manual, ExamplesGiveWhatItSays) {
    const std::regex example(
        R"(^\| `([^`]+)` \|.*\| (?:(-?\d+) (?:to (-?\d+)|or more) \| (-?[\d.]+)|refused) \|$)");
    std::ifstream manual(ASTRAGAL_SOURCE_DIR "/docs/notation.md");
    int examples = 0;
    bool inTable = false;
    for (std::string line; std::getline(manual, line);) {
        const bool isHeader = line.starts_with("| Example |");
        inTable = isHeader || (inTable && line.starts_with('|'));
        if (inTable && !isHeader && !line.starts_with("|---")) {
            SCOPED_TRACE(line);
            std::smatch match;
            ASSERT_TRUE(std::regex_match(line, match, example));
            ++examples;
            const Reply reply = runCli({"odds", "--json", "--", match[1]});
            ASSERT_EQ(reply.status, match[2].matched ? 0 : 2);
            if (match[2].matched) {
                const nlohmann::json odds = reply.json();
                EXPECT_EQ(odds["outcomes"].front()["total"], std::stoll(match[2]));
                EXPECT_EQ(odds.contains("rest") ? "" : odds["outcomes"].back()["total"].dump(),
                          match[3].str());
                EXPECT_NEAR(odds["mean"].get<double>(), std::stod(match[4]), 0.00501);
            }
        }
    }
    EXPECT_GT(examples, 0);
}

TEST(Manual, TheScriptsBesideAnyDicesHaveTheirMeans) {
    const std::regex row(R"(^\| [^|]+ \| `[^`]+` \| `([^`]+)` \| ([\d.]+) \|$)");
    std::ifstream manual(ASTRAGAL_SOURCE_DIR "/docs/anydice.md");
    int scripts = 0;
    for (std::string line; std::getline(manual, line);) {
        if (std::smatch match; line.starts_with('|') && line.find('`') != std::string::npos) {
            ASSERT_TRUE(std::regex_match(line, match, row)) << line;
            const Reply reply =
                runCli({"odds", "--json", std::regex_replace(match.str(1), std::regex("; "), "\n")});
            ASSERT_EQ(reply.status, 0) << line << reply.err;
            EXPECT_NEAR(reply.json()["results"].back()["mean"].get<double>(), std::stod(match[2]), 0.00501)
                << line;
            ++scripts;
        }
    }
    EXPECT_GT(scripts, 0);
}

void expectOnPage(const std::string& page, const std::string& command) {
    std::ostringstream manual;
    manual << std::ifstream(ASTRAGAL_SOURCE_DIR "/docs/" + page + ".md").rdbuf();
    std::string unquoted = command;
    std::erase(unquoted, '\'');
    const std::string shown = "$ astragal-cli " + command + "\n" + runCli(splitAt(' ', unquoted)).out + "```";
    EXPECT_NE(manual.str().find(shown), std::string::npos) << shown;
}

TEST(Manual, SweepsPrintWhatItShows) {
    expectOnPage("anydice", "sweep 'count((@n)d6,>=5)' --over n=1..3 --distribution");
    expectOnPage("command-line", "sweep 'match(2d6+@mod){6-:Miss,7..9:Partial,else:Hit}' --over mod=0..2");
}

TEST(Manual, SeededRunsPrintWhatItShows) {
    for (const char* command : {"roll '4d6kh3+1>=12' --seed example",
                                "roll '1d20+@str>=15[hit];2d6+@str[damage]' --set str=4 --seed example",
                                "experiment 1d4 --rolls 10,000 --seed example"}) {
        expectOnPage("command-line", command);
    }
}

} // namespace
} // namespace astragal::test
