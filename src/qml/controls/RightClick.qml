import QtQuick

// Takes the right clicks on a button, which has only left ones.
MouseArea {
    anchors.fill: parent
    acceptedButtons: Qt.RightButton
}
