pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A lesson after the guess: the words beside what the dice show, and then the explanation.
Item {
    id: page

    required property Lab lab
    required property Exports exports
    readonly property LessonRunner lessonRunner: lab.lessonRunner
    readonly property LessonScene scene: lessonRunner.scene
    readonly property bool explaining: lessonRunner.stage === LessonRunner.Explaining
    readonly property bool wasRight: lessonRunner.guessed === lessonRunner.answer
    readonly property bool stacked: height > width
    readonly property int typeSize: Math.round(Math.max(15 * Theme.u, Math.min(20 * Theme.u, words.width / 24)))

    ColumnLayout {
        id: words
        x: Theme.margin
        y: Theme.margin
        width: page.stacked ? page.width - 2 * x : Math.round(0.36 * page.width)
        height: (page.stacked ? Math.round(0.4 * page.height) : page.height) - 2 * y
        spacing: Theme.gap

        Toolbar {
            BoldText {
                Layout.fillWidth: true
                text: page.lessonRunner.title
                color: Theme.accent
                font.pixelSize: page.typeSize
            }
            IconButton {
                objectName: "endLesson"
                glyph: Icons.close
                text: qsTr("Close the lesson")
                onClicked: page.lessonRunner.end()
            }
        }
        ScrollPage {
            Layout.fillWidth: true
            Layout.fillHeight: true
            padding: 0

            PlainText {
                Layout.fillWidth: true
                text: page.lessonRunner.question
                color: page.explaining ? Theme.faint : Theme.text
                font.pixelSize: page.typeSize
                wrapMode: Text.Wrap
            }
            BoldText {
                objectName: "lessonVerdict"
                Layout.fillWidth: true
                Layout.topMargin: Theme.gap
                text: !page.explaining ? qsTr("You guessed: %1").arg(page.lessonRunner.guessed)
                    : page.wasRight ? qsTr("Right: %1").arg(page.lessonRunner.answer)
                    : qsTr("The answer: %1 (you guessed %2)").arg(page.lessonRunner.answer).arg(page.lessonRunner.guessed)
                color: page.explaining && page.wasRight ? Theme.good : Theme.text
                font.pixelSize: 1.2 * page.typeSize
                wrapMode: Text.Wrap
            }
            PlainText {
                objectName: "lessonText"
                Layout.fillWidth: true
                text: page.lessonRunner.explanation
                font.pixelSize: page.typeSize
                wrapMode: Text.Wrap
            }
            Spacer {}
        }
        Toolbar {
            Chip {
                objectName: "throwLesson"
                visible: page.explaining && page.lessonRunner.hasOneRoll
                text: qsTr("Throw in groups")
                onClicked: page.lab.throwLesson()
            }
            Chip {
                objectName: "printLesson"
                visible: page.explaining
                text: qsTr("Add to the worksheet")
                onClicked: page.lab.addLessonToWorksheet()
            }
            Item {
                Layout.fillWidth: true
            }
        }
        PushButton {
            objectName: "lessonStep"
            Layout.fillWidth: true
            implicitHeight: 40 * Theme.u
            visible: !page.explaining || page.lessonRunner.hasNext
            highlighted: !page.explaining
            text: page.explaining ? qsTr("Next") : qsTr("Explain")
            onClicked: page.explaining ? page.lessonRunner.next() : page.lessonRunner.explain()
        }
    }
    ColumnLayout {
        x: page.stacked ? words.x : words.x + words.width + 2 * Theme.margin
        y: page.stacked ? words.y + words.height + Theme.margin : words.y
        width: page.width - x - Theme.margin
        height: page.height - y - Theme.margin
        visible: page.scene.hasChart
        spacing: Theme.gap / 2

        LargeFigures {
            objectName: "lessonFigure"
            figures: page.scene.headline
        }
        Chart {
            objectName: "lessonChart"
            name: qsTr("Chart of the lesson")
            exports: page.exports
            figure: page.scene.chart
            captioned: page.scene.captioned
        }
        BoldText {
            objectName: "lessonStatistics"
            Layout.fillWidth: true
            visible: text !== ""
            text: page.scene.statistics
            font.pixelSize: 22 * Theme.u
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
