import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Astragal

// A column that fills its room, and scrolls only if it needs more. The focused control is kept in view.
Flickable {
    id: page

    default property alias content: column.data
    property int padding: Theme.margin
    // More room on the right, for the scroll bar where the padding is too narrow for it.
    property int gutter: 0
    readonly property real innerWidth: width - 2 * padding - gutter
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item): void {
        for (let holder = item; holder; holder = holder.parent) {
            if (holder === column) {
                const top = item.mapToItem(contentItem, 0, 0).y;
                const least = Math.min(top + item.height + padding, contentHeight) - height;
                contentY = Math.max(0, Math.min(Math.max(contentY, least), top - padding));
            }
        }
    }

    implicitHeight: column.implicitHeight + 2 * padding
    contentHeight: Math.max(height, implicitHeight)
    clip: interactive
    interactive: contentHeight > height + 1
    boundsBehavior: Flickable.StopAtBounds
    onFocusedChanged: reveal(focused)
    Keys.onPressed: (event) => {
        const pages = event.key === Qt.Key_PageDown ? 1 : event.key === Qt.Key_PageUp ? -1 : 0;
        contentY = Math.max(0, Math.min(contentHeight - height, contentY + 0.9 * pages * height));
        event.accepted = pages !== 0;
    }
    T.ScrollBar.vertical: Scroller {}

    ColumnLayout {
        id: column
        x: page.padding
        y: page.padding
        width: page.innerWidth
        height: page.contentHeight - 2 * page.padding
        spacing: Theme.gap
    }
}
