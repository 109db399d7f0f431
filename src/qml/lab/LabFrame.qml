import QtQuick
import Astragal

// The lab, which takes the whole window. It lends the field and the tray their places while they are wanted.
CachedLayer {
    id: frame

    required property Session session
    required property Dialogs dialogs
    required property bool typing
    required property real fieldHeight
    readonly property Lab lab: session.lab
    readonly property rect fieldPlace: Qt.rect(0, y + line.y, line.fieldWidth, line.height)
    // Its size does not depend on the page, since the next throw is simulated ahead for that size.
    readonly property rect trayPlace: Qt.rect(0, y + card.y, Math.round(0.24 * width), Math.round(Math.min(0.3 * width, 0.52 * height)))

    signal typingToggled

    cached: session.graphics.softwareGl

    LabBar {
        id: bar
        width: frame.width
        lab: frame.lab
        table: frame.session.table
        onSettingsWanted: frame.dialogs.showSettings()
        onHelpWanted: frame.dialogs.showHelp()
    }
    ProblemLine {
        id: line
        y: bar.height + Math.round(0.75 * Theme.gap)
        width: frame.width
        visible: typing || (frame.lab.job === Lab.Teach && frame.lab.aboutRoll)
        lab: frame.lab
        currentRoll: frame.session.currentRoll
        roller: frame.session.roller
        typing: frame.typing
        fieldHeight: frame.fieldHeight
        onTypingToggled: frame.typingToggled()
    }
    PlainText {
        objectName: "labTotal"
        y: card.y + frame.trayPlace.height
        width: frame.trayPlace.width
        height: frame.height - y
        visible: frame.lab.showsTray
        opacity: frame.session.scene.cleared ? 0.2 : 1
        text: frame.session.result.card.brief
        font.pixelSize: 84 * Theme.u
        font.weight: Font.Bold
        fontSizeMode: Text.Fit
        wrapMode: Text.WordWrap
        horizontalAlignment: Text.AlignHCenter
        Accessible.name: frame.session.result.spoken
    }
    Card {
        id: card
        x: frame.lab.showsTray ? frame.trayPlace.width + Theme.margin : 0
        y: line.visible ? line.y + line.height + Theme.gap / 2 : line.y
        width: frame.width - x
        height: frame.height - y

        Deferred {
            file: "lab/LabPage.qml"
            given: ({ session: frame.session, dialogs: frame.dialogs })
        }
    }
}
