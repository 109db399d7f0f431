#include "window_test.h"

#include <QTextBlock>

namespace astragal::test {

class Scripts : public WindowTest {
protected:
    const QString sums = "# A blow\nlet @bonus = 2   # strength\nd20 + @bonus [hit]\n\nd8 + @bonus [damage]";

    QString inField() const { return ui->session.field()->text(); }
    app::Comparison& comparison() const { return *ui->session.lab()->comparison(); }
    QTextCharFormat formatAt(int line, int column) const {
        const auto* text = ui->item("scriptText").property("textDocument").value<QQuickTextDocument*>();
        for (const auto& range : text->textDocument()->findBlockByNumber(line).layout()->formats()) {
            if (column >= range.start && column < range.start + range.length) {
                return range.format;
            }
        }
        return {};
    }
};

TEST_F(Scripts, NoControlOfTheFieldRewritesOne) {
    paste("field", QString(sums).replace("\n", "\r\n"));
    EXPECT_SHOWS("openEditor", "5 lines");
    EXPECT_SHOWS("field", "# strength↵d20");
    ui->fill("targetValue", "15");
    ui->session.picker()->adjustModifier(1);
    ui->session.campaign()->rollWithAdvantage(true);
    const QString edited =
        "# A blow\nlet @bonus = 2   # strength\n2d20kh1 + @bonus+1 >= 15 [hit]\n\nd8 + @bonus [damage]";
    EXPECT_EQ(inField(), edited);
    EXPECT_EQ(ui->rest().dice.size(), 3);
    EXPECT_FALSE(ui->historyCard(0).title.contains('\n'));
    EXPECT_FALSE(ui->session.importer()->shown());

    ui->key(Qt::Key_S, Qt::ControlModifier);
    ui->fill("editorName", "Blow");
    ui->click("editorSave");
    Driver::until([&] { return sql("SELECT expression FROM rolls") == edited; }, "the saved script");
    restart();
    EXPECT_EQ(inField(), edited);
    ui->session.field()->load("1d4");
    ui->session.campaign()->rollAgain({.expression = sql("SELECT expression FROM history").toString()});
    EXPECT_EQ(inField(), edited);
}

TEST_F(Scripts, ShiftEnterGoesOnInTheEditorAndTheFieldTakesWhatWasWritten) {
    ui->fill("field", "3d6+2 [sword]");
    ui->key(Qt::Key_Return, Qt::ShiftModifier);
    Driver::until([&] { return ui->item("scriptText").hasActiveFocus(); });
    ui->type("3d8 [axe]");
    EXPECT_SHOWS("duel0", "sword beats axe: 38.4%");
    ui->click("leaveLab");
    EXPECT_EQ(inField(), "3d6+2 [sword]\n3d8 [axe]");
    ui->click("openEditor");
    ui->item("scriptText");
    ui->key(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(ui->rest().dice.size(), 6);
}

TEST_F(Scripts, TheEditorColoursCompletesPointsFixesAndUndoes) {
    ui->openLab(Page::Script);
    ui->fill("scriptText", "let @pool = 4d6 # dice");
    ui->key(Qt::Key_Return);
    ui->type("hig");
    ui->item("completion0");
    ui->key(Qt::Key_Tab);
    ui->type("@pol)");
    EXPECT_SHOWS("scriptMessage", "Line 2: @pol is not defined.");
    Driver::until([&] { return formatAt(1, 9).fontUnderline() && !formatAt(0, 0).fontUnderline(); },
                  "the underline");
    const std::set colours{
        formatAt(0, 0).foreground().color().rgb(), formatAt(0, 5).foreground().color().rgb(),
        formatAt(0, 12).foreground().color().rgb(), formatAt(0, 18).foreground().color().rgb()};
    EXPECT_EQ(colours.size(), 4);
    EXPECT_EQ(ui->text("scriptFix0"), "highest(@pool)");
    ui->click("scriptFix0");
    EXPECT_SHOWS("resultTitle0", "highest(@pool)");
    EXPECT_EQ(ui->text("scriptText"), "let @pool = 4d6 # dice\nhighest(@pool)");
    ui->key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_SHOWS("scriptMessage", "@pol is not defined");
    restart();
    ui->openLab(Page::Script);
    EXPECT_EQ(ui->text("scriptText"), "let @pool = 4d6 # dice\nhighest(@pol)");
}

TEST_F(Scripts, AComparisonOfSeparateRollsOpensWhole) {
    const QByteArray stored = R"({"view": 1, "rows": [
        {"name": "Sword [old]", "expression": "3d6+2 # sharp", "result": 0},
        {"name": "", "expression": "-1d4[x]+9", "result": 0},
        {"name": "Square", "expression": "let @a = 1d6; @a*@a", "result": 0},
        {"name": "", "expression": "let @a = 1d4; given @a > 2; @a [low]; @a+10 [high]", "result": 1},
        {"name": "Unfinished", "expression": "2d6+", "result": 0},
        {"name": "", "expression": "10d6>=5", "result": 0}]})";
    ui->session.lab()->comparison()->setView(2);
    Driver::until([&] { return sql("SELECT count(*) FROM window_parts WHERE key = 'lab/comparison'") == 1; });
    sql("UPDATE window_parts SET contents = '" + stored + "' WHERE key = 'lab/comparison'");
    sql("INSERT INTO studies VALUES ('comparison', 'Old', '" + stored + "')");
    restart();
    ui->openLab(Page::Script);
    const QString script = "=3d6+2 [Sword (old)]; # sharp\n"
                           "-1d4[x]+9\n"
                           "(let @a = 1d6; @a*@a) [Square]\n"
                           "(let @a = 1d4; given @a > 2; @a+10) [high]"
                           " # let @a = 1d4; given @a > 2; @a [low]; @a+10 [high]\n"
                           "# 2d6+ · Unfinished\n"
                           "10d6>=5";
    EXPECT_EQ(ui->text("scriptText"), script);
    EXPECT_SHOWS("compareChartCaption", "at least");
    QStringList means;
    for (const app::Row& row : comparison().entries()->all()) {
        means.append(app::cellOf(row, "mean").toString());
    }
    EXPECT_EQ(means.join(' '), "12.5 6.5 15.17 13.5 35");
    ui->fill("scriptText", "1d2");
    ui->session.comparisons()->open(0);
    EXPECT_EQ(ui->text("scriptText"), script);
}

TEST_F(Scripts, ASweepTakesOneAndShowsItsBandsAndItsDistributions) {
    ui->openLab(Page::Script);
    paste(
        "scriptText",
        "let @mod = 1\nmatch 2d6+@mod {\n  6-: Miss\n  7..9: Partial\n  else: Hit\n} [move]\n2d6+@mod [sum]");
    EXPECT_SHOWS("resultWords0", "44.4%");
    ui->click("sweepScript");
    EXPECT_SHOWS("sweepColumns", "-2..4");
    EXPECT_SHOWS("sweepChartCaption", "move: chance of each outcome, by @mod");
    const app::Figure& chart = *ui->session.lab()->sweep()->chart();
    EXPECT_EQ(chart.table().headings.join('|'), "@mod|Miss|Partial|Hit");
    EXPECT_EQ(chart.table().rows.at(2).join('|'), "0|41.7%|41.7%|16.7%");
    ui->choose("sweepAnswer", 1);
    EXPECT_SHOWS("sweepChartCaption", "sum: mean");
    ui->click("sweepMeasure1");
    EXPECT_SHOWS("sweepChartCaption", "chance of each total");
    EXPECT_EQ(chart.reading(5), "@mod = -2, 5: 1/6 (16.7%)");
    restart();
    ui->openLab(Page::Sweep);
    EXPECT_SHOWS("sweepChartCaption", "sum: chance of each total");
}

TEST_F(Scripts, ASweepOfAnEarlierReleaseOpens) {
    ui->openLab(Page::Sweep);
    ui->session.lab()->sweep()->replace(
        {{"expression", "1d20+@b>=15"}, {"column", "@b"}, {"columns", "0,5"}, {"means", true}});
    EXPECT_SHOWS("sweepChartCaption", "mean, by @b");
    EXPECT_EQ(ui->session.lab()->sweep()->chart()->reading(1), "@b = 5: 15.5");
}

} // namespace astragal::test
