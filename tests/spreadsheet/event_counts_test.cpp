#include "spreadsheet/event_counts.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

using spreadsheet::EventCount;

std::optional<spreadsheet::EventTable> eventTableIn(std::string_view text, std::string_view event = {}) {
    spreadsheet::Progress unwatched;
    return spreadsheet::readEventCounts({text, {1, 6}, unwatched}, event);
}

TEST(EventCounts, AreReadDownOrAcrossWithOrWithoutHeadings) {
    const std::vector<EventCount> expected{{"A", 60, 9}, {"B", 50, 12}};
    const char* titled = "3반 실험\r\n\r\n모둠\t던진 횟수\t6의 눈이 나온 횟수\t상대도수\r\n"
                         "A\t60회\t9회\t15%\r\nB\t50회\t12회\t24%\r\n";
    for (const char* text :
         {"A\t60\t9\nB\t50\t12", "A 9 60\nB 12 50",
          "Group,Throws,Sixes,Share\nA,60,9,0.15\nB,50,12,0.24\nTotal,110,21", titled,
          "모둠;A;B;합계\n시행 횟수;60;50;110\n사건이 일어난 횟수;9;12;21",
          "team,trials,hits,misses\nA,60,9,51\nB,50,12,38", "group,trials,event\nA,60,9\nB,50,12\nC,60,"}) {
        const auto table = eventTableIn(text);
        ASSERT_TRUE(table) << text;
        EXPECT_TRUE(table->groups == expected) << text;
    }
}

TEST(EventCounts, TakeTheColumnThatNamesTheEvent) {
    const char* text = "모둠,던진 횟수,앞면,뒷면\n1,50,23,27\n2,50,26,24";
    EXPECT_EQ(eventTableIn(text, "뒷면").value().groups.at(1).happened, 24);
    EXPECT_TRUE(eventTableIn(text).value().fault);
}

TEST(EventCounts, ATextbooksRunningTotalsAreCountedOnce) {
    const auto table = eventTableIn("던진 횟수\t50\t100\t150\n앞면이 나온 횟수\t23\t52\t74").value();
    EXPECT_TRUE(table.groups == (std::vector<EventCount>{{"", 50, 23}, {"", 50, 29}, {"", 50, 22}}));
    EXPECT_EQ(table.notes.size(), 1);
}

TEST(EventCounts, AMistakeNamesItsLine) {
    EXPECT_EQ(eventTableIn("trials,hits\n60,9\n10,12").value().fault.value().render(),
              "Line 3: the event cannot happen 12 times in 10 trials.");
    EXPECT_EQ(eventTableIn("trials,hits\n60,9\n6o,12").value().fault.value().render(),
              "Line 3: “6o” is not a count.");
}

TEST(EventCounts, ATallyOfResultsIsNotTakenForThem) {
    for (const char* text :
         {"1,8\n2,12\n3,9\n4,11\n5,6\n6,14", "face,throws\n1,8\n2,12\n3,9", "3 5 1 6", "6,3\n6,2\n6,6",
          "시행 횟수,결과\n1,4\n2,2\n3,6", "group,throws,1,2,3,4,5,6\nA,12,2,2,2,2,2,2"}) {
        const auto table = eventTableIn(text);
        EXPECT_FALSE(table && table->certain) << text;
    }
}

} // namespace
} // namespace astragal::test
