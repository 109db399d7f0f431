pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A lesson's question, before anything has been run.
ScrollPage {
    id: page

    required property LessonRunner lessonRunner

    padding: 2 * Theme.margin

    Spacer {}
    BoldText {
        Layout.fillWidth: true
        text: page.lessonRunner.title
        color: Theme.accent
        font.pixelSize: 20 * Theme.u
        horizontalAlignment: Text.AlignHCenter
    }
    BoldText {
        objectName: "question"
        Layout.fillWidth: true
        Layout.margins: 2 * Theme.margin
        Layout.topMargin: Theme.gap
        text: page.lessonRunner.question
        wrapMode: Text.Wrap
        font.pixelSize: Math.max(24 * Theme.u, Math.min(40 * Theme.u, page.width / 34))
        horizontalAlignment: Text.AlignHCenter
    }
    Row {
        id: choices
        Layout.alignment: Qt.AlignHCenter
        spacing: Theme.gap

        Repeater {
            model: page.lessonRunner.guesses.length

            CardButton {
                id: choice

                required property int index

                objectName: "guess" + index
                width: Math.min(220 * Theme.u, (page.innerWidth + choices.spacing) / page.lessonRunner.guesses.length - choices.spacing)
                height: 92 * Theme.u
                padding: Theme.gap
                text: page.lessonRunner.guesses[index] ?? ""
                onClicked: page.lessonRunner.guess(index)

                contentItem: BoldText {
                    text: choice.text
                    wrapMode: Text.WordWrap
                    font.pixelSize: 26 * Theme.u
                    fontSizeMode: Text.Fit
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }
        }
    }
    Placeholder {
        text: qsTr("Guess first. Then the dice answer.")
    }
    Spacer {}
    Chip {
        objectName: "allLessons"
        Layout.alignment: Qt.AlignHCenter
        flat: true
        ink: Theme.faint
        text: qsTr("All lessons")
        onClicked: page.lessonRunner.end()
    }
}
