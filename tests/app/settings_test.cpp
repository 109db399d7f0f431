#include "window_test.h"

#include <QSettings>

namespace astragal::test {

using Settings = WindowTest;

TEST_F(Settings, SizeLanguageThemeAndExpressionAreRemembered) {
    ui->window().resize(900, 640);
    ui->fill("field", "3d8+1");
    ui->click("settings");
    ui->click("theme2");
    ui->click("language2");
    EXPECT_EQ(ui->text("roll"), "굴리기");
    EXPECT_EQ(ui->text("message"), "3d8 굴리고 1 더하기");
    Driver::until([&] { return ui->window().size() == QSize(900, 640); });
    restart();
    EXPECT_EQ(ui->window().size(), QSize(900, 640));
    EXPECT_EQ(ui->text("field"), "3d8+1");
    EXPECT_EQ(ui->text("roll"), "굴리기");
    EXPECT_LT(ui->window().color().lightness(), 60);
}

TEST_F(Settings, ASettingThatDoesNotFitGivesTheDefault) {
    ui.reset();
    QSettings().setValue("muted", "no");
    QSettings().setValue("theme", "Mauve");
    QSettings().setValue("windowWidth", 900);
    restart();
    EXPECT_FALSE(ui->session.preferences()->muted);
    EXPECT_EQ(ui->session.preferences()->theme, app::Preferences::Shade::SystemShade);
    EXPECT_EQ(ui->window().width(), 900);
}

TEST_F(Settings, ANumberOutsideItsSettingGivesTheDefault) {
    const auto stored = [&](const char* key, const QString& value) {
        ui.reset();
        QSettings().setValue(key, value);
        restart();
        return ui->session.preferences()->property(key).toString();
    };
    EXPECT_EQ(stored("finish", "6"), "Resin");
    EXPECT_EQ(stored("finish", "3"), "Obsidian");
    EXPECT_EQ(stored("lining", "-1"), "Felt");
    EXPECT_EQ(stored("animation", "3"), "Normal");
    EXPECT_EQ(stored("volume", "70"), "0.7");
    EXPECT_EQ(stored("volume", "nan"), "0.7");
    stored("windowWidth", "-5");
    EXPECT_EQ(ui->window().width(), 1280);
}

TEST_F(Settings, TheirOwnWordsFollowTheLanguageAtOnce) {
    ui->click("settings");
    ui->click("language2");
    EXPECT_SHOWS("finish0", "레진");
    ui->click("language1");
    EXPECT_SHOWS("finish0", "Resin");
}

TEST_F(Settings, TheHelpGivesTheVersionTheGraphicsAndTheLicencesIn3D) {
    ui->click("help");
    ui->click("helpTopic3");
    EXPECT_SHOWS("version", "Astragal " + QCoreApplication::applicationVersion());
    EXPECT_SHOWS("graphics", "OpenGL");
    EXPECT_SHOWS("libraries", "GMP (LGPL 3)");
    EXPECT_FALSE(ui->find("licences")) << "only a download has their folder";
}

TEST_F(Settings, ALinkIsCopiedAndPastedWithoutRolling) {
    ui->fill("field", "2d6+3>=12");
    ui->click("copyLink");
    EXPECT_EQ(clipboard(), "astragal://roll?expression=2d6%2B3%3E%3D12");
    ui->fill("field", "1d4");
    ui->key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(ui->text("field"), "2d6+3>=12");
    ui->fill("field", "astragal://roll?expression=3d8%2");
    EXPECT_SHOWS("message", "This link is damaged");
    ui->type("B1");
    ui->key(Qt::Key_Return);
    EXPECT_EQ(ui->text("field"), "3d8+1");
    EXPECT_EQ(ui->historySize(), 0);
}

} // namespace astragal::test
