import QtQuick
import QtQuick.Layouts
import Astragal
import Astragal.App

// A figure, with a line below that says what it shows, or reads out the bar under the pointer.
// Children stand at the end of that line. It is no Layout, which would keep the height that the line once had.
Item {
    id: chart

    required property Figure figure
    required property string name
    readonly property alias view: view
    default property alias tools: ending.data

    Layout.fillWidth: true
    Layout.fillHeight: true
    // Charts that share a page get equal room, whatever their captions.
    Layout.preferredHeight: 136 * Theme.u
    Layout.minimumHeight: 100 * Theme.u + footer.height

    data: [
        ChartView {
            id: view
            objectName: chart.objectName + "View"
            width: chart.width
            height: footer.y - Theme.gap / 2
            figure: chart.figure
            inks: Theme.inks
            activeFocusOnTab: true
            Accessible.role: Accessible.Chart
            Accessible.focusable: true
            Accessible.name: chart.name + ". " + (reading || caption)

            FocusRing {
                visible: view.activeFocus
            }
        },
        Item {
            id: footer
            y: chart.height - height
            width: chart.width
            height: Math.max(Math.ceil(2.5 * Theme.small), caption.implicitHeight)

            Row {
                id: ending
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
            }
            // The caption sets the height, so that reading a bar moves nothing.
            Note {
                id: caption
                objectName: chart.objectName + "Caption"
                anchors.verticalCenter: parent.verticalCenter
                width: Math.max(120 * Theme.u, chart.width - ending.width)
                text: view.caption
                color: view.reading === "" ? Theme.faint : "transparent"
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true

                Note {
                    objectName: chart.objectName + "Reading"
                    anchors.fill: parent
                    text: view.reading
                    color: Theme.text
                    font.pixelSize: 13 * Theme.u
                    font.weight: Font.DemiBold
                    fontSizeMode: Text.VerticalFit
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }
        }
    ]
}
