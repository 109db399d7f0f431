pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Astragal

// The die that is being edited, turning over a scrap of cloth.
Rectangle {
    id: pane

    required property Preferences preferences
    required property graphicsInUse graphics
    required property int sides
    required property DiePreview preview
    readonly property size extent: Qt.size(width, height)

    objectName: "diePreview"
    radius: 1.5 * Theme.radius
    gradient: Gradient {
        GradientStop { position: 0; color: "#217553" }
        GradientStop { position: 1; color: "#12452f" }
    }
    onExtentChanged: preview.frame(extent)
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Preview of the die")

    Binding {
        target: pane.preview
        property: "usualFinish"
        value: pane.preferences.finish
    }
    FrameAnimation {
        running: !pane.graphics.flat && pane.preferences.animation !== Preferences.Off
        onTriggered: pane.preview.advance(frameTime)
    }
    Conditional {
        wanted: !pane.graphics.flat

        ViewHolder {
            width: pane.width
            height: pane.height

            View3D {
                objectName: "previewView"
                anchors.fill: parent
                camera: lens
                environment: DiceEnvironment {
                    samples: pane.graphics.samples
                }

                CustomCamera {
                    id: lens
                    projection: pane.preview.diceScene.projection
                }
                DiceWorld {
                    diceScene: pane.preview.diceScene
                    preferences: pane.preferences
                    gpu: pane.graphics.gpu
                    shaded: true
                }
            }
        }
    }
    FlatDie {
        anchors.centerIn: parent
        width: 0.6 * pane.height
        height: width
        visible: pane.graphics.flat
        sides: pane.sides
        tint: pane.preview.tint
    }
}
