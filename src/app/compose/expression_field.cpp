#include "app/compose/expression_field.h"

#include "app/compose/link.h"
#include "app/compose/macro.h"
#include "app/core/words.h"
#include "frontend/layout.h"

#include <QClipboard>
#include <QGuiApplication>

namespace astragal::app {
namespace {

/// A game's call reads better with the numbers of the set's values than with their definitions.
lang::Plan withValuesFilledIn(const lang::Plan& plan) {
    const lang::Program& program = plan.program();
    const lang::Node& result = program.answers.front().node();
    const auto isExternal = [](const lang::Node& statement) {
        return statement.as<lang::Statement>()->external;
    };
    const auto externals = std::ranges::count_if(program.script.block.children, isExternal);
    if (!result.as<lang::GameCall>() || externals == 0 || lang::repeats(program) ||
        externals + 1 != std::ssize(program.script.block.children)) {
        return plan;
    }
    const std::string call = syntax::print(lang::Node{lang::withKnownArguments(program, result)});
    const frontend::GameSet game({result.as<lang::GameCall>()->rules});
    return frontend::read(call, {.games = game}).plan.value_or(plan);
}

} // namespace

ExpressionField::ExpressionField(CurrentRoll& currentRoll)
    : currentRoll_(currentRoll), text_(currentRoll.plainText()) {}

void ExpressionField::type(const QString& text) {
    if (!takeBack_) {
        takeBack_ = [this, before = currentRoll_.state()] { setUp(before.plainText, before.origin); };
    }
    recalled_ = 0;
    // A link typed key by key is valid long before it is whole.
    const bool byOneKey = std::abs(text.size() - shownText().size()) == 1;
    typing_ = byOneKey || text.size() == 1;
    const bool isLink = !linkIn(text).isEmpty();
    setText(text, {}, !byOneKey || linkIn(text_).isEmpty());
    if (!byOneKey && !isLink) {
        Q_EMIT pasted(withBreaksRestored(text));
    }
}

void ExpressionField::takeBack() {
    if (const std::function<void()> undoTyping = takeBack_) {
        undoTyping();
    }
}

void ExpressionField::setUp(const QString& text, CurrentRoll::Origin origin) {
    if (std::exchange(takeBack_, nullptr) && !text_.trimmed().isEmpty()) {
        rememberText();
    }
    origin.name = withoutBidiControls(origin.name);
    recalled_ = 0;
    typing_ = false;
    const QString hiding = QStringLiteral("/gmroll ");
    const QString typed =
        typedFor(origin.hidden && !text.startsWith(hiding) ? hiding + text : text, options_);
    // It is read at once, however slow its check, since the caller goes on to use the roll.
    reader_.cancel();
    text_ = bidiIsolated(withBreaksRestored(typed));
    show(read(true), std::move(origin));
    Q_EMIT edited();
}

void ExpressionField::write(const lang::Script& script, const QString& name) {
    const std::string written = currentRoll_.empty() ? "" : currentRoll_.plainText().toStdString();
    load(QString::fromStdString(frontend::withLayoutOf(written, syntax::printOwn(script), options_)), name);
}

// The editor knows no dialect, so it gets a translated roll in the plain form.
void ExpressionField::openEditor(int breakAt) {
    finishReading();
    QString script = translated_ && currentRoll_.valid() ? currentRoll_.plainText() : text_;
    qsizetype cursor = breakAt < 0 || script != text_ || showsName()
                           ? script.size()
                           : std::min<qsizetype>(breakAt, script.size());
    if (breakAt >= 0 && !script.isEmpty()) {
        script.insert(cursor++, '\n');
    }
    Q_EMIT editorWanted(script, static_cast<int>(cursor));
}

void ExpressionField::copy(const QString& selected) {
    QGuiApplication::clipboard()->setText(withBreaksRestored(selected));
}

QJsonObject ExpressionField::contents() const {
    if (!currentRoll_.valid()) {
        return {{"expression", currentRoll_.plainText()}, {"typed", text_}};
    }
    const CurrentRoll::Origin& origin = currentRoll_.origin();
    return {{"expression", currentRoll_.plainText()},
            {"name", origin.name},
            {"saved_roll", origin.roll},
            {"gloss", origin.gloss},
            {"hidden", origin.hidden},
            {"advantage", origin.advantage},
            {"result", currentRoll_.answerIndex()}};
}

void ExpressionField::restore(const QJsonObject& contents) {
    if (contents.contains(u"expression")) {
        setUp(contents["expression"].toString(),
              {contents["saved_roll"].toInteger(), contents["name"].toString(), contents["gloss"].toString(),
               contents["hidden"].toBool(), std::clamp(contents["advantage"].toInt(), -1, 1)});
        currentRoll_.chooseAnswer(contents["result"].toInt());
    }
    if (contents.contains(u"typed")) {
        type(contents["typed"].toString());
    }
}

void ExpressionField::setNames(std::vector<syntax::Definition> names) {
    if (names != options_.names) {
        options_.names = std::move(names);
        setText(text_, currentRoll_.origin());
    }
}

void ExpressionField::setGames(frontend::GameSet games) {
    options_.games = std::move(games);
    setText(text_, currentRoll_.origin());
}

void ExpressionField::retype(dialects::Dialect dialect, const std::string& game) {
    if (options_.typedIn != dialect || options_.game != game) {
        finishReading();
        options_.typedIn = dialect;
        options_.game = game;
        rolled_.clear(); // They would mean other rolls now.
        setText(currentRoll_.valid() ? typedFor(currentRoll_.plainText(), options_) : text_,
                currentRoll_.origin());
    }
}

void ExpressionField::setText(const QString& text, CurrentRoll::Origin origin, bool openLink) {
    text_ = bidiIsolated(withBreaksRestored(text));
    const auto reading = std::make_shared<std::optional<frontend::Reading>>();
    reader_.start([=, this] { *reading = read(openLink); }, [=, this] { show(std::move(*reading), origin); });
    if (reader_.busy()) {
        show(std::nullopt, std::move(origin));
    }
    Q_EMIT edited();
}

frontend::Reading ExpressionField::read(bool openLink) {
    const QString link = linkIn(text_);
    if (link.isEmpty()) {
        return readingOf(text_, options_);
    }
    const auto plan = readLink(link, options_.games);
    if (!plan) {
        const Span all{0, text_.toStdString().size()};
        return {tl::unexpected(Diagnostic{Diagnostic::UnknownText, all, plan.error()})};
    }
    frontend::Reading reading{*plan, syntax::print(*plan)};
    if (openLink) {
        const QString typed = typedFor(printed(*plan), options_);
        reading.hints = readingOf(typed, options_).hints;
        text_ = bidiIsolated(typed);
    }
    return reading;
}

// Without a reading, the text is still being checked.
void ExpressionField::show(std::optional<frontend::Reading> reading, CurrentRoll::Origin origin) {
    using enum CurrentRoll::Status;
    error_ = reading && !reading->plan ? std::optional(reading->plan.error()) : std::nullopt;
    translated_ = reading && reading->translated;
    hints_ = reading && origin.gloss.isEmpty() ? std::move(reading->hints) : std::vector<Diagnostic>();
    CurrentRoll::State state{currentRoll_.plan(), currentRoll_.plainText(), std::move(origin), BeingChecked};
    if (error_) {
        state.status = error_->code == Diagnostic::Empty ? Empty : Mistaken;
    } else if (reading) {
        state = {*reading->plan, QString::fromStdString(reading->plain), std::move(state.origin), Valid};
    }
    // Most keys of a half-typed text change nothing for the rest of the window.
    if (state.status == Valid || state != currentRoll_.state()) {
        currentRoll_.set(std::move(state));
    }
    Q_EMIT changed();
}

std::optional<lang::Plan> ExpressionField::submit() {
    finishReading();
    typing_ = false;
    Q_EMIT submitted();
    if (asksQuestions(text_, options_)) {
        Q_EMIT queried(withoutBidiControls(text_));
        return std::nullopt;
    }
    if (error_) {
        Q_EMIT refused();
        return std::nullopt;
    }
    if (!linkIn(text_).isEmpty()) {
        load(text_);
        return std::nullopt;
    }
    takeBack_ = nullptr;
    rememberText();
    recalled_ = 0;
    return currentRoll_.plan();
}

void ExpressionField::rememberText() {
    constexpr qsizetype mostRecalled = 100;
    // A name is recalled only where it can be rolled again.
    const QString text = currentRoll_.origin().roll != 0 ? shownText() : text_;
    rolled_.removeAll(text);
    rolled_.prepend(text);
    rolled_.resize(std::min(rolled_.size(), mostRecalled));
}

void ExpressionField::recall(int step) {
    if (recalled_ == 0) {
        draft_ = currentRoll_.origin().roll != 0 ? shownText() : text_;
    }
    QStringList texts = rolled_;
    texts.removeAll(draft_);
    texts.prepend(draft_);
    recalled_ = std::clamp<qsizetype>(recalled_ - step, 0, texts.size() - 1);
    setText(texts[recalled_], {});
}

QString ExpressionField::message() const {
    if (error_) {
        return translated(error_->message);
    }
    if (reader_.busy()) {
        return tr("Checking…");
    }
    const lang::Script& script = currentRoll_.plan().script();
    QStringList parts{currentRoll_.fromForm()
                          ? bidiIsolated(currentRoll_.origin().gloss)
                          : translated(syntax::describe(withValuesFilledIn(currentRoll_.plan())))};
    if (translated_ && !showsName()) {
        parts.prepend(tr("From %1: %2")
                          .arg(QString::fromUtf8(dialects::nameOf(*options_.typedIn).tool),
                               bidiIsolated(withBreaksMarked(currentRoll_.plainText()))));
    }
    if (script.hidden) {
        parts.append(tr("hidden until it is revealed"));
    }
    if (!script.comment.empty()) {
        parts.append(tr("comment: “%1”").arg(bidiIsolated(QString::fromStdString(script.comment))));
    }
    return parts.join(QStringLiteral(" · "));
}

QStringList ExpressionField::fixes() const {
    QStringList texts;
    for (const std::string& fix : error_ ? error_->fixes : std::vector<std::string>()) {
        if (std::ranges::count(hints_, fix, &Diagnostic::firstFix) == 0) {
            texts.append(bidiIsolated(QString::fromStdString(fix)));
        }
    }
    return texts;
}

} // namespace astragal::app
