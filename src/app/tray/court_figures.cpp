#include "app/tray/court_figures.h"

#include "app/tray/suits.h"

namespace astragal::app {
namespace {

constexpr QRectF courtFrame(-0.39, -0.84, 0.78, 1.68);

/// Paints the upper half of a figure, from the waist at y = 0 up.
class CourtPainter {
public:
    CourtPainter(QPainter& painter, int suit)
        : painter_(painter), robe_(isRedSuit(suit) ? red : blue), trim_(isRedSuit(suit) ? blue : red) {}

    void king() {
        polygon({{0.29, -0.1}, {0.29, -0.7}, {0.315, -0.77}, {0.34, -0.7}, {0.34, -0.1}}, steel);
        rounded({0.255, -0.37, 0.12, 0.035}, courtGold);
        robe();
        rounded({-0.17, -0.6, 0.34, 0.29}, steel);
        mirrored({0, -0.5}, {{{0.19, -0.5}, {0.15, -0.27}, {0, -0.17}}}, white);
        face(0.115);
        mirrored(
            {0, -0.405},
            {{{0.05, -0.44}, {0.09, -0.39}, {0.125, -0.39}}, {{0.09, -0.33}, {0.03, -0.36}, {0, -0.385}}},
            white);
        crown({{-0.2, -0.75}, {-0.085, -0.665}, {0, -0.78}, {0.085, -0.665}, {0.2, -0.75}});
    }

    void queen() {
        painter_.drawLine(QPointF(0.3, -0.15), QPointF(0.3, -0.46));
        for (int petal = 0; petal < 5; ++petal) {
            disc(QPointF(0.3, -0.47) + QLineF::fromPolar(0.042, 90 + 72 * petal).p2(), 0.031, red);
        }
        disc({0.3, -0.47}, 0.022, courtGold);
        robe();
        mirrored({0, -0.65},
                 {{{0.24, -0.65}, {0.13, -0.42}, {0.22, -0.27}}, {{0.2, -0.18}, {0.1, -0.22}, {0, -0.3}}},
                 auburn);
        mirrored({0, -0.36},
                 {{{0.08, -0.36}, {0.02, -0.29}, {0.11, -0.26}}, {{0.1, -0.2}, {0.04, -0.17}, {0, -0.17}}},
                 skin);
        disc({0, -0.215}, 0.022, trim_);
        face(0.135);
        mouth();
        crown({{-0.16, -0.68},
               {-0.11, -0.64},
               {-0.085, -0.735},
               {-0.04, -0.66},
               {0, -0.775},
               {0.04, -0.66},
               {0.085, -0.735},
               {0.11, -0.64},
               {0.16, -0.68}});
    }

    void jack() {
        rounded({0.3, -0.62, 0.024, 0.52}, auburn);
        polygon({{0.312, -0.78}, {0.355, -0.65}, {0.312, -0.59}, {0.269, -0.65}}, steel);
        robe();
        rounded({-0.175, -0.62, 0.35, 0.28}, courtGold);
        rounded({-0.13, -0.35, 0.26, 0.09}, white);
        face(0.135);
        mouth();
        mirrored({0, -0.71},
                 {{{0.26, -0.71}, {0.23, -0.6}, {0.13, -0.58}}, {{0.1, -0.58}, {0.1, -0.58}, {0, -0.58}}},
                 trim_);
        QPainterPath feather({-0.06, -0.6});
        feather.cubicTo({-0.09, -0.78}, {0.08, -0.83}, {0.22, -0.78});
        feather.cubicTo({0.13, -0.68}, {0.02, -0.72}, {-0.06, -0.6});
        fill(feather, white);
        rounded({-0.145, -0.6, 0.29, 0.05}, robe_);
    }

private:
    static constexpr QRgb red = 0xc42a38;
    static constexpr QRgb blue = 0x27478f;
    static constexpr QRgb steel = 0xc9ced8;
    static constexpr QRgb white = 0xfffdf6;
    static constexpr QRgb skin = 0xf8dcb8;
    static constexpr QRgb auburn = 0x8f4a22;

    void fill(const QPainterPath& path, QRgb colour) {
        painter_.setBrush(QColor(colour));
        painter_.drawPath(path);
    }
    void polygon(const QList<QPointF>& corners, QRgb colour) {
        painter_.setBrush(QColor(colour));
        painter_.drawPolygon(QPolygonF(corners));
    }
    void disc(QPointF centre, double radius, QRgb colour) {
        painter_.setBrush(QColor(colour));
        painter_.drawEllipse(centre, radius, radius);
    }
    void rounded(const QRectF& box, QRgb colour) {
        const double radius = 0.3 * std::min(box.width(), box.height());
        painter_.setBrush(QColor(colour));
        painter_.drawRoundedRect(box, radius, radius);
    }

    struct Curve {
        QPointF first;
        QPointF second;
        QPointF end;
    };

    /// `curves` run down the right side of a shape whose left side is the same.
    void mirrored(QPointF top, std::initializer_list<Curve> curves, QRgb colour) {
        QPainterPath path(top);
        for (const Curve& curve : curves) {
            path.cubicTo(curve.first, curve.second, curve.end);
        }
        path.connectPath(QTransform::fromScale(-1, 1).map(path).toReversed());
        fill(path, colour);
    }

    void robe() {
        mirrored({0, -0.32}, {{{0.26, -0.32}, {0.39, -0.27}, {0.39, 0}}}, robe_);
        for (const double side : {-1, 1}) {
            polygon({{side * 0.13, -0.315}, {side * 0.24, -0.28}, {side * 0.15, 0}, {side * 0.06, 0}},
                    courtGold);
            disc({side * 0.29, -0.13}, 0.022, white);
        }
        polygon({{-0.13, -0.315}, {0.13, -0.315}, {0.06, 0}, {-0.06, 0}}, trim_);
    }

    void face(double halfHeight) {
        painter_.setBrush(QColor(skin));
        painter_.drawEllipse(QPointF(0, halfHeight - 0.585), 0.118, halfHeight);
        painter_.setBrush(painter_.pen().color());
        for (const double x : {-0.05, 0.05}) {
            painter_.drawEllipse(QPointF(x, -0.482), 0.008, 0.011);
        }
        painter_.drawPolyline(QPolygonF({{0, -0.47}, {0.012, -0.428}, {-0.006, -0.424}}));
    }

    void mouth() {
        QPainterPath lips({-0.034, -0.388});
        lips.quadTo({0, -0.345}, {0.034, -0.388});
        painter_.fillPath(lips, QColor(red));
    }

    /// `edge` is its top, whose every other corner bears a pearl.
    void crown(const QList<QPointF>& edge) {
        polygon(edge + QList<QPointF>{{0.135, -0.555}, {-0.135, -0.555}}, courtGold);
        for (qsizetype point = 0; point < edge.size(); point += 2) {
            disc(edge[point], 0.02, white);
        }
        disc({0, -0.61}, 0.025, robe_);
    }

    QPainter& painter_;
    QRgb robe_;
    QRgb trim_;
};

} // namespace

void paintCourt(QPainter& painter, Court court, int suit) {
    constexpr std::array figures{&CourtPainter::jack, &CourtPainter::queen, &CourtPainter::king};
    painter.setPen(QPen(QColor(0x2a2230), 0.011, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xf6ead0));
    painter.drawRoundedRect(courtFrame, 0.03, 0.03);
    CourtPainter figure(painter, suit);
    for (int half = 0; half < 2; ++half) {
        (figure.*figures.at(static_cast<std::size_t>(court)))();
        painter.scale(-1, -1);
    }
    painter.setBrush(QColor(courtGold));
    painter.drawRect(QRectF(courtFrame.left(), -0.025, courtFrame.width(), 0.05));
    painter.drawEllipse(QPointF(), 0.07, 0.07);
    painter.setBrush(inkOfSuit(suit));
    painter.drawEllipse(QPointF(), 0.035, 0.035);
}

} // namespace astragal::app
