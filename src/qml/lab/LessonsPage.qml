pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

ScrollPage {
    id: page

    required property LessonRunner lessonRunner

    Component.onCompleted: lessonRunner.list()

    Grid {
        id: cards

        readonly property int rowsNeeded: Math.max(1, Math.ceil(page.lessonRunner.lessons.count / columns))
        readonly property size cell: Qt.size(Math.floor((page.innerWidth + spacing) / columns - spacing),
                                             Math.floor(Math.max(84 * Theme.u, (page.height - 2 * page.padding + spacing) / rowsNeeded - spacing)))

        columns: Math.max(1, Math.min(4, Math.floor(page.width / (240 * Theme.u))))
        spacing: Theme.gap

        Repeater {
            model: page.lessonRunner.lessons

            CardButton {
                id: lesson

                required property int index
                required property string title
                required property string summary

                objectName: "lesson" + index
                width: cards.cell.width
                height: cards.cell.height
                padding: 10 * Theme.u
                text: title
                Accessible.description: summary
                onClicked: page.lessonRunner.begin(index)

                contentItem: ColumnLayout {
                    spacing: 2 * Theme.u

                    BoldText {
                        Layout.fillWidth: true
                        text: (lesson.index + 1) + ". " + lesson.title
                        font.pixelSize: 15 * Theme.u
                        fontSizeMode: Text.HorizontalFit
                        Accessible.ignored: true
                    }
                    Note {
                        Layout.fillHeight: true
                        Layout.preferredHeight: 1
                        text: lesson.summary
                        verticalAlignment: Text.AlignTop
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
