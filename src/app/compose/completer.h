#pragma once

#include "app/compose/expression_field.h"
#include "app/core/row_model.h"
#include "frontend/completion.h"

namespace astragal::app {

/// The names and functions that could finish the word being typed in the field or in a script.
class Completer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::RowModel* offers READ offers CONSTANT)
    Q_PROPERTY(bool open READ open NOTIFY changed)
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)
    Q_PROPERTY(int wordStart READ wordStart NOTIFY changed)

public:
    /// The text that is completed.
    struct Source {
        std::function<QString()> text;
        std::function<void(const QString&)> replace;
        std::function<frontend::ReadOptions()> options;
        std::function<bool()> takesEnter = [] { return false; };
    };

    explicit Completer(Source source) : source_(std::move(source)) {}
    /// It takes Enter while there is nothing to roll yet.
    explicit Completer(ExpressionField& field);

    /// The user has typed up to `cursor`.
    Q_INVOKABLE void offerAt(int cursor);
    /// The offers end when the cursor leaves their word.
    Q_INVOKABLE void follow(int cursor);
    /// Takes the arrows, Tab and Escape while it is open, and perhaps Enter.
    Q_INVOKABLE bool press(int key);
    Q_INVOKABLE void accept(int row);
    Q_INVOKABLE void dismiss();

    RowModel* offers() { return &offers_; }
    bool open() const { return !completions_.empty(); }
    int current() const { return current_; }
    /// The present offer, for screen readers.
    QString spoken() const;
    int wordStart() const;

Q_SIGNALS:
    void changed();
    void completed(int cursor);

private:
    void list(std::vector<frontend::Completion> completions);

    Source source_;
    std::vector<frontend::Completion> completions_;
    int cursor_ = 0;
    int current_ = 0;
    RowModel offers_{{"word", "meaning"}};
};

} // namespace astragal::app
