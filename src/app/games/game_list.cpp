#include "app/games/game_list.h"

#include "app/core/words.h"
#include "app/games/bag_games.h"
#include "frontend/game_set.h"
#include "storage/private_files.h"

#include <QDesktopServices>
#include <QDir>
#include <QSaveFile>

namespace astragal::app {
namespace {

QString searchKeyOf(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(u' ');
}

bool isFoundBy(const lang::GameRules& game, const QString& search) {
    std::string names =
        game.id + '\n' + game.name.english + '\n' + game.name.korean + '\n' + game.usual.front();
    for (const std::string& alias : game.aliases) {
        names += '\n' + alias;
    }
    return searchKeyOf(QString::fromStdString(names)).contains(searchKeyOf(search));
}

bool hasAlias(const lang::GameRules& game, const QString& search) {
    return std::ranges::any_of(game.aliases, [key = searchKeyOf(search)](const std::string& alias) {
        return !key.isEmpty() && searchKeyOf(QString::fromStdString(alias)) == key;
    });
}

QString folderOfGames() {
    return QDir(frontend::gamesFolder()).path();
}

} // namespace

GameList::GameList(ExpressionField& field, const Preferences& preferences, Notices& notices, Exports& exports)
    : field_(field), preferences_(preferences), notices_(notices), exports_(exports) {}

void GameList::reload() {
    auto [games, errors] = frontend::loadGames(frontend::gamesFolder());
    errors_ = std::move(errors);
    field_.setGames(std::move(games));
    setSearch(search_);
    Q_EMIT reloaded();
}

void GameList::setSearch(const QString& search) {
    search_ = search;
    const QStringList recent = preferences_.recentGames.split('/', Qt::SkipEmptyParts);
    const auto sortKeyOf = [&recent, &search](const auto& game) {
        const qsizetype recency = recent.indexOf(QString::fromStdString(game->family()));
        return std::tuple(!hasAlias(*game, search), recency < 0 ? recent.size() : recency,
                          !game->variantOf.empty(),
                          game->featured.value_or(std::numeric_limits<lang::Total>::max()),
                          translated(game->name).toCaseFolded());
    };
    syntax::Games found = field_.options().games.all();
    std::ranges::move(bagGames(), std::back_inserter(found));
    std::erase_if(found, [&search](const auto& game) { return !isFoundBy(*game, search); });
    std::ranges::sort(found, {}, sortKeyOf);
    QList<Row> rows;
    QSet<QString> listed;
    for (const auto& game : found) {
        const QString family = QString::fromStdString(game->family());
        if (listed.contains(family)) {
            continue;
        }
        listed.insert(family);
        const QString alias =
            game->aliases.empty() ? QString() : QString::fromStdString(game->aliases.front());
        rows.append({{"game", QString::fromStdString(game->id)},
                     {"family", family},
                     {"name", translated(game->name)},
                     {"example", bidiIsolated(dotted(alias, QString::fromStdString(game->usual.front())))},
                     {"recent", recent.contains(family)}});
    }
    games_.assign(std::move(rows));
    Q_EMIT changed();
}

QString GameList::mistakes() const {
    return stringsOf(errors_, [](const Diagnostic& error) { return translated(error.message); }).join('\n');
}

void GameList::importGame(const QUrl& file) {
    const QString id = QFileInfo(file.toLocalFile()).completeBaseName();
    syntax::Games others = field_.options().games.all();
    std::erase_if(others, [&id](const auto& game) {
        return game->id == id.toStdString() && std::ranges::count(frontend::shippedGames(), game) == 0;
    });
    const auto loaded = frontend::loadGameFile(QFileInfo(file.toLocalFile()).filesystemFilePath());
    const auto game =
        loaded.and_then([&](const syntax::GameFile& text) { return frontend::readUsersGame(text, others); });
    if (!game) {
        notices_.warn(translated(game.error().message));
        return;
    }
    const QFileInfo place(QDir(folderOfGames()).filePath(id + QStringLiteral(".toml")));
    const auto install = [this, path = place.filePath(), text = loaded->text] { installFile(path, text); };
    const auto present = frontend::loadGameFile(place.filesystemFilePath());
    if (place.exists() && (!present || present->text != loaded->text)) {
        notices_.ask({tr("Replace your game?"),
                      tr("You have a game called %1 already. To keep both, rename the new file first.")
                          .arg(place.fileName()),
                      tr("Replace"), install});
    } else {
        install();
    }
}

void GameList::installFile(const QString& path, const std::string& text) {
    QSaveFile copy(path);
    if (!storage::makePrivateFolder(folderOfGames()) || !copy.open(QIODevice::WriteOnly) ||
        copy.write(QByteArray::fromStdString(text)) < 0 || !copy.flush() || !copy.commit()) {
        notices_.warn(tr("Cannot write %1: %2").arg(copy.fileName(), copy.errorString()));
        return;
    }
    reload();
    notices_.tell(tr("Imported %1").arg(QFileInfo(path).fileName()));
}

void GameList::exportGame(const QUrl& file) {
    const std::string name = chosenFileName().toStdString();
    const auto shipped = std::ranges::find(frontend::shippedGameFiles(), name, &syntax::GameFile::name);
    const auto source =
        shipped == frontend::shippedGameFiles().end()
            ? frontend::loadGameFile(frontend::gamesFolder() / chosenFileName().toStdU16String())
            : *shipped;
    if (!source) {
        notices_.warn(translated(source.error().message));
        return;
    }
    exports_.saveInOnePiece(file, [text = source->text] { return QByteArray::fromStdString(text); });
}

void GameList::openFolder() {
    if (!storage::makePrivateFolder(folderOfGames()) ||
        !QDesktopServices::openUrl(QUrl::fromLocalFile(folderOfGames()))) {
        notices_.warn(tr("The folder could not be opened. It is %1").arg(folderOfGames()));
    }
}

} // namespace astragal::app
