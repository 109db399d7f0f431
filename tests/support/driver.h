#pragma once

#include "qml/window.h"

#include <QElapsedTimer>
#include <QQuickItem>
#include <QTest>

namespace astragal::test {

/// A roll that has come to rest: its first result, and the dice of its first round.
struct Landed {
    lang::Plan plan;
    lang::Total total = 0;
    const lang::Verdict* verdict = nullptr;
    std::vector<roll::ThrownDie> dice;
};

/// The real window, worked by clicks and keys as a user would. Items are found by their `objectName`.
class Driver {
public:
    /// The tray's rolls and throws are seeded, so that a test always meets the same ones.
    explicit Driver(const app::Graphics& graphics)
        : session(graphics, random::Key::fromSeed("test"), 1), window_(session) {
        if (!window_.quickWindow() || !QTest::qWaitForWindowActive(window_.quickWindow(), patience)) {
            throw std::runtime_error("The window did not open.");
        }
    }

    QQuickWindow& window() const { return *window_.quickWindow(); }
    QQuickWindow* playersWindow() const { return window_.playersWindow(); }

    /// Runs the event loop until `done`. It throws only on a hang, so it times nothing.
    static void until(const std::function<bool()>& done, const QString& what = "a condition") {
        if (!QTest::qWaitFor(done, patience)) {
            throw std::runtime_error("Gave up waiting for " + what.toStdString());
        }
    }

    QList<QQuickItem*> visibleItems() const { return visibleItemsOf(window()); }

    static QList<QQuickItem*> visibleItemsOf(const QQuickWindow& window) {
        QList<QQuickItem*> items{window.contentItem()};
        for (qsizetype i = 0; i < items.size(); ++i) {
            std::ranges::copy_if(items[i]->childItems(), std::back_inserter(items), &QQuickItem::isVisible);
        }
        return items;
    }

    /// Null unless it is on show.
    QQuickItem* find(const QString& name) const {
        const QList<QQuickItem*> items = visibleItems();
        const auto found = std::ranges::find(items, name, &QObject::objectName);
        return found == items.end() ? nullptr : *found;
    }

    QQuickItem& item(const QString& name) const {
        until([&] { return find(name) != nullptr; }, name);
        return *find(name);
    }

    QString text(const QString& name) const { return item(name).property("text").toString(); }

    /// The text of `name` once it holds `wanted`, or as it stands if it never does.
    QString textWith(const QString& name, const QString& wanted) const {
        (void)QTest::qWaitFor([&] { return text(name).contains(wanted); }, patience);
        return text(name);
    }

    /// Waits for a frame, after which every layout is up to date.
    void draw() const {
        bool drawn = false;
        const QObject waiter;
        QObject::connect(&window(), &QQuickWindow::frameSwapped, &waiter, [&] { drawn = true; });
        window().update();
        until([&] { return drawn; }, "a frame");
    }

    QPoint placeIn(const QString& name, std::optional<QPointF> point = {}) const {
        item(name);
        draw();
        return item(name).mapToScene(point.value_or(item(name).boundingRect().center())).toPoint();
    }

    void click(const QString& name, std::optional<QPointF> point = {}) const {
        QTest::mouseClick(&window(), Qt::LeftButton, {}, placeIn(name, point));
    }

    /// Chooses `entry` from the menu that a right click on `name` opens.
    void menu(const QString& name, const QString& entry) const {
        QTest::mouseClick(&window(), Qt::RightButton, {}, placeIn(name));
        click(entry);
    }

    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(&window(), code, modifiers);
    }

    void type(const QString& typed) const {
        for (const QChar letter : typed) {
            for (const QEvent::Type kind : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(kind, letter.toUpper().unicode(), {}, letter);
                QCoreApplication::sendEvent(&window(), &event);
            }
        }
    }

    /// Replaces what is in a text field.
    void fill(const QString& name, const QString& typed) const {
        if (name == "field" && !find(name)) { // The lab shows it only to those who ask.
            key(Qt::Key_L, Qt::ControlModifier);
        }
        click(name);
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_Delete);
        type(typed);
    }

    /// Picks the entry at `index` of a drop-down list.
    void choose(const QString& name, int index) const {
        item(name).forceActiveFocus();
        key(Qt::Key_Home);
        for (int step = 0; step < index; ++step) {
            key(Qt::Key_Down);
        }
    }

    /// Goes to a page of the lab, from the tray or from another page.
    void openLab(app::Lab::Page page) const {
        if (!find("leaveLab")) {
            click("tab1");
        }
        click(QString("labJob%1").arg(static_cast<int>(app::Lab::jobOf(page))));
        if (const QQuickItem* chooser = find("labPages")) {
            const auto pages = chooser->property("pages").value<QList<int>>();
            click(QString("labPages%1").arg(pages.indexOf(static_cast<int>(page))));
        }
    }

    /// Calls `look` on every page of the lab, and goes back to the tray.
    void tourLab(const std::function<void()>& look) const {
        click("tab1");
        for (const QString job : {"labJob0", "labJob1", "labJob2"}) {
            click(job);
            int page = 0;
            do {
                if (find("labPages")) {
                    click(QString("labPages%1").arg(page));
                }
                draw();
                look();
            } while (find(QString("labPages%1").arg(++page)));
        }
        click("leaveLab");
    }

    /// Types an expression, rolls it, and waits for the dice to lie in the tray.
    Landed roll(const QString& expression) {
        key(Qt::Key_L, Qt::ControlModifier);
        type(expression);
        key(Qt::Key_Return);
        key(Qt::Key_Escape);
        return rest();
    }

    Landed rest() {
        app::TrayController& scene = *session.scene();
        if (skipsThrows && scene.moving()) {
            draw();
            scene.skip();
        }
        until([&] { return !scene.moving(); }, "the throw");
        scene.skip(); // The camera's move, and the values' flight.
        until(
            [&] { return !scene.animating() && scene.bodies().size() == scene.throwLayout().bodies.size(); },
            "the dice");
        if (!session.result()->present()) {
            throw std::runtime_error("Nothing was rolled.");
        }
        const app::ShownRoll& show = *session.result()->show();
        const auto [total, verdict] = show.valuesOf(0).front();
        return {show.record.plan, total, verdict, show.record.rounds.front().dice};
    }

    app::Card historyCard(int row) {
        until([&] { return historySize() > row; }, "the history");
        return session.history()->index(row).data(app::History::Told).value<app::Card>();
    }
    int historySize() { return session.history()->rowCount({}); }
    /// The size of the history once the dice lie still.
    int rollsMade() {
        rest();
        return historySize();
    }

    app::Session session;
    /// Whether `rest` ends a throw after its first frame, as an impatient user does, and does not watch it
    /// all.
    bool skipsThrows = false;

private:
    static constexpr int patience = 60'000;

    app::Window window_;
};

} // namespace astragal::test
