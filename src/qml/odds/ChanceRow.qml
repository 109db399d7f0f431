import QtQuick
import QtQuick.Layouts
import Astragal

// One chance. A click asks for its exact fraction.
Pressable {
    id: row

    required property string label
    required property string percent
    required property string ways
    required property real share
    required property bool cameUp
    required property int key
    property bool metered: false
    property bool prominent: false

    implicitHeight: (prominent ? 42 : metered ? 29 : 22) * Theme.u
    bottomPadding: metered ? 5 * Theme.u : 0
    text: label + ": " + percent + (ways === "" ? "" : " (" + ways + ")")
    Accessible.name: cameUp ? qsTr("%1, came up").arg(text) : text
    Accessible.description: qsTr("Show the exact fraction")

    RowLayout {
        id: line

        width: row.availableWidth
        height: row.availableHeight
        spacing: 0.75 * Theme.gap

        Icon {
            Layout.preferredWidth: Theme.body
            Layout.preferredHeight: Theme.body
            visible: row.cameUp
            path: Icons.pointer
            color: Theme.accent
        }
        PlainText {
            id: name

            objectName: "chanceName"
            Layout.fillWidth: true
            text: row.label
            font.pixelSize: 13 * Theme.u
            font.weight: row.cameUp ? Font.Bold : Font.Normal
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 10 * Theme.u
            Accessible.ignored: true
        }
        PlainText {
            // The name matters more, and the fraction is a click away.
            visible: (row.cameUp ? Theme.body + line.spacing : 0) + smallestName.advanceWidth + implicitWidth
                     + 2 * line.spacing + Math.max(figure.implicitWidth, figure.Layout.minimumWidth)
                     < row.availableWidth
            text: row.ways
            color: Theme.faint
            font.pixelSize: Theme.small
            Accessible.ignored: true
        }
        PlainText {
            id: figure

            Layout.minimumWidth: 48 * Theme.u
            text: row.percent
            color: row.prominent ? Theme.accent : Theme.text
            font.pixelSize: row.prominent ? 26 * Theme.u : Theme.body
            font.weight: Font.Bold
            font.underline: row.hovered
            horizontalAlignment: Text.AlignRight
            Accessible.ignored: true
        }
    }
    background: Item {
        Meter {
            anchors.bottom: parent.bottom
            width: parent.width
            height: (row.prominent ? 4 : 2) * Theme.u
            visible: row.metered
            share: row.share
        }
        FocusRing {
            visible: row.visualFocus
        }
    }

    TextMetrics {
        id: smallestName

        text: row.label
        font.pixelSize: name.minimumPixelSize
        font.weight: Font.Bold
    }
    Hint {
        text: row.Accessible.description
        wanted: row.hovered
    }
}
