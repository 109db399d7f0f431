import QtQuick
import QtQuick3D
import Astragal

// Dice on a plain cloth.
Rectangle {
    id: picture

    required property DiceScene diceScene
    required property Preferences preferences

    color: "#1b6648"

    View3D {
        anchors.fill: parent
        camera: lens
        environment: DiceEnvironment {
            samples: 4
        }

        CustomCamera {
            id: lens
            projection: picture.diceScene.projection
        }
        DiceWorld {
            diceScene: picture.diceScene
            preferences: picture.preferences
            gpu: true
            shaded: true
        }
    }
}
