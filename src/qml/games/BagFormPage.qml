import QtQuick
import QtQuick.Layouts
import Astragal

// The form of the bag, the deck or the lots.
ColumnLayout {
    id: page

    required property BagForm form
    required property Roller roller
    readonly property bool isDeck: form.filling.kind === BagFilling.Cards
    readonly property bool isList: form.filling.kind === BagFilling.Names

    signal rolled

    spacing: Theme.gap

    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 100
        Layout.rightMargin: -gutter
        padding: 3 * Theme.u
        gutter: Theme.gap + 2 * Theme.u

        BoldText {
            objectName: "gameName"
            Layout.fillWidth: true
            text: page.form.name
            font.pixelSize: 16 * Theme.u
        }
        Note {
            text: page.form.about
        }
        Segments {
            objectName: "lotsKind"
            name: qsTr("What to draw")
            visible: page.isList
            labels: [qsTr("Draw lots"), qsTr("Put in order")]
            chosen: page.form.orders ? 1 : 0
            onPicked: (index) => page.form.orders = index === 1
        }
        BagFields {
            filling: page.form.filling
            countName: page.isDeck ? qsTr("Cards to deal") : qsTr("How many to draw")
            withCount: !page.form.orders
        }
        Spacer {
            visible: !page.isList
        }
    }
    Note {
        objectName: "bagProblem"
        text: page.form.problem || (page.form.orders ? "" : page.isDeck ? qsTr("“Deal on” saves the deck, and dealt cards stay out until you put them back.") : qsTr("“Draw on” saves it, and what is drawn stays out until you put it back."))
        color: page.form.problem === "" ? Theme.faint : Theme.text
    }
    Toolbar {
        enabled: page.form.problem === ""

        PushButton {
            objectName: "bagDraw"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            highlighted: true
            text: page.form.orders ? qsTr("Shuffle") : page.isDeck ? qsTr("Deal once") : qsTr("Draw once")
            onClicked: {
                page.form.write();
                page.roller.roll();
                page.rolled();
            }
        }
        PushButton {
            objectName: "bagKeep"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            visible: !page.form.orders
            text: page.isDeck ? qsTr("Deal on") : qsTr("Draw on")
            onClicked: {
                page.form.keep();
                page.rolled();
            }
        }
    }
}
