pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// What the line under the field has no room for. It lies over the tray, so that nothing moves when it comes.
Column {
    id: advice

    required property ExpressionBar bar
    required property Hints hints
    property int fontSize: Math.round(13 * Theme.u)
    readonly property ExpressionField expressionField: bar.expressionField

    spacing: Theme.gap / 2

    Banner {
        objectName: "mistake"
        width: advice.width
        height: line.height + Theme.gap
        visible: advice.bar.mistaken && (advice.bar.messageIsCut || fixes.count > 0)

        Flow {
            id: line
            x: Theme.gap
            y: Theme.gap / 2
            width: advice.width - 2 * x
            spacing: Theme.gap / 2

            Note {
                width: advice.bar.messageIsCut ? line.width : 4 * advice.fontSize
                topPadding: 0.3 * advice.fontSize
                bottomPadding: topPadding
                maximumLineCount: 4
                text: advice.bar.messageIsCut ? advice.expressionField.message : qsTr("Try")
                color: Theme.text
                font.pixelSize: advice.fontSize
            }
            Repeater {
                id: fixes
                model: advice.bar.mistaken ? advice.expressionField.fixes : []

                Chip {
                    required property int index
                    required property string modelData

                    objectName: "fix" + index
                    width: Math.min(implicitWidth, line.width)
                    implicitHeight: Math.round(1.85 * advice.fontSize)
                    highlighted: true
                    text: advice.expressionField.labelOf(modelData)
                    font.pixelSize: advice.fontSize
                    Accessible.name: qsTr("Use %1").arg(text)
                    onClicked: advice.expressionField.type(modelData)
                }
            }
        }
    }
    HintList {
        objectName: "hints"
        width: advice.width
        visible: advice.hints.rows.count > 0
        hints: advice.hints
        expressionField: advice.expressionField
        fontSize: advice.fontSize
    }
}
