#include "app/compose/completer.h"

#include "app/core/words.h"
#include "app/script/lines.h"

namespace astragal::app {

Completer::Completer(ExpressionField& field)
    : Completer({[&field] { return field.text(); }, [&field](const QString& text) { field.type(text); },
                 [&field] { return field.options(); }, [&field] { return !field.currentRoll()->valid(); }}) {
    connect(&field, &ExpressionField::edited, this, &Completer::dismiss);
}

void Completer::offerAt(int cursor) {
    const QString text = source_.text();
    cursor_ = cursor;
    list(frontend::completionsAt(text.toStdString(), text.left(cursor).toUtf8().size(), source_.options()));
}

void Completer::follow(int cursor) {
    if (cursor != cursor_) {
        dismiss();
    }
}

void Completer::dismiss() {
    list({});
}

void Completer::list(std::vector<frontend::Completion> completions) {
    constexpr std::size_t mostOffers = 8;
    completions_ = std::move(completions);
    completions_.resize(std::min(completions_.size(), mostOffers));
    current_ = 0;
    QList<Row> rows;
    for (const frontend::Completion& completion : completions_) {
        rows.append({{"word", bidiIsolated(QString::fromStdString(completion.text))},
                     {"meaning", translated(completion.meaning)}});
    }
    offers_.assign(std::move(rows));
    Q_EMIT changed();
}

QString Completer::spoken() const {
    return open() ? tr("Tab completes %1: %2")
                        .arg(offers_.cell(current_, "word").toString(),
                             offers_.cell(current_, "meaning").toString())
                  : QString();
}

int Completer::wordStart() const {
    return open() ? positionIn(source_.text(), completions_.front().replaced.begin) : 0;
}

bool Completer::press(int key) {
    if (!open()) {
        return false;
    }
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        current_ = (current_ + offers_.count() + (key == Qt::Key_Up ? -1 : 1)) % offers_.count();
        Q_EMIT changed();
    } else if (key == Qt::Key_Tab || (enter && source_.takesEnter())) {
        accept(current_);
    } else if (key == Qt::Key_Escape) {
        dismiss();
    } else {
        return false;
    }
    return true;
}

void Completer::accept(int row) {
    const auto [replaced, word, meaning] = completions_.at(row);
    source_.replace(QString::fromStdString(
        source_.text().toStdString().replace(replaced.begin, replaced.end - replaced.begin, word)));
    Q_EMIT completed(positionIn(source_.text(), replaced.begin + word.size()));
}

} // namespace astragal::app
