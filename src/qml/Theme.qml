pragma Singleton
import QtQuick
import Astragal.App

QtObject {
    id: theme

    property bool dark: false
    // The set of dice, whose colours their buttons and the working share.
    property int finish: Preferences.Resin
    // Every size is a multiple of this, which grows with the window.
    property real u: 1

    readonly property color window: dark ? "#131619" : "#efe9de"
    readonly property color panel: dark ? "#1d2126" : "#fcfaf5"
    readonly property color control: dark ? "#2a3037" : "#e4dccd"
    readonly property color well: dark ? "#14171b" : "#f3eee4"
    readonly property color line: dark ? "#333a43" : "#e0d8c9"
    readonly property color edge: dark ? "#59626e" : "#b3a893"
    readonly property color text: dark ? "#f0f1f3" : "#26221c"
    readonly property color faint: dark ? "#a0a9b5" : "#665f53"
    readonly property color accent: dark ? "#f1b650" : "#a2540a"
    readonly property color accentInk: dark ? "#201604" : "#ffffff"
    readonly property color good: dark ? "#6fd6a0" : "#17693f"
    readonly property color bad: dark ? "#ff8f85" : "#b3261e"
    // The tray is dark in both themes.
    readonly property color trayInk: "#f6f1e4"
    readonly property color trayVeil: "#a60c1012"
    // The opacity of figures that no longer answer what is in the field.
    readonly property real stale: 0.4

    readonly property int small: Math.round(12 * u)
    readonly property int body: Math.round(14 * u)
    readonly property int large: Math.round(18 * u)
    readonly property int gap: Math.round(8 * u)
    readonly property int margin: Math.round(14 * u)
    readonly property int row: Math.round(32 * u)
    readonly property int radius: Math.round(8 * u)

    // In steps, so that dragging the window's edge does not lay every word out afresh. Each step of `enlarged`
    // makes all a sixth larger, as far as it still fits.
    function unitFor(width: real, height: real, enlarged: int): real {
        const usual = Math.max(width < 800 || height < 520 ? 0.875 : 1, Math.floor(8 * Math.min(width / 1280, height / 760)) / 8);
        return Math.max(usual, Math.floor(16 * Math.min(usual * (1 + enlarged / 6), width / 800, height / 530)) / 16);
    }

    readonly property ChartColours colours: ChartColours {
        paper: theme.panel
        text: theme.text
        faint: theme.faint
        line: theme.line
        accent: theme.accent
        bar: theme.dark ? "#93a4bc" : "#b9c4d6"
        litBar: theme.dark ? "#f1b650" : "#edb662"
        rolled: theme.dark ? "#35589a" : "#293f66"
        zoom: theme.u
    }

    // A tone is 1 for good, -1 for bad and 0 for neither.
    function inkOf(tone: int): color {
        return tone > 0 ? good : tone < 0 ? bad : text;
    }

    function joined(first: string, separator: string, second: string): string {
        return first !== "" && second !== "" ? first + separator + second : first + second;
    }
}
