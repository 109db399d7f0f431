#include "app/lab/headline.h"

#include "app/charts/frequency_text.h"
#include "app/core/words.h"

namespace astragal::app {

QList<Row> Headline::rows() const {
    const auto rowOf = [](const QString& name, const QString& figure, const QString& detail) {
        return Row{{"name", name}, {"figure", figure}, {"detail", detail}};
    };
    const auto textOf = [this](double value) {
        return ofEvent ? frequencyText(value, trials) : meanText(value, trials);
    };
    const bool isShort = exact && exact->denominator <= lang::limits::total;
    const QString fraction = isShort ? QString::fromStdString(exact->toString()) : QString();
    return {rowOf(tr("Trials"), grouped(trials), {}),
            rowOf(ofEvent ? tr("Relative frequency") : tr("Mean"),
                  trials > 0 ? textOf(sum / static_cast<double>(trials)) : QStringLiteral("–"),
                  trials > 0 && ofEvent ? grouped(std::llround(sum)) + '/' + grouped(trials) : QString()),
            rowOf(ofEvent ? tr("Exact chance") : tr("Expected value"),
                  exact ? textOf(exact->toDouble()) : QStringLiteral("?"),
                  fraction.contains('/') && fraction.size() <= longestFraction ? fraction : QString())};
}

} // namespace astragal::app
