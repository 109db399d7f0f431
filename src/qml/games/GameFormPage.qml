pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

ColumnLayout {
    id: page

    required property GameForm form
    required property Roller roller
    required property ExpressionField expressionField
    required property OddsPanel odds
    required property GameList gameList
    required property Notices notices

    signal rolled

    function roll(): void {
        form.write();
        roller.roll();
        rolled();
    }

    spacing: Theme.gap

    Placeholder {
        Layout.fillHeight: true
        visible: !page.form.chosen
        text: qsTr("Choose a game to fill in its roll and see its chances.")
    }
    ScrollPage {
        id: scroller
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 100
        visible: page.form.chosen
        Layout.rightMargin: -gutter
        padding: 3 * Theme.u
        gutter: Theme.gap + 2 * Theme.u

        BoldText {
            objectName: "gameName"
            Layout.fillWidth: true
            text: page.form.name
            font.pixelSize: 16 * Theme.u
        }
        Flow {
            Layout.fillWidth: true
            visible: page.form.variants.length > 0
            spacing: Theme.gap / 2

            Repeater {
                model: page.form.variants.length

                Chip {
                    required property int index

                    objectName: "variant" + index
                    text: page.form.variants[index] ?? ""
                    checked: index === page.form.variant
                    Accessible.role: Accessible.RadioButton
                    Accessible.checkable: true
                    onClicked: page.form.variant = index
                }
            }
        }
        Note {
            text: page.form.about
        }
        Column {
            Layout.fillWidth: true
            spacing: Theme.gap / 2

            Repeater {
                model: page.form.fields

                GameField {
                    width: scroller.innerWidth
                    form: page.form
                    onSubmitted: page.roll()
                }
            }
        }
        Note {
            visible: page.expressionField.currentRoll.mistaken
            text: page.expressionField.message
            color: Theme.bad
        }
        Column {
            Layout.fillWidth: true
            visible: page.form.inField

            Repeater {
                model: page.odds.targetChances

                ChanceRow {
                    objectName: "gameChance" + key
                    width: scroller.innerWidth
                    metered: true
                    enabled: false
                }
            }
        }
        Spacer {}
    }
    Toolbar {
        visible: page.form.chosen

        PushButton {
            objectName: "gameRoll"
            Layout.fillWidth: true
            highlighted: true
            text: qsTr("Roll")
            onClicked: page.roll()
        }
        IconButton {
            objectName: "exportGame"
            glyph: Icons.save
            text: qsTr("Export this game’s file…")
            onClicked: prompt.askToSave(qsTr("Export a game"), page.gameList.chosenFileName(), page.notices)
        }
    }
    FilePrompt {
        id: prompt
        onChosen: (file) => page.gameList.exportGame(file)
    }
}
