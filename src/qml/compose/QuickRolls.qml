pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// One line, however many rolls a game has.
Item {
    id: quick

    required property GameForm form
    required property Roller roller
    required property Campaign campaign
    required property bool foldable
    readonly property bool roomy: width > 640 * Theme.u
    readonly property bool showsAll: form.allQuickRolls && !form.chosen
    readonly property real used: openers.x + openers.width

    signal gamesWanted
    signal rangeWanted

    // Where room is short it is the icon that goes, and the word that stays.
    component Opener: Chip {
        required property string emblem

        flat: true
        ink: Theme.accent
        glyph: quick.roomy ? emblem : ""
        horizontalPadding: Math.round((quick.roomy ? 10 : 4) * Theme.u)
    }

    implicitHeight: chips.implicitHeight

    ChipLine {
        id: chips
        width: quick.width - openers.width - Theme.gap / 2

        QuickChips {
            form: quick.form
            roller: quick.roller
        }
        LineChip {
            objectName: "quick-advantage"
            visible: quick.showsAll
            text: quick.roomy ? qsTr("Advantage") : qsTr("adv")
            tip: qsTr("Advantage: the higher of two d20")
            onClicked: quick.campaign.rollWithAdvantage(true)
        }
        LineChip {
            objectName: "quick-disadvantage"
            visible: quick.showsAll
            text: quick.roomy ? qsTr("Disadvantage") : qsTr("dis")
            tip: qsTr("Disadvantage: the lower of two d20")
            onClicked: quick.campaign.rollWithAdvantage(false)
        }
    }
    Row {
        id: openers
        x: chips.used + Theme.gap / 2

        Opener {
            objectName: "games"
            width: Math.min(implicitWidth, 0.35 * quick.width)
            emblem: Icons.games
            text: quick.form.name || qsTr("Games")
            tip: qsTr("Set up a game’s check")
            onClicked: quick.gamesWanted()
        }
        Chip {
            objectName: "leaveGame"
            visible: quick.form.chosen
            flat: true
            labelled: false
            glyph: Icons.close
            ink: Theme.faint
            text: qsTr("Back to the plain quick rolls")
            onClicked: quick.form.leave()
        }
        Opener {
            objectName: "range"
            visible: quick.showsAll
            emblem: Icons.range
            text: qsTr("Range")
            tip: qsTr("Find dice for a range")
            onClicked: quick.rangeWanted()
        }
        Disclosure {
            objectName: "moreRolls"
            visible: quick.foldable && !quick.form.chosen
            open: quick.form.allQuickRolls
            labelled: !open
            glyph: open ? Icons.left : Icons.more
            tip: open ? "" : qsTr("Advantage, ability scores, and dice for a range")
            onClicked: quick.form.allQuickRolls = !open
        }
    }
}
