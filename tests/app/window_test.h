#pragma once

#include "support/driver.h"

#include <QClipboard>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <ostream>

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest calls it by this name.
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

/// Waits until the item `name` shows a text that holds `wanted`.
#define EXPECT_SHOWS(name, wanted) EXPECT_PRED2(astragal::test::holdsText, ui->textWith(name, wanted), wanted)

namespace astragal::test {

using Page = app::Lab::Page;

inline bool holdsText(const QString& text, const QString& part) {
    return text.contains(part);
}

/// What main found out about this display.
inline app::Graphics graphics;

/// Each test has a fresh window and folders of its own, and the default settings. Any warning fails it.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Closes the program and opens it again on the same folders.
    void restart();
    void prefer(const char* name, const QVariant& value) const {
        ui->session.preferences()->setProperty(name, value);
    }
    QUrl scratch(const QString& name) const { return QUrl::fromLocalFile(home.filePath(name)); }
    /// Waits for the word that a file in `home` is saved, and reads it.
    QByteArray saved(const QString& name) const;
    QByteArray contentsOf(const QString& name) const;
    void writeFile(const QString& name, const QByteArray& bytes) const;
    /// Replaces what is in a text control by way of the clipboard.
    void paste(const QString& control, const QString& text) const;
    void addSet(const storage::RollSet& set) const;
    /// Types the name of a file in `home` into the file dialog, once that is open.
    void answerFileDialog(const QString& name) const;
    /// Works on the database as another program would. Gives the first value selected.
    QVariant sql(const QString& statement) const;
    /// Holds up every request to the database while what it gives is kept. After five seconds they fail.
    QScopeGuard<void (*)()> lockDatabase() const;
    void refuseWritesTo(const QString& table) const {
        sql("CREATE TRIGGER refusal BEFORE INSERT ON " + table +
            " BEGIN SELECT RAISE(ABORT, 'no room'); END");
    }
    void allowWrites() const { sql("DROP TRIGGER refusal"); }
    static QString clipboard() { return QGuiApplication::clipboard()->text(); }

    QTemporaryDir home;
    std::unique_ptr<Driver> ui;
};

} // namespace astragal::test
