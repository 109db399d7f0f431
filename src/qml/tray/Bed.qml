pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// The tray's cloth and rim. They are drawn once into a picture, whose cloth is enlarged as the camera closes in.
Item {
    id: bed

    required property real rim
    required property real corner
    required property int lining
    // The part of the picture that fills the tray, in shares of its sides.
    required property rect inView
    required property bool softwareGl
    readonly property bool enlarged: inView.width < 1
    // This much along the edges stays as it is: the rim, and the seam of the leather.
    readonly property int kept: (lining === Preferences.Leather ? 1.85 : 1.15) * rim
    readonly property int border: Math.min(kept + 0.95 * rim, width / 2, height / 2)
    // What is in view, moved inwards so that nothing of the kept edge is seen again, enlarged.
    readonly property point margin: Qt.point(kept / width, kept / height)
    readonly property rect shown: Qt.rect(inView.x + margin.x * (1 - inView.width - 2 * inView.x),
                                          inView.y + margin.y * (1 - inView.height - 2 * inView.y), inView.width, inView.height)
    readonly property rect middle: Qt.rect(border, border, width - 2 * border, height - 2 * border)

    component Part: ShaderEffect {
        readonly property ShaderEffectSource picture: whole
        readonly property rect inView: bed.shown
        readonly property rect area: Qt.rect(x, y, width, height)
        readonly property size extent: Qt.size(bed.width, bed.height)
        readonly property real kept: bed.kept
        readonly property real border: bed.border

        blending: false
        fragmentShader: "qrc:/shaders/cloth.frag.qsb"
    }

    Rectangle {
        id: drawing
        anchors.fill: parent
        color: Theme.window

        ShaderEffect {
            readonly property size extent: Qt.size(bed.width, bed.height)
            readonly property real rim: bed.rim
            readonly property real corner: bed.corner
            readonly property int lining: bed.lining

            anchors.fill: parent
            fragmentShader: "qrc:/shaders/tray.frag.qsb"
        }
    }
    ShaderEffectSource {
        id: whole
        anchors.fill: parent
        visible: !bed.softwareGl && !bed.enlarged
        sourceItem: drawing
        hideSource: true
        smooth: true
    }
    Part {
        anchors.fill: parent
        visible: !bed.softwareGl && bed.enlarged
    }
    // Software OpenGL copies pixels far faster than it shades them, so there the shader draws only the border.
    Conditional {
        wanted: bed.softwareGl

        LayerBlit {
            // It reaches under the border, or a screen's scale could leave a line of pixels between them.
            readonly property rect part: Qt.rect(bed.middle.x - 1, bed.middle.y - 1, bed.middle.width + 2, bed.middle.height + 2)

            anchors.fill: parent
            source: whole
            onto: part
            from: !bed.enlarged ? Qt.rect(0, 0, 0, 0)
                : Qt.rect(bed.shown.x * bed.width + bed.shown.width * part.x, bed.shown.y * bed.height + bed.shown.height * part.y,
                          bed.shown.width * part.width, bed.shown.height * part.height)
        }
    }
    Repeater {
        model: bed.softwareGl ? 4 : 0

        Part {
            required property int index
            readonly property bool across: index < 2

            x: index === 3 ? bed.middle.right : bed.kept
            y: across ? (index === 0 ? bed.kept : bed.middle.bottom) : bed.border
            width: across ? bed.width - 2 * bed.kept : bed.border - bed.kept
            height: across ? bed.border - bed.kept : bed.middle.height
            visible: bed.enlarged
        }
    }
}
