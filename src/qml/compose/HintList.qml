pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// How else the roll may have been meant, each on a banner of its own.
Column {
    id: list

    required property Hints hints
    required property ExpressionField expressionField
    property int fontSize: Math.round(13 * Theme.u)

    spacing: Theme.gap / 2

    Repeater {
        model: list.hints.rows

        Banner {
            id: hint

            required property int index
            required property string message
            required property string expression
            required property string tool

            width: list.width
            height: line.height + Theme.gap

            Icon {
                id: sign
                x: Theme.gap
                y: line.y + (words.lineRoom - height) / 2
                width: Math.round(1.3 * list.fontSize)
                height: width
                path: Icons.warning
                color: Theme.accent
            }
            Flow {
                id: line
                x: sign.x + sign.width + Theme.gap
                y: Theme.gap / 2
                width: hint.width - x - Theme.gap
                spacing: Theme.gap / 2

                Note {
                    id: words

                    readonly property int lineRoom: Math.round(1.85 * list.fontSize)

                    objectName: "hint" + hint.index
                    width: Math.min(Math.ceil(unwrapped.advanceWidth) + Theme.gap, line.width)
                    height: Math.max(lineRoom, implicitHeight)
                    maximumLineCount: 2
                    text: hint.message
                    color: Theme.text
                    font.pixelSize: list.fontSize

                    TextMetrics {
                        id: unwrapped
                        text: hint.message
                        font.pixelSize: list.fontSize
                    }
                }
                Chip {
                    objectName: "useHint" + hint.index
                    visible: hint.expression !== ""
                    width: Math.min(implicitWidth, line.width)
                    implicitHeight: words.lineRoom
                    highlighted: true
                    text: list.expressionField.labelOf(hint.expression)
                    font.pixelSize: list.fontSize
                    Accessible.name: qsTr("Use %1").arg(text)
                    onClicked: list.expressionField.load(hint.expression)
                }
                Chip {
                    objectName: "adoptHint" + hint.index
                    visible: hint.tool !== ""
                    implicitHeight: words.lineRoom
                    flat: true
                    ink: Theme.accent
                    text: qsTr("Always read as %1").arg(hint.tool)
                    tip: qsTr("You can change this back in Settings")
                    font.pixelSize: list.fontSize
                    onClicked: list.hints.adopt(hint.index)
                }
            }
        }
    }
}
