pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Astragal

// A die of one's own, or the look of a set or a label.
EditorDialog {
    id: editor

    required property Preferences preferences
    required property graphicsInUse graphics
    required property DieDraft draft
    readonly property bool ofDie: draft.subject === DieDraft.Die
    readonly property real room: T.Overlay.overlay.width - 2 * margins
    readonly property bool sideBySide: ofDie && room > 780 * Theme.u
    property int pictured: 0

    component Heading: Note {
        font.weight: Font.DemiBold
    }

    title: ofDie ? qsTr("Your own die") : qsTr("How this set’s dice look")
    width: Math.min((sideBySide ? 820 : 450) * Theme.u, room)
    model: draft

    GridLayout {
        columns: editor.sideBySide ? 2 : 1
        columnSpacing: 1.5 * Theme.margin

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: !editor.sideBySide
            Layout.preferredWidth: 420 * Theme.u
            spacing: Theme.gap

            RowLayout {
                spacing: Theme.margin

                DiePreviewPane {
                    Layout.preferredWidth: 200 * Theme.u
                    Layout.preferredHeight: 200 * Theme.u
                    preview: editor.draft.preview
                    preferences: editor.preferences
                    graphics: editor.graphics
                    sides: editor.draft.faces.count
                }
                ColumnLayout {
                    Layout.alignment: Qt.AlignTop
                    spacing: Theme.gap / 2

                    Heading {
                        text: name.name
                    }
                    Field {
                        id: name
                        objectName: "dieName"
                        name: editor.ofDie ? qsTr("Name") : qsTr("Label")
                        placeholderText: editor.ofDie ? qsTr("Such as @fate") : qsTr("All dice, or such as fire")
                        text: editor.draft.name
                        onTextEdited: editor.draft.name = text
                        onSubmitted: editor.submit()
                        Component.onCompleted: forceActiveFocus()
                    }
                    Heading {
                        Layout.topMargin: Theme.gap / 2
                        visible: editor.ofDie
                        text: solid.name
                    }
                    Choice {
                        id: solid
                        objectName: "dieSolid"
                        name: qsTr("Solid")
                        Layout.fillWidth: true
                        visible: editor.ofDie
                        model: editor.draft.solids
                        chosen: editor.draft.solid
                        onPicked: (index) => editor.draft.solid = index
                    }
                    Heading {
                        Layout.topMargin: Theme.gap / 2
                        text: finish.name
                    }
                    Choice {
                        id: finish
                        objectName: "dieFinish"
                        name: qsTr("Finish")
                        Layout.fillWidth: true
                        model: editor.draft.finishes
                        chosen: editor.draft.finish
                        onPicked: (index) => editor.draft.finish = index
                    }
                    Flow {
                        Layout.fillWidth: true
                        Layout.topMargin: Theme.gap / 2
                        spacing: Theme.gap / 2

                        Repeater {
                            model: editor.ofDie ? [] : editor.draft.labels

                            Chip {
                                required property string modelData

                                width: Math.min(implicitWidth, 120 * Theme.u)
                                text: modelData
                                Accessible.name: qsTr("Edit %1").arg(modelData)
                                onClicked: editor.draft.name = modelData
                            }
                        }
                    }
                }
            }
            Heading {
                text: body.name
            }
            Swatches {
                id: body
                objectName: "dieBody"
                name: qsTr("Body")
                colours: ["", "#c0283c", "#cf6f0a", "#e0b422", "#3f9b2f", "#0c86a6", "#2559c9", "#7a3fc4", "#c23483", "#ece6d8", "#24242a"]
                colourNames: [qsTr("Usual"), qsTr("Red"), qsTr("Orange"), qsTr("Gold"), qsTr("Green"), qsTr("Teal"), qsTr("Blue"), qsTr("Violet"), qsTr("Pink"), qsTr("White"), qsTr("Black")]
                chosen: editor.draft.body
                onPicked: (colour) => editor.draft.body = colour
            }
            Heading {
                text: ink.name
            }
            Swatches {
                id: ink
                objectName: "dieInk"
                name: qsTr("Ink")
                colours: ["", "#e8322e", "#ff9a2e", "#ffd35c", "#8df07a", "#6fe6f2", "#2a4fd6", "#c9a2ff", "#ff9ad0", "#ffffff", "#141210"]
                colourNames: body.colourNames
                chosen: editor.draft.ink
                onPicked: (colour) => editor.draft.ink = colour
            }
        }
        Column {
            id: faces
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
            visible: editor.ofDie

            Item {
                width: faces.width
                height: Math.round(18 * Theme.u)

                Heading {
                    text: qsTr("Number")
                }
                Heading {
                    x: 68 * Theme.u
                    text: qsTr("Word or symbol")
                }
                Heading {
                    x: faces.width - 116 * Theme.u
                    text: qsTr("Weight")
                }
                Heading {
                    x: faces.width - 56 * Theme.u
                    text: qsTr("Picture")
                }
            }
            ScrollPage {
                id: list
                width: faces.width
                height: Math.min(implicitHeight, 310 * Theme.u)
                padding: 0

                Column {
                    spacing: Theme.gap / 2

                    Repeater {
                        model: editor.draft.faces

                        FaceRow {
                            width: list.width - Theme.gap
                            draft: editor.draft
                            onActiveFocusChanged: editor.draft.preview.showFace(activeFocus ? index : -1, editor.preferences.animation === Preferences.Off)
                            onPictureWanted: {
                                editor.pictured = index;
                                // HEIC is listed so that its owner is told what to do, and finds no empty folder.
                                prompt.askToOpen(qsTr("Choose a picture"), "png jpg jpeg gif bmp heic");
                            }
                        }
                    }
                }
            }
        }
    }
    RowLayout {
        Layout.topMargin: Theme.gap

        Note {
            objectName: "dieRemark"
            text: editor.draft.pictureProblem || editor.draft.problem || editor.draft.remarks
            color: editor.draft.pictureProblem !== "" ? Theme.bad : Theme.faint
            font.pixelSize: Math.round(13 * Theme.u)
        }
        DiscardButton {
            model: editor.draft
        }
        PushButton {
            objectName: "dieSave"
            highlighted: true
            enabled: editor.draft.problem === "" || name.preeditText !== ""
            text: qsTr("Save")
            onClicked: editor.submit()
        }
        FilePrompt {
            id: prompt
            onChosen: (file) => editor.draft.setPicture(editor.pictured, file)
        }
    }
}
