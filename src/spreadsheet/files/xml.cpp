#include "spreadsheet/files/xml.h"

#include <expat.h>

namespace astragal::spreadsheet {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

class XmlParser {
public:
    explicit XmlParser(XmlReader& reader) : reader_(reader) {
        if (!parser_) {
            throw std::bad_alloc();
        }
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), call<&XmlParser::start>, call<&XmlParser::end>);
        XML_SetCharacterDataHandler(parser_.get(), call<&XmlParser::text>);
        XML_SetEndDoctypeDeclHandler(parser_.get(), call<&XmlParser::refuseDoctype>);
    }

    void parse(std::string_view piece, bool isLast) {
        constexpr std::size_t longestTag = 4'000'000; // Expat keeps an unfinished tag in memory.
        sinceEvent_ += piece.size();
        const XML_Status status =
            XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()), isLast ? 1 : 0);
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
        if (status != XML_STATUS_OK || sinceEvent_ > longestTag) {
            throw damagedWorkbook();
        }
    }

private:
    /// An exception must not pass through Expat, which is written in C.
    template <auto Handler, class... Arguments>
    static void call(void* opaque, Arguments... arguments) {
        XmlParser& self = *static_cast<XmlParser*>(opaque);
        self.sinceEvent_ = 0;
        try {
            if (!self.thrown_) {
                (self.*Handler)(arguments...);
            }
        } catch (...) {
            self.thrown_ = std::current_exception();
            XML_StopParser(self.parser_.get(), XML_FALSE);
        }
    }

    void start(const char* name, const char** attributes) {
        constexpr int deepest = 200;
        if (++depth_ > deepest) {
            throw damagedWorkbook();
        }
        reader_.start({withoutPrefix(name), attributes});
    }

    void end(const char* name) {
        --depth_;
        reader_.end(withoutPrefix(name));
    }

    void text(const char* piece, int size) { reader_.text({piece, static_cast<std::size_t>(size)}); }

    /// No workbook has one, and its entities could swell without bound.
    void refuseDoctype() { throw damagedWorkbook(); } // NOLINT(*-to-static)

    XmlReader& reader_;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate(nullptr),
                                                                    XML_ParserFree};
    std::exception_ptr thrown_;
    std::size_t sinceEvent_ = 0;
    int depth_ = 0;
};

class TagReader : public XmlReader {
public:
    explicit TagReader(const std::function<void(const XmlTag&)>& take) : take_(take) {}
    void start(const XmlTag& tag) override { take_(tag); }

private:
    const std::function<void(const XmlTag&)>& take_;
};

} // namespace

std::string_view XmlTag::operator[](std::string_view attribute) const {
    for (const char** pair = attributes; *pair != nullptr; pair += 2) {
        if (withoutPrefix(pair[0]) == attribute) {
            return pair[1];
        }
    }
    return {};
}

void readXml(Zip& zip, std::string_view path, XmlReader& reader) {
    XmlParser parser(reader);
    zip.unpack(path, [&parser](std::string_view piece) { parser.parse(piece, false); });
    parser.parse({}, true);
}

void readXmlTags(Zip& zip, std::string_view path, const std::function<void(const XmlTag&)>& take) {
    TagReader reader(take);
    readXml(zip, path, reader);
}

} // namespace astragal::spreadsheet
