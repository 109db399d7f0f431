pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A figure, with a line below that says what it shows, or reads out the bar under the pointer.
// It is no Layout, which would keep the height that the line once had.
Item {
    id: chart

    required property Exports exports
    required property Figure figure
    required property string name
    // The CSV files that its page can write.
    property list<string> tables
    // A lesson holds the caption back until it explains.
    property bool captioned: true
    property bool offersTools: true
    readonly property alias view: view
    readonly property bool tabled: figure.tabled && !view.empty
    readonly property bool wide: width > Math.max(520 * Theme.u, 0.7 * Window.height)
    readonly property NumberView numbers: numberHolder.count > 0 ? numberHolder.itemAt(0) as NumberView : null
    readonly property real leastPlot: 100 * Theme.u
    readonly property real leastNumbers: numbers?.leastHeight ?? 0
    readonly property real leastHeight: (wide ? Math.max(leastPlot, leastNumbers) : leastPlot + leastNumbers) + footer.height
    readonly property real room: footer.y - Theme.gap / 2

    signal tableWanted(index: int, file: url)

    Layout.fillWidth: true
    Layout.fillHeight: true
    // Charts that share a page get equal room, whatever their captions.
    Layout.preferredHeight: 136 * Theme.u
    Layout.minimumHeight: leastHeight

    ChartView {
        id: view
        objectName: chart.objectName + "View"
        width: Math.round((chart.tabled && chart.wide ? 0.44 : 1) * chart.width)
        height: Math.round(chart.tabled && !chart.wide ? Math.min(0.32 * chart.room, chart.room - chart.leastNumbers) : chart.room)
        figure: chart.figure
        colours: Theme.colours
        activeFocusOnTab: true
        Accessible.role: Accessible.Chart
        Accessible.focusable: true
        Accessible.name: chart.name + ". " + (reading || (chart.captioned ? caption : ""))

        FocusRing {
            visible: view.activeFocus
        }
    }
    Conditional {
        id: numberHolder
        wanted: chart.tabled

        NumberView {
            objectName: chart.objectName + "Numbers"
            x: chart.wide ? chart.view.width + Theme.gap : 0
            y: chart.wide ? 0 : chart.view.height + Theme.gap / 2
            width: chart.width - x
            height: chart.room - y
            view: chart.view
        }
    }
    Item {
        id: footer
        y: chart.height - height
        width: chart.width
        height: Math.max(Math.ceil(2.5 * Theme.small), caption.implicitHeight)

        // The caption sets the height, so that reading a bar moves nothing.
        Note {
            id: caption
            objectName: chart.objectName + "Caption"
            anchors.verticalCenter: parent.verticalCenter
            width: Math.max(120 * Theme.u, chart.width - (tools.visible ? tools.width + Theme.gap / 2 : 0))
            text: chart.captioned ? view.caption : ""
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
        Row {
            id: tools
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            enabled: !view.empty
            // A tool that is in use can always be put down.
            visible: chart.captioned && (chart.offersTools || chart.tabled || chart.figure.normal)

            IconButton {
                objectName: chart.objectName + "Normal"
                implicitHeight: 26 * Theme.u
                visible: chart.figure.offersNormal && (chart.tabled || checked)
                glyph: Icons.bell
                text: qsTr("Lay a normal curve over the bars")
                checked: chart.figure.normal
                Accessible.checkable: true
                onClicked: chart.figure.normal = !checked
            }
            IconButton {
                objectName: chart.objectName + "Tabled"
                implicitHeight: 26 * Theme.u
                glyph: Icons.grid
                text: qsTr("Show the numbers")
                checked: chart.tabled
                Accessible.checkable: true
                onClicked: chart.figure.tabled = !checked
            }
            ShareButton {
                objectName: chart.objectName + "Share"
                implicitHeight: 26 * Theme.u
                exports: chart.exports
                view: view
                tables: chart.tables
                onTableWanted: (index, file) => chart.tableWanted(index, file)
            }
        }
    }
}
