#include "app/keyboard.h"

#include "app/session.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputMethod>
#include <QKeySequence>

namespace astragal::app {
namespace {

QStringList digitsWith(const QString& modifier) {
    QStringList keys;
    for (int digit = 1; digit <= 9; ++digit) {
        keys.append(modifier + '+' + QString::number(digit));
    }
    return keys;
}

void flip(QObject& object, const char* property) {
    object.setProperty(property, !object.property(property).toBool());
}

bool showsLab(Session& session) {
    return session.lab()->isOpen() && !session.table()->active();
}

bool focusIsInText() {
    return QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool();
}

// Each press takes one step back towards the desk. The window itself takes the focus out of a text.
void escape(Session& session, int /*index*/) {
    TableMode& table = *session.table();
    if (showsLab(session) && session.lab()->run()->watched()) {
        session.lab()->run()->cancel();
        session.scene()->skip();
    } else if (session.scene()->moving()) {
        session.scene()->skip();
    } else if (session.importer()->shown() && (table.active() || session.lab()->isOpen())) {
        session.importer()->dismiss();
    } else if (session.secrets()->peeking()) {
        session.secrets()->setPeeking(false);
    } else if (table.active()) {
        table.setActive(false);
    } else if (!focusIsInText()) {
        table.lecturing() ? table.setLecturing(false) : session.lab()->close();
    }
}

void toggleHolding(Session& session, int /*index*/) {
    Holds& holds = *session.holds();
    holds.setActive(!holds.active());
    if (holds.active()) {
        holds.moveCursor(-holds.cursor());
        Q_EMIT session.keyboard()->holdingStarted();
    }
}

void passTurn(Session& session, int index) {
    session.turns()->advance(index == 0 ? 1 : -1);
}

// Quitting closes the window, so it waits until the key has been handled.
void quit(Session& /*session*/, int /*index*/) {
    QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection);
}

} // namespace

std::span<const Keyboard::Action> Keyboard::actions() {
    // clang-format off
    static const std::vector<Action> table{
        {"roll", {"Space", "R"}, "ㄱㄲ",
            QT_TR_NOOP("Roll. So does a click on the tray; a drag throws that way"),
            [](Session& s, int /*index*/) { s.roller()->roll(); }},
        {"rollTyped", {"Enter"}, "",
            QT_TR_NOOP("Roll what is typed in the field")},
        {"newLine", {"Shift+Enter"}, "",
            QT_TR_NOOP("In the field, go on to a new line in the script editor")},
        {"rollScript", {"Ctrl+Enter"}, "",
            QT_TR_NOOP("In the script editor, roll the script")},
        {"escape", {"Esc"}, "",
            QT_TR_NOOP("Skip the throw, or leave the field, the full screen or the lab"), escape},
        {"field", {"Ctrl+L"}, "",
            QT_TR_NOOP("Go to the field. So does typing a digit or D"),
            [](Session& s, int /*index*/) { Q_EMIT s.keyboard()->fieldWanted(); }},
        {"recall", {"Up", "Down"}, "",
            QT_TR_NOOP("In the field, recall earlier expressions")},
        {"complete", {"Tab"}, "",
            QT_TR_NOOP("In the field, complete a name or a function")},
        {"choose", {"Left", "Right"}, "",
            QT_TR_NOOP("On a chart, read bar by bar. On the result’s dice, choose one")},
        {"hold", {"H"}, "ㅗ",
            QT_TR_NOOP("Hold dice: choose with ← →, hold with Enter, and roll the rest with Space"), toggleHolding},
        {"followUp", {"P"}, "ㅔㅖ",
            QT_TR_NOOP("Take the first offer on the card, such as a push"),
            [](Session& s, int /*index*/) { s.followUps()->take(0); }},
        {"lineUp", {"L"}, "ㅣ",
            QT_TR_NOOP("Line the dice up, or put them back"),
            [](Session& s, int /*index*/) { s.scene()->toggleLineUp(); }},
        {"hide", {"Ctrl+H"}, "",
            QT_TR_NOOP("Hide the next rolls, or stop hiding"),
            [](Session& s, int /*index*/) { flip(*s.secrets(), "hiding"); }},
        {"reveal", {"V"}, "ㅍ",
            QT_TR_NOOP("Reveal the latest hidden roll"),
            [](Session& s, int /*index*/) { s.roller()->reveal(); }},
        {"peek", {"Shift+V"}, "",
            QT_TR_NOOP("Read the hidden rolls without revealing them"),
            [](Session& s, int /*index*/) { s.secrets()->setPeeking(!s.secrets()->peeking()); }},
        {"turn", {"N", "Shift+N"}, "ㅜ",
            QT_TR_NOOP("Pass the turn on, or back"), passTurn},
        {"halves", {"Ctrl+D"}, "",
            QT_TR_NOOP("Show half and double beside the total"),
            [](Session& s, int /*index*/) { flip(*s.preferences(), "halves"); }},
        {"tally", {"Ctrl+T"}, "",
            QT_TR_NOOP("Show the evening’s tally beside the tray"),
            [](Session& s, int /*index*/) { flip(*s.trayTally(), "shown"); }},
        {"savedRoll", digitsWith("Ctrl"), "",
            QT_TR_NOOP("Roll a saved roll"),
            [](Session& s, int index) { s.campaign()->press(SetModel::rowAt(s.chosenSet()->rolls(), index)); }},
        {"switch", digitsWith("Alt"), "",
            QT_TR_NOOP("Flip a switch"),
            [](Session& s, int index) { s.campaign()->press(SetModel::rowAt(s.chosenSet()->switches(), index)); }},
        {"find", {"Ctrl+K"}, "",
            QT_TR_NOOP("Find a saved roll"),
            [](Session& s, int /*index*/) { Q_EMIT s.keyboard()->finderWanted(); }},
        {"games", {"Ctrl+G"}, "",
            QT_TR_NOOP("Open a game’s form"),
            [](Session& s, int /*index*/) { Q_EMIT s.keyboard()->gamesWanted(); }},
        {"save", {"Ctrl+S"}, "",
            QT_TR_NOOP("Save this roll"),
            [](Session& s, int /*index*/) { s.editors()->draft()->open(Draft::Subject::Roll); }},
        {"undo", {"Ctrl+Z"}, "",
            QT_TR_NOOP("Undo what was deleted, cleared or replaced"),
            [](Session& s, int /*index*/) { s.notices()->undo(); }},
        {"paste", {"Ctrl+V"}, "",
            QT_TR_NOOP("Paste a roll, a character, a monster or a table"),
            [](Session& s, int /*index*/) { s.importer()->take(QGuiApplication::clipboard()->text()); }},
        {"copyResult", {"Ctrl+C"}, "",
            QT_TR_NOOP("Copy the result"),
            [](Session& s, int /*index*/) { s.result()->copy(); }},
        {"copyHistory", {"Ctrl+Shift+C"}, "",
            QT_TR_NOOP("Copy the history"),
            [](Session& s, int /*index*/) { s.history()->copy(); }},
        {"copyLink", {"Ctrl+Shift+L"}, "",
            QT_TR_NOOP("Copy a link to this roll"),
            [](Session& s, int /*index*/) { s.copyLink(); }},
        {"mute", {"Ctrl+M"}, "",
            QT_TR_NOOP("Sound on or off"),
            [](Session& s, int /*index*/) { flip(*s.preferences(), "muted"); }},
        {"fullScreen", {"F11"}, "",
            QT_TR_NOOP("Table mode, or the lab at full screen"),
            [](Session& s, int /*index*/) { s.toggleFullScreen(); }},
        {"help", {"F1"}, "",
            QT_TR_NOOP("Help"),
            [](Session& s, int /*index*/) { Q_EMIT s.keyboard()->helpWanted(); }},
        {"quit", {"Ctrl+Q"}, "",
            QT_TR_NOOP("Quit"), quit},
    };
    // clang-format on
    return table;
}

QStringList Keyboard::shortcuts() {
    static const QRegularExpression notTyped(QStringLiteral(R"(^(Ctrl|Alt|F\d))"));
    QStringList all;
    for (const Action& action : actions()) {
        all += action.run ? action.keys.filter(notTyped) : QStringList();
    }
    return all;
}

bool Keyboard::activate(const QString& keys) {
    const auto action = std::ranges::find_if(
        actions(), [&keys](const Action& each) { return each.run && each.keys.contains(keys); });
    // With no fight, N may start an expression in table mode.
    if (action == actions().end() || (action->run == passTurn && !session_.turns()->active())) {
        return false;
    }
    action->run(session_, static_cast<int>(action->keys.indexOf(keys)));
    return true;
}

bool Keyboard::press(int key, const QString& text, int modifiers, bool repeated) {
    const Qt::KeyboardModifiers held(modifiers);
    const bool arrow = key == Qt::Key_Left || key == Qt::Key_Right;
    if ((repeated && !arrow) || held.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    const auto inHangul = std::ranges::find_if(
        actions(), [&text](const Action& each) { return text.size() == 1 && each.hangul.contains(text); });
    const QString name =
        inHangul == actions().end() ? QKeySequence(key).toString() : inHangul->keys.back().right(1);
    if ((held.testFlag(Qt::ShiftModifier) && activate("Shift+" + name)) || activate(name)) {
        return true;
    }
    if (key == Qt::Key_D || text == u"ㅇ") {
        return startTyping(QStringLiteral("d"));
    }
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        return startTyping(QChar(key));
    }
    return session_.table()->active() && text.size() == 1 && text.front().isPrint() ? startTyping(text)
                                                                                    : pressWhileHolding(key);
}

bool Keyboard::startTyping(const QString& text) {
    if (showsLab(session_)) { // A stray digit must not replace the problem.
        return false;
    }
    session_.field()->type(text);
    Q_EMIT typingStarted();
    return true;
}

bool Keyboard::pressWhileHolding(int key) {
    Holds& holds = *session_.holds();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && holds.active()) {
        holds.moveCursor(key == Qt::Key_Left ? -1 : 1);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && holds.marked() >= 0) {
        holds.toggleAtCursor();
    } else {
        return false;
    }
    return true;
}

bool Keyboard::pressInField(int key, int modifiers, bool hasSelection) {
    if (modifiers != Qt::ControlModifier) {
        return false;
    }
    if (key == Qt::Key_C && !hasSelection) {
        session_.result()->copy();
    } else if (key == Qt::Key_Z && session_.notices()->undoable()) {
        session_.notices()->undo();
    } else {
        return false;
    }
    return true;
}

void Keyboard::commitTyping() {
    QGuiApplication::inputMethod()->commit();
    QGuiApplication::inputMethod()->reset(); // On Windows it is this that commits.
}

QString KeyNames::after(const QString& text, const QString& action) {
    return tr("%1 (%2)").arg(text, of(action));
}

QString KeyNames::of(const QString& action) {
    const auto found = std::ranges::find(Keyboard::actions(), action, &Keyboard::Action::id);
    if (found == Keyboard::actions().end()) {
        qWarning() << "No action is called" << action;
        return {};
    }
    const QString all =
        found->keys.size() > 2 ? found->keys.front() + " – " + found->keys.back() : found->keys.join(u" · ");
    return QString(all).replace("Up", "↑").replace("Down", "↓").replace("Left", "←").replace("Right", "→");
}

} // namespace astragal::app
