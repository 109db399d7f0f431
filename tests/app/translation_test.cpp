#include "window_test.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace astragal::test {
namespace {

QSet<QString> placesIn(const QString& text) {
    QSet<QString> places;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(%\d|\{\d(?=[:}]))").globalMatch(text)) {
        places.insert(match.captured());
    }
    return places;
}

} // namespace

TEST(Translation, EveryStringOfTheSourceHasKoreanWithTheSamePlaces) {
    const QTemporaryDir folder;
    QFile catalogue(folder.filePath("ko.ts"));
    ASSERT_TRUE(
        QFile::copy(ASTRAGAL_SOURCE_DIR "/resources/translations/astragal_ko.ts", catalogue.fileName()));
    qputenv("LUPDATE", ASTRAGAL_LUPDATE);
    ASSERT_EQ(QProcess::execute(ASTRAGAL_SOURCE_DIR "/scripts/translations", {catalogue.fileName()}), 0);
    ASSERT_TRUE(catalogue.open(QIODevice::ReadOnly));

    int strings = 0;
    QString source;
    for (QXmlStreamReader xml(&catalogue); !xml.atEnd();) {
        const QStringView element =
            xml.readNext() == QXmlStreamReader::StartElement ? xml.name() : QStringView();
        if (element == u"name") {
            const QString context = xml.readElementText();
            EXPECT_FALSE(context.contains(QRegularExpression("^Text$|(^|:)[a-z]+$")))
                << "lupdate filed a string where the program will not look: " << context.toStdString();
        } else if (element == u"source") {
            source = xml.readElementText();
        } else if (element == u"translation") {
            const bool finished = !xml.attributes().hasAttribute("type");
            const QString korean = xml.readElementText();
            const bool wordy = source.contains(QRegularExpression("[a-z]{5}"));
            EXPECT_TRUE(finished && (!wordy || korean.contains(QRegularExpression("[가-힣]|^P\\(X"))))
                << source.toStdString();
            const bool choosesLanguage = source == u"{0:s}";
            EXPECT_TRUE(choosesLanguage || placesIn(korean) == placesIn(source)) << source.toStdString();
            EXPECT_FALSE(korean.contains(QRegularExpression(R"(\((가|를|는|와|으)\))")))
                << korean.toStdString();
            ++strings;
        }
    }
    EXPECT_GT(strings, 500);
}

} // namespace astragal::test
