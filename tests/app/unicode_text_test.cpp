#include "window_test.h"

#include <QRegularExpression>
#include <QTextLayout>

namespace astragal::test {
namespace {

/// The digits of `text` in the order in which Qt lays them out, from the left.
QString digitsAsShown(const QString& text) {
    QTextLayout layout(text);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    std::multimap<double, QChar> places;
    for (int i = 0; i < text.size(); ++i) {
        if (text[i].isDigit()) {
            places.emplace(line.cursorToX(i, QTextLine::Leading) + line.cursorToX(i, QTextLine::Trailing),
                           text[i]);
        }
    }
    QString digits;
    std::ranges::transform(places, std::back_inserter(digits),
                           [](const auto& place) { return place.second; });
    return digits;
}

} // namespace

/// Labels and names in scripts other than ours.
class UnicodeText : public WindowTest {
protected:
    void expectDigitsInOrder() {
        ui->draw();
        for (const QQuickItem* item : ui->visibleItems()) {
            if (item->inherits("QQuickText") || item->inherits("QQuickTextInput")) {
                const QString text = item->property("text").toString();
                const QString shown = digitsAsShown(text);
                seen += text.contains(QRegularExpression(R"([\p{Hebrew}\p{Arabic}])")) ? 1 : 0;
                EXPECT_EQ(shown, QString(text).remove(QRegularExpression(R"(\D)"))) << text.toStdString();
            }
        }
    }

    int seen = 0;
};

TEST_F(UnicodeText, RightToLeftWordsLeaveTheArithmeticInItsOrder) {
    const QString turn(QChar(0x202E));
    const QString expression = "5[אש]+1d8[قوس]+7[קרח]+3+1d4[a" + turn + "b]+12>=9";
    ui->roll(expression);
    expectDigitsInOrder();
    ui->key(Qt::Key_S, Qt::ControlModifier);
    ui->item("editorName");
    ui->type("חרב" + turn);
    expectDigitsInOrder();
    ui->key(Qt::Key_Return);
    ui->click("savedChip0");
    EXPECT_EQ(syntax::print(ui->rest().plan), "5[אש]+1d8[قوس]+7[קרח]+3+1d4[ab]+12>=9");
    EXPECT_EQ(sql("SELECT expression FROM rolls").toString(), "5[אש]+1d8[قوس]+7[קרח]+3+1d4[ab]+12>=9");
    for (const QString page : {"tab2", "tab3"}) {
        ui->click(page);
        expectDigitsInOrder();
    }
    ui->tourLab([&] { expectDigitsInOrder(); });
    ui->openLab(Page::Script);
    paste("scriptText", QString("2d6\n1d12\n") + expression);
    EXPECT_SHOWS("duel2", "beats");
    expectDigitsInOrder();
    ui->key(Qt::Key_F11);
    ui->key(Qt::Key_Space);
    ui->rest();
    expectDigitsInOrder();
    EXPECT_GT(seen, 20);
}

TEST_F(UnicodeText, ARightToLeftLabelIsTypedAndErasedLikeAnyOther) {
    ui->fill("field", "5[אש]+7[קרח]+3");
    EXPECT_EQ(digitsAsShown(ui->text("field")), "573");
    for (int press = 0; press < 12 && ui->text("field").contains(u'ק'); ++press) {
        ui->key(Qt::Key_Backspace);
    }
    ui->type("ice]");
    EXPECT_EQ(syntax::print(ui->session.currentRoll()->plan()), "5[אש]+7[ice]");
}

TEST_F(UnicodeText, EmojiHaveGlyphsFromAFontThatIsInstalledWithUs) {
    QFile packages(ASTRAGAL_SOURCE_DIR "/scripts/packages.txt");
    ASSERT_TRUE(packages.open(QIODevice::ReadOnly));
    EXPECT_TRUE(
        QString(packages.readAll()).contains(QRegularExpression("\nwindow .*fonts-noto-color-emoji")));
    for (const char* emoji : {"🔥", "🐉", "🎲", "😀"}) {
        QTextLayout layout(emoji, ui->item("field").property("font").value<QFont>());
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        EXPECT_EQ(layout.glyphRuns().at(0).rawFont().familyName(), "Noto Color Emoji") << emoji;
    }
}

} // namespace astragal::test
