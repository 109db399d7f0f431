pragma ComponentBehavior: Bound
import QtQuick
import Astragal

Item {
    id: tray

    // A Mirror is the game master's copy of the tray on the Players' screen, which has no controls.
    enum Role { Desk, Table, Players, Mirror }

    required property Session session
    required property int role
    // Of its top left corner, in the window.
    required property point place
    readonly property TrayController scene: session.scene
    readonly property Roller roller: session.roller
    readonly property real rim: Math.round(Math.max(12, 0.042 * Math.min(width, height)))
    readonly property real corner: 1.3 * rim
    // How much of its top a banner covers. The next throw keeps clear of that.
    property real covered: 0
    property real keptClear: 0
    readonly property real ceiling: Math.max(rim, Math.min(keptClear, 0.4 * height))
    readonly property rect inside: Qt.rect(rim, ceiling, width - 2 * rim, height - rim - ceiling)
    readonly property int badgeSize: Math.max(Theme.small, 0.6 * rim)
    readonly property bool keyed: session.preferences.lining === Preferences.Key
    readonly property bool leads: role === Tray.Players ? session.table.apart : role !== Tray.Mirror
    readonly property bool hasControls: role === Tray.Desk || role === Tray.Mirror
    // The 3D view is made once the window is up, so that it does not hold up the start.
    property bool shown: false

    // Its children are placed in the pixels of the tray that leads.
    component InScene: Item {
        width: tray.scene.view.width
        height: tray.scene.view.height
        scale: tray.leads ? 1 : tray.width / width
        transformOrigin: Item.TopLeft
    }

    function frame(): void {
        if (leads)
            scene.frame(Qt.size(width, height), inside, badgeSize);
    }

    objectName: "tray"
    activeFocusOnTab: true
    onInsideChanged: frame()
    onBadgeSizeChanged: frame()
    onLeadsChanged: frame()
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Dice tray")
    Accessible.description: session.result.spoken
    Accessible.onPressAction: roller.roll()

    Connections {
        target: tray.Window.window
        enabled: !tray.shown

        function onFrameSwapped(): void {
            soon.start(1);
        }
    }
    Connections {
        target: tray.session.expressionField

        function onSubmitted(): void {
            tray.keptClear = tray.covered;
        }
    }
    Delay {
        id: soon
        onElapsed: tray.shown = true
    }
    FrameAnimation {
        running: tray.scene.animating && tray.leads
        onTriggered: tray.scene.advance()
    }
    Conditional {
        wanted: !tray.session.graphics.flat && !tray.keyed

        Bed {
            width: tray.width
            height: tray.height
            rim: tray.rim
            corner: tray.corner
            lining: tray.session.preferences.lining
            inView: tray.scene.closeUp.cloth
            softwareGl: tray.session.graphics.softwareGl
        }
    }
    Conditional {
        wanted: tray.session.graphics.flat && !tray.keyed

        FlatBed {
            width: tray.width
            height: tray.height
            radius: tray.corner
            rim: tray.rim
            lining: tray.session.preferences.lining
        }
    }
    Rectangle {
        anchors.fill: parent
        visible: tray.keyed
        color: "#00b140"
    }
    Invitation {
        x: tray.inside.x
        y: tray.inside.y
        z: 1 // Above the shadows.
        width: tray.inside.width
        height: tray.inside.height
        visible: tray.scene.empty && !tray.keyed
        dice: tray.scene
        flat: tray.session.graphics.flat
    }
    InScene {
        TileView {
            x: tray.scene.tileArea.x
            y: tray.scene.tileArea.y
            width: tray.scene.tileArea.width
            height: tray.scene.tileArea.height
            visible: width > 0
            scene: tray.scene
            pips: tray.session.preferences.pips
        }
    }
    Conditional {
        wanted: tray.shown && !tray.session.graphics.flat

        DiceView {
            objectName: "diceView"
            place: tray.place
            width: tray.width
            height: tray.height
            dice: tray.session.scene
            graphics: tray.session.graphics
            preferences: tray.session.preferences
        }
    }
    InScene {
        id: marks
        clip: flourish.visible

        Repeater {
            model: tray.scene.badges

            Badge {
                id: badge

                required span
                required property point tail
                required property point tip
                required property bool points

                room: tray.scene.view
                fontSize: tray.badgeSize / marks.scale

                Rectangle {
                    x: badge.tail.x - badge.x
                    y: badge.tail.y - badge.y - height / 2
                    z: -1
                    width: Math.hypot(badge.tip.x - badge.tail.x, badge.tip.y - badge.tail.y)
                    height: 0.12 * badge.height
                    radius: height / 2
                    transformOrigin: Item.Left
                    rotation: Math.atan2(badge.tip.y - badge.tail.y, badge.tip.x - badge.tail.x) * 180 / Math.PI
                    antialiasing: true
                    visible: badge.points
                    color: badge.tint
                }
            }
        }
        Rectangle {
            objectName: "dieCursor"
            x: tray.scene.cursor.x - border.width
            y: tray.scene.cursor.y - border.width
            width: tray.scene.cursor.width + 2 * border.width
            height: tray.scene.cursor.height + 2 * border.width
            visible: tray.scene.cursor.width > 0
            radius: 0.25 * height
            color: "transparent"
            border.color: "#ffd35c"
            border.width: 3
        }
        Flourish {
            id: flourish
            reach: 0.42 * Math.min(marks.width, marks.height)
        }
        TrayPointer {
            anchors.fill: parent
            roller: tray.roller
            holds: tray.session.holds
            dice: tray.scene
            onPressed: tray.forceActiveFocus(Qt.MouseFocusReason)
        }
    }
    Connections {
        target: tray.scene

        function onFlourished(place: point): void {
            flourish.burstAt(place);
        }
    }
    Chip {
        objectName: "offerSample"
        anchors.horizontalCenter: parent.horizontalCenter
        y: tray.inside.bottom - height - Theme.margin
        visible: tray.role === Tray.Desk && !tray.session.lab.open && tray.scene.empty && !tray.keyed && tray.height > 260 * Theme.u
                 && tray.session.preferences.offerSample && tray.session.saved.none
        fill: "#33000000"
        ink: Theme.trayInk
        text: qsTr("Playing a role-playing game? Try a sample character")
        onClicked: tray.session.campaign.addSample()
    }
    Rim {
        anchors.fill: parent
        scene: tray.session.scene
        secrets: tray.session.secrets
        holds: tray.session.holds
        flat: tray.session.graphics.flat
        scorePad: tray.session.scorePad
        roller: tray.session.roller
        thickness: tray.rim
        corner: tray.corner
        hasControls: tray.hasControls
        mirrors: !tray.leads
    }
    FocusRing {
        visible: tray.activeFocus && tray.hasControls
        anchors.margins: -3 * Theme.u
        radius: tray.corner + 3 * Theme.u
        border.color: Qt.alpha(Theme.accent, 0.55)
    }
}
