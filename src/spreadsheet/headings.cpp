#include "spreadsheet/headings.h"

#include "syntax/lex/characters.h"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <array>
#include <unordered_map>

namespace astragal::spreadsheet {
namespace {

std::unordered_map<std::string, Meaning> knownWords() {
    using enum Meaning;
    std::unordered_map<std::string, Meaning> known;
    for (const auto& [meaning, list] : std::initializer_list<std::pair<Meaning, std::string_view>>{
             {Derived,
              "median mode sd stdev variance expected theoretical relative cumulative running far percent "
              "percentage pct probability proportion share ratio difference deviation modifier bonus 중앙값 "
              "최빈값"},
             {Mean, "mean average avg 평균"},
             {Highest, "max maximum highest 최대 최댓값 최대값 최고"},
             {Lowest, "min minimum lowest 최소 최솟값 최소값 최저"},
             {Sum, "total totals subtotal sum all overall 합 계 합계 총합 총계 총 전체 소계"},
             {Count, "count counts frequency frequencies freq tally times occurrences observed 도수 횟수 "
                     "나온횟수 빈도 빈도수 개수"},
             {Result, "result results value values face faces side outcome score pips 눈 눈의 의눈 나온눈 "
                      "주사위눈 결과 값 면 yut 윷"},
             {Roll, "roll rolls rolled throws"},
             {Label,
              "no id index line trial throw toss attempt turn round day year game session die dice "
              "set player pupil student group team class grade age seat table remark remarks note "
              "notes 회 회차 회째 번째 번호 순번 순서 시행 차례 주사위 모둠 조 반 학년 학번 비고 메모"}}) {
        std::vector<std::string> words;
        for (const std::string& word : boost::split(words, list, boost::is_any_of(" "))) {
            known.emplace(word, meaning);
        }
    }
    return known;
}

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    const std::string lower = boost::replace_all_copy(lowerAndComposed(text), "\u00A0", " ");
    return std::ranges::any_of(parts,
                               [&lower](std::string_view part) { return lower.find(part) < lower.size(); });
}

} // namespace

std::string lowerAndComposed(std::string_view text) {
    std::string lower = syntax::trimmedAndComposed(text);
    std::ranges::transform(lower, lower.begin(), [](char byte) {
        return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    });
    return lower;
}

Meaning meaningOf(std::string_view text) {
    static const std::unordered_map<std::string, Meaning> known = knownWords();
    // Korean joins these to other words. The first list counts only at the start, since names can end so.
    const auto starts = [text](std::string_view part) { return text.starts_with(part); };
    const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (std::ranges::any_of(std::array{"기대", "기댓", "이론", "상대"}, starts) ||
        std::ranges::any_of(
            std::array{"%", "편차", "분산", "누적", "누계", "까지", "백분율", "비율", "확률", "퍼센트"},
            has)) {
        return Meaning::Derived;
    }
    Meaning meaning = text.starts_with('#') ? Meaning::Label : Meaning::Unknown;
    meaning = diceIn(text).empty() ? meaning : Meaning::Dice;
    const auto isLetter = [](unsigned char byte) { return (byte >= 'a' && byte <= 'z') || byte > 127; };
    for (const auto* start = text.begin(); start != text.end();) {
        const auto* end = std::find_if_not(start, text.end(), isLetter);
        const auto found = known.find(std::string(start, end));
        meaning = found == known.end() ? meaning : std::min(meaning, found->second);
        start = std::find_if(end, text.end(), isLetter);
    }
    return meaning;
}

bool namesAnOwner(std::string_view text) {
    const auto isAmong = [](std::string_view word, std::initializer_list<std::string_view> words) {
        return std::ranges::find(words, word) != words.end();
    };
    std::string heading = lowerAndComposed(text);
    std::erase_if(heading, boost::is_any_of(" _-.#"));
    return std::ranges::any_of(
        std::to_array<std::string_view>({"die", "dice", "player", "pupil", "student", "group", "team",
                                         "주사위", "플레이어", "참가자", "학생", "모둠", "조", "팀"}),
        [&](std::string_view owner) {
            return heading.starts_with(owner) &&
                   isAmong(heading.substr(owner.size()), {"", "id", "no", "nr", "num", "number", "번호"});
        });
}

bool namesTrials(std::string_view text) {
    std::string heading = lowerAndComposed(text);
    std::erase(heading, ' ');
    return heading == "n" ||
           (!namesTheEvent(heading) &&
            containsAny(heading, {"trials", "throws", "tosses", "draws", "spins", "attempts", "시행횟수",
                                  "시행수", "실험횟수", "던진횟수", "뽑은횟수", "꺼낸횟수", "돌린횟수",
                                  "굴린횟수", "전체횟수", "총횟수"}));
}

bool namesTheEvent(std::string_view text) {
    return containsAny(text, {"event", "happened", "success", "hits", "사건", "일어난", "성공"});
}

bool mentionsADie(std::string_view text) {
    return containsAny(text, {"die", "dice", "주사위"});
}

bool saysSoFar(std::string_view text) {
    const bool hasNumber = text.find_first_of("0123456789") != std::string_view::npos;
    return containsAny(text, {"so far", "cumulative", "running", "까지", "누적", "누계"}) ||
           (hasNumber && containsAny(text, {"after", "up to"}));
}

std::string_view diceIn(std::string_view text) {
    const auto isLetter = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    };
    for (std::size_t place = 0; place + 1 < text.size(); ++place) {
        if ((text[place] == 'd' || text[place] == 'D') && text[place + 1] >= '1' && text[place + 1] <= '9' &&
            (place == 0 || !isLetter(text[place - 1]))) {
            return text.substr(place, text.find_first_not_of("0123456789", place + 1) - place);
        }
    }
    return {};
}

} // namespace astragal::spreadsheet
