#include "app/games/bag_games.h"

#include "lang/game_rules.h"

#include <QCoreApplication>

namespace astragal::app {
namespace {

/// In the order of `BagFilling::Kind`. On Windows no file can have such a name.
constexpr std::array bagGameIds{"bag:balls", "bag:names", "bag:cards"};

struct BagGames {
    Q_DECLARE_TR_FUNCTIONS(astragal::app::BagGames)
};

auto bagGame(BagFilling::Kind kind, const QString& name, const QString& about, const QString& example,
             std::vector<std::string> aliases) {
    constexpr lang::Total placeInList = 6;
    auto game = std::make_shared<lang::GameRules>();
    game->id = bagGameIds.at(static_cast<std::size_t>(kind));
    game->name = {name.toStdString(), name.toStdString()};
    game->about = {about.toStdString(), about.toStdString()};
    game->usual = {example.toStdString()};
    game->aliases = std::move(aliases);
    game->aliases.insert(game->aliases.begin(), std::string()); // The list would show the first.
    game->featured = placeInList;
    return game;
}

} // namespace

// lupdate files the messages of a function that returns a qualified type under the wrong context.
using syntax::Games;

Games bagGames() {
    using enum BagFilling::Kind;
    return {bagGame(Balls, BagGames::tr("A bag of balls"),
                    BagGames::tr("Fill the bag, and draw some balls at once."),
                    BagGames::tr("3 red and 2 blue"),
                    {"a bag of balls", "marbles", "urn", "colours", "colors", "공", "주머니", "공 주머니",
                     "공 뽑기", "공 꺼내기", "구슬", "바둑돌"}),
            bagGame(Names, BagGames::tr("Lots and order"),
                    BagGames::tr("Pick some names from a list, or put them all in a random order."),
                    BagGames::tr("from a list of names"),
                    {"lots and order", "drawing lots", "names", "straws", "raffle", "shuffle", "picker",
                     "pupils", "제비뽑기", "순서", "순서 정하기", "사다리 타기", "이름 뽑기", "발표자",
                     "추첨", "당번", "명단", "랜덤 뽑기"}),
            bagGame(Cards, BagGames::tr("A deck of cards"),
                    BagGames::tr("Deal from 52 cards, with no jokers."), BagGames::tr("52 playing cards"),
                    {"a deck of cards", "playing cards", "poker", "deal", "카드", "카드 한 벌", "카드 뽑기",
                     "덱", "트럼프", "포커"})};
}

std::optional<BagFilling::Kind> fillingOfGame(const QString& id) {
    const auto* found = std::ranges::find_if(bagGameIds, [&id](const char* each) { return id == each; });
    return found == bagGameIds.end()
               ? std::nullopt
               : std::optional(static_cast<BagFilling::Kind>(found - bagGameIds.begin()));
}

} // namespace astragal::app
