#include "spreadsheet/files/zip.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <minizip/unzip.h>

#include <array>

namespace astragal::spreadsheet {
namespace {

std::string keyOfPath(std::string_view path) {
    return boost::to_lower_copy(std::string(path), std::locale::classic());
}

void checkZip(int status) {
    if (status != UNZ_OK) {
        throw damagedWorkbook();
    }
}

} // namespace

Text damagedWorkbook() {
    return Text::tr("This seems to be a workbook, but it is damaged or cut short. Save it again from your "
                    "spreadsheet program.");
}

Zip::Zip(std::string_view bytes) : source_{bytes}, archive_(open(), unzClose) {
    int status = archive_ ? unzGoToFirstFile(archive_.get()) : UNZ_BADZIPFILE;
    for (; status == UNZ_OK; status = unzGoToNextFile(archive_.get())) {
        unz_file_info64 info{};
        std::array<char, 256> path{};
        checkZip(unzGetCurrentFileInfo64(archive_.get(), &info, path.data(), path.size() - 1, nullptr, 0,
                                         nullptr, 0));
        entries_.try_emplace(keyOfPath(path.data()),
                             Entry{unzGetOffset64(archive_.get()), info.uncompressed_size});
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) {
        throw damagedWorkbook();
    }
}

/// minizip reads through functions that stand in for those of <cstdio>.
void* Zip::open() {
    zlib_filefunc64_def file{};
    file.opaque = &source_;
    file.zopen64_file = [](void* source, const void* /*path*/, int /*mode*/) { return source; };
    file.zread_file = [](void* opaque, void* /*file*/, void* buffer, uLong size) {
        Source& source = *static_cast<Source*>(opaque);
        const std::size_t copied = source.bytes.copy(static_cast<char*>(buffer), size, source.place);
        source.place += copied;
        return static_cast<uLong>(copied);
    };
    file.ztell64_file = [](void* source, void* /*file*/) -> ZPOS64_T {
        return static_cast<Source*>(source)->place;
    };
    file.zseek64_file = [](void* opaque, void* /*file*/, ZPOS64_T offset, int origin) {
        Source& source = *static_cast<Source*>(opaque);
        offset += origin == ZLIB_FILEFUNC_SEEK_CUR ? source.place : 0;
        offset += origin == ZLIB_FILEFUNC_SEEK_END ? source.bytes.size() : 0;
        source.place = std::min<ZPOS64_T>(offset, source.bytes.size());
        return source.place == offset ? 0L : -1L;
    };
    file.zclose_file = file.zerror_file = [](void* /*source*/, void* /*file*/) { return 0; };
    return unzOpen2_64("", &file);
}

bool Zip::has(std::string_view path) const {
    return entries_.contains(keyOfPath(path));
}

void Zip::unpack(std::string_view path, const std::function<void(std::string_view)>& take) {
    const auto entry = entries_.find(keyOfPath(path));
    if (entry == entries_.end()) {
        throw damagedWorkbook();
    }
    // minizip gives no more than the size that the archive states.
    if (entry->second.size > mostUnpackedBytes - unpacked_) {
        throw Text::tr("This workbook unpacks to more than 100 MB. Copy the table into a new one.");
    }
    unpacked_ += entry->second.size;
    checkZip(unzSetOffset64(archive_.get(), entry->second.offset));
    checkZip(unzOpenCurrentFile(archive_.get()));
    std::string piece(1U << 16U, '\0');
    while (const int size = unzReadCurrentFile(archive_.get(), piece.data(), piece.size())) {
        checkZip(std::min(size, UNZ_OK));
        take({piece.data(), static_cast<std::size_t>(size)});
    }
    checkZip(unzCloseCurrentFile(archive_.get())); // It compares the checksum.
}

} // namespace astragal::spreadsheet
