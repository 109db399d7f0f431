#include "app/result/breakdown_view.h"

#include "app/core/words.h"
#include "app/tray/suits.h"
#include "lang/cards.h"

#include <QCursor>
#include <QPainter>

#include <numeric>

namespace astragal::app {

using Kind = report::BreakdownToken::Kind;

namespace {

constexpr double suitInChip = 0.52; ///< Its share of the height.

QString letterOfCard(int side) {
    return QString::fromStdString(lang::letterOfRank(lang::rankOfCard(side)));
}

/// Symbols with no space between them are one chip, as “same(@p)→3” is.
std::vector<report::BreakdownToken> joinedUp(std::span<const report::BreakdownToken> pieces) {
    std::vector<report::BreakdownToken> joined;
    for (const report::BreakdownToken& piece : pieces) {
        report::BreakdownToken* last = joined.empty() ? nullptr : &joined.back();
        if (last && last->kind == Kind::Symbol && piece.kind == Kind::Symbol &&
            last->struck == piece.struck && !last->text.ends_with(' ') && !piece.text.starts_with(' ')) {
            last->text += piece.text;
        } else {
            joined.push_back(piece);
        }
    }
    return joined;
}

} // namespace

bool BreakdownView::Chip::leads() const {
    return kind == Kind::Name ||
           (kind == Kind::Symbol && !text.back().isDigit() && !QStringView(u")⟩✓✗").contains(text.back()));
}

BreakdownView::BreakdownView(QQuickItem* parent) : ThemedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
}

void BreakdownView::componentComplete() {
    ThemedItem::componentComplete();
    connect(result_, &LastResult::changed, this, &BreakdownView::read);
    connect(this, &BreakdownView::finishChanged, this, &BreakdownView::read);
    connect(this, &QQuickItem::widthChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::heightChanged, this, &QQuickItem::polish);
    connect(this, &ThemedItem::coloursChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::activeFocusChanged, this, [this] { update(); });
    connect(holds_, &Holds::changed, this, [this] {
        update();
        Q_EMIT spokenChanged();
    });
    connect(holds_, &Holds::cursorMoved, this, [this] {
        scrollTo(chipAtCursor() ? chipAtCursor()->place.center().y() - height() / 2 : 0);
        Q_EMIT spokenChanged();
    });
    read();
}

void BreakdownView::read() {
    show_ = result_->show();
    chips_.clear();
    dieChips_.clear();
    for (int round = 0; show_ && round < std::ssize(show_->lines); ++round) {
        for (const report::BreakdownLine& breakdownLine : show_->lines[round]) {
            readLine(round, breakdownLine);
        }
    }
    top_ = 0;
    polish();
    Q_EMIT spokenChanged();
}

BreakdownView::Chip BreakdownView::chipOfDie(int index, const report::BreakdownToken& piece) const {
    const roll::Round& round = show_->record.rounds[index];
    const roll::ThrownDie& die = round.dice[piece.die];
    const lang::Dice& kind = round.kindOf(die);
    const DieStyle style = show_->styles[index][piece.die].completedFor(Finish{finish_});
    const std::string caption = kind.caption(die.side);
    const QString marks = QString::fromStdString(piece.text.substr(caption.size()));
    return {.kind = Kind::Die,
            .text = kind.isCards() ? marks : wordText(caption) + marks,
            .tint = style.body,
            .die = piece.die,
            .struck = piece.struck,
            .outlined = die.marked || round.naturalOf(die) != roll::Natural::None,
            .piece = staging::pieceOf(kind),
            .ink = style.ink,
            .card = kind.isCards() ? die.side : -1};
}

void BreakdownView::readLine(int index, const report::BreakdownLine& breakdownLine) {
    const roll::Round& round = show_->record.rounds[index];
    constexpr qsizetype longestName = 24; // A list of faces would crowd out the dice.
    const bool repeated = repeats(show_->program());
    std::map<int, QColor> tintsOfLabels;
    for (const report::BreakdownToken& piece : joinedUp(breakdownLine.pieces)) {
        Chip chip{piece.kind, bidiIsolated(QString::fromStdString(piece.text).trimmed()),
                  colourOfTone(piece.label, Finish{finish_}), piece.die, piece.struck};
        if (piece.kind == Kind::Die) {
            dieChips_.push_back(static_cast<int>(chips_.size()));
            chips_.push_back(chipOfDie(index, piece));
            if (chips_.back().piece == staging::Piece::Die) {
                tintsOfLabels.try_emplace(piece.label, chips_.back().tint);
            }
            continue;
        }
        if (piece.kind == Kind::Turn) {
            chip.endsEquation = chip.endsTurn = true;
        } else if (piece.kind == Kind::Label) {
            // A label may have a look of its own.
            chip.tint = tintsOfLabels.try_emplace(piece.label, chip.tint).first->second;
            chip.ink = inkOn(chip.tint, Finish{finish_});
        }
        // With repeats, each result would only say the same name again.
        if (piece.kind != Kind::Framing && !chip.text.isEmpty() &&
            (piece.kind != Kind::Name || (!repeated && chip.text.size() <= longestName))) {
            chips_.push_back(std::move(chip));
        }
    }
    // The card always has room for two totals. With more, each equation ends in its own.
    if (breakdownLine.resultRef >= 0 && (repeated || show_->lines[index].size() > 2)) {
        const roll::ResultRef& resultRef = round.results[breakdownLine.resultRef];
        const lang::NodeInfo& info = show_->program().of(show_->program().answers[resultRef.answer]);
        const auto [total, verdict] = round.valueOf(resultRef);
        chips_.push_back(
            {Kind::Framing, "= " + valueText(info, total) +
                                (info.judged() ? ' ' + translated(report::nameOf(*verdict)) : "")});
    }
    chips_.back().endsEquation = repeated || show_->lines[index].size() > 1;
}

QFont BreakdownView::fontOf(Kind kind) const {
    const bool minor = kind == Kind::Name || kind == Kind::Label;
    return ChartColours::font(minor ? std::max(0.44 * chipHeight_, 11 * colours()->zoom) : 0.58 * chipHeight_,
                              kind == Kind::Name ? QFont::Medium : QFont::DemiBold);
}

double BreakdownView::widthOf(const Chip& chip) const {
    const double gap = 0.17 * chipHeight_;
    const QFontMetricsF metrics(fontOf(chip.kind));
    const double text =
        metrics.horizontalAdvance(chip.text) +
        (chip.card < 0 ? 0 : metrics.horizontalAdvance(letterOfCard(chip.card)) + suitInChip * chipHeight_);
    const bool boxed = chip.kind == Kind::Die || chip.kind == Kind::Label;
    return std::min(boxed ? std::max(chipHeight_, text + 0.45 * chipHeight_) : text + gap, width() - 3 * gap);
}

double BreakdownView::sizeChips(double gap) {
    std::map<std::tuple<Kind, QString, int>, double> widths;
    double column = 0;
    for (double turn = 0; Chip & chip : chips_) {
        auto [known, isNew] = widths.try_emplace({chip.kind, chip.text, chip.card});
        known->second = isNew ? widthOf(chip) : known->second;
        chip.place.setSize({known->second, chipHeight_});
        turn += known->second + gap;
        column = chip.endsTurn ? std::max(column, turn + 3 * gap) : column;
        turn = chip.endsEquation ? 0 : turn;
    }
    return column;
}

void BreakdownView::centreChips(double gap) {
    const double spare = chips_.empty() ? 0 : width() - gap - chips_.back().place.right();
    std::ranges::for_each(chips_, [spare](Chip& chip) { chip.place.translate(spare / 2, 0); });
}

bool BreakdownView::flow(double chipHeight, bool inColumns) {
    chipHeight_ = chipHeight;
    const double gap = 0.17 * chipHeight;
    const double column = sizeChips(gap);
    const auto widthOfAll = [&](std::span<const Chip> chips) {
        return std::transform_reduce(chips.begin(), chips.end(), -gap, std::plus(),
                                     [&](const Chip& chip) { return chip.place.width() + gap; });
    };
    QPointF pen(gap, gap);
    const auto makeRoomFor = [&](double needed) {
        if (pen.x() > gap && pen.x() + needed > width() - 2 * gap) {
            pen = {gap, pen.y() + chipHeight + gap};
        }
    };
    bool unbroken = true;
    for (auto chip = chips_.begin(); chip != chips_.end();) {
        // Among several equations, one that needs several lines has them to itself.
        const auto total = std::ranges::find_if(chip, chips_.end(), &Chip::endsEquation);
        const auto end = total == chips_.end() ? total : total + 1;
        const bool isTurn = (end - 1)->endsTurn;
        const bool startsLoop = isTurn && chip != chips_.begin() && !(chip - 1)->endsTurn;
        const double least = isTurn ? column - 4 * gap : 0;
        makeRoomFor(startsLoop ? width() : std::max(widthOfAll({chip, end}), least));
        const double firstColumn = pen.x();
        const double firstLine = pen.y();
        for (; chip != end; ++chip) {
            // No line ends with an operator or the name of some dice, unless there is room for nothing else.
            const auto last = std::ranges::find_if_not(
                chip, chip + std::min<std::ptrdiff_t>(2, end - chip - 1), &Chip::leads);
            makeRoomFor(widthOfAll({chip, last + 1}));
            chip->place.moveTopLeft(pen);
            pen.rx() += chip->place.width() + gap;
        }
        const bool endsLine = pen.y() > firstLine || (isTurn && !inColumns);
        pen.rx() = endsLine ? 2 * width() : (isTurn ? firstColumn + column : pen.x() + 3 * gap);
        unbroken = unbroken && (total == chips_.end() || pen.y() == firstLine);
    }
    if (centred_ && pen.y() == gap) {
        centreChips(gap);
    }
    contentHeight_ = pen.y() + chipHeight + gap;
    return unbroken && contentHeight_ <= height();
}

void BreakdownView::updatePolish() {
    constexpr std::size_t hopeless = 200; // More chips than this fit at no size.
    const auto fits = [this](double size) { return flow(size * colours()->zoom, false); };
    if (chips_.size() >= hopeless || std::ranges::none_of(std::array{32.0, 26.0, 20.0}, fits)) {
        flow(20 * colours()->zoom, true);
    }
    scrollTo(top_);
}

void BreakdownView::scrollTo(double top) {
    const double hidden = contentHeight_ - height();
    top_ = hidden > 0 ? std::clamp(top, 0.0, hidden) : hidden / 2;
    update();
}

bool BreakdownView::isHeld(const Chip& chip) const {
    return chip.die >= 0 && show_->record.rounds.size() == 1 &&
           app::isHeld(show_->record.rounds[0].dice[chip.die], holds_->dice());
}

QColor BreakdownView::edgeOf(const Chip& chip) const {
    if (isHeld(chip)) {
        return colours()->text;
    }
    if (chip.struck || chip.outlined) {
        return chip.struck ? colours()->line : colours()->accent;
    }
    // White or black would be lost on one of the themes.
    constexpr int nearPaper = 32;
    if (std::abs(qGray(chip.tint.rgb()) - qGray(colours()->paper.rgb())) < nearPaper) {
        return qGray(chip.tint.rgb()) > 128 ? chip.tint.darker(125) : chip.tint.lighter(170);
    }
    return chip.tint;
}

void BreakdownView::paintChip(QPainter& painter, const Chip& chip, bool atCursor) const {
    const double stroke = chipHeight_ / 16;
    const bool round = isHeld(chip) || chip.kind == Kind::Label || chip.piece == staging::Piece::Ball;
    const double radius = (round ? 0.5 : 0.24) * chipHeight_;
    QColor ink = chip.kind == Kind::Name || chip.kind == Kind::Turn || chip.struck ? colours()->faint
                                                                                   : colours()->text;
    if (chip.kind == Kind::Die || chip.kind == Kind::Label) {
        painter.setPen(QPen(edgeOf(chip), 1.4 * stroke));
        painter.setBrush(chip.struck ? QBrush() : chip.tint);
        const double inset = chip.kind == Kind::Label ? 0.14 * chipHeight_ : 0.7 * stroke;
        painter.drawRoundedRect(chip.place.adjusted(stroke, inset, -stroke, -inset), radius - inset,
                                radius - inset);
        ink = chip.struck ? ink : chip.ink;
    }
    painter.setFont(fontOf(chip.kind));
    painter.setPen(QPen(ink, stroke));
    if (chip.card >= 0) {
        paintCardName(painter, chip);
    } else {
        painter.drawText(
            chip.place, Qt::AlignCenter | Qt::TextSingleLine,
            QFontMetricsF(painter.font()).elidedText(chip.text, Qt::ElideRight, chip.place.width()));
    }
    if (chip.struck) {
        const double inset = 0.2 * chipHeight_;
        const QRectF box = chip.place.adjusted(inset, 1.3 * inset, -inset, -1.3 * inset);
        painter.drawLine(box.bottomLeft(), box.topRight());
    }
    if (atCursor) {
        painter.setPen(QPen(colours()->accent, 1.2 * stroke));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(chip.place.adjusted(-stroke, -1.6 * stroke, stroke, 1.6 * stroke), radius,
                                radius);
    }
}

void BreakdownView::paintCardName(QPainter& painter, const Chip& chip) const {
    const QRectF box = chip.place - QMarginsF(0.225, 0, 0.225, 0) * chipHeight_;
    const QString letter = letterOfCard(chip.card);
    const double suit =
        QFontMetricsF(painter.font()).horizontalAdvance(letter) + 0.55 * suitInChip * chipHeight_;
    painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, letter);
    painter.fillPath(signOfSuit(lang::suitOfCard(chip.card), {box.left() + suit, box.center().y()},
                                0.45 * suitInChip * chipHeight_),
                     painter.pen().color());
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, chip.text);
}

void BreakdownView::paint(QPainter* painter) {
    if (contentHeight_ > height()) {
        const double share = height() / contentHeight_;
        const double thickness = 3 * colours()->zoom;
        painter->fillRect(QRectF(width() - thickness, std::min(top_ * share, height() - 3 * thickness),
                                 thickness, std::max(height() * share, 3 * thickness)),
                          colours()->faint);
    }
    painter->translate(0, -top_);
    auto chip =
        std::ranges::lower_bound(chips_, top_, {}, [](const Chip& each) { return each.place.bottom(); });
    for (; chip != chips_.end() && chip->place.top() < top_ + height(); ++chip) {
        paintChip(*painter, *chip, hasActiveFocus() && &*chip == chipAtCursor());
    }
}

int BreakdownView::dieAt(QPointF point) const {
    const auto chip = std::ranges::find_if(
        chips_, [&](const Chip& each) { return each.place.contains(point + QPointF(0, top_)); });
    return chip == chips_.end() || !holds_->possible() ? -1 : chip->die;
}

const BreakdownView::Chip* BreakdownView::chipAtCursor() const {
    return holds_->cursor() < std::ssize(dieChips_) ? &chips_[dieChips_[holds_->cursor()]] : nullptr;
}

void BreakdownView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        holds_->moveCursor(key == Qt::Key_Left ? -1 : 1);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !event->isAutoRepeat()) {
        holds_->toggleAtCursor();
    } else {
        event->ignore();
    }
}

void BreakdownView::mousePressEvent(QMouseEvent* event) {
    holds_->toggle(dieAt(event->position()));
}

void BreakdownView::hoverMoveEvent(QHoverEvent* event) {
    setCursor(dieAt(event->position()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void BreakdownView::wheelEvent(QWheelEvent* event) {
    scrollTo(top_ - chipHeight_ * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep});
}

QString BreakdownView::spoken() const {
    if (!holds_ || !chipAtCursor()) {
        return {};
    }
    const Chip& chip = *chipAtCursor();
    QString sentence =
        chip.piece == staging::Piece::Ball ? tr("Ball %1 of %2 is %3") : tr("Die %1 of %2 shows %3");
    QString face = chip.text;
    if (chip.card >= 0) {
        sentence = tr("Card %1 of %2 is %3");
        const QString suit = wordText(std::string(lang::suitWords.at(lang::suitOfCard(chip.card))));
        face = tr("%1 of %2", "a card's rank and suit").arg(letterOfCard(chip.card), suit) + chip.text;
    }
    return sentence.arg(holds_->cursor() + 1).arg(dieChips_.size()).arg(face) +
           (chip.struck ? tr(", dropped") : QString()) + (isHeld(chip) ? tr(", held") : QString());
}

} // namespace astragal::app
