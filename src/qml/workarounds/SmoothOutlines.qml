import QtQuick
import QtQuick3D

// Holds a 3D view, and smooths its dice's outlines if `wanted`. It is for software OpenGL, where the buffers of
// multisampling would be in the program's own memory, at 32 bytes a pixel. `window-bench memory` shows the cost.
Item {
    id: holder

    required property bool wanted
    required property View3D picture
    default property alias content: aside.data

    layer.enabled: wanted

    // Out of the layer's sight. A hidden view would not be drawn at all.
    Item {
        id: aside
        x: holder.wanted ? holder.width : 0
    }
    ShaderEffect {
        readonly property View3D picture: holder.picture

        anchors.fill: parent
        visible: holder.wanted
        fragmentShader: "qrc:/shaders/outline.frag.qsb"
    }
}
