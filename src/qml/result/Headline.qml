import QtQuick
import Astragal

// What the table wants to hear. It shrinks to fit its room.
Item {
    id: headline

    required property toldRoll card
    // The size of a lone number. Words are smaller.
    required property real size
    property string prefix
    property bool centred: false
    // It can be read at once, but has its full strength only when the dice's values have reached it.
    property bool awaited: false
    readonly property point middle: Qt.point((centred ? width : Math.min(width, implicitWidth)) / 2, height / 2)
    readonly property real wanted: !card.worded ? size : card.headline.length > 3 ? 0.68 * size : 0.78 * size

    implicitWidth: Math.ceil(measure.advanceWidth + (card.tone === 0 ? 2 : 1.4 * wanted))

    TextMetrics {
        id: measure
        text: headline.card.headline.slice(0, 80)
        font.pixelSize: Math.max(1, headline.wanted)
        font.weight: Font.Bold
    }
    PlainText {
        objectName: headline.prefix + "total"
        anchors.fill: parent
        // One line of digits leaves the top and the bottom of its box empty.
        anchors.topMargin: headline.card.worded ? 0 : -0.15 * headline.size
        anchors.bottomMargin: anchors.topMargin
        visible: headline.card.tone === 0 && text !== ""
        opacity: headline.awaited ? 0.5 : 1
        text: headline.card.headline
        font: measure.font
        fontSizeMode: Text.Fit
        minimumPixelSize: 8 * Theme.u
        wrapMode: Text.WordWrap
        horizontalAlignment: headline.centred ? Text.AlignHCenter : Text.AlignLeft
        Accessible.name: headline.card.spoken
    }
    Verdict {
        objectName: headline.prefix + "verdict"
        x: headline.centred ? (headline.width - width) / 2 : 0
        width: Math.min(headline.width, headline.implicitWidth)
        height: headline.height
        opacity: headline.awaited ? 0.5 : 1
        text: headline.card.tone === 0 ? "" : headline.card.headline
        tone: headline.card.tone
        size: Math.max(1, headline.wanted * width / headline.implicitWidth)
    }
}
