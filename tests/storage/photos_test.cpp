#include "database_fixture.h"
#include "storage/pictures.h"
#include "storage/set_file.h"

#include <QBuffer>
#include <QPainter>
#include <QTemporaryFile>

namespace astragal::test {
namespace {

/// A JPEG whose left half is red and right half blue, with an orientation as a phone records it.
QByteArray phonePhoto(QSize size, char orientation) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
    QBuffer file;
    image.save(&file, "JPEG");
    QByteArray exif =
        QByteArray::fromHex("ffe1 0029 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00");
    exif += orientation + QByteArray(6, 0) + "Someone";
    return QByteArray(file.data()).insert(20, exif);
}

storage::Expected<QByteArray> chosenAsPicture(const QByteArray& bytes) {
    QTemporaryFile file;
    EXPECT_TRUE(file.open() && file.write(bytes) == bytes.size() && file.flush());
    return storage::pictureFromFile(file.fileName());
}

TEST(Photos, AreTurnedUprightCutSquareAndKeptSmall) {
    for (const auto& [orientation, red] :
         {std::pair(1, QPoint(20, 128)), {3, {236, 128}}, {6, {128, 20}}, {8, {128, 236}}}) {
        const QByteArray kept =
            must(chosenAsPicture(phonePhoto({3000, 2250}, static_cast<char>(orientation))));
        const QImage photo = QImage::fromData(kept);
        ASSERT_EQ(photo.size(), QSize(256, 256));
        EXPECT_GT(photo.pixelColor(red).red(), 240) << orientation;
        EXPECT_GT(photo.pixelColor(QPoint(255, 255) - red).blue(), 240) << orientation;
        EXPECT_TRUE(storage::isPhoto(kept));
        EXPECT_FALSE(kept.contains("Someone"));
    }
}

TEST(Photos, ComeBackFromASetFileUnchanged) {
    const QByteArray photo = must(chosenAsPicture(phonePhoto({400, 900}, 1)));
    const storage::RollSet set{0, "Family", {{0, "@who", "d2", {.solid = "coin", .pictures = {photo, {}}}}}};
    EXPECT_EQ(must(storage::readSets(must(storage::exportSets({set})))), QList{set});
}

TEST(Photos, ASmallOneInASetFileStillLosesItsMetadata) {
    EXPECT_FALSE(must(storage::keptPictureOf(phonePhoto({64, 64}, 1))).contains("Someone"));
}

TEST(Photos, ThatCannotBeReadAreRefusedWithTheCause) {
    const QByteArray photo = phonePhoto({1200, 900}, 6);
    EXPECT_TRUE(chosenAsPicture(photo + "the film of a motion photo"));
    EXPECT_TRUE(refused(chosenAsPicture(photo.left(photo.size() / 2)), "not a whole"));
    EXPECT_TRUE(refused(chosenAsPicture(QByteArray::fromHex("00000018") + "ftypheic"), "HEIC"));
    EXPECT_TRUE(refused(chosenAsPicture("RIFF1234WEBPVP8 "), "WebP"));
    EXPECT_TRUE(refused(chosenAsPicture(phonePhoto({16400, 8}, 1)), "16400 × 8 pixels"));
}

} // namespace
} // namespace astragal::test
