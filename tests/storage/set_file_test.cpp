#include "frontend/read.h"
#include "lang/plan.h"
#include "storage/disk.h"
#include "storage/fixture.h"
#include "storage/forms.h"
#include "storage/set_file.h"
#include "storage/words.h"

#include <QTranslator>

namespace astragal::test {
namespace {

using storage::readSets;
using StoreSetFile = StoreFixture;

QList<storage::RollSet> sampleSets() {
    return {
        {.name = "Mira \"100%1\"",
         .rolls = {{.name = "Épée", .expression = "1d20+5>=15"}, {.name = "활 🎲", .expression = "2d6 + 3"}}},
        {.name = "Empty"}};
}

QByteArray fileWithSets(const QByteArray& sets) {
    return R"({"format": "astragal-sets", "version": 1, "sets": [)" + sets + "]}";
}

QByteArray fileWithSecondRoll(const QByteArray& roll) {
    return fileWithSets(R"({"name": "Mira", "rolls": [{"name": "Bow", "expression": "d8"}, )" + roll + "]}");
}

TEST_F(StoreSetFile, ExportsAndImportsWithoutIds) {
    QList<storage::RollSet> stored = sampleSets();
    stored[0].id = 7;
    stored[0].rolls[0].id = 8;
    EXPECT_EQ(must(storage::readSets(must(storage::exportSets(stored)))), sampleSets());
}

TEST_F(StoreSetFile, AFileEditedByHandImportsTheSame) {
    QByteArray edited = R"(
{"sets": [
    {"rolls": [{"expression": "1d20+5>=15", "colour": "red", "name": "\u00c9p\u00e9e", "id": 4},
               {"expression": " 2d6 + 3 ", "name": " 활\u00a0🎲 "}], "name": "Mira \"100%1\""},
    {"notes": {"level": [3]}, "rolls": [], "name": "Empty"}],
 "author": null, "version": 1.0, "format": "astragal-sets"}
)";
    EXPECT_EQ(must(readSets(edited)), sampleSets());
    EXPECT_EQ(must(readSets("\xEF\xBB\xBF" + edited.replace("\n", "\r\n").replace("    ", "\t"))),
              sampleSets());
}

TEST_F(StoreSetFile, TheManualsExampleImports) {
    const QString manual = bytesOf(ASTRAGAL_SOURCE_DIR "/docs/file-formats.md");
    const auto sets = must(readSets(manual.section("```json", 1).section("```", 0, 0).toUtf8()));
    ASSERT_EQ(sets.size(), 1);
    EXPECT_EQ(sets[0].rolls.size(), 2);
}

TEST_F(StoreSetFile, ABadFileNamesTheEntryAndTheCause) {
    const std::vector<std::pair<QByteArray, QString>> cases{
        {" \r\n", "is empty"},
        {fileWithSets("{\"name\": \"\xC9p\xE9\", \"rolls\": []}"), "not UTF-8"},
        {QByteArray("\xFF\xFE{\0}\0", 6), "not UTF-8"},
        {"{\n\"format\": \"astragal-sets\"\n\"version\": 1\n}", "near line 3"},
        {"{\n\"version\": 1,\n}\n\n\n", "near line 3"},
        {"[]", "not a file of Astragal sets"},
        {R"({"format": "recipes", "version": 1})", "not a file of Astragal sets"},
        {R"({"format": "astragal-sets", "version": "1"})", "needs \"version\": 1"},
        {R"({"format": "astragal-sets", "version": 99})", "newer Astragal (version 99)"},
        {R"({"format": "astragal-sets", "version": 1})", "\"sets\" is missing"},
        {fileWithSets(""), "no sets"},
        {fileWithSets(R"({"name": "A", "rolls": []}, {"rolls": []})"), "Set 2: \"name\" is missing"},
        {fileWithSets(R"({"name": "50%2", "rolls": {}})"), "Set 1 (50%2): \"rolls\" is missing"},
        {fileWithSecondRoll("\"d6\""), "Set 1 (Mira): Roll 2: Write it in braces"},
        {fileWithSecondRoll(R"({"name": " ", "expression": "d6"})"), "Roll 2: \"name\" is missing, empty"},
        {fileWithSecondRoll(R"({"name": "Axe", "expression": 6})"), "Roll 2 (Axe): \"expression\" is"},
        {fileWithSecondRoll(R"({"name": ")" + QByteArray(201, 'x') + "\"}"), "longer than 200"},
        {fileWithSecondRoll(R"({"name": "Axe", "expression": "2d6+"})"),
         "Set 1 (Mira): Roll 2 (Axe): " +
             QString::fromStdString(frontend::read("2d6+").plan.error().message.render())},
    };
    for (const auto& [json, words] : cases) {
        EXPECT_TRUE(refused(readSets(json), words)) << json.toStdString();
    }
}

TEST_F(StoreSetFile, AHugeFileIsNamedAsSuch) {
    const QByteArray largest = storage::writeSets(sampleSets()).leftJustified(storage::maxSetFileBytes);
    EXPECT_EQ(must(storage::readSets(largest)), sampleSets());
    EXPECT_TRUE(refused(storage::readSets(largest + ' '), "64 MiB at most"));
}

TEST_F(StoreSetFile, SetsThatWouldNotImportAreNotExported) {
    QList<storage::RollSet> broken = sampleSets();
    broken[0].rolls[1].expression = "2d";
    EXPECT_TRUE(refused(storage::exportSets(broken), "Roll 2 (활 🎲)"));
}

TEST_F(StoreSetFile, OneSetOfTenMegabytesIsExportedAndImported) {
    const storage::TableForm table{QStringList(10'000, QString(250, 'a'))};
    const storage::RollSet set{0, "Tables",
                               QList<storage::SavedRoll>(4, {0, "Table", {}, {}, storage::jsonOf(table)})};
    EXPECT_TRUE(must(readSets(must(storage::exportSets({set})))) == QList{set});
}

TEST_F(StoreSetFile, ReadingTellsItsProgressAndStopsWhenItIsCancelled) {
    QList<double> shares;
    const auto untilHalf = [&shares](double share) { return shares.emplace_back(share) < 0.5; };
    EXPECT_FALSE(readSets(storage::writeSets({{0, "Many", QList<storage::SavedRoll>(4, {0, "Axe", "1d12"})}}),
                          untilHalf));
    EXPECT_EQ(shares, (QList<double>{0, 0.25, 0.5}));
}

/// Shows the context that each text was looked up in.
class ContextTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*n*/) const override {
        return QString("«%1|%2»").arg(context, source);
    }
};

TEST_F(StoreSetFile, RefusalsAndTheEnginesWordsAreTranslated) {
    ContextTranslator translator;
    ASSERT_TRUE(QCoreApplication::installTranslator(&translator));
    EXPECT_EQ(storage::translated(Text::tr("{0} of {1}").with(Text::tr("one"), std::string("활"))),
              "«astragal::Text|«astragal::Text|one» of 활»");
    EXPECT_TRUE(refused(readSets(fileWithSecondRoll(R"({"name": "Axe", "expression": "2d6+"})")),
                        "«Store|Set 1 (Mira): «Store|Roll 2 (Axe): «astragal::Text|"));
}

} // namespace
} // namespace astragal::test
