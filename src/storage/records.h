#pragma once

#include <QDateTime>
#include <QJsonObject>
#include <QList>
#include <QMap>
#include <QString>
#include <tl/expected.hpp>

#include <array>

namespace astragal::storage {

/// A value, or a message for the user that names the cause.
template <class Value = void>
using Expected = tl::expected<Value, QString>;

/// How dice look. An empty field keeps the default.
struct Look {
    static constexpr std::array finishes{"resin", "ivory", "metal", "obsidian", "gem", "stone"};

    QString solid = {}; ///< "d8", "coin".
    QString body = {};  ///< "#c0283c".
    QString ink = {};
    QString finish = {};
    QList<QByteArray> pictures = {}; ///< For each face a PNG, or nothing.

    bool operator==(const Look&) const = default;
};

/// Looks by label. The empty label holds the look of all of a set's dice.
using Looks = QMap<QString, Look>;

struct SavedRoll {
    qint64 id = 0; ///< 0 until it is stored.
    QString name;
    QString expression;
    Look look = {};        ///< The look of the die that it defines.
    QJsonObject form = {}; ///< A switch, an attack, a table or the like. See docs/file-formats.md.

    bool operator==(const SavedRoll&) const = default;
};

/// The rolls of one character or one game, in the user's order.
struct RollSet {
    qint64 id = 0;
    QString name;
    QList<SavedRoll> rolls;
    Looks looks = {};
    QString game = {}; ///< The game that gives bare commands their meaning, or empty.
    /// Fingerprints of what was imported into it, by which the next import tells that from the user's work.
    QJsonObject imported = {};

    bool operator==(const RollSet&) const = default;
};

/// A comparison or a sweep of the lab. See docs/file-formats.md.
struct SavedAnalysis {
    QString name;
    QJsonObject contents;

    bool operator==(const SavedAnalysis&) const = default;
};

/// One result in the history. Nothing in it depends on the language.
struct HistoryEntry {
    /// What it is to its roll. All but the first two follow from an earlier entry.
    enum class Part {
        Result,
        Attack,   ///< One attack, whose total is its damage.
        Extra,    ///< Damage that was added after a hit. The label names it.
        Again,    ///< A further throw of the same turn.
        Spending, ///< A better verdict, whose cost is the total.
        Half,     ///< The total is half of what the entries before it came to.
    };

    qint64 id = 0;
    QDateTime time;
    QString name; ///< The name of the saved roll, if it was one.
    QString expression;
    QString working; ///< "(4, 5) + 3".
    qint64 total = 0;
    QString verdict; ///< A band's id, "success" or "failure" for a plain check, or else empty.
    bool naturalTwenty = false;
    bool naturalOne = false;
    bool held = false;  ///< Whether some dice were held. The working marks which.
    QString label = {}; ///< Which result it is, if the expression has several.
    QString word = {};  ///< Shown in place of the total, unless it is empty.
    QString game = {};  ///< The id of the game that gave it. Entries from before format 6 have none.
    qint64 secret = 0;  ///< 0 unless it is hidden. The results of one hidden roll share a number.
    Part part = Part::Result;
    QString who = {};
    QString target = {};
    QString title = {}; ///< The expression without the set's values, if it has any.
    qint64 toHit = 0;   ///< What the d20 and the bonus of an attack came to.

    bool operator==(const HistoryEntry&) const = default;
};

/// The entries of one roll, in order. They share their time.
using HistoryRoll = QList<HistoryEntry>;

/// Tells a roll in the history from all others.
struct RollKey {
    QDateTime time;
    qint64 secret = 0;

    bool operator==(const RollKey&) const = default;
};

/// What one window needs in order to reopen as it was left, by key. See docs/file-formats.md.
using WindowParts = QMap<QString, QJsonObject>;

} // namespace astragal::storage
