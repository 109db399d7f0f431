#include "app/lab/problem_builder.h"

#include "app/core/words.h"
#include "problems/event.h"
#include "problems/notation.h"
#include "problems/wording.h"

#include <QJsonDocument>

namespace astragal::app {
namespace {

constexpr auto problemKey = "lab/problem";

problems::Control controlOf(const problems::Problem& problem, const QString& id) {
    const std::vector<problems::Control> form = problems::formOf(problem);
    const auto found = std::ranges::find(form, id.toStdString(), &problems::Control::id);
    return found == form.end() ? problems::Control() : *found;
}

} // namespace

ProblemBuilder::ProblemBuilder(ExpressionField& field, WindowState& state, Notices& notices)
    : field_(field), state_(state), notices_(notices) {
    connect(&currentRoll_, &CurrentRoll::changed, this, &ProblemBuilder::changed);
}

void ProblemBuilder::restore() {
    const QJsonObject stored = state_.part(problemKey);
    const QByteArray json = QJsonDocument(stored["problem"].toObject()).toJson();
    problem_ = problems::problemFrom(json.toStdString()).value_or(problem_);
    roll_ = stored["roll"].toString();
    refresh(posed());
}

void ProblemBuilder::retranslate() {
    refresh(posed());
}

bool ProblemBuilder::posed() const {
    return currentRoll_.valid() && currentRoll_.fromForm() && currentRoll_.plainText() == roll_;
}

QString ProblemBuilder::fault() const {
    return refusal_ ? translated(refusal_->message) : fault_;
}

void ProblemBuilder::type(const QString& control, const QString& text) {
    use(control,
        withoutBidiControls(text).normalized(QString::NormalizationForm_KC).simplified().toStdString());
}

void ProblemBuilder::step(const QString& control, int by) {
    const auto number = syntax::parseWholeNumber(controlOf(problem_, control).text.render());
    if (number && problems::edited(problem_, control.toStdString(), std::to_string(*number + by))) {
        use(control, std::to_string(*number + by));
    }
}

void ProblemBuilder::leave(const QString& control) {
    if (refusal_ && refusal_->control == control) {
        refusal_.reset();
        refresh(false);
    }
}

void ProblemBuilder::use(const QString& control, const problems::Input& input) {
    if (auto next = problems::edited(problem_, control.toStdString(), input)) {
        const bool discards = *next != problem_ && controlOf(problem_, control).discards;
        change(std::move(*next), discards);
    } else {
        refusal_ = Refusal{control, next.error()};
        refresh(false);
    }
}

void ProblemBuilder::change(problems::Problem problem, bool discards) {
    const problems::Problem before = std::exchange(problem_, std::move(problem));
    const bool wasPosed = posed();
    const QJsonObject contents = field_.contents();
    const QString typed = field_.shownText();
    refusal_.reset();
    refresh(true);
    const bool replaced = !wasPosed && posed() && !typed.isEmpty();
    if (replaced || discards) {
        notices_.offerUndo(replaced ? tr("The problem has replaced %1").arg(typed)
                                    : tr("Part of the problem was removed"),
                           [=, this] {
                               problem_ = discards ? before : problem_;
                               refusal_.reset();
                               if (replaced) {
                                   field_.restore(contents);
                               }
                               refresh(!replaced && posed());
                           });
    }
}

void ProblemBuilder::refresh(bool intoField) {
    const problems::Problem shown = problems::fitted(problem_);
    const auto notation = problems::notationOf(shown);
    fault_ = notation ? QString() : translated(notation.error());
    if (notation && intoField) {
        field_.setUp(storage::translated(syntax::textOf(*notation)),
                     {.name = tr("the problem"),
                      .gloss = storage::translated(syntax::textOf(problems::wordingOf(shown)))});
        roll_ = currentRoll_.plainText();
    }
    if (!roll_.isEmpty() || problem_ != problems::usualProblem()) {
        const QByteArray json = QByteArray::fromStdString(problems::jsonOf(problem_));
        state_.setPart(problemKey, {{"problem", QJsonDocument::fromJson(json).object()}, {"roll", roll_}});
    }

    QList<Row> rows;
    for (const problems::Control& control : problems::formOf(problem_)) {
        const QString id = QString::fromStdString(control.id);
        rows.append(
            {{"kind", static_cast<int>(control.type)},
             {"span", control.span},
             {"key", id},
             {"name", translated(control.name)},
             {"value", storage::translated(control.text)},
             {"options", stringsOf(control.options, [](const Text& option) { return translated(option); })},
             {"chosen", control.chosen},
             {"mistaken", refusal_ && refusal_->control == id}});
    }
    controls_.assign(std::move(rows));
    Q_EMIT changed();
}

} // namespace astragal::app
