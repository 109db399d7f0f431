pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// The tray, with a fight on its left, and on its right a saved bag, an order, the evening's tally or a score sheet, while they are wanted.
Item {
    id: area

    required property Session session
    // Of its top left corner, in the window.
    required property point place
    required property int role
    // Nothing stands beside the tray in the lab.
    property bool alone: false
    property alias covered: tray.covered
    readonly property alias tray: tray
    readonly property bool large: role === Tray.Table || role === Tray.Players
    readonly property int wing: Math.round(large ? 0.21 * width : Math.min(204 * Theme.u, 0.3 * width))
    readonly property real unit: large ? Math.max(Theme.body, 0.017 * width) : Theme.body
    readonly property bool isPrivate: !large || (role === Tray.Table && session.secrets.readable)
    readonly property bool hasTurns: session.turns.active && !alone
    readonly property bool hasSheet: large && session.scorePad.active
    // The players are not told what a hidden roll is about to draw from.
    readonly property bool mayShowDraw: !alone && !hasSheet && (isPrivate || !session.roller.hidesNext)
    readonly property bool hasBag: mayShowDraw && session.bagBoard.active
    readonly property bool hasOrder: mayShowDraw && !hasBag && session.drawOrder.places.count > 0
    readonly property bool hasTally: session.trayTally.shown && !alone && !hasSheet && !hasBag && !hasOrder
    readonly property int sheetWidth: Math.round(Math.min(0.42, 0.22 + 0.04 * session.scorePad.players) * width)
    readonly property int roomX: hasTurns ? wing + Theme.gap : 0
    readonly property int roomWidth: width - roomX - (hasSheet ? sheetWidth + Theme.gap : hasTally || hasBag || hasOrder ? wing + Theme.gap : 0)
    // A mirror has the shape of the players' tray.
    readonly property real aspect: role === Tray.Mirror ? session.scene.view.width / session.scene.view.height : 0

    Conditional {
        wanted: area.hasTurns

        CachedLayer {
            width: area.wing
            height: area.height
            cached: area.session.graphics.softwareGl

            TurnList {
                anchors.fill: parent
                turns: area.session.turns
                draft: area.session.editors.combatantDraft
                counters: area.session.counters
                isPrivate: area.isPrivate
                unit: area.unit
                workable: area.role !== Tray.Players
            }
        }
    }
    Conditional {
        wanted: area.hasBag

        CachedLayer {
            x: area.width - width
            width: area.wing
            height: area.height
            cached: area.session.graphics.softwareGl

            BagPanel {
                anchors.fill: parent
                board: area.session.bagBoard
                unit: area.unit
                isPrivate: area.isPrivate
                workable: area.role !== Tray.Players
            }
        }
    }
    Conditional {
        wanted: area.hasOrder

        CachedLayer {
            x: area.width - width
            width: area.wing
            height: area.height
            cached: area.session.graphics.softwareGl

            OrderPanel {
                anchors.fill: parent
                order: area.session.drawOrder
                unit: area.unit
                stale: area.session.scene.cleared
            }
        }
    }
    Conditional {
        wanted: area.hasTally

        CachedLayer {
            x: area.width - width
            width: area.wing
            height: area.height
            cached: area.session.graphics.softwareGl

            TallyBoard {
                anchors.fill: parent
                tally: area.session.trayTally
                unit: area.unit
                workable: area.role !== Tray.Players
            }
        }
    }
    Conditional {
        wanted: area.hasSheet

        CachedLayer {
            x: area.width - width
            width: area.sheetWidth
            height: area.height
            cached: area.session.graphics.softwareGl

            Card {
                anchors.fill: parent

                Deferred {
                    file: "games/ScorePage.qml"
                    given: ({ pad: area.session.scorePad, fillsHeight: true, workable: area.role !== Tray.Players })
                }
            }
        }
    }
    Tray {
        id: tray
        x: area.roomX + Math.round((area.roomWidth - width) / 2)
        width: Math.round(area.aspect > 0 ? Math.min(area.roomWidth, area.aspect * area.height) : area.roomWidth)
        height: Math.round(area.aspect > 0 ? width / area.aspect : area.height)
        place: Qt.point(area.place.x + x, area.place.y)
        focus: true
        role: area.role
        session: area.session
    }
    Conditional {
        wanted: area.role !== Tray.Players && area.session.secrets.readable && area.session.secrets.count > 0

        SecretList {
            // Over a tray that is in use, it stays clear of the buttons on the rim.
            readonly property real inset: area.role === Tray.Mirror ? 0 : tray.rim + Theme.gap

            x: area.roomX + inset
            y: area.height - height - 1.5 * inset
            width: area.roomWidth - 2 * inset
            height: Math.min(contentHeight, 0.6 * area.height)
            secrets: area.session.secrets
            roller: area.session.roller
        }
    }
}
