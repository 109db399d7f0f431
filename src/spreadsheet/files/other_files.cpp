#include "spreadsheet/files/other_files.h"

#include "spreadsheet/files/workbook.h"

#include <algorithm>

namespace astragal::spreadsheet {
namespace {

using namespace std::string_view_literals;
using Refusal = std::optional<Text>;

Text lockedWorkbook() {
    return Text::tr("This seems to be a workbook or a document with a password. Save a copy without one.");
}

Text otherWorkbook(const std::string& kind) {
    return Text::tr(
               "This seems to be a kind of workbook ({0}) that cannot be read. Save or export it as .xlsx.")
        .with(kind);
}

Text otherDocument(const std::string& kind) {
    return Text::tr("This seems to be a document ({0}). Open it, then copy what you need and paste that.")
        .with(kind);
}

Text otherArchive() {
    return Text::tr("This seems to be an archive of files. Unpack it, and choose one of them.");
}

/// Old Office, Hangul and every locked Office file share one container, which names its parts in UTF-16.
Refusal refusalOfCompoundFile(std::string_view bytes) {
    const auto hasPart = [bytes](std::string_view name) {
        std::string wide;
        for (const char letter : name) {
            wide += {letter, '\0'};
        }
        return bytes.find(wide + '\0' + '\0') != std::string_view::npos;
    };
    if (hasPart("EncryptedPackage")) {
        return lockedWorkbook();
    }
    if (bytes.find("HWP Document File") != std::string_view::npos) {
        return otherDocument(".hwp");
    }
    if (hasPart("WordDocument")) {
        return otherDocument(".doc");
    }
    return hasPart("Workbook") || hasPart("Book") ? Refusal(otherWorkbook(".xls")) : std::nullopt;
}

std::string contentsOfPart(Zip& zip, std::string_view path) {
    constexpr std::size_t enough = 100'000;
    std::string contents;
    if (zip.has(path)) {
        zip.unpack(path, [&](std::string_view piece) { contents += contents.size() < enough ? piece : ""; });
    }
    return contents;
}

} // namespace

Refusal refusalBySignature(std::string_view bytes) {
    const auto startsWithAny = [bytes](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(signatures, [bytes](auto each) { return bytes.starts_with(each); });
    };
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return refusalOfCompoundFile(bytes);
    }
    if (bytes.starts_with("%PDF-")) {
        return otherDocument("PDF");
    }
    if (bytes.starts_with("{\\rtf")) {
        return otherDocument(".rtf");
    }
    if (startsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv}) ||
        bytes.substr(0, 15).ends_with("WEBPVP8") || bytes.substr(0, 12).ends_with("ftypheic")) {
        return Text::tr(
            "This seems to be a picture, whose text cannot be read. Type or paste the text instead.");
    }
    if (startsWithAny({"\177ELF", "MZ\x90\0"sv, "MZx\0"sv, "MZP\0"sv, "\xCF\xFA\xED\xFE"})) {
        return Text::tr("This seems to be a program. Choose a text file or a workbook.");
    }
    if (startsWithAny({"\x1F\x8B", "7z\xBC\xAF", "Rar!\x1A", "\3757zXZ", "PK\5\6", "ALZ\1", "EGGA\0"sv})) {
        return otherArchive();
    }
    return std::nullopt;
}

Refusal refusalOfArchive(Zip& zip) {
    if (isXlsx(zip)) {
        return std::nullopt;
    }
    const std::string type = contentsOfPart(zip, "mimetype");
    if (contentsOfPart(zip, "META-INF/manifest.xml").find("encryption-data") != std::string::npos) {
        return lockedWorkbook();
    }
    if (type.starts_with("application/vnd.oasis.opendocument.spreadsheet")) {
        return std::nullopt;
    }
    if (type.starts_with("application/vnd.oasis.opendocument")) {
        return otherDocument("OpenDocument");
    }
    for (const auto& [part, refusal] : {std::pair("xl/workbook.bin", otherWorkbook(".xlsb")),
                                        {"Index/Document.iwa", otherWorkbook(".numbers")},
                                        {"word/document.xml", otherDocument(".docx")},
                                        {"ppt/presentation.xml", otherDocument(".pptx")},
                                        {"Contents/content.hpf", otherDocument(".hwpx")}}) {
        if (zip.has(part)) {
            return refusal;
        }
    }
    return otherArchive();
}

} // namespace astragal::spreadsheet
