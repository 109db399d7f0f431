import QtQuick
import QtQuick.Templates as T
import Astragal

// The players' screen: the tray and its result, and nothing that is hidden. The keys stay with the main window.
T.ApplicationWindow {
    id: window

    required property Session session

    title: qsTr("Astragal: the players’ screen")
    flags: Qt.Window | Qt.WindowDoesNotAcceptFocus
    color: Theme.window
    font.family: "Inter"
    onClosing: session.table.apart = false

    Binding {
        target: Theme
        property: "dark"
        value: true
    }
    Binding {
        target: Theme
        property: "finish"
        value: window.session.preferences.finish
    }
    Binding {
        target: Theme
        property: "u"
        value: Theme.unitFor(window.width, window.height, window.session.preferences.textSize)
    }
    TrayArea {
        id: trayArea
        x: Theme.margin
        y: Theme.margin
        width: window.width - 2 * x
        height: foot.y - Theme.gap - y
        place: Qt.point(x, y)
        role: Tray.Players
        session: window.session
    }
    TableFoot {
        id: foot
        x: trayArea.x
        y: window.height - height - Theme.margin
        width: trayArea.width
        height: Math.round(0.24 * window.height)
        workable: false
        session: window.session
    }
    ValueFlights {
        tray: trayArea.tray
        total: foot.total
    }
    PointerHider {
        anchors.fill: parent
    }
}
