pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The trial, the event and the condition of a problem.
ScrollPage {
    id: form

    required property ProblemBuilder builder

    function press(key: string, index: int, byKeyboard: bool): void {
        builder.press(key);
        if (byKeyboard)
            controls.itemAt(Math.min(index, controls.count - 1))?.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason);
    }

    padding: Math.round(10 * Theme.u)

    Flow {
        id: flow
        Layout.fillWidth: true
        Layout.topMargin: -Theme.gap

        Repeater {
            id: controls
            model: form.builder.controls

            FormControl {
                required property int index
                required property int span

                width: Math.floor(flow.width / form.builder.columns) * span
                builder: form.builder
                onPressed: (byKeyboard) => Qt.callLater(form.press, key, index, byKeyboard)
            }
        }
    }
    Item {
        Layout.fillHeight: true
    }
}
