#pragma once

#include "storage/records.h"

namespace astragal::storage {

inline constexpr int maxPictureBytes = 2 << 20;
inline constexpr int maxPicturePixels = 2048; ///< On each side.

/// A set file's picture as it is kept: its pixels alone, no larger than a face can show. It is a PNG, unless
/// it is a photo that `pictureFromFile` made.
Expected<QByteArray> keptPictureOf(QByteArray file);

/// The same for a file that someone chose, which may be as large as a camera makes them. A JPEG is taken for
/// a photo: it is cut to a square, and stays a JPEG.
Expected<QByteArray> pictureFromFile(const QString& path);

/// Whether a picture that is kept is a photo.
bool isPhoto(const QByteArray& kept);

} // namespace astragal::storage
