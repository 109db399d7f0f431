#include "app/help.h"

#include "app/core/words.h"
#include "app/keyboard.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace astragal::app {
namespace {

/// A question that someone really asks, and the roll that answers it.
struct Example {
    QString question;
    QString expression;
};

struct Topic {
    QString heading;
    QList<Example> examples;
};

QList<Example> examplesOf(const frontend::GameSet& games) {
    QList<Example> examples;
    for (const auto& game : games.all()) {
        examples.append({translated(game->name), QString::fromStdString(game->usual.front())});
    }
    std::ranges::sort(examples, {}, [](const Example& each) { return each.question.toCaseFolded(); });
    return examples;
}

struct Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    /// Every form of the notation, simplest first, in the present language.
    static QList<Topic> topics(const frontend::GameSet& games) {
        return {
            {tr("Dice and sums"),
             {{tr("A greatsword’s damage, with a bonus of 3?"), "2d6+3"},
              {tr("A number from 1 to 100?"), "d%"},
              {tr("Two dice, plus one and less another?"), "2d6+1d8-1d4"},
              {tr("A roll in Fate?"), "4dF"},
              {tr("Two dice with faces of your own?"), "2d{1,1,2,3}"},
              {tr("A Cthulhu investigator’s size?"), "(2d6+6)*5"},
              {tr("Half a die, rounded up?"), "ceil(1d6/2)"},
              {tr("How far apart are two dice?"), "abs(1d6-1d6)"},
              {tr("The better of a d8 and 2d4?"), "max(1d8, 2d4)"}}},
            {tr("Targets"),
             {{tr("Does +5 hit armour class 15?"), "1d20+5>=15"},
              {tr("Does a skill of 60 succeed?"), "1d100<=60"},
              {tr("Is the sum from 6 to 8?"), "2d6=6..8"},
              {tr("Does the robber stay away in Catan?"), "2d6 <> 7"},
              {tr("Does the first throw win at craps?"), "2d6 in {7, 11}"},
              {tr("Is the product of two dice even?"), "1d6*1d6 is even"},
              {tr("Is the sum a prime?"), "2d6 is prime"},
              {tr("Is the sum a multiple of 3?"), "2d6 is a multiple of 3"},
              {tr("What is left when the sum is divided by 4?"), "3d6 mod 4"},
              {tr("Does my +5 match your +3?"), "1d20+5 >= 1d20+3"},
              {tr("Heads, and a 5 or a 6?"), tr("coin = Heads and 1d6 >= 5")}}},
            {tr("Keep and drop"),
             {{tr("An ability score: the best three of four?"), "4d6kh3"},
              {tr("The same, by dropping the lowest?"), "4d6dl1"},
              {tr("Five judges, without the highest and the lowest?"), "5d10dh1dl1"},
              {tr("An attack with advantage?"), "1d20+5 adv"},
              {tr("The better of a trait die and a wild die?"), "{1d8!!,1d6!!}kh1"},
              {tr("A fireball, from its highest die down?"), "8d6sd"}}},
            {tr("Reroll, explode, clamp and count"),
             {{tr("Great weapon fighting: 1s and 2s again, once?"), "2d6ro<=2"},
              {tr("What if no die may stay a 1?"), "4d6rr1"},
              {tr("What if every 6 adds another die?"), "3d6!"},
              {tr("What if a 9 or a 10 does?"), "1d10!>=9"},
              {tr("What if a 6 adds a die only once?"), "1d6!o"},
              {tr("What if the extra dice count as part of the first?"), "1d6!!"},
              {tr("What if each extra die counts 1 less?"), "1d6!p"},
              {tr("What if no die counts under 3?"), "2d6min3"},
              {tr("How many hits on ten Shadowrun dice?"), "10d6cs>=5"},
              {tr("How many successes, if each 1 takes one away?"), "6d10cs>=6cf1"}}},
            {tr("Questions about the dice"),
             {{tr("Doubles?"), "same(2d6) = 2"},
              {tr("A straight of four in five dice?"), "run(5d6) >= 4"},
              {tr("How many different faces on six dice?"), "distinct(6d6)"},
              {tr("The middle one of three d20?"), "highest(3d20, 2)"},
              {tr("The lowest of 2d6 and a d8?"), "lowest({2d6, 1d8})"},
              {tr("A double six in 24 throws?"), "count(24x 2d6, =12) >= 1"},
              {tr("Do two of 23 people share a birthday?"), "same(23d365) >= 2"}}},
            {tr("Names and conditions"),
             {{tr("One die, squared?"), "let @x = 1d6; @x*@x"},
              {tr("A full house?"), "let @p = 5d6; same(@p) = 3 and distinct(@p) = 2"},
              {tr("As many d6 as a d4 shows?"), "(1d4)d6"},
              {tr("The damage, if the attack hits?"), "if 1d20+5>=15 then 2d6+3"},
              {tr("And with double dice on a 20?"),
               "let @a = 1d20; if @a = 20 then 4d6+3 else if @a >= 10 then 2d6+3"},
              {tr("The damage of two attacks?"), "sum(2x (if 1d20+5>=15 then 1d8+3))"},
              {tr("A sum of 8, if the first die is known to be even?"),
               "let @a = 1d6; given @a mod 2 = 0; @a+1d6 = 8"}}},
            {tr("Coins, words and weights"),
             {{tr("Heads or tails?"), tr("coin")},
              {tr("How many heads in three tosses?"), "3dc"},
              {tr("What shall we eat?"), tr("choice[Pizza, Noodles, Curry]")},
              {tr("Who is on the road, with wolves twice as likely?"),
               tr("d{Wolves:2, Bandits, \"A red dragon\"}")},
              {tr("What does the sum mean?"),
               tr(R"(match 2d6 {2..6: "Miss", 7..9: "Partial", else: "Hit"})")},
              {tr("Three dice that are loaded towards 6?"), tr("die @loaded = {1,2,3,4,5,6:3}; 3d@loaded")}}},
            {tr("Bags and cards"),
             {{tr("Two balls of one colour, from 4 white and 3 black?"),
               tr("same(draw(2, {White:4, Black:3})) = 2")},
              {tr("Six different numbers up to 45?"), "draw(6, 1..45)"},
              {tr("A flush in five cards?"), "same(suits(draw(5, cards))) = 5"},
              {tr("A two-digit number from the cards 1 to 5?"), "bag @b = 1..5; 10*draw(1, @b)+draw(1, @b)"},
              {tr("Four or five baskets, at 80% each?"), "binomial(5, 0.8) >= 4"}}},
            {tr("Pool against pool"),
             {{tr("How many armies does an attack in Risk destroy?"), "wins(3d6, 2d6)"},
              {tr("The best die that no danger die cancels?"), "highest(without(4d6, 3d6))"}}},
            {tr("Functions and loops"),
             {{tr("How many throws until a six?"), "tries(1d6 = 6)"},
              {tr("The modifier of an ability score?"), "def @mod(@score) = (@score-10)/2; @mod(4d6kh3)"},
              {tr("How many d8 does it take to deal 20 damage?"),
               "def @rounds(@hp) = if @hp <= 0 then 0 else 1+@rounds(@hp-1d8); @rounds(20)"}}},
            {tr("Games"), examplesOf(games)},
            {tr("Repeats, labels and comments"),
             {{tr("Six ability scores at once?"), "6x 4d6kh3"},
              {tr("The attack and its damage in one throw?"), tr("1d20+5>=15 [hit]; 2d6+3 [damage]")},
              {tr("How much of the damage is fire?"), tr("1d8[sword]+2d6[fire]")},
              {tr("What was this roll for?"), tr("1d20+3 # initiative")},
              {tr("A roll that stays hidden until it is revealed?"), "/gmroll 1d20+3"}}},
        };
    }
};

} // namespace

void Help::list(const frontend::GameSet& games) {
    QList<Row> rows;
    for (Topic& topic : Examples::topics(games)) {
        for (const auto& [question, expression] : topic.examples) {
            rows.append({{"heading", std::exchange(topic.heading, {})},
                         {"question", question},
                         {"expression", expression}});
        }
    }
    examples_.assign(std::exchange(rows, {}));
    for (const Keyboard::Action& action : Keyboard::actions()) {
        rows.append({{"keys", KeyNames::of(action.id)}, {"action", Keyboard::tr(action.text)}});
    }
    keys_.assign(std::move(rows));
}

QString Help::credits() {
    return QStringLiteral(
               "Qt %1 (LGPL 3) · Qt Quick 3D (GPL 3) · Bullet (zlib) · SDL (zlib) · GMP (LGPL 3) · "
               "libsodium (ISC) · SQLite · libcsv (LGPL 2.1) · utf8proc (MIT) · Boost (BSL 1.0) · "
               "Expat (MIT) · libunistring (LGPL 3) · md4c (MIT) · PCRE2 (BSD) · zlib and minizip (zlib) · "
               "fmt (MIT) · GLM (MIT) · toml++ (MIT) · nlohmann/json (MIT) · tl::expected (CC0) · "
               "CLI11 (BSD) · Caladea (OFL) · Inter (OFL) · Nanum (OFL) · Noto Color Emoji (OFL)")
        .arg(qVersion());
}

QUrl Help::licences() {
    const QDir folder(QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/licences");
    return folder.exists() ? QUrl::fromLocalFile(folder.path()) : QUrl();
}

} // namespace astragal::app
