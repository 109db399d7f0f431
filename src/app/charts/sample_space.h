#pragma once

#include "app/charts/figure.h"
#include "problems/cases.h"

#include <QCoreApplication>

namespace astragal::app {

/// Every case of a few dice or draws, with its chance and what it comes to. The grid and the tree both draw
/// it.
class SampleSpace : public Figure {
    Q_DECLARE_TR_FUNCTIONS(astragal::app::SampleSpace)

public:
    int positions() const override { return static_cast<int>(cases_.size()); }
    int positionAt(QPointF point, QSizeF size, const ChartColours& colours) const override;
    QString reading(int position) const override;
    QString caption() const override;
    QString subject() const override { return subject_; }
    NumberTable table() const override;

    /// It stays empty unless the cases of `plan` suit it.
    void show(const lang::Plan& plan, int answer);
    bool equallyLikely() const { return equallyLikely_; }
    /// The most throws that a case has.
    int depth() const;
    /// The height under which its cases could not be read.
    virtual double leastHeight(double width, double zoom) const = 0;

protected:
    /// Gives the cases that it draws, in the order of its positions, or none if they do not suit it.
    virtual std::vector<problems::Case> arrange(std::vector<problems::Case> cases) = 0;
    virtual std::vector<QRectF> placesIn(QSizeF size, double zoom) const = 0;

    /// A case that succeeds is round as well as coloured. `note` stands under its text.
    void paintCase(QPainter& painter, const QRectF& place, int position, const ChartColours& colours,
                   bool atCursor, const QString& text, const QString& note = {}) const;
    /// In a smaller type where it would not fit.
    static void paintFitted(QPainter& painter, const QRectF& place, const QString& text, QFont font,
                            int alignment = Qt::AlignCenter);

    const std::vector<problems::Case>& cases() const { return cases_; }
    bool succeeds(int position) const {
        return cases_[position].value && cases_[position].value->succeeded();
    }
    /// What a case comes to. It is empty where that would say no more than whether it succeeds.
    QString totalOf(int position) const;
    QString facesOf(int position) const;
    /// As it is, such as "2/6".
    static QString unreduced(const odds::Fraction& chance);

private:
    QString textOf(const lang::Value& value) const;
    /// The ways of the cases for which `holds`, out of all that are not ruled out.
    odds::Fraction shareOf(const std::function<bool(const lang::Value&)>& holds) const;

    std::optional<lang::Plan> plan_;
    int answer_ = 0;
    QString subject_;
    QString whyEmpty_;
    bool judged_ = false;
    bool onlyTrueOrFalse_ = false;
    bool equallyLikely_ = true;
    std::vector<problems::Case> cases_;
    std::vector<odds::BigInt> ways_;
};

} // namespace astragal::app
