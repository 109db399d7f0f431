#include "problems/form_writer.h"
#include "problems/terms.h"
#include "problems/trial.h"
#include "problems/typed.h"
#include "syntax/game_file/games.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace astragal::problems {
namespace {

using Message = std::optional<Text>;

Text nameOfManner(Manner manner, Kind kind) {
    if (manner == Manner::Together) {
        return Text::tr("All at once");
    }
    if (mannersOf(kind).back() != Manner::PutBack) {
        return Text::tr("One after another");
    }
    return manner == Manner::PutBack ? Text::tr("One after another, putting each back")
                                     : Text::tr("One after another, without putting back");
}

class PartForm {
public:
    PartForm(FormWriter& form, Part& part) : form_(form), part_(part) {}

    void writeKind() {
        // In the order of `Kind`.
        const std::vector kinds{Text::tr("Dice"),
                                Text::tr("Coins"),
                                Text::tr("Number spinner"),
                                Text::tr("Colour spinner"),
                                Text::tr("Balls from a bag"),
                                Text::tr("Number cards"),
                                Text::tr("Lots"),
                                Text::tr("Lottery"),
                                Text::tr("Binomial trials"),
                                Text::tr("Choosing a bag"),
                                Text::tr("Moving a ball"),
                                Text::tr("Groups and rates"),
                                Text::tr("Choosing people"),
                                Text::tr("People in a row")};
        const bool counted = mostPicksOf(part_) > 1;
        form_.choice(counted ? 6 : 11, "kind", Text::tr("Trial"), kinds, static_cast<int>(part_.kind),
                     [&part = part_](int kind) { part = usualPart(static_cast<Kind>(kind)); });
        const Part usual = usualPart(part_.kind);
        form_.last().discards = std::tie(part_.numbers, part_.items, part_.sources, part_.chance) !=
                                std::tie(usual.numbers, usual.items, usual.sources, usual.chance);
        if (counted) {
            const bool repeats = mannersOf(part_.kind).size() == 1;
            const Text name =
                repeats ? Text::tr("Times") : (isDrawn(part_) ? Text::tr("Drawn") : Text::tr("How many"));
            form_.label(3, name);
            form_.number(2, "count", name, part_.count, 1, mostPicksOf(part_));
        }
    }

    void writeDetails() {
        const std::vector<Manner> manners = mannersOf(part_.kind);
        if (part_.count > 1 && manners.size() > 1) {
            std::vector<Text> names;
            names.reserve(manners.size());
            for (const Manner manner : manners) {
                names.push_back(nameOfManner(manner, part_.kind));
            }
            form_.choice(11, "manner", Text::tr("Order"), names, static_cast<int>(part_.manner),
                         [&part = part_](int manner) { part.manner = static_cast<Manner>(manner); });
            form_.endLine();
        }
        switch (part_.kind) {
        case Kind::Coins:
            break;
        case Kind::Dice:
        case Kind::Spinner:
        case Kind::Cards:
            writeNumbers();
            break;
        case Kind::Lots:
            writeLots();
            break;
        case Kind::Attempts:
            form_.label(6, Text::tr("Probability of success"));
            form_.chance(5, "chance", Text::tr("Probability of success"), part_.chance);
            break;
        case Kind::EitherBag:
        case Kind::MovedBall:
            writeBags();
            break;
        case Kind::Groups:
            writeGroups();
            break;
        default:
            writeItems();
        }
        form_.endLine();
    }

private:
    Text shown(const std::string& name) const { return syntax::textOf(shownName(name, part_.kind)); }

    void writeName(int span, const std::string& id, std::string& name) {
        form_.words(span, id, Text::tr("Name"), shown(name), [&name](const std::string& typed) -> Message {
            constexpr std::size_t mostBytes = 60;
            const auto has = [&typed](std::string_view sign) {
                return typed.find(sign) != std::string::npos;
            };
            if (typed.empty() || typed.size() > mostBytes || has("\"") || has("“") || has("”")) {
                return Text::tr("Enter a short name, without quotation marks.");
            }
            name = keyFor(typed);
            return std::nullopt;
        });
    }

    void writeNumbers() {
        std::vector<Total>& numbers = part_.numbers;
        const Text text =
            isRange(numbers)
                ? Text::tr("{0} to {1}").with(std::to_string(numbers.front()), std::to_string(numbers.back()))
                : Text(fmt::format("{}", fmt::join(numbers, ", ")));
        form_.label(3, Text::tr("Numbers"));
        form_.words(8, "numbers", Text::tr("Numbers"), text, [&numbers](const std::string& typed) -> Message {
            const auto read = numbersIn(typed);
            numbers = read.value_or(numbers);
            return read ? Message()
                        : Text::tr("Enter up to {0} whole numbers, as in “1 to 20” or “1, 1, 2, 3”.")
                              .with(limits::numbers);
        });
    }

    void writeLots() {
        // A textbook gives the number of all the lots, so that is what stays when the winners change.
        int& winning = part_.items[0].copies[0];
        int& blank = part_.items[1].copies[0];
        const int all = winning + blank;
        form_.label(4, Text::tr("Lots in all"));
        form_.whole(2, "all", Text::tr("Lots in all"), all, {1, limits::copies},
                    [&](Total typed) { blank = static_cast<int>(typed) - winning; });
        form_.label(3, Text::tr("Winning"));
        form_.whole(2, "winning", Text::tr("Winning"), winning, {1, limits::copies},
                    [&winning, &blank, all](Total typed) {
                        winning = static_cast<int>(typed);
                        blank = all - winning;
                    });
    }

    void writeRemoval(const std::string& id, std::size_t item) {
        if (part_.items.size() > 2) {
            const Item& own = part_.items[item];
            form_.remove(id + "remove",
                         Text::tr("Remove {0}").with(isNumeric(part_) ? Text(own.prize) : shown(own.name)),
                         part_.items, item);
        } else {
            form_.label(1, {});
        }
    }

    void writeAddition(int span) {
        if (part_.items.size() < limits::items) {
            form_.add(span, "addItem", Text::tr("Another"), [&part = part_] {
                const bool beforeBlanks = isNumeric(part) && part.items.back().prize == 0;
                part.items.insert(part.items.end() - (beforeBlanks ? 1 : 0),
                                  isNumeric(part) ? Item{.prize = 500} : Item{unusedNameIn(part)});
            });
        }
    }

    void writeItems() {
        if (isNumeric(part_)) {
            form_.label(6, Text::tr("Prize"));
            form_.label(6, Text::tr("Tickets"));
        }
        for (std::size_t i = 0; i < part_.items.size(); ++i) {
            Item& item = part_.items[i];
            const std::string id = fmt::format("item{}/", i);
            if (isNumeric(part_)) {
                form_.number(6, id + "prize", Text::tr("Prize"), item.prize, -limits::number, limits::number);
            } else {
                writeName(3, id + "name", item.name);
            }
            form_.number(
                isNumeric(part_) ? 5 : 2, id + "copies",
                Text::tr("How many: {0}").with(isNumeric(part_) ? Text(item.prize) : shown(item.name)),
                item.copies[0], 1, limits::copies);
            writeRemoval(id, i);
        }
        writeAddition(5);
    }

    /// Bags that were equally likely stay so.
    static void setBags(Part& part, std::size_t count) {
        const bool equal = hasEqualShares(part);
        part.sources.resize(count, {"C", "1/3"});
        for (Source& bag : part.sources) {
            bag.share = equal ? fmt::format("1/{}", count) : bag.share;
        }
    }

    void writeBags() {
        const std::size_t bags = part_.sources.size();
        const int span = bags == 2 ? 3 : 2;
        form_.label(5, {});
        for (const Source& bag : part_.sources) {
            form_.label(span, bags == 2 ? Text::tr("Bag {0}").with(bag.name) : Text(bag.name));
        }
        if (bags > 2) {
            form_.button({Control::Type::Remove, 1, "removeBag", Text::tr("Remove the third bag")},
                         [&part = part_] { setBags(part, 2); });
            form_.last().discards = true;
        }
        form_.endLine();
        for (std::size_t i = 0; i < part_.items.size(); ++i) {
            Item& item = part_.items[i];
            const std::string id = fmt::format("item{}/", i);
            writeName(5, id + "name", item.name);
            for (std::size_t bag = 0; bag < bags; ++bag) {
                form_.number(span, id + part_.sources[bag].name,
                             Text::tr("In bag {0}: {1}").with(part_.sources[bag].name, shown(item.name)),
                             item.copies.at(bag), 0, limits::copies);
            }
            writeRemoval(id, i);
        }
        if (part_.kind == Kind::EitherBag) {
            form_.label(5, Text::tr("Chance of the bag"));
            for (Source& bag : part_.sources) {
                form_.chance(span, "share" + bag.name, Text::tr("Chance of bag {0}").with(bag.name),
                             bag.share);
            }
            form_.endLine();
        }
        writeAddition(5);
        if (part_.kind == Kind::EitherBag && bags == 2) {
            form_.add(6, "addBag", Text::tr("A third bag"), [&part = part_] { setBags(part, 3); });
        }
    }

    void writeGroups() {
        form_.label(5, Text::tr("Looking for"));
        writeName(6, "trait", part_.items[0].name);
        form_.label(5, Text::tr("Group"));
        form_.label(3, Text::tr("Share"));
        form_.label(4, Text::tr("Rate in it"));
        for (std::size_t i = 0; i < part_.sources.size(); ++i) {
            Source& group = part_.sources[i];
            const std::string id = fmt::format("group{}/", i);
            writeName(5, id + "name", group.name);
            form_.chance(3, id + "share", Text::tr("Share of {0}").with(shown(group.name)), group.share);
            form_.chance(3, id + "rate", Text::tr("Rate in {0}").with(shown(group.name)), group.rate);
            if (part_.sources.size() > 2) {
                form_.remove(id + "remove", Text::tr("Remove {0}").with(shown(group.name)), part_.sources, i);
            }
        }
        if (part_.sources.size() < limits::sources) {
            form_.add(5, "addGroup", Text::tr("Another"),
                      [&part = part_] { part.sources.push_back({"C", "10%", "2%"}); });
        }
    }

    FormWriter& form_;
    Part& part_;
};

} // namespace

void writeTrial(FormWriter& form, Trial& trial) {
    for (std::size_t i = 0; i < trial.size(); ++i) {
        form.enter(fmt::format("part{}/", i));
        PartForm part(form, trial[i]);
        part.writeKind();
        if (trial.size() > 1) {
            form.remove("remove", Text::tr("Remove this trial"), trial, i);
        }
        form.endLine();
        part.writeDetails();
    }
    form.enter({});
    if (trial.size() < limits::parts) {
        form.add(7, "addPart", Text::tr("Then another trial"), [&trial] {
            // A coin is mostly joined by a die, and a bag or a spinner by another one.
            const Part& last = trial.back();
            const bool repeats = last.kind != Kind::Coins && last.kind != Kind::Row && last.sources.empty();
            trial.push_back(repeats ? last : usualPart(Kind::Dice));
            trial.back().count = 1;
        });
    }
}

} // namespace astragal::problems
