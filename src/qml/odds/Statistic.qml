import QtQuick
import QtQuick.Layouts
import Astragal

// A figure after its name, on one baseline.
RowLayout {
    id: statistic

    required property string label
    required property string value
    property int size: Theme.body

    Layout.fillWidth: true
    Layout.maximumWidth: Math.ceil(implicitWidth)
    spacing: 0.75 * Theme.gap

    PlainText {
        Layout.alignment: Qt.AlignBaseline
        text: statistic.label
        color: Theme.faint
        font.pixelSize: 13 * Theme.u
        Accessible.ignored: true
    }
    BoldText {
        Layout.alignment: Qt.AlignBaseline
        Layout.fillWidth: true
        text: statistic.value
        font.pixelSize: statistic.size
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9 * Theme.u
        Accessible.name: statistic.label + " " + statistic.value
    }
}
