pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Astragal

Item {
    id: view

    required property TrayController dice
    required property graphicsInUse graphics
    required property Preferences preferences
    required property point place
    // Without a GPU, anti-aliasing costs more than all the rest of a frame, so it waits for the dice to stop.
    // There are two views because changing the mode of one would hold up the first frame of each throw.
    readonly property bool smoothed: !hasDirectView || resizing.running || !(dice.animating || (dice.empty && !warmed))
    // In Qt 6.8 the first view to be drawn must not be an inline one, or closing the window uses freed memory.
    readonly property bool hasDirectView: drawn && !graphics.gpu
    property bool drawn: false
    // The direct view draws one frame of the opening dice, so that its shaders are ready for the first throw.
    property bool warmed: false
    readonly property size extent: Qt.size(width, height)
    readonly property rect direct: viewports.direct(place, Qt.size(Window.width, Window.height))
    readonly property rect buffered: viewports.buffered(extent, Qt.size(Screen.width, Screen.height))
    readonly property int largeTray: 900 * 1000
    readonly property int dragPause: 250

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

    Connections {
        target: view.visible && (!view.drawn || !(view.warmed || view.smoothed)) ? view.Window.window : null

        function onAfterAnimating(): void {
            afterFrame.start(0);
        }
    }
    Delay {
        id: afterFrame
        onElapsed: {
            view.warmed = view.warmed || !view.smoothed;
            view.drawn = true;
        }
    }
    ViewportSizes {
        id: viewports
    }
    // While an edge is dragged, the window and its layout may be a frame apart, which would move the direct view.
    Delay {
        id: resizing
    }
    // First, so that it is deleted first. A node that outlives its view writes into that view's freed lists.
    DiceWorld {
        id: world
        diceScene: view.dice.diceScene
        preferences: view.preferences
        gpu: view.graphics.gpu
        fine: view.smoothed
        crowded: view.dice.crowded
        lean: !view.smoothed && view.dice.crowded && view.width * view.height > view.largeTray
        shaded: preferences.lining !== Preferences.Key

        CustomCamera {
            id: lens
            projection: viewports.widened(world.diceScene.projection, view.extent, view.smoothed ? view.buffered : view.direct)
        }
    }
    Conditional {
        wanted: view.hasDirectView

        Picture {
            area: view.direct
            visible: !view.smoothed
            renderMode: View3D.Inline
            importScene: world
            camera: lens
            environment: DiceEnvironment {
                samples: 1
            }
        }
    }
    SmoothOutlines {
        width: view.buffered.width
        height: view.buffered.height
        visible: view.smoothed
        wanted: view.graphics.softwareGl
        picture: still

        Picture {
            id: still
            area: view.buffered
            importScene: world
            camera: lens
            environment: DiceEnvironment {
                samples: view.graphics.softwareGl ? 1 : view.graphics.samples
            }
        }
    }
}
