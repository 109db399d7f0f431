pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// One control of the form in which a problem is posed.
Item {
    id: control

    required property ProblemBuilder builder
    required property int kind
    required property string key
    required property string name
    required property string value
    required property list<string> options
    required property int chosen
    required property bool mistaken
    readonly property bool heading: kind === ProblemBuilder.Heading
    readonly property real inset: Math.round(2 * Theme.u)
    readonly property rect place: Qt.rect(inset, inset, width - 2 * inset, height - 2 * inset)

    // Something is to be added or removed, after which this control may be another one.
    signal pressed(byKeyboard: bool)

    height: Math.round(34 * Theme.u)

    PlainText {
        anchors.fill: parent
        visible: (control.heading || control.kind === ProblemBuilder.Label) && text !== ""
        leftPadding: control.heading ? control.inset : Theme.gap
        bottomPadding: control.heading ? 2 * control.inset : 0
        verticalAlignment: control.heading ? Text.AlignBottom : Text.AlignVCenter
        text: control.name
        color: control.heading ? Theme.text : Theme.faint
        font.pixelSize: control.heading ? Theme.body : Math.round(13 * Theme.u)
        font.weight: control.heading ? Font.Bold : Font.Normal
    }
    Conditional {
        wanted: control.kind === ProblemBuilder.Choice

        Choice {
            objectName: control.key
            x: control.place.x
            y: control.place.y
            width: control.place.width
            height: control.place.height
            listWidth: 200 * Theme.u
            name: control.name
            model: control.options
            chosen: control.chosen
            onPicked: (index) => control.builder.choose(control.key, index)
        }
    }
    Conditional {
        wanted: control.kind === ProblemBuilder.Number || control.kind === ProblemBuilder.Words

        Field {
            id: field

            // What is being typed stays as it is, though the form may spell it otherwise.
            property bool typing: false
            readonly property string shown: control.key + "\n" + control.value

            function settle(): void {
                control.builder.leave(control.key);
                text = control.value;
            }

            objectName: control.key
            x: control.place.x
            y: control.place.y
            width: control.place.width
            height: control.place.height
            mostCharacters: 5000
            name: control.name
            mistaken: control.mistaken
            horizontalAlignment: control.kind === ProblemBuilder.Number ? TextInput.AlignHCenter : TextInput.AlignLeft
            onShownChanged: typing || (text = control.value)
            onActiveFocusChanged: activeFocus ? afterClick.start() : settle()
            onSubmitted: control.mistaken || settle()
            onTextEdited: {
                typing = true;
                control.builder.type(control.key, text);
                typing = false;
            }

            // The click that gives it the focus would undo a selection made at once.
            Timer {
                id: afterClick
                interval: 0
                onTriggered: field.activeFocus && field.selectAll()
            }
            Keys.onUpPressed: control.builder.step(control.key, 1)
            Keys.onDownPressed: control.builder.step(control.key, -1)
            Component.onCompleted: text = control.value
        }
    }
    Conditional {
        wanted: control.kind >= ProblemBuilder.Toggle

        PushButton {
            objectName: control.key
            x: control.place.x
            y: control.place.y
            width: control.kind === ProblemBuilder.Add ? Math.min(implicitWidth, control.place.width) : control.place.width
            height: control.place.height
            horizontalPadding: labelled ? Math.round(4 * Theme.u) : 0
            flat: control.kind !== ProblemBuilder.Toggle
            labelled: control.kind !== ProblemBuilder.Remove
            glyph: control.kind === ProblemBuilder.Add ? Icons.plus : labelled ? "" : Icons.close
            ink: checked ? Theme.accentInk : control.kind === ProblemBuilder.Add ? Theme.accent : Theme.faint
            text: control.name
            font.pixelSize: Math.round(13 * Theme.u)
            checked: control.chosen === 1
            Accessible.checkable: control.kind === ProblemBuilder.Toggle
            onClicked: flat ? control.pressed(activeFocus) : control.builder.press(control.key)
        }
    }
}
