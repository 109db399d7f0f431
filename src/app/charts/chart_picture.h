#pragma once

#include "app/charts/printing.h"
#include "app/core/exports.h"
#include "app/core/window_state.h"

#include <QPointer>

namespace astragal::app {

/// A chart on its way out of the window, with the words that the user puts on it. Those are kept for each
/// subject.
class ChartPicture : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QString across READ across WRITE setAcross NOTIFY changed)
    Q_PROPERTY(QString up READ up WRITE setUp NOTIFY changed)
    Q_PROPERTY(QString legend READ legend WRITE setLegend NOTIFY changed)

public:
    ChartPicture(WindowState& state, Exports& exports) : state_(state), exports_(exports) {}

    Q_INVOKABLE void show(astragal::app::Figure* figure);
    /// Saves as SVG or PNG. A file name that ends in .svg or .png overrides `asSvg`.
    Q_INVOKABLE void save(const QUrl& file, bool asSvg) const;
    Q_INVOKABLE void copy() const;
    void paint(QPainter& painter, double width) const;

    QString title() const { return labels().title; }
    void setTitle(const QString& text) { store(u"title", text, {}); }
    QString across() const { return labels().across; }
    void setAcross(const QString& text) { store(u"across", text, usualLabels().across); }
    QString up() const { return labels().up; }
    void setUp(const QString& text) { store(u"up", text, usualLabels().up); }
    QString legend() const { return labels().legend; }
    void setLegend(const QString& text) { store(u"legend", text, usualLabels().legend); }

Q_SIGNALS:
    void changed();

private:
    ChartLabels usualLabels() const { return figure_ ? ChartLabels::of(*figure_) : ChartLabels(); }
    ChartLabels labels() const;
    /// A text that is as `usual` is not stored, so that it goes on following the chart.
    void store(QStringView label, const QString& text, const QString& usual);

    WindowState& state_;
    Exports& exports_;
    QPointer<Figure> figure_;
    QString key_;
};

} // namespace astragal::app
