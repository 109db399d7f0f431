// Makes texts from the grammar in the manual, and gives them to the parser.

#include "random/generator.h"
#include "syntax/parse/statement_parser.h"

#include <gtest/gtest.h>

#include <fstream>
#include <regex>

namespace astragal::test {
namespace {

/// A part of a rule: a terminal, a rule's name, or choices among sequences.
struct Production {
    std::string token;
    std::vector<std::vector<Production>> choices = {};
};

class Grammar {
public:
    explicit Grammar(const std::string& ebnf) {
        const std::regex token(R"("[^"]*"|\?[^?]*\?|[a-z-]+|\S)");
        tokens_.assign(std::sregex_token_iterator(ebnf.begin(), ebnf.end(), token), {});
        while (next_ < tokens_.size()) {
            const std::string name = tokens_[next_++];
            rules_[name] = readGroup(tokens_[next_++]);
        }
    }

    std::string generate(random::Draws& draws) {
        budget_ = 3 + draws.below(12);
        return expand(rules_.at("script"), draws);
    }

private:
    /// Up to the token that closes `opening`.
    Production readGroup(const std::string& opening) {
        Production group{opening, {{}}};
        for (;;) {
            const std::string token = tokens_.at(next_++);
            if (token.find_first_of(";)]}") == 0) {
                return group;
            }
            if (token == "|") {
                group.choices.emplace_back();
            } else {
                group.choices.back().push_back(token.find_first_of("([{") == 0 ? readGroup(token)
                                                                               : Production{token});
            }
        }
    }

    /// Once the budget is spent it takes first choices and leaves options out, so that every text ends.
    std::string expand(const Production& part, random::Draws& draws) {
        const std::string& token = part.token;
        if (token == "number" || token == "count") {
            return std::to_string(++numbers_ % 7 + 2);
        }
        if (token == "name" || token == "new-name" || token == "words") {
            return token == "words" ? "fire"
                                    : (token == "name" ? "@pool" : "@n" + std::to_string(++numbers_));
        }
        if (part.choices.empty()) {
            return token.front() == '"' ? token.substr(1, token.size() - 2) : expand(rules_.at(token), draws);
        }
        const bool optional = token == "[" || token == "{";
        if (optional && (budget_ <= 0 || draws.below(5) > 0)) {
            return {};
        }
        const int choice = budget_ > 0 ? draws.below(static_cast<int>(part.choices.size())) : 0;
        budget_ -= optional || choice > 0 ? 1 : 0;
        std::string text;
        for (const Production& each : part.choices[choice]) {
            text += expand(each, draws);
        }
        return token == "{" ? text + expand(part, draws) : text;
    }

    std::vector<std::string> tokens_;
    std::size_t next_ = 0;
    std::map<std::string, Production> rules_;
    int budget_ = 0;
    int numbers_ = 0;
};

TEST(Grammar, GivesOnlyTextsThatParse) {
    std::string page;
    std::getline(std::ifstream(ASTRAGAL_SOURCE_DIR "/docs/grammar.md"), page, '\0');
    const std::size_t start = page.find("script  ");
    Grammar grammar(page.substr(start, page.find("```", start) - start));
    random::Generator generator(random::Key::fromSeed("grammar"));
    constexpr int texts = 3000;
    int parsed = 0;
    for (int made = 0; made < texts && !HasFailure(); ++made) {
        const std::string text = grammar.generate(generator.draws());
        try {
            syntax::ParseContext input(text, syntax::LineBreaks::AreSpaces, {});
            input.scope.push_back({"pool"});
            syntax::parseScript(input);
            ++parsed;
        } catch (const Diagnostic& error) {
            using enum Diagnostic::Code;
            EXPECT_TRUE(error.code == Impossible || error.code == Ambiguous || error.code == Repeated)
                << text << '\n'
                << error.message.render();
        }
    }
    EXPECT_GT(parsed, texts * 8 / 10);
}

} // namespace
} // namespace astragal::test
