import QtQuick
import Astragal

// Shows one dialog at a time over the window, and reads the file of each only when it is wanted.
Item {
    id: dialogs

    required property Session session
    readonly property SavedMenus savedMenus: SavedMenus {
        chosenSet: dialogs.session.chosenSet
        campaign: dialogs.session.campaign
        counters: dialogs.session.counters
    }
    property DialogFrame current
    property string currentFile

    signal closed

    function open(file: string, given: var): void {
        dismiss();
        current = Qt.createComponent(file).createObject(dialogs, given) as DialogFrame;
        currentFile = file;
    }

    function showHelp(): void {
        const { help, expressionField, graphics } = session;
        open("HelpDialog.qml", { help, expressionField, graphics });
    }

    function showSettings(): void {
        const { preferences, graphics, table } = session;
        open("SettingsDialog.qml", { preferences, flat: graphics.flat, table });
    }

    function showGames(): void {
        const { gameForm, bagForm, gameList, roller, expressionField, odds, notices } = session;
        open("../games/GameDialog.qml", { gameForm, bagForm, gameList, roller, expressionField, odds, notices });
    }

    function showRange(): void {
        open("RangeDialog.qml", { finder: session.rangeFinder, expressionField: session.expressionField });
    }

    function showExport(): void {
        open("ExportDialog.qml", { setExport: session.setExport, notices: session.notices });
    }

    function showFinder(): void {
        open("../campaign/FinderDialog.qml", { chosenSet: session.chosenSet, saved: session.saved });
    }

    function showEvening(): void {
        const { history, notices } = session;
        open("../history/EveningDialog.qml", { history, notices });
    }
    function showFraction(chance: string, fraction: string): void {
        open("FractionDialog.qml", { notices: session.notices, chance, fraction });
    }

    function dismiss(): void {
        current?.close();
    }

    Connections {
        target: dialogs.current

        function onClosed(): void {
            dialogs.current.destroy();
            dialogs.current = null;
            dialogs.closed();
        }
    }
    Connections {
        readonly property string file: "../campaign/AskDialog.qml"

        target: dialogs.session.campaign.questions

        function onOpened(): void {
            dialogs.open(file, { questions: target });
        }
        function onClosed(): void {
            if (dialogs.currentFile === file)
                dialogs.dismiss();
        }
    }
    Connections {
        target: dialogs.session.editors

        function onOpened(draft: Editor): void {
            const { editors, keyboard, preferences, graphics } = dialogs.session;
            const files = new Map([[editors.draft, "SavedEditor.qml"], [editors.valueDraft, "../campaign/ValueEditor.qml"],
                                   [editors.attackDraft, "../campaign/AttackEditor.qml"], [editors.listDraft, "../campaign/ListEditor.qml"],
                                   [editors.bagDraft, "../campaign/BagEditor.qml"], [editors.combatantDraft, "../campaign/CombatantEditor.qml"]]);
            if (draft === editors.dieDraft)
                dialogs.open("../dice_editor/DieEditor.qml", { draft, keyboard, preferences, graphics });
            else
                dialogs.open(files.get(draft), { draft, keyboard });
        }
    }
    Connections {
        target: dialogs.session.exports

        function onPictureWanted(figure: QtObject): void {
            const { picture, keyboard, notices } = dialogs.session;
            picture.show(figure as Figure);
            dialogs.open("../charts/PictureDialog.qml", { picture, keyboard, notices });
        }
    }
    Connections {
        target: dialogs.session.notices

        function onAsked(title: string, detail: string, action: string): void {
            Qt.createComponent("ConfirmDialog.qml").createObject(dialogs, { notices: dialogs.session.notices, title, detail, action });
        }
    }
}
