#include "spreadsheet/first_table.h"
#include "support/sheets.h"
#include "support/workbooks.h"

#include <gtest/gtest.h>

#include <fstream>

namespace astragal::test {
namespace {

using namespace std::string_literals;

/// Each page after its name in brackets, or else the refusal.
std::string pagesIn(std::string_view bytes) {
    const auto pages = spreadsheet::pagesOf(bytes);
    std::string all = pages ? "" : pages.error().render();
    for (const spreadsheet::Page& page : pages.value_or(std::vector<spreadsheet::Page>())) {
        all += (page.name.empty() ? "" : '[' + page.name + ']') + page.text;
    }
    return all;
}

void expectRefusal(std::string_view bytes, std::string_view cause) {
    const std::string refusal = pagesIn(bytes).substr(0, 200);
    EXPECT_NE(refusal.find(cause), std::string::npos) << refusal << "\nlacks " << cause;
}

std::string savedFile(const std::string& name) {
    std::ifstream file(ASTRAGAL_SOURCE_DIR "/tests/spreadsheet/files/" + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

TEST(Document, ReadsTextHoweverItWasSaved) {
    for (const std::string& bytes : {"눈,똠\n1,9"s, "\xEF\xBB\xBF눈,똠\n1,9"s, "\xB4\xAB,\x8C\x63\n1,9"s,
                                     "\xFF\xFE\x08\xB2,\0\x20\xB6\n\0\x31\0,\0\x39\0"s,
                                     "\xFE\xFF\xB2\x08\0,\xB6\x20\0\n\0\x31\0,\0\x39"s}) {
        EXPECT_EQ(pagesIn(bytes), "눈,똠\n1,9");
    }
    EXPECT_EQ(pagesIn("\xB5\xB5\n"), "도\n");
    EXPECT_EQ(pagesIn("W\xFCrfel;53\xA0"
                      "222"),
              "Würfel;53\u00A0222");
    EXPECT_EQ(pagesIn("1d6 × 10 🎲"), "1d6 × 10 🎲");
    EXPECT_EQ(pagesIn("\xEF\xBB\xBF눈\xFF,3\n"), "눈\uFFFD,3\n");
    EXPECT_EQ(pagesIn(""), "");
}

TEST(Document, KeepsTheNumbersUnderAHeadingThatItCannotRead) {
    for (int first = 0x80; first <= 0xFD; first += 5) {
        for (const std::string second : {"", "A", "\x81", "\xB1", "\xFF"}) {
            const std::string heading = "k"s + static_cast<char>(first) + second;
            const std::string bytes = fmt::format("{0},{0}\n1,9\n2,11\n3,14\n", heading);
            EXPECT_EQ(countsIn(sheetIn(pagesIn(bytes), "1d3")), "1:9 2:11 3:14") << first << second;
        }
    }
}

TEST(Document, SaysWhatAnotherFileSeemsToBe) {
    const auto compound = [](std::string_view part) {
        return "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + fmt::to_string(fmt::join(part, "\0"s)) + "\0\0\0"s;
    };
    expectRefusal(compound("Workbook"), "(.xls) that cannot be read. Save or export it as .xlsx");
    expectRefusal(compound("EncryptedPackage"), "password");
    expectRefusal(compound("FileHeader") + "HWP Document File", "(.hwp)");
    expectRefusal(zipOf({{"META-INF/manifest.xml", "<m:encryption-data/>"}}), "password");
    expectRefusal(zipOf({{"Index/Document.iwa", ""}}), "(.numbers)");
    expectRefusal(zipOf({{"word/document.xml", ""}}), "(.docx)");
    expectRefusal(zipOf({{"mimetype", "application/vnd.oasis.opendocument.text"}}), "(OpenDocument)");
    expectRefusal(zipOf({{"rolls.csv", "1"}}), "archive");
    expectRefusal("%PDF-1.7\n1 0 obj", "(PDF)");
    expectRefusal("\x89PNG\r\n", "picture");
    expectRefusal("MZ\x90\0"s, "program");
    expectRefusal("1\0\n\0"s, "neither text nor a workbook");
    EXPECT_EQ(pagesIn("MZ,3"), "MZ,3");
}

// glibc takes these bytes for UTF-8, and they are refused. Windows reads them as the CP949 that they also
// are.
TEST(Document, GivesNoCodePointBeyondUnicode) {
    const std::string text = pagesIn("\xF6\xAB\x90\x86");
    EXPECT_TRUE(text == "臭릤" || text.find("neither text nor a workbook") != std::string::npos) << text;
}

TEST(Xlsx, ReadsEveryKindOfCell) {
    const std::string strings =
        "<si><t>눈</t><rPh><t>nun</t></rPh></si><si><r><t>a </t></r><r><t>&quot;b\"</t></r></si>";
    const std::string rows =
        R"(<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2" s="1"/><c r="C2" t="s"><v>1</v></c></row>
        <row><c t="inlineStr"><is><t>x&#10;y</t></is></c><c t="b"><v>1</v></c><c t="e"><v>#DIV/0!</v></c></row>
        <x:row r="5"><x:c r="B5"><x:f>0.1*30</x:f><x:v>3.0000000000000004</x:v></x:c><c><f>1+2</f><v/></c>
            <c t="str"><f>""</f><v></v></c><c><v>1.125</v></c><c><v>1E3</v></c></x:row>)";
    EXPECT_EQ(pagesIn(xlsxOf({{"a", rows}}, strings)),
              "[a]\n눈\t\t\"a \"\"b\"\"\"\n\"x\ny\"\tTRUE\t#DIV/0!\n\n\t3\t=1+2\t\t1.1250\t1000\n");
}

TEST(Xlsx, TellsDatesAndSharesFromCounts) {
    const std::string rows = R"(<row><c><v>3</v></c><c s="1"><v>46083</v></c><c s="2"><v>1</v></c>
        <c s="3"><v>3</v></c><c s="4"><v>3</v></c><c s="5"><v>0.5</v></c><c s="1"><v>46083.75</v></c></row>)";
    EXPECT_EQ(pagesIn(xlsxOf({{"a", rows}})),
              "[a]3\t2026-03-02\t100%\t1900-01-03\t3\t12:00:00\t2026-03-02T18:00:00\n");
}

TEST(Ods, ReadsValuesAndRepeatsButNoComments) {
    const std::string table = R"(<t:table t:name="a"><t:table-row t:number-rows-repeated="2">
        <t:table-cell t:number-columns-repeated="2" o:value-type="float" o:value="2.5"><x:p>3</x:p></t:table-cell>
        <t:covered-table-cell o:value-type="float" o:value="9"/>
        <t:table-cell><o:annotation><x:p>7</x:p></o:annotation><x:p>a<x:s/><x:span>b</x:span></x:p></t:table-cell>
        <t:table-cell t:number-columns-repeated="16380"/></t:table-row><t:table-row/><t:table-row>
        <t:table-cell o:value-type="date" o:date-value="2026-03-02"><x:p>2</x:p></t:table-cell>
        <t:table-cell o:value-type="percentage" o:value="1"/><t:table-cell t:formula="of:=1+2"/></t:table-row>
        <t:table-row t:number-rows-repeated="1048572"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>
        </t:table>)";
    EXPECT_EQ(pagesIn(odsOf(table)), "[a]2.5\t2.5\t\ta b\n2.5\t2.5\t\ta b\n\n2026-03-02\t100%\t=1+2\n");
}

TEST(Workbook, LeavesOutHiddenSheets) {
    const std::string row = "<row><c><v>1</v></c></row>";
    EXPECT_EQ(pagesIn(xlsxOf({{"a", row, "hidden"}, {"b", ""}, {"c", row}, {"d", row, "veryHidden"}})),
              "[b][c]1\n");
    EXPECT_EQ(
        pagesIn(odsOf(
            R"(<t:table t:name="a" t:style-name="hidden"><t:table-row/></t:table><t:table t:name="b"/>)")),
        "[b]");
    expectRefusal(xlsxOf({{"a", row, "hidden"}}), "no visible sheet");
}

TEST(Workbook, IsRefusedPastItsLimits) {
    expectRefusal(std::string(spreadsheet::mostFileBytes + 1, '1'), "larger than 16 MB");
    expectRefusal(zipOf({{"xl/workbook.xml", ""}, {"xl/_rels/workbook.xml.rels", "", 4'000'000'000}}),
                  "unpacks to more than 100 MB");
    expectRefusal(odsOf(R"(<t:table><t:table-row t:number-rows-repeated="1048576"><t:table-cell
        t:number-columns-repeated="16384" o:value-type="float" o:value="1"/></t:table-row></t:table>)"),
                  "come to more than 16 MB");
    expectRefusal(xlsxOf(std::vector<XmlSheet>(1001)), "at most 1,000 sheets");
    const std::string farCell = R"(<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>)";
    EXPECT_TRUE(pagesIn(xlsxOf({{"a", farCell}})) ==
                "[a]" + std::string(1'048'575, '\n') + std::string(16'383, '\t') + "1\n");
}

TEST(Workbook, IsRefusedIfItIsDamaged) {
    const std::string whole = xlsxOf({{"a", "<row><c><v>123</v></c></row>"}});
    expectRefusal(whole.substr(0, whole.size() / 2), "damaged");
    expectRefusal(std::string(whole).replace(whole.find("123"), 1, "4"), "damaged");
    for (const char* rows : {"<row>", R"(<row><c t="s"><v>0</v></c></row>)", "<row><c><v>1x</v></c></row>",
                             R"(<row><c r="B1"><v>1</v></c><c r="A1"><v>1</v></c></row>)",
                             R"(<row r="2"><c><v>1</v></c></row><row r="2"><c><v>1</v></c></row>)"}) {
        expectRefusal(xlsxOf({{"a", rows}}), "damaged");
    }
    expectRefusal(zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                         {"content.xml", R"(<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>)"}}),
                  "damaged");
}

// LibreOffice saved these. Before the tally, each has a hidden one, a cover, a roll call and an empty form.
TEST(Workbook, GivesItsFirstTable) {
    for (const char* name : {"class.xlsx", "class.ods"}) {
        const spreadsheet::FileTable table = spreadsheet::firstTableIn(savedFile(name)).value();
        EXPECT_EQ(table.sheet, "3반");
        EXPECT_EQ(countsIn(sheetIn(table.text)), "1:9 2:11 3:14 4:8 5:12 6:6") << table.text;
    }
    EXPECT_FALSE(spreadsheet::firstTableIn(xlsxOf({{"a", ""}, {"b", "<row><c><v>1</v></c></row>"}}))->sheet);
}

TEST(Workbook, NeverCountsADate) {
    std::string rows;
    for (int face = 1; face <= 3; ++face) {
        rows += fmt::format(R"(<row><c><v>{}</v></c><c s="{}"><v>12</v></c></row>)", face, face == 2 ? 3 : 0);
    }
    EXPECT_EQ(countsIn(sheetIn(spreadsheet::firstTableIn(xlsxOf({{"a", rows}}))->text, "1d3")),
              "Line 2: “1900-01-12” is not a whole number.");
}

} // namespace
} // namespace astragal::test
