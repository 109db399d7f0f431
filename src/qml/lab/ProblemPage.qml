pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// A problem is posed on the left. On the right it is said back, answered, drawn and tried.
Item {
    id: page

    required property Lab lab
    required property Exports exports
    required property Target target
    readonly property ProblemBuilder builder: lab.builder
    // The tray needs the room of the form.
    readonly property bool hasForm: !lab.showsTray
    readonly property bool stacked: height > width

    Item {
        id: side
        width: page.stacked ? page.width : page.hasForm ? Math.round(356 * Theme.u) : 0
        height: !page.stacked ? page.height : page.hasForm ? Math.round(0.36 * page.height) : 0
        visible: page.hasForm

        ProblemForm {
            width: side.width
            height: foot.y
            builder: page.builder
        }
        Column {
            id: foot
            x: Theme.margin
            y: side.height - height
            width: side.width - 2 * x
            bottomPadding: fault.visible || pose.visible ? Theme.margin : 0

            Message {
                id: fault
                objectName: "problemFault"
                width: foot.width
                text: page.builder.fault
                color: Theme.bad
                font.pixelSize: Theme.body
            }
            PushButton {
                id: pose
                objectName: "pose"
                width: foot.width
                visible: !page.builder.posed && page.builder.fault === ""
                highlighted: true
                text: qsTr("Pose this problem")
                onClicked: page.builder.pose()
            }
        }
        Rectangle {
            x: page.stacked ? 0 : side.width - 1
            y: page.stacked ? side.height - 1 : 0
            width: side.width - x
            height: side.height - y
            color: Theme.line
        }
    }
    SolutionPane {
        x: page.stacked ? 0 : side.width
        y: page.stacked ? side.height : 0
        width: page.width - x
        height: page.height - y
        opacity: page.builder.posed && page.builder.fault !== "" ? Theme.stale : 1
        lab: page.lab
        exports: page.exports
        target: page.target
    }
}
