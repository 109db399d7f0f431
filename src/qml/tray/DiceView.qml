pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Astragal.App

Item {
    id: view

    required property Session session
    required property point place
    readonly property TrayScene dice: session.scene
    readonly property vector3d lamp: Qt.vector3d(-0.5, 0.42, 0.757)
    // Without a GPU, anti-aliasing costs more than all the rest of a frame, so it waits for the dice to stop.
    // There are two views because changing the mode of one would hold up the first frame of each throw.
    readonly property bool smoothed: session.gpu || resizing.running || !(dice.moving || dice.empty)
    readonly property size extent: Qt.size(width, height)
    readonly property rect direct: canvases.direct(place, Qt.size(Window.width, Window.height))
    readonly property rect buffered: canvases.buffered(extent, Qt.size(Screen.width, Screen.height))
    readonly property int dragPause: 250

    component Air: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        tonemapMode: SceneEnvironment.TonemapModeNone
    }
    component Picture: View3D {
        required property rect area

        x: area.x
        y: area.y
        width: area.width
        height: area.height
        enabled: false
    }

    onWidthChanged: resizing.start(dragPause)
    onHeightChanged: resizing.start(dragPause)

    Canvases {
        id: canvases
    }
    // While an edge is dragged, the window and its layout may be a frame apart, which would move the direct view.
    Delay {
        id: resizing
    }
    Picture {
        area: view.direct
        visible: !view.smoothed
        renderMode: View3D.Inline
        importScene: world
        camera: lens
        environment: Air {}
    }
    Picture {
        area: view.buffered
        visible: view.smoothed
        importScene: world
        camera: lens
        environment: Air {
            antialiasingMode: SceneEnvironment.MSAA
            antialiasingQuality: view.session.gpu ? SceneEnvironment.VeryHigh : SceneEnvironment.High
        }
    }
    Node {
        id: world

        CustomCamera {
            id: lens
            projection: canvases.widened(view.dice.projection, view.extent, view.smoothed ? view.buffered : view.direct)
        }
        CustomMaterial {
            id: finish

            property matrix4x4 ontoTray: view.dice.projection
            property vector3d eye: view.dice.eye
            property vector3d lamp: view.lamp
            property real rich: view.session.gpu ? 1 : 0
            property vector3d bounce: [Qt.vector3d(0.1, 0.5, 0.3), Qt.vector3d(0.4, 0.1, 0.2), Qt.vector3d(0.2, 0.2, 0.3)][view.session.preferences.lining]
            property vector2d atlasGrid: numerals.grid
            property TextureInput atlas: TextureInput {
                texture: Texture {
                    generateMipmaps: true
                    mipFilter: view.session.gpu ? Texture.Linear : Texture.Nearest
                    textureData: NumeralAtlas {
                        id: numerals
                        pips: view.session.preferences.finish === Preferences.Ivory
                    }
                }
            }

            shadingMode: CustomMaterial.Unshaded
            vertexShader: "qrc:/shaders/die.vert"
            fragmentShader: "qrc:/shaders/" + ["resin", "ivory", "metal", "obsidian"][view.session.preferences.finish] + ".frag"
        }
        Repeater3D {
            model: [4, 6, 8, 10, 12, 20]

            Model {
                id: solid

                required property int modelData

                materials: [finish]
                geometry: DieGeometry {
                    sides: solid.modelData
                }
                instancing: DieInstances {
                    sides: solid.modelData
                    scene: view.dice
                    atlas: numerals
                }
            }
        }
        Model {
            geometry: ShadowGeometry {
                scene: view.dice
                light: view.lamp
            }
            materials: CustomMaterial {
                property matrix4x4 ontoTray: view.dice.projection

                shadingMode: CustomMaterial.Unshaded
                vertexShader: "qrc:/shaders/shadow.vert"
                fragmentShader: "qrc:/shaders/shadow.frag"
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
                cullMode: Material.NoCulling
            }
        }
    }
}
