pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Astragal

// The dice of a scene and their shadows.
Node {
    id: world

    required property DiceScene diceScene
    required property Preferences preferences
    required property bool gpu
    required property bool shaded
    property bool fine: true
    property bool lean: false
    property bool crowded: false
    readonly property vector3d lamp: Qt.vector3d(-0.44, 0.37, 0.818)
    // The colour of each lining, as the dice reflect it. A key colour must not show on them.
    readonly property vector3d cloth: [Qt.vector3d(0.03, 0.17, 0.09), Qt.vector3d(0.1, 0.015, 0.04), Qt.vector3d(0.06, 0.08, 0.12), Qt.vector3d(0.08, 0.08, 0.08)][preferences.lining]

    Texture {
        id: atlasTexture
        generateMipmaps: true
        mipFilter: world.gpu ? Texture.Linear : Texture.Nearest
        textureData: NumeralAtlas {
            id: numeralAtlas
            pips: world.preferences.pips
        }
    }
    Repeater3D {
        model: world.diceScene.batches

        // Both levels of detail stay ready, or changing between them would hold up the first frame of a throw.
        Node {
            id: batch

            required property int index
            required property int solid
            required property int finish

            // The first is always drawn, so that its shaders are ready for the first throw.
            visible: index === 0 || dice.occupied

            DieInstances {
                id: dice
                solid: batch.solid
                finish: batch.finish
                diceScene: world.diceScene
                atlas: numeralAtlas
            }
            Repeater3D {
                model: world.gpu ? 1 : 2

                DiceBatch {
                    required property int index

                    visible: index === (world.fine ? 0 : 1)
                    instancing: dice
                    diceScene: world.diceScene
                    numerals: numeralAtlas
                    prints: atlasTexture
                    solid: batch.solid
                    finish: batch.finish
                    detail: index === 0 ? DiceBatch.Fine : world.lean ? DiceBatch.Lean : DiceBatch.Quick
                    steps: [0, 1, world.crowded && !world.gpu ? 2 : 4][detail]
                    lamp: world.lamp
                    cloth: world.cloth
                }
            }
        }
    }
    Model {
        geometry: ShadowGeometry {
            diceScene: world.diceScene
            shaded: world.shaded
            lean: world.lean
        }
        materials: CustomMaterial {
            property matrix4x4 ontoTray: world.diceScene.projection

            shadingMode: CustomMaterial.Unshaded
            vertexShader: "qrc:/shaders/shadow.vert"
            fragmentShader: "qrc:/shaders/shadow.frag"
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            cullMode: Material.NoCulling
        }
    }
}
