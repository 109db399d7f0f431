#include "readers/tables/calls.h"

#include "base/pattern.h"
#include "frontend/read.h"
#include "readers/letters.h"
#include "readers/tables/braces.h"
#include "readers/tables/strings.h"
#include "syntax/print/print.h"

#include <map>

namespace astragal::readers::tables {
namespace {

// All the rolls of a draw make one script, so each is priced in its characters. The label's price is so high
// that the script cannot have too many results either.
constexpr std::size_t longestDraw = lang::limits::characters;
constexpr std::size_t priceOfLabel = lang::limits::characters / lang::limits::results;

/// As a set compares the names of its tables.
std::string keyOfTable(std::string_view name) {
    return simplified(replaced(inNormalForm(name, NormalForm::Caseless), "_", " "));
}

std::string asText(std::string_view text) {
    return replaced(replaced(text, "{", "｛"), "}", "｝");
}

std::optional<std::size_t> priceOfDice(std::string_view inside) {
    static const Pattern dice(R"((?i)(?<!\p{L})d[0-9%f{])");
    const frontend::PlanOrError plan = frontend::read(dice.search(inside) ? inside : "").plan;
    if (!plan || plan->program().answers.size() > 1 || plan->script().repeats > 1 ||
        !plan->script().comment.empty()) {
        return std::nullopt;
    }
    return priceOfLabel + syntax::printOwn(plan->script()).size();
}

class BraceSettler {
public:
    explicit BraceSettler(std::vector<Contents::Table>& tables) {
        for (Contents::Table& table : tables) {
            tablesByKey_.emplace(keyOfTable(table.name), &table);
        }
    }

    /// Gives the price of its longest draw, or nothing while it is being settled: a call to it is then a
    /// loop.
    std::optional<std::size_t> settle(Contents::Table& table) {
        const auto [known, isNew] = pricesOfTables_.try_emplace(&table);
        if (isNew) {
            const std::size_t own = priceOfLabel + table.die.size();
            std::size_t most = own;
            for (Contents::Table::Row& row : table.rows) {
                most = std::max(most, settle(row.text, own));
            }
            known->second = most;
        }
        return known->second;
    }

private:
    std::size_t settle(std::string& text, std::size_t spent) {
        const std::string written = std::exchange(text, {});
        const std::vector<Stretch> stretches = stretchesOf(written);
        for (const auto& [words, inside] : std::span(stretches).first(stretches.size() - 1)) {
            const std::optional<std::size_t> price =
                spent + priceOfLabel > longestDraw ? std::nullopt : priceOf(inside);
            const std::string call = '{' + std::string(inside) + '}';
            const bool stays = price && spent + *price <= longestDraw;
            text += asText(words) + (stays ? call : asText(call));
            spent += stays ? *price : 0;
        }
        text += asText(stretches.back().words);
        return spent;
    }

    std::optional<std::size_t> priceOf(std::string_view inside) {
        if (const auto named = tablesByKey_.find(keyOfTable(inside)); named != tablesByKey_.end()) {
            return settle(*named->second);
        }
        const auto [known, isNew] = pricesOfDice_.try_emplace(std::string(inside));
        return isNew ? known->second = priceOfDice(inside) : known->second;
    }

    std::map<std::string, Contents::Table*> tablesByKey_;
    std::map<const Contents::Table*, std::optional<std::size_t>> pricesOfTables_;
    std::map<std::string, std::optional<std::size_t>> pricesOfDice_;
};

} // namespace

void settleBraces(std::vector<Contents::Table>& tables) {
    BraceSettler settler(tables);
    for (Contents::Table& table : tables) {
        settler.settle(table);
    }
}

} // namespace astragal::readers::tables
