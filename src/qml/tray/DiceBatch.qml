import QtQuick
import QtQuick3D
import Astragal.App

// All the dice of one solid and finish, at one level of detail.
Model {
    id: batch

    enum Detail { Lean, Quick, Fine }

    required property DiceScene diceScene
    required property NumeralAtlas numerals
    required property Texture prints
    required property int solid
    required property int finish
    required property int detail
    required property int steps
    required property vector3d lamp
    required property vector3d cloth
    readonly property string shader: diceScene.shaderFor(finish)

    geometry: DieGeometry {
        id: mesh
        solid: batch.solid
        steps: batch.steps
    }
    materials: CustomMaterial {
        property matrix4x4 ontoTray: batch.diceScene.projection
        property vector3d eye: batch.diceScene.eye
        property real spread: batch.diceScene.spread
        property real spreadSize: mesh.spreadSizeOf(batch.solid)
        property matrix4x4 facets0: mesh.facetsOf(batch.solid, 0)
        property matrix4x4 facets1: mesh.facetsOf(batch.solid, 1)
        property matrix4x4 facets2: mesh.facetsOf(batch.solid, 2)
        property matrix4x4 facets3: mesh.facetsOf(batch.solid, 3)
        property vector3d lamp: batch.lamp
        property vector3d cloth: batch.cloth
        property vector2d atlasGrid: batch.numerals.grid
        property real coloured: batch.numerals.coloured ? 1 : 0
        property TextureInput atlas: TextureInput {
            texture: batch.prints
        }

        shadingMode: CustomMaterial.Unshaded
        vertexShader: batch.detail === DiceBatch.Lean ? batch.shader + "_lean.vert" : "qrc:/shaders/die.vert"
        fragmentShader: ["qrc:/shaders/lean.frag", batch.shader + ".frag", batch.shader + "_fine.frag"][batch.detail]
    }
}
