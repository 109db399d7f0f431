#include "app/campaign/bag_filling.h"

#include "app/core/words.h"
#include "campaign/bag.h"
#include "campaign/name_list.h"

#include <QColor>
#include <QJsonArray>

namespace astragal::app {
namespace {

constexpr std::array<QRgb, 6> ballSwatches{0xd6262e, 0x2460d6, 0xf7c31c, 0x1f9e3e, 0xf6f4ee, 0x202226};

/// Each word as often as the bag holds it. Empty unless the bag is of single words, and they are few enough
/// to be written out.
QStringList wordsInBag(const lang::Dice& contents) {
    constexpr lang::Total mostListed = 1'000;
    const auto isOneWord = [](const lang::Face& face) { return face.words.size() == 1; };
    QStringList words;
    if (contents.numberless && contents.left() <= mostListed &&
        std::ranges::all_of(contents.faces, isOneWord)) {
        for (int side = 0; side < contents.die.sides; ++side) {
            words += QStringList(contents.leftOf(side), QString::fromStdString(contents.caption(side)));
        }
    }
    return words;
}

} // namespace

BagFilling::BagFilling() {
    connect(this, &BagFilling::edited, this, &BagFilling::listBalls);
    load({});
}

QStringList BagFilling::colourWords() {
    return {tr("Red"), tr("Blue"), tr("Yellow"), tr("Green"), tr("White"), tr("Black")};
}

void BagFilling::listBalls() {
    QList<Row> rows;
    for (const QString& word : colourWords()) {
        rows.append({{"word", word},
                     {"colour", QColor(ballSwatches.at(rows.size()))},
                     {"copies", copies_[rows.size()]}});
    }
    balls_.assign(std::move(rows));
}

void BagFilling::load(const QJsonObject& json) {
    kind_ = static_cast<Kind>(std::clamp(json["kind"].toInt(), 0, static_cast<int>(Kind::Notation)));
    copies_.clear();
    for (const QJsonValue copies : json["balls"].toArray({3, 2})) {
        copies_.append(std::clamp(copies.toInt(), 0, mostBalls()));
    }
    copies_.resize(ballSwatches.size());
    names_ = json["names"].toString();
    notation_ = json["notation"].toString();
    count_ = std::max(1, json["count"].toInt());
    Q_EMIT edited();
}

void BagFilling::load(const lang::Dice& contents, const QString& notation, int count) {
    const QStringList words = wordsInBag(contents);
    QJsonArray balls;
    qsizetype coloured = 0;
    for (const QString& colour : colourWords()) {
        balls.append(words.count(colour));
        coloured += words.count(colour) <= mostBalls() ? words.count(colour) : 0;
    }
    QJsonObject json{{"kind", static_cast<int>(Kind::Notation)}, {"notation", notation}, {"count", count}};
    if (contents.isCards() && contents.gone.empty()) {
        json["kind"] = static_cast<int>(Kind::Cards);
    } else if (words.isEmpty() || notation.contains('@')) {
        // It stays notation, since a form would part it from the values that it uses.
    } else if (coloured == words.size()) {
        json["kind"] = static_cast<int>(Kind::Balls);
        json["balls"] = balls;
    } else if (campaign::namesIn(words.join('\n')) == words) {
        json["kind"] = static_cast<int>(Kind::Names);
        json["names"] = words.join('\n');
    }
    load(json);
}

QJsonObject BagFilling::json() const {
    return {{"kind", static_cast<int>(kind_)},
            {"balls", QJsonArray::fromVariantList({copies_.begin(), copies_.end()})},
            {"names", names_},
            {"notation", notation_},
            {"count", count_}};
}

void BagFilling::setBalls(int colour, int copies) {
    copies_[colour] = std::clamp(copies, 0, mostBalls());
    Q_EMIT edited();
}

void BagFilling::setCount(int count) {
    count_ = std::clamp(count, 1, mostCount());
    Q_EMIT edited();
}

int BagFilling::mostCount() const {
    constexpr int most = storage::Bag::mostAtOnce;
    return kind_ == Kind::Notation ? most
                                   : static_cast<int>(std::clamp<lang::Total>(contents().left(), 1, most));
}

lang::Dice BagFilling::contents() const {
    if (kind_ == Kind::Cards) {
        return {1, lang::Die::cards()};
    }
    QStringList words = kind_ == Kind::Names ? campaign::namesIn(names_) : QStringList();
    for (qsizetype colour = 0; kind_ == Kind::Balls && colour < copies_.size(); ++colour) {
        words += QStringList(copies_[colour], colourWords()[colour]);
    }
    return campaign::bagOfWords(words);
}

// lupdate files the messages of a function that returns a qualified type under the wrong context.
using storage::Expected;

Expected<QString> BagFilling::text() const {
    if (kind_ == Kind::Notation) {
        const QString typed = withoutBidiControls(notation_).trimmed();
        return typed.isEmpty() ? tl::unexpected(tr("Say what the bag holds.")) : Expected<QString>(typed);
    }
    const lang::Dice bag = contents();
    if (bag.left() == 0) {
        return tl::unexpected(kind_ == Kind::Balls ? tr("Put a ball in the bag.")
                                                   : tr("Type or paste the names."));
    }
    return campaign::contentsText(bag);
}

QString BagFilling::summary() const {
    constexpr qsizetype mostNamed = 3;
    const lang::Dice bag = contents();
    if (kind_ != Kind::Names || bag.left() == 0) {
        return {};
    }
    QStringList repeated;
    for (const lang::Face& face : bag.faces) {
        if (face.weight > 1) {
            repeated.append(bidiIsolated(QString::fromStdString(face.caption())) + " ×" +
                            grouped(face.weight));
        }
    }
    if (repeated.size() > mostNamed) {
        repeated = repeated.first(mostNamed) << QStringLiteral("…");
    }
    return dotted(tr("Names: %1").arg(grouped(bag.left())),
                  repeated.isEmpty() ? QString() : tr("more than once: %1").arg(repeated.join(u", ")));
}

} // namespace astragal::app
