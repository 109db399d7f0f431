pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The page of the lab that is open.
ColumnLayout {
    id: page

    required property Session session
    required property Dialogs dialogs
    readonly property Lab lab: session.lab

    spacing: 0

    ResultChooser {
        Layout.margins: Theme.margin
        Layout.bottomMargin: 0
        visible: currentRoll.answers.length > 0 && page.lab.aboutRoll
        currentRoll: page.session.currentRoll
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true
        opacity: page.lab.aboutRoll && !page.session.currentRoll.valid ? Theme.stale : 1

        Conditional {
            wanted: page.lab.page === Lab.Experiment

            RunPage {
                anchors.fill: parent
                run: page.lab.run
                posed: page.lab.builder.posed
                exports: page.session.exports
                target: page.session.target
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Fairness

            FairPage {
                anchors.fill: parent
                test: page.lab.fairness
                exports: page.session.exports
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Groups

            GroupsPage {
                anchors.fill: parent
                groups: page.lab.groups
                posed: page.lab.builder.posed
                expressionField: page.session.expressionField
                exports: page.session.exports
                target: page.session.target
                onTestWanted: page.lab.testGroups()
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Worksheet

            WorksheetPage {
                anchors.fill: parent
                lab: page.lab
                currentRoll: page.session.currentRoll
                worksheets: page.session.worksheets
                keyboard: page.session.keyboard
                notices: page.session.notices
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Script

            ScriptPage {
                anchors.fill: parent
                comparison: page.lab.comparison
                comparisons: page.session.comparisons
                keyboard: page.session.keyboard
                exports: page.session.exports
                onFractionWanted: (title, fraction) => page.dialogs.showFraction(title, fraction)
                onSweepWanted: page.lab.sweepScript()
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Problem

            ProblemPage {
                anchors.fill: parent
                lab: page.lab
                exports: page.session.exports
                target: page.session.target
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Lessons && page.lab.lessonRunner.stage === LessonRunner.Idle

            LessonsPage {
                anchors.fill: parent
                lessonRunner: page.lab.lessonRunner
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Lessons && page.lab.lessonRunner.stage >= LessonRunner.Running

            LessonPage {
                anchors.fill: parent
                lab: page.lab
                exports: page.session.exports
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Lessons && page.lab.lessonRunner.stage === LessonRunner.Guessing

            GuessPage {
                anchors.fill: parent
                lessonRunner: page.lab.lessonRunner
            }
        }
        Conditional {
            wanted: page.lab.page === Lab.Sweep

            SweepPage {
                anchors.fill: parent
                sweep: page.lab.sweep
                sweeps: page.session.sweeps
                keyboard: page.session.keyboard
                exports: page.session.exports
            }
        }
    }
}
