#include "app/tray/drawn_styles.h"

#include "app/tray/card_picture.h"
#include "app/tray/suits.h"
#include "lang/cards.h"

#include <QRegularExpression>

namespace astragal::app {
namespace {

struct NamedColour {
    QRgb colour;
    QStringView names;
};

/// Words that name no colour take these from the top, so the first differ in lightness as well as in hue.
constexpr auto namedColours = std::to_array<NamedColour>({
    {0xf7c31c, u"yellow 노란 노랑 황"},
    {0x2460d6, u"blue 파란 파랑 푸른 청"},
    {0xd6262e, u"red crimson scarlet 빨간 빨강 붉은 적 홍"},
    {0x74c6f0, u"sky cyan aqua 하늘"},
    {0x7c3cc4, u"purple violet 보라 보랏 자주"},
    {0xf58220, u"orange 주황 오렌지"},
    {0xf79ac0, u"pink 분홍 핑크"},
    {0x80502a, u"brown 갈 고동"},
    {0xb4dc46, u"lime 연두"},
    {0x1e2c70, u"navy indigo 남"},
    {0x1f9e3e, u"green 초록 녹"},
    {0x14a0a0, u"teal turquoise 청록"},
    {0xf6f4ee, u"white 흰 하얀 하양 백"},
    {0x202226, u"black 검은 검정 까만 까망 흑"},
    {0x80868e, u"grey gray 회 잿"},
    {0xd4a030, u"gold golden 금 황금"},
    {0xc6cad2, u"silver 은"},
});
constexpr std::size_t spareColours = 12;

/// As in the Korean lottery, each ten has its colour.
QColor lotteryColourOf(lang::Total number) {
    constexpr std::array<QRgb, 8> tens{0xf7c31c, 0x2f8fe0, 0xe2403c, 0x80868e,
                                       0x8fcb32, 0x8a52d0, 0xf58220, 0xf079b0};
    return tens.at(static_cast<std::size_t>(std::abs(number - 1) / 10) % tens.size());
}

/// Steps of the golden angle never come back to a hue.
QColor furtherColour(int index) {
    return QColor::fromHsv((20 + 137 * index) % 360, index % 2 == 0 ? 110 : 210, index % 2 == 0 ? 240 : 165);
}

} // namespace

QColor colourNamedBy(const QString& words) {
    static const QRegularExpression separators(QStringLiteral("[\\s_+-]+"));
    static const QRegularExpression ending(QStringLiteral("(?<=.)(색|빛)?(공|구슬|바둑돌|돌|카드|balls?)?$"));
    const QString folded = words.normalized(QString::NormalizationForm_KC).toCaseFolded();
    for (QString& word : folded.split(separators, Qt::SkipEmptyParts)) {
        word.truncate(ending.match(word).capturedStart());
        for (const auto& [colour, names] : namedColours) {
            if (names.split(u' ').contains(QStringView(word))) {
                return colour;
            }
        }
    }
    return {};
}

DrawnStyles::DrawnStyles(const lang::Program& program) {
    std::vector<QColor*> unnamed;
    std::vector<QColor> spare;
    std::ranges::transform(std::span(namedColours).first(spareColours), std::back_inserter(spare),
                           [](const NamedColour& named) { return QColor(named.colour); });
    for (const lang::PoolEntry& pool : program.pools) {
        for (const lang::Face& face : pool.dice.faces) {
            if (!pool.dice.drawn || face.words.empty() || byWord_.contains(face.caption())) {
                continue;
            }
            QColor& colour = byWord_[face.caption()] = colourNamedBy(QString::fromStdString(face.caption()));
            std::erase(spare, colour);
            if (!colour.isValid()) {
                unnamed.push_back(&colour);
            }
        }
    }
    for (int index = 0; QColor * colour : unnamed) {
        *colour = index < std::ssize(spare) ? spare[index] : furtherColour(index);
        ++index;
    }
}

PartialStyle DrawnStyles::of(const lang::Dice& dice, int side) const {
    constexpr int pale = 140;
    if (dice.isCards()) {
        return {.body = cardPaper, .ink = inkOfSuit(lang::suitOfCard(side))};
    }
    const auto worded = byWord_.find(dice.caption(side));
    const QColor body = worded == byWord_.end() ? lotteryColourOf(dice.die.face(side)) : worded->second;
    return {.body = body, .ink = qGray(body.rgb()) > pale ? QRgb{0x17140f} : QRgb{0xffffff}};
}

} // namespace astragal::app
