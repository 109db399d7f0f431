import QtQuick
import QtQuick.Layouts
import Astragal
import Astragal.App

// Saves a chart as a picture, and its figures as a table.
RowLayout {
    id: row

    required property ChartView view
    required property Exports exports
    property bool hasTable: true

    signal tableWanted(file: url)

    Layout.alignment: Qt.AlignRight
    Layout.fillWidth: false
    enabled: !view.empty
    spacing: 0

    component Saver: Chip {
        id: saver

        signal chosen(file: url)

        objectName: "save" + text
        implicitHeight: 24 * Theme.u
        horizontalPadding: 6 * Theme.u
        flat: true
        ink: Theme.faint
        glyph: Icons.save
        font.pixelSize: Theme.small
        tip: qsTr("Save as %1").arg(text)
        onClicked: prompt.askToSave(tip, "astragal." + text.toLowerCase())

        FilePrompt {
            id: prompt
            onChosen: (file) => saver.chosen(file)
        }
    }

    Saver {
        text: "CSV"
        visible: row.hasTable
        onChosen: (file) => row.tableWanted(file)
    }
    Saver {
        text: "PNG"
        onChosen: (file) => row.view.save(file, false, row.exports)
    }
    Saver {
        text: "SVG"
        onChosen: (file) => row.view.save(file, true, row.exports)
    }
}
