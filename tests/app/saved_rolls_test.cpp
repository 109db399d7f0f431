#include "window_test.h"

#include <QDir>

namespace astragal::test {

class SavedRolls : public WindowTest {
protected:
    void save(const QString& name, const QString& expression) const {
        ui->fill("field", expression);
        ui->key(Qt::Key_S, Qt::ControlModifier);
        ui->item("editorName");
        ui->type(name);
        ui->key(Qt::Key_Return);
        Driver::until([&] { return !ui->find("editorName") && names().contains(name); });
    }
    QStringList names() const {
        QStringList all;
        std::ranges::transform(ui->session.saved()->chosen().rolls, std::back_inserter(all),
                               &storage::SavedRoll::name);
        return all;
    }
    void awaitNames(const QStringList& wanted) const {
        Driver::until([&] { return !ui->session.saved()->busy() && names() == wanted; }, wanted.join(','));
    }
    QByteArray exportChosenSet() const {
        ui->session.setExport()->tickChosen();
        ui->session.setExport()->exportTicked(scratch("sets.json"));
        return saved("sets.json");
    }
};

TEST_F(SavedRolls, AreEditedReorderedUndeletedAndSurviveARestart) {
    save("장궁", "1d20+7");
    save("<b>Fire</b>", "8d6");
    ui->click("tab2");
    ui->menu("savedRoll1", "moveUp");
    awaitNames({"<b>Fire</b>", "장궁"});
    ui->menu("savedRoll0", "removeRoll");
    awaitNames({"장궁"});
    ui->click("removeSet");
    awaitNames({});
    ui->click("undo");
    awaitNames({"장궁"});
    ui->key(Qt::Key_Escape);
    ui->key(Qt::Key_Z, Qt::ControlModifier);
    awaitNames({"<b>Fire</b>", "장궁"});
    ui->menu("savedRoll1", "editRoll");
    ui->fill("editorExpression", "1d20+9");
    ui->click("editorSave");
    EXPECT_SHOWS("savedRoll1", "1d20+9");

    restart();
    awaitNames({"<b>Fire</b>", "장궁"});
    ui->key(Qt::Key_F11);
    ui->key(Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(syntax::print(ui->rest().plan), "1d20+9");
    EXPECT_EQ(ui->text("heading"), "장궁");
}

TEST_F(SavedRolls, ASaveOrAnUndoThatIsRefusedCanBeTriedAgain) {
    save("Axe", "1d12+3");
    ui->click("tab2");
    ui->menu("savedRoll0", "removeRoll");
    awaitNames({});
    refuseWritesTo("rolls");
    ui->click("undo");
    EXPECT_SHOWS("notice", "no room");
    awaitNames({});
    ui->session.notices()->dismiss();
    ui->click("saveRoll");
    ui->fill("editorName", "Bow");
    ui->click("editorSave");
    EXPECT_SHOWS("notice", "no room");
    awaitNames({});
    allowWrites();
    ui->click("editorSave");
    awaitNames({"Bow"});
    ui->key(Qt::Key_Escape);
    ui->key(Qt::Key_Z, Qt::ControlModifier);
    awaitNames({"Axe", "Bow"});
}

TEST_F(SavedRolls, ADoubleClickSavesOrDeletesOnce) {
    save("Axe", "1d12+3");
    ui->session.editors()->draft()->open(app::Draft::Subject::Roll);
    ui->session.editors()->draft()->setProperty("name", "Bow");
    ui->session.editors()->draft()->submit();
    ui->session.editors()->draft()->submit();
    awaitNames({"Axe", "Bow"});
    ui->session.saved()->removeRoll(0);
    ui->session.saved()->removeRoll(0);
    awaitNames({"Bow"});
    ui->click("field");
    ui->key(Qt::Key_Z, Qt::ControlModifier);
    awaitNames({"Axe", "Bow"});
    EXPECT_EQ(sql("SELECT count(*) FROM rolls"), 2);
}

TEST_F(SavedRolls, UndoGoesBackThroughRollsAndStudiesAlike) {
    save("Axe", "1d12");
    save("Bow", "1d8");
    ui->session.saved()->removeRoll(0);
    awaitNames({"Bow"});
    app::SavedAnalyses& studies = *ui->session.comparisons();
    studies.setProperty("name", "Weapons");
    studies.save();
    Driver::until([&] { return !studies.names().isEmpty(); });
    studies.remove();
    Driver::until([&] { return studies.names().isEmpty(); });
    ui->session.saved()->removeRoll(0);
    awaitNames({});
    ui->item("tray").forceActiveFocus();

    ui->key(Qt::Key_Z, Qt::ControlModifier);
    ui->key(Qt::Key_Z, Qt::ControlModifier); // Before the first has been stored.
    Driver::until([&] { return studies.names() == QStringList{"Weapons"}; });
    EXPECT_EQ(names(), QStringList{"Bow"});
    ui->key(Qt::Key_Z, Qt::ControlModifier);
    awaitNames({"Axe", "Bow"});
}

TEST_F(SavedRolls, ChangesAskedForWhileAnotherWaitsAreAllMadeInOrder) {
    for (const QString name : {"Axe", "Bow", "Club"}) {
        save(name, "1d8");
    }
    app::SavedRolls& rolls = *ui->session.saved();
    const storage::RollSet set{0, "My rolls", {{0, "Dart", "1d4"}}};
    rolls.removeRoll(2);
    awaitNames({"Axe", "Bow"});
    {
        const auto lock = lockDatabase();
        ui->session.notices()->undo();
        rolls.removeRoll(0);
        rolls.addWholeSets({set}, [] {});
        rolls.addWholeSets({set}, [] {});
        ui->window().close();
    }
    Driver::until([&] { return !ui->window().isVisible(); }, "the window to close");
    restart();
    EXPECT_EQ(sql("SELECT group_concat(name, ', ') FROM sets").toString(),
              "My rolls, My rolls (2), My rolls (3)");
    EXPECT_EQ(
        sql("SELECT group_concat(name) FROM (SELECT name FROM rolls WHERE set_id = 1 ORDER BY position)")
            .toString(),
        "Bow,Club");
}

TEST_F(SavedRolls, AnEditOfARollThatAnotherCopyDeletedIsNotLost) {
    save("Axe", "1d12+3");
    ui->click("tab2");
    ui->menu("savedRoll0", "editRoll");
    ui->fill("editorExpression", "1d12+4");
    sql("DELETE FROM rolls");
    ui->click("editorSave");
    awaitNames({});
    EXPECT_TRUE(ui->session.notices()->problem());
    ui->click("editorSave");
    EXPECT_SHOWS("savedRoll0", "Axe, 1d12+4");
}

TEST_F(SavedRolls, SetsAreExportedAndImportedAndABadFileChangesNothing) {
    save("Axe", "1d12+3");
    QByteArray json = exportChosenSet();
    ui->session.importer()->open(scratch("sets.json"));
    EXPECT_SHOWS("found0", "Axe");
    ui->click("saveFound");
    Driver::until([&] { return ui->session.saved()->setNames().size() == 2; });
    QFile file(home.filePath("sets.json"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(json.replace("1d12+3", "1d12+"));
    file.close();
    ui->session.importer()->open(scratch("sets.json"));
    EXPECT_SHOWS("notice", "Roll 1 (Axe): ");
    EXPECT_EQ(ui->session.saved()->setNames(), (QStringList{"My rolls", "My rolls (2)"}));
}

} // namespace astragal::test
