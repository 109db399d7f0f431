pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Astragal

T.ApplicationWindow {
    id: window

    required property Session session
    readonly property bool atTable: session.table.active
    readonly property bool lecturing: session.table.lecturing
    // The preview of an import needs the tray, so the lab waits until it is closed.
    readonly property bool inLab: session.lab.open && !atTable && !session.importer.shown
    readonly property bool atDesk: !atTable && !inLab
    readonly property LabFrame labFrame: lab.count > 0 ? lab.itemAt(0) as LabFrame : null
    readonly property Tray tray: trayArea.tray
    // At the table and in the lab the field shows only while it is typed in.
    property bool typing: false

    minimumWidth: 640
    minimumHeight: 440
    title: "Astragal"
    color: Theme.window
    font.family: "Inter"
    onActiveChanged: active && session.catchUp()
    onAtTableChanged: {
        dialogHost.dismiss();
        stopTyping();
    }
    onInLabChanged: {
        typing = inLab && session.lab.aboutRoll && !session.currentRoll.valid;
        releaseFocus();
    }
    onActiveFocusItemChanged: {
        if (atTable && typing && activeFocusItem === tray)
            stopTyping();
        else if (inLab && activeFocusItem === contentItem) // A page has gone, and its focused control with it.
            refocus.start();
    }
    onClosing: session.table.apart = false

    // Gives the keys back to the window.
    function releaseFocus(): void {
        (inLab ? desk : tray).forceActiveFocus();
    }

    function stopTyping(): void {
        if (typing && !session.currentRoll.valid)
            session.expressionField.takeBack();
        typing = false;
        releaseFocus();
    }

    // A notice lies over the tray. In the lab it lies at the bottom right, just clear of a chart's two buttons.
    function noticeX(noticeWidth: real): real {
        return Math.max(Theme.margin, Math.round(main.x + (inLab ? main.width - noticeWidth - 76 * Theme.u : (main.width - noticeWidth) / 2)));
    }

    function edit(): void {
        typing = !atDesk;
        expression.edit();
    }

    Timer {
        id: refocus
        interval: 0
        onTriggered: window.activeFocusItem === window.contentItem && window.releaseFocus()
    }
    Binding {
        target: Theme
        property: "dark"
        value: window.session.preferences.dark || window.atTable
    }
    Binding {
        target: Theme
        property: "finish"
        value: window.session.preferences.finish
    }
    Binding {
        target: Theme
        property: "u"
        value: Theme.unitFor(window.width, window.height, window.session.preferences.textSize + (window.lecturing ? 2 : 0))
    }
    Item {
        id: desk
        anchors.fill: parent
        Keys.onPressed: (event) => {
            event.accepted = window.session.keyboard.press(event.key, event.text, event.modifiers, event.isAutoRepeat);
            if (event.key === Qt.Key_Escape)
                window.releaseFocus();
        }

        // Anchored, since several heights here follow from the width, which a Layout may give up on.
        Item {
            id: main

            property real stripHeight

            x: Theme.margin
            y: Theme.margin
            width: (window.atDesk ? side.x : desk.width) - 2 * x
            height: desk.height - 2 * y

            CachedLayer {
                id: head
                width: main.width
                height: Math.ceil(chosenSet.visible ? chosenSet.y + chosenSet.height : quick.y + quick.height)
                visible: window.atDesk
                cached: window.session.graphics.softwareGl

                Item {
                    id: home
                    width: main.width
                    height: expression.height
                }
                QuickRolls {
                    id: quick
                    y: home.height + Theme.gap / 2
                    width: main.width
                    form: window.session.gameForm
                    roller: window.session.roller
                    campaign: window.session.campaign
                    foldable: window.session.saved.none
                    onGamesWanted: dialogHost.showGames()
                    onRangeWanted: dialogHost.showRange()
                }
                ChipLine {
                    x: main.width - used
                    y: quick.y
                    width: main.width - quick.used - Theme.gap
                    visible: width > 110 * Theme.u

                    Repeater {
                        model: window.session.chosenSet.counters

                        SavedChip {
                            required property int index

                            objectName: "counterChip" + index
                            menus: dialogHost.savedMenus
                        }
                    }
                }
                SetLine {
                    id: chosenSet
                    y: quick.y + quick.height + Theme.gap / 2
                    width: main.width
                    visible: window.session.chosenSet.size > 0
                    menus: dialogHost.savedMenus
                    isPrivate: true
                    onFinderWanted: dialogHost.showFinder()
                }
            }
            Conditional {
                wanted: window.atTable

                CachedLayer {
                    width: main.width
                    height: strip.height
                    cached: window.session.graphics.softwareGl
                    onHeightChanged: main.stripHeight = height
                    Component.onCompleted: main.stripHeight = height

                    TableStrip {
                        id: strip
                        width: main.width
                        session: window.session
                        dialogs: dialogHost
                        onTypingWanted: window.edit()
                    }
                }
            }
            Conditional {
                id: lab
                wanted: window.inLab

                LabFrame {
                    y: -Theme.gap
                    width: main.width
                    height: main.height - y
                    session: window.session
                    dialogs: dialogHost
                    typing: window.typing
                    fieldHeight: expression.height
                    onTypingToggled: window.typing ? window.stopTyping() : window.edit()
                }
            }
            TrayArea {
                id: trayArea
                visible: !window.inLab || window.session.lab.showsTray
                y: window.labFrame?.trayPlace.y ?? (window.atTable ? main.stripHeight : head.height) + Theme.gap
                width: window.labFrame?.trayPlace.width ?? main.width
                height: window.labFrame?.trayPlace.height ?? Math.max(80, Math.round((window.atTable ? 0.76 * main.height : foot.y) - Theme.gap - y))
                place: Qt.point(main.x, main.y + y)
                alone: window.inLab
                role: window.atTable ? Tray.Table : window.session.table.apart ? Tray.Mirror : Tray.Desk
                session: window.session
                covered: window.inLab || expression.mistaken ? 0 : advice.height
            }
            CachedLayer {
                id: foot

                // Its height does not depend on the roll, so the tray never moves. The tray keeps half the window.
                readonly property real usual: Math.ceil(76 * Theme.u + 0.75 * Theme.gap + picker.height)
                readonly property real room: Math.floor(main.height - head.height - 2 * Theme.gap - window.height / 2)
                readonly property bool cramped: window.session.chosenSet.size > 0 && room < usual

                anchors.bottom: parent.bottom
                width: main.width
                height: cramped ? Math.max(Math.round(104 * Theme.u), room) : usual
                visible: window.atDesk
                cached: window.session.graphics.softwareGl

                ResultBar {
                    id: resultBar
                    width: main.width
                    height: picker.visible ? Math.round(76 * Theme.u) : foot.height
                    result: window.session.result
                    followUps: window.session.followUps
                    preferences: window.session.preferences
                    scene: window.session.scene
                    keyboard: window.session.keyboard
                    holds: window.session.holds
                }
                DicePicker {
                    id: picker
                    y: foot.height - height
                    width: main.width
                    visible: !foot.cramped && !window.session.gameForm.chosen && window.session.currentRoll.buildable
                    picker: window.session.picker
                    stacked: main.width < 440 * Theme.u
                }
            }
            Conditional {
                id: tableFoot
                wanted: window.atTable

                TableFoot {
                    y: trayArea.y + trayArea.height + Theme.gap
                    width: main.width
                    height: main.height - y
                    session: window.session
                }
            }
            ValueFlights {
                visible: !window.inLab
                tray: window.tray
                total: tableFoot.count > 0 ? (tableFoot.itemAt(0) as TableFoot).total : resultBar.total
            }
            Card {
                id: prompt
                x: Math.round((main.width - width) / 2)
                y: trayArea.y + Math.round(0.2 * trayArea.height)
                z: 1
                width: Math.min(main.width, 900 * Theme.u)
                height: expression.height + 2 * Theme.margin
                visible: window.atTable && window.typing
                border.color: Theme.edge

                // It takes the clicks that would throw the dice beneath.
                MouseArea {
                    anchors.fill: parent
                }
            }
            ExpressionBar {
                id: expression
                parent: window.atTable ? prompt : window.inLab ? main : home
                x: window.atTable ? Theme.margin : 0
                y: window.labFrame?.fieldPlace.y ?? x
                width: window.labFrame?.fieldPlace.width ?? parent.width - 2 * x
                visible: !window.inLab || window.typing
                size: window.atTable ? 2 : 1
                leadsToEditor: !window.atTable
                expressionField: window.session.expressionField
                completer: window.session.completer
                importer: window.session.importer
                campaign: window.session.campaign
                keyboard: window.session.keyboard
                onWanted: window.typing = !window.atDesk
                onRolled: window.atTable && window.session.currentRoll.valid && window.stopTyping()
                onEscaped: window.stopTyping()
            }
            Advice {
                id: advice
                x: prompt.visible ? prompt.x : 0
                y: prompt.visible ? prompt.y + prompt.height + Theme.gap : window.inLab ? expression.y + expression.height : trayArea.y
                z: 1
                width: prompt.visible ? prompt.width : window.inLab ? expression.width : main.width
                visible: window.atDesk || window.typing || (window.atTable && !window.session.roller.hidesNext)
                bar: expression
                hints: window.session.hints
                fontSize: window.atTable ? Theme.large : Math.round(13 * Theme.u)
            }
        }
        CachedLayer {
            id: side
            x: desk.width - width - Theme.margin
            y: Theme.margin
            width: Math.round(Math.max(284 * Theme.u, 0.3 * desk.width))
            height: desk.height - 2 * y
            visible: window.atDesk || window.session.importer.shown
            cached: window.session.graphics.softwareGl

            SidePanel {
                anchors.fill: parent
                session: window.session
                dialogs: dialogHost
            }
        }
        Conditional {
            wanted: window.atTable

            PointerHider {
                width: desk.width
                height: desk.height
            }
        }
        DropArea {
            anchors.fill: parent
            keys: ["text/uri-list", "text/plain"]
            enabled: !window.atTable
            onDropped: (drop) => drop.hasUrls ? window.session.takeDropped(drop.urls[0]) : window.session.importer.take(drop.text)

            Banner {
                anchors.fill: parent
                anchors.margins: Theme.margin
                visible: (parent as DropArea).containsDrag
                opacity: 0.94

                BoldText {
                    anchors.centerIn: parent
                    width: parent.width - 2 * Theme.margin
                    text: qsTr("Drop a character, a monster, random tables or a record of real rolls")
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.Wrap
                    font.pixelSize: 26 * Theme.u
                }
            }
        }
        ExportProgress {
            id: progress
            parent: T.Overlay.overlay
            z: 1
            x: window.noticeX(width)
            y: window.inLab ? desk.height - 2 * Theme.margin - toast.height - (visible ? height + Theme.gap : 0)
                            : main.y + trayArea.y + Math.max(window.tray.rim, window.typing ? 0 : advice.height) + Theme.gap
            exports: window.session.exports
        }
        Toast {
            id: toast
            parent: T.Overlay.overlay
            z: 1
            x: window.noticeX(width)
            y: progress.y + (progress.visible ? progress.height + Theme.gap : 0)
            notices: window.session.notices
        }
    }
    Dialogs {
        id: dialogHost
        anchors.fill: parent
        session: window.session
        onClosed: window.releaseFocus()
    }
    Shortcuts {
        keyboard: window.session.keyboard
    }
    Connections {
        target: window.inLab ? window.session.lab : null

        function onTurned(): void {
            if (window.typing && !window.session.lab.aboutRoll) {
                window.typing = false;
                window.releaseFocus();
            }
        }
    }
    Connections {
        target: window.session.keyboard

        function onFieldWanted(): void {
            window.edit();
        }
        function onHelpWanted(): void {
            dialogHost.showHelp();
        }
        function onFinderWanted(): void {
            dialogHost.showFinder();
        }
        function onGamesWanted(): void {
            dialogHost.showGames();
        }
    }
}
