#include "campaign/sets.h"
#include "campaign/table.h"
#include "campaign/table_form.h"
#include "readers/read.h"
#include "readers/tables/chances.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <random>

namespace astragal::test {
namespace {

/// Saves the tables of `text`, and expects each to open as it was read.
void expectSavedAsRead(const std::string& text) {
    SCOPED_TRACE(text);
    const readers::Contents contents = readers::read(text, {}).value();
    EXPECT_TRUE(!contents.tables.empty() && contents.leftOut.empty());
    QList<storage::SavedRoll> rolls;
    for (const readers::Contents::Table& table : contents.tables) {
        rolls.append(formed(QString::fromStdString(table.name), campaign::tableFormOf(table)));
    }
    const campaign::ResolvedSet set = resolvedSetOf(rolls);
    campaign::TableBook book(set);
    for (qsizetype index = 0; const readers::Contents::Table& table : contents.tables) {
        const campaign::RandomTable& opened = book.open(set.set().rolls[index++]);
        ASSERT_EQ(opened.errors.join(' ').toStdString(), "");
        ASSERT_EQ(opened.rows.size(), table.rows.size());
        EXPECT_EQ(opened.withoutRepeats, table.withoutRepeats);
        const std::vector<odds::Fraction> chances = readers::tables::chancesOf(table);
        for (std::size_t row = 0; row < chances.size(); ++row) {
            EXPECT_EQ(opened.rows[row].range, table.rows[row].range);
            EXPECT_EQ((odds::Fraction{opened.rows[row].ways, opened.waysBut({})}), chances[row]);
            EXPECT_EQ(QString(opened.rows[row].text).replace(u'｜', '|').toStdString(), table.rows[row].text);
        }
    }
}

TEST(TableForm, OpensWithTheRangesAndChancesThatWereRead) {
    for (
        const char* text :
        {"4dF,X\n2 to 4,a\n1,b\n0,c\n-1 to -4,d", "1d6+2,X\n3 or less,a\n4-7,b\n8+,c", "d10,X\n0,z\n1-9,a",
         "d10-1,X\n1-9,a\n0,z", "d100,X\n00-49,a\n50-99,b", "d66,X\n11-36,a\n41-66,b",
         "d6,X\n0,z\n1-6,a\n7+,b", "X,Weight\na,0\nb,0.125\nc,2", "X,Weight\na,1\nb,99999",
         "d4,X\n1,2\n2,x\n3,4\n4,y",
         "# A\n- {1d4} {b} {5} {@x} {2#1d6} {1d6;1d4} {d66} {d{a,b}}\n- } {A} {\n# B\n- {a}\n- {}",
         R"({"name": "1d4", "formula": "1d1", "replacement": false, "results": [{"range": [1, 1], "text": "[[1d4]]"}]})"}) {
        expectSavedAsRead(text);
    }
}

TEST(TableForm, KeepsAnyText) {
    const QStringList pieces =
        QString(R"(" "" - — . : , ; ) | { } {1d6} 1 000 2-3 a 가 # * ^ > \ to + %)").split(' ')
        << " " << "\t";
    std::mt19937 generator(5);
    QJsonArray results;
    for (int row = 1; row <= 1000; ++row) {
        QString text;
        for (auto count = generator() % 6; count > 0; --count) {
            text += pieces[static_cast<qsizetype>(generator() % pieces.size())];
        }
        results.append(QJsonObject{{"range", QJsonArray{row, row}}, {"text", text}});
    }
    const QJsonObject table{{"name", "T"}, {"formula", "1d1000"}, {"results", results}};
    expectSavedAsRead(QJsonDocument(table).toJson(QJsonDocument::Compact).toStdString());
}

TEST(TableForm, CallsNoMoreThanOneDrawCanRoll) {
    std::string nested;
    for (int level = 0; level < 30; ++level) {
        nested += QString("# A long name for table %1\n- {A long name for table %2}\n- %3\n")
                      .arg(QString::number(level), QString::number(level + 1),
                           QString("{1d6}").repeated(qsizetype{5} * level))
                      .toStdString();
    }
    expectSavedAsRead(nested);
}

} // namespace
} // namespace astragal::test
