#include "app/tray/ball_picture.h"

#include "app/tray/face_print.h"

namespace astragal::app {
namespace {

struct BallLight {
    float shade = 1; ///< What the ball's colour is multiplied by.
    float gloss = 0; ///< How much of it is replaced by white.
};

float rise(float from, float to, float value) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// The lamp is that of the dice. Its glint stands well off the middle, and so leaves the print clear.
BallLight lightAt(float x, float y, float z) {
    const float facing = -0.5F * x - 0.42F * y + 0.757F * z;
    const float fromCloth = rise(0.72F, 1, 0.55F * x + 0.83F * y);
    const float shade = std::sqrt(0.1F + 0.26F * z + 0.74F * std::max(facing, 0.0F) + 0.13F * fromCloth);
    const float glint = -0.47F * x - 0.6F * y + 0.647F * z;
    const float grazing = (1 - z) * (1 - z);
    return {shade, 0.72F * rise(0.984F, 0.997F, glint) + 0.17F * rise(0.76F, 1, glint) + 0.11F * grazing};
}

} // namespace

void paintBallPrint(QPainter& painter, const QString& face, const DieStyle& style, bool numbered) {
    constexpr QRgb white = 0xfffdf6;
    painter.fillRect(QRectF(-2, -2, 4, 4), style.body);
    if (numbered) {
        painter.setPen(QPen(QColor(white), 0.03));
        painter.drawEllipse(QPointF(), 0.7, 0.7);
        painter.setBrush(QColor(white));
        painter.drawEllipse(QPointF(), 0.6, 0.6);
    }
    const double size = numbered ? 0.54 : 0.78;
    painter.save();
    painter.scale(size, size);
    paintPrint(painter, face, numbered ? 1.2 : 0.72, numbered ? QColor(0x17140f) : style.ink);
    painter.restore();
}

QImage litBall(const QImage& print, const glm::quat& turn) {
    const int size = print.width();
    const float radius = static_cast<float>(size) / 2;
    const glm::mat3 turned = glm::mat3_cast(turn);
    const std::array<glm::vec3, 3> axes{turned[0], turned[1], turned[2]};
    const auto* printed = reinterpret_cast<const QRgb*>(print.constBits());
    const auto pixelAt = [&](float place) {
        return std::clamp(static_cast<int>(radius * (1 + place)), 0, size - 1);
    };
    QImage ball(size, size, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < size; ++row) {
        auto* line = reinterpret_cast<QRgb*>(ball.scanLine(row));
        const float y = (static_cast<float>(row) + 0.5F) / radius - 1;
        for (int column = 0; column < size; ++column) {
            const float x = (static_cast<float>(column) + 0.5F) / radius - 1;
            const float cover = std::clamp((1 - std::sqrt(x * x + y * y)) * radius, 0.0F, 1.0F);
            const float z = std::sqrt(std::max(0.0F, 1 - x * x - y * y));
            const auto along = [&](const glm::vec3& axis) { return axis.x * x + axis.y * y + axis.z * z; };
            const float across = along(axes[2]) < 0 ? -along(axes[0]) : along(axes[0]);
            const QRgb colour = printed[pixelAt(along(axes[1])) * size + pixelAt(across)];
            const BallLight light = lightAt(x, y, z);
            const auto lit = [&](int level) {
                const float shaded = std::min(255.0F, static_cast<float>(level) * light.shade);
                return static_cast<int>(cover * (shaded + (255 - shaded) * light.gloss));
            };
            line[column] = qRgba(lit(qRed(colour)), lit(qGreen(colour)), lit(qBlue(colour)),
                                 static_cast<int>(255 * cover));
        }
    }
    return ball;
}

} // namespace astragal::app
