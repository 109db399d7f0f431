import QtQuick
import Astragal

// What stands under the tray at the table: the result, and then its working and what may follow.
CachedLayer {
    id: foot

    required property Session session
    property bool workable: true
    readonly property alias total: bar.total

    cached: session.graphics.softwareGl

    TableBar {
        id: bar
        width: foot.width
        height: working.y
        result: foot.session.result
        table: foot.session.table
        roller: foot.session.roller
        expressionField: foot.session.expressionField
        preferences: foot.session.preferences
        scene: foot.session.scene
    }
    BreakdownView {
        id: working
        objectName: "tableWorking"
        finish: Theme.finish
        y: foot.height - height
        width: offers.x
        visible: !bar.hasRows
        height: Math.round(Math.min(0.26 * foot.height, 56 * Theme.u))
        opacity: foot.session.scene.cleared ? 0.15 : 1
        centred: true
        result: foot.session.result
        holds: foot.session.holds
        colours: Theme.colours
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Dice rolled") + ". " + spoken
    }
    Offers {
        id: offers

        readonly property real used: implicitWidth

        x: bar.hasRows ? (foot.width - used) / 2 : foot.width - used
        y: working.y + (working.height - height) / 2
        width: foot.width
        followUps: foot.session.followUps
        isPrivate: workable && foot.session.secrets.readable
        workable: foot.workable
        fontSize: Math.round(0.36 * working.height)
    }
}
