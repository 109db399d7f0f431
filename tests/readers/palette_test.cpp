#include "support/contents.h"

namespace astragal::test {
namespace {

TEST(Palette, GivesEachCommandUnderItsName) {
    const readers::Contents contents = contentsIn(characterFile("palette.txt"));
    EXPECT_EQ(contents.game, "Cthulhu7th");
    EXPECT_EQ(listed(contents.rolls),
              "이성=cc<=@san; 듣기=cc<=55; 회피=cc<=@dex/2; 맨손=1d3+@db; 단검=1d4+2+@db");
    expectRolls(contents, {{"이성", "cc<=48"}, {"회피", "cc<=65/2"}, {"단검", "1d4+2+1d6"}});
    EXPECT_EQ(listed(contentsIn("CC<=65【관찰력】\nＣＣ＜＝５０　듣기\n3D6*5\nx3 CC<=9 셋\nS1D6 @비밀\n"
                                "choice[앞 면,뒷면] 동전\n1D4 칼\n1D6 칼")
                         .rolls),
              "관찰력=cc<=65; 듣기=cc<=50; 3D6*5=3d6*5; 셋=3x cc<=9; 비밀=/gmroll 1d6; 동전=1d{앞 면,뒷면}; "
              "칼=1d4; 칼 (2)=1d6");
}

TEST(Palette, UsesAValueOnlyWhereThatIsTheSameRoll) {
    for (const auto& [command, value, roll] :
         std::initializer_list<std::array<std::string, 3>>{{"1D8{X}", "+1D4", "1d8+@x"},
                                                           {"1D8+{X}", "+1D4", "1d8+@x"},
                                                           {"1D8+{X}", "-1D4", "1d8+@x"},
                                                           {"1D8{X}", "-1", "1d8+@x"},
                                                           {"{X}D6", "3", "(@x)d6"},
                                                           {"1D100<={X}*5", "12", "1d100 <= @x*5"},
                                                           {"1D8+{X}+{X}", "1D4", "1d8+@x+1d4"},
                                                           {"1D8+{X}*2", "1D4+1", "1d8+1d4+1*2"},
                                                           {"1D8-{X}", "2+1", "1d8-2+1"},
                                                           {"1D8{X}", "0", "1d80"},
                                                           {"1{X}D6", "2", "12d6"}}) {
        EXPECT_EQ(listed(contentsIn(std::string(command).append(" a\n//X=").append(value)).rolls),
                  "a=" + roll)
            << command;
    }
}

TEST(Palette, DefinitionsNest) {
    EXPECT_EQ(
        listed(contentsIn("CC<={회피} 회피\n{공격}\n//회피={DEX}/2\n//DEX=65\n//공격=2D6+3 큰 칼").rolls),
        "회피=cc<=@dex/2; 큰 칼=2d6+3");
    std::string doubling = "1D6 fine\n1D6+{a0} long\n1D6+{b} round\n//b={b}\n//a40=\n";
    for (int i = 0; i < 40; ++i) {
        const std::string next = "{a" + std::to_string(i + 1) + "}";
        doubling.append("//a").append(std::to_string(i)).append("=").append(next).append(next).append("\n");
    }
    const readers::Contents contents = contentsIn(doubling);
    EXPECT_EQ(listed(contents.rolls), "fine=1d6");
    EXPECT_TRUE(mentions(reasonFor(contents, "1D6+{a0}"), "too long"));
    EXPECT_TRUE(mentions(reasonFor(contents, "1D6+{b}"), "circle"));
}

TEST(Palette, LeavesOutWholeLines) {
    for (const auto& [line, reason] : std::initializer_list<std::pair<std::string, const char*>>{
             {"1d3なし 【ダメージ判定】", "not dice notation"},
             {"1D3+{DB} 맨손", "{DB} is not defined"},
             {"1D3+{X} 맨손", "two different"},
             {"1D6 + 2 칼", "first space"},
             {"CC<= 【빈칸】", "must follow"},
             {":HP-1D3", "counter"},
             {"HP 회복", "talk"},
             {"3 개의 문", "talk"},
             {"문을 열어 봅니다.", "talk"}}) {
        const readers::Contents contents = contentsIn("CC<=50 듣기\nCC<=5 운\n//X=1\n//X=2\n" + line);
        EXPECT_EQ(contents.rolls.size(), 2) << line;
        EXPECT_TRUE(mentions(reasonFor(contents, line), reason));
    }
}

TEST(Palette, ItsHeadingsAndListsAreNoTables) {
    EXPECT_EQ(listed(contentsIn("### 기능\nCC<=50 듣기\nCC<=40 운\n\n### 대사\n- 안녕\n- 잘 가").rolls),
              "듣기=cc<=50; 운=cc<=40");
}

TEST(Palette, TellsItsGameUnlessOneIsNamed) {
    EXPECT_EQ(contentsIn("CC<=50 a\nCCB<=60 b").game, "Cthulhu");
    EXPECT_EQ(contentsIn("CC<=50 a\nRES(12-10) b").game, "Cthulhu");
    EXPECT_EQ(contentsIn("CC(1)<=50 a\n1D6 b").game, "Cthulhu7th");
    EXPECT_EQ(rollNamed(contentsIn("5DX@8 a\n3D b"), "b"), "3d10");
    const std::string plain = "2D6+1>=5 a\n1D6 b";
    EXPECT_EQ(contentsIn(plain).game, "");
    EXPECT_EQ(rollNamed(contentsIn(plain), "a"), "2d6+1>=5");
    EXPECT_EQ(contentsIn(plain, "Insane:Korean").game, "Insane");
    EXPECT_TRUE(rollNamed(contentsIn(plain, "Insane"), "a").starts_with("insane("));
}

TEST(Ccfolia, GivesValuesAndCounters) {
    const readers::Contents contents = contentsIn(characterFile("ccfolia.json"));
    EXPECT_EQ(contents.name, "탐사자 A");
    EXPECT_EQ(listed(contents.rolls),
              "이성 판정=cc<=@이성; 관찰력=cc<=65; 권총=cc(1)<=45; 근력 판정=cc<=@근력; 맨손=1d3+@db");
    std::string values;
    for (const auto& [name, expression, most] : contents.values) {
        values.append(name)
            .append("=")
            .append(expression)
            .append("/")
            .append(std::to_string(most))
            .append(" ");
    }
    EXPECT_EQ(values, "HP=11/13 MP=12/12 이성=52/60 근력=70/0 민첩=60/0 DB=1d4/0 ");
    EXPECT_EQ(contents.leftOut.size(), 2);
}

TEST(Ccfolia, TakesFieldsAsSheetsWriteThem) {
    const readers::Contents contents = contentsIn(R"(```json
        {"data": {"name": null, "params": null, "commands": "CC<={현재 이성} a\r\n1D6+{AP} b",
        "status": [{"label": "현재 이성", "value": "70", "max": 60.0}, {"label": "AP", "value": -2}, {}]},
        "kind": "character"}```)");
    EXPECT_EQ(listed(contents.rolls), "a=cc<=@현재_이성; b=1d6+@ap");
    ASSERT_EQ(contents.values.size(), 2);
    EXPECT_EQ(contents.values[0].most, 70);
    EXPECT_EQ(contents.values[1].most, 0);
}

} // namespace
} // namespace astragal::test
