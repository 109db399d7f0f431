import QtQuick
import Astragal

// What an empty tray says.
Column {
    id: invitation

    required property real emblemSize

    spacing: Theme.gap
    opacity: 0.85

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        // In steps, since each size stays in the cache of images.
        width: 12 * Math.round(invitation.emblemSize / 12)
        height: width
        opacity: 0.45
        path: Icons.die
        weight: 0.7
        color: Theme.trayInk
    }
    Note {
        width: parent.width
        text: qsTr("Click or press Space to roll")
        color: Theme.trayInk
        font.pixelSize: Theme.large
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignHCenter
    }
    Note {
        width: parent.width
        text: qsTr("or drag and let go to throw")
        color: Theme.trayInk
        horizontalAlignment: Text.AlignHCenter
    }
}
