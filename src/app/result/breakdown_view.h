#pragma once

#include "app/core/themed_item.h"
#include "app/result/last_result.h"
#include "app/tray/holds.h"

namespace astragal::app {

/// How the total was reached, with every die as a chip that can be held. It is painted, since a roll may have
/// a hundred thousand dice.
class BreakdownView : public astragal::app::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(astragal::app::LastResult* result MEMBER result_ NOTIFY sourceChanged REQUIRED)
    Q_PROPERTY(astragal::app::Holds* holds MEMBER holds_ NOTIFY sourceChanged REQUIRED)
    Q_PROPERTY(int finish MEMBER finish_ NOTIFY finishChanged REQUIRED)
    Q_PROPERTY(bool centred MEMBER centred_ NOTIFY sourceChanged)
    Q_PROPERTY(QString spoken READ spoken NOTIFY spokenChanged)

public:
    explicit BreakdownView(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;
    /// Describes the die under the keyboard's cursor, for screen readers.
    QString spoken() const;

Q_SIGNALS:
    void sourceChanged();
    void finishChanged();
    void spokenChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Chip {
        report::BreakdownToken::Kind kind = report::BreakdownToken::Kind::Symbol;
        QString text;
        QColor tint = {};
        int die = -1;
        bool struck = false;
        bool outlined = false; ///< A natural, or a die that answers a question.
        bool endsEquation = false;
        bool endsTurn = false;
        staging::Piece piece = staging::Piece::Die;
        QColor ink = Qt::white;
        int card = -1; ///< Its side. Its `text` then holds only the marks.
        QRectF place = {};

        /// Whether it should stay on one line with the next chip, as an operator should.
        bool leads() const;
    };

    void read();
    void readLine(int index, const report::BreakdownLine& breakdownLine);
    Chip chipOfDie(int index, const report::BreakdownToken& piece) const;
    /// Places the chips. False if they need scrolling, or if one of several equations is broken. Each turn of
    /// a loop has a line, and those lines may stand `inColumns`.
    bool flow(double chipHeight, bool inColumns);
    /// Gives the width of the widest turn of a loop.
    double sizeChips(double gap);
    void centreChips(double gap);
    double widthOf(const Chip& chip) const;
    QColor edgeOf(const Chip& chip) const;
    QFont fontOf(report::BreakdownToken::Kind kind) const;
    void paintChip(QPainter& painter, const Chip& chip, bool atCursor) const;
    void paintCardName(QPainter& painter, const Chip& chip) const;
    bool isHeld(const Chip& chip) const;
    /// Returns null if there is no die.
    const Chip* chipAtCursor() const;
    int dieAt(QPointF point) const;
    void scrollTo(double top);

    LastResult* result_ = nullptr;
    Holds* holds_ = nullptr;
    int finish_ = 0;
    bool centred_ = false; ///< It applies only while the chips fit on one line.
    std::shared_ptr<const ShownRoll> show_;
    std::vector<Chip> chips_;
    std::vector<int> dieChips_; ///< Indices into `chips_`.
    double chipHeight_ = 0;
    double contentHeight_ = 0;
    double top_ = 0; ///< Where in the content the item starts. Negative when it is centred.
};

} // namespace astragal::app
