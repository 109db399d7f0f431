pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

ColumnLayout {
    id: side

    enum Tab { OddsTab, LabTab, SavedTab, HistoryTab, ScoreTab }

    required property Session session
    required property Dialogs dialogs
    // The lab takes the whole window, and gives it back to the tab that was chosen before.
    property int chosenTab: SidePanel.OddsTab
    readonly property int tab: session.lab.open ? SidePanel.LabTab : chosenTab

    function choose(index: int): void {
        if (index !== SidePanel.LabTab)
            chosenTab = index;
        session.lab.open = index === SidePanel.LabTab;
    }

    function followScorePad(): void {
        if (session.scorePad.active ? chosenTab === SidePanel.OddsTab : chosenTab === SidePanel.ScoreTab)
            chosenTab = session.scorePad.active ? SidePanel.ScoreTab : SidePanel.OddsTab;
    }

    spacing: Theme.gap
    Component.onCompleted: {
        choose(Math.min(session.preferences.tab, SidePanel.ScoreTab));
        followScorePad();
    }
    onTabChanged: session.preferences.tab = tab

    Connections {
        target: side.session.scorePad

        function onActiveChanged(): void {
            side.followScorePad();
        }
    }
    Connections {
        target: side.session.importer

        function onSaved(): void {
            side.choose(SidePanel.SavedTab);
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.preferredHeight: 42 * Theme.u

        BoldText {
            height: parent.height
            leftPadding: Theme.gap / 2
            text: "Astragal"
            color: Theme.faint
            font.pixelSize: Theme.large
        }
        Row {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter

            IconButton {
                objectName: "copyLink"
                glyph: Icons.link
                text: qsTr("Copy a link to this roll")
                onClicked: side.session.copyLink()
            }
            IconButton {
                objectName: "mute"
                glyph: side.session.preferences.muted ? Icons.muted : Icons.sound
                text: side.session.preferences.muted ? qsTr("Turn the sound on") : qsTr("Mute")
                onClicked: side.session.preferences.muted = !side.session.preferences.muted
            }
            IconButton {
                objectName: "playersScreen"
                visible: side.session.table.severalScreens || checked
                glyph: Icons.screens
                text: qsTr("Show the tray to the players, on the other screen")
                checked: side.session.table.apart
                Accessible.checkable: true
                onClicked: side.session.table.apart = !checked
            }
            IconButton {
                objectName: "enterTable"
                glyph: Icons.expand
                text: KeyNames.after(qsTr("Table mode, full screen"), "fullScreen")
                onClicked: side.session.toggleFullScreen()
            }
            IconButton {
                objectName: "settings"
                glyph: Icons.settings
                text: qsTr("Settings")
                onClicked: side.dialogs.showSettings()
            }
            IconButton {
                objectName: "help"
                glyph: Icons.help
                text: KeyNames.after(qsTr("Help"), "help")
                onClicked: side.dialogs.showHelp()
            }
        }
    }
    Card {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Conditional {
            wanted: side.session.importer.shown

            Deferred {
                file: "importing/ImportPage.qml"
                given: ({ importer: side.session.importer })
            }
        }
        Tabs {
            id: tabs
            objectName: "tab"
            visible: !side.session.importer.shown
            x: Theme.margin
            y: Theme.gap / 2
            width: parent.width - 2 * x
            labels: [qsTr("Odds"), qsTr("Lab"), qsTr("Saved"), qsTr("History"), qsTr("Scores")]
            shown: SidePanel.ScoreTab + (side.session.scorePad.active ? 1 : 0)
            chosen: side.tab
            onPicked: (index) => side.choose(index)
        }
        Item {
            anchors.fill: parent
            anchors.topMargin: tabs.y + tabs.height
            visible: tabs.visible

            Conditional {
                wanted: side.tab === SidePanel.OddsTab && side.session.tableOdds.active

                Deferred {
                    file: "campaign/TablePage.qml"
                    given: ({ table: side.session.tableOdds })
                }
            }
            Conditional {
                wanted: side.tab === SidePanel.OddsTab && !side.session.tableOdds.active

                OddsPage {
                    anchors.fill: parent
                    odds: side.session.odds
                    currentRoll: side.session.currentRoll
                    holds: side.session.holds
                    exports: side.session.exports
                    target: side.session.target
                    onFractionWanted: (title, fraction) => side.dialogs.showFraction(title, fraction)
                }
            }
            Conditional {
                wanted: side.tab === SidePanel.ScoreTab

                Deferred {
                    file: "games/ScorePage.qml"
                    given: ({ pad: side.session.scorePad })
                }
            }
            Conditional {
                wanted: side.tab === SidePanel.SavedTab

                Deferred {
                    file: "saved/SavedPage.qml"
                    given: ({ saved: side.session.saved, chosenSet: side.session.chosenSet, campaign: side.session.campaign, editors: side.session.editors,
                              importer: side.session.importer, setExport: side.session.setExport, notices: side.session.notices, dialogs: side.dialogs })
                }
            }
            Conditional {
                wanted: side.tab === SidePanel.HistoryTab

                Deferred {
                    file: "history/HistoryPage.qml"
                    given: ({ history: side.session.history, result: side.session.result, preferences: side.session.preferences,
                              table: side.session.table, secrets: side.session.secrets, notices: side.session.notices, dialogs: side.dialogs })
                }
            }
        }
    }
}
