#include "frontend/rule_phrases.h"

#include <fmt/format.h>

namespace astragal::frontend {
namespace {

using enum RulePhrase::Part;
using enum RulePhrase::Scope;

constexpr const char* highWords =
    "(highest|higher|high|best|better|top|largest|larger|biggest|greatest|max|"
    "maximum|(최고|최대|최댓|최상|상위|높은|큰)( (값|치|눈|것|거|쪽|수|숫자))?)";
constexpr const char* lowWords = "(lowest|lower|low|worst|worse|bottom|smallest|smaller|min|minimum|"
                                 "(최저|최소|최솟|최하|하위|낮은|작은)( (값|치|눈|것|거|쪽|수|숫자))?)";

/// The keeps and drops at one end of a pool: "keep the best 3 of 4", "가장 낮은 것 하나 빼고".
std::vector<RulePhrase> selectionPhrases(std::string_view end, std::string_view superlative, char letter) {
    const std::string some =
        fmt::format("(# (개 )?)?{}(을|를|은|는)?( #( 개)?(을|를|만)?( (out )?#)?)?(만)?", end);
    const std::string keep = "(keep|keeping|take|taking|use|pick|choose|select|sum|add)";
    const std::string kept = "(kept|counts|선택|사용|채택|적용|유지|남기|남김|고르|골라|취함|합|합산)";
    const std::string drop = "(drop|dropping|discard|discarding|remove|removing|ignore|ignoring|exclude|"
                             "excluding|except|without|minus|less|lose|toss)";
    const std::string dropped = "(dropped|discarded|removed|제외|제거|빼|뺀|버림|버리|버려)";
    const std::string keepRule = fmt::format("{{pool}}k{}{{kept}}", letter);
    const char otherEnd = letter == 'h' ? 'l' : 'h';
    const std::vector<std::string> keeps{{'k', letter}, {'d', otherEnd}};
    const std::vector<std::string> drops{{'d', letter}, {'k', otherEnd}};
    return {
        {Alone,
         fmt::format("(?!(min|max|최소|최대)(imum)? #( |$)){}|{}", some, letter),
         OnPool,
         {keepRule},
         keeps},

        {Anywhere,
         fmt::format("{0} {1}|{1} {2}|(# )?{3}( #( (out )?#)?)?", keep, some, kept, superlative),
         OnPool,
         {keepRule},
         keeps},
        {Anywhere,
         fmt::format("{0} {1}|{1} {2}", drop, some, dropped),
         OnPool,
         {fmt::format("{{it}}d{}{{n}}", letter)},
         drops},

        {Anywhere,
         fmt::format("(twice|2 times|2 번( 굴(려|려서|리고))?) ({} )?{}( {})?", keep, some, kept),
         OnTotal,
         {letter == 'h' ? "max({it}, {it})" : "min({it}, {it})"},
         keeps},
        {Anywhere, fmt::format("reroll {0}|{0} (다시|재굴림|리롤)", some)},
    };
}

std::vector<RulePhrase> dicePhrases() {
    const std::string reroll = "(reroll|rerolls|rerolling|rerolled)";
    const std::string again =
        "(은|는|이|가|이면|면|일 때)? (나오면 )?(1 번 )?(다시( 굴(림|리|려))?|재굴림|리롤)";
    const std::string explode = "(explode|explodes|exploding|exploded|acing|open ended)";
    const std::vector<std::string> rerolled{"ro{n}", "rr{n}", "ro<", "rr<"};
    return {
        {Alone, reroll + "|재굴림|리롤|다시 굴(림|리)", OnEveryPool, {"{it}ro1", "{it}rr1"}, rerolled},
        {Anywhere,
         fmt::format("{0} #( once)?|# {0}|# {1}", reroll, again),
         OnEveryPool,
         {"{it}ro{n}", "{it}rr{n}"},
         rerolled},
        {Anywhere,
         fmt::format("{0} # (or )?#( once)?|# (과|와|이나|나|또는)? # {1}", reroll, again),
         OnEveryPool,
         {"{it}ro{n}ro{m}", "{it}rr{n}rr{m}"},
         rerolled},
        {Anywhere,
         fmt::format("{} # or (less|lower|under|below)( once)?|# 이하 {}", reroll, again),
         OnEveryPool,
         {"{it}ro<={n}", "{it}rr<={n}"},
         rerolled},
        {Anywhere,
         reroll + " (under|below|less than) #( once)?",
         OnEveryPool,
         {"{it}ro<{n}", "{it}rr<{n}"},
         rerolled},
        {Anywhere, explode + "( max)?", OnEveryPool, {"{it}!"}, {"!"}},
        {Alone, "exp|aces|폭발|폭발 굴림", OnEveryPool, {"{it}!"}, {"!"}},
        {Anywhere,
         fmt::format("{0} #|# {0}|# (은|는|이면|면|에서)? (나오면 )?폭발", explode),
         OnEveryPool,
         {"{it}!{n}"},
         {"!"}},
        {Anywhere,
         explode + " # (\\+|or (more|higher))|# again|# 이상 폭발",
         OnEveryPool,
         {"{it}!>={n}"},
         {"!"}},
        {Alone,
         "(no|without|except|ignore|ignoring|excluding) #|# (은|는|을|를)? (제외|빼고|없이)",
         OnEveryPool,
         {"{it}rr{n}"},
         rerolled},
        {Alone, "gwf|great weapon( fighting)?", OnEveryPool, {"{it}ro<=2"}, {"ro<"}},
        {Alone, "elven accuracy", OnPool, {"3{die}kh1"}, {"3d20"}},
        {Alone, "take #", OnPool, {"{it}kh{n}"}, {"kh", "dl"}},
        {Anywhere, "separately$|각각$|따로$", OnPool, {}, {"x "}},
        {Alone, "compound|compounding", OnEveryPool, {"{it}!!"}, {"!"}},
        {Alone, "penetrate|penetrating", OnEveryPool, {"{it}!p"}, {"!"}},
        {Alone, "max|maximum|maxed|maximi[sz]ed?|최대(값|치|화)?|최댓값", OnEveryPool, {"{it}min{sides}"}},
        {Alone, "crit|critical|(crit|critical) hit|치명타|크리|크리티컬", OnEveryPool, {"{it}+{it}"}},
        {Anywhere, "keep #|# 개(만)? (선택|남기|남김)", OnPool, {"{it}kh{n}"}, {"kh", "dl"}},
        {Anywhere, "(drop|discard) #|# 개 (제외|버림|버리|빼)", OnPool, {"{it}dl{n}"}, {"kh", "dl"}},
        {Alone, "middle|median|중간값|중앙값|가운데", OnPool, {"{it}dh1dl1"}, {"dh"}},
        {Anywhere,
         "(count|counting|how many) #|# (의|이 나온|가 나온|나온)? (개수|갯수|세기)",
         OnPool,
         {"{it}cs{n}"},
         {"cs"}},
        {Anywhere,
         "(count|counting|how many|success|successes|hits) # (\\+|or (more|higher|better|above))|"
         "successes #|# 이상(인|의)? (개수|갯수|세기|성공 수)",
         OnPool,
         {"{it}cs>={n}"},
         {"cs"}},
        {Anywhere,
         "count (successes|hits|evens?|odds?)|successes|성공 (수|개수|횟수)|(짝수|홀수)(의)? 개수",
         OnPool,
         {},
         {"cs", "count"}},
        {Anywhere,
         "no (repeats?|repetitions?|duplicates?|dupes|doubles|replacement)|without (repeats?|repetition|"
         "duplicates|replacement)|reroll (duplicates|doubles)|중복 (없|없이|없음|제외|불가|금지)|서로 "
         "다른|비복원",
         OnPool,
         {"let @pool = {it}; given distinct(@pool) = {count}; @pool", "distinct({it}) = {count}"},
         {"distinct"}},
        {Alone,
         "unique|distinct|different|다른|다름",
         OnPool,
         {"let @pool = {it}; given distinct(@pool) = {count}; @pool", "distinct({it}) = {count}"},
         {"distinct"}},
        {Alone,
         "doubles|pair|triples|same|matching|더블|같은( (눈|수|숫자))?|같음",
         OnPool,
         {"same({it}) = {count}", "same({it}) >= 2"},
         {"same"}},
        {Alone, "product|multiply|multiplied|곱|곱하기", OnPair, {"1{die}*1{die}"}},
        {Alone, "difference|차|차이", OnPair, {"abs(1{die}-1{die})"}},
        {Alone, "average|mean|평균", OnPool, {"{it}/{count}"}, {"/"}},
    };
}

std::vector<RulePhrase> arithmeticPhrases() {
    return {
        {Anywhere,
         "half|halve|halved|halfed|halves|절반|반감|반절|반으로( 나(눔|누))?|반만|1 / 2",
         OnTotal,
         {"{it}/2"},
         {"/2"}},
        {Alone, "half (elf|orc|plate|cover|dragon|giant|sword|speed|ogre)"},
        {Alone, "resist|resisted|resistance|resistant|반", OnTotal, {"{it}/2"}, {"/2"}},
        {Alone, "quarter|quartered", OnTotal, {"{it}/4"}, {"/4"}},
        {Anywhere,
         "(divide|divided) (by )?#|나누기 #|# (으로|로) 나(눔|누|눠|눈)",
         OnTotal,
         {"{it}/{n}"},
         {"/{n}"}},
        {Anywhere, "(round|rounded|rounding) up|올림", OnTotal, {"ceil({it})"}},
        {Anywhere, "(round|rounded) (to )?nearest|반올림", OnTotal, {"round({it})"}},
        {Anywhere, "doubled|double( [a-z]+)? damage|double$|곱절|갑절", OnTotal, {"{it}*2"}, {"*2"}},
        {Alone, "twice|vulnerable|vulnerability|더블|취약", OnTotal, {"{it}*2"}, {"*2"}},
        {Anywhere, "tripled|triple( [a-z]+)? damage|triple$", OnTotal, {"{it}*3"}, {"*3"}},
        {Anywhere, "(times|multiply by|multiplied by|곱하기) #|# 배", OnTotal, {"{it}*{n}"}, {"*{n}"}},
        {Anywhere, "doubled|double( [a-z]+)? damage|double$|2 배", OnEveryPool, {"{it}+{it}"}, {"*2"}},
        {Alone, "twice", OnResult, {"2x {it}"}},
        {Alone, "thrice", OnResult, {"3x {it}"}},
        {Alone, "(repeat )?# times|repeat #|# (번|회)( (반복|굴림|굴리))?", OnResult, {"{n}x {it}"}},
        {Alone, "# times", OnTotal, {"{it}*{n}"}},
        {Alone, "absolute|절댓값|절대값", OnTotal, {"abs({it})"}, {"abs"}},
        {Anywhere, "squared|제곱", OnTotal, {"let @total = {it}; @total*@total"}},
        {Anywhere, "(plus|add|더하기|플러스) #|# (을 |를 )?(더하|더함|더해)", OnTotal, {"{it}+{n}"}},
        {Anywhere, "(minus|subtract|빼기|마이너스) #|# (을 |를 )?(빼|뺌)", OnTotal, {"{it}-{n}"}},
        {Anywhere, "(min|minimum|at least|최소) #", OnTotal, {"max({it}, {n})"}, {"max("}},
        {Anywhere, "(max|maximum|at most|최대) #", OnTotal, {"min({it}, {n})"}, {"min("}},
    };
}

std::vector<RulePhrase> checkPhrases() {
    return {
        {Anywhere,
         "at least #|# \\+|# or (more|higher|above|better|greater|over)|# up$|# 이상|"
         "((vs|versus|against) )?(dc|ac|tn|target|difficulty|난이도|목표|목표치) #|(vs|versus|against) #",
         OnCheck,
         {"{it}>={n}"},
         {">={n}"}},
        {Anywhere, "at most #|# or (less|lower|under|below|fewer)|# 이하", OnCheck, {"{it}<={n}"}, {"<={n}"}},
        {Anywhere,
         "(over|above|beats?|(more|greater|higher) than) #|# (초과|보다 (큰|크|큼|높))",
         OnCheck,
         {"{it}>{n}"}},
        {Anywhere,
         "(under|below|(less|lower|fewer) than) #|# (미만|보다 (작은|작|낮))",
         OnCheck,
         {"{it}<{n}"}},
        {Anywhere, "under #", OnCheck, {"{it}<={n}"}, {"<={n}"}},
        {Anywhere, "(equals?|equal to|exactly|정확히) #", OnCheck, {"{it}={n}"}},
        {Anywhere, "not (equal (to )?)?#", OnCheck, {"{it}<>{n}"}},
        {Anywhere, "between # #|# 이상 # 이하", OnCheck, {"{it}={n}..{m}"}},
        {Anywhere, "짝수|even number", OnCheck, {"{it} is even"}, {"is even", "mod"}},
        {Anywhere, "홀수|odd number", OnCheck, {"{it} is odd"}, {"is odd", "mod"}},
        {Alone, "evens?|짝", OnCheck, {"{it} is even"}, {"is even", "mod"}},
        {Alone, "odds?|홀", OnCheck, {"{it} is odd"}, {"is odd", "mod"}},
        {Anywhere,
         "(multiples?|divisible by) #|# (의 )?배수",
         OnCheck,
         {"{it} is a multiple of {n}"},
         {"multiple", "mod"}},
        {Anywhere, "or (more|less|higher|lower)$", OnCheck, {}, {">", "<"}},
        {Anywhere, "prime$|prime number|소수$", OnCheck, {"{it} is prime"}, {" in ", "prime"}},
        {Anywhere, "# (의 )?약수", OnCheck, {"{it} divides {n}"}, {" in ", "divides"}},
        {Anywhere,
         "adv|advantage|advantaged|이점|유리(점|함|하게|한)|유리$|어드(밴|벤)티지|어드(밴|벤)?",
         OnResult,
         {"{it} adv"},
         {"kh", " adv"}},
        {Anywhere,
         "dis|disadv|disadvantage|disadvantaged|불리(점|함|하게|한)?|불이익|디스 어드((밴|벤)티지|밴|벤)?",
         OnResult,
         {"{it} dis"},
         {"kl", " dis"}},
        {Alone, "(# )?bonus( #)?|보너스( #( 개)?)?", OnGame, {"{word}({n}){rest}"}},
        {Alone, "(# )?penalty( #)?|(페|패)널티( #( 개)?)?", OnGame, {"{word}(-{n}){rest}"}},
        {Alone, "hard|어려움|어려운", OnGame, {"{it}h"}},
        {Alone, "extreme|극단|극단적|극단적인", OnGame, {"{it}e"}},
        // These state no rule, but they are about the roll, and so do not count as other words.
        {Alone, "damage|dmg|total|sum|success|(round|rounded) down|once|(폭발 "
                ")?(피해|데미지|대미지)(량)?|합|합계|성공|확률|"
                "판정|굴림|내림|버림|나올|나오면"},
    };
}

} // namespace

std::vector<RulePhrase> rulePhrases() {
    std::vector<RulePhrase> phrases;
    for (const auto& group :
         {selectionPhrases(highWords, "highest", 'h'), selectionPhrases(lowWords, "lowest", 'l'),
          dicePhrases(), checkPhrases(), arithmeticPhrases()}) {
        phrases.insert(phrases.end(), group.begin(), group.end());
    }
    return phrases;
}

} // namespace astragal::frontend
