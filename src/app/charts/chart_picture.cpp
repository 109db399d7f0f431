#include "app/charts/chart_picture.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace astragal::app {

void ChartPicture::show(Figure* figure) {
    if (figure_) {
        figure_->disconnect(this);
    }
    figure_ = figure;
    key_ = "picture/" + figure->subject();
    connect(figure, &Figure::changed, this, &ChartPicture::changed);
    Q_EMIT changed();
}

ChartLabels ChartPicture::labels() const {
    const ChartLabels usual = usualLabels();
    const QJsonObject typed = state_.part(key_);
    return {typed["title"].toString(), typed["across"].toString(usual.across), typed["up"].toString(usual.up),
            typed["legend"].toString(usual.legend)};
}

void ChartPicture::store(QStringView label, const QString& text, const QString& usual) {
    QJsonObject typed = state_.part(key_);
    typed.insert(label, text == usual ? QJsonValue(QJsonValue::Undefined) : text);
    state_.setPart(key_, typed);
    Q_EMIT changed();
}

void ChartPicture::paint(QPainter& painter, double width) const {
    if (figure_) {
        paintSheet(painter, width, *figure_, labels());
    }
}

void ChartPicture::save(const QUrl& file, bool asSvg) const {
    const auto isNamed = [&](QStringView suffix) {
        return file.fileName().endsWith(suffix, Qt::CaseInsensitive);
    };
    if (asSvg ? !isNamed(u".png") : isNamed(u".svg")) {
        exports_.saveInOnePiece(file, [bytes = svgOf(*figure_, labels())] { return bytes; });
        return;
    }
    exports_.saveInOnePiece(file, [image = pictureOf(*figure_, labels())] {
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    });
}

void ChartPicture::copy() const {
    QGuiApplication::clipboard()->setImage(pictureOf(*figure_, labels()));
    exports_.notices()->tell(tr("Chart copied"));
}

} // namespace astragal::app
