import QtQuick
import QtQuick.Layouts
import Astragal

// Puts words on a chart, and copies or saves it.
ModalDialog {
    id: dialog

    required property ChartPicture picture
    required property Keyboard keyboard
    required property Notices notices

    component Caption: Note {
        Layout.topMargin: Theme.gap / 2
        Accessible.ignored: true
    }

    function saveAs(suffix: string, title: string): void {
        keyboard.commitTyping();
        prompt.asSvg = suffix === "svg";
        prompt.askToSave(title, "astragal." + suffix, notices);
    }

    title: qsTr("Picture of the chart")
    width: Math.min(900 * Theme.u, parent.width - 2 * margins)
    onOpened: titleField.forceActiveFocus()

    FilePrompt {
        id: prompt

        property bool asSvg

        onChosen: (file) => {
            dialog.picture.save(file, asSvg);
            dialog.close();
        }
    }
    RowLayout {
        spacing: Theme.margin

        PicturePreview {
            Layout.preferredWidth: Math.round(0.64 * dialog.width)
            Layout.preferredHeight: Math.round(Layout.preferredWidth * implicitHeight / implicitWidth)
            Layout.alignment: Qt.AlignTop
            picture: dialog.picture
            Accessible.role: Accessible.Graphic
            Accessible.name: dialog.title

            Rectangle {
                anchors.fill: parent
                color: "transparent"
                border.color: Theme.line
            }
        }
        ColumnLayout {
            spacing: Theme.gap / 2

            Caption {
                text: titleField.name
            }
            Field {
                id: titleField
                objectName: "pictureTitle"
                name: qsTr("Title")
                mostCharacters: 100
                text: dialog.picture.title
                onTextEdited: dialog.picture.title = text
            }
            Caption {
                text: across.name
            }
            Field {
                id: across
                objectName: "pictureAcross"
                name: qsTr("Horizontal axis")
                mostCharacters: 100
                text: dialog.picture.across
                onTextEdited: dialog.picture.across = text
            }
            Caption {
                text: up.name
            }
            Field {
                id: up
                objectName: "pictureUp"
                name: qsTr("Vertical axis")
                mostCharacters: 100
                text: dialog.picture.up
                onTextEdited: dialog.picture.up = text
            }
            Caption {
                text: legend.name
            }
            Field {
                id: legend
                objectName: "pictureLegend"
                name: qsTr("Note under the chart")
                mostCharacters: 500
                text: dialog.picture.legend
                onTextEdited: dialog.picture.legend = text
            }
            Spacer {}
            RowLayout {
                Layout.fillHeight: false
                Layout.topMargin: Theme.gap
                spacing: Theme.gap / 2

                PushButton {
                    objectName: "savePNG"
                    Layout.fillWidth: true
                    glyph: Icons.save
                    text: "PNG…"
                    tip: qsTr("Save as a picture")
                    onClicked: dialog.saveAs("png", tip)
                }
                PushButton {
                    objectName: "saveSVG"
                    Layout.fillWidth: true
                    glyph: Icons.save
                    text: "SVG…"
                    tip: qsTr("Save as a drawing, which stays sharp at any size")
                    onClicked: dialog.saveAs("svg", tip)
                }
            }
            PushButton {
                objectName: "copyChart"
                Layout.fillWidth: true
                highlighted: true
                text: qsTr("Copy the chart")
                onClicked: {
                    dialog.keyboard.commitTyping();
                    dialog.picture.copy();
                    dialog.close();
                }
            }
        }
    }
}
