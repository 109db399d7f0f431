// Any file is either refused with a message, or gives valid names and rolls that can be rolled.

#include "readers/letters.h"
#include "readers/read.h"
#include "readers/tables/chances.h"
#include "readers/tables/written_table.h"
#include "require.h"
#include "syntax/outer_names.h"

#include <set>

namespace astragal::test {
namespace {

using readers::Contents;

void checkNames(const Contents& contents) {
    std::set<std::string> names;
    const auto check = [&names](const std::string& name) {
        require(!name.empty() && !name.starts_with('@') && name == readers::shortLine(name),
                "a name is valid");
        require(names.insert(name).second, "names are distinct");
    };
    std::ranges::for_each(contents.rolls, check, &Contents::Roll::name);
    std::ranges::for_each(contents.attacks, check, &Contents::Attack::name);
    std::ranges::for_each(contents.tables, check, &Contents::Table::name);
    std::set<std::string> values;
    for (const Contents::Value& value : contents.values) {
        const std::optional<std::string> name = syntax::plainName(value.name);
        require(name && values.insert(*name).second, "a value has a name of its own");
    }
}

void checkTable(const Contents::Table& table) {
    namespace tables = readers::tables;
    const std::vector<odds::Fraction> chances = tables::chancesOf(table);
    odds::BigInt ways = 0;
    tables::Strings lines;
    for (const auto& [range, text] : table.rows) {
        ways += chances[lines.size()].numerator;
        lines.push_back(tables::lineFor(range, text));
    }
    require(!chances.empty() && ways == chances.front().denominator, "a table's chances add up to 1");
    const tables::WrittenTable saved = tables::readTable(lines, true);
    require(saved.errors.empty() && std::ranges::equal(saved.rows, table.rows, {}, &tables::WrittenRow::range,
                                                       &Contents::Table::Row::range),
            "a table is saved with its ranges");
}

void checkContents(std::string_view bytes) {
    const auto contents = readers::read(bytes, {.typedIn = dialects::Dialect::Plain}, "file.txt");
    if (!contents) {
        require(!contents.error().message.render().empty(), "a refusal has a message");
        return;
    }
    require(!contents->empty(), "something was found");
    checkNames(*contents);
    frontend::ReadOptions options;
    for (const Contents::Value& value : contents->values) {
        options.names.push_back({value.name, value.expression});
    }
    for (const Contents::Roll& roll : contents->rolls) {
        require(frontend::read(roll.expression, options).plan.has_value(), "a roll is valid");
    }
    require(readers::plainRollsOf(*contents, {}).size() >= contents->rolls.size(), "each roll is shown");
    std::ranges::for_each(contents->tables, checkTable);
    for (const Contents::LeftOut& each : contents->leftOut) {
        require(!each.why.render().empty(), "what is left out has a reason");
    }
}

} // namespace
} // namespace astragal::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    astragal::test::checkContents({data, size});
    return 0;
}
