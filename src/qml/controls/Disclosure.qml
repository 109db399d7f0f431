import QtQuick
import Astragal

// Brings out the controls that few people need, or puts them away again.
Chip {
    required property bool open

    flat: true
    ink: Theme.faint
    glyph: open ? Icons.up : Icons.down
    text: open ? qsTr("Less") : qsTr("More")
}
