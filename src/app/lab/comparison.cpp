#include "lab/comparison.h"

#include "astragal/notation/parse.h"
#include "astragal/report/csv.h"
#include "core/words.h"
#include "odds/exact_odds.h"

namespace astragal::app {

struct Comparison::Counted {
    struct Duel {
        QString first;
        QString second;
        odds::Fraction wins;
        odds::Fraction losses;
        QString exact;
    };

    struct Check {
        odds::Fraction chance;
        QString exact;
    };

    std::array<QString, mostEntries> texts;
    std::array<std::optional<Check>, mostEntries> checks;
    std::vector<OverlayChart::Series> series;
    std::vector<Duel> duels;

    std::shared_ptr<const ExactOdds> oddsOf(int slot, const QString& text) const {
        const auto found = std::ranges::find(series, slot, &OverlayChart::Series::slot);
        return found != series.end() && texts.at(slot) == text ? found->odds : nullptr;
    }

    void add(int slot, const rules::Plan& plan, const std::shared_ptr<const ExactOdds>& odds) {
        series.push_back({slot, diceOf(plan), {}, odds});
        if (const auto success = plan.success()) {
            const odds::Fraction chance = odds->distribution.chance(*success);
            checks.at(slot) = {chance, QString::fromStdString(chance.toString())};
            series.back().check = QStringLiteral("%1 (%2)").arg(plan.game() ? QString() : printed(*success),
                                                                translated(report::percent(chance)));
        }
    }

    bool hasChecks() const { return std::ranges::any_of(checks, &std::optional<Check>::has_value); }

    void addDuels(const std::stop_token& stop) {
        for (auto first = series.begin(); first != series.end(); ++first) {
            for (auto second = first + 1; second != series.end() && !stop.stop_requested(); ++second) {
                const odds::Fraction wins =
                    odds::chanceToBeat(first->odds->distribution, second->odds->distribution);
                duels.push_back({first->name, second->name, wins,
                                 odds::chanceToBeat(second->odds->distribution, first->odds->distribution),
                                 QString::fromStdString(wins.toString())});
            }
        }
    }
};

void Comparison::type(int slot, const QString& text) {
    texts_.at(slot) = text;
    count();
}

void Comparison::compare(const QStringList& texts, OverlayChart::View view) {
    for (int slot = 0; slot < mostEntries; ++slot) {
        texts_.at(slot) = texts.value(slot);
    }
    setView(static_cast<int>(view));
    count();
}

void Comparison::setView(int view) {
    view_ = static_cast<OverlayChart::View>(view);
    refresh();
    Q_EMIT viewChanged();
}

void Comparison::count() {
    refresh();
    lane_.start([this, texts = texts_, before = counted_](const Lane::Job& job) {
        Counted next{texts, {}, {}, {}};
        for (int slot = 0; slot < mostEntries; ++slot) {
            const auto plan = notation::parse(texts.at(slot).toStdString());
            auto odds = before ? before->oddsOf(slot, texts.at(slot)) : nullptr;
            odds = odds || !plan ? odds : ExactOdds::of(*plan, {}, job.stop);
            if (odds) {
                next.add(slot, *plan, odds);
            }
        }
        next.addDuels(job.stop);
        job.deliver([this, counted = std::make_shared<const Counted>(std::move(next))] {
            counted_ = counted;
            refresh();
        });
    });
}

QVariantList Comparison::entryRow(int slot) const {
    const QString& text = texts_.at(slot);
    const auto plan = notation::parse(text.toStdString());
    QVariantList row{text, OverlayChart::symbolOf(slot), OverlayChart::colourOf(slot)};
    if (const auto odds = counted_ ? counted_->oddsOf(slot, text) : nullptr) {
        const std::optional<Counted::Check>& check = counted_->checks.at(slot);
        return row << QString() << decimalText(odds->mean) << decimalText(odds->standardDeviation)
                   << grouped(odds->median) << totalsText(odds->distribution.range())
                   << (check ? translated(report::percent(check->chance)) : QString())
                   << (check ? check->exact : QString());
    }
    QString problem;
    if (!plan && plan.error().code != notation::ErrorCode::Empty) {
        problem = translated(plan.error().message);
    } else if (plan && counted_ && counted_->texts.at(slot) == text) {
        problem = tr("These odds are too large to count exactly.");
    }
    constexpr int figures = 6;
    return row << problem << QVariantList(figures, QString());
}

bool Comparison::hasChecks() const {
    return counted_ && counted_->hasChecks();
}

void Comparison::refresh() {
    QList<QVariantList> rows;
    for (int slot = 0; slot < mostEntries; ++slot) {
        rows.append(entryRow(slot));
    }
    entries_.assign(std::exchange(rows, {}));
    if (!counted_) {
        return;
    }
    for (const auto& [first, second, wins, losses, exact] : counted_->duels) {
        const odds::Fraction ties{wins.denominator - wins.numerator - losses.numerator, wins.denominator};
        rows.append({tr("%1 beats %2: %3 · ties %4 · loses %5")
                         .arg(first, second, translated(report::percent(wins)),
                              translated(report::percent(ties)), translated(report::percent(losses))),
                     exact});
    }
    duels_.assign(std::move(rows));
    chart_.show(counted_->series, view_);
    Q_EMIT refreshed();
}

void Comparison::saveTable(const QUrl& file) const {
    exports_.save(file, [counted =
                             counted_ ? counted_ : std::make_shared<Counted>()](const Exports::Sink& sink) {
        const auto nameOf = [&](int slot) { return unsteered(counted->texts.at(slot)).toStdString(); };
        std::string csv =
            std::string(report::byteOrderMark) + "expression,mean,standard_deviation,median,lowest,highest";
        for (const OverlayChart::Series& series : counted->series) {
            csv += ',' + report::csvText("beats " + nameOf(series.slot));
        }
        csv += counted->hasChecks() ? ",success" : "";
        for (const auto& [slot, name, checkText, odds] : counted->series) {
            QStringList cells{QString::fromStdString(report::csvText(nameOf(slot))),
                              QString::number(odds->mean, 'g', 12),
                              QString::number(odds->standardDeviation, 'g', 12),
                              QString::number(odds->median),
                              QString::number(odds->distribution.range().low),
                              QString::number(odds->distribution.range().high)};
            for (const OverlayChart::Series& other : counted->series) {
                cells << QString::number(
                    odds::chanceToBeat(odds->distribution, other.odds->distribution).toDouble(), 'g', 12);
            }
            if (const auto& check = counted->checks.at(slot); counted->hasChecks()) {
                cells << (check ? QString::number(check->chance.toDouble(), 'g', 12) : QString());
            }
            csv += std::string(report::csvLineEnd) + cells.join(',').toStdString();
        }
        sink(csv + std::string(report::csvLineEnd), 1);
        return QString();
    });
}

} // namespace astragal::app
