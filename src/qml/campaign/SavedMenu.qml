pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// All that can be done with one entry of the chosen set.
ActionMenu {
    id: menu

    required property SetModel chosenSet
    required property Campaign campaign
    required property Counters counters
    required property int row
    required property string kind
    readonly property bool isRoll: kind === "roll" || kind === "attack"
    readonly property bool isCounter: kind === "counter"

    component Entry: MenuEntry {
        owner: menu
    }

    Entry {
        objectName: "withAdvantage"
        visible: menu.isRoll
        glyph: Icons.die
        text: qsTr("With advantage")
        tip: qsTr("Or hold Shift and click the roll")
        onChosen: menu.campaign.press(menu.row, 1)
    }
    Entry {
        objectName: "withDisadvantage"
        visible: menu.isRoll
        glyph: Icons.die
        text: qsTr("With disadvantage")
        tip: qsTr("Or hold Ctrl and click the roll")
        onChosen: menu.campaign.press(menu.row, -1)
    }
    Entry {
        objectName: "loseResult"
        visible: menu.isCounter && menu.counters.amount > 1
        glyph: Icons.minus
        text: qsTr("Lose %1").arg(menu.counters.amount)
        onChosen: menu.counters.add(menu.row, -menu.counters.amount)
    }
    Entry {
        objectName: "regainResult"
        visible: menu.isCounter && menu.counters.amount > 1
        glyph: Icons.plus
        text: qsTr("Regain %1").arg(menu.counters.amount)
        onChosen: menu.counters.add(menu.row, menu.counters.amount)
    }
    Entry {
        objectName: "lower"
        visible: menu.isCounter || menu.kind === "number"
        glyph: Icons.minus
        text: qsTr("One less")
        onChosen: menu.campaign.adjust(menu.row, -1)
    }
    Entry {
        objectName: "raise"
        visible: menu.isCounter || menu.kind === "number"
        glyph: Icons.plus
        text: qsTr("One more")
        onChosen: menu.campaign.adjust(menu.row, 1)
    }
    Entry {
        objectName: "refill"
        visible: menu.isCounter
        glyph: Icons.heart
        text: qsTr("Back to full")
        onChosen: menu.counters.refill(menu.row)
    }
    Entry {
        objectName: "refillBag"
        visible: menu.kind === "bag"
        glyph: Icons.bag
        text: qsTr("Put all back")
        onChosen: menu.chosenSet.putAllBack(menu.row)
    }
    Entry {
        objectName: "editRoll"
        glyph: Icons.pencil
        text: qsTr("Edit…")
        onChosen: menu.chosenSet.edit(menu.row)
    }
    Entry {
        objectName: "moveUp"
        glyph: Icons.up
        text: qsTr("Move up")
        onChosen: menu.chosenSet.move(menu.row, -1)
    }
    Entry {
        objectName: "moveDown"
        glyph: Icons.down
        text: qsTr("Move down")
        onChosen: menu.chosenSet.move(menu.row, 1)
    }
    Entry {
        objectName: "removeRoll"
        glyph: Icons.bin
        text: qsTr("Delete")
        onChosen: menu.chosenSet.remove(menu.row)
    }
}
