#include "app/charts/sample_space.h"

#include "app/charts/number_tables.h"
#include "app/core/words.h"

namespace astragal::app {
namespace {

/// Whether the total of a judged result would tell a reader nothing, as that of "they are the same" would
/// not.
bool hasOnlyVerdict(const lang::ResultSpec& answer) {
    const auto* question = answer.subject().as<lang::Question>();
    return answer.node().as<lang::Logic>() || (question && (question->ask == lang::QueryKind::Same ||
                                                            question->ask == lang::QueryKind::Distinct));
}

QString lowestTerms(const odds::Fraction& chance) {
    return QString::fromStdString(chance.toString());
}

} // namespace

void SampleSpace::show(const lang::Plan& plan, int answer) {
    const lang::Program& program = plan.program();
    plan_ = plan;
    answer_ = answer;
    subject_ =
        bidiIsolated(program.answers.size() > 1 ? printed(*program.answers[answer].statement)
                                                : QString::fromStdString(syntax::printOwn(program.script)));
    judged_ = program.of(program.answers[answer]).judged();
    onlyTrueOrFalse_ = judged_ && hasOnlyVerdict(program.answers[answer]);

    const auto listed = problems::casesOf(plan, answer);
    if (listed) {
        whyEmpty_ = tr("There are %1 cases, which are too many to draw.").arg(grouped(std::ssize(*listed)));
    } else if (listed.error() == problems::Unlisted::TooMany) {
        whyEmpty_ = tr("There are too many cases to draw.");
    } else {
        whyEmpty_ = tr("The cases of this roll cannot be drawn.");
    }
    cases_ = arrange(listed.value_or(std::vector<problems::Case>()));
    ways_ = problems::waysOf(cases_);
    equallyLikely_ = std::ranges::count(ways_, 1) == std::ssize(ways_);
    Q_EMIT changed();
}

int SampleSpace::depth() const {
    std::size_t deepest = 0;
    for (const problems::Case& each : cases_) {
        deepest = std::max(deepest, each.path.size());
    }
    return static_cast<int>(deepest);
}

QString SampleSpace::textOf(const lang::Value& value) const {
    const lang::Program& program = plan_->program();
    return onlyTrueOrFalse_ ? (value.succeeded() ? tr("the event happens") : tr("the event does not happen"))
                            : valueText(program.of(program.answers[answer_]), value.total);
}

QString SampleSpace::totalOf(int position) const {
    const std::optional<lang::Value>& value = cases_[position].value;
    return value && !onlyTrueOrFalse_ ? textOf(*value) : QString();
}

QString SampleSpace::facesOf(int position) const {
    return stringsOf(cases_[position].path,
                     [](const problems::Branch& branch) { return wordText(branch.face); })
        .join(u", ");
}

QString SampleSpace::unreduced(const odds::Fraction& chance) {
    return QString::fromStdString(chance.numerator.str() + '/' + chance.denominator.str());
}

odds::Fraction SampleSpace::shareOf(const std::function<bool(const lang::Value&)>& holds) const {
    odds::Fraction share{0, 0};
    for (std::size_t i = 0; i < cases_.size(); ++i) {
        if (const std::optional<lang::Value>& value = cases_[i].value) {
            share.numerator += holds(*value) ? ways_[i] : 0;
            share.denominator += ways_[i];
        }
    }
    return share;
}

void SampleSpace::paintFitted(QPainter& painter, const QRectF& place, const QString& text, QFont font,
                              int alignment) {
    const double wanted = QFontMetricsF(font).horizontalAdvance(text);
    if (wanted > place.width()) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * place.width() / wanted)));
    }
    painter.setFont(font);
    painter.drawText(place, alignment | Qt::TextSingleLine | Qt::TextDontClip, text);
}

void SampleSpace::paintCase(QPainter& painter, const QRectF& place, int position, const ChartColours& colours,
                            bool atCursor, const QString& text, const QString& note) const {
    const bool lit = succeeds(position) && !colours.withoutAnswers;
    const bool dimmed = !cases_[position].value && !colours.withoutAnswers;
    const double unit = std::min(place.height(), place.width());
    painter.setPen(atCursor ? QPen(colours.text, 2 * colours.zoom)
                            : (colours.withoutAnswers ? QPen(colours.faint, 0.6) : Qt::NoPen));
    painter.setBrush(colours.withoutAnswers ? colours.paper : (lit ? colours.accent : colours.line));
    painter.setOpacity(dimmed ? 0.35 : 1);
    painter.drawRoundedRect(place, (lit ? 0.46 : 0.11) * unit, (lit ? 0.46 : 0.11) * unit);
    if (!colours.withoutAnswers) {
        const double pixels =
            std::min({std::max(0.4 * unit, 11 * colours.zoom), 0.75 * unit, 24 * colours.zoom}) *
            (dimmed || !note.isEmpty() ? 0.8 : 1);
        const QRectF room = place - QMarginsF(0.11, 0, 0.11, 0) * place.width();
        const QPointF half(0, note.isEmpty() || text.isEmpty() ? 0 : 0.6 * pixels);
        QFont font = ChartColours::font(pixels, lit ? QFont::Bold : QFont::Normal);
        font.setStrikeOut(dimmed);
        painter.setPen(lit ? colours.paper : colours.text);
        paintFitted(painter, room.translated(-half), text, font);
        paintFitted(painter, room.translated(half), note, ChartColours::font(0.85 * pixels));
    }
    painter.setOpacity(1);
}

int SampleSpace::positionAt(QPointF point, QSizeF size, const ChartColours& colours) const {
    const std::vector<QRectF> places = placesIn(size, colours.zoom);
    const auto found =
        std::ranges::find_if(places, [point](const QRectF& place) { return place.contains(point); });
    return found == places.end() ? -1 : static_cast<int>(found - places.begin());
}

QString SampleSpace::reading(int position) const {
    const problems::Case& shown = cases_[position];
    if (!shown.value) {
        return tr("(%1) is ruled out by what is given").arg(facesOf(position));
    }
    QString text;
    if (equallyLikely_) {
        const odds::Fraction alike =
            shareOf([&](const lang::Value& value) { return textOf(value) == textOf(*shown.value); });
        text = tr("(%1): %2, as in %3 of the %4 cases")
                   .arg(facesOf(position), textOf(*shown.value), lowestTerms({alike.numerator}),
                        lowestTerms({alike.denominator}));
    } else {
        const QStringList factors = stringsOf(shown.path, [](const problems::Branch& branch) {
            return unreduced({branch.ways, branch.outOf});
        });
        text = dotted(QStringLiteral("(%1): %2").arg(facesOf(position), textOf(*shown.value)),
                      (factors.size() > 1 ? factors.join(u" × ") + " = " : QString()) +
                          lowestTerms(shown.chance()));
    }
    return judged_ && !onlyTrueOrFalse_ && succeeds(position) ? dotted(text, tr("the event happens")) : text;
}

QString SampleSpace::caption() const {
    if (cases_.empty()) {
        return whyEmpty_;
    }
    const bool hasGiven =
        !std::ranges::all_of(cases_, [](const problems::Case& each) { return each.value.has_value(); });
    const odds::Fraction chance = shareOf(&lang::Value::succeeded);
    const QString all = grouped(positions());
    const QString answer = Numbers::chanceText(chance);
    if (!equallyLikely_) {
        const auto [allowed, succeeding] = problems::chancesIn(cases_);
        if (!judged_) {
            return tr("The %1 cases are not equally likely, so each has its own chance.").arg(all);
        }
        return hasGiven
                   ? tr("What is given has the chance %1, and the round cases have %2. So the chance is %2 ÷ "
                        "%1 = %3.")
                         .arg(lowestTerms(allowed), lowestTerms(succeeding), answer)
                   : tr("The %1 cases are not equally likely. The chances of the round ones add up to %2.")
                         .arg(all, answer);
    }
    const QString left = lowestTerms({chance.denominator});
    const QString lit = lowestTerms({chance.numerator});
    if (!judged_) {
        return hasGiven ? tr("What is given leaves %1 of the %2 cases.").arg(left, all)
                        : tr("There are %1 cases in all.").arg(all);
    }
    return hasGiven ? tr("What is given leaves %1 of the %2 cases. The event happens in %3 of those (the "
                         "round ones), so the chance is %4.")
                          .arg(left, all, lit, answer)
                    : tr("There are %1 cases in all. The event happens in %2 (the round ones), so the chance "
                         "is %3.")
                          .arg(all, lit, answer);
}

NumberTable SampleSpace::table() const {
    std::map<lang::Total, QString> texts;
    for (const problems::Case& each : cases_) {
        if (each.value) {
            texts.try_emplace(onlyTrueOrFalse_ ? lang::Total{each.value->succeeded()} : each.value->total,
                              textOf(*each.value));
        }
    }
    NumberTable table{QStringList{tr("result")} + Numbers::chanceHeadings()};
    if (texts.empty()) {
        return table;
    }
    for (const auto& entry : texts) {
        const auto isRow = [&](const lang::Value& value) {
            return (onlyTrueOrFalse_ ? lang::Total{value.succeeded()} : value.total) == entry.first;
        };
        table.rows.append(QStringList{entry.second} + Numbers::cellsOf(shareOf(isRow)));
    }
    const odds::Fraction chance = shareOf(&lang::Value::succeeded);
    table.summary = {{tr("all cases"), lowestTerms({chance.denominator})}};
    if (judged_) {
        table.summary += {{tr("cases of the event"), lowestTerms({chance.numerator})},
                          {tr("chance"), Numbers::chanceText(chance)}};
    }
    return table;
}

} // namespace astragal::app
