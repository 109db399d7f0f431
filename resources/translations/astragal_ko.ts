<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>Advice</name>
    <message>
        <source>Try</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 적용</translation>
    </message>
</context>
<context>
    <name>AnalysisBar</name>
    <message>
        <source>Name to save it under</source>
        <translation>저장할 이름</translation>
    </message>
    <message>
        <source>name, to save it</source>
        <translation>저장할 이름</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Saved ones</source>
        <translation>저장한 목록</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>3D dice with exact odds.</source>
        <translation>정확한 확률을 알려 주는 3D 주사위.</translation>
    </message>
    <message>
        <source>Start in table mode.</source>
        <translation>테이블 모드로 시작합니다.</translation>
    </message>
    <message>
        <source>An expression or an astragal:// link to set up.</source>
        <translation>입력란에 넣을 식 또는 astragal:// 링크.</translation>
    </message>
    <message>
        <source>Throw an expression or a saved roll, in the running window if there is one.</source>
        <translation>식이나 저장한 굴림을 던집니다. 열려 있는 창이 있으면 그 창에서 던집니다.</translation>
    </message>
</context>
<context>
    <name>AskDialog</name>
    <message>
        <source>Roll</source>
        <translation>굴리기</translation>
    </message>
</context>
<context>
    <name>AttackEditor</name>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Name, such as Longbow</source>
        <translation>이름(예: 장궁)</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>보정값</translation>
    </message>
    <message>
        <source>Extra dice to hit</source>
        <translation>명중에 더할 주사위</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>방어도</translation>
    </message>
    <message>
        <source>Roll with</source>
        <translation>굴림 방식</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>불리함</translation>
    </message>
    <message>
        <source>One d20</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>유리함</translation>
    </message>
    <message>
        <source>Critical on</source>
        <translation>치명타 범위</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>공격 횟수</translation>
    </message>
    <message>
        <source>Damage, and its type</source>
        <translation>피해와 피해 유형</translation>
    </message>
    <message>
        <source>Damage %1</source>
        <translation>피해 %1</translation>
    </message>
    <message>
        <source>more damage</source>
        <translation>추가 피해</translation>
    </message>
    <message>
        <source>Type of damage %1</source>
        <translation>피해 %1의 유형</translation>
    </message>
    <message>
        <source>type, such as fire</source>
        <translation>유형(예: 화염)</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>명중</translation>
    </message>
    <message>
        <source>damage per round</source>
        <translation>라운드당 피해</translation>
    </message>
    <message>
        <source>A critical hit doubles the whole damage, as in Pathfinder</source>
        <translation>치명타면 피해 전체를 두 배로(패스파인더 방식)</translation>
    </message>
</context>
<context>
    <name>BagEditor</name>
    <message>
        <source>Bag or deck</source>
        <translation>주머니와 덱</translation>
    </message>
    <message>
        <source>Name, such as Deck</source>
        <translation>이름(예: 덱)</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>넣을 것</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>명단</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>카드 52장</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>직접 입력</translation>
    </message>
    <message>
        <source>A click draws</source>
        <translation>한 번에 뽑는 수</translation>
    </message>
    <message>
        <source>What is drawn stays out until you put it back.</source>
        <translation>뽑은 것은 되돌릴 때까지 다시 나오지 않습니다.</translation>
    </message>
</context>
<context>
    <name>BagFields</name>
    <message>
        <source>The names</source>
        <translation>명단</translation>
    </message>
    <message>
        <source>One name on each line. You can paste a column from a spreadsheet.</source>
        <translation>한 줄에 한 명씩 적으세요. 엑셀에서 열을 복사해 붙여 넣어도 됩니다.</translation>
    </message>
    <message>
        <source>What the bag holds</source>
        <translation>주머니에 든 것</translation>
    </message>
    <message>
        <source>1..75, or {Skull:2, Star:5}</source>
        <translation>1..75 또는 {당첨:2, 꽝:8}</translation>
    </message>
</context>
<context>
    <name>BagFormPage</name>
    <message>
        <source>What to draw</source>
        <translation>뽑는 방법</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>제비뽑기</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>순서 정하기</translation>
    </message>
    <message>
        <source>Cards to deal</source>
        <translation>뽑을 카드 수</translation>
    </message>
    <message>
        <source>How many to draw</source>
        <translation>뽑을 개수</translation>
    </message>
    <message>
        <source>“Deal on” saves the deck, and dealt cards stay out until you put them back.</source>
        <translation>“이어서 뽑기”를 누르면 덱이 저장되고, 뽑은 카드는 되돌릴 때까지 다시 나오지 않습니다.</translation>
    </message>
    <message>
        <source>“Draw on” saves it, and what is drawn stays out until you put it back.</source>
        <translation>“이어서 뽑기”를 누르면 저장되고, 뽑은 것은 되돌릴 때까지 다시 나오지 않습니다.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>순서 뽑기</translation>
    </message>
    <message>
        <source>Deal once</source>
        <translation>한 번 뽑기</translation>
    </message>
    <message>
        <source>Draw once</source>
        <translation>한 번 뽑기</translation>
    </message>
    <message>
        <source>Deal on</source>
        <translation>이어서 뽑기</translation>
    </message>
    <message>
        <source>Draw on</source>
        <translation>이어서 뽑기</translation>
    </message>
</context>
<context>
    <name>BagPanel</name>
    <message>
        <source>What is left in %1</source>
        <translation>%1에 남은 것</translation>
    </message>
    <message>
        <source>Enter puts one back, or takes one out.</source>
        <translation>Enter를 누르면 하나를 되돌리거나 빼 둡니다.</translation>
    </message>
    <message>
        <source>%1, %2 of %3 left</source>
        <translation>%1, %3개 중 %2개 남음</translation>
    </message>
    <message>
        <source>Hidden draws are not shown.</source>
        <translation>비밀 굴림으로 뽑은 것은 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>Put all back</source>
        <translation>모두 되돌리기</translation>
    </message>
</context>
<context>
    <name>ChanceRow</name>
    <message>
        <source>%1, came up</source>
        <translation>%1, 이번 결과</translation>
    </message>
    <message>
        <source>Show the exact fraction</source>
        <translation>정확한 분수 보기</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Lay a normal curve over the bars</source>
        <translation>정규분포 곡선 겹쳐 보기</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>표로 보기</translation>
    </message>
</context>
<context>
    <name>CombatantEditor</name>
    <message>
        <source>Join the fight</source>
        <translation>전투에 합류</translation>
    </message>
    <message>
        <source>Combatant</source>
        <translation>참가자</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Name, such as Wolf or Wolf x2</source>
        <translation>이름(예: 늑대, 늑대 x2)</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>우선권</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최대치</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>방어도</translation>
    </message>
    <message>
        <source>An initiative such as +2 is rolled, and one such as 14 stands.</source>
        <translation>우선권에 +2처럼 쓰면 굴리고, 14처럼 쓰면 그 값을 그대로 씁니다.</translation>
    </message>
    <message>
        <source>For hit points, −5 takes five and +5 gives five back.</source>
        <translation>체력에 −5를 쓰면 5만큼 깎이고, +5를 쓰면 5만큼 회복합니다.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Conditions, such as prone or poisoned</source>
        <translation>상태(예: 넘어짐, 중독)</translation>
    </message>
    <message>
        <source>The players see</source>
        <translation>플레이어에게 보이는 것</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>이름만</translation>
    </message>
    <message>
        <source>The numbers too</source>
        <translation>수치까지</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>합류</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>CombatantMenu</name>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Lose %1</source>
        <translation>%1 깎기</translation>
    </message>
    <message>
        <source>Regain %1</source>
        <translation>%1 회복</translation>
    </message>
    <message>
        <source>Give it the turn</source>
        <translation>차례 넘겨주기</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 옮기기</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 옮기기</translation>
    </message>
    <message>
        <source>Take out of the fight</source>
        <translation>전투에서 빼기</translation>
    </message>
</context>
<context>
    <name>CombatantRow</name>
    <message>
        <source>This is the target. Click to aim at nobody.</source>
        <translation>현재 공격 대상입니다. 누르면 해제합니다.</translation>
    </message>
    <message>
        <source>Click to make this the target</source>
        <translation>누르면 공격 대상으로 정합니다</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>%1 메뉴</translation>
    </message>
</context>
<context>
    <name>Completions</name>
    <message>
        <source>Completions</source>
        <translation>자동 완성</translation>
    </message>
</context>
<context>
    <name>ConfirmDialog</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>Convergence</name>
    <message>
        <source>%1 · expected %2 ± %3</source>
        <translation>%1 · 예상 범위 %2 ± %3</translation>
    </message>
    <message>
        <source>relative frequency</source>
        <translation>상대도수</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>정확한 값</translation>
    </message>
    <message>
        <source>After %1 trials: %2</source>
        <translation>%1회 시행 후: %2</translation>
    </message>
    <message>
        <source>%1 alone: %2</source>
        <translation>%1만: %2</translation>
    </message>
    <message>
        <source>number of trials</source>
        <translation>시행 횟수</translation>
    </message>
    <message>
        <source>The running mean, by number of trials.</source>
        <translation>시행 횟수에 따른 평균입니다.</translation>
    </message>
    <message>
        <source>The event’s relative frequency, by number of trials.</source>
        <translation>시행 횟수에 따른 사건의 상대도수입니다.</translation>
    </message>
    <message>
        <source>The relative frequency of “%1”, by number of trials.</source>
        <translation>시행 횟수에 따른 “%1”의 상대도수입니다.</translation>
    </message>
    <message>
        <source>Dashed: the exact chance, %1.</source>
        <translation>점선: 수학적 확률 %1.</translation>
    </message>
    <message>
        <source>Dashed: the expected value, %1.</source>
        <translation>점선: 기댓값 %1.</translation>
    </message>
    <message>
        <source>Shaded: the 95% band.</source>
        <translation>띠: 95% 범위.</translation>
    </message>
    <message>
        <source>Rings: each group alone.</source>
        <translation>빈 원: 각 모둠의 값.</translation>
    </message>
</context>
<context>
    <name>CountPane</name>
    <message>
        <source>Group</source>
        <translation>모둠</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>시행 횟수</translation>
    </message>
    <message>
        <source>Times it happened</source>
        <translation>일어난 횟수</translation>
    </message>
    <message>
        <source>Relative frequency</source>
        <translation>상대도수</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>%1의 이름</translation>
    </message>
    <message>
        <source>Trials of %1</source>
        <translation>%1의 시행 횟수</translation>
    </message>
    <message>
        <source>Times that it happened to %1</source>
        <translation>%1에서 사건이 일어난 횟수</translation>
    </message>
    <message>
        <source>Tap for %1 as it throws:</source>
        <translation>%1, 던질 때마다 누르세요</translation>
    </message>
    <message>
        <source>Take back the last</source>
        <translation>마지막 입력 취소</translation>
    </message>
    <message>
        <source>Clear the counts</source>
        <translation>횟수 모두 지우기</translation>
    </message>
    <message>
        <source>Happened</source>
        <translation>일어남</translation>
    </message>
    <message>
        <source>Did not happen</source>
        <translation>일어나지 않음</translation>
    </message>
</context>
<context>
    <name>CounterRow</name>
    <message>
        <source>Lose %1</source>
        <translation>%1 깎기</translation>
    </message>
    <message>
        <source>Regain %1</source>
        <translation>%1 회복</translation>
    </message>
    <message>
        <source>Less: %1, now %2</source>
        <translation>%1 줄이기, 현재 %2</translation>
    </message>
    <message>
        <source>More: %1, now %2</source>
        <translation>%1 늘리기, 현재 %2</translation>
    </message>
</context>
<context>
    <name>DataPane</name>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Open real rolls</source>
        <translation>직접 던진 결과 열기</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>행과 열 바꾸기</translation>
    </message>
    <message>
        <source>Clear the data</source>
        <translation>자료 지우기</translation>
    </message>
    <message>
        <source>Results of real dice</source>
        <translation>직접 던진 결과</translation>
    </message>
    <message>
        <source>The data, as it is read</source>
        <translation>읽어 들인 자료</translation>
    </message>
    <message>
        <source>What this column holds. Click for the next role</source>
        <translation>이 열에 든 내용입니다. 누르면 다음 역할로 바뀝니다</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>%1열: %2</translation>
    </message>
    <message>
        <source>Open a workbook, or a CSV or text file. You can also drop one on the window</source>
        <translation>엑셀, CSV, 텍스트 파일을 엽니다. 창에 끌어다 놓아도 됩니다</translation>
    </message>
    <message>
        <source>Paste a tally of each result or a table of each group’s trials and events. Or type rolls: 3 5 1 6 …</source>
        <translation>결과별 도수나 모둠별 시행 횟수와 사건이 일어난 횟수를 적은 표를 붙여 넣으세요. 나온 눈을 차례로 입력해도 됩니다: 3 5 1 6 …</translation>
    </message>
    <message>
        <source>Choose the reading that is right:</source>
        <translation>맞는 해석을 고르세요:</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1% 완료</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>다시 읽기</translation>
    </message>
    <message>
        <source>These rolls would fit %1</source>
        <translation>%1의 결과로 보입니다</translation>
    </message>
</context>
<context>
    <name>DialogFrame</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>DicePicker</name>
    <message>
        <source>Modifier</source>
        <translation>보정값</translation>
    </message>
</context>
<context>
    <name>DieEditor</name>
    <message>
        <source>Your own die</source>
        <translation>나만의 주사위</translation>
    </message>
    <message>
        <source>How this set’s dice look</source>
        <translation>이 모음의 주사위 꾸미기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>라벨</translation>
    </message>
    <message>
        <source>Such as @fate</source>
        <translation>예: @운명</translation>
    </message>
    <message>
        <source>All dice, or such as fire</source>
        <translation>전체 주사위, 또는 화염 등</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>재질</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 편집</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>몸체 색</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>금색</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>청록</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>분홍</translation>
    </message>
    <message>
        <source>White</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>글자 색</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>수</translation>
    </message>
    <message>
        <source>Word or symbol</source>
        <translation>낱말이나 기호</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>그림 고르기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>DieFaces</name>
    <message>
        <source>its number must be a whole number.</source>
        <translation>수는 정수여야 합니다.</translation>
    </message>
    <message>
        <source>it needs a number or a word, which the result will show.</source>
        <translation>결과에 표시할 수나 낱말이 필요합니다.</translation>
    </message>
    <message>
        <source>its weight must be a whole number of 1 or more.</source>
        <translation>가중치는 1 이상의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>a word cannot have quotation marks in it.</source>
        <translation>낱말에는 따옴표를 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>Face %1: %2</source>
        <translation>%1번째 면: %2</translation>
    </message>
    <message>
        <source>either every face has a number, or none has.</source>
        <translation>수는 모든 면에 적거나 어느 면에도 적지 않아야 합니다.</translation>
    </message>
</context>
<context>
    <name>DiePreviewPane</name>
    <message>
        <source>Preview of the die</source>
        <translation>주사위 미리 보기</translation>
    </message>
</context>
<context>
    <name>DiscardButton</name>
    <message>
        <source>Discard the draft</source>
        <translation>작성 중인 내용 버리기</translation>
    </message>
</context>
<context>
    <name>Disclosure</name>
    <message>
        <source>Less</source>
        <translation>접기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
</context>
<context>
    <name>DraftDialog</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>Entropy</name>
    <message>
        <source>The system gives no secure randomness, so Astragal will not roll.</source>
        <translation>시스템에서 안전한 난수를 얻을 수 없어 주사위를 굴리지 않습니다.</translation>
    </message>
</context>
<context>
    <name>EveningDialog</name>
    <message>
        <source>Rolls: %1</source>
        <translation>%1회</translation>
    </message>
    <message>
        <source>luck %1</source>
        <translation>주사위 운 %1</translation>
    </message>
    <message>
        <source>Find this player’s rolls in the history</source>
        <translation>기록에서 이 플레이어의 굴림 찾기</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>계산 중…</translation>
    </message>
    <message>
        <source>Every roll of this evening is hidden.</source>
        <translation>이날의 굴림은 모두 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>Luck is the share of all possible results that a player’s rolls have beaten, by the exact odds. Fair dice tend to 50%. Hidden rolls are left out, here and in the log.</source>
        <translation>주사위 운은 나올 수 있었던 결과 가운데 몇 퍼센트보다 좋았는지를 정확한 확률로 따져 평균한 값입니다. 공정한 주사위는 50%에 가까워집니다. 숨긴 굴림은 여기에도 로그에도 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>로그 복사</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>마크다운으로 저장…</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>로그 저장</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Dice and sums</source>
        <translation>주사위와 합</translation>
    </message>
    <message>
        <source>A greatsword’s damage, with a bonus of 3?</source>
        <translation>보너스가 3인 대검의 피해는?</translation>
    </message>
    <message>
        <source>A number from 1 to 100?</source>
        <translation>1부터 100까지의 수 하나는?</translation>
    </message>
    <message>
        <source>Two dice, plus one and less another?</source>
        <translation>주사위 두 개에 하나를 더하고 다른 하나를 빼면?</translation>
    </message>
    <message>
        <source>A roll in Fate?</source>
        <translation>페이트의 판정은?</translation>
    </message>
    <message>
        <source>Two dice with faces of your own?</source>
        <translation>눈을 직접 정한 주사위 두 개는?</translation>
    </message>
    <message>
        <source>A Cthulhu investigator’s size?</source>
        <translation>크툴루 탐사자의 크기는?</translation>
    </message>
    <message>
        <source>Half a die, rounded up?</source>
        <translation>주사위 눈의 절반을 올림하면?</translation>
    </message>
    <message>
        <source>How far apart are two dice?</source>
        <translation>두 주사위의 눈의 차는?</translation>
    </message>
    <message>
        <source>The better of a d8 and 2d4?</source>
        <translation>d8과 2d4 중 더 큰 쪽은?</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Does +5 hit armour class 15?</source>
        <translation>+5로 방어도 15에 명중할까?</translation>
    </message>
    <message>
        <source>Does a skill of 60 succeed?</source>
        <translation>기능치 60으로 성공할까?</translation>
    </message>
    <message>
        <source>Is the sum from 6 to 8?</source>
        <translation>합이 6 이상 8 이하일까?</translation>
    </message>
    <message>
        <source>Does the robber stay away in Catan?</source>
        <translation>카탄에서 도둑이 움직이지 않을까?</translation>
    </message>
    <message>
        <source>Does the first throw win at craps?</source>
        <translation>크랩스에서 첫 던지기로 이길까?</translation>
    </message>
    <message>
        <source>Is the product of two dice even?</source>
        <translation>두 주사위의 눈의 곱이 짝수일까?</translation>
    </message>
    <message>
        <source>Does my +5 match your +3?</source>
        <translation>내 +5가 상대의 +3 이상일까?</translation>
    </message>
    <message>
        <source>Heads, and a 5 or a 6?</source>
        <translation>앞면이 나오고 눈도 5 이상일까?</translation>
    </message>
    <message>
        <source>Keep and drop</source>
        <translation>남기기와 버리기</translation>
    </message>
    <message>
        <source>An ability score: the best three of four?</source>
        <translation>능력치: 넷 중 높은 셋의 합은?</translation>
    </message>
    <message>
        <source>The same, by dropping the lowest?</source>
        <translation>가장 낮은 하나를 버려도 같을까?</translation>
    </message>
    <message>
        <source>Five judges, without the highest and the lowest?</source>
        <translation>심사위원 다섯 명의 점수에서 최고점과 최저점을 빼면?</translation>
    </message>
    <message>
        <source>An attack with advantage?</source>
        <translation>유리함을 받은 공격은?</translation>
    </message>
    <message>
        <source>The better of a trait die and a wild die?</source>
        <translation>특성 주사위와 와일드 주사위 중 나은 쪽은?</translation>
    </message>
    <message>
        <source>A fireball, from its highest die down?</source>
        <translation>화염구의 주사위를 큰 눈부터 보면?</translation>
    </message>
    <message>
        <source>Reroll, explode, clamp and count</source>
        <translation>다시 굴리기, 폭발, 제한, 세기</translation>
    </message>
    <message>
        <source>Great weapon fighting: 1s and 2s again, once?</source>
        <translation>대형 무기 전투: 1과 2를 한 번 다시 굴리면?</translation>
    </message>
    <message>
        <source>What if no die may stay a 1?</source>
        <translation>1이 나오지 않을 때까지 다시 굴리면?</translation>
    </message>
    <message>
        <source>What if every 6 adds another die?</source>
        <translation>6이 나올 때마다 하나 더 굴리면?</translation>
    </message>
    <message>
        <source>What if a 9 or a 10 does?</source>
        <translation>9나 10이 나올 때 하나 더 굴리면?</translation>
    </message>
    <message>
        <source>What if a 6 adds a die only once?</source>
        <translation>6이 나올 때 한 번만 더 굴리면?</translation>
    </message>
    <message>
        <source>What if the extra dice count as part of the first?</source>
        <translation>추가 주사위를 처음 주사위에 합치면?</translation>
    </message>
    <message>
        <source>What if each extra die counts 1 less?</source>
        <translation>추가 주사위마다 1씩 빼면?</translation>
    </message>
    <message>
        <source>What if no die counts under 3?</source>
        <translation>3보다 작은 눈을 3으로 치면?</translation>
    </message>
    <message>
        <source>How many hits on ten Shadowrun dice?</source>
        <translation>섀도우런 주사위 열 개의 성공 수는?</translation>
    </message>
    <message>
        <source>How many successes, if each 1 takes one away?</source>
        <translation>1이 나올 때마다 하나씩 빼면 성공 수는?</translation>
    </message>
    <message>
        <source>Questions about the dice</source>
        <translation>나온 눈 따져 보기</translation>
    </message>
    <message>
        <source>Doubles?</source>
        <translation>더블이 나올까?</translation>
    </message>
    <message>
        <source>A straight of four in five dice?</source>
        <translation>주사위 다섯 개에서 연속된 눈 네 개가 나올까?</translation>
    </message>
    <message>
        <source>How many different faces on six dice?</source>
        <translation>주사위 여섯 개에서 서로 다른 눈은 몇 가지?</translation>
    </message>
    <message>
        <source>The middle one of three d20?</source>
        <translation>d20 세 개 중 가운데 값은?</translation>
    </message>
    <message>
        <source>The lowest of 2d6 and a d8?</source>
        <translation>2d6과 d8을 통틀어 가장 작은 눈은?</translation>
    </message>
    <message>
        <source>A double six in 24 throws?</source>
        <translation>24번 던지는 동안 두 눈이 모두 6인 때가 있을까?</translation>
    </message>
    <message>
        <source>Do two of 23 people share a birthday?</source>
        <translation>23명 중 생일이 같은 사람이 있을까?</translation>
    </message>
    <message>
        <source>Names and conditions</source>
        <translation>이름과 조건</translation>
    </message>
    <message>
        <source>One die, squared?</source>
        <translation>주사위 한 개의 눈을 제곱하면?</translation>
    </message>
    <message>
        <source>A full house?</source>
        <translation>풀 하우스가 나올까?</translation>
    </message>
    <message>
        <source>As many d6 as a d4 shows?</source>
        <translation>d4의 눈만큼 d6을 굴리면?</translation>
    </message>
    <message>
        <source>The damage, if the attack hits?</source>
        <translation>공격이 명중했을 때만 피해를 굴리면?</translation>
    </message>
    <message>
        <source>And with double dice on a 20?</source>
        <translation>20이면 피해 주사위를 두 배로 하면?</translation>
    </message>
    <message>
        <source>The damage of two attacks?</source>
        <translation>두 번 공격한 피해는?</translation>
    </message>
    <message>
        <source>A sum of 8, if the first die is known to be even?</source>
        <translation>첫 주사위가 짝수일 때 합이 8일까?</translation>
    </message>
    <message>
        <source>Coins, words and weights</source>
        <translation>동전, 낱말, 가중치</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <translation>앞면일까, 뒷면일까?</translation>
    </message>
    <message>
        <source>How many heads in three tosses?</source>
        <translation>동전 세 개 중 앞면은 몇 개?</translation>
    </message>
    <message>
        <source>What shall we eat?</source>
        <translation>오늘 뭐 먹지?</translation>
    </message>
    <message>
        <source>choice[Pizza, Noodles, Curry]</source>
        <translation>choice[피자, 국수, 카레]</translation>
    </message>
    <message>
        <source>Who is on the road, with wolves twice as likely?</source>
        <translation>길에서 누구를 만날까? 늑대는 두 배로 자주 나온다.</translation>
    </message>
    <message>
        <source>d{Wolves:2, Bandits, &quot;A red dragon&quot;}</source>
        <translation>d{늑대:2, 산적, &quot;붉은 용&quot;}</translation>
    </message>
    <message>
        <source>What does the sum mean?</source>
        <translation>합에 따라 결과를 나누면?</translation>
    </message>
    <message>
        <source>match 2d6 {2..6: &quot;Miss&quot;, 7..9: &quot;Partial&quot;, else: &quot;Hit&quot;}</source>
        <translation>match 2d6 {2..6: &quot;실패&quot;, 7..9: &quot;부분 성공&quot;, else: &quot;성공&quot;}</translation>
    </message>
    <message>
        <source>Three dice that are loaded towards 6?</source>
        <translation>6이 잘 나오게 만든 주사위 세 개는?</translation>
    </message>
    <message>
        <source>die @loaded = {1,2,3,4,5,6:3}; 3d@loaded</source>
        <translation>die @조작 = {1,2,3,4,5,6:3}; 3d@조작</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Repeats, labels and comments</source>
        <translation>반복, 라벨, 메모</translation>
    </message>
    <message>
        <source>Six ability scores at once?</source>
        <translation>능력치 여섯 개를 한 번에?</translation>
    </message>
    <message>
        <source>The attack and its damage in one throw?</source>
        <translation>명중과 피해를 한 번에?</translation>
    </message>
    <message>
        <source>1d20+5&gt;=15 [hit]; 2d6+3 [damage]</source>
        <translation>1d20+5&gt;=15 [명중]; 2d6+3 [피해]</translation>
    </message>
    <message>
        <source>How much of the damage is fire?</source>
        <translation>피해 중 화염은 얼마?</translation>
    </message>
    <message>
        <source>1d8[sword]+2d6[fire]</source>
        <translation>1d8[검]+2d6[화염]</translation>
    </message>
    <message>
        <source>What was this roll for?</source>
        <translation>무엇을 위한 굴림이었지?</translation>
    </message>
    <message>
        <source>1d20+3 # initiative</source>
        <translation>1d20+3 # 우선권</translation>
    </message>
    <message>
        <source>Is the sum a multiple of 3?</source>
        <translation>합이 3의 배수일까?</translation>
    </message>
    <message>
        <source>What is left when the sum is divided by 4?</source>
        <translation>합을 4로 나눈 나머지는?</translation>
    </message>
    <message>
        <source>A roll that stays hidden until it is revealed?</source>
        <translation>공개할 때까지 숨겨 두는 비밀 굴림은?</translation>
    </message>
    <message>
        <source>Is the sum a prime?</source>
        <translation>눈의 합이 소수일까?</translation>
    </message>
    <message>
        <source>Bags and cards</source>
        <translation>주머니와 카드</translation>
    </message>
    <message>
        <source>Two balls of one colour, from 4 white and 3 black?</source>
        <translation>흰 공 4개와 검은 공 3개에서 꺼낸 두 공이 같은 색일까?</translation>
    </message>
    <message>
        <source>same(draw(2, {White:4, Black:3})) = 2</source>
        <translation>same(draw(2, {흰 공:4, 검은 공:3})) = 2</translation>
    </message>
    <message>
        <source>Six different numbers up to 45?</source>
        <translation>1부터 45까지 중 서로 다른 여섯 수는?</translation>
    </message>
    <message>
        <source>A flush in five cards?</source>
        <translation>카드 다섯 장이 플러시일까?</translation>
    </message>
    <message>
        <source>A two-digit number from the cards 1 to 5?</source>
        <translation>1부터 5까지의 카드로 만든 두 자리 수는?</translation>
    </message>
    <message>
        <source>Four or five baskets, at 80% each?</source>
        <translation>성공률 80%인 자유투를 다섯 번 중 네 번 이상 넣을까?</translation>
    </message>
    <message>
        <source>Pool against pool</source>
        <translation>주사위끼리 겨루기</translation>
    </message>
    <message>
        <source>How many armies does an attack in Risk destroy?</source>
        <translation>리스크에서 한 번 공격하면 몇 부대를 없앨까?</translation>
    </message>
    <message>
        <source>The best die that no danger die cancels?</source>
        <translation>위험 주사위에 지워지지 않은 가장 큰 눈은?</translation>
    </message>
    <message>
        <source>Functions and loops</source>
        <translation>함수와 반복</translation>
    </message>
    <message>
        <source>How many throws until a six?</source>
        <translation>6이 나올 때까지 몇 번 던질까?</translation>
    </message>
    <message>
        <source>The modifier of an ability score?</source>
        <translation>능력치의 보정값은?</translation>
    </message>
    <message>
        <source>How many d8 does it take to deal 20 damage?</source>
        <translation>피해 20을 주려면 d8을 몇 번 굴려야 할까?</translation>
    </message>
    <message>
        <source>coin = Heads and 1d6 &gt;= 5</source>
        <translation>동전 = 앞면 and 1d6 &gt;= 5</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>동전</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export sets</source>
        <translation>모음 내보내기</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>%1% done</source>
        <translation>%1% 완료</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>ExpressionBar</name>
    <message>
        <source>Dice expression</source>
        <translation>주사위 식</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>굴리기</translation>
    </message>
    <message>
        <source>Enter: your saved “%1”</source>
        <translation>Enter: 저장한 굴림 “%1”</translation>
    </message>
    <message>
        <source>Show its notation</source>
        <translation>주사위 식 보기</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1줄</translation>
    </message>
    <message>
        <source>Open it in the script editor</source>
        <translation>스크립트 편집기에서 열기</translation>
    </message>
</context>
<context>
    <name>FaceRow</name>
    <message>
        <source>Number of face %1</source>
        <translation>%1번째 면의 수</translation>
    </message>
    <message>
        <source>Word or symbol of face %1</source>
        <translation>%1번째 면의 낱말이나 기호</translation>
    </message>
    <message>
        <source>Weight of face %1</source>
        <translation>%1번째 면의 가중치</translation>
    </message>
    <message>
        <source>Put a picture on face %1</source>
        <translation>%1번째 면에 그림 넣기</translation>
    </message>
    <message>
        <source>Take the picture off face %1</source>
        <translation>%1번째 면의 그림 빼기</translation>
    </message>
</context>
<context>
    <name>FairPage</name>
    <message>
        <source>Kind of die</source>
        <translation>주사위 종류</translation>
    </message>
    <message>
        <source>Rolls to test</source>
        <translation>검정할 자료</translation>
    </message>
    <message>
        <source>The experiment</source>
        <translation>실험 결과</translation>
    </message>
    <message>
        <source>Tonight’s rolls</source>
        <translation>오늘 굴린 눈</translation>
    </message>
    <message>
        <source>After three sixes</source>
        <translation>6이 세 번 연속 나온 직후</translation>
    </message>
    <message>
        <source>Chart of the rolls tested</source>
        <translation>검정한 자료의 그래프</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>다시 굴리기</translation>
    </message>
    <message>
        <source>Figures (CSV)…</source>
        <translation>표(CSV)…</translation>
    </message>
    <message>
        <source>The groups’ throws</source>
        <translation>모둠이 직접 던진 결과</translation>
    </message>
</context>
<context>
    <name>FinderDialog</name>
    <message>
        <source>Saved rolls</source>
        <translation>저장한 굴림</translation>
    </message>
    <message>
        <source>Find a saved roll</source>
        <translation>저장한 굴림 찾기</translation>
    </message>
    <message>
        <source>Type a few letters of its name</source>
        <translation>이름의 일부를 입력하세요</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>모음</translation>
    </message>
    <message>
        <source>No roll matches.</source>
        <translation>일치하는 굴림이 없습니다.</translation>
    </message>
</context>
<context>
    <name>Finish</name>
    <message>
        <source>Resin</source>
        <translation>레진</translation>
    </message>
    <message>
        <source>Ivory</source>
        <translation>상아</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>금속</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>흑요석</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>보석</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>돌</translation>
    </message>
</context>
<context>
    <name>FractionDialog</name>
    <message>
        <source>Exact fraction</source>
        <translation>정확한 분수</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Fraction copied</source>
        <translation>분수를 복사했습니다</translation>
    </message>
</context>
<context>
    <name>GameDialog</name>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
</context>
<context>
    <name>GameField</name>
    <message>
        <source>Less: %2, now %1</source>
        <translation>%2 줄이기, 현재 %1</translation>
    </message>
    <message>
        <source>More: %2, now %1</source>
        <translation>%2 늘리기, 현재 %1</translation>
    </message>
</context>
<context>
    <name>GameFormPage</name>
    <message>
        <source>Choose a game to fill in its roll and see its chances.</source>
        <translation>게임을 고르면 굴림을 채워 넣고 확률을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>굴리기</translation>
    </message>
    <message>
        <source>Export this game’s file…</source>
        <translation>이 게임의 파일 내보내기…</translation>
    </message>
    <message>
        <source>Export a game</source>
        <translation>게임 내보내기</translation>
    </message>
</context>
<context>
    <name>GameNames</name>
    <message>
        <source>No game</source>
        <translation>게임 없음</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Search the games</source>
        <translation>게임 검색</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>%1 · recent</source>
        <translation>%1 · 최근</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>일치하는 게임이 없습니다.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Import a game</source>
        <translation>게임 가져오기</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 읽기</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>폴더 열기</translation>
    </message>
</context>
<context>
    <name>GroupsPage</name>
    <message>
        <source>How the throws are entered</source>
        <translation>결과를 입력하는 방법</translation>
    </message>
    <message>
        <source>Count the event</source>
        <translation>사건 횟수 입력</translation>
    </message>
    <message>
        <source>Tap each result</source>
        <translation>결과별로 눌러서 세기</translation>
    </message>
    <message>
        <source>Paste a sheet</source>
        <translation>표 붙여 넣기</translation>
    </message>
    <message>
        <source>Chart of the groups’ throws</source>
        <translation>모둠 실험 그래프</translation>
    </message>
    <message>
        <source>Chi-square test</source>
        <translation>카이제곱 검정</translation>
    </message>
</context>
<context>
    <name>GuessPage</name>
    <message>
        <source>Guess first. Then the dice answer.</source>
        <translation>먼저 예상해 보세요. 답은 주사위가 알려 줍니다.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>수업 자료 목록</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>주제</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>표기법</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>How it rolls</source>
        <translation>굴리는 원리</translation>
    </message>
    <message>
        <source>The numbers come first</source>
        <translation>눈이 먼저 정해집니다</translation>
    </message>
    <message>
        <source>Each face is drawn from a cryptographic generator, ChaCha20, with a secret key from your operating system. The few raw values that would favour one face are thrown away, so every face has exactly the same chance.</source>
        <translation>모든 눈은 운영체제가 준 비밀 키를 쓰는 암호학적 난수 생성기 ChaCha20으로 뽑습니다. 특정 눈에 유리해지는 극소수의 값은 버리므로 모든 눈의 확률이 정확히 같습니다.</translation>
    </message>
    <message>
        <source>The physics only shows them</source>
        <translation>구르는 모습은 연출일 뿐입니다</translation>
    </message>
    <message>
        <source>The throw is simulated, and each die is turned before it leaves the hand so that it lands on the face already drawn. How you throw, skipping, and the 2D tray make no difference to the result.</source>
        <translation>주사위의 움직임을 먼저 계산한 뒤, 이미 뽑힌 눈이 위로 오도록 던지기 전에 주사위를 돌려 놓습니다. 어떻게 던지든, 건너뛰든, 2D 상자를 쓰든 결과에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>The odds are counted</source>
        <translation>경우의 수를 세어 확률을 구합니다</translation>
    </message>
    <message>
        <source>Chances are exact counts of combinations, not simulations. Click a percentage to see its fraction.</source>
        <translation>확률은 모의실험이 아니라 경우의 수를 정확히 센 값입니다. 백분율을 누르면 분수로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Nothing leaves this computer</source>
        <translation>아무것도 밖으로 보내지 않습니다</translation>
    </message>
    <message>
        <source>Astragal uses no network. Saved rolls, settings and any history that you keep stay in your own folders.</source>
        <translation>Astragal은 네트워크를 쓰지 않습니다. 저장한 굴림과 설정, 보관한 기록은 모두 내 컴퓨터에만 남습니다.</translation>
    </message>
    <message>
        <source>For play and study</source>
        <translation>놀이와 학습을 위한 도구입니다</translation>
    </message>
    <message>
        <source>Click a question to set up its roll.</source>
        <translation>질문을 누르면 그 식이 입력됩니다.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>정보</translation>
    </message>
    <message>
        <source>Astragal is not certified, and comes with no legal guarantee for wagers or prize draws.</source>
        <translation>Astragal은 공인을 받은 도구가 아니며, 내기나 경품 추첨에 대한 법적 보증을 하지 않습니다.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Graphics</source>
        <translation>그래픽</translation>
    </message>
    <message>
        <source>The 2D tray, drawn by the processor</source>
        <translation>2D 주사위 상자(CPU로 표시)</translation>
    </message>
    <message>
        <source>%1, drawn by the processor</source>
        <translation>%1(CPU로 표시)</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>Astragal is free software under the GNU GPL, version 3 or later. You may copy, change and share it. It comes with no warranty.</source>
        <translation>Astragal은 GNU GPL 버전 3 이상을 따르는 자유 소프트웨어입니다. 자유롭게 복사하고 고치고 나눌 수 있으며, 어떠한 보증도 하지 않습니다.</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>사용한 라이브러리와 글꼴</translation>
    </message>
    <message>
        <source>Open the licences</source>
        <translation>라이선스 전문 열기</translation>
    </message>
</context>
<context>
    <name>HiddenRolls</name>
    <message>
        <source>Reveal the hidden roll</source>
        <translation>비밀 굴림 공개</translation>
    </message>
    <message>
        <source>Reveal the last of %1</source>
        <translation>%1개 중 마지막 공개</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>혼자 보기</translation>
    </message>
    <message>
        <source>Show it in the tray</source>
        <translation>주사위 상자에 보여 줍니다</translation>
    </message>
    <message>
        <source>Read the hidden rolls without revealing them</source>
        <translation>비밀 굴림을 공개하지 않고 확인</translation>
    </message>
</context>
<context>
    <name>HintList</name>
    <message>
        <source>Use %1</source>
        <translation>%1 적용</translation>
    </message>
    <message>
        <source>Always read as %1</source>
        <translation>항상 %1 방식으로 읽기</translation>
    </message>
    <message>
        <source>You can change this back in Settings</source>
        <translation>설정에서 되돌릴 수 있습니다</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Exact chances of %1.</source>
        <translation>%1의 확률분포입니다.</translation>
    </message>
    <message>
        <source>Rolls of %1: an estimate, not exact.</source>
        <translation>%1의 실험 결과로, 정확한 확률이 아닌 추정값입니다.</translation>
    </message>
    <message>
        <source>Dark: shares of %1 rolls.</source>
        <translation>진한 막대: %1회의 상대도수.</translation>
    </message>
    <message>
        <source>rolled %1 of %2 (%3)</source>
        <translation>%2회 중 %1회 나옴(%3)</translation>
    </message>
    <message>
        <source>The target: exactly %1, by the curve %2.</source>
        <translation>사건의 확률은 %1, 정규분포로 구한 근삿값은 %2입니다.</translation>
    </message>
    <message>
        <source>value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>chance, relative frequency</source>
        <translation>확률, 상대도수</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>이상일 확률</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>이하일 확률</translation>
    </message>
    <message>
        <source>normal curve</source>
        <translation>정규 근사</translation>
    </message>
    <message>
        <source>Line: the normal curve, corrected for continuity.</source>
        <translation>곡선: 정규분포(연속성 수정).</translation>
    </message>
    <message>
        <source>result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>An estimate from rolls, not exact.</source>
        <translation>시행 결과로 추정한 값입니다.</translation>
    </message>
    <message>
        <source>Wide: exact chances.</source>
        <translation>넓은 막대: 수학적 확률.</translation>
    </message>
    <message>
        <source>Each dot is a roll.</source>
        <translation>점 하나가 한 번 굴린 결과입니다.</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>Search the history</source>
        <translation>기록 검색</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Your rolls appear here. Click one to roll it again.</source>
        <translation>굴린 결과가 여기에 쌓입니다. 누르면 다시 굴립니다.</translation>
    </message>
    <message>
        <source>No roll matches.</source>
        <translation>일치하는 기록이 없습니다.</translation>
    </message>
    <message>
        <source>Keep history</source>
        <translation>기록 보관</translation>
    </message>
    <message>
        <source>Otherwise new rolls are gone when Astragal closes.</source>
        <translation>끄면 새로 굴린 기록은 Astragal을 닫을 때 사라집니다.</translation>
    </message>
    <message>
        <source>Save the history as CSV</source>
        <translation>기록을 CSV로 저장</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>기록 지우기</translation>
    </message>
    <message>
        <source>Search name, dice, total, verdict</source>
        <translation>이름, 주사위, 합계, 판정 검색</translation>
    </message>
    <message>
        <source>Read the hidden rolls without revealing them</source>
        <translation>비밀 굴림을 공개하지 않고 확인</translation>
    </message>
    <message>
        <source>Copy the history</source>
        <translation>기록 복사</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Roll it again</source>
        <translation>다시 굴리기</translation>
    </message>
    <message>
        <source>Copy this result</source>
        <translation>이 결과 복사</translation>
    </message>
    <message>
        <source>Roll it again, hidden</source>
        <translation>비밀 굴림으로 다시 굴리기</translation>
    </message>
    <message>
        <source>Luck and log</source>
        <translation>주사위 운과 로그</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>저장하지 않고 닫기</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>보여 줄 목록</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>찾은 것 %1개</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>제외한 것 %1개</translation>
    </message>
    <message>
        <source>Save into</source>
        <translation>저장할 곳</translation>
    </message>
    <message>
        <source>Add to the fight</source>
        <translation>전투에 추가</translation>
    </message>
    <message>
        <source>Saves it too, so that its attacks are at hand</source>
        <translation>공격을 바로 굴릴 수 있게 모음으로도 저장합니다</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Click or press Space to roll</source>
        <translation>클릭하거나 스페이스 바를 눌러 굴리세요</translation>
    </message>
    <message>
        <source>or drag and let go to throw</source>
        <translation>끌었다 놓으면 그 방향으로 던집니다</translation>
    </message>
</context>
<context>
    <name>LabBar</name>
    <message>
        <source>Tray</source>
        <translation>주사위 상자</translation>
    </message>
    <message>
        <source>Back to the tray</source>
        <translation>주사위 상자로 돌아가기</translation>
    </message>
    <message>
        <source>Pose a problem</source>
        <translation>문제 만들기</translation>
    </message>
    <message>
        <source>Run it with a class</source>
        <translation>수업에서 실험하기</translation>
    </message>
    <message>
        <source>Design a mechanic</source>
        <translation>규칙 설계하기</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>실험</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>공정성</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>수업 자료</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>스크립트</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>값 바꿔 보기</translation>
    </message>
    <message>
        <source>Leave the full screen</source>
        <translation>전체 화면 끝내기</translation>
    </message>
    <message>
        <source>Full screen, in large type</source>
        <translation>큰 글씨로 전체 화면</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>모둠</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>학습지</translation>
    </message>
</context>
<context>
    <name>LeftOutRows</name>
    <message>
        <source>Left out</source>
        <translation>제외한 것</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Close the lesson</source>
        <translation>수업 자료 닫기</translation>
    </message>
    <message>
        <source>You guessed: %1</source>
        <translation>나의 예상: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>정답입니다: %1</translation>
    </message>
    <message>
        <source>The answer: %1 (you guessed %2)</source>
        <translation>정답: %1(나의 예상: %2)</translation>
    </message>
    <message>
        <source>Throw in groups</source>
        <translation>모둠별로 해 보기</translation>
    </message>
    <message>
        <source>Add to the worksheet</source>
        <translation>학습지에 넣기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Chart of the lesson</source>
        <translation>수업 자료의 그래프</translation>
    </message>
</context>
<context>
    <name>ListEditor</name>
    <message>
        <source>Table</source>
        <translation>표</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>우선권</translation>
    </message>
    <message>
        <source>Name, such as Forest encounters</source>
        <translation>이름(예: 숲속 조우)</translation>
    </message>
    <message>
        <source>Name, such as Ambush</source>
        <translation>이름(예: 매복)</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>표의 항목</translation>
    </message>
    <message>
        <source>Who takes part</source>
        <translation>전투 참가자</translation>
    </message>
    <message>
        <source>Paste a list, or rows as a book prints them:

01–60  {2d6} goblins
61–95  A merchant
96–00  A dragon with {Treasure}

Braces hold dice, or another table’s name.</source>
        <translation>목록이나 책에 실린 표를 그대로 붙여 넣으세요.

01–60  고블린 {2d6}마리
61–95  상인
96–00  드래곤과 {보물}

중괄호 안에는 주사위나 다른 표의 이름을 씁니다.</translation>
    </message>
    <message>
        <source>How it is read</source>
        <translation>읽은 결과</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>How the lines are read</source>
        <translation>줄을 읽는 방식</translation>
    </message>
    <message>
        <source>A plain list</source>
        <translation>단순 목록</translation>
    </message>
    <message>
        <source>Numbered rows</source>
        <translation>번호 있는 표</translation>
    </message>
    <message>
        <source>No repeats</source>
        <translation>중복 없이</translation>
    </message>
    <message>
        <source>Roll the dice in its rows</source>
        <translation>항목 속 주사위도 굴리기</translation>
    </message>
    <message>
        <source>Dice outside braces are only text. This puts braces around them.</source>
        <translation>중괄호 밖의 주사위는 글자일 뿐입니다. 누르면 중괄호로 감쌉니다.</translation>
    </message>
    <message>
        <source>One on each line:

Mira +3, hp 36, AC 18, open
Oak = 17
Goblin x4 +2, hp 7, AC 15
Assassin +4, hp 40, unseen

The players see names only. “open” shows them the numbers too, and “unseen” nothing.</source>
        <translation>한 줄에 하나씩 쓰세요.

미라 +3, 체력 36, 방어도 18, 공개
가온 = 17
고블린 x4 +2, 체력 7, 방어도 15
암살자 +4, 체력 40, 숨김

플레이어에게는 이름만 보입니다. “공개”를 붙이면 수치까지 보이고, “숨김”을 붙이면 아예 보이지 않습니다.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Drop a character, a monster, random tables or a record of real rolls</source>
        <translation>캐릭터나 몬스터, 랜덤 표, 직접 던진 결과를 여기에 놓으세요</translation>
    </message>
</context>
<context>
    <name>Mark</name>
    <message>
        <source>held</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>natural 20</source>
        <translation>내추럴 20</translation>
    </message>
    <message>
        <source>natural 1</source>
        <translation>내추럴 1</translation>
    </message>
</context>
<context>
    <name>NumberView</name>
    <message>
        <source>Table of numbers</source>
        <translation>확률분포표</translation>
    </message>
</context>
<context>
    <name>OddsPage</name>
    <message>
        <source>Chart of the odds</source>
        <translation>확률 그래프</translation>
    </message>
    <message>
        <source>Rolls with held dice stay out of the tally</source>
        <translation>고정한 굴림은 집계에 넣지 않습니다</translation>
    </message>
    <message>
        <source>Roll many times at once</source>
        <translation>한꺼번에 여러 번 굴리기</translation>
    </message>
    <message>
        <source>Start the tally afresh</source>
        <translation>집계 초기화</translation>
    </message>
    <message>
        <source>Roll %1 times</source>
        <translation>%1회 굴리기</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>기댓값</translation>
    </message>
    <message>
        <source>The spread, the numbers and your own rolls</source>
        <translation>표준편차와 범위, 수치 표, 직접 굴린 결과</translation>
    </message>
    <message>
        <source>Std. deviation</source>
        <translation>표준편차</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>최소~최대</translation>
    </message>
</context>
<context>
    <name>OrderPanel</name>
    <message>
        <source>The order of the draw</source>
        <translation>뽑힌 순서</translation>
    </message>
</context>
<context>
    <name>OverlayChart</name>
    <message>
        <source>The chance of exactly each total:</source>
        <translation>각 값이 나올 확률:</translation>
    </message>
    <message>
        <source>The chance of at least each total:</source>
        <translation>각 값 이상일 확률:</translation>
    </message>
    <message>
        <source>The chance of at most each total:</source>
        <translation>각 값 이하일 확률:</translation>
    </message>
    <message>
        <source>chance of that value</source>
        <translation>그 값이 나올 확률</translation>
    </message>
    <message>
        <source>chance of at least that</source>
        <translation>그 값 이상일 확률</translation>
    </message>
    <message>
        <source>chance of at most that</source>
        <translation>그 값 이하일 확률</translation>
    </message>
</context>
<context>
    <name>PairGrid</name>
    <message>
        <source>second throw</source>
        <translation>둘째 시행</translation>
    </message>
    <message>
        <source>first throw</source>
        <translation>첫째 시행</translation>
    </message>
</context>
<context>
    <name>PickerCell</name>
    <message>
        <source>Less: %1, now %2</source>
        <translation>%1 줄이기, 현재 %2</translation>
    </message>
    <message>
        <source>More: %1, now %2</source>
        <translation>%1 늘리기, 현재 %2</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Picture of the chart</source>
        <translation>그래프 그림</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>가로축</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>세로축</translation>
    </message>
    <message>
        <source>Note under the chart</source>
        <translation>그래프 아래 설명</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>그림 파일로 저장</translation>
    </message>
    <message>
        <source>Save as a drawing, which stays sharp at any size</source>
        <translation>확대해도 선명한 벡터 그림으로 저장</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>그래프 복사</translation>
    </message>
</context>
<context>
    <name>PlayersWindow</name>
    <message>
        <source>Astragal: the players’ screen</source>
        <translation>Astragal: 플레이어 화면</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>In bins of %1.</source>
        <translation>계급의 크기 %1.</translation>
    </message>
    <message>
        <source>Vanishing tails are folded in.</source>
        <translation>확률이 매우 작은 값은 양 끝 막대에 합쳤습니다.</translation>
    </message>
    <message>
        <source>The values are spaced evenly.</source>
        <translation>값은 같은 간격으로 놓았습니다.</translation>
    </message>
    <message>
        <source>The last bar is %1.</source>
        <translation>마지막 막대는 %1입니다.</translation>
    </message>
</context>
<context>
    <name>ProblemLine</name>
    <message>
        <source>Change</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Pose another problem</source>
        <translation>다른 문제 만들기</translation>
    </message>
    <message>
        <source>Close the field</source>
        <translation>입력란 닫기</translation>
    </message>
    <message>
        <source>Type a roll</source>
        <translation>식 직접 입력</translation>
    </message>
    <message>
        <source>Try it once</source>
        <translation>한 번 시행하기</translation>
    </message>
</context>
<context>
    <name>ProblemPage</name>
    <message>
        <source>Pose this problem</source>
        <translation>이 문제 내기</translation>
    </message>
</context>
<context>
    <name>QuickChips</name>
    <message>
        <source>Roll %1</source>
        <translation>%1 굴리기</translation>
    </message>
</context>
<context>
    <name>QuickRolls</name>
    <message>
        <source>Advantage</source>
        <translation>유리함</translation>
    </message>
    <message>
        <source>adv</source>
        <translation>유리</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>불리함</translation>
    </message>
    <message>
        <source>dis</source>
        <translation>불리</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Set up a game’s check</source>
        <translation>게임별 판정 만들기</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Find dice for a range</source>
        <translation>범위에 맞는 주사위 찾기</translation>
    </message>
    <message>
        <source>Advantage: the higher of two d20</source>
        <translation>유리함: d20 두 개 중 높은 쪽</translation>
    </message>
    <message>
        <source>Disadvantage: the lower of two d20</source>
        <translation>불리함: d20 두 개 중 낮은 쪽</translation>
    </message>
    <message>
        <source>Back to the plain quick rolls</source>
        <translation>기본 빠른 굴림으로 돌아가기</translation>
    </message>
    <message>
        <source>Advantage, ability scores, and dice for a range</source>
        <translation>유리함과 불리함, 능력치 굴림, 범위에 맞는 주사위</translation>
    </message>
</context>
<context>
    <name>RangeDialog</name>
    <message>
        <source>Dice for a range</source>
        <translation>범위에 맞는 주사위</translation>
    </message>
    <message>
        <source>Lowest total</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>Highest total</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>Give both ends, and the fewest dice that span them are set up.</source>
        <translation>양 끝 값을 입력하면 그 범위에 꼭 맞으면서 주사위를 가장 적게 쓰는 조합을 찾아 줍니다.</translation>
    </message>
    <message>
        <source>Use the fair draw, %1</source>
        <translation>고르게 뽑기: %1</translation>
    </message>
</context>
<context>
    <name>ResultBar</name>
    <message>
        <source>Dice rolled</source>
        <translation>나온 눈</translation>
    </message>
    <message>
        <source>Left and Right choose a die, and Enter holds it.</source>
        <translation>왼쪽·오른쪽 화살표로 주사위를 고르고 Enter로 고정합니다.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>The total, and how it was reached, will be here.</source>
        <translation>합계와 계산 과정이 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>Let all dice go</source>
        <translation>고정 모두 풀기</translation>
    </message>
    <message>
        <source>Hold some dice and throw the others</source>
        <translation>일부를 고정하고 나머지만 굴리기</translation>
    </message>
    <message>
        <source>Line the dice up</source>
        <translation>주사위 줄 세우기</translation>
    </message>
    <message>
        <source>Half and double</source>
        <translation>절반과 두 배</translation>
    </message>
</context>
<context>
    <name>ResultChart</name>
    <message>
        <source>Figures: times rolled · exact chance.</source>
        <translation>숫자: 도수 · 수학적 확률</translation>
    </message>
</context>
<context>
    <name>ResultChooser</name>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
</context>
<context>
    <name>ResultFigures</name>
    <message>
        <source>mean</source>
        <translation>기댓값</translation>
    </message>
    <message>
        <source>std. dev.</source>
        <translation>표준편차</translation>
    </message>
    <message>
        <source>median</source>
        <translation>중앙값</translation>
    </message>
    <message>
        <source>range</source>
        <translation>최소~최대</translation>
    </message>
    <message>
        <source>success</source>
        <translation>성공 확률</translation>
    </message>
    <message>
        <source>Show the exact fraction</source>
        <translation>정확한 분수 보기</translation>
    </message>
</context>
<context>
    <name>Rim</name>
    <message>
        <source>Weighted dice</source>
        <translation>가중치가 있는 주사위</translation>
    </message>
    <message>
        <source>Rolls are hidden</source>
        <translation>비밀 굴림 중</translation>
    </message>
    <message>
        <source>Click a die to hold it. Click the cloth to throw the others.</source>
        <translation>주사위를 누르면 고정하고, 바닥을 누르면 나머지를 굴립니다.</translation>
    </message>
    <message>
        <source>Roll in the open again</source>
        <translation>다시 공개로 굴리기</translation>
    </message>
    <message>
        <source>2D tray: no graphics for 3D were found. The rolls are the same.</source>
        <translation>3D 그래픽을 쓸 수 없어 2D로 표시합니다. 결과는 같습니다.</translation>
    </message>
</context>
<context>
    <name>RollPreview</name>
    <message>
        <source>mean %1</source>
        <translation>평균 %1</translation>
    </message>
    <message>
        <source>a deck of cards</source>
        <translation>카드 한 벌</translation>
    </message>
</context>
<context>
    <name>RunPage</name>
    <message>
        <source>Rolls</source>
        <translation>시행 횟수</translation>
    </message>
    <message>
        <source>Number of rolls</source>
        <translation>시행 횟수</translation>
    </message>
    <message>
        <source>Seed, to make the run repeatable</source>
        <translation>같은 결과를 재현하기 위한 시드</translation>
    </message>
    <message>
        <source>seed (optional)</source>
        <translation>시드(선택)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>이어서 시행</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Seeded: this run gives the same rolls every time. The tray’s rolls are not affected.</source>
        <translation>시드 사용 중: 이 실험은 언제나 같은 결과가 나옵니다. 주사위 상자의 굴림에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1% 완료</translation>
    </message>
    <message>
        <source>Chart of the experiment</source>
        <translation>실험 그래프</translation>
    </message>
    <message>
        <source>Convergence plot</source>
        <translation>수렴 그래프</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>그래프에 나타낼 값</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>How fast to roll</source>
        <translation>굴리는 속도</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>천천히</translation>
    </message>
    <message>
        <source>Briskly</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>한 번에</translation>
    </message>
    <message>
        <source>Figures (CSV)…</source>
        <translation>표(CSV)…</translation>
    </message>
    <message>
        <source>Relative frequency</source>
        <translation>상대도수</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>on</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>asked for when rolled</source>
        <translation>굴릴 때 입력</translation>
    </message>
</context>
<context>
    <name>SavedChip</name>
    <message>
        <source>· %1 to drop</source>
        <translation>· 처치 확률 %1</translation>
    </message>
</context>
<context>
    <name>SavedEditor</name>
    <message>
        <source>Saved roll</source>
        <translation>굴림 저장</translation>
    </message>
    <message>
        <source>Set of rolls</source>
        <translation>굴림 모음</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Name, such as Longbow</source>
        <translation>이름(예: 장궁)</translation>
    </message>
    <message>
        <source>A character or a game</source>
        <translation>캐릭터나 게임 이름</translation>
    </message>
    <message>
        <source>Dice expression</source>
        <translation>주사위 식</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Give it a name such as @str, and other rolls can use it: 1d20+@str.</source>
        <translation>이름을 @근력처럼 지으면 다른 식에서 쓸 수 있습니다. 예: 1d20+@근력</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>If you name a game, what you type follows its rules while this set is chosen.</source>
        <translation>게임을 정해 두면, 이 모음을 고른 동안에는 입력한 식을 그 게임의 규칙으로 읽습니다.</translation>
    </message>
</context>
<context>
    <name>SavedMenu</name>
    <message>
        <source>With advantage</source>
        <translation>유리하게 굴리기</translation>
    </message>
    <message>
        <source>Or hold Shift and click the roll</source>
        <translation>Shift를 누른 채 클릭해도 됩니다</translation>
    </message>
    <message>
        <source>With disadvantage</source>
        <translation>불리하게 굴리기</translation>
    </message>
    <message>
        <source>Or hold Ctrl and click the roll</source>
        <translation>Ctrl을 누른 채 클릭해도 됩니다</translation>
    </message>
    <message>
        <source>Lose %1</source>
        <translation>%1 깎기</translation>
    </message>
    <message>
        <source>Regain %1</source>
        <translation>%1 회복</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>1 줄이기</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>1 늘리기</translation>
    </message>
    <message>
        <source>Back to full</source>
        <translation>가득 채우기</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 옮기기</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 옮기기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Put all back</source>
        <translation>모두 되돌리기</translation>
    </message>
</context>
<context>
    <name>SavedPage</name>
    <message>
        <source>Set</source>
        <translation>모음</translation>
    </message>
    <message>
        <source>No sets yet</source>
        <translation>모음 없음</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>새 모음</translation>
    </message>
    <message>
        <source>Delete the set</source>
        <translation>모음 삭제</translation>
    </message>
    <message>
        <source>Save this roll…</source>
        <translation>이 굴림 저장…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Looks…</source>
        <translation>꾸미기…</translation>
    </message>
    <message>
        <source>Try a sample character</source>
        <translation>예시 캐릭터 써 보기</translation>
    </message>
    <message>
        <source>Value…</source>
        <translation>값…</translation>
    </message>
    <message>
        <source>Attack…</source>
        <translation>공격…</translation>
    </message>
    <message>
        <source>An attack with its damage, in one press</source>
        <translation>명중과 피해를 한 번에 굴립니다</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>표…</translation>
    </message>
    <message>
        <source>A list or a table to draw from</source>
        <translation>항목을 뽑을 목록이나 표</translation>
    </message>
    <message>
        <source>Fight…</source>
        <translation>전투…</translation>
    </message>
    <message>
        <source>Die…</source>
        <translation>주사위…</translation>
    </message>
    <message>
        <source>Make a die of your own</source>
        <translation>나만의 주사위 만들기</translation>
    </message>
    <message>
        <source>Export sets</source>
        <translation>모음 내보내기</translation>
    </message>
    <message>
        <source>A number, a switch or a counter such as hit points</source>
        <translation>숫자, 스위치, 또는 체력 같은 카운터</translation>
    </message>
    <message>
        <source>Initiative, hit points and whose turn it is</source>
        <translation>우선권과 체력, 차례 관리</translation>
    </message>
    <message>
        <source>The set’s name and game</source>
        <translation>모음의 이름과 게임</translation>
    </message>
    <message>
        <source>Save the rolls that you make often, in one set for each character or game. If you have a character or a monster in another tool, copy it and press Ctrl+V.</source>
        <translation>자주 하는 굴림을 캐릭터나 게임마다 모음으로 저장하세요. 다른 도구에 캐릭터나 몬스터가 있다면 복사한 뒤 Ctrl+V를 누르세요.</translation>
    </message>
    <message>
        <source>A character, a monster, random tables or sets. You can also paste them, or drop a file here</source>
        <translation>캐릭터, 몬스터, 랜덤 표, 모음을 가져옵니다. 붙여 넣거나 파일을 끌어다 놓아도 됩니다</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Bag…</source>
        <translation>주머니…</translation>
    </message>
    <message>
        <source>A bag or a deck, which remembers what is drawn</source>
        <translation>뽑은 것을 기억하는 주머니나 덱</translation>
    </message>
</context>
<context>
    <name>SavedRow</name>
    <message>
        <source>on</source>
        <translation>켜짐</translation>
    </message>
    <message>
        <source>off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>%1 메뉴</translation>
    </message>
</context>
<context>
    <name>ScorePage</name>
    <message>
        <source>scores on the next throw</source>
        <translation>다음 굴림에 득점할 확률</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>%1번</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>%1점 적기</translation>
    </message>
    <message>
        <source>New turn</source>
        <translation>새 차례</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <translation>플레이어 빼기</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>플레이어 추가</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>%1번 플레이어의 이름</translation>
    </message>
</context>
<context>
    <name>ScriptArea</name>
    <message>
        <source>Use %1</source>
        <translation>%1 적용</translation>
    </message>
</context>
<context>
    <name>ScriptPage</name>
    <message>
        <source>Script</source>
        <translation>스크립트</translation>
    </message>
    <message>
        <source># One result on each line
3d6+2 [sword]
3d8 [axe]</source>
        <translation># 한 줄에 결과 하나씩
3d6+2 [검]
3d8 [도끼]</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>굴리기</translation>
    </message>
    <message>
        <source>Roll it in the tray</source>
        <translation>주사위 상자에서 굴리기</translation>
    </message>
    <message>
        <source>Sweep its names</source>
        <translation>값 바꿔 보기</translation>
    </message>
    <message>
        <source>See the odds for many values of a name</source>
        <translation>이름의 값을 바꿔 가며 확률 보기</translation>
    </message>
    <message>
        <source>Kind of chance</source>
        <translation>확률의 종류</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>P(X=x)</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>P(X≥x)</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>P(X≤x)</translation>
    </message>
    <message>
        <source>Chart of the comparison</source>
        <translation>비교 그래프</translation>
    </message>
    <message>
        <source>Figures (CSV)…</source>
        <translation>표(CSV)…</translation>
    </message>
    <message>
        <source>Curves (CSV)…</source>
        <translation>확률분포(CSV)…</translation>
    </message>
</context>
<context>
    <name>SecretList</name>
    <message>
        <source>Reveal</source>
        <translation>공개</translation>
    </message>
    <message>
        <source>Never reveal it, and keep it in the history</source>
        <translation>공개하지 않고 기록에만 남기기</translation>
    </message>
</context>
<context>
    <name>SetLine</name>
    <message>
        <source>All %1</source>
        <translation>전체 %1개</translation>
    </message>
    <message>
        <source>Find a saved roll</source>
        <translation>저장한 굴림 찾기</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>주사위 상자</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>펠트</translation>
    </message>
    <message>
        <source>Velvet</source>
        <translation>벨벳</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>가죽</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>음량</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Table mode</source>
        <translation>테이블 모드</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>표기법</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Pips</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>줄 세우기</translation>
    </message>
    <message>
        <source>Past 30 dice</source>
        <translation>30개 넘을 때</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상</translation>
    </message>
    <message>
        <source>Key colour</source>
        <translation>크로마키</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>크게</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>아주 크게</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Copy the numbers</source>
        <translation>표 복사</translation>
    </message>
    <message>
        <source>Numbers copied</source>
        <translation>표를 복사했습니다</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>복사 또는 저장</translation>
    </message>
    <message>
        <source>Copy or save a picture…</source>
        <translation>그림으로 복사·저장…</translation>
    </message>
</context>
<context>
    <name>SheetTop</name>
    <message>
        <source>asked for when rolled</source>
        <translation>굴릴 때 입력</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Copy a link to this roll</source>
        <translation>이 굴림의 링크 복사</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>소리 켜기</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>소리 끄기</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>실험실</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장한 굴림</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>점수표</translation>
    </message>
    <message>
        <source>Show the tray to the players, on the other screen</source>
        <translation>다른 화면에 플레이어용 주사위 상자 띄우기</translation>
    </message>
    <message>
        <source>Table mode, full screen</source>
        <translation>테이블 모드, 전체 화면</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
</context>
<context>
    <name>SolutionPane</name>
    <message>
        <source>Copy the notation</source>
        <translation>식 복사</translation>
    </message>
    <message>
        <source>Notation copied</source>
        <translation>식을 복사했습니다</translation>
    </message>
    <message>
        <source>Show the notation</source>
        <translation>식 보기</translation>
    </message>
    <message>
        <source>Run 10,000 times</source>
        <translation>10,000번 시행</translation>
    </message>
    <message>
        <source>How the cases are drawn</source>
        <translation>경우를 나타내는 방법</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>표</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>수형도</translation>
    </message>
    <message>
        <source>All the cases</source>
        <translation>모든 경우</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less: %1, now %2</source>
        <translation>%1 줄이기, 현재 %2</translation>
    </message>
    <message>
        <source>More: %1, now %2</source>
        <translation>%1 늘리기, 현재 %2</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>Another program is using %1. Try again in a moment.</source>
        <translation>다른 프로그램이 %1 파일을 쓰고 있습니다. 잠시 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was saved. Allow writing to the file and its folder, then start Astragal again.</source>
        <translation>%1 파일이 읽기 전용이어서 저장하지 못했습니다. 파일과 폴더에 쓰기 권한을 준 뒤 Astragal을 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The disk failed to read or write %1. Check that it is connected and not full, then try again.</source>
        <translation>디스크에서 %1 파일을 읽거나 쓰지 못했습니다. 디스크의 연결 상태와 남은 공간을 확인한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, so nothing was saved. Free some space and try again.</source>
        <translation>%1 파일이 있는 디스크가 가득 차서 저장하지 못했습니다. 공간을 확보한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Cannot open %1. Check that its disk is not full or read-only, and that you may write to its folder.</source>
        <translation>%1 파일을 열 수 없습니다. 디스크가 가득 찼거나 읽기 전용은 아닌지, 폴더에 쓰기 권한이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a database, and was left as it is. Restore it from a backup, or move it away to start afresh.</source>
        <translation>%1 파일이 손상되었거나 데이터베이스가 아니어서 그대로 두었습니다. 백업에서 복원하거나, 다른 곳으로 옮겨 새로 시작하세요.</translation>
    </message>
    <message>
        <source>%1 was moved or deleted while it was open, so nothing was saved. Start Astragal again.</source>
        <translation>%1 파일이 사용 중에 옮겨지거나 삭제되어 저장하지 못했습니다. Astragal을 다시 시작하세요.</translation>
    </message>
    <message>
        <source>A part of Astragal is missing, so nothing can be saved. Install it again.</source>
        <translation>Astragal의 일부가 없어 저장할 수 없습니다. 다시 설치하세요.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is. Restore it from a backup, or move it away to start afresh.</source>
        <translation>%1 파일이 손상되어 그대로 두었습니다. 백업에서 복원하거나, 다른 곳으로 옮겨 새로 시작하세요.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 파일을 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>That set was changed in another Astragal window, and was left as it is. Try again to replace that change.</source>
        <translation>다른 Astragal 창에서 이 모음이 변경되어 저장하지 않았습니다. 덮어쓰려면 다시 시도하세요.</translation>
    </message>
    <message>
        <source>That roll was changed in another Astragal window, and was left as it is. Try again to replace that change.</source>
        <translation>다른 Astragal 창에서 이 굴림이 변경되어 저장하지 않았습니다. 덮어쓰려면 다시 시도하세요.</translation>
    </message>
    <message>
        <source>That set was deleted in another Astragal window. Choose another set, or add it again.</source>
        <translation>다른 Astragal 창에서 이 모음을 삭제했습니다. 다른 모음을 고르거나 새로 만드세요.</translation>
    </message>
    <message>
        <source>That roll was deleted in another Astragal window. Save it again if you still want it.</source>
        <translation>다른 Astragal 창에서 이 굴림을 삭제했습니다. 필요하면 다시 저장하세요.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is. Move it away, then start Astragal again.</source>
        <translation>%1 파일은 다른 프로그램의 데이터베이스여서 그대로 두었습니다. 다른 곳으로 옮긴 뒤 Astragal을 다시 시작하세요.</translation>
    </message>
    <message>
        <source>%1 is from a newer Astragal (format %2), and was left as it is. Update Astragal to use it.</source>
        <translation>%1 파일은 더 최신 버전의 Astragal(형식 %2)에서 만든 것이어서 그대로 두었습니다. Astragal을 업데이트하세요.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>UTF-8 텍스트 파일이 아닙니다. UTF-8로 저장한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The file is empty. Choose an exported set.</source>
        <translation>빈 파일입니다. 내보낸 모음 파일을 고르세요.</translation>
    </message>
    <message>
        <source>The file is not valid JSON near line %1 (%2). Check the commas, quotes and brackets there, and take out any comments.</source>
        <translation>%1행 근처의 JSON이 올바르지 않습니다(%2). 쉼표와 따옴표, 괄호를 확인하고 주석은 지우세요.</translation>
    </message>
    <message>
        <source>This is not a file of Astragal sets, which has &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Astragal 모음 파일이 아닙니다. &quot;format&quot;: &quot;%1&quot; 항목이 있어야 합니다.</translation>
    </message>
    <message>
        <source>The file needs &quot;version&quot;: %1, with no quotes around the number.</source>
        <translation>&quot;version&quot;: %1 항목이 있어야 합니다. 숫자에는 따옴표를 붙이지 마세요.</translation>
    </message>
    <message>
        <source>The file is from a newer Astragal (version %1). Update Astragal to use it.</source>
        <translation>더 최신 버전의 Astragal에서 만든 파일입니다(버전 %1). Astragal을 업데이트하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or is not a list. Write &quot;%1&quot;: [ ... ].</source>
        <translation>&quot;%1&quot; 항목이 없거나 목록이 아닙니다. &quot;%1&quot;: [ ... ] 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, empty or not in quotes. Write &quot;%1&quot;: &quot;...&quot;.</source>
        <translation>&quot;%1&quot; 항목이 없거나, 비었거나, 따옴표가 빠졌습니다. &quot;%1&quot;: &quot;...&quot; 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>The name is longer than %1 characters. Shorten it.</source>
        <translation>이름이 %1자를 넘습니다. 더 짧게 줄이세요.</translation>
    </message>
    <message>
        <source>Write it in braces: { &quot;name&quot;: ... }.</source>
        <translation>중괄호로 묶어 { &quot;name&quot;: ... } 형태로 쓰세요.</translation>
    </message>
    <message>
        <source>Roll %1: %2</source>
        <translation>굴림 %1: %2</translation>
    </message>
    <message>
        <source>There are no sets. Add one first.</source>
        <translation>모음이 없습니다. 먼저 하나 만드세요.</translation>
    </message>
    <message>
        <source>Set %1: %2</source>
        <translation>모음 %1: %2</translation>
    </message>
    <message>
        <source>In a look, &quot;%1&quot; is written like this: %2.</source>
        <translation>꾸미기의 &quot;%1&quot; 값은 이렇게 적습니다: %2.</translation>
    </message>
    <message>
        <source>A look is written in braces, and its &quot;pictures&quot; are a list of up to %1 texts.</source>
        <translation>꾸미기는 중괄호 안에 적고, &quot;pictures&quot;는 문자열 %1개 이하의 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>Face %1: %2</source>
        <translation>%1번째 면: %2</translation>
    </message>
    <message>
        <source>This is not a whole PNG, JPEG, GIF or BMP picture. Choose another file.</source>
        <translation>온전한 PNG, JPEG, GIF, BMP 그림이 아닙니다. 다른 파일을 고르세요.</translation>
    </message>
    <message>
        <source>Write &quot;looks&quot; in braces, with a look for each label.</source>
        <translation>&quot;looks&quot;는 중괄호 안에 라벨별로 적으세요.</translation>
    </message>
    <message>
        <source>In a form, &quot;%1&quot; takes %2.</source>
        <translation>양식의 &quot;%1&quot;에는 다음을 씁니다: %2.</translation>
    </message>
    <message>
        <source>true or false, with no quotes</source>
        <translation>따옴표 없는 true 또는 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, with no quotes</source>
        <translation>따옴표 없는 %1 이상 %2 이하의 정수</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>따옴표로 감싼 글</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>대괄호로 감싼 목록</translation>
    </message>
    <message>
        <source>keys in braces</source>
        <translation>중괄호로 감싼 항목</translation>
    </message>
    <message>
        <source>A file of sets may be %1 MiB at most. Export fewer sets at a time.</source>
        <translation>모음 파일은 %1MiB까지입니다. 모음을 나누어 내보내세요.</translation>
    </message>
    <message>
        <source>This counter holds a whole number from 0 to %1.</source>
        <translation>이 카운터에는 0부터 %1까지의 정수만 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>A switch, a counter, a bag or an asked value needs a name such as @bless.</source>
        <translation>스위치와 카운터, 주머니, 굴릴 때 입력하는 값에는 @축복 같은 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>A bag&apos;s expression says what it holds, as in &quot;bag cards&quot;.</source>
        <translation>주머니의 식에는 &quot;bag cards&quot;처럼 무엇이 들었는지 적어야 합니다.</translation>
    </message>
    <message>
        <source>Astragal cannot read %1 pictures. Save this one as a JPEG, and choose that.</source>
        <translation>%1 형식의 그림은 읽을 수 없습니다. JPEG로 저장한 뒤 그 파일을 고르세요.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels, and can be %3 on a side at most. Choose a smaller one.</source>
        <translation>이 그림은 %1 × %2픽셀인데, 한 변은 %3픽셀까지만 됩니다. 더 작은 그림을 고르세요.</translation>
    </message>
    <message>
        <source>A picture can be %1 MB at most. Choose a smaller one.</source>
        <translation>그림은 %1MB까지 쓸 수 있습니다. 더 작은 그림을 고르세요.</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>%1, as a code</source>
        <translation>%1 코드</translation>
    </message>
</context>
<context>
    <name>SweepGrid</name>
    <message>
        <source>outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>total</source>
        <translation>합계</translation>
    </message>
</context>
<context>
    <name>SweepPage</name>
    <message>
        <source>Roll to sweep</source>
        <translation>값을 바꿔 볼 주사위 식</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예시</translation>
    </message>
    <message>
        <source>A pool against the hits needed</source>
        <translation>주사위 개수와 필요한 성공 수</translation>
    </message>
    <message>
        <source>Damage against armour class</source>
        <translation>방어도에 따른 피해</translation>
    </message>
    <message>
        <source>Name for the rows</source>
        <translation>행에서 바꿀 이름</translation>
    </message>
    <message>
        <source>Values for the rows</source>
        <translation>행에 넣을 값</translation>
    </message>
    <message>
        <source>Name for the columns</source>
        <translation>열에서 바꿀 이름</translation>
    </message>
    <message>
        <source>Values for the columns</source>
        <translation>열에 넣을 값</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1% 완료</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Chart of the sweep</source>
        <translation>값에 따른 변화 그래프</translation>
    </message>
    <message>
        <source>Figures (CSV)…</source>
        <translation>표(CSV)…</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>그래프에 나타낼 값</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>그래프 종류</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>꺾은선</translation>
    </message>
    <message>
        <source>Miss, partial and hit by modifier</source>
        <translation>보정값에 따른 실패·부분 성공·성공</translation>
    </message>
    <message>
        <source>A second name can vary too.</source>
        <translation>이름 하나를 더 바꿔 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>막대</translation>
    </message>
    <message>
        <source>Value to show</source>
        <translation>표시할 값</translation>
    </message>
</context>
<context>
    <name>TableFoot</name>
    <message>
        <source>Dice rolled</source>
        <translation>나온 눈</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Put all back</source>
        <translation>모두 되돌리기</translation>
    </message>
</context>
<context>
    <name>TableStrip</name>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Set up a game’s check</source>
        <translation>게임별 판정 만들기</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>비밀 굴림</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>집계</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>나가기(Esc)</translation>
    </message>
    <message>
        <source>Type a roll</source>
        <translation>주사위 식 입력</translation>
    </message>
    <message>
        <source>Let all dice go</source>
        <translation>고정 모두 풀기</translation>
    </message>
    <message>
        <source>Hold some dice and throw the others</source>
        <translation>일부를 고정하고 나머지만 굴리기</translation>
    </message>
    <message>
        <source>Hide rolls until you reveal them</source>
        <translation>공개할 때까지 굴림을 숨깁니다</translation>
    </message>
    <message>
        <source>The evening’s tally</source>
        <translation>오늘 나온 값 집계</translation>
    </message>
    <message>
        <source>Half and double</source>
        <translation>절반과 두 배</translation>
    </message>
</context>
<context>
    <name>TallyBoard</name>
    <message>
        <source>Start the tally afresh</source>
        <translation>집계 초기화</translation>
    </message>
    <message>
        <source>The tick is the expected count.</source>
        <translation>세로 눈금은 확률대로 나왔을 때의 횟수입니다.</translation>
    </message>
    <message>
        <source>Put the tally away</source>
        <translation>집계 닫기</translation>
    </message>
</context>
<context>
    <name>TapPane</name>
    <message>
        <source>Take back the last</source>
        <translation>마지막 입력 취소</translation>
    </message>
    <message>
        <source>Start the tally afresh</source>
        <translation>집계 초기화</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>모둠</translation>
    </message>
</context>
<context>
    <name>TargetEditor</name>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Upper end of the target</source>
        <translation>목표 범위의 끝 값</translation>
    </message>
    <message>
        <source>to</source>
        <translation>끝 값</translation>
    </message>
    <message>
        <source>Kind of target</source>
        <translation>목표의 종류</translation>
    </message>
    <message>
        <source>Take the target away</source>
        <translation>목표 지우기</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>알림 닫기</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Dice tray</source>
        <translation>주사위 상자</translation>
    </message>
    <message>
        <source>Playing a role-playing game? Try a sample character</source>
        <translation>TRPG를 하시나요? 예시 캐릭터를 써 보세요</translation>
    </message>
</context>
<context>
    <name>TurnList</name>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>전투 끝내기</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>다음 차례</translation>
    </message>
    <message>
        <source>Next turn, or back</source>
        <translation>다음 차례 또는 이전 차례</translation>
    </message>
    <message>
        <source>Someone joins the fight…</source>
        <translation>참가자 추가…</translation>
    </message>
</context>
<context>
    <name>UsualRolls</name>
    <message>
        <source>against %1</source>
        <translation>상대 %1</translation>
    </message>
</context>
<context>
    <name>ValueEditor</name>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Name, such as str</source>
        <translation>이름(예: 근력)</translation>
    </message>
    <message>
        <source>Name, such as Bless</source>
        <translation>이름(예: 축복)</translation>
    </message>
    <message>
        <source>Name, such as Difficulty</source>
        <translation>이름(예: 난이도)</translation>
    </message>
    <message>
        <source>Kind of value</source>
        <translation>값의 종류</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상</translation>
    </message>
    <message>
        <source>A switch</source>
        <translation>스위치</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>굴릴 때 입력</translation>
    </message>
    <message>
        <source>Its number or dice</source>
        <translation>수치 또는 주사위</translation>
    </message>
    <message>
        <source>A saved roll that uses it asks for it first, starting from this.</source>
        <translation>이 값을 쓰는 저장한 굴림은 굴리기 전에 값을 묻습니다. 여기 쓴 값이 처음 값입니다.</translation>
    </message>
    <message>
        <source>Name, such as HP, Sanity or Luck</source>
        <translation>이름(예: 체력, 이성, 운)</translation>
    </message>
    <message>
        <source>A counter</source>
        <translation>카운터</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>현재 값</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최대치</translation>
    </message>
    <message>
        <source>It counts while the switch is on, and is 0 while it is off. Left empty, it is 1. In an attack’s damage, it is also offered after a hit.</source>
        <translation>스위치를 켜면 이 값이고, 끄면 0입니다. 비워 두면 1입니다. 공격의 피해에 넣어 두면 명중한 뒤에 더할 수도 있습니다.</translation>
    </message>
    <message>
        <source>It is spent and regained in play, and stays between 0 and its maximum.</source>
        <translation>플레이 중에 줄고 다시 차는 값입니다. 0과 최대치 사이를 벗어나지 않습니다.</translation>
    </message>
    <message>
        <source>After a hit, it spends</source>
        <translation>명중 뒤에 더할 때 소모</translation>
    </message>
    <message>
        <source>A number, dice, a sum of other values, or a function such as def(@s) = (@s-10)/2. Change it, and every roll that uses it changes.</source>
        <translation>수치나 주사위, 다른 값으로 만든 식, 또는 def(@s) = (@s-10)/2 같은 함수를 씁니다. 값을 바꾸면 이 값을 쓰는 굴림이 모두 바뀝니다.</translation>
    </message>
</context>
<context>
    <name>WorksheetPage</name>
    <message>
        <source>Title of the worksheet</source>
        <translation>학습지 제목</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Start a new worksheet</source>
        <translation>새 학습지 만들기</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>안내문</translation>
    </message>
    <message>
        <source>Instructions (optional)</source>
        <translation>안내문(선택)</translation>
    </message>
    <message>
        <source>Add the problem above, and word it as you like. Then pose another, and add that too.</source>
        <translation>위의 문제를 넣고 문장을 원하는 대로 고치세요. 다른 문제를 만들어 계속 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Add the problem above</source>
        <translation>위의 문제 넣기</translation>
    </message>
    <message>
        <source>What to preview and save</source>
        <translation>미리 보고 저장할 것</translation>
    </message>
    <message>
        <source>For pupils</source>
        <translation>학생용</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>정답지</translation>
    </message>
    <message>
        <source>Save the key as PDF…</source>
        <translation>정답지 PDF 저장…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>학습지 PDF 저장…</translation>
    </message>
    <message>
        <source>answer-key.pdf</source>
        <translation>정답지.pdf</translation>
    </message>
    <message>
        <source>worksheet.pdf</source>
        <translation>학습지.pdf</translation>
    </message>
    <message>
        <source>Preview. Pages: %1</source>
        <translation>미리 보기. 모두 %1쪽</translation>
    </message>
</context>
<context>
    <name>WorksheetProblem</name>
    <message>
        <source>Wording of problem %1</source>
        <translation>%1번 문제의 문장</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Its exact answers cannot be worked out, so it has no blanks.</source>
        <translation>정확한 답을 계산할 수 없어 빈칸을 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>Solution of problem %1</source>
        <translation>%1번 문제의 풀이</translation>
    </message>
    <message>
        <source>Solution, for the answer key (optional)</source>
        <translation>정답지에 넣을 풀이(선택)</translation>
    </message>
    <message>
        <source>Move problem %1 up</source>
        <translation>%1번 문제 위로 옮기기</translation>
    </message>
    <message>
        <source>Move problem %1 down</source>
        <translation>%1번 문제 아래로 옮기기</translation>
    </message>
    <message>
        <source>Remove problem %1</source>
        <translation>%1번 문제 빼기</translation>
    </message>
</context>
<context>
    <name>astragal::Text</name>
    <message>
        <source>This link is damaged. {0}</source>
        <translation>링크가 손상되었습니다. {0}</translation>
    </message>
    <message>
        <source>Its target cannot be read, or does not suit its expression.</source>
        <translation>목표를 읽을 수 없거나 목표가 식에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>It must start with astragal://roll?</source>
        <translation>링크는 astragal://roll? 형태로 시작해야 합니다.</translation>
    </message>
    <message>
        <source>It must hold one expression and at most one target.</source>
        <translation>식은 하나, 목표는 하나까지만 들어 있어야 합니다.</translation>
    </message>
    <message>
        <source>Part of it is cut off or changed.</source>
        <translation>일부가 잘렸거나 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Both ends must be whole numbers.</source>
        <translation>양 끝 값은 모두 정수여야 합니다.</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0}~{1}</translation>
    </message>
    <message>
        <source>Roll some dice in the tray, and their faces are tested here.</source>
        <translation>주사위 상자에서 굴린 눈을 여기에서 검정합니다.</translation>
    </message>
    <message>
        <source>The test needs exact odds, and these are too large to count.</source>
        <translation>검정에는 정확한 확률이 필요한데, 경우의 수가 너무 많아 구할 수 없습니다.</translation>
    </message>
    <message>
        <source>Run an experiment, and it is tested here.</source>
        <translation>실험을 하면 그 결과를 여기에서 검정합니다.</translation>
    </message>
    <message>
        <source>A number is missing here.</source>
        <translation>여기에 숫자가 빠졌습니다.</translation>
    </message>
    <message>
        <source>Numbers and totals must stay within ±10¹⁵.</source>
        <translation>숫자와 합계는 ±10¹⁵ 이내여야 합니다.</translation>
    </message>
    <message>
        <source>A comparison is written without a space inside it.</source>
        <translation>비교 기호는 띄우지 않고 붙여 씁니다.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>이 괄호가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>Write numbers without separators.</source>
        <translation>숫자는 구분 기호 없이 쓰세요.</translation>
    </message>
    <message>
        <source>An operator such as + is missing before “{0}”.</source>
        <translation>“{0}” 앞에 + 같은 연산 기호가 빠졌습니다.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>이 괄호와 짝이 되는 여는 괄호가 없습니다.</translation>
    </message>
    <message>
        <source>“{0}” cannot stand here.</source>
        <translation>이 자리에는 쓸 수 없습니다: “{0}”</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>faces under {0}</source>
        <translation>{0} 미만의 눈</translation>
    </message>
    <message>
        <source>faces of {0} or less</source>
        <translation>{0} 이하의 눈</translation>
    </message>
    <message>
        <source>faces of {0} or more</source>
        <translation>{0} 이상의 눈</translation>
    </message>
    <message>
        <source>faces over {0}</source>
        <translation>{0}보다 큰 눈</translation>
    </message>
    <message>
        <source>faces from {0} to {1}</source>
        <translation>{0}~{1}의 눈</translation>
    </message>
    <message>
        <source>{0}s</source>
        <extracomment>Faces that show this number, as in &quot;reroll 1s&quot;.</extracomment>
        <translation>{0}의 눈</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0:과/와} {1}</translation>
    </message>
    <message>
        <source>reroll {0} once</source>
        <translation>{0:은/는} 한 번 다시 굴리기</translation>
    </message>
    <message>
        <source>reroll {0} until none is left</source>
        <translation>{0:은/는} 안 나올 때까지 다시 굴리기</translation>
    </message>
    <message>
        <source>({0})</source>
        <translation>({0})</translation>
    </message>
    <message>
        <source>roll {0} (Fate dice: −, blank or +)</source>
        <translation>{0}(페이트 주사위: −, 빈 면, +) 굴리기</translation>
    </message>
    <message>
        <source>roll {0}</source>
        <translation>{0} 굴리기</translation>
    </message>
    <message>
        <source>count each die as at least {0}</source>
        <translation>{0}보다 작은 눈은 {0:으로/로} 치기</translation>
    </message>
    <message>
        <source>count each die as at most {0}</source>
        <translation>{0}보다 큰 눈은 {0:으로/로} 치기</translation>
    </message>
    <message>
        <source>count {0} as successes</source>
        <translation>{0:을/를} 성공으로 세기</translation>
    </message>
    <message>
        <source>take one off for {0}</source>
        <translation>{0}마다 하나씩 빼기</translation>
    </message>
    <message>
        <source>add {0}</source>
        <translation>{0} 더하기</translation>
    </message>
    <message>
        <source>subtract {0}</source>
        <translation>{0} 빼기</translation>
    </message>
    <message>
        <source>multiply by {0}</source>
        <translation>{0} 곱하기</translation>
    </message>
    <message>
        <source>divide by {0} and round down</source>
        <translation>{0:으로/로} 나누어 내림하기</translation>
    </message>
    <message>
        <source>divide by {0} and round up</source>
        <translation>{0:으로/로} 나누어 올림하기</translation>
    </message>
    <message>
        <source>divide by {0} and round to the nearest</source>
        <translation>{0:으로/로} 나누어 반올림하기</translation>
    </message>
    <message>
        <source>change the sign</source>
        <translation>부호 바꾸기</translation>
    </message>
    <message>
        <source>take the absolute value</source>
        <translation>절댓값 구하기</translation>
    </message>
    <message>
        <source>add them up</source>
        <translation>모두 더하기</translation>
    </message>
    <message>
        <source>{0} [{1}]</source>
        <translation>{0} [{1}]</translation>
    </message>
    <message>
        <source>less than {0}</source>
        <translation>{0} 미만</translation>
    </message>
    <message>
        <source>at most {0}</source>
        <translation>{0} 이하</translation>
    </message>
    <message>
        <source>at least {0}</source>
        <translation>{0} 이상</translation>
    </message>
    <message>
        <source>more than {0}</source>
        <translation>{0} 초과</translation>
    </message>
    <message>
        <source>from {0} to {1}</source>
        <translation>{0}~{1}</translation>
    </message>
    <message>
        <source>exactly {0}</source>
        <translation>정확히 {0}</translation>
    </message>
    <message>
        <source>{0} times: {1}</source>
        <translation>{0}회 반복: {1}</translation>
    </message>
    <message>
        <source>Dice go through reroll, explode, clamp, keep and count in that order.</source>
        <translation>규칙은 다시 굴리기, 폭발, 제한, 남기기, 성공 수 세기의 순서로 씁니다.</translation>
    </message>
    <message>
        <source>Say what succeeds before what fails, as in 6d10cs&gt;=6cf1.</source>
        <translation>6d10cs&gt;=6cf1처럼 실패 조건보다 성공 조건을 먼저 쓰세요.</translation>
    </message>
    <message>
        <source>These dice already have a rule of this kind.</source>
        <translation>이 주사위에는 같은 종류의 규칙이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Tools disagree on r. Use ro to reroll once, or rr to reroll until it passes.</source>
        <translation>r의 뜻은 도구마다 다릅니다. 한 번만 다시 굴리려면 ro, 안 나올 때까지 굴리려면 rr을 쓰세요.</translation>
    </message>
    <message>
        <source>“{0}” could say when the dice explode, or be about the total.</source>
        <translation>“{0}” 부분이 폭발 조건인지 합계에 대한 것인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>List the faces between the braces, with commas.</source>
        <translation>중괄호 안에 눈을 쉼표로 나누어 적으세요.</translation>
    </message>
    <message>
        <source>The number of sides is missing after d.</source>
        <translation>d 뒤에 면의 수가 빠졌습니다.</translation>
    </message>
    <message>
        <source>Say which faces count, as in 10b6&gt;=5.</source>
        <translation>10b6&gt;=5처럼 어떤 눈을 셀지 적으세요.</translation>
    </message>
    <message>
        <source>“{0}” could be another die, or drop the lowest dice.</source>
        <translation>“{0}” 부분이 다른 주사위인지 작은 눈 버리기인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>A die needs at least one side.</source>
        <translation>주사위에는 면이 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>A die can have at most {0} sides.</source>
        <translation>주사위의 면은 {0}개까지 됩니다.</translation>
    </message>
    <message>
        <source>A roll can have at most {0} dice.</source>
        <translation>주사위는 한 번에 {0}개까지 굴릴 수 있습니다.</translation>
    </message>
    <message>
        <source>A roll can be repeated 1 to {0} times.</source>
        <translation>반복은 1회부터 {0}회까지 됩니다.</translation>
    </message>
    <message>
        <source>With its rerolls and repeats this takes about {0} dice. The limit is {1}.</source>
        <translation>다시 굴리기와 반복까지 합치면 주사위가 약 {0}개 필요합니다. 한도는 {1}개입니다.</translation>
    </message>
    <message>
        <source>Every face is rerolled, so this would never end.</source>
        <translation>모든 눈을 다시 굴리게 되어 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>Every face that can stand explodes, so this would never end.</source>
        <translation>남는 눈이 모두 폭발하게 되어 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>The minimum {0} is above the maximum {1}.</source>
        <translation>최솟값({0})이 최댓값({1})보다 큽니다.</translation>
    </message>
    <message>
        <source>This keeps nothing.</source>
        <translation>남는 주사위가 없습니다.</translation>
    </message>
    <message>
        <source>This drops {0} of {1}, and so keeps nothing.</source>
        <translation>{1}개 중 {0}개를 버리면 남는 주사위가 없습니다.</translation>
    </message>
    <message>
        <source>This cannot be rolled.</source>
        <translation>이 식은 굴릴 수 없습니다.</translation>
    </message>
    <message>
        <source>This check is written like {0}.</source>
        <translation>이 판정은 {0} 형태로 씁니다.</translation>
    </message>
    <message>
        <source>This multiplies. To explode the dice:</source>
        <translation>곱셈입니다. 주사위를 폭발시키려면:</translation>
    </message>
    <message>
        <source>This is a plain number. To roll a die:</source>
        <translation>그냥 숫자입니다. 주사위를 굴리려면:</translation>
    </message>
    <message>
        <source>“{0}” is not dice notation.</source>
        <translation>주사위 표기가 아닙니다: “{0}”</translation>
    </message>
    <message>
        <source>The = comes second in a comparison.</source>
        <translation>등호는 부등호 뒤에 씁니다(&gt;=, &lt;=).</translation>
    </message>
    <message>
        <source>Only whole numbers can be used.</source>
        <translation>정수만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>An expression can have at most {0} characters.</source>
        <translation>주사위 식은 {0}자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>“{0}” needs a single d20 before it.</source>
        <translation>“{0}” 앞에는 d20 한 개가 있어야 합니다.</translation>
    </message>
    <message>
        <source>Type some dice, such as 2d6+3.</source>
        <translation>2d6+3처럼 주사위 식을 입력하세요.</translation>
    </message>
    <message>
        <source>Here x multiplies. Use ! to explode dice.</source>
        <translation>여기서 x는 곱셈입니다. 주사위를 폭발시키려면 ! 기호를 쓰세요.</translation>
    </message>
    <message>
        <source>This term already has a label.</source>
        <translation>이 항에는 이미 라벨이 있습니다.</translation>
    </message>
    <message>
        <source>Dice or a number must follow this.</source>
        <translation>뒤에 주사위나 숫자가 와야 합니다.</translation>
    </message>
    <message>
        <source>Dice or a number must come here.</source>
        <translation>여기에 주사위나 숫자가 와야 합니다.</translation>
    </message>
    <message>
        <source>Brackets can be nested at most {0} deep.</source>
        <translation>괄호는 {0}겹까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>{0} needs brackets, as in {0}(1d6/2).</source>
        <translation>{0} 뒤에는 {0}(1d6/2)처럼 괄호가 와야 합니다.</translation>
    </message>
    <message>
        <source>natural 20 and natural 1</source>
        <translation>내추럴 20, 내추럴 1</translation>
    </message>
    <message>
        <source>natural 20</source>
        <translation>내추럴 20</translation>
    </message>
    <message>
        <source>natural 1</source>
        <translation>내추럴 1</translation>
    </message>
    <message>
        <source>{0} · {1}</source>
        <translation>{0} · {1}</translation>
    </message>
    <message>
        <source>&lt;0.1%</source>
        <translation>&lt;0.1%</translation>
    </message>
    <message>
        <source>&gt;99.9%</source>
        <translation>&gt;99.9%</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{1}가지 중 {0}가지</translation>
    </message>
    <message>
        <source>{0} ({1})</source>
        <translation>{0} ({1})</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>χ² = {0} · degrees of freedom {1} · p {2}</source>
        <translation>χ² = {0} · 자유도 {1} · p {2}</translation>
    </message>
    <message>
        <source>These rolls pass: fair dice often stray this far, though passing does not prove the dice fair.</source>
        <translation>공정하지 않다고 볼 근거가 없습니다. 공정한 주사위에서도 이 정도 차이는 흔하지만, 그렇다고 공정함이 증명되는 것은 아닙니다.</translation>
    </message>
    <message>
        <source>These rolls fail at the 5% level, but so do fair dice one time in twenty: roll more before you judge.</source>
        <translation>유의수준 5%에서 공정하다고 보기 어렵습니다. 다만 공정한 주사위도 20번에 1번꼴로 이런 결과가 나오므로 더 굴려 보고 판단하세요.</translation>
    </message>
    <message>
        <source>These rolls fail clearly: fair dice fail one time in twenty, but this badly less than once in a thousand.</source>
        <translation>공정한 주사위로 보기 어렵습니다. 공정한 주사위에서 이만큼 차이가 날 확률은 0.1% 미만입니다.</translation>
    </message>
    <message>
        <source>Roll a d{0}</source>
        <translation>d{0} 하나를 굴립니다</translation>
    </message>
    <message>
        <source>Roll {0} d10 and read them as the digits of one number, with all zeros as {1}</source>
        <translation>d10 {0}개를 굴려 한 수의 각 자리로 읽습니다(모두 0이면 {1})</translation>
    </message>
    <message>
        <source>{0}; on {1} roll again</source>
        <translation>{0}. 결과가 {1}일 때는 다시 굴립니다</translation>
    </message>
    <message>
        <source>{0}; on {1} to {2} roll again</source>
        <translation>{0}. 결과가 {1}~{2}일 때는 다시 굴립니다</translation>
    </message>
    <message>
        <source>{0}; odd is 1 and even is 2.</source>
        <translation>{0}. 홀수는 1, 짝수는 2로 읽습니다.</translation>
    </message>
    <message>
        <source>{0}; halve it and round up.</source>
        <translation>{0}. 반으로 나누어 올림합니다.</translation>
    </message>
    <message>
        <source>{0}; divide by {1} and round up.</source>
        <translation>{0}. {1:으로/로} 나눈 뒤 올림합니다.</translation>
    </message>
    <message>
        <source>{0}; above {1}, take off {1} or {2}.</source>
        <translation>{0}. {1}보다 크면 {1} 또는 {2}만큼 뺍니다.</translation>
    </message>
    <message>
        <source>{0}; above {1}, take off {1} until it fits.</source>
        <translation>{0}. {1}보다 크면 범위에 들 때까지 {1}씩 뺍니다.</translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation>{0}.</translation>
    </message>
    <message>
        <source>lowest total: 1 in {0}</source>
        <translation>최솟값이 나올 확률: {0}분의 1</translation>
    </message>
    <message>
        <source>lowest total: 1 in about {0}</source>
        <translation>최솟값이 나올 확률: 약 {0}분의 1</translation>
    </message>
    <message>
        <source>Standard dice would pass the limit of {0}, so this is one flat die.</source>
        <translation>일반 주사위로는 한도인 {0}개를 넘으므로 고르게 나오는 주사위 하나를 씁니다.</translation>
    </message>
    <message>
        <source>Every total is equally likely.</source>
        <translation>모든 합계가 나올 확률이 같습니다.</translation>
    </message>
    <message>
        <source>Middle totals are likelier than those at the ends.</source>
        <translation>양 끝보다 가운데 합계가 더 잘 나옵니다.</translation>
    </message>
    <message>
        <source>A range can hold at most {0} numbers, within ±10¹⁵.</source>
        <translation>범위는 ±10¹⁵ 이내여야 하고, 수를 {0}개까지 포함할 수 있습니다.</translation>
    </message>
    <message>
        <source>{0} Then add {1}.</source>
        <translation>{0} 마지막으로 {1}만큼 더합니다.</translation>
    </message>
    <message>
        <source>{0} Then subtract {1}.</source>
        <translation>{0} 마지막으로 {1}만큼 뺍니다.</translation>
    </message>
    <message>
        <source>These dice have only one total, so there is nothing to test.</source>
        <translation>나올 수 있는 값이 한 가지뿐이어서 검정할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Line {0}: {1} cannot be a count.</source>
        <translation>{0}행: 횟수가 될 수 없는 수입니다({1}).</translation>
    </message>
    <message>
        <source>This is more than 16 MB of text. Give counts instead of raw results.</source>
        <translation>텍스트가 16MB를 넘습니다. 결과를 나열하는 대신 횟수를 입력하세요.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it as “CSV UTF-8”.</source>
        <translation>UTF-8 텍스트가 아닙니다. “CSV UTF-8” 형식으로 저장하세요.</translation>
    </message>
    <message>
        <source>Line {0}: “{1}” is neither a result nor the sum of the counts.</source>
        <translation>{0}행: “{1}” 부분이 결과도 아니고 횟수의 합도 아닙니다.</translation>
    </message>
    <message>
        <source>Line {0}: “{1}” could be a title or a mistyped row. Remove it or mend it.</source>
        <translation>{0}행: “{1}” 부분이 제목인지 잘못 입력한 행인지 알 수 없습니다. 지우거나 고치세요.</translation>
    </message>
    <message>
        <source>This keeps {0} but rolls at most {1}.</source>
        <translation>많아야 {1}개를 굴리는데 {0}개를 남기려고 합니다.</translation>
    </message>
    <message>
        <source>A divisor of 0 cannot be ruled out here.</source>
        <translation>나누는 수가 0이 될 수도 있습니다.</translation>
    </message>
    <message>
        <source>“{0}” cannot apply to a d20 that adds extra dice, or that has a keep or a drop.</source>
        <translation>“{0}” 표기는 주사위가 추가되거나 남기기·버리기가 있는 d20에는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>So few rolls can show almost nothing. Roll many more.</source>
        <translation>횟수가 너무 적어 알 수 있는 것이 거의 없습니다. 훨씬 더 많이 굴려 보세요.</translation>
    </message>
    <message>
        <source>Standard dice would need a modifier past ±10¹⁵, so this is one flat die.</source>
        <translation>일반 주사위로는 보정값이 ±10¹⁵ 범위를 넘으므로 고르게 나오는 주사위 하나를 씁니다.</translation>
    </message>
    <message>
        <source>Dice for this range would need a modifier past ±10¹⁵.</source>
        <translation>이 범위를 굴리려면 보정값이 ±10¹⁵ 범위를 넘어야 합니다.</translation>
    </message>
    <message>
        <source>Line {0}: “{1}” is not a whole number.</source>
        <translation>{0}행: 정수가 아닌 값이 있습니다: “{1}”</translation>
    </message>
    <message>
        <source>Line {0}: the dot in “{1}” could be a decimal point or part thousands. Leave it out.</source>
        <translation>{0}행: “{1}”의 점이 소수점인지 천 단위 구분인지 알 수 없습니다. 점을 빼세요.</translation>
    </message>
    <message>
        <source>Put this condition in brackets to use it as a number.</source>
        <translation>이 조건을 수로 쓰려면 괄호로 묶으세요.</translation>
    </message>
    <message>
        <source>Put quotation marks around several words.</source>
        <translation>여러 낱말은 따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>A row has a colon before its value, as in {0}.</source>
        <translation>각 행은 값 앞에 콜론을 씁니다. 예: {0}</translation>
    </message>
    <message>
        <source>“then” must follow the condition, as in if 1d20&gt;=10 then 2d6.</source>
        <translation>if 1d20&gt;=10 then 2d6처럼 조건 뒤에는 “then”이 와야 합니다.</translation>
    </message>
    <message>
        <source>Rows in braces must follow, as in {0}.</source>
        <translation>중괄호 안에 행을 적어야 합니다. 예: {0}</translation>
    </message>
    <message>
        <source>No row can follow the else row.</source>
        <translation>else 행 뒤에는 다른 행이 올 수 없습니다.</translation>
    </message>
    <message>
        <source>outside {0} to {1}</source>
        <translation>{0}~{1} 밖의 값</translation>
    </message>
    <message>
        <source>other than {0}</source>
        <translation>{0:이/가} 아닌 값</translation>
    </message>
    <message>
        <source>even</source>
        <translation>짝수</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>홀수</translation>
    </message>
    <message>
        <source>a multiple of {0}</source>
        <translation>{0}의 배수</translation>
    </message>
    <message>
        <source>all the same</source>
        <translation>모두 같음</translation>
    </message>
    <message>
        <source>all different</source>
        <translation>모두 다름</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <extracomment>These join two clauses, such as &quot;1d6 is even&quot;.</extracomment>
        <translation>{0:-고} {1}</translation>
    </message>
    <message>
        <source>{0}, or {1}</source>
        <translation>{0:-거나} {1}</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0} 또는 {1}</translation>
    </message>
    <message>
        <source>{0} is {1}</source>
        <translation>{0:이/가} {1}이기</translation>
    </message>
    <message>
        <source>a success</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>A word is missing between these quotation marks.</source>
        <translation>따옴표 안에 낱말이 없습니다.</translation>
    </message>
    <message>
        <source>{0}; {1}</source>
        <extracomment>Joins two statements.</extracomment>
        <translation>{0} · {1}</translation>
    </message>
    <message>
        <source>number {1} from the top in {0}</source>
        <translation>{0} 중 {1}번째로 큰 값</translation>
    </message>
    <message>
        <source>the highest in {0}</source>
        <translation>{0} 중 가장 큰 값</translation>
    </message>
    <message>
        <source>number {1} from the bottom in {0}</source>
        <translation>{0} 중 {1}번째로 작은 값</translation>
    </message>
    <message>
        <source>the lowest in {0}</source>
        <translation>{0} 중 가장 작은 값</translation>
    </message>
    <message>
        <source>the length of the longest straight in {0}</source>
        <translation>{0}에서 연속된 수의 최대 개수</translation>
    </message>
    <message>
        <source>the number of different faces in {0}</source>
        <translation>{0}에서 나온 값의 가짓수</translation>
    </message>
    <message>
        <source>the total of {0}</source>
        <translation>{0}의 합</translation>
    </message>
    <message>
        <source>{0} separate rolls of {1}</source>
        <translation>따로 {0}번 굴린 {1}</translation>
    </message>
    <message>
        <source>the largest of {0}</source>
        <translation>{0} 중 가장 큰 값</translation>
    </message>
    <message>
        <source>the smallest of {0}</source>
        <translation>{0} 중 가장 작은 값</translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation>“{0}”</translation>
    </message>
    <message>
        <source>take the remainder after dividing by {0}</source>
        <translation>{0:으로/로} 나눈 나머지 구하기</translation>
    </message>
    <message>
        <source>succeed if {0}</source>
        <translation>{0:-으면/면} 성공</translation>
    </message>
    <message>
        <source>otherwise {0}</source>
        <translation>아니면 {0}</translation>
    </message>
    <message>
        <source>let {0} be {1}</source>
        <translation>{0:은/는} {1}</translation>
    </message>
    <message>
        <source>a coin</source>
        <translation>동전</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>앞면</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>뒷면</translation>
    </message>
    <message>
        <source>faces equal to {0}</source>
        <translation>{0:과/와} 같은 눈</translation>
    </message>
    <message>
        <source>pick one of {0}</source>
        <translation>{0} 중 하나 뽑기</translation>
    </message>
    <message>
        <source>the top face</source>
        <translation>가장 큰 눈</translation>
    </message>
    <message>
        <source>{0} (only once)</source>
        <translation>연쇄 없이 {0}</translation>
    </message>
    <message>
        <source>show them from the lowest up</source>
        <translation>작은 눈부터 보여 주기</translation>
    </message>
    <message>
        <source>show them from the highest down</source>
        <translation>큰 눈부터 보여 주기</translation>
    </message>
    <message>
        <source>Every face needs a number, as in Hit=2, or else none has one. A number in quotation marks is a word.</source>
        <translation>Hit=2처럼 모든 눈에 수를 붙이거나, 어느 눈에도 붙이지 마세요. 따옴표 안의 수는 낱말로 봅니다.</translation>
    </message>
    <message>
        <source>{0} needs brackets, as in {1}.</source>
        <translation>{0} 뒤에는 {1}처럼 괄호가 와야 합니다.</translation>
    </message>
    <message>
        <source>The divisor can be 0.</source>
        <translation>나누는 수가 0이 되는 경우가 있습니다.</translation>
    </message>
    <message>
        <source>Some values may have no row. Add an else row.</source>
        <translation>맞는 행이 없는 값이 나올 수도 있습니다. else 행을 추가하세요.</translation>
    </message>
    <message>
        <source>There is no row for {0}.</source>
        <translation>{0}에 맞는 행이 없습니다.</translation>
    </message>
    <message>
        <source>There is no row for {0} to {1}.</source>
        <translation>{0}~{1}에 맞는 행이 없습니다.</translation>
    </message>
    <message>
        <source>Places are counted from 1, and this asks for place {0}.</source>
        <translation>순위는 1부터 셉니다. {0}번째는 없습니다.</translation>
    </message>
    <message>
        <source>This asks for place {0} in a pool of {1}.</source>
        <translation>{1}개뿐이어서 {0}번째는 없습니다.</translation>
    </message>
    <message>
        <source>This gives a word, but a number is needed here.</source>
        <translation>여기에는 수가 필요한데 결과가 낱말입니다.</translation>
    </message>
    <message>
        <source>This gives several words at once. Ask about them with count, same or distinct, or repeat one die with x.</source>
        <translation>낱말이 한꺼번에 여러 개 나옵니다. count, same, distinct로 묻거나, 주사위 하나를 x로 반복하세요.</translation>
    </message>
    <message>
        <source>Words and numbers are mixed here. Use one or the other.</source>
        <translation>낱말과 수가 섞여 있습니다. 한 가지만 쓰세요.</translation>
    </message>
    <message>
        <source>An if that gives a word needs an else.</source>
        <translation>결과가 낱말인 if에는 else가 있어야 합니다.</translation>
    </message>
    <message>
        <source>This word never comes up. These do: {0}</source>
        <translation>나올 수 없는 낱말입니다. 나올 수 있는 낱말: {0}</translation>
    </message>
    <message>
        <source>To count by word, every face needs a word, and faces with different words need different numbers.</source>
        <translation>낱말로 세려면 모든 눈에 낱말이 있어야 하고, 낱말이 다른 눈은 수도 달라야 합니다.</translation>
    </message>
    <message>
        <source>These faces have no numbers, so the dice can have no rules.</source>
        <translation>눈에 수가 없는 주사위에는 규칙을 붙일 수 없습니다.</translation>
    </message>
    <message>
        <source>This is one value, not a pool. Ask about dice, a group in braces or a repeat such as 3x 2d6.</source>
        <translation>값이 하나뿐입니다. 5d6 같은 주사위나 중괄호 묶음, 3x 2d6 같은 반복을 넣으세요.</translation>
    </message>
    <message>
        <source>This is a number, but a condition such as 1d6&gt;=5 is needed here.</source>
        <translation>여기에는 수가 아니라 1d6&gt;=5 같은 조건이 필요합니다.</translation>
    </message>
    <message>
        <source>Each weight must be at least 1, and all together at most {0}.</source>
        <translation>가중치는 각각 1 이상이고, 합이 {0} 이하여야 합니다.</translation>
    </message>
    <message>
        <source>A count cannot be negative.</source>
        <translation>개수는 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>A roll can have at most {0} names.</source>
        <translation>이름은 한 굴림에 {0}개까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>With its repeats a roll can have at most {0} results.</source>
        <translation>결과는 반복을 포함해 {0}개까지 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>With its repeats a roll can work out at most {0} values.</source>
        <translation>계산이 너무 깁니다. 반복을 포함해 값을 {0}개까지 계산할 수 있습니다.</translation>
    </message>
    <message>
        <source>The computed numbers here can take too many values to check them all.</source>
        <translation>계산으로 정하는 수의 경우가 너무 많아 모두 확인할 수 없습니다.</translation>
    </message>
    <message>
        <source>A given in brackets can use only the rolls that are named in those brackets.</source>
        <translation>괄호 안의 given에는 그 괄호 안에서 이름 붙인 굴림만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>This condition can never hold.</source>
        <translation>이 조건은 만족할 수 없습니다.</translation>
    </message>
    <message>
        <source>This condition holds less than once in {0} rolls.</source>
        <translation>이 조건을 만족할 확률이 {0}분의 1보다 작습니다.</translation>
    </message>
    <message>
        <source>This condition is too large to count, and holds too seldom to try out.</source>
        <translation>이 조건은 경우의 수가 너무 많아 셀 수 없고, 너무 드물어 시험해 볼 수도 없습니다.</translation>
    </message>
    <message>
        <source>Drawing again until this condition holds takes more than {0} dice and values.</source>
        <translation>이 조건을 만족할 때까지 다시 굴리면 굴리고 계산할 것이 {0}개를 넘습니다.</translation>
    </message>
    <message>
        <source>{0} needs two or more values. To pick among dice, use {1}.</source>
        <translation>{0}에는 값이 둘 이상 필요합니다. 주사위 중에서 고르려면 {1} 함수를 쓰세요.</translation>
    </message>
    <message>
        <source>Say which dice to count after a comma, as in count(5d6, &gt;=5).</source>
        <translation>count(5d6, &gt;=5)처럼 쉼표 뒤에 어떤 눈을 셀지 적으세요.</translation>
    </message>
    <message>
        <source>This takes one pool. Put several in braces, as in {0}.</source>
        <translation>묶음은 하나만 넣을 수 있습니다. 여러 개는 {0}처럼 중괄호로 묶으세요.</translation>
    </message>
    <message>
        <source>roll once and give it a name</source>
        <translation>한 번 굴리고 이름 붙이기</translation>
    </message>
    <message>
        <source>name a kind of die</source>
        <translation>주사위 종류에 이름 붙이기</translation>
    </message>
    <message>
        <source>take only the rolls that meet a condition</source>
        <translation>조건을 만족하는 굴림만 쓰기(조건부확률)</translation>
    </message>
    <message>
        <source>choose by a condition</source>
        <translation>조건에 따라 고르기</translation>
    </message>
    <message>
        <source>look a roll up in a table</source>
        <translation>굴린 값을 표에서 찾기</translation>
    </message>
    <message>
        <source>the opposite of a condition</source>
        <translation>조건의 반대</translation>
    </message>
    <message>
        <source>how many dice pass a test</source>
        <translation>조건에 맞는 주사위의 개수</translation>
    </message>
    <message>
        <source>the highest die</source>
        <translation>가장 큰 눈</translation>
    </message>
    <message>
        <source>the lowest die</source>
        <translation>가장 작은 눈</translation>
    </message>
    <message>
        <source>the most dice that show one face</source>
        <translation>같은 눈의 최대 개수</translation>
    </message>
    <message>
        <source>the length of the longest straight</source>
        <translation>가장 긴 연속된 눈의 길이</translation>
    </message>
    <message>
        <source>how many faces differ</source>
        <translation>서로 다른 눈의 가짓수</translation>
    </message>
    <message>
        <source>the total of a pool</source>
        <translation>묶음의 합계</translation>
    </message>
    <message>
        <source>the largest of several values</source>
        <translation>여러 값 중 최댓값</translation>
    </message>
    <message>
        <source>the smallest of several values</source>
        <translation>여러 값 중 최솟값</translation>
    </message>
    <message>
        <source>a value without its sign</source>
        <translation>절댓값</translation>
    </message>
    <message>
        <source>a division, rounded down</source>
        <translation>나눈 뒤 내림</translation>
    </message>
    <message>
        <source>a division, rounded up</source>
        <translation>나눈 뒤 올림</translation>
    </message>
    <message>
        <source>a division, rounded to the nearest</source>
        <translation>나눈 뒤 반올림</translation>
    </message>
    <message>
        <source>heads as 1 or tails as 0</source>
        <translation>앞면은 1, 뒷면은 0</translation>
    </message>
    <message>
        <source>one from a list of words</source>
        <translation>낱말 목록에서 하나 뽑기</translation>
    </message>
    <message>
        <source>the value if the condition holds</source>
        <translation>조건을 만족할 때의 값</translation>
    </message>
    <message>
        <source>the value in every other case</source>
        <translation>그 밖의 경우의 값</translation>
    </message>
    <message>
        <source>both conditions hold</source>
        <translation>두 조건을 모두 만족</translation>
    </message>
    <message>
        <source>at least one condition holds</source>
        <translation>조건을 하나 이상 만족</translation>
    </message>
    <message>
        <source>the remainder of a division</source>
        <translation>나눗셈의 나머지</translation>
    </message>
    <message>
        <source>one of the listed values</source>
        <translation>나열한 값 중 하나</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>이 따옴표가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>{0} cannot be defined by itself.</source>
        <translation>{0}의 정의에는 자기 자신을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>“{0}” is not dice notation. Is it “{1}”?</source>
        <translation>주사위 표기가 아닙니다: “{0}”. 혹시 “{1}”인가요?</translation>
    </message>
    <message>
        <source>A label goes after a term, or at the end of a result.</source>
        <translation>라벨은 항 뒤나 결과의 끝에 씁니다.</translation>
    </message>
    <message>
        <source>A semicolon must part the statements here.</source>
        <translation>여기에 세미콜론(;)을 넣어 식을 나누세요.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Join them with “and”.</source>
        <translation>비교는 이어 쓸 수 없습니다. “and”로 연결하세요.</translation>
    </message>
    <message>
        <source>A name is written with @ before it.</source>
        <translation>이름 앞에는 @ 기호를 붙입니다.</translation>
    </message>
    <message>
        <source>{0} lasts only to the end of its brackets.</source>
        <translation>정의한 괄호 안에서만 쓸 수 있는 이름입니다: {0}</translation>
    </message>
    <message>
        <source>{0} is used before it is defined.</source>
        <translation>정의하기 전에 쓴 이름입니다: {0}</translation>
    </message>
    <message>
        <source>Put let before a name to define it.</source>
        <translation>이름을 정의하려면 앞에 let을 쓰세요.</translation>
    </message>
    <message>
        <source>{0} is not defined.</source>
        <translation>정의되지 않은 이름입니다: {0}</translation>
    </message>
    <message>
        <source>A name must follow the @, as in @str.</source>
        <translation>@str처럼 @ 뒤에는 이름이 와야 합니다.</translation>
    </message>
    <message>
        <source>An = must follow the name.</source>
        <translation>이름 뒤에는 = 기호가 와야 합니다.</translation>
    </message>
    <message>
        <source>A result is missing. Add one after a semicolon.</source>
        <translation>결과가 없습니다. 세미콜론(;) 뒤에 결과를 적으세요.</translation>
    </message>
    <message>
        <source>Only one result can stand here.</source>
        <translation>여기에는 결과를 하나만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Braces add their numbers up. Use “in” to test for one of them.</source>
        <translation>중괄호 안의 수는 모두 더해집니다. 그중 하나인지 보려면 “in”을 쓰세요.</translation>
    </message>
    <message>
        <source>A range is written with two dots, as in 2..6.</source>
        <translation>범위는 2..6처럼 점 두 개로 씁니다.</translation>
    </message>
    <message>
        <source>Written out in full, this cannot be kept. {0}</source>
        <translation>식을 모두 풀어 쓰면 저장할 수 없습니다. {0}</translation>
    </message>
    <message>
        <source>{0} = {1}</source>
        <translation>{0} = {1}</translation>
    </message>
    <message>
        <source>drawn again once, unseen</source>
        <translation>조건에 맞을 때까지 1번 다시 굴림</translation>
    </message>
    <message>
        <source>drawn again {0} times, unseen</source>
        <translation>조건에 맞을 때까지 {0}번 다시 굴림</translation>
    </message>
    <message>
        <source>A face is a fixed number or word. Use match to choose among rolls.</source>
        <translation>눈에는 정해진 수나 낱말만 쓸 수 있습니다. 굴림 중에서 고르려면 match를 쓰세요.</translation>
    </message>
    <message>
        <source>A number or a word is missing here.</source>
        <translation>여기에 숫자나 낱말이 빠졌습니다.</translation>
    </message>
    <message>
        <source>{0} is a kind of die. Put d before it to roll one.</source>
        <translation>주사위 종류의 이름입니다: {0}. 굴리려면 앞에 d를 붙이세요.</translation>
    </message>
    <message>
        <source>A name that starts with @ must come here, as in let @a = 1d6.</source>
        <translation>let @a = 1d6처럼 여기에는 @로 시작하는 이름이 와야 합니다.</translation>
    </message>
    <message>
        <source>{0} is taken by a definition that this roll uses.</source>
        <translation>이 굴림이 쓰는 정의에 이미 있는 이름입니다: {0}</translation>
    </message>
    <message>
        <source>{0} is already defined, and a name is defined only once.</source>
        <translation>이미 정의한 이름입니다: {0}. 이름은 한 번만 정의할 수 있습니다.</translation>
    </message>
    <message>
        <source>Put quotation marks around a face that has signs in it.</source>
        <translation>기호가 들어간 면은 따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>A number of 1 or more must come here.</source>
        <translation>여기에는 1 이상의 수가 와야 합니다.</translation>
    </message>
    <message>
        <source>A call has at most {0} optional parts, each in its own square brackets.</source>
        <translation>호출에서 생략할 수 있는 부분은 {0}개까지이고, 하나씩 대괄호로 묶어야 합니다.</translation>
    </message>
    <message>
        <source>There is no parameter “{0}”.</source>
        <translation>“{0}” 매개변수가 없습니다.</translation>
    </message>
    <message>
        <source>A call starts with a word, or with a count and then a word.</source>
        <translation>호출은 낱말로 시작하거나, 개수 뒤에 낱말이 와야 합니다.</translation>
    </message>
    <message>
        <source>This call leaves out “{0}”, which has no omitted value.</source>
        <translation>이 호출은 “{0}” 매개변수를 생략하는데, omitted 값이 없습니다.</translation>
    </message>
    <message>
        <source>The argument “{0}” must be from {1} to {2}.</source>
        <translation>“{0}” 값은 {1}부터 {2}까지여야 합니다.</translation>
    </message>
    <message>
        <source>This game needs its argument written out, with no name in it, and as a number if it is a chance.</source>
        <translation>이 게임의 인수는 이름 없이 직접 적어야 하고, 확률이라면 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>This list needs at least one entry.</source>
        <translation>이 목록에는 항목이 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>Two bands have this id.</source>
        <translation>이 id를 쓰는 판정 등급이 둘입니다.</translation>
    </message>
    <message>
        <source>There is no band “{0}”.</source>
        <translation>“{0}” 판정 등급이 없습니다.</translation>
    </message>
    <message>
        <source>Every way through the verdict must end in the id of a band.</source>
        <translation>verdict는 어느 경우에나 판정 등급의 id로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>This is not valid TOML: {0}</source>
        <translation>올바른 TOML이 아닙니다: {0}</translation>
    </message>
    <message>
        <source>The argument “{0}” is missing.</source>
        <translation>“{0}” 값이 빠졌습니다.</translation>
    </message>
    <message>
        <source>This game has no such argument. It has: {0}</source>
        <translation>이 게임에 없는 인수입니다. 쓸 수 있는 인수: {0}</translation>
    </message>
    <message>
        <source>The argument “{0}” is given twice.</source>
        <translation>“{0}” 값을 두 번 적었습니다.</translation>
    </message>
    <message>
        <source>A text in quotation marks must stand here.</source>
        <translation>여기에는 따옴표로 묶은 글이 와야 합니다.</translation>
    </message>
    <message>
        <source>A whole number within ±10¹⁵ must stand here.</source>
        <translation>여기에는 ±10¹⁵ 이내의 정수가 와야 합니다.</translation>
    </message>
    <message>
        <source>A table of keys and values must stand here.</source>
        <translation>여기에는 키와 값으로 된 표가 와야 합니다.</translation>
    </message>
    <message>
        <source>The key “{0}” is missing.</source>
        <translation>“{0}” 키가 빠졌습니다.</translation>
    </message>
    <message>
        <source>A list of at most {0} entries must stand here.</source>
        <translation>여기에는 항목이 {0}개 이하인 목록이 와야 합니다.</translation>
    </message>
    <message>
        <source>A range is its lowest and its highest number, as in [1, 20].</source>
        <translation>범위는 [1, 20]처럼 최솟값과 최댓값으로 적습니다.</translation>
    </message>
    <message>
        <source>Either true or false must stand here.</source>
        <translation>여기에는 true나 false가 와야 합니다.</translation>
    </message>
    <message>
        <source>Use only a to z, digits and _ here.</source>
        <translation>여기에는 영문 소문자, 숫자, _만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The key “{0}” is unknown here.</source>
        <translation>“{0}” 키는 여기에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The word “{0}” is taken by the notation or by another game.</source>
        <translation>“{0}” 낱말은 표기법이나 다른 게임이 이미 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>No call can give every parameter its usual value.</source>
        <translation>모든 매개변수에 usual 값을 줄 수 있는 호출이 없습니다.</translation>
    </message>
    <message>
        <source>{0} cannot be rolled. {1}</source>
        <translation>{0} 식은 굴릴 수 없습니다. {1}</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2}</source>
        <translation>{0} {1}행: {2}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>파일을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>A game file can have at most 1 MiB.</source>
        <translation>게임 파일은 1MiB를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>Another game has this file name.</source>
        <translation>같은 파일 이름을 쓰는 게임이 이미 있습니다.</translation>
    </message>
    <message>
        <source>{0}{1}{2}</source>
        <translation>{0}{1}{2}</translation>
    </message>
    <message>
        <source>{0:s}</source>
        <extracomment>Chooses the language of a game file&apos;s text: {0:s} is English and {1:s} is Korean.</extracomment>
        <translation>{1:s}</translation>
    </message>
    <message>
        <source>No game or function is called “{0}”.</source>
        <translation>이름이 “{0}”인 게임이나 함수가 없습니다.</translation>
    </message>
    <message>
        <source>A colour is written like #2559c9.</source>
        <translation>색은 #2559c9처럼 적습니다.</translation>
    </message>
    <message>
        <source>There must be one weight for each listed face.</source>
        <translation>나열한 면마다 가중치가 하나씩 있어야 합니다.</translation>
    </message>
    <message>
        <source>Without the command of {0}:</source>
        <translation>{0} 명령어를 빼면:</translation>
    </message>
    <message>
        <source>a sum of fractions with dice in a divisor</source>
        <translation>나누는 수에 주사위가 있는 분수의 덧셈</translation>
    </message>
    <message>
        <source>As in {0}, a comparison gives 1 or 0. To see the total and a verdict:</source>
        <translation>{0}처럼 비교 결과는 1 또는 0입니다. 합계와 성공 여부를 보려면:</translation>
    </message>
    <message>
        <source>the remainder of a fraction</source>
        <translation>분수의 나머지</translation>
    </message>
    <message>
        <source>In {0}, brackets with commas are a group:</source>
        <translation>{0}에서 쉼표가 든 괄호는 묶음입니다:</translation>
    </message>
    <message>
        <source>two keeps or drops on a group</source>
        <translation>한 묶음에서 두 번 남기거나 버리기</translation>
    </message>
    <message>
        <source>In {0}, d% is the tens die, from 0 to 90:</source>
        <translation>{0}에서 d%는 0부터 90까지 나오는 십의 자리 주사위입니다:</translation>
    </message>
    <message>
        <source>a rule for only the highest or the lowest dice</source>
        <translation>가장 큰 눈이나 작은 눈에만 적용하는 규칙</translation>
    </message>
    <message>
        <source>rules in another order than reroll, explode, clamp, keep and count</source>
        <translation>다시 굴리기, 폭발, 제한, 남기기, 성공 수 세기의 순서를 벗어난 규칙</translation>
    </message>
    <message>
        <source>one reroll after another</source>
        <translation>다시 굴리기를 잇달아 적용하기</translation>
    </message>
    <message>
        <source>two rules of explosion on the same dice</source>
        <translation>같은 주사위에 폭발 규칙 두 개</translation>
    </message>
    <message>
        <source>In {0}, ra adds one die at most:</source>
        <translation>{0}에서 ra는 주사위를 하나까지만 추가합니다:</translation>
    </message>
    <message>
        <source>In {0}, k and p keep and drop by face:</source>
        <translation>{0}에서 k와 p는 나온 눈에 따라 남기거나 버립니다:</translation>
    </message>
    <message>
        <source>In {0}, a bare number after k keeps the dice that show it. Write kh to keep the highest.</source>
        <translation>{0}에서 k 뒤에 숫자만 쓰면 그 눈이 나온 주사위를 남깁니다. 큰 눈을 남기려면 kh를 쓰세요.</translation>
    </message>
    <message>
        <source>this mix of Avrae’s operators</source>
        <translation>이런 조합의 Avrae 연산자</translation>
    </message>
    <message>
        <source>In BCDice, a leading S hides the roll:</source>
        <translation>BCDice에서 맨 앞의 S는 비밀 굴림입니다:</translation>
    </message>
    <message>
        <source>In BCDice, rep repeats the roll:</source>
        <translation>BCDice에서 rep은 굴림을 반복합니다:</translation>
    </message>
    <message>
        <source>In BCDice, C only calculates:</source>
        <translation>BCDice에서 C는 계산만 합니다:</translation>
    </message>
    <message>
        <source>In BCDice, a letter after a division says how it rounds:</source>
        <translation>BCDice에서 나눗셈 뒤의 글자는 올림, 내림, 반올림을 정합니다:</translation>
    </message>
    <message>
        <source>BCDice’s old ranges in brackets</source>
        <translation>BCDice의 옛 대괄호 범위 표기</translation>
    </message>
    <message>
        <source>In BCDice, MAX and MIN keep one die:</source>
        <translation>BCDice에서 MAX와 MIN은 주사위 하나만 남깁니다:</translation>
    </message>
    <message>
        <source>In BCDice, D66 is two d6 read as digits:</source>
        <translation>BCDice에서 D66은 d6 두 개를 두 자리 수로 읽습니다:</translation>
    </message>
    <message>
        <source>In BCDice, != is “not equal”:</source>
        <translation>BCDice에서 !=는 “같지 않음”입니다:</translation>
    </message>
    <message>
        <source>dice that roll again with no threshold, or on “not equal”</source>
        <translation>기준값이 없거나 “같지 않음”일 때 추가로 굴리는 주사위</translation>
    </message>
    <message>
        <source>In BCDice, R adds dice and counts those that pass:</source>
        <translation>BCDice에서 R은 주사위를 추가로 굴리고 성공 수를 셉니다:</translation>
    </message>
    <message>
        <source>In BCDice, B counts among all the dice, against the whole target:</source>
        <translation>BCDice에서 B는 목표치를 끝까지 계산한 뒤 모든 주사위에서 성공 수를 셉니다:</translation>
    </message>
    <message>
        <source>With no target, BCDice only lists these dice. Here they are added up too.</source>
        <translation>목표치가 없으면 BCDice는 눈만 나열합니다. 여기서는 합계도 냅니다.</translation>
    </message>
    <message>
        <source>In BCDice, U compounds each die:</source>
        <translation>BCDice에서 U는 주사위마다 다시 굴려 더합니다:</translation>
    </message>
    <message>
        <source>a tally of over 20 faces</source>
        <translation>면이 20개를 넘는 주사위의 눈 집계</translation>
    </message>
    <message>
        <source>In BCDice, TY counts each face:</source>
        <translation>BCDice에서 TY는 눈마다 개수를 셉니다:</translation>
    </message>
    <message>
        <source>a choice of several items</source>
        <translation>여러 항목을 한꺼번에 뽑기</translation>
    </message>
    <message>
        <source>In BCDice, spaces can part the choices:</source>
        <translation>BCDice에서는 띄어쓰기로 항목을 나눌 수 있습니다:</translation>
    </message>
    <message>
        <source>quotation marks in a choice</source>
        <translation>항목 안의 따옴표</translation>
    </message>
    <message>
        <source>In {0}, this counts the totals that pass:</source>
        <translation>{0}에서는 조건에 맞는 합계의 개수를 셉니다:</translation>
    </message>
    <message>
        <source>a limit on how many dice are rerolled or explode</source>
        <translation>다시 굴리거나 폭발하는 주사위의 개수 제한</translation>
    </message>
    <message>
        <source>In {0}, r rerolls once:</source>
        <translation>{0}에서 r은 한 번만 다시 굴립니다:</translation>
    </message>
    <message>
        <source>In {0}, x explodes the dice:</source>
        <translation>{0}에서 x는 주사위를 폭발시킵니다:</translation>
    </message>
    <message>
        <source>In {0}, this counts the dice that pass:</source>
        <translation>{0}에서는 조건에 맞는 주사위의 개수를 셉니다:</translation>
    </message>
    <message>
        <source>In {0}, cf counts the failures, and df takes them off:</source>
        <translation>{0}에서 cf는 실패 수를 세고, df는 실패 수를 뺍니다:</translation>
    </message>
    <message>
        <source>this rule on dice that explode or are dropped</source>
        <translation>폭발하거나 버리는 주사위에 이 규칙을 적용하기</translation>
    </message>
    <message>
        <source>In {0}, ms gives the margin of success:</source>
        <translation>{0}에서 ms는 목표치와의 차이를 냅니다:</translation>
    </message>
    <message>
        <source>As in {0}, this counts successes. To check the total:</source>
        <translation>{0}처럼 성공 수를 셉니다. 합계로 판정하려면:</translation>
    </message>
    <message>
        <source>Roll20’s rollable tables</source>
        <translation>Roll20의 굴림표</translation>
    </message>
    <message>
        <source>A button can have at most {0} characters.</source>
        <translation>버튼은 {0}자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>“{0}” is not a roll in the notation of {1}.</source>
        <translation>{1} 표기로 읽을 수 없는 굴림입니다: “{0}”</translation>
    </message>
    <message>
        <source>A button can have at most {0} rolls.</source>
        <translation>버튼 하나에 굴림은 {0}개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The fixed numbers are not rolled: {0}.</source>
        <translation>고정된 수는 굴리지 않습니다: {0}</translation>
    </message>
    <message>
        <source>“{0}” is outside the brackets, so {1} shows it and does not roll it.</source>
        <translation>“{0}” 부분은 대괄호 밖에 있어서 {1} 채팅에 글자로만 나오고 굴림에는 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>This has no roll. {0} rolls what is in [[ ]] or after /roll.</source>
        <translation>굴릴 것이 없습니다. {0} 채팅은 [[ ]] 안이나 /roll 뒤에 쓴 것만 굴립니다.</translation>
    </message>
    <message>
        <source>As a button of {0}:</source>
        <translation>{0} 버튼으로 읽으면:</translation>
    </message>
    <message>
        <source>A square bracket in this text is never closed.</source>
        <translation>이 글에 닫지 않은 대괄호가 있습니다.</translation>
    </message>
    <message>
        <source>“{0}” takes its numbers from a character in Foundry. Write the roll out, as in 1d20+5&gt;=15.</source>
        <translation>“{0}” 버튼은 Foundry의 캐릭터에서 수치를 가져옵니다. 1d20+5&gt;=15처럼 굴림을 직접 쓰세요.</translation>
    </message>
    <message>
        <source>a roll command beside inline rolls</source>
        <translation>인라인 굴림과 함께 쓴 굴림 명령어</translation>
    </message>
    <message>
        <source>With the functions of {0}:</source>
        <translation>{0} 함수로 읽으면:</translation>
    </message>
    <message>
        <source>a fraction in this function</source>
        <translation>이 함수에 넣은 분수</translation>
    </message>
    <message>
        <source>Roll20’s abilities</source>
        <translation>Roll20의 어빌리티</translation>
    </message>
    <message>
        <source>“{0}” stands for text that only Roll20 has, and may change or hide the roll. Put that text in its place.</source>
        <translation>“{0}” 자리에 들어갈 내용은 Roll20에만 있고, 그 내용에 따라 굴림이 달라지거나 비밀 굴림이 될 수 있습니다. 그 자리에 실제 내용을 넣으세요.</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” belong to two characters, but would be one name here.</source>
        <translation>서로 다른 캐릭터의 속성이지만 여기서는 같은 이름이 됩니다: “{0}”, “{1}”</translation>
    </message>
    <message>
        <source>“{0}” is outside the rolls, so it is not filled in.</source>
        <translation>“{0}” 부분은 굴림 밖에 있어서 값을 채우지 않습니다.</translation>
    </message>
    <message>
        <source>A button can have at most {0} queries.</source>
        <translation>버튼 하나에 질문은 {0}개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Roll20 would ask “{0}”. This takes the first answer: {1}</source>
        <translation>Roll20에서는 “{0}” 질문이 나옵니다. 여기서는 첫 번째 답을 씁니다: {1}</translation>
    </message>
    <message>
        <source>The query “{0}” has no default. Write one after a | in its braces.</source>
        <translation>“{0}” 질문에 기본값이 없습니다. 중괄호 안의 | 뒤에 기본값을 쓰세요.</translation>
    </message>
    <message>
        <source>Roll20 buttons</source>
        <translation>Roll20 버튼</translation>
    </message>
    <message>
        <source>Text from Foundry VTT</source>
        <translation>Foundry VTT에서 가져온 글</translation>
    </message>
    <message>
        <source>An attribute of {0} is a name here:</source>
        <translation>{0}의 속성은 여기서 이름으로 씁니다:</translation>
    </message>
    <message>
        <source>In {0}, &gt; and &lt; include the number, and count the dice that pass:</source>
        <translation>{0}에서 &gt;와 &lt;는 이상과 이하를 뜻하고, 성공한 주사위 수를 셉니다:</translation>
    </message>
    <message>
        <source>In {0}, &gt; and &lt; include the number:</source>
        <translation>{0}에서 &gt;와 &lt;는 이상과 이하를 뜻합니다:</translation>
    </message>
    <message>
        <source>In {0}, cs and cf only mark criticals, and the total stays:</source>
        <translation>{0}에서 cs와 cf는 대성공과 대실패를 표시할 뿐 합계는 그대로입니다:</translation>
    </message>
    <message>
        <source>In {0}, r rerolls until the die passes:</source>
        <translation>{0}에서 r은 조건을 벗어날 때까지 다시 굴립니다:</translation>
    </message>
    <message>
        <source>Roll20’s count of matches</source>
        <translation>Roll20의 같은 눈 묶음 세기</translation>
    </message>
    <message>
        <source>counting among the dice of a sum, unless they are of one kind plus a number</source>
        <translation>주사위 한 종류에 수를 더한 꼴이 아닌 식에서 성공 수 세기</translation>
    </message>
    <message>
        <source>Astragal has no form for {0}.</source>
        <translation>Astragal에서 지원하지 않는 표기입니다: {0}</translation>
    </message>
    <message>
        <source>{0} keeps a fraction until the end:</source>
        <translation>{0}에서는 소수 부분을 끝까지 유지합니다:</translation>
    </message>
    <message>
        <source>this function</source>
        <translation>이 함수</translation>
    </message>
    <message>
        <source>a power, unless its exponent is a small whole number</source>
        <translation>지수가 작은 정수가 아닌 거듭제곱</translation>
    </message>
    <message>
        <source>{0} would keep a fraction here. Totals are whole, so this one is rounded down.</source>
        <translation>{0}에서는 소수 부분이 남지만, 여기서는 합계가 정수이므로 내림합니다.</translation>
    </message>
    <message>
        <source>A range can list at most {0} faces. Add a number to a plain die instead.</source>
        <translation>범위로는 면을 {0}개까지 적을 수 있습니다. 보통 주사위에 수를 더해 보세요.</translation>
    </message>
    <message>
        <source>A keep or a drop on one member is among its dice, which cannot be done with these. Put it on the dice, or put the member in brackets.</source>
        <translation>항목이 하나인 묶음에서는 그 안의 주사위 중에서 남기거나 버리는데, 이 주사위에는 그럴 수 없습니다. 규칙을 주사위에 직접 붙이거나 항목을 괄호로 감싸세요.</translation>
    </message>
    <message>
        <source>This number could multiply the dice, or be a stat block’s average.</source>
        <translation>이 수는 주사위에 곱하는 수일 수도, 스탯 블록에 적힌 평균값일 수도 있습니다.</translation>
    </message>
    <message>
        <source>“{0}” is not {1}’s notation, so the roll is read as Astragal’s.</source>
        <translation>“{0}” 부분은 {1} 표기가 아니어서 Astragal 방식으로 읽었습니다.</translation>
    </message>
    <message>
        <source>The words from “{0}” on may be part of the roll. Put # before a comment.</source>
        <translation>“{0}”부터는 식의 일부일 수도 있습니다. 메모라면 앞에 #을 붙이세요.</translation>
    </message>
    <message>
        <source>A stick has two faces: the flat one, and then the round one.</source>
        <translation>윷가락의 면은 둘입니다. 평평한 면을 먼저, 둥근 면을 나중에 적습니다.</translation>
    </message>
    <message>
        <source>The table holds no rolls.</source>
        <translation>표에 던진 결과가 없습니다.</translation>
    </message>
    <message>
        <source>These rolls would fit {0}.</source>
        <translation>{0}의 결과로 보입니다.</translation>
    </message>
    <message>
        <source>A sweep takes one name, or two different names.</source>
        <translation>값을 바꿀 이름은 하나이거나 서로 다른 둘이어야 합니다.</translation>
    </message>
    <message>
        <source>A sweep can have at most {0} cells.</source>
        <translation>칸은 {0}개까지입니다.</translation>
    </message>
    <message>
        <source>These odds are too large to count exactly.</source>
        <translation>경우의 수가 너무 많아 정확히 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>The roll does not take {0} from outside, so there is nothing to sweep.</source>
        <translation>식에 없거나 식 안에서 이미 정한 이름이어서 값을 바꿀 수 없습니다: {0}</translation>
    </message>
    <message>
        <source>Give {0} a range such as 1..10, or 0..100:5 with a step, or a list such as 4,6,8.</source>
        <translation>{0}에는 1..10 같은 범위나 간격을 붙인 0..100:5, 또는 4,6,8 같은 목록을 넣으세요.</translation>
    </message>
    <message>
        <source>{0} can take at most {1} values.</source>
        <translation>{0}의 값은 {1}개까지입니다.</translation>
    </message>
    <message>
        <source>The roll has no result number {0}.</source>
        <translation>식에 {0}번째 결과가 없습니다.</translation>
    </message>
    <message>
        <source>These dice cannot give {0}. Check that the expression is the dice that were rolled.</source>
        <translation>현재 식에서는 나올 수 없는 값입니다({0}). 식이 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>The numbers of {0} are left out.</source>
        <translation>{0}의 자료는 제외했습니다.</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>{0}행</translation>
    </message>
    <message>
        <source>column {0}</source>
        <translation>{0}열</translation>
    </message>
    <message>
        <source>Cells such as NA, which are left out: {0}.</source>
        <translation>NA 같은 칸 {0}개는 제외했습니다.</translation>
    </message>
    <message>
        <source>Give columns of rolls, or else one of values and any number of counts.</source>
        <translation>열의 역할은 “나온 값”으로만 정하거나, “값” 하나와 “도수”로 정하세요.</translation>
    </message>
    <message>
        <source>Columns of single dice: {0}. The expression must throw just that many.</source>
        <translation>낱개 눈이 든 열이 {0}개입니다. 식의 주사위 개수도 이와 같아야 합니다.</translation>
    </message>
    <message>
        <source>Line {0}: the value {1} has a count already.</source>
        <translation>{0}행: 값 {1}의 도수가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Line {0}: that die has no {1}.</source>
        <translation>{0}행: 그 주사위에 없는 눈입니다({1}).</translation>
    </message>
    <message>
        <source>Line {0}: a die is missing, or the expression rules these dice out.</source>
        <translation>{0}행: 빠진 눈이 있거나 식의 조건에 맞지 않는 눈입니다.</translation>
    </message>
    <message>
        <source>Under the table, “{0}” is passed over.</source>
        <translation>표 아래의 “{0}” 부분은 읽지 않았습니다.</translation>
    </message>
    <message>
        <source>The last comma of each line could part two groups, or thousands. Put a heading over each column, or leave out thousands separators.</source>
        <translation>각 줄의 마지막 쉼표가 모둠을 나누는지 천 단위 구분인지 알 수 없습니다. 열마다 제목을 붙이거나 천 단위 쉼표를 빼세요.</translation>
    </message>
    <message>
        <source>No table of whole numbers was found. Give rolls, or values and their counts.</source>
        <translation>정수로 된 표를 찾지 못했습니다. 나온 눈이나 도수분포표를 넣으세요.</translation>
    </message>
    <message>
        <source>There can be at most {0} groups.</source>
        <translation>모둠은 {0}개까지입니다.</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>이 도움말을 보여 줍니다</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>버전을 보여 줍니다</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>사용법</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>인수</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>필수</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>함께 쓸 수 없음</translation>
    </message>
    <message>
        <source>Roll dice</source>
        <translation>주사위를 굴립니다</translation>
    </message>
    <message>
        <source>Count the exact odds</source>
        <translation>정확한 확률을 계산합니다</translation>
    </message>
    <message>
        <source>Roll many times and tally the totals</source>
        <translation>여러 번 굴려 결과를 집계합니다</translation>
    </message>
    <message>
        <source>How many times, up to a billion</source>
        <translation>굴릴 횟수(최대 10억)</translation>
    </message>
    <message>
        <source>The most cores to use; all by default</source>
        <translation>사용할 최대 코어 수(기본값: 전부)</translation>
    </message>
    <message>
        <source>Find dice that span a range of totals</source>
        <translation>합계 범위에 맞는 주사위를 찾습니다</translation>
    </message>
    <message>
        <source>The lowest total</source>
        <translation>가장 작은 합계</translation>
    </message>
    <message>
        <source>The highest total</source>
        <translation>가장 큰 합계</translation>
    </message>
    <message>
        <source>Test whether real dice are fair</source>
        <translation>실제 주사위가 공정한지 검정합니다</translation>
    </message>
    <message>
        <source>The dice that were rolled, such as 1d6</source>
        <translation>굴린 주사위(예: 1d6)</translation>
    </message>
    <message>
        <source>A table of rolls, or of values and counts; - is standard input</source>
        <translation>굴린 결과의 표 또는 값과 도수의 표(-는 표준 입력)</translation>
    </message>
    <message>
        <source>The table lies sideways, so the roles are those of its lines</source>
        <translation>가로 표입니다. 역할은 각 행에 적용됩니다</translation>
    </message>
    <message>
        <source>The table runs down</source>
        <translation>세로 표입니다</translation>
    </message>
    <message>
        <source>Count the odds for every value of one or two names</source>
        <translation>이름 한두 개의 값을 바꿔 가며 확률을 계산합니다</translation>
    </message>
    <message>
        <source>A name and its values, as in n=1..10; once or twice</source>
        <translation>이름과 값의 범위(예: n=1..10, 두 번까지)</translation>
    </message>
    <message>
        <source>Which of several results, from 1</source>
        <translation>여러 결과 중 몇 번째인지(1부터)</translation>
    </message>
    <message>
        <source>Show means, even of a check</source>
        <translation>판정이 있어도 평균을 보여 줍니다</translation>
    </message>
    <message>
        <source>List the games, or explain one</source>
        <translation>게임 목록이나 한 게임의 설명을 보여 줍니다</translation>
    </message>
    <message>
        <source>A game&apos;s id, the word of its call, or its name</source>
        <translation>게임의 ID, 명령어 또는 이름</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>결과를 출력하지 못했습니다.</translation>
    </message>
    <message>
        <source>Give a name its value, as in str=4; it may be repeated</source>
        <translation>이름에 값을 줍니다(예: str=4, 여러 번 가능)</translation>
    </message>
    <message>
        <source>Read the expression as another tool does</source>
        <translation>다른 도구의 표기법으로 식을 읽습니다</translation>
    </message>
    <message>
        <source>Any text; the same seed gives the same rolls</source>
        <translation>아무 글자나 됩니다. 시드가 같으면 결과도 같습니다</translation>
    </message>
    <message>
        <source>Print CSV, for spreadsheets</source>
        <translation>스프레드시트용 CSV로 출력합니다</translation>
    </message>
    <message>
        <source>Vanishing tails are folded into the end bars.</source>
        <translation>확률이 아주 작은 양 끝 값은 끝 막대에 합쳤습니다.</translation>
    </message>
    <message>
        <source>Rolling: {0}%</source>
        <translation>굴리는 중: {0}%</translation>
    </message>
    <message>
        <source>, exact {0}</source>
        <translation>, 수학적 확률 {0}</translation>
    </message>
    <message>
        <source>Totals were tallied in bins of {0}.</source>
        <translation>합계를 크기 {0}의 계급으로 묶어 집계했습니다.</translation>
    </message>
    <message>
        <source>mean {0}</source>
        <translation>평균 {0}</translation>
    </message>
    <message>
        <source>, expected {0}</source>
        <translation>, 기댓값 {0}</translation>
    </message>
    <message>
        <source>{0}: {1} rolls</source>
        <translation>{0}: {1}회</translation>
    </message>
    <message>
        <source>Seeded with “{0}”: these rolls come again with it.</source>
        <translation>시드 “{0}”: 같은 시드로 굴리면 같은 결과가 나옵니다.</translation>
    </message>
    <message>
        <source>The test of real dice takes one result, which is a number.</source>
        <translation>실제 주사위를 검정하려면 결과가 수 하나여야 합니다.</translation>
    </message>
    <message>
        <source>{0} ({1} rolls): {2}</source>
        <translation>{0}({1}회): {2}</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예시</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>인수</translation>
    </message>
    <message>
        <source> ({0} if left out)</source>
        <translation> (생략하면 {0})</translation>
    </message>
    <message>
        <source>Bands, worst first</source>
        <translation>판정 등급(나쁜 것부터)</translation>
    </message>
    <message>
        <source>Further results</source>
        <translation>그 밖의 결과</translation>
    </message>
    <message>
        <source>No game is called “{0}”. The games command lists them.</source>
        <translation>그런 게임이 없습니다: “{0}”. games 명령으로 목록을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>--set takes a name and its value, as in --set str=4, not “{0}”.</source>
        <translation>--set에는 --set str=4처럼 이름과 값을 쓰세요. 입력한 값: “{0}”</translation>
    </message>
    <message>
        <source>--set gives @{0} twice.</source>
        <translation>--set에 @{0} 값이 두 번 있습니다.</translation>
    </message>
    <message>
        <source>For a fair draw: {0}</source>
        <translation>고르게 뽑으려면: {0}</translation>
    </message>
    <message>
        <source>With real dice: {0}</source>
        <translation>실제 주사위로는: {0}</translation>
    </message>
    <message>
        <source>{0}: mean</source>
        <translation>{0}: 평균</translation>
    </message>
    <message>
        <source>{0}: chance of success</source>
        <translation>{0}: 성공 확률</translation>
    </message>
    <message>
        <source>Quote an expression that has {0} or #, which the shell would take for itself.
Put -- before one that starts with a minus sign.</source>
        <translation>{0} # 기호는 셸이 먼저 해석하므로, 이런 기호가 든 식은 따옴표로 감싸세요.
빼기 기호로 시작하는 식 앞에는 --를 쓰세요.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>프로그램용 JSON으로 출력합니다</translation>
    </message>
    <message>
        <source>Dice, such as 2d6+3</source>
        <translation>주사위 식(예: 2d6+3)</translation>
    </message>
    <message>
        <source>Cannot read “{0}”: {1}</source>
        <translation>“{0}” 파일을 읽을 수 없습니다: {1}</translation>
    </message>
    <message>
        <source>{0} rolls, read as values and counts</source>
        <translation>{0}회, 값과 도수로 읽음</translation>
    </message>
    <message>
        <source>{0} rolls, read as raw results</source>
        <translation>{0}회, 낱낱의 결과로 읽음</translation>
    </message>
    <message>
        <source> under a {0}-line heading</source>
        <translation> (머리글 {0}줄)</translation>
    </message>
    <message>
        <source>Try: {0}</source>
        <translation>이렇게 써 보세요: {0}</translation>
    </message>
    <message>
        <source>{0}  (or use --dialect {1})</source>
        <translation>{0}  (또는 --dialect {1})</translation>
    </message>
    <message>
        <source>The system gives no randomness, so nothing was rolled.</source>
        <translation>시스템에서 난수를 얻지 못해 굴리지 않았습니다.</translation>
    </message>
    <message>
        <source>“{0}” is not a whole number from {1} to {2}.</source>
        <translation>{1} 이상 {2} 이하의 정수가 아닙니다: “{0}”</translation>
    </message>
    <message>
        <source>any success</source>
        <translation>전체 성공률</translation>
    </message>
    <message>
        <source>success</source>
        <translation>성공률</translation>
    </message>
    <message>
        <source>--over takes a name and its range, as in --over n=1..10, not “{0}”.</source>
        <translation>--over에는 --over n=1..10처럼 이름과 범위를 쓰세요. 입력한 값: “{0}”</translation>
    </message>
    <message>
        <source>Dice and their exact odds</source>
        <translation>주사위와 그 정확한 확률</translation>
    </message>
    <message>
        <source>a roll whose plain form is so long</source>
        <translation>기본 표기로 옮기면 너무 길어지는 굴림</translation>
    </message>
    <message>
        <source>A name can have at most {0} characters.</source>
        <translation>이름은 {0}자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>{0} Try: {1}</source>
        <translation>{0} 이렇게 써 보세요: {1}</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>What each column holds, from the left</source>
        <translation>각 열의 역할(왼쪽부터)</translation>
    </message>
    <message>
        <source>Count the rows with this label; it may be repeated</source>
        <translation>이 이름이 붙은 행을 포함(여러 번 쓸 수 있음)</translation>
    </message>
    <message>
        <source>Leave out the rows with this label; it may be repeated</source>
        <translation>이 이름이 붙은 행을 제외(여러 번 쓸 수 있음)</translation>
    </message>
    <message>
        <source>{0} needs a value. If that is “{1}”, write {0}={1}.</source>
        <translation>{0} 뒤에 값이 필요합니다. “{1}” 자체가 값이라면 이렇게 쓰세요: {0}={1}</translation>
    </message>
    <message>
        <source>Reading: {0}%</source>
        <translation>읽는 중: {0}%</translation>
    </message>
    <message>
        <source>Add the flags of the reading that is right:</source>
        <translation>맞는 해석의 옵션을 덧붙이세요:</translation>
    </message>
    <message>
        <source>{0} ({1} rolls): {2}, simulated</source>
        <translation>{0}({1}회): {2}, 모의실험</translation>
    </message>
    <message>
        <source>At the start x repeats, but it could be meant to multiply.</source>
        <translation>맨 앞의 x는 반복이지만, 곱셈을 뜻했을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Only a division directly inside ceil or round is rounded by it.</source>
        <translation>ceil과 round는 바로 안에 있는 나눗셈에만 적용됩니다.</translation>
    </message>
    <message>
        <source>This fraction is rounded down before it multiplies.</source>
        <translation>이 분수는 곱하기 전에 소수점 아래가 버려집니다.</translation>
    </message>
    <message>
        <source>The last operator takes only the term before it, but could be meant for the whole sum.</source>
        <translation>마지막 연산은 바로 앞의 항에만 적용되지만, 합 전체를 뜻했을 수도 있습니다.</translation>
    </message>
    <message>
        <source>This multiplies the target, but could be meant to multiply the check.</source>
        <translation>목표치에 곱하는 식이지만, 판정 결과에 곱하려던 것일 수도 있습니다.</translation>
    </message>
    <message>
        <source>This subtracts, but could be a range.</source>
        <translation>뺄셈이지만, 범위를 뜻했을 수도 있습니다.</translation>
    </message>
    <message>
        <source>This divides, but the slash could part two rolls.</source>
        <translation>나눗셈이지만, 빗금으로 두 굴림을 나누어 적은 것일 수도 있습니다.</translation>
    </message>
    <message>
        <source>{0} does not reroll the extra dice of an explosion, and Astragal does.</source>
        <translation>{0}에서는 폭발로 추가된 주사위를 다시 굴리지 않지만, Astragal은 다시 굴립니다.</translation>
    </message>
    <message>
        <source>This checks the total, but could be meant to count the dice that pass.</source>
        <translation>합계를 판정하는 식이지만, 성공한 주사위의 개수를 세려던 것일 수도 있습니다.</translation>
    </message>
    <message>
        <source>This is one die with many sides, but could be dice that are read as digits.</source>
        <translation>면이 많은 주사위 하나이지만, 여러 주사위를 자릿수로 읽으려던 것일 수도 있습니다.</translation>
    </message>
    <message>
        <source>This says when the dice explode, but could be a check on the total.</source>
        <translation>주사위의 폭발 조건이지만, 합계 판정을 뜻했을 수도 있습니다.</translation>
    </message>
    <message>
        <source>This checks the total, but could say when the dice explode.</source>
        <translation>합계를 판정하는 식이지만, 폭발 조건을 뜻했을 수도 있습니다.</translation>
    </message>
    <message>
        <source>This rule is for each die, and no die can meet it.</source>
        <translation>주사위 하나하나에 적용되는 규칙인데, 이를 만족하는 눈이 없습니다.</translation>
    </message>
    <message>
        <source>After dice, min and max limit each die, which is pointless with this number.</source>
        <translation>주사위 뒤의 min과 max는 각각의 눈을 제한하므로, 이 수로는 의미가 없습니다.</translation>
    </message>
    <message>
        <source>This die has only one face.</source>
        <translation>이 주사위는 면이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>This number is far outside those that the game offers, so it may mean something else.</source>
        <translation>이 게임에서 쓰는 범위를 크게 벗어난 수여서, 다른 뜻일 수도 있습니다.</translation>
    </message>
    <message>
        <source>A text can have at most {0} values in braces.</source>
        <translation>문구 하나에 중괄호로 넣는 값은 {0}개까지입니다.</translation>
    </message>
    <message>
        <source>A game can have at most {0} kinds of dice.</source>
        <translation>게임 하나에 주사위는 {0}종류까지입니다.</translation>
    </message>
    <message>
        <source>A game file can have at most {0} dots and square brackets in its keys.</source>
        <translation>게임 파일의 키에 쓰는 점과 대괄호는 {0}개까지입니다.</translation>
    </message>
    <message>
        <source>A text can have at most {0} characters.</source>
        <translation>문구는 {0}자까지입니다.</translation>
    </message>
    <message>
        <source>This ! explodes the dice, but could only start the comment.</source>
        <translation>이 ! 기호는 주사위를 폭발시키지만, 메모에 붙인 느낌표일 수도 있습니다.</translation>
    </message>
    <message>
        <source>{0} The other reading:</source>
        <translation>{0} 그런 뜻이라면:</translation>
    </message>
    <message>
        <source>{0} reads this as another roll.</source>
        <translation>{0}에서는 이 식의 뜻이 다릅니다.</translation>
    </message>
    <message>
        <source>“{0}” is not {1}’s notation, and Astragal reads what comes before it otherwise.</source>
        <translation>“{0}” 부분은 {1} 표기법이 아니고, 그 앞부분은 Astragal에서 뜻이 다릅니다.</translation>
    </message>
    <message>
        <source>“{0}” could be part of the roll, or a comment.</source>
        <translation>“{0}” 부분이 식의 일부인지 메모인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>“{0}” could be a rule of the roll, or a comment.</source>
        <translation>“{0}” 부분이 굴림 규칙인지 메모인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>These dice are rolled anew each time that they are written, but could be meant as one roll.</source>
        <translation>주사위는 적을 때마다 새로 굴리지만, 한 번 굴린 값을 뜻했을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Each set of counts holds the one before, so they could be running totals.</source>
        <translation>도수가 모두 앞의 것보다 크거나 같아서 누적한 값일 수도 있습니다.</translation>
    </message>
    <message>
        <source>The numbers of {0} could be counts, or be worked out from counts.</source>
        <translation>{0}: 도수일 수도, 도수로 계산한 값일 수도 있습니다.</translation>
    </message>
    <message>
        <source>There are counts in {0}, but no column has their values as numbers.</source>
        <translation>{0}: 도수는 있지만, 그 값을 숫자로 적은 열이 없습니다.</translation>
    </message>
    <message>
        <source>The numbers of {0} look like a numbering or a summary, not like rolls.</source>
        <translation>{0}: 굴린 결과가 아니라 번호나 요약한 값처럼 보입니다.</translation>
    </message>
    <message>
        <source>The numbers of {0} could be rolls, or something else, such as whose die it was.</source>
        <translation>{0}: 굴린 결과일 수도, 주사위 번호 같은 다른 수일 수도 있습니다.</translation>
    </message>
    <message>
        <source>“{0}” could be one result, or a value and its count. Part columns with tabs or semicolons, or leave out thousands separators.</source>
        <translation>“{0}”: 결과 하나일 수도, 값과 그 도수일 수도 있습니다. 열을 탭이나 세미콜론으로 나누거나 천 단위 구분 기호를 빼세요.</translation>
    </message>
    <message>
        <source>Line {0}: a quotation mark opens a cell, and none closes it. Remove the mark, or save the file from a spreadsheet.</source>
        <translation>{0}행: 큰따옴표로 시작한 칸이 닫히지 않았습니다. 따옴표를 지우거나 스프레드시트에서 파일을 다시 저장하세요.</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 외 {1}개</translation>
    </message>
    <message>
        <source>{0} rolls: values in {1}, counts in {2}</source>
        <translation>{0}회: 값은 {1}, 도수는 {2}</translation>
    </message>
    <message>
        <source>{0} rolls: one die in each of {1}</source>
        <translation>{0}회: 주사위 하나씩은 {1}</translation>
    </message>
    <message>
        <source>{0} rolls: results in {1}</source>
        <translation>{0}회: 결과는 {1}</translation>
    </message>
    <message>
        <source>The table is too large both ways. It can have at most {0} columns, or else a few long lines.</source>
        <translation>표가 가로세로 모두 너무 큽니다. 열이 {0}개 이하이거나, 긴 줄 몇 개뿐이어야 합니다.</translation>
    </message>
    <message>
        <source>This looks like a chat log, or like rolls of different dice. Give a table of one expression’s rolls.</source>
        <translation>채팅 기록이거나 여러 종류의 주사위가 섞인 것 같습니다. 식 하나를 굴린 결과만 표로 넣으세요.</translation>
    </message>
    <message>
        <source>This table can be read in more than one way.</source>
        <translation>이 표는 여러 가지로 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>The headings and the numbers of this table do not show for sure what it holds.</source>
        <translation>제목과 숫자만으로는 이 표가 무엇을 담고 있는지 확실하지 않습니다.</translation>
    </message>
    <message>
        <source>Line {0}: “{1}” could be somebody’s rolls, or a summary, a heading or a comment.</source>
        <translation>{0}행 “{1}”: 누군가 굴린 결과일 수도, 요약이나 제목, 메모일 수도 있습니다.</translation>
    </message>
    <message>
        <source>Count “{0}”</source>
        <translation>“{0}” 포함</translation>
    </message>
    <message>
        <source>Leave out “{0}”</source>
        <translation>“{0}” 제외</translation>
    </message>
    <message>
        <source>Line {0}: these dice cannot give {1}. Check that the expression is the dice that were rolled.</source>
        <translation>{0}행: 현재 식에서는 나올 수 없는 값입니다({1}). 식이 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>Too few rolls to test: it takes at least four.</source>
        <translation>검정하기에는 횟수가 너무 적습니다. 네 번 이상 굴려야 합니다.</translation>
    </message>
    <message>
        <source>Some totals expect under five rolls, so p is simulated, from {0} sets of fair rolls.</source>
        <translation>기대도수가 5보다 작은 값이 있어, 공정한 주사위로 모의실험을 {0}번 하여 p를 구했습니다.</translation>
    </message>
    <message>
        <source>{0} That cannot be ruled out here.</source>
        <translation>{0} 이 식은 그 조건에 어긋날 수도 있습니다.</translation>
    </message>
    <message>
        <source>{0} Some rolls would lead to that here.</source>
        <translation>{0} 나오는 눈에 따라 이런 문제가 생깁니다.</translation>
    </message>
    <message>
        <source>In the definition of {0}: {1}</source>
        <translation>{0}의 정의에서: {1}</translation>
    </message>
    <message>
        <source>In {0} this is {1}. {2}</source>
        <translation>{0} 방식으로 읽은 식: {1}. {2}</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>The headline is “verdict” or “total”.</source>
        <translation>headline에는 “verdict”나 “total”을 쓰세요.</translation>
    </message>
    <message>
        <source>Read commands as a game means them; the games command lists the ids</source>
        <translation>명령어를 해당 게임의 뜻으로 읽습니다. ID 목록은 games 명령으로 볼 수 있습니다</translation>
    </message>
    <message>
        <source>{0} is a table from the publisher’s book, which Astragal does not ship. Add a random table called {0} to your set, and the window will roll it.</source>
        <translation>{0} 명령어는 룰북에 실린 표를 굴리는데, Astragal에는 그 표가 들어 있지 않습니다. 모음에 이름이 “{0}”인 표를 추가하면 창에서 굴릴 수 있습니다.</translation>
    </message>
    <message>
        <source>This is a plain check. {0} has its own results only for these dice plus a number.</source>
        <translation>일반 판정으로 굴립니다. {0} 고유의 결과는 이 주사위에 수를 더하거나 뺄 때만 적용됩니다.</translation>
    </message>
    <message>
        <source>Another game has the id “{0}”.</source>
        <translation>다른 게임이 이미 쓰는 ID입니다: “{0}”</translation>
    </message>
    <message>
        <source>No game has the id “{0}”. Perhaps you mean: {1}</source>
        <translation>ID가 “{0}”인 게임은 없습니다. 비슷한 ID: {1}</translation>
    </message>
    <message>
        <source>No game has the id “{0}”. The ids are: {1}</source>
        <translation>ID가 “{0}”인 게임은 없습니다. 쓸 수 있는 ID: {1}</translation>
    </message>
    <message>
        <source>Say which game you play. This is a command of: {0}</source>
        <translation>어떤 게임을 하는지 지정하세요. 이 명령어를 쓰는 게임: {0}</translation>
    </message>
    <message>
        <source>The chosen game has no such command. It belongs to: {0}</source>
        <translation>지정한 게임에는 없는 명령어입니다. 이 명령어를 쓰는 게임: {0}</translation>
    </message>
    <message>
        <source>{0} It is also a command of: {1}</source>
        <translation>{0} 같은 명령어를 쓰는 다른 게임: {1}</translation>
    </message>
    <message>
        <source>A command has 1 to {0} characters and slots, and at most {1} optional parts.</source>
        <translation>명령어에는 글자와 빈칸을 합쳐 1~{0}개, 생략할 수 있는 부분을 {1}개까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>This command has no slot “{0}”.</source>
        <translation>이 명령어에 없는 빈칸입니다: “{0}”</translation>
    </message>
    <message>
        <source>A table of at most {0} keys must stand here.</source>
        <translation>여기에는 키가 {0}개 이하인 표가 와야 합니다.</translation>
    </message>
    <message>
        <source>The order is “ascending” or “descending”.</source>
        <translation>순서는 “ascending” 또는 “descending”이어야 합니다.</translation>
    </message>
    <message>
        <source>From the sheet “{0}”:</source>
        <translation>“{0}” 시트에서 읽음:</translation>
    </message>
    <message>
        <source>This workbook has no visible sheet.</source>
        <translation>이 통합 문서에는 보이는 시트가 없습니다.</translation>
    </message>
    <message>
        <source>This file is larger than 16 MB. Give only the part that is needed.</source>
        <translation>파일이 16MB를 넘습니다. 필요한 부분만 넣으세요.</translation>
    </message>
    <message>
        <source>This file seems to be neither text nor a workbook. Save it as .xlsx or “CSV UTF-8”.</source>
        <translation>텍스트 파일도 통합 문서도 아닌 것 같습니다. .xlsx나 “CSV UTF-8” 형식으로 저장하세요.</translation>
    </message>
    <message>
        <source>This seems to be a workbook or a document with a password. Save a copy without one.</source>
        <translation>암호가 걸린 문서인 것 같습니다. 암호 없이 사본을 저장하세요.</translation>
    </message>
    <message>
        <source>This seems to be a kind of workbook ({0}) that cannot be read. Save or export it as .xlsx.</source>
        <translation>읽을 수 없는 형식({0})의 통합 문서인 것 같습니다. .xlsx 형식으로 저장하거나 내보내세요.</translation>
    </message>
    <message>
        <source>This seems to be a document ({0}). Open it, then copy what you need and paste that.</source>
        <translation>{0} 문서인 것 같습니다. 문서를 열고 필요한 부분을 복사해 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>This seems to be an archive of files. Unpack it, and choose one of them.</source>
        <translation>압축 파일인 것 같습니다. 압축을 푼 뒤 그 안의 파일을 고르세요.</translation>
    </message>
    <message>
        <source>This seems to be a picture, whose text cannot be read. Type or paste the text instead.</source>
        <translation>그림 파일인 것 같습니다. 그림 속 글자는 읽을 수 없으니 직접 입력하거나 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>This seems to be a program. Choose a text file or a workbook.</source>
        <translation>실행 파일인 것 같습니다. 텍스트 파일이나 통합 문서를 고르세요.</translation>
    </message>
    <message>
        <source>The cells of this workbook come to more than 16 MB. Copy the table into a new one.</source>
        <translation>이 통합 문서는 셀의 내용이 16MB를 넘습니다. 표만 새 통합 문서에 복사하세요.</translation>
    </message>
    <message>
        <source>A workbook can have at most {0} sheets.</source>
        <translation>시트는 {0}개까지 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>This seems to be a workbook, but it is damaged or cut short. Save it again from your spreadsheet program.</source>
        <translation>통합 문서인 것 같지만 손상되었거나 중간에 잘렸습니다. 스프레드시트 프로그램에서 다시 저장하세요.</translation>
    </message>
    <message>
        <source>This workbook unpacks to more than 100 MB. Copy the table into a new one.</source>
        <translation>이 통합 문서는 압축을 풀면 100MB를 넘습니다. 표만 새 통합 문서에 복사하세요.</translation>
    </message>
    <message>
        <source>The numbers of {0} look like the sizes of different dice.</source>
        <translation>{0}: 서로 다른 주사위의 면 수를 적은 것 같습니다.</translation>
    </message>
    <message>
        <source>A result that the table does not name, such as back-do, counts as never thrown.</source>
        <translation>빽도처럼 표에 없는 결과는 한 번도 나오지 않은 것으로 셉니다.</translation>
    </message>
    <message>
        <source>The headings speak of running totals, but some counts fall.</source>
        <translation>제목은 누적한 값이라고 하는데 도수가 줄어드는 곳이 있습니다.</translation>
    </message>
    <message>
        <source>These are running totals, so only the last is counted: {0}.</source>
        <translation>누적한 값이므로 마지막 것만 셉니다: {0}.</translation>
    </message>
    <message>
        <source>Each cell shows the total of its two faces. Give how often each pair came up.</source>
        <translation>칸마다 두 눈으로 계산한 값이 적혀 있습니다. 각 쌍이 나온 횟수를 넣으세요.</translation>
    </message>
    <message>
        <source>{0} rolls: counts, with one die down and one across</source>
        <translation>{0}회: 세로와 가로가 각각 주사위 하나인 도수표</translation>
    </message>
    <message>
        <source>{0} rolls: one result in each cell</source>
        <translation>{0}회: 칸마다 결과 하나</translation>
    </message>
    <message>
        <source>Show the rolls and tables that a file holds</source>
        <translation>파일에 든 굴림과 표 보기</translation>
    </message>
    <message>
        <source>A character, a palette, a stat block or random tables; - is standard input</source>
        <translation>캐릭터, 채팅 팔레트, 스탯 블록 또는 랜덤 표(-는 표준 입력)</translation>
    </message>
    <message>
        <source>In a fight: hit points {0}, armour class {1}, initiative {2}</source>
        <translation>전투: 체력 {0}, 방어도 {1}, 우선권 {2}</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>가져오지 않은 것:</translation>
    </message>
    <message>
        <source>A ccfolia character</source>
        <translation>코코포리아 캐릭터</translation>
    </message>
    <message>
        <source>This has more than {0} rolls and values, which is the most that can be read at once.</source>
        <translation>굴림과 값은 한 번에 {0}개까지만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>A palette, a stat block or other text can be read only up to {0} KB.</source>
        <translation>채팅 팔레트, 스탯 블록, 그 밖의 글은 {0}KB까지만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>명중</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>피해</translation>
    </message>
    <message>
        <source>{0} on a success</source>
        <translation>{0}(성공 시)</translation>
    </message>
    <message>
        <source>{0} on a failure</source>
        <translation>{0}(실패 시)</translation>
    </message>
    <message>
        <source>The stat block gives no damage bonus.</source>
        <translation>스탯 블록에 피해 보너스가 없습니다.</translation>
    </message>
    <message>
        <source>A Call of Cthulhu stat block</source>
        <translation>크툴루의 부름 스탯 블록</translation>
    </message>
    <message>
        <source>A D&amp;D 5e stat block</source>
        <translation>D&amp;D 5판 스탯 블록</translation>
    </message>
    <message>
        <source>Part of this formula is not dice or a number.</source>
        <translation>이 식에는 주사위도 수도 아닌 부분이 있습니다.</translation>
    </message>
    <message>
        <source>This is a file of Astragal’s sets. Open it with Import in the window.</source>
        <translation>Astragal의 모음 파일입니다. 창에서 “가져오기”로 여세요.</translation>
    </message>
    <message>
        <source>This seems to be a Foundry actor, which cannot be read. Paste its stat block instead.</source>
        <translation>Foundry의 액터 파일로 보이며, 읽을 수 없습니다. 대신 스탯 블록을 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>This seems to be a D&amp;D Beyond character, which cannot be read.</source>
        <translation>D&amp;D Beyond의 캐릭터로 보이며, 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>This JSON is no ccfolia or Pathbuilder 2e character, and no table of Foundry’s.</source>
        <translation>이 JSON은 코코포리아나 Pathbuilder 2e의 캐릭터도, Foundry의 표도 아닙니다.</translation>
    </message>
    <message>
        <source>This seems to be a chat log of {0}. It tells what was rolled, and holds no character or table.</source>
        <translation>{0} 채팅 로그로 보입니다. 굴린 결과만 있고, 캐릭터나 표는 없습니다.</translation>
    </message>
    <message>
        <source>This is a web page. Open it in a browser, copy the text, and paste that.</source>
        <translation>웹 페이지입니다. 브라우저에서 열고 글을 복사해 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>This is XML, which cannot be read. If it is a character, paste its chat palette.</source>
        <translation>XML은 읽을 수 없습니다. 캐릭터라면 채팅 팔레트를 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>This seems to be a record of real rolls. It belongs in the lab’s test of real dice, or in the fit command.</source>
        <translation>직접 던진 결과를 적은 자료로 보입니다. 실험실의 “직접 던진 결과”나 fit 명령에 넣으세요.</translation>
    </message>
    <message>
        <source>This seems to be part of some JSON, or has other text around it. Copy it again, from its first bracket to its last.</source>
        <translation>JSON의 일부이거나 앞뒤에 다른 글이 붙은 것 같습니다. 첫 괄호부터 마지막 괄호까지 다시 복사하세요.</translation>
    </message>
    <message>
        <source>This changes a counter, and rolls nothing.</source>
        <translation>카운터만 바꾸고 주사위는 굴리지 않는 줄입니다.</translation>
    </message>
    <message>
        <source>This is talk, not a command.</source>
        <translation>명령어가 아닌 대사나 메모입니다.</translation>
    </message>
    <message>
        <source>A command ends at its first space, but this one seems to go on.</source>
        <translation>명령어는 첫 공백에서 끝나는데, 이 줄은 식이 그 뒤로 이어지는 것 같습니다.</translation>
    </message>
    <message>
        <source>A chat palette</source>
        <translation>채팅 팔레트</translation>
    </message>
    <message>
        <source>Its definitions go round in a circle, or make it too long.</source>
        <translation>정의가 서로를 참조하거나, 풀어 쓰면 너무 길어집니다.</translation>
    </message>
    <message>
        <source>{0} has two different definitions.</source>
        <translation>{0}의 정의가 두 가지입니다.</translation>
    </message>
    <message>
        <source>This is no number or dice.</source>
        <translation>수나 주사위가 아닙니다.</translation>
    </message>
    <message>
        <source>This cannot be the name of a value. The rolls have its number instead.</source>
        <translation>값의 이름으로 쓸 수 없습니다. 굴림에는 그 수를 직접 넣었습니다.</translation>
    </message>
    <message>
        <source>In this JSON, “{0}” lacks a likely number.</source>
        <translation>이 JSON의 “{0}” 항목에 알맞은 수가 없습니다.</translation>
    </message>
    <message>
        <source>This export is too old to have the weapon’s bonuses. Export it again.</source>
        <translation>예전에 내보낸 파일이라 무기의 보너스가 없습니다. 다시 내보내세요.</translation>
    </message>
    <message>
        <source>The rune “{0}” is not known.</source>
        <translation>알 수 없는 룬입니다: “{0}”</translation>
    </message>
    <message>
        <source>A Pathbuilder 2e character</source>
        <translation>Pathbuilder 2e 캐릭터</translation>
    </message>
    <message>
        <source>A Pathfinder 2e stat block</source>
        <translation>패스파인더 2판 스탯 블록</translation>
    </message>
    <message>
        <source>hit points</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>Text with rolls</source>
        <translation>굴림이 든 글</translation>
    </message>
    <message>
        <source>This JSON is nested more than {0} deep.</source>
        <translation>이 JSON은 {0}단계보다 깊게 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>This JSON is cut short at line {0}, column {1}. Copy all of it again.</source>
        <translation>이 JSON은 {0}행 {1}번째 글자에서 끊겼습니다. 전체를 다시 복사하세요.</translation>
    </message>
    <message>
        <source>This JSON has a mistake at line {0}, column {1}.</source>
        <translation>이 JSON은 {0}행 {1}번째 글자에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>No character, rolls or random table were found in this.</source>
        <translation>캐릭터나 굴림, 랜덤 표를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Nothing could be taken. “{0}”: {1}</source>
        <translation>가져올 수 있는 것이 없습니다. “{0}”: {1}</translation>
    </message>
    <message>
        <source>This JSON lacks a field, or has one of the wrong type.</source>
        <translation>이 JSON에 빠졌거나 형식이 맞지 않는 항목이 있습니다.</translation>
    </message>
    <message>
        <source>Of the later sheets, only tables are read.</source>
        <translation>뒤쪽 시트에서는 표만 읽습니다.</translation>
    </message>
    <message>
        <source>This is empty.</source>
        <translation>내용이 비어 있습니다.</translation>
    </message>
    <message>
        <source>This is larger than {0} MB, which is the most that can be read.</source>
        <translation>{0}MB까지만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>To keep its hit points, bring its stat block alone.</source>
        <translation>체력도 가져오려면 이 스탯 블록만 따로 가져오세요.</translation>
    </message>
    <message>
        <source>This holds several stat blocks, and it is unclear where each starts. Bring one at a time.</source>
        <translation>스탯 블록이 여러 개인데 각각 어디서 시작하는지 알 수 없습니다. 하나씩 가져오세요.</translation>
    </message>
    <message>
        <source>Several stat blocks</source>
        <translation>스탯 블록 여러 개</translation>
    </message>
    <message>
        <source>{0}: a table for {1}, without repeats</source>
        <translation>{0}: {1} 표, 중복 없이</translation>
    </message>
    <message>
        <source>{0}: a table for {1}</source>
        <translation>{0}: {1} 표</translation>
    </message>
    <message>
        <source>Its die, {0}, cannot be rolled. {1}</source>
        <translation>이 표의 주사위({0})를 굴릴 수 없습니다. {1}</translation>
    </message>
    <message>
        <source>Its die, {0}, does not come to one number.</source>
        <translation>이 표의 주사위({0})는 결과가 숫자 하나가 아닙니다.</translation>
    </message>
    <message>
        <source>The odds of its die, {0}, are too large to check the rows against.</source>
        <translation>이 표의 주사위({0})는 경우의 수가 너무 많아 항목과 맞춰 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>It stands apart below the table, so it is no row.</source>
        <translation>표 아래에 따로 떨어져 있어 항목으로 보지 않았습니다.</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>스프레드시트</translation>
    </message>
    <message>
        <source>The heading says “{0}”. Type that roll under Die, such as 1d6+2 or 2d20kh1.</source>
        <translation>제목 줄이 “{0}”입니다. 이 굴림을 1d6+2나 2d20kh1처럼 주사위 칸에 입력하세요.</translation>
    </message>
    <message>
        <source>These ranges could be for one die with a modifier, or for several dice. Type the roll under Die.</source>
        <translation>이 범위는 주사위 하나에 보정값을 더한 것일 수도, 여러 개를 굴린 것일 수도 있습니다. 주사위 칸에 식을 입력하세요.</translation>
    </message>
    <message>
        <source>Each line may hold two rows. If it does, give each row a line of its own. If not, type {0} under Die.</source>
        <translation>한 줄에 항목이 둘씩 있는 것 같습니다. 그렇다면 한 줄에 하나씩 적으세요. 아니라면 주사위 칸에 이렇게 입력하세요: {0}</translation>
    </message>
    <message>
        <source>Its die could be any of {0}. Head its numbers with the one that is meant.</source>
        <translation>주사위가 {0} 중 어느 것인지 알 수 없습니다. 번호 열의 제목에 굴릴 주사위를 적으세요.</translation>
    </message>
    <message>
        <source>It is rolled with “{0}”, so its chances are not known. Paste its rows into a new table, and type the roll under Die.</source>
        <translation>주사위가 “{0}” 꼴이어서 확률을 알 수 없습니다. 항목을 새 표에 붙여 넣고 “주사위” 칸에 식을 입력하세요.</translation>
    </message>
    <message>
        <source>Its ranges could be for one die with a modifier, or for several dice. Head them with the die, such as 2d6.</source>
        <translation>주사위 하나에 보정값을 더한 범위인지, 주사위 여러 개의 범위인지 알 수 없습니다. 범위 열의 제목에 2d6처럼 주사위를 적으세요.</translation>
    </message>
    <message>
        <source>Its heading names {0}, but it has {1} rows with no numbers. Number them.</source>
        <translation>제목의 주사위는 {0}인데 번호 없는 항목이 {1}개입니다. 항목에 번호를 붙이세요.</translation>
    </message>
    <message>
        <source>Its lines could be read in more than one way. Paste them into a new table, which asks what they mean.</source>
        <translation>여러 가지로 읽힐 수 있는 내용입니다. 새 표에 붙여 넣으면 어떻게 읽을지 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>No row is for {0}, which {1} can roll.</source>
        <translation>{1}에서 나올 수 있는 {0}에 해당하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Two rows are both for {0}.</source>
        <translation>두 항목의 범위가 겹칩니다: {0}</translation>
    </message>
    <message>
        <source>The range {0} runs backwards.</source>
        <translation>범위가 거꾸로입니다: {0}</translation>
    </message>
    <message>
        <source>A row is for {0}, far from all that {1} can roll.</source>
        <translation>{1}에서 나올 수 있는 수와 동떨어진 항목이 있습니다: {0}</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>항목이 없습니다.</translation>
    </message>
    <message>
        <source>This has more than {0} tables or {1} rows, which is the most that can be read at once.</source>
        <translation>한 번에 표는 {0}개, 항목은 모두 {1}개까지 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>The dice of these tables are too large to check at once. Bring a few at a time.</source>
        <translation>표들의 주사위가 너무 커서 한 번에 확인할 수 없습니다. 몇 개씩 나누어 가져오세요.</translation>
    </message>
    <message>
        <source>It has numbers, but no column of results.</source>
        <translation>숫자만 있고 결과를 적은 열이 없습니다.</translation>
    </message>
    <message>
        <source>It seems to be a list of prices, and no random table. To roll on it, number its rows under a die, such as d20.</source>
        <translation>랜덤 표가 아니라 가격표로 보입니다. 굴리려면 d20처럼 주사위를 제목으로 한 열에 번호를 적으세요.</translation>
    </message>
    <message>
        <source>This has more than {0} cells or lines, which is the most that can be read at once.</source>
        <translation>한 번에 칸과 줄을 {0}개까지 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>It has more than {0} columns.</source>
        <translation>열이 {0}개를 넘습니다.</translation>
    </message>
    <message>
        <source>Line {0} is taken as a heading.</source>
        <translation>{0}행은 제목 줄로 읽었습니다.</translation>
    </message>
    <message>
        <source>Another table starts at line {0}. Paste one table at a time.</source>
        <translation>{0}행에서 다른 표가 시작됩니다. 표는 한 번에 하나씩 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>One of its items is empty.</source>
        <translation>비어 있는 항목이 있습니다.</translation>
    </message>
    <message>
        <source>Its items have lists of their own. Give each list a heading.</source>
        <translation>항목 안에 또 목록이 있습니다. 목록마다 제목을 붙여 나누세요.</translation>
    </message>
    <message>
        <source>A Markdown file</source>
        <translation>마크다운 파일</translation>
    </message>
    <message>
        <source>A comma between digits may part two rows, or belong to a number. Put a space after each comma that parts rows.</source>
        <translation>숫자 사이의 쉼표가 항목을 나누는지, 수의 일부인지 알 수 없습니다. 항목을 나누는 쉼표 뒤에는 한 칸 띄우세요.</translation>
    </message>
    <message>
        <source>Line {0} heads a column of numbers. If they are chances, start each row with its range instead, as in 1–10. If the rows are equally likely, take the heading out.</source>
        <translation>{0}행은 숫자 열의 제목입니다. 그 수가 확률이라면 항목마다 1–10처럼 범위로 시작하세요. 모든 항목의 확률이 같다면 제목 줄을 지우세요.</translation>
    </message>
    <message>
        <source>These rows have chances of their own, so they are no plain list. Start each line with its range, as in 1–10, and choose “Numbered rows”.</source>
        <translation>항목마다 확률이 따로 있어 단순 목록이 아닙니다. 줄마다 1–10처럼 범위로 시작하고 “번호 있는 표”를 고르세요.</translation>
    </message>
    <message>
        <source>Line {0} is not written like the other rows. Make it one of them, join it to the row above, or take it out.</source>
        <translation>{0}행은 다른 항목과 형식이 다릅니다. 같은 형식으로 고치거나, 위 항목에 이어 붙이거나, 지우세요.</translation>
    </message>
    <message>
        <source>These are numbered rows. Give each a line of its own.</source>
        <translation>번호가 붙은 항목들입니다. 한 줄에 하나씩 적으세요.</translation>
    </message>
    <message>
        <source>The heading names {0}, but there are {1} rows with no numbers. Number them, or type the roll under Die.</source>
        <translation>제목 줄의 주사위는 {0}인데, 번호 없는 항목이 {1}개입니다. 번호를 붙이거나 주사위 칸에 식을 입력하세요.</translation>
    </message>
    <message>
        <source>Are these numbers part of the text, or chances? For rows that are equally likely, choose “A plain list”. Otherwise start each row with its range, as in 1–10.</source>
        <translation>이 수는 내용의 일부인가요, 확률인가요? 모든 항목의 확률이 같다면 “단순 목록”을 고르세요. 아니라면 항목마다 1–10처럼 범위로 시작하세요.</translation>
    </message>
    <message>
        <source>Is each line a row, or each cell? For a row on each line, choose “A plain list”. Otherwise paste one column.</source>
        <translation>한 줄이 한 항목인가요, 한 칸이 한 항목인가요? 한 줄이 한 항목이면 “단순 목록”을 고르세요. 아니라면 한 열만 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Is line {0} a row, or the rest of the one above? For a row on each line, choose “A plain list”. Otherwise join the lines.</source>
        <translation>{0}행은 새 항목인가요, 위 항목에서 이어지는 내용인가요? 한 줄이 한 항목이면 “단순 목록”을 고르세요. 아니라면 두 줄을 합치세요.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned a range into the date “{0}”. Give the two ends of each range a column each, headed “min” and “max”.</source>
        <translation>스프레드시트가 범위를 날짜({0})로 바꾸었습니다. 범위의 양 끝을 “최소” 열과 “최대” 열에 나누어 적으세요.</translation>
    </message>
    <message>
        <source>The row “{0}” has no range.</source>
        <translation>“{0}” 항목에 범위가 없습니다.</translation>
    </message>
    <message>
        <source>“{0}” is no range, such as 7, 8–12 or 13+.</source>
        <translation>7, 8–12, 13+ 같은 범위가 아닙니다: “{0}”</translation>
    </message>
    <message>
        <source>Its numbers are headed “{0}”, so it seems to be no random table. To roll on it, head them with a die, such as d20.</source>
        <translation>번호 열의 제목(“{0}”)으로 보아 랜덤 표가 아닌 듯합니다. 굴리려면 제목을 d20처럼 주사위로 바꾸세요.</translation>
    </message>
    <message>
        <source>No column is headed with a die or as “Weight”, and none holds ranges, so it seems to be no random table.</source>
        <translation>제목이 주사위나 “가중치”인 열도, 범위를 적은 열도 없어 랜덤 표가 아닌 듯합니다.</translation>
    </message>
    <message>
        <source>Its columns are numbered too, so it takes two rolls. Make a table of each column.</source>
        <translation>열에도 번호가 있어 두 번 굴려야 하는 표입니다. 열마다 표를 따로 만드세요.</translation>
    </message>
    <message>
        <source>Two rows are both for {0}. Foundry draws both at once, but a table here gives one row.</source>
        <translation>두 항목의 범위({0})가 겹칩니다. Foundry는 둘을 함께 뽑지만, 여기서는 한 번에 한 항목만 나옵니다.</translation>
    </message>
    <message>
        <source>It is no RollTable.</source>
        <translation>RollTable이 아닙니다.</translation>
    </message>
    <message>
        <source>Random tables from Foundry VTT</source>
        <translation>Foundry VTT의 랜덤 표</translation>
    </message>
    <message>
        <source>Numbered rows</source>
        <translation>번호 있는 표</translation>
    </message>
    <message>
        <source>A plain list</source>
        <translation>단순 목록</translation>
    </message>
    <message>
        <source>The weight “{0}” could have decimals or thousands. Write the weights as whole numbers without separators.</source>
        <translation>가중치(“{0}”)의 기호가 소수점인지 천 단위 구분인지 알 수 없습니다. 가중치를 구분 기호 없는 정수로 적으세요.</translation>
    </message>
    <message>
        <source>The row “{0}” has no weight. It needs a number, 0 or more.</source>
        <translation>“{0}” 항목에 가중치가 없습니다. 0 이상의 수를 적으세요.</translation>
    </message>
    <message>
        <source>Its percentages add up to {0}, and not to 100.</source>
        <translation>백분율의 합이 100%가 아니라 {0}%입니다.</translation>
    </message>
    <message>
        <source>Its weights fit no die of 1 to {0} sides. Round them to smaller whole numbers.</source>
        <translation>가중치를 1~{0}면 주사위로 나타낼 수 없습니다. 더 작은 정수로 반올림하세요.</translation>
    </message>
    <message>
        <source>Line {0} starts with no range, such as 7, 8–12 or 13+. Give it one, or take it out.</source>
        <translation>{0}행 앞에 7, 8–12, 13+ 같은 범위가 없습니다. 범위를 적거나 그 줄을 지우세요.</translation>
    </message>
    <message>
        <source>The first column holds weights. Start each row with its range instead, as in 1–10.</source>
        <translation>첫 열이 가중치입니다. 가중치 대신 항목마다 1–10처럼 범위로 시작하세요.</translation>
    </message>
    <message>
        <source>Line {0} numbers the columns too, so this table takes two rolls. Make a table of each column.</source>
        <translation>{0}행을 보면 열에도 번호가 있어 두 번 굴리는 표입니다. 열마다 표를 따로 만드세요.</translation>
    </message>
    <message>
        <source>Line {0} has no number, so it goes on from the row above.</source>
        <translation>{0}행은 번호가 없어 위 항목에 이어 붙였습니다.</translation>
    </message>
    <message>
        <source>Line {0} has no number. If it goes on from the row above, choose “Numbered rows”. If every line is a row, choose “A plain list”.</source>
        <translation>{0}행에 번호가 없습니다. 위 항목에서 이어지는 내용이면 “번호 있는 표”를, 줄마다 한 항목이면 “단순 목록”을 고르세요.</translation>
    </message>
    <message>
        <source>No line starts with a number. Is it a plain list?</source>
        <translation>번호로 시작하는 줄이 없습니다. 단순 목록인가요?</translation>
    </message>
    <message>
        <source>Paste or type its rows, one on each line.</source>
        <translation>항목을 한 줄에 하나씩 입력하거나 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>A table can have at most 10,000 rows.</source>
        <translation>표의 항목은 10,000개까지입니다.</translation>
    </message>
    <message>
        <source>{0} The experiment command can estimate them.</source>
        <translation>{0} experiment 명령으로 추정할 수 있습니다.</translation>
    </message>
    <message>
        <source>A statement can have at most {0} operators in a row.</source>
        <translation>연산 기호는 {0}개까지 이어 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>An exponent cannot be negative.</source>
        <translation>지수는 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>A bag can hold from 0 to {0} things.</source>
        <translation>주머니에는 0개부터 {0}개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>More is taken out than the bag holds.</source>
        <translation>주머니에 든 것보다 많이 빼고 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is left to draw.</source>
        <translation>더 뽑을 것이 없습니다.</translation>
    </message>
    <message>
        <source>This draws {0}, but there are only {1}.</source>
        <translation>{0}개를 뽑으려 하지만 {1}개밖에 없습니다.</translation>
    </message>
    <message>
        <source>A loop cannot draw from a bag that is outside it. Give it the numbers that are left as its arguments.</source>
        <translation>반복 안에서는 바깥의 주머니에서 뽑을 수 없습니다. 남은 개수를 인수로 넘기세요.</translation>
    </message>
    <message>
        <source>Only a fixed number of cards has suits, as in suits(draw(5, cards)).</source>
        <translation>suits는 장수가 정해진 카드에만 쓸 수 있습니다. 예: suits(draw(5, cards))</translation>
    </message>
    <message>
        <source>Where a function calls itself, the call must be the whole value of its branch, or be added to something. A branch can have one such call.</source>
        <translation>함수가 자기 자신을 부를 때는 그 호출이 갈래의 값 전체이거나 다른 값에 더해져야 합니다. 이런 호출은 한 갈래에 하나만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>This loop may never end.</source>
        <translation>이 반복은 끝나지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>This loop takes more than {0} dice and values on average.</source>
        <translation>이 반복은 굴리고 계산할 것이 평균 {0}개를 넘습니다.</translation>
    </message>
    <message>
        <source>This loop’s arguments can take too many values to check that it ends. To count turns, add 1 to the call instead: 1+@f().</source>
        <translation>인수가 가질 수 있는 값이 너무 많아 이 반복이 끝나는지 확인할 수 없습니다. 횟수를 세려면 호출에 1을 더하세요. 예: 1+@f()</translation>
    </message>
    <message>
        <source>These numbers could say how many the bag holds. For that, write {0}.</source>
        <translation>이 수들은 주머니에 든 개수일 수도 있습니다. 개수라면 {0}처럼 쓰세요.</translation>
    </message>
    <message>
        <source>{0} or more</source>
        <translation>{0} 이상</translation>
    </message>
    <message>
        <source>{0} or less</source>
        <translation>{0} 이하</translation>
    </message>
    <message>
        <source>mean {0} · sd {1} · {2}</source>
        <translation>기댓값 {0} · 표준편차 {1} · {2}</translation>
    </message>
    <message>
        <source>This loop’s totals have no end, and the answer depends on them all. To count it exactly, give it a limit with min or max.</source>
        <translation>이 반복의 합계에는 끝이 없고, 답이 그 모든 값에 달려 있습니다. 정확히 계산하려면 min이나 max로 한계를 정하세요.</translation>
    </message>
    <message>
        <source>a prime</source>
        <translation>소수</translation>
    </message>
    <message>
        <source>a divisor of {0}</source>
        <translation>{0}의 약수</translation>
    </message>
    <message>
        <source>the number of tries until {0}</source>
        <translation>{0:-을/ㄹ} 때까지 던진 횟수</translation>
    </message>
    <message>
        <source>what is left of {0} once {1} has cancelled equal faces</source>
        <translation>{0}에서 {1:과/와} 같은 눈을 하나씩 지우고 남은 것</translation>
    </message>
    <message>
        <source>the suits of {0}</source>
        <translation>{0}의 무늬</translation>
    </message>
    <message>
        <source>raise to the power {0}</source>
        <translation>{0}제곱하기</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>스페이드</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>다이아몬드</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>클로버</translation>
    </message>
    <message>
        <source>draw {0} from {1} without putting any back</source>
        <translation>{1}에서 {0:을/를} 한꺼번에 뽑기</translation>
    </message>
    <message>
        <source>{0} drawn from {1}</source>
        <translation>{1}에서 뽑은 {0}</translation>
    </message>
    <message>
        <source>name a bag, from which draws go on</source>
        <translation>이어서 뽑을 주머니에 이름 붙이기</translation>
    </message>
    <message>
        <source>define a function</source>
        <translation>함수 정의하기</translation>
    </message>
    <message>
        <source>take things from a bag without putting them back</source>
        <translation>주머니에서 다시 넣지 않고 뽑기</translation>
    </message>
    <message>
        <source>the suits of some cards</source>
        <translation>카드의 무늬</translation>
    </message>
    <message>
        <source>how many sorted pairs the first pool wins</source>
        <translation>큰 눈부터 겨루어 앞쪽이 이긴 횟수</translation>
    </message>
    <message>
        <source>a pool, less the dice that another cancels</source>
        <translation>상대와 같은 눈을 지우고 남은 주사위</translation>
    </message>
    <message>
        <source>how many throws it takes until a condition holds</source>
        <translation>조건에 맞을 때까지 던진 횟수</translation>
    </message>
    <message>
        <source>the successes in some trials with one chance</source>
        <translation>확률이 같은 시행을 반복할 때의 성공 횟수</translation>
    </message>
    <message>
        <source>A range that does not start at 1 can have at most {0} numbers.</source>
        <translation>1에서 시작하지 않는 범위에는 수를 {0}개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Say what the bag holds: {0}, a range such as 1..45, or cards.</source>
        <translation>주머니에 든 것을 적으세요. 예: {0}, 1..45, 카드</translation>
    </message>
    <message>
        <source>The bag holds no “{0}”.</source>
        <translation>주머니에 없는 것입니다: “{0}”</translation>
    </message>
    <message>
        <source>Say how many to draw and from what, as in draw(6, 1..45).</source>
        <translation>어디에서 몇 개를 뽑을지 적으세요. 예: draw(6, 1..45)</translation>
    </message>
    <message>
        <source>A function lists its parameters in brackets, as in def @double(@n) = 2*@n.</source>
        <translation>함수의 매개변수는 괄호 안에 적습니다. 예: def @double(@n) = 2*@n</translation>
    </message>
    <message>
        <source>{0} is a function. Put brackets after it.</source>
        <translation>{0} 함수 뒤에 괄호를 붙이세요.</translation>
    </message>
    <message>
        <source>The number of arguments of {0} must be {1}.</source>
        <translation>{0} 함수의 인수는 {1}개여야 합니다.</translation>
    </message>
    <message>
        <source>Say what to wait for, as in tries(1d6 = 6).</source>
        <translation>무엇이 나올 때까지 던질지 적으세요. 예: tries(1d6 = 6)</translation>
    </message>
    <message>
        <source>What is drawn can only be kept or dropped. To count some of it, use count.</source>
        <translation>뽑은 것에는 남기기와 버리기만 쓸 수 있습니다. 개수를 세려면 count를 쓰세요.</translation>
    </message>
    <message>
        <source>A chance can have at most {0} decimal places. Write it as a fraction, such as 1/6.</source>
        <translation>확률은 소수점 아래 {0}자리까지 쓸 수 있습니다. 1/6처럼 분수로 쓰세요.</translation>
    </message>
    <message>
        <source>These weights are too fine. Round them.</source>
        <translation>가중치의 자릿수가 너무 많습니다. 반올림하세요.</translation>
    </message>
    <message>
        <source>Give this face a weight too.</source>
        <translation>이 면에도 가중치를 적으세요.</translation>
    </message>
    <message>
        <source>A chance from 0 to 1 must follow the number of trials, as in binomial(5, 0.8).</source>
        <translation>시행 횟수 뒤에 0부터 1까지의 확률을 적으세요. 예: binomial(5, 0.8)</translation>
    </message>
    <message>
        <source>This takes two pools, as in {0}.</source>
        <translation>겨룰 주사위 두 묶음이 필요합니다. 예: {0}</translation>
    </message>
    <message>
        <source>{0} is a bag. Say how many to draw from it.</source>
        <translation>{0} 주머니에서 몇 개를 뽑을지 적으세요.</translation>
    </message>
    <message>
        <source>Define this function before the one that uses it.</source>
        <translation>이 함수를 먼저 정의한 뒤에 다른 함수에서 쓰세요.</translation>
    </message>
    <message>
        <source>{0} needs brackets: {1}.</source>
        <translation>{0} 뒤에는 괄호가 필요합니다: {1}.</translation>
    </message>
    <message>
        <source>the number of times {1} comes up in {0}</source>
        <translation>{0} 중 {1:이/가} 나온 개수</translation>
    </message>
    <message>
        <source>the size of the largest matching set in {0}</source>
        <translation>{0} 중 같은 것의 최대 개수</translation>
    </message>
    <message>
        <source>the total of {0} counting only {1}</source>
        <translation>{0} 중 {1}만 더한 값</translation>
    </message>
    <message>
        <source>the product of two {0}</source>
        <translation>두 {0}의 눈의 곱</translation>
    </message>
    <message>
        <source>the difference between two {0}</source>
        <translation>두 {0}의 눈의 차</translation>
    </message>
    <message>
        <source>the difference between {0} and {1}</source>
        <translation>{0:과/와} {1}의 차</translation>
    </message>
    <message>
        <source>{0}+{1}</source>
        <translation>{0}+{1}</translation>
    </message>
    <message>
        <source>{0}−{1}</source>
        <translation>{0}−{1}</translation>
    </message>
    <message>
        <source>{0}×{1}</source>
        <translation>{0}×{1}</translation>
    </message>
    <message>
        <source>{0}÷{1} rounded down</source>
        <translation>{0}÷{1:을/를} 내림한 값</translation>
    </message>
    <message>
        <source>{0}÷{1} rounded up</source>
        <translation>{0}÷{1:을/를} 올림한 값</translation>
    </message>
    <message>
        <source>{0}÷{1} rounded to the nearest</source>
        <translation>{0}÷{1:을/를} 반올림한 값</translation>
    </message>
    <message>
        <source>{0}^{1}</source>
        <translation>{0}^{1}</translation>
    </message>
    <message>
        <source>−{0}</source>
        <translation>−{0}</translation>
    </message>
    <message>
        <source>|{0}|</source>
        <translation>|{0}|</translation>
    </message>
    <message>
        <source>the remainder of {0}÷{1}</source>
        <translation>{0:을/를} {1:으로/로} 나눈 나머지</translation>
    </message>
    <message>
        <source>it is {0}</source>
        <translation>{0}이기</translation>
    </message>
    <message>
        <source>{0} if {1}</source>
        <translation>{1:-으면/면} {0}</translation>
    </message>
    <message>
        <source>once</source>
        <translation>1개</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>2개</translation>
    </message>
    <message>
        <source>{0} times</source>
        <translation>{0}개</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>their sum</source>
        <translation>결과의 합</translation>
    </message>
    <message>
        <source>the total</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>{0} never comes up in {1}</source>
        <translation>{1} 중 {0:이/가} 하나도 안 나오기</translation>
    </message>
    <message>
        <source>{0} comes up {1} in {2}</source>
        <translation>{2} 중 {0:이/가} {1} 나오기</translation>
    </message>
    <message>
        <source>{0} come up the same</source>
        <translation>{0:이/가} 모두 같기</translation>
    </message>
    <message>
        <source>{0} come up all different</source>
        <translation>{0:이/가} 모두 다르기</translation>
    </message>
    <message>
        <source>there is a straight of {1} or more in {0}</source>
        <translation>{0}에서 연속된 수가 {1}개 이상 나오기</translation>
    </message>
    <message>
        <source>there are {1} or more of a kind in {0}</source>
        <translation>{0} 중 같은 것이 {1}개 이상 나오기</translation>
    </message>
    <message>
        <source>it is not so that ({0})</source>
        <translation>({0:-은/ㄴ} 경우)가 아니기</translation>
    </message>
    <message>
        <source>({0:s})</source>
        <extracomment>A clause in brackets. The :s only tells this from the pattern for a noun.</extracomment>
        <translation>({0:-은/ㄴ} 경우)이기</translation>
    </message>
    <message>
        <source>the outcome of {0}</source>
        <translation>{0}의 결과</translation>
    </message>
    <message>
        <source>{0} succeeds</source>
        <translation>{0}에서 성공하기</translation>
    </message>
    <message>
        <source>{0} holds</source>
        <translation>{0:이/가} 참이기</translation>
    </message>
    <message>
        <source>{0} is not 0</source>
        <translation>{0:이/가} 0이 아니기</translation>
    </message>
    <message>
        <source>{0}, succeed if {1}</source>
        <translation>{0:-은/ㄴ} {1:-으면/면} 성공</translation>
    </message>
    <message>
        <source>let {0} be a die that gives {1}</source>
        <translation>{0:은/는} 굴릴 때마다 {1:이/가} 나오는 주사위</translation>
    </message>
    <message>
        <source>{0}, call it {1}</source>
        <translation>{1:은/는} {0:-은/ㄴ} 결과</translation>
    </message>
    <message>
        <source>{0} is a bag ({1}), and nothing is put back</source>
        <translation>주머니 {0}({1})에서 뽑은 것은 다시 넣지 않음</translation>
    </message>
    <message>
        <source>count only cases where {0}</source>
        <translation>단, {0:-음/ㅁ}</translation>
    </message>
    <message>
        <source>for each of {0}, {1}</source>
        <translation>{0:은/는} 각각 {1:-은/ㄴ} 결과</translation>
    </message>
    <message>
        <source>you get {0}</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>the result is {0}</source>
        <translation>{0} 구하기</translation>
    </message>
    <message>
        <source>all this {0} times: {1}</source>
        <translation>전체를 {0}회 반복: {1}</translation>
    </message>
    <message>
        <source>roll again on {0} and add 1 less to the same die</source>
        <translation>{0:이/가} 나올 때마다 또 굴려 1을 뺀 값을 그 주사위에 더하기</translation>
    </message>
    <message>
        <source>roll again on {0} and add to the same die</source>
        <translation>{0:이/가} 나올 때마다 또 굴려 그 주사위에 더하기</translation>
    </message>
    <message>
        <source>add another die on {0} that counts 1 less</source>
        <translation>{0:이/가} 나올 때마다 1 작게 치는 주사위를 하나 더 굴리기</translation>
    </message>
    <message>
        <source>add another die on {0}</source>
        <translation>{0:이/가} 나올 때마다 하나 더 굴리기</translation>
    </message>
    <message>
        <source>the highest total</source>
        <translation>가장 큰 합계</translation>
    </message>
    <message>
        <source>the lowest total</source>
        <translation>가장 작은 합계</translation>
    </message>
    <message>
        <source>the highest {0} results</source>
        <translation>큰 값 {0}개</translation>
    </message>
    <message>
        <source>the lowest {0} results</source>
        <translation>작은 값 {0}개</translation>
    </message>
    <message>
        <source>the highest</source>
        <translation>가장 큰 눈</translation>
    </message>
    <message>
        <source>the lowest</source>
        <translation>가장 작은 눈</translation>
    </message>
    <message>
        <source>the highest {0}</source>
        <translation>큰 눈 {0}개</translation>
    </message>
    <message>
        <source>the lowest {0}</source>
        <translation>작은 눈 {0}개</translation>
    </message>
    <message>
        <source>keep {0}</source>
        <translation>{0}만 남기기</translation>
    </message>
    <message>
        <source>drop {0}</source>
        <translation>{0} 버리기</translation>
    </message>
    <message>
        <source>{1} of {0}</source>
        <extracomment>{0} is some dice, and {1} is such as &quot;the highest 3&quot;.</extracomment>
        <translation>{0} 중 {1}</translation>
    </message>
    <message>
        <source>all but {1} of {0}</source>
        <translation>{0}에서 {1:을/를} 버리고 남은 것</translation>
    </message>
    <message>
        <source>as follows: {0}</source>
        <translation>다음과 같이 정한 값: {0}</translation>
    </message>
    <message>
        <source>what you get if you {0}</source>
        <translation>{0:-은/ㄴ} 결과</translation>
    </message>
    <message>
        <source>exploding {0}</source>
        <translation>폭발하는 {0}</translation>
    </message>
    <message>
        <source>the larger of {0}</source>
        <translation>{0} 중 큰 값</translation>
    </message>
    <message>
        <source>the smaller of {0}</source>
        <translation>{0} 중 작은 값</translation>
    </message>
    <message>
        <source>the number of wins for {0} against {1} when paired from the highest down</source>
        <translation>큰 눈부터 짝지어 {0:이/가} {1:을/를} 이긴 횟수</translation>
    </message>
    <message>
        <source>@{0}({1})</source>
        <extracomment>A call of a function, and its arguments.</extracomment>
        <translation>@{0}({1})</translation>
    </message>
    <message>
        <source>1 if {0}, otherwise 0</source>
        <translation>{0:-으면/면} 1, 아니면 0</translation>
    </message>
    <message>
        <source>the number of heads in {0}</source>
        <translation>{0} 중 앞면의 개수</translation>
    </message>
    <message>
        <source>{0:s}, {1}</source>
        <extracomment>Joins two steps of a roll. The :s only tells this from the pattern of a list.</extracomment>
        <translation>{0:-고} {1}</translation>
    </message>
    <message>
        <source>the number {0}</source>
        <translation>{0}의 눈</translation>
    </message>
    <message>
        <source>a face that is {0}</source>
        <translation>{0}인 눈</translation>
    </message>
    <message>
        <source>one that is {0}</source>
        <translation>{0}인 것</translation>
    </message>
    <message>
        <source>{0} differs from {1}</source>
        <translation>{0:과/와} {1:이/가} 서로 다르기</translation>
    </message>
    <message>
        <source>{0} equals {1}</source>
        <translation>{0:과/와} {1:이/가} 같기</translation>
    </message>
    <message>
        <source>{0} is more than {1}</source>
        <translation>{0:이/가} {1}보다 크기</translation>
    </message>
    <message>
        <source>{0} is less than {1}</source>
        <translation>{0:이/가} {1}보다 작기</translation>
    </message>
    <message>
        <source>{0} is not {1}</source>
        <translation>{0:이/가} {1:이/가} 아니기</translation>
    </message>
    <message>
        <source>{0} : {1}</source>
        <translation>{0} : {1}</translation>
    </message>
    <message>
        <source>faces {0}</source>
        <translation>눈: {0}</translation>
    </message>
    <message>
        <source>faces in the ratio {0}</source>
        <translation>{0}의 비율</translation>
    </message>
    <message>
        <source>faces {0} in the ratio {1}</source>
        <translation>눈은 {0}, 비율은 {1}</translation>
    </message>
    <message>
        <source>a deck of 52</source>
        <translation>52장 한 벌</translation>
    </message>
    <message>
        <source>{1} {0}</source>
        <extracomment>{0} is a thing in a bag, and {1} is how many there are.</extracomment>
        <translation>{0} {1}개</translation>
    </message>
    <message>
        <source>{1} marked {0}</source>
        <translation>{0:이/가} 적힌 것 {1}개</translation>
    </message>
    <message>
        <source>a bag ({0})</source>
        <translation>주머니({0})</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>카드 한 장</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>수 하나</translation>
    </message>
    <message>
        <source>one</source>
        <translation>하나</translation>
    </message>
    <message>
        <source>{0} numbers</source>
        <translation>수 {0}개</translation>
    </message>
    <message>
        <source>{0} things</source>
        <translation>{0}개</translation>
    </message>
    <message>
        <source>{0} cards</source>
        <translation>카드 {0}장</translation>
    </message>
    <message>
        <source>{0} with {1} taken out</source>
        <translation>{0}에서 {1}개를 빼고 남은 것</translation>
    </message>
    <message>
        <source>a die ({0})</source>
        <translation>주사위({0})</translation>
    </message>
    <message>
        <source>one drawn from {0}</source>
        <translation>{0}에서 뽑은 것</translation>
    </message>
    <message>
        <source>a pick in the ratio {0}</source>
        <translation>{0}의 비율로 뽑은 것</translation>
    </message>
    <message>
        <source>a pick from ({0})</source>
        <translation>({0}) 중에서 뽑은 것</translation>
    </message>
    <message>
        <source>the number of successes in {0} trials with a chance of {1} each</source>
        <translation>성공 확률이 {1}인 시행 {0}번의 성공 횟수</translation>
    </message>
    <message>
        <source>a die with {0} sides</source>
        <translation>{0}면 주사위</translation>
    </message>
    <message>
        <source>{0} dice with {1} sides</source>
        <translation>{1}면 주사위 {0}개</translation>
    </message>
    <message>
        <source>{0} coins</source>
        <translation>동전 {0}개</translation>
    </message>
    <message>
        <source>{0} dice ({1})</source>
        <translation>주사위({1}) {0}개</translation>
    </message>
    <message>
        <source>as many {0} as {1}</source>
        <translation>{1}개의 {0}</translation>
    </message>
    <message>
        <source>draw {0} from {1}</source>
        <translation>{1}에서 {0} 뽑기</translation>
    </message>
    <message>
        <source>pick one in the ratio {0}</source>
        <translation>{0}의 비율로 하나 뽑기</translation>
    </message>
    <message>
        <source>toss {0} (heads is 1 and tails 0)</source>
        <translation>{0}(앞면 1, 뒷면 0) 던지기</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>정수를 입력하세요.</translation>
    </message>
    <message>
        <source>Enter a whole number from {0} to {1}.</source>
        <translation>{0}부터 {1}까지의 정수를 입력하세요.</translation>
    </message>
    <message>
        <source>Enter a probability between 0 and 1, such as 0.8, 80% or 4/5.</source>
        <translation>0과 1 사이의 확률을 0.8, 80%, 4/5처럼 입력하세요.</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>합</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>차</translation>
    </message>
    <message>
        <source>The product</source>
        <translation>곱</translation>
    </message>
    <message>
        <source>The number made of the digits</source>
        <translation>숫자로 만든 자연수</translation>
    </message>
    <message>
        <source>At least one is…</source>
        <translation>적어도 하나는…</translation>
    </message>
    <message>
        <source>All are…</source>
        <translation>모두…</translation>
    </message>
    <message>
        <source>None is…</source>
        <translation>하나도 나오지 않는 것은…</translation>
    </message>
    <message>
        <source>How many are…</source>
        <translation>나오는 개수(횟수)…</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>모두 같음</translation>
    </message>
    <message>
        <source>All different</source>
        <translation>모두 다름</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>The first is greater than the second</source>
        <translation>첫 번째가 두 번째보다 큼</translation>
    </message>
    <message>
        <source>The first is less than the second</source>
        <translation>첫 번째가 두 번째보다 작음</translation>
    </message>
    <message>
        <source>ax + by</source>
        <translation>ax + by</translation>
    </message>
    <message>
        <source>The score, with points for…</source>
        <translation>점수의 합(점수를 얻는 경우는…)</translation>
    </message>
    <message>
        <source>Standing together</source>
        <translation>이웃하여 서기</translation>
    </message>
    <message>
        <source>What is looked at</source>
        <translation>살펴볼 것</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>얻는 점수</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>아닐 때</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>누가</translation>
    </message>
    <message>
        <source>Next to whom</source>
        <translation>누구와</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>아님</translation>
    </message>
    <message>
        <source>Equal to</source>
        <translation>다음 수와 같음</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>다음 수 이상</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>다음 수 이하</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>다음 수보다 큼</translation>
    </message>
    <message>
        <source>Less than</source>
        <translation>다음 수보다 작음</translation>
    </message>
    <message>
        <source>From … to …</source>
        <translation>다음 범위</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>짝수</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>홀수</translation>
    </message>
    <message>
        <source>Prime</source>
        <translation>소수</translation>
    </message>
    <message>
        <source>A multiple of</source>
        <translation>다음 수의 배수</translation>
    </message>
    <message>
        <source>A divisor of</source>
        <translation>다음 수의 약수</translation>
    </message>
    <message>
        <source>What it must be</source>
        <translation>나와야 하는 것</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>수</translation>
    </message>
    <message>
        <source>Upper end</source>
        <translation>범위의 끝</translation>
    </message>
    <message>
        <source>And or or</source>
        <translation>그리고, 또는</translation>
    </message>
    <message>
        <source>And</source>
        <translation>그리고</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>또는</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>이 부분 빼기</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>구하는 것</translation>
    </message>
    <message>
        <source>The probability of an event</source>
        <translation>사건의 확률</translation>
    </message>
    <message>
        <source>E(X) and V(X), where X is</source>
        <translation>확률변수 X의 E(X)와 V(X)</translation>
    </message>
    <message>
        <source>Given that…</source>
        <translation>조건 추가</translation>
    </message>
    <message>
        <source>Given that</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>“{0}” is listed twice.</source>
        <translation>같은 이름이 두 번 있습니다: “{0}”</translation>
    </message>
    <message>
        <source>The shares of the groups must add up to 100%.</source>
        <translation>각 집단의 비율의 합이 100%여야 합니다.</translation>
    </message>
    <message>
        <source>The chances of the bags must add up to 1.</source>
        <translation>각 주머니를 고를 확률의 합이 1이어야 합니다.</translation>
    </message>
    <message>
        <source>More lots win than there are.</source>
        <translation>당첨 제비가 전체 제비보다 많습니다.</translation>
    </message>
    <message>
        <source>A row can have at most {0} people.</source>
        <translation>한 줄에는 {0}명까지 세울 수 있습니다.</translation>
    </message>
    <message>
        <source>There is nothing to draw from.</source>
        <translation>꺼낼 것이 없습니다.</translation>
    </message>
    <message>
        <source>You cannot draw {0} from {1} without putting any back.</source>
        <translation>다시 넣지 않고는 {1}개에서 {0}개를 뽑을 수 없습니다.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>동시에</translation>
    </message>
    <message>
        <source>One after another</source>
        <translation>차례로</translation>
    </message>
    <message>
        <source>One after another, putting each back</source>
        <translation>차례로, 다시 넣으면서(복원추출)</translation>
    </message>
    <message>
        <source>One after another, without putting back</source>
        <translation>차례로, 다시 넣지 않고(비복원추출)</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>동전</translation>
    </message>
    <message>
        <source>Balls from a bag</source>
        <translation>주머니 속의 공</translation>
    </message>
    <message>
        <source>Number cards</source>
        <translation>숫자 카드</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>제비뽑기</translation>
    </message>
    <message>
        <source>Moving a ball</source>
        <translation>공 옮기고 꺼내기</translation>
    </message>
    <message>
        <source>Groups and rates</source>
        <translation>집단별 비율</translation>
    </message>
    <message>
        <source>Choosing people</source>
        <translation>대표 뽑기</translation>
    </message>
    <message>
        <source>People in a row</source>
        <translation>한 줄로 세우기</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>시행</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>횟수</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>뽑는 수</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Probability of success</source>
        <translation>성공할 확률</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Enter a short name, without quotation marks.</source>
        <translation>따옴표 없이 짧은 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>적힌 수</translation>
    </message>
    <message>
        <source>Enter up to {0} whole numbers, as in “1 to 20” or “1, 1, 2, 3”.</source>
        <translation>“1~20”이나 “1, 1, 2, 3”처럼 정수를 {0}개까지 입력하세요.</translation>
    </message>
    <message>
        <source>Lots in all</source>
        <translation>전체 제비</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>당첨 제비</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>{0} 빼기</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>종류 추가</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>상금</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>장수</translation>
    </message>
    <message>
        <source>How many: {0}</source>
        <translation>개수: {0}</translation>
    </message>
    <message>
        <source>Bag {0}</source>
        <translation>주머니 {0}</translation>
    </message>
    <message>
        <source>Remove the third bag</source>
        <translation>세 번째 주머니 빼기</translation>
    </message>
    <message>
        <source>In bag {0}: {1}</source>
        <translation>주머니 {0}의 {1}</translation>
    </message>
    <message>
        <source>Chance of the bag</source>
        <translation>주머니를 고를 확률</translation>
    </message>
    <message>
        <source>Chance of bag {0}</source>
        <translation>고를 확률: 주머니 {0}</translation>
    </message>
    <message>
        <source>A third bag</source>
        <translation>주머니 추가</translation>
    </message>
    <message>
        <source>Looking for</source>
        <translation>알아볼 특성</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>집단</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>전체 중 비율</translation>
    </message>
    <message>
        <source>Rate in it</source>
        <translation>특성의 비율</translation>
    </message>
    <message>
        <source>Share of {0}</source>
        <translation>전체 중 {0}의 비율</translation>
    </message>
    <message>
        <source>Rate in {0}</source>
        <translation>{0}에서 특성의 비율</translation>
    </message>
    <message>
        <source>Remove this trial</source>
        <translation>이 시행 빼기</translation>
    </message>
    <message>
        <source>Then another trial</source>
        <translation>다른 시행 추가</translation>
    </message>
    <message>
        <source>{0}{1}</source>
        <translation>{0}{1}</translation>
    </message>
    <message>
        <source>a face that is not {0}</source>
        <translation>{0:이/가} 아닌 눈</translation>
    </message>
    <message>
        <source>one that is not {0}</source>
        <translation>{0:이/가} 아닌 것</translation>
    </message>
    <message>
        <source>A whole script that draws from a saved bag cannot be repeated. Repeat one result, as in 3x draw(1, {0}).</source>
        <translation>저장한 주머니에서 뽑는 스크립트는 통째로 반복할 수 없습니다. 3x draw(1, {0})처럼 결과 하나만 반복하세요.</translation>
    </message>
    <message>
        <source>Only let and bag statements can stand here.</source>
        <translation>여기에는 let 문과 bag 문만 올 수 있습니다.</translation>
    </message>
    <message>
        <source>Enter real throws under Groups, and they are tested here.</source>
        <translation>직접 던진 결과를 “모둠”에 입력하면 여기에서 검정합니다.</translation>
    </message>
    <message>
        <source>The table is read as trials, and times that the event happened.</source>
        <translation>시행 횟수와 사건이 일어난 횟수를 적은 표로 읽었습니다.</translation>
    </message>
    <message>
        <source>There are several counts beside the trials. Keep only that of the event, or head it “event”.</source>
        <translation>시행 횟수 말고도 횟수가 여러 가지 있습니다. 사건이 일어난 횟수만 남기거나, 그 제목을 “사건”으로 바꾸세요.</translation>
    </message>
    <message>
        <source>Line {0}: “{1}” is not a count.</source>
        <translation>{0}행: 횟수로 읽을 수 없습니다(“{1}”).</translation>
    </message>
    <message>
        <source>Line {0}: the event cannot happen {1} times in {2} trials.</source>
        <translation>{0}행: {2}회 시행에서 사건이 {1}번 일어날 수는 없습니다.</translation>
    </message>
    <message>
        <source>Groups that lack a count, and are left out: {0}.</source>
        <translation>횟수가 비어 있는 모둠 {0}개는 제외했습니다.</translation>
    </message>
    <message>
        <source>Each count holds the one before, so they are read as running totals.</source>
        <translation>횟수가 계속 늘어나므로 누적 횟수로 읽었습니다.</translation>
    </message>
    <message>
        <source>New problem</source>
        <translation>새 문제</translation>
    </message>
    <message>
        <source>Number spinner</source>
        <translation>수가 적힌 원판</translation>
    </message>
    <message>
        <source>Colour spinner</source>
        <translation>색칠한 원판</translation>
    </message>
    <message>
        <source>Lottery</source>
        <translation>복권과 상금</translation>
    </message>
    <message>
        <source>Binomial trials</source>
        <translation>독립시행(이항분포)</translation>
    </message>
    <message>
        <source>Choosing a bag</source>
        <translation>주머니 골라 꺼내기</translation>
    </message>
    <message>
        <source>Show the chance of each band or word</source>
        <translation>판정 등급이나 낱말마다 확률 표시</translation>
    </message>
    <message>
        <source>Show the chance of each total</source>
        <translation>합계마다 확률 표시</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>{0}행: {1}</translation>
    </message>
    <message>
        <source>{0}: chance of each band</source>
        <translation>{0}: 등급별 확률</translation>
    </message>
    <message>
        <source>{0}: chance of each total</source>
        <translation>{0}: 합계별 확률</translation>
    </message>
    <message>
        <source>This result has no bands. Name some, as in {0}.</source>
        <translation>이 결과에는 판정 등급이 없습니다. 다음과 같이 이름을 붙이세요: {0}</translation>
    </message>
    <message>
        <source>A sweep can list at most {0} chances. Give its names fewer values.</source>
        <translation>확률은 {0}개까지 나열할 수 있습니다. 이름에 주는 값의 개수를 줄이세요.</translation>
    </message>
</context>
<context>
    <name>astragal::app::AttackDraft</name>
    <message>
        <source>With no armour class and no target, the damage follows all but a natural 1.</source>
        <translation>방어도도 공격 대상도 없으면 눈이 1일 때만 빼고 피해를 굴립니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::BagBoard</name>
    <message>
        <source>%1 of %2 left</source>
        <translation>%2개 중 %1개 남음</translation>
    </message>
    <message>
        <source>Put back: %1</source>
        <translation>되돌림: %1</translation>
    </message>
    <message>
        <source>Taken out: %1</source>
        <translation>빼 둠: %1</translation>
    </message>
</context>
<context>
    <name>astragal::app::BagDraft</name>
    <message>
        <source>Rolls draw from it like this: draw(2, %1)</source>
        <translation>굴림에서는 이렇게 뽑습니다: draw(2, %1)</translation>
    </message>
</context>
<context>
    <name>astragal::app::BagFilling</name>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>White</source>
        <translation>하양</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>Say what the bag holds.</source>
        <translation>주머니에 넣을 것을 적으세요.</translation>
    </message>
    <message>
        <source>Put a ball in the bag.</source>
        <translation>주머니에 공을 넣으세요.</translation>
    </message>
    <message>
        <source>Type or paste the names.</source>
        <translation>이름을 입력하거나 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Names: %1</source>
        <translation>%1명</translation>
    </message>
    <message>
        <source>more than once: %1</source>
        <translation>겹치는 이름: %1</translation>
    </message>
</context>
<context>
    <name>astragal::app::BagForm</name>
    <message>
        <source>At most %1 names can be put in order.</source>
        <translation>순서는 %1명까지만 정할 수 있습니다.</translation>
    </message>
    <message>
        <source>The list is too long. Save it as a table with No repeats.</source>
        <translation>명단이 너무 깁니다. 표로 저장하고 “중복 없이”를 켜세요.</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>명단</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>덱</translation>
    </message>
    <message>
        <source>Saved as “%1”. Click it to draw on.</source>
        <translation>저장했습니다. “%1” 버튼을 누를 때마다 이어서 뽑습니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::BagGames</name>
    <message>
        <source>A bag of balls</source>
        <translation>공 주머니</translation>
    </message>
    <message>
        <source>Fill the bag, and draw some balls at once.</source>
        <translation>주머니에 공을 넣고, 정한 개수만큼 한꺼번에 꺼냅니다.</translation>
    </message>
    <message>
        <source>3 red and 2 blue</source>
        <translation>빨간 공 3개, 파란 공 2개</translation>
    </message>
    <message>
        <source>Lots and order</source>
        <translation>제비뽑기와 순서 정하기</translation>
    </message>
    <message>
        <source>Pick some names from a list, or put them all in a random order.</source>
        <translation>명단에서 몇 명을 뽑거나, 사다리 타기처럼 모두의 순서를 정합니다.</translation>
    </message>
    <message>
        <source>from a list of names</source>
        <translation>명단에서 뽑기 · 사다리 타기</translation>
    </message>
    <message>
        <source>A deck of cards</source>
        <translation>카드 한 벌</translation>
    </message>
    <message>
        <source>Deal from 52 cards, with no jokers.</source>
        <translation>조커를 뺀 카드 52장에서 뽑습니다.</translation>
    </message>
    <message>
        <source>52 playing cards</source>
        <translation>트럼프 카드 52장</translation>
    </message>
</context>
<context>
    <name>astragal::app::BreakdownView</name>
    <message>
        <source>Die %1 of %2 shows %3</source>
        <translation>주사위 %2개 중 %1번째, 눈 %3</translation>
    </message>
    <message>
        <source>, dropped</source>
        <translation>, 버림</translation>
    </message>
    <message>
        <source>, held</source>
        <translation>, 고정됨</translation>
    </message>
    <message>
        <source>Ball %1 of %2 is %3</source>
        <translation>공 %2개 중 %1번째: %3</translation>
    </message>
    <message>
        <source>Card %1 of %2 is %3</source>
        <translation>카드 %2장 중 %1번째: %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a card&apos;s rank and suit</comment>
        <translation>%2 %1</translation>
    </message>
</context>
<context>
    <name>astragal::app::Campaign</name>
    <message>
        <source>“%1” cannot be rolled. %2</source>
        <translation>“%1” 굴림에 문제가 있어 굴릴 수 없습니다. %2</translation>
    </message>
    <message>
        <source>The game of “%1” is not installed. The roll is kept for when it is.</source>
        <translation>“%1”의 게임이 설치되어 있지 않습니다. 굴림은 그대로 보관합니다.</translation>
    </message>
    <message>
        <source>Every row of %1 had been drawn, so all are back in.</source>
        <translation>%1의 항목을 모두 뽑아서 처음부터 다시 뽑습니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::CardWriter</name>
    <message>
        <source>some dice held</source>
        <translation>일부 주사위 고정</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>명중 굴림 %1</translation>
    </message>
    <message>
        <source>All miss</source>
        <translation>모두 빗나감</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>피해</translation>
    </message>
    <message>
        <source>damage, if it hits</source>
        <translation>명중 시 피해</translation>
    </message>
    <message>
        <source>damage, if all hit</source>
        <translation>모두 명중 시 피해</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>결과 %1</translation>
    </message>
    <message>
        <source>%1 of %2 succeed</source>
        <translation>%2회 중 %1회 성공</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>half of %1</source>
        <translation>%1의 절반</translation>
    </message>
    <message>
        <source>spent %1 %2</source>
        <translation>%2 %1 소모</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>합계 %1</translation>
    </message>
</context>
<context>
    <name>astragal::app::ChartPicture</name>
    <message>
        <source>Chart copied</source>
        <translation>그래프를 복사했습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::ClassData</name>
    <message>
        <source>Cannot read %1 (%2). Choose another file.</source>
        <translation>%1 파일을 읽을 수 없습니다(%2). 다른 파일을 고르세요.</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>count</source>
        <translation>도수</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>나온 값</translation>
    </message>
    <message>
        <source>one die</source>
        <translation>낱개 눈</translation>
    </message>
    <message>
        <source>group</source>
        <translation>모둠</translation>
    </message>
    <message>
        <source>Some letters could not be read. Save the file as “CSV UTF-8” or “Unicode text”.</source>
        <translation>읽을 수 없는 글자가 있습니다. 파일을 “CSV UTF-8”이나 “유니코드 텍스트”로 저장하세요.</translation>
    </message>
    <message>
        <source>Cleared the data</source>
        <translation>자료를 지웠습니다</translation>
    </message>
    <message>
        <source>Replaced the data</source>
        <translation>자료를 바꿨습니다</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여 넣은 내용</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>A table is read against exact odds, and these are too large to count.</source>
        <translation>표를 읽으려면 수학적 확률이 필요한데, 경우의 수가 너무 많아 계산할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::ClassThrows</name>
    <message>
        <source>Group %1</source>
        <translation>%1모둠</translation>
    </message>
</context>
<context>
    <name>astragal::app::CombatantDraft</name>
    <message>
        <source>%1: give a number up to %2.</source>
        <translation>%1: %2 이하의 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최대치</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>방어도</translation>
    </message>
    <message>
        <source>The hit points are over the maximum.</source>
        <translation>체력이 최대치보다 큽니다.</translation>
    </message>
    <message>
        <source>Initiative: give a bonus such as +2, or a total such as 14.</source>
        <translation>우선권: +2 같은 보정값이나 14 같은 결과를 입력하세요.</translation>
    </message>
    <message>
        <source>At most %1 can take part.</source>
        <translation>참가자는 %1명까지입니다.</translation>
    </message>
    <message>
        <source>Someone in this fight has that name already.</source>
        <translation>이 전투에 같은 이름이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>우선권</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>이름을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>astragal::app::Comparison</name>
    <message>
        <source>These odds are too large to count exactly.</source>
        <translation>경우의 수가 너무 많아 정확히 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 beats %2: %3 · ties %4 · loses %5</source>
        <translation>%1 대 %2: 승 %3 · 무 %4 · 패 %5</translation>
    </message>
    <message>
        <source>Replaced the script</source>
        <translation>스크립트를 바꿨습니다</translation>
    </message>
    <message>
        <source>Only the first %1 results are shown.</source>
        <translation>결과는 처음 %1개만 표시합니다.</translation>
    </message>
    <message>
        <source>Some results share dice. Where one is set against another, each is rolled by itself.</source>
        <translation>같은 주사위를 쓰는 결과가 있습니다. 서로 겨룰 때의 확률은 각각 따로 굴린다고 보고 계산했습니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::Completer</name>
    <message>
        <source>Tab completes %1: %2</source>
        <translation>Tab 키로 완성: %1, %2</translation>
    </message>
</context>
<context>
    <name>astragal::app::CountTable</name>
    <message>
        <source>“%1” is not a whole number from 0 to %2.</source>
        <translation>0부터 %2까지의 정수가 아닙니다(“%1”).</translation>
    </message>
    <message>
        <source>Give the number of trials.</source>
        <translation>시행 횟수를 입력하세요.</translation>
    </message>
    <message>
        <source>The event cannot happen %1 times in %2 trials.</source>
        <translation>%2회 시행에서 사건이 %1번 일어날 수는 없습니다.</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1의 자료는 제외했습니다. %2</translation>
    </message>
    <message>
        <source>Cleared the counts</source>
        <translation>횟수를 모두 지웠습니다</translation>
    </message>
    <message>
        <source>Nothing was pasted: this table has room for %1 groups.</source>
        <translation>붙여 넣지 않았습니다. 이 표에는 모둠을 %1개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Pasted the counts</source>
        <translation>횟수를 붙여 넣었습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::DieDraft</name>
    <message>
        <source>Coin</source>
        <translation>동전</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>윷가락</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>이름이 너무 깁니다.</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>이름을 입력하세요.</translation>
    </message>
    <message>
        <source>A die’s name is one word, of letters, digits and _.</source>
        <translation>주사위 이름은 띄어쓰기 없이 글자, 숫자, _로만 짓습니다.</translation>
    </message>
    <message>
        <source>This set has that name already.</source>
        <translation>이 모음에 같은 이름이 이미 있습니다.</translation>
    </message>
    <message>
        <source>This is how the dice of “%1” look.</source>
        <translation>“%1” 모음의 주사위는 이렇게 보입니다.</translation>
    </message>
    <message>
        <source>This is how dice look in a roll such as 2d6[%1].</source>
        <translation>2d6[%1] 같은 굴림의 주사위는 이렇게 보입니다.</translation>
    </message>
    <message>
        <source>Roll it as %1.</source>
        <translation>%1처럼 적어 굴립니다.</translation>
    </message>
    <message>
        <source>It is weighted, and the tray will say so.</source>
        <translation>가중치가 있으므로 주사위 상자에 그 사실이 표시됩니다.</translation>
    </message>
    <message>
        <source>As in Settings</source>
        <translation>설정대로</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>그림을 읽는 중…</translation>
    </message>
</context>
<context>
    <name>astragal::app::Draft</name>
    <message>
        <source>Give it a name.</source>
        <translation>이름을 입력하세요.</translation>
    </message>
    <message>
        <source>This set has that name already.</source>
        <translation>이 모음에 같은 이름이 이미 있습니다.</translation>
    </message>
    <message>
        <source>It is saved as %1</source>
        <translation>저장되는 식: %1</translation>
    </message>
    <message>
        <source>It asks its questions each time that you click it.</source>
        <translation>누를 때마다 필요한 값을 물어봅니다.</translation>
    </message>
    <message>
        <source>Changed “%1”</source>
        <translation>수정했습니다: “%1”</translation>
    </message>
    <message>
        <source>Renamed “%1”</source>
        <translation>이름을 바꿨습니다: “%1”</translation>
    </message>
</context>
<context>
    <name>astragal::app::Editor</name>
    <message>
        <source>Not saved. Your draft waits in its editor.</source>
        <translation>저장하지 않았습니다. 편집 창을 다시 열면 이어서 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Discarded the draft</source>
        <translation>작성 중인 내용을 버렸습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::Evening</name>
    <message>
        <source>%1 of %2 succeeded, and the odds expect %3</source>
        <translation>판정 %2회 중 %1회 성공(기댓값 %3회)</translation>
    </message>
    <message>
        <source>| Who | Rolls | Luck (50% is even) | Checks |</source>
        <translation>| 이름 | 굴린 횟수 | 주사위 운(50%가 보통) | 판정 |</translation>
    </message>
    <message>
        <source>en_GB</source>
        <extracomment>The language whose names of days and months are used, and how it writes a date.</extracomment>
        <translation>ko_KR</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <translation>yyyy년 M월 d일 dddd</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>Log copied</source>
        <translation>로그를 복사했습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::Exports</name>
    <message>
        <source>Cancelled. %1 was not saved.</source>
        <translation>취소했습니다. %1 파일은 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>%1 파일을 저장하지 못했습니다: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 파일을 저장했습니다</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was copied.</source>
        <translation>복사를 취소했습니다.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>복사하는 중…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 저장 중…</translation>
    </message>
    <message>
        <source>%1 Astragal closes when it is done.</source>
        <translation>%1 끝나면 Astragal이 종료됩니다.</translation>
    </message>
    <message>
        <source>%1 So %2 was left as it is. Save under a new name to keep the rest.</source>
        <translation>%1 그래서 %2 파일은 그대로 두었습니다. 나머지 기록은 새 이름으로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>astragal::app::ExpressionField</name>
    <message>
        <source>Checking…</source>
        <translation>확인 중…</translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation>%1 방식: %2</translation>
    </message>
    <message>
        <source>hidden until it is revealed</source>
        <translation>공개할 때까지 숨김</translation>
    </message>
    <message>
        <source>comment: “%1”</source>
        <translation>메모: “%1”</translation>
    </message>
</context>
<context>
    <name>astragal::app::Fairness</name>
    <message>
        <source>%1 rolls of %2</source>
        <translation>%2, %1회</translation>
    </message>
    <message>
        <source>%1, with rare totals pooled</source>
        <translation>%1(드문 값은 묶어서 계산)</translation>
    </message>
    <message>
        <source>a d6 after three sixes</source>
        <translation>6이 세 번 연속 나온 직후의 눈</translation>
    </message>
    <message>
        <source>Is this coin fair?</source>
        <translation>이 동전은 공정할까요?</translation>
    </message>
    <message>
        <source>Do the results fit the exact chances?</source>
        <translation>결과가 수학적 확률과 맞을까요?</translation>
    </message>
    <message>
        <source>Are these dice fair?</source>
        <translation>이 주사위는 공정할까요?</translation>
    </message>
    <message>
        <source>Happened</source>
        <translation>일어남</translation>
    </message>
    <message>
        <source>Did not happen</source>
        <translation>일어나지 않음</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>전체</translation>
    </message>
</context>
<context>
    <name>astragal::app::FilePrompt</name>
    <message>
        <source>Replace the file?</source>
        <translation>파일을 덮어쓸까요?</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 파일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
</context>
<context>
    <name>astragal::app::FollowUps</name>
    <message>
        <source>%1 to succeed</source>
        <translation>성공 확률 %1</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>평균 %1</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>한 번 더 던지기</translation>
    </message>
    <message>
        <source>Spend %1 %2</source>
        <translation>%2 %1 쓰기</translation>
    </message>
    <message>
        <source>%1 (critical)</source>
        <translation>%1(치명타)</translation>
    </message>
    <message>
        <source>+%1 on average</source>
        <translation>평균 +%1</translation>
    </message>
    <message>
        <source>%1 to drop</source>
        <translation>처치 확률 %1</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Deal %1 to %2</source>
        <translation>%2에게 피해 %1</translation>
    </message>
    <message>
        <source>Half: %1</source>
        <translation>절반: %1</translation>
    </message>
</context>
<context>
    <name>astragal::app::FormDraft</name>
    <message>
        <source>This set has that name already.</source>
        <translation>이 모음에 같은 이름이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>이름을 입력하세요.</translation>
    </message>
    <message>
        <source>This name can have only letters, digits and _.</source>
        <translation>이 이름에는 글자와 숫자, _만 쓸 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::FoundList</name>
    <message>
        <source>new</source>
        <translation>새 항목</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>바뀜</translation>
    </message>
    <message>
        <source>yours stays</source>
        <translation>내 것 유지</translation>
    </message>
    <message>
        <source>stays deleted</source>
        <translation>삭제 유지</translation>
    </message>
    <message>
        <source>will be removed</source>
        <translation>삭제 예정</translation>
    </message>
</context>
<context>
    <name>astragal::app::GameList</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 파일을 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 파일을 가져왔습니다</translation>
    </message>
    <message>
        <source>The folder could not be opened. It is %1</source>
        <translation>폴더를 열지 못했습니다. 위치: %1</translation>
    </message>
    <message>
        <source>Replace your game?</source>
        <translation>게임을 덮어쓸까요?</translation>
    </message>
    <message>
        <source>You have a game called %1 already. To keep both, rename the new file first.</source>
        <translation>이름이 같은 게임(%1)이 이미 있습니다. 둘 다 두려면 새 파일의 이름을 먼저 바꾸세요.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
</context>
<context>
    <name>astragal::app::Groups</name>
    <message>
        <source>Which event do the groups count? Pose a problem, or give a target here.</source>
        <translation>모둠이 셀 사건을 정하세요. 문제를 만들거나 아래에 입력하면 됩니다.</translation>
    </message>
    <message>
        <source>There are too many results to tap. Count the event, or paste a sheet.</source>
        <translation>나올 수 있는 결과가 너무 많아 눌러서 셀 수 없습니다. 사건 횟수를 입력하거나 표를 붙여 넣으세요.</translation>
    </message>
</context>
<context>
    <name>astragal::app::Headline</name>
    <message>
        <source>Trials</source>
        <translation>시행 횟수</translation>
    </message>
    <message>
        <source>Relative frequency</source>
        <translation>상대도수</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>수학적 확률</translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation>기댓값</translation>
    </message>
</context>
<context>
    <name>astragal::app::History</name>
    <message>
        <source>The history is empty</source>
        <translation>기록이 비어 있습니다</translation>
    </message>
    <message>
        <source>History copied</source>
        <translation>기록을 복사했습니다</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>결과를 복사했습니다</translation>
    </message>
    <message>
        <source>Some of the kept rolls could not be read.</source>
        <translation>저장된 기록 중 일부를 읽지 못했습니다.</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>기록을 지울까요?</translation>
    </message>
    <message>
        <source>This erases every roll, with the hidden ones and the tallies, and cannot be undone.</source>
        <translation>비밀 굴림과 집계를 포함한 모든 기록이 지워지며, 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>History copied, without the hidden rolls</source>
        <translation>비밀 굴림을 빼고 기록을 복사했습니다</translation>
    </message>
    <message>
        <source>Hidden rolls are not copied</source>
        <translation>비밀 굴림은 복사되지 않습니다</translation>
    </message>
    <message>
        <source>Hidden roll</source>
        <translation>비밀 굴림</translation>
    </message>
</context>
<context>
    <name>astragal::app::Holds</name>
    <message>
        <source>A ball or a card cannot be held, since each roll draws afresh.</source>
        <translation>공과 카드는 굴릴 때마다 새로 뽑으므로 고정할 수 없습니다.</translation>
    </message>
    <message>
        <source>This die cannot be held, since other dice decide its sides, its rules or its turn in a loop.</source>
        <translation>이 주사위는 면의 수나 규칙, 반복 차례가 다른 주사위에 따라 정해지므로 고정할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::Importer</name>
    <message>
        <source>Cannot read %1 (%2). Choose another file.</source>
        <translation>%1 파일을 읽을 수 없습니다(%2). 다른 파일을 고르세요.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was imported.</source>
        <translation>취소했습니다. 아무것도 가져오지 않았습니다.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 읽는 중…</translation>
    </message>
    <message>
        <source>Pasted rolls</source>
        <translation>붙여 넣은 굴림</translation>
    </message>
    <message>
        <source>Astragal sets</source>
        <translation>Astragal 모음</translation>
    </message>
    <message>
        <source>A new set</source>
        <translation>새 모음</translation>
    </message>
    <message>
        <source>Save these sets</source>
        <translation>모음 모두 저장</translation>
    </message>
    <message>
        <source>Save as a set</source>
        <translation>모음으로 저장</translation>
    </message>
    <message>
        <source>Update the set</source>
        <translation>모음 업데이트</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>모음에 추가</translation>
    </message>
    <message>
        <source>Updated “%1”</source>
        <translation>업데이트했습니다: “%1”</translation>
    </message>
    <message>
        <source>Pasted tables</source>
        <translation>붙여 넣은 표</translation>
    </message>
</context>
<context>
    <name>astragal::app::KeyNames</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
</context>
<context>
    <name>astragal::app::Keyboard</name>
    <message>
        <source>Roll. So does a click on the tray; a drag throws that way</source>
        <translation>굴리기. 주사위 상자를 클릭해도 되고, 끌면 그 방향으로 던집니다</translation>
    </message>
    <message>
        <source>Roll what is typed in the field</source>
        <translation>입력란의 식 굴리기</translation>
    </message>
    <message>
        <source>Go to the field. So does typing a digit or D</source>
        <translation>입력란으로 이동. 숫자나 D를 눌러도 됩니다</translation>
    </message>
    <message>
        <source>In the field, recall earlier expressions</source>
        <translation>입력란에서 이전 식 불러오기</translation>
    </message>
    <message>
        <source>In the field, complete a name or a function</source>
        <translation>입력란에서 이름이나 함수 완성하기</translation>
    </message>
    <message>
        <source>On a chart, read bar by bar. On the result’s dice, choose one</source>
        <translation>그래프에서는 막대를 하나씩 읽기, 결과에서는 주사위 고르기</translation>
    </message>
    <message>
        <source>Hold dice: choose with ← →, hold with Enter, and roll the rest with Space</source>
        <translation>주사위 고정: ← →로 고르고 Enter로 고정한 뒤 Space로 나머지 굴리기</translation>
    </message>
    <message>
        <source>Line the dice up, or put them back</source>
        <translation>주사위를 줄 세우거나 제자리로 돌리기</translation>
    </message>
    <message>
        <source>Hide the next rolls, or stop hiding</source>
        <translation>비밀 굴림 켜고 끄기</translation>
    </message>
    <message>
        <source>Reveal the latest hidden roll</source>
        <translation>마지막 비밀 굴림 공개</translation>
    </message>
    <message>
        <source>Read the hidden rolls without revealing them</source>
        <translation>비밀 굴림을 공개하지 않고 확인</translation>
    </message>
    <message>
        <source>Pass the turn on, or back</source>
        <translation>다음 차례 · 이전 차례</translation>
    </message>
    <message>
        <source>Show half and double beside the total</source>
        <translation>합계 옆에 절반과 두 배 표시</translation>
    </message>
    <message>
        <source>Show the evening’s tally beside the tray</source>
        <translation>주사위 상자 옆에 오늘의 집계 표시</translation>
    </message>
    <message>
        <source>Roll a saved roll</source>
        <translation>저장한 굴림 굴리기</translation>
    </message>
    <message>
        <source>Flip a switch</source>
        <translation>스위치 켜기/끄기</translation>
    </message>
    <message>
        <source>Find a saved roll</source>
        <translation>저장한 굴림 찾기</translation>
    </message>
    <message>
        <source>Open a game’s form</source>
        <translation>게임 판정 열기</translation>
    </message>
    <message>
        <source>Save this roll</source>
        <translation>이 굴림 저장</translation>
    </message>
    <message>
        <source>Undo what was deleted, cleared or replaced</source>
        <translation>지우거나 바꾼 것 되돌리기</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Copy the history</source>
        <translation>기록 복사</translation>
    </message>
    <message>
        <source>Copy a link to this roll</source>
        <translation>이 굴림의 링크 복사</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>소리 켜기/끄기</translation>
    </message>
    <message>
        <source>Table mode, or the lab at full screen</source>
        <translation>테이블 모드, 또는 실험실 전체 화면</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>Take the first offer on the card, such as a push</source>
        <translation>결과 아래의 첫 번째 버튼 누르기(예: 강행)</translation>
    </message>
    <message>
        <source>Paste a roll, a character, a monster or a table</source>
        <translation>굴림, 캐릭터, 몬스터나 표 붙여 넣기</translation>
    </message>
    <message>
        <source>Skip the throw, or leave the field, the full screen or the lab</source>
        <translation>애니메이션 건너뛰기, 입력란·전체 화면·실험실에서 나가기</translation>
    </message>
    <message>
        <source>In the field, go on to a new line in the script editor</source>
        <translation>입력란에서 줄을 바꿔 스크립트 편집기로 이어 쓰기</translation>
    </message>
    <message>
        <source>In the script editor, roll the script</source>
        <translation>스크립트 편집기에서 스크립트 굴리기</translation>
    </message>
</context>
<context>
    <name>astragal::app::LabRun</name>
    <message>
        <source>%1 (seed “%2”)</source>
        <translation>%1(시드 “%2”)</translation>
    </message>
    <message>
        <source>Give a whole number of rolls from %1 to %2.</source>
        <translation>횟수는 %1부터 %2까지의 정수로 입력하세요.</translation>
    </message>
    <message>
        <source>No rolls yet</source>
        <translation>아직 시행하지 않았습니다</translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation>%1회</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>평균 %1</translation>
    </message>
    <message>
        <source>any success %1</source>
        <translation>성공의 상대도수 %1</translation>
    </message>
    <message>
        <source>counting the target…</source>
        <translation>사건이 일어난 횟수를 세는 중…</translation>
    </message>
    <message>
        <source>target not counted</source>
        <translation>사건이 일어난 횟수는 세지 않음</translation>
    </message>
    <message>
        <source>exact %1</source>
        <translation>수학적 확률 %1</translation>
    </message>
    <message>
        <source>Cleared the experiment</source>
        <translation>실험을 초기화했습니다</translation>
    </message>
    <message>
        <source>%1 (exact %2)</source>
        <comment>of a mean</comment>
        <translation>%1(기댓값 %2)</translation>
    </message>
    <message>
        <source>relative frequency %1</source>
        <translation>상대도수 %1</translation>
    </message>
    <message>
        <source>%1 (exact %2)</source>
        <comment>of a chance</comment>
        <translation>%1(수학적 확률 %2)</translation>
    </message>
</context>
<context>
    <name>astragal::app::LabSweep</name>
    <message>
        <source>Put a name in the roll where a number should vary, as in 1d20+@bonus&gt;=15.</source>
        <translation>1d20+@보정&gt;=15처럼 바꿔 볼 수 자리에 이름을 넣으세요.</translation>
    </message>
    <message>
        <source>Cancelled. Press Enter in a field to count again.</source>
        <translation>취소했습니다. 입력란에서 Enter를 누르면 다시 계산합니다.</translation>
    </message>
    <message>
        <source>Some cells are empty. %1</source>
        <translation>비어 있는 칸이 있습니다. %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Replaced the sweep</source>
        <translation>값을 바꿔 볼 식을 바꿨습니다</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>등급별</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>분포</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>피해</translation>
    </message>
    <message>
        <source>match 2d6+@mod {
  6-: Miss
  7..9: Partial
  else: Hit
} [move]</source>
        <translation>match 2d6+@mod {
  6-: 실패
  7..9: &quot;부분 성공&quot;
  else: 성공
} [액션]</translation>
    </message>
</context>
<context>
    <name>astragal::app::LastResult</name>
    <message>
        <source>No roll yet</source>
        <translation>아직 굴리지 않았습니다</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>결과를 복사했습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::ListDraft</name>
    <message>
        <source>unseen</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>open</source>
        <translation>공개</translation>
    </message>
    <message>
        <source>hp %1</source>
        <translation>체력 %1</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>방어도 %1</translation>
    </message>
</context>
<context>
    <name>astragal::app::Numbers</name>
    <message>
        <source>cases</source>
        <translation>경우의 수</translation>
    </message>
    <message>
        <source>fraction</source>
        <translation>분수</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>도수</translation>
    </message>
    <message>
        <source>relative frequency</source>
        <translation>상대도수</translation>
    </message>
    <message>
        <source>expected value</source>
        <translation>기댓값</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>분산</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>표준편차</translation>
    </message>
    <message>
        <source>median</source>
        <translation>중앙값</translation>
    </message>
    <message>
        <source>percentiles</source>
        <translation>백분위수</translation>
    </message>
    <message>
        <source>all cases</source>
        <translation>모든 경우의 수</translation>
    </message>
</context>
<context>
    <name>astragal::app::OddsPanel</name>
    <message>
        <source>%1, given the held dice</source>
        <translation>고정한 눈을 반영한 %1</translation>
    </message>
    <message>
        <source>Exactly %1</source>
        <translation>정확히 %1</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>Rolls %1 · their mean %2</source>
        <translation>%1회 · 평균 %2</translation>
    </message>
    <message>
        <source>%1 · expected %2</source>
        <translation>%1 · 기댓값 %2</translation>
    </message>
    <message>
        <source>Any success</source>
        <translation>전체 성공률</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>Rolls %1</source>
        <translation>%1회</translation>
    </message>
    <message>
        <source>%1 · succeeded %2</source>
        <translation>%1 · 성공 %2</translation>
    </message>
    <message>
        <source>With these dice held, what is given cannot hold, or the odds are too large to count.</source>
        <translation>이 주사위들을 고정하면 주어진 조건을 만족할 수 없거나, 경우의 수가 너무 많아 확률을 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 · %2 meet the target</source>
        <translation>%1 · 목표 달성 %2</translation>
    </message>
    <message>
        <source>Drops %1</source>
        <translation>%1 처치</translation>
    </message>
    <message>
        <source>Any damage</source>
        <translation>피해를 줄 확률</translation>
    </message>
    <message>
        <source>%1 The roll still works, and an experiment below gives an estimate.</source>
        <translation>%1 굴리기는 그대로 되며, 아래에서 여러 번 굴려 추정할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::PasteGuard</name>
    <message>
        <source>Nothing was pasted: that makes %1 lines, and the most here is %2.</source>
        <translation>붙여 넣지 않았습니다. 모두 %1줄이 되는데, 여기에는 %2줄까지 들어갑니다.</translation>
    </message>
    <message>
        <source>Nothing was pasted: that makes %1 characters, and the most here is %2.</source>
        <translation>붙여 넣지 않았습니다. 모두 %1자가 되는데, 여기에는 %2자까지 들어갑니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::Picker</name>
    <message>
        <source>d%1: each face %2 · mean %3 · standard deviation %4</source>
        <translation>d%1: 눈마다 %2 · 기댓값 %3 · 표준편차 %4</translation>
    </message>
</context>
<context>
    <name>astragal::app::ProblemBuilder</name>
    <message>
        <source>The problem has replaced %1</source>
        <translation>문제로 바꿨습니다. 이전 굴림: %1</translation>
    </message>
    <message>
        <source>Part of the problem was removed</source>
        <translation>문제의 일부를 지웠습니다</translation>
    </message>
    <message>
        <source>the problem</source>
        <translation>문제</translation>
    </message>
</context>
<context>
    <name>astragal::app::Questions</name>
    <message>
        <source>Before you roll</source>
        <translation>굴리기 전에</translation>
    </message>
</context>
<context>
    <name>astragal::app::RangeFinder</name>
    <message>
        <source>A fair draw with real dice: %1</source>
        <translation>실제 주사위로 고르게 뽑으려면: %1</translation>
    </message>
</context>
<context>
    <name>astragal::app::Roller</name>
    <message>
        <source>Every die is held. Let one go to roll.</source>
        <translation>모든 주사위가 고정되어 있습니다. 하나 이상 풀고 굴리세요.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage need a single d20, and this roll adds up several.</source>
        <translation>유리함과 불리함은 d20 하나에만 적용할 수 있는데, 이 식은 d20 여러 개를 더합니다.</translation>
    </message>
    <message>
        <source>With these dice held, what is given never or hardly ever holds. Let one go to roll.</source>
        <translation>이 주사위들을 고정하면 주어진 조건을 거의 또는 전혀 만족할 수 없습니다. 하나를 풀고 굴리세요.</translation>
    </message>
</context>
<context>
    <name>astragal::app::Sample</name>
    <message>
        <source>@level</source>
        <translation>@레벨</translation>
    </message>
    <message>
        <source>@strength</source>
        <translation>@근력</translation>
    </message>
    <message>
        <source>@proficiency</source>
        <translation>@숙련</translation>
    </message>
    <message>
        <source>@Bless</source>
        <translation>@축복</translation>
    </message>
    <message>
        <source>@Smite</source>
        <translation>@강타</translation>
    </message>
    <message>
        <source>@Difficulty</source>
        <translation>@난이도</translation>
    </message>
    <message>
        <source>slashing</source>
        <translation>참격</translation>
    </message>
    <message>
        <source>radiant</source>
        <translation>광휘</translation>
    </message>
    <message>
        <source>01–35 {2d4} wolves</source>
        <translation>01–35 늑대 {2d4}마리</translation>
    </message>
    <message>
        <source>36–60 {1d6+1} bandits, who carry {Loot}</source>
        <translation>36–60 산적 {1d6+1}명과 {전리품}</translation>
    </message>
    <message>
        <source>61–95 A pedlar with news</source>
        <translation>61–95 소문을 전하는 보따리장수</translation>
    </message>
    <message>
        <source>96–00 A green dragon, asleep</source>
        <translation>96–00 잠든 그린 드래곤</translation>
    </message>
    <message>
        <source>{3d6*10} silver coins</source>
        <translation>은화 {3d6*10}닢</translation>
    </message>
    <message>
        <source>a map with one corner burnt</source>
        <translation>귀퉁이가 불탄 지도</translation>
    </message>
    <message>
        <source>a healing potion</source>
        <translation>치유 물약</translation>
    </message>
    <message>
        <source>a brass key</source>
        <translation>놋쇠 열쇠</translation>
    </message>
    <message>
        <source>Mira (sample)</source>
        <translation>미라(예시)</translation>
    </message>
    <message>
        <source>Longsword</source>
        <translation>롱소드</translation>
    </message>
    <message>
        <source>Athletics</source>
        <translation>운동</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>우선권</translation>
    </message>
    <message>
        <source>On the road</source>
        <translation>길 위의 조우</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>전리품</translation>
    </message>
    <message>
        <source>@Spell_slots</source>
        <translation>@주문_슬롯</translation>
    </message>
    <message>
        <source>Mira +1, hp 36, AC 18, open</source>
        <translation>미라 +1, 체력 36, 방어도 18, 공개</translation>
    </message>
    <message>
        <source>Oak +3, hp 27, AC 14, open</source>
        <translation>가온 +3, 체력 27, 방어도 14, 공개</translation>
    </message>
    <message>
        <source>Goblin x3 +2, hp 7, AC 15</source>
        <translation>고블린 x3 +2, 체력 7, 방어도 15</translation>
    </message>
    <message>
        <source>@HP</source>
        <translation>@체력</translation>
    </message>
</context>
<context>
    <name>astragal::app::SampleSpace</name>
    <message>
        <source>(%1) is ruled out by what is given</source>
        <translation>(%1): 주어진 조건에 맞지 않음</translation>
    </message>
    <message>
        <source>What is given leaves %1 of the %2 cases.</source>
        <translation>%2가지 중 주어진 조건에 맞는 경우는 %1가지입니다.</translation>
    </message>
    <message>
        <source>There are %1 cases in all.</source>
        <translation>모든 경우의 수는 %1입니다.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>all cases</source>
        <translation>모든 경우의 수</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>There are %1 cases, which are too many to draw.</source>
        <translation>경우의 수가 %1가지나 되어 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>There are too many cases to draw.</source>
        <translation>경우의 수가 너무 많아 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>The cases of this roll cannot be drawn.</source>
        <translation>이 시행은 표나 수형도로 나타낼 수 없습니다.</translation>
    </message>
    <message>
        <source>the event happens</source>
        <translation>사건이 일어남</translation>
    </message>
    <message>
        <source>the event does not happen</source>
        <translation>사건이 일어나지 않음</translation>
    </message>
    <message>
        <source>(%1): %2, as in %3 of the %4 cases</source>
        <translation>(%1): %2 · %4가지 중 %3가지</translation>
    </message>
    <message>
        <source>The %1 cases are not equally likely, so each has its own chance.</source>
        <translation>%1가지 경우는 일어날 가능성이 서로 달라, 각각의 확률을 적었습니다.</translation>
    </message>
    <message>
        <source>What is given has the chance %1, and the round cases have %2. So the chance is %2 ÷ %1 = %3.</source>
        <translation>조건이 일어날 확률은 %1이고, 사건도 함께 일어날 확률(둥근 칸)은 %2입니다. 따라서 조건부확률은 %2 ÷ %1 = %3입니다.</translation>
    </message>
    <message>
        <source>The %1 cases are not equally likely. The chances of the round ones add up to %2.</source>
        <translation>%1가지 경우는 일어날 가능성이 서로 다릅니다. 사건이 일어나는 경우(둥근 칸)의 확률을 더하면 %2입니다.</translation>
    </message>
    <message>
        <source>What is given leaves %1 of the %2 cases. The event happens in %3 of those (the round ones), so the chance is %4.</source>
        <translation>%2가지 중 조건에 맞는 경우는 %1가지이고, 그중 사건이 일어나는 경우(둥근 칸)는 %3가지이므로 확률은 %4입니다.</translation>
    </message>
    <message>
        <source>There are %1 cases in all. The event happens in %2 (the round ones), so the chance is %3.</source>
        <translation>모든 경우의 수는 %1이고, 그중 사건이 일어나는 경우(둥근 칸)는 %2가지이므로 확률은 %3입니다.</translation>
    </message>
    <message>
        <source>cases of the event</source>
        <translation>사건이 일어나는 경우의 수</translation>
    </message>
</context>
<context>
    <name>astragal::app::SavedAnalyses</name>
    <message>
        <source>Saved %1</source>
        <translation>저장했습니다: “%1”</translation>
    </message>
    <message>
        <source>Deleted “%1”</source>
        <translation>삭제했습니다: “%1”</translation>
    </message>
    <message>
        <source>Replaced “%1”</source>
        <translation>덮어썼습니다: “%1”</translation>
    </message>
</context>
<context>
    <name>astragal::app::SavedRolls</name>
    <message>
        <source>Deleted “%1”</source>
        <translation>삭제했습니다: “%1”</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>저장했습니다: “%1”</translation>
    </message>
    <message>
        <source>My rolls</source>
        <translation>내 굴림</translation>
    </message>
    <message>
        <source>Changed “%1”</source>
        <translation>수정했습니다: “%1”</translation>
    </message>
    <message>
        <source>Changed the look</source>
        <translation>주사위 꾸미기를 바꿨습니다</translation>
    </message>
    <message>
        <source>All is back in “%1”</source>
        <translation>“%1”에 모두 되돌렸습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::ScorePad</name>
    <message>
        <source>The sheet is full. Start a new game.</source>
        <translation>점수표가 다 찼습니다. 새 게임을 시작하세요.</translation>
    </message>
    <message>
        <source>That was the last throw. Choose a category to score.</source>
        <translation>마지막 굴림이었습니다. 점수를 적을 족보를 고르세요.</translation>
    </message>
    <message>
        <source>Bonus from %1</source>
        <translation>보너스(%1점부터)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>Throw %1 of %2</source>
        <translation>굴림 %1/%2</translation>
    </message>
    <message>
        <source>A game with a score sheet is thrown in the open.</source>
        <translation>점수표가 있는 게임은 숨겨서 굴릴 수 없습니다.</translation>
    </message>
    <message>
        <source>The turn starts again</source>
        <translation>이번 차례를 처음부터 다시 합니다</translation>
    </message>
    <message>
        <source>Cleared the sheet</source>
        <translation>점수표를 지웠습니다</translation>
    </message>
    <message>
        <source>The game is over: %1 points</source>
        <translation>게임 끝: %1점</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 승리, %2점</translation>
    </message>
    <message>
        <source>%1 tie with %2</source>
        <translation>%1 공동 1위, %2점</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>플레이어 %1</translation>
    </message>
</context>
<context>
    <name>astragal::app::ScriptEditor</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
</context>
<context>
    <name>astragal::app::SecretRolls</name>
    <message>
        <source>It stays hidden, in the history</source>
        <translation>공개하지 않고 기록에만 남겼습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::Session</name>
    <message>
        <source>Link copied</source>
        <translation>링크를 복사했습니다</translation>
    </message>
    <message>
        <source>Your settings cannot be saved. Allow writing to %1 and its folder.</source>
        <translation>설정을 저장할 수 없습니다. %1 파일과 그 폴더의 쓰기 권한을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>astragal::app::Solution</name>
    <message>
        <source>Probability</source>
        <translation>확률</translation>
    </message>
</context>
<context>
    <name>astragal::app::SweepChart</name>
    <message>
        <source>mean</source>
        <translation>기댓값</translation>
    </message>
    <message>
        <source>chance of success</source>
        <translation>성공 확률</translation>
    </message>
    <message>
        <source>%1: %2, by %3 from left to right.</source>
        <translation>%1의 %2. 가로축은 %3입니다.</translation>
    </message>
    <message>
        <source>chance of each outcome</source>
        <translation>결과별 확률</translation>
    </message>
    <message>
        <source>chance of each total</source>
        <translation>합계별 확률</translation>
    </message>
    <message>
        <source>Shading: %1</source>
        <translation>색의 진하기: %1</translation>
    </message>
    <message>
        <source>Each row is one %1.</source>
        <translation>세로축은 %1입니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::TableMode</name>
    <message>
        <source>Dice are on the table</source>
        <translation>테이블 모드 사용 중</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>현재 화면</translation>
    </message>
</context>
<context>
    <name>astragal::app::TableOdds</name>
    <message>
        <source>%1 of %2 left</source>
        <translation>%2개 중 %1개 남음</translation>
    </message>
    <message>
        <source>All rows are back in</source>
        <translation>뽑은 항목을 모두 되돌렸습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::Tallies</name>
    <message>
        <source>Cleared the tally</source>
        <translation>집계를 초기화했습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::TapLog</name>
    <message>
        <source>Cleared the tally</source>
        <translation>집계를 초기화했습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::Target</name>
    <message>
        <source>at least</source>
        <translation>이상</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>이하</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>초과</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>미만</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>같음</translation>
    </message>
    <message>
        <source>between</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>A target is a whole number.</source>
        <translation>목표는 정수로 입력하세요.</translation>
    </message>
    <message>
        <source>not equal to</source>
        <translation>같지 않음</translation>
    </message>
    <message>
        <source>even</source>
        <translation>짝수</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>홀수</translation>
    </message>
    <message>
        <source>a multiple of</source>
        <translation>배수</translation>
    </message>
    <message>
        <source>all the same</source>
        <translation>모두 같음</translation>
    </message>
    <message>
        <source>all different</source>
        <translation>모두 다름</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>This needs two dice or more, and always as many.</source>
        <translation>주사위가 두 개 이상이고 그 개수가 일정해야 합니다.</translation>
    </message>
    <message>
        <source>Give a number of 1 or more.</source>
        <translation>1 이상의 수를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>astragal::app::TrayTally</name>
    <message>
        <source>Cleared the tally</source>
        <translation>집계를 초기화했습니다</translation>
    </message>
    <message>
        <source>No rolls yet</source>
        <translation>아직 굴리지 않았습니다</translation>
    </message>
    <message>
        <source>Rolls: %1</source>
        <translation>%1회</translation>
    </message>
</context>
<context>
    <name>astragal::app::TurnOrder</name>
    <message>
        <source>A new fight replaced the one in round %1</source>
        <translation>%1라운드까지 진행한 전투를 새 전투로 바꿨습니다</translation>
    </message>
    <message>
        <source>Took %1 out of the fight</source>
        <translation>전투에서 뺐습니다: %1</translation>
    </message>
    <message>
        <source>Ended the fight</source>
        <translation>전투를 끝냈습니다</translation>
    </message>
    <message>
        <source>AC %1</source>
        <translation>방어도 %1</translation>
    </message>
    <message>
        <source>Initiative: %1</source>
        <translation>우선권: %1</translation>
    </message>
    <message>
        <source>Changed the fight</source>
        <translation>전투 내용을 바꿨습니다</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>%1 regains %2</source>
        <translation>%1: %2 회복</translation>
    </message>
    <message>
        <source>%1 takes %2 and drops</source>
        <translation>%1: 피해 %2, 쓰러짐</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1: 피해 %2</translation>
    </message>
    <message>
        <source>has the turn</source>
        <translation>현재 차례</translation>
    </message>
    <message>
        <source>down</source>
        <translation>쓰러짐</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>Its hit points are not counted. Edit it to give it some.</source>
        <translation>체력이 정해지지 않은 참가자입니다. 편집에서 체력을 입력하세요.</translation>
    </message>
    <message>
        <source>At most %1 can take part.</source>
        <translation>참가자는 %1명까지입니다.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>우선권</translation>
    </message>
    <message>
        <source>Added to “%1”. Roll that to start the fight.</source>
        <translation>“%1”에 추가했습니다. 우선권을 굴리면 전투가 시작됩니다.</translation>
    </message>
</context>
<context>
    <name>astragal::app::ValueDraft</name>
    <message>
        <source>Rolls use it like this: 1d20+%1</source>
        <translation>굴림에는 이렇게 씁니다: 1d20+%1</translation>
    </message>
    <message>
        <source>Give it a number or dice.</source>
        <translation>수치나 주사위를 입력하세요.</translation>
    </message>
    <message>
        <source>It comes to %1 now.</source>
        <translation>현재 값: %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Give it a maximum from 1 to %1.</source>
        <translation>최대치를 1부터 %1까지의 숫자로 입력하세요.</translation>
    </message>
    <message>
        <source>What is left must be a number from 0 to %1.</source>
        <translation>현재 값은 0부터 %1까지의 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>Rolls read it as %1</source>
        <translation>굴림에서 쓰는 이름: %1</translation>
    </message>
    <message>
        <source>Rolls use it like this: %1</source>
        <translation>굴림에서는 이렇게 씁니다: %1</translation>
    </message>
    <message>
        <source>A function or a bag must be of the kind “Always”.</source>
        <translation>함수나 주머니는 종류가 “항상”이어야 합니다.</translation>
    </message>
    <message>
        <source>%1 cannot be rolled. %2</source>
        <translation>굴릴 수 없습니다: %1. %2</translation>
    </message>
</context>
<context>
    <name>astragal::app::Worksheet</name>
    <message>
        <source>Grid</source>
        <translation>경우의 수 표</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>수형도</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>확률분포표</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>실험</translation>
    </message>
    <message>
        <source>Number of cases</source>
        <translation>경우의 수</translation>
    </message>
    <message>
        <source>Mean and variance</source>
        <translation>평균과 분산</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Cleared the worksheet</source>
        <translation>학습지를 비웠습니다</translation>
    </message>
    <message>
        <source>Replaced the worksheet</source>
        <translation>학습지를 바꿨습니다</translation>
    </message>
    <message>
        <source>Added to the worksheet, as problem %1</source>
        <translation>학습지에 %1번 문제로 넣었습니다</translation>
    </message>
    <message>
        <source>A worksheet can have at most %1 problems.</source>
        <translation>학습지에는 문제를 %1개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Removed problem %1</source>
        <translation>%1번 문제를 뺐습니다</translation>
    </message>
</context>
<context>
    <name>astragal::app::WorksheetPages</name>
    <message>
        <source>Probability worksheet</source>
        <translation>확률 학습지</translation>
    </message>
    <message>
        <source>Class %1    Number %1    Name %1%1</source>
        <translation>%1 반    %1 번    이름 %1%1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>정답지</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>시행 횟수</translation>
    </message>
    <message>
        <source>Times it happened</source>
        <translation>일어난 횟수</translation>
    </message>
    <message>
        <source>Relative frequency</source>
        <translation>상대도수</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>학급 전체</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>약 %1</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>모든 경우의 수</translation>
    </message>
    <message>
        <source>Cases of the event</source>
        <translation>사건의 경우의 수</translation>
    </message>
</context>
<context>
    <name>astragal::campaign::Tr</name>
    <message>
        <source>Bonus</source>
        <translation>보정값</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>추가 주사위</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>방어도</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>피해</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>명중</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>명중 %1</translation>
    </message>
    <message>
        <source>with advantage</source>
        <translation>유리함</translation>
    </message>
    <message>
        <source>with disadvantage</source>
        <translation>불리함</translation>
    </message>
    <message>
        <source>armour class %1</source>
        <translation>방어도 %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>피해 %1</translation>
    </message>
    <message>
        <source>critical on %1</source>
        <translation>치명타 %1</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1회 공격</translation>
    </message>
    <message>
        <source>A name must come first, as in Mira +3.</source>
        <translation>“미라 +3”처럼 이름을 먼저 쓰세요.</translation>
    </message>
    <message>
        <source>There can be from 1 to %1 of them.</source>
        <translation>인원은 1명부터 %1명까지입니다.</translation>
    </message>
    <message>
        <source>Write + before a bonus, or = before a total. If the number is part of the name, add +0.</source>
        <translation>보정값 앞에는 +를, 이미 굴린 값 앞에는 =를 쓰세요. 숫자가 이름의 일부라면 뒤에 +0을 붙이세요.</translation>
    </message>
    <message>
        <source>That is too large for an initiative.</source>
        <translation>우선권으로 쓰기에는 값이 너무 큽니다.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>At most %1 can take part.</source>
        <translation>참가자는 %1명까지입니다.</translation>
    </message>
    <message>
        <source>All their rolls together</source>
        <translation>모든 참가자의 굴림</translation>
    </message>
    <message>
        <source>initiative for %1, the highest first</source>
        <translation>%1명의 우선권, 높은 순서로</translation>
    </message>
    <message>
        <source>“%1” is no part of a roll. Take it out.</source>
        <translation>주사위 식이 아닌 부분을 지우세요: “%1”</translation>
    </message>
    <message>
        <source>Only one result can stand here.</source>
        <translation>여기에는 결과를 하나만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>@%1 has dice, which are rolled afresh here. Use it only once.</source>
        <translation>@%1에 든 주사위는 여기서 쓸 때마다 새로 굴립니다. 한 번만 쓰세요.</translation>
    </message>
    <message>
        <source>A number or dice must stand here, not a word or a check.</source>
        <translation>여기에는 낱말이나 판정이 아닌 수치나 주사위를 써야 합니다.</translation>
    </message>
    <message>
        <source>“%1” has a name of its own that is spelled so. Choose another.</source>
        <translation>“%1” 안에서 같은 이름을 쓰고 있습니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>roll %1 on a table of %2 rows, without repeats</source>
        <translation>항목 %2개인 표에서 %1 굴림, 중복 없이</translation>
    </message>
    <message>
        <source>roll %1 on a table of %2 rows</source>
        <translation>항목 %2개인 표에서 %1 굴림</translation>
    </message>
    <message>
        <source>One draw could take too many rolls. %1</source>
        <translation>한 번 뽑을 때 굴릴 것이 너무 많아질 수 있습니다. %1</translation>
    </message>
    <message>
        <source>The heading could mean any of %1. Type the roll under Die.</source>
        <translation>제목 줄만으로는 %1 중 어느 것인지 알 수 없습니다. 주사위 칸에 식을 입력하세요.</translation>
    </message>
    <message>
        <source>Its odds are too large to check the rows against.</source>
        <translation>경우의 수가 너무 많아 항목과 대조할 수 없습니다.</translation>
    </message>
    <message>
        <source>No row is for %1, which %2 can roll.</source>
        <translation>%2에서 나올 수 있는 %1에 해당하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Line %1: the range runs backwards.</source>
        <translation>%1행: 범위의 시작이 끝보다 큽니다.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 are both for %3.</source>
        <translation>%1행과 %2행이 %3에서 겹칩니다.</translation>
    </message>
    <message>
        <source>Line %1 starts with %2, which %3 never rolls. Join it to the row above if it goes on from there, or else type the roll under Die.</source>
        <translation>%1행의 첫 수(%2)는 %3에서 나올 수 없습니다. 위 항목에서 이어지는 내용이면 두 줄을 합치고, 아니라면 주사위 칸에 식을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 never rolls %2.</source>
        <translation>%1에서는 나오지 않는 범위입니다: %2</translation>
    </message>
    <message>
        <source>A brace is never closed.</source>
        <translation>중괄호가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>{%1} is neither a table of this set nor a roll. %2</source>
        <translation>이 모음의 표도, 주사위 식도 아닙니다: {%1}. %2</translation>
    </message>
    <message>
        <source>This is a loop: %1.</source>
        <translation>표가 서로를 끝없이 부릅니다: %1</translation>
    </message>
    <message>
        <source>Tables can stand within each other at most %1 deep.</source>
        <translation>표 안의 표는 %1단계까지입니다.</translation>
    </message>
    <message>
        <source>Give hit points as a number, as in hp 7 or hp 5/7.</source>
        <translation>체력은 “체력 7”이나 “체력 5/7”처럼 숫자로 쓰세요.</translation>
    </message>
    <message>
        <source>Give the armour class as a number, as in AC 15.</source>
        <translation>방어도는 “방어도 15”처럼 숫자로 쓰세요.</translation>
    </message>
    <message>
        <source>List those who take part, one on each line.</source>
        <translation>참가자를 한 줄에 하나씩 쓰세요.</translation>
    </message>
    <message>
        <source>All are unseen. List someone whom the players see.</source>
        <translation>모두 숨겨져 있습니다. 플레이어에게 보이는 참가자를 하나 이상 쓰세요.</translation>
    </message>
    <message>
        <source>Advantage and disadvantage need a roll with a single d20.</source>
        <translation>유리함과 불리함은 d20 하나를 굴릴 때만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>the target’s armour class</source>
        <translation>대상의 방어도</translation>
    </message>
    <message>
        <source>, hp %1</source>
        <translation>, 체력 %1</translation>
    </message>
    <message>
        <source>, AC %1</source>
        <translation>, 방어도 %1</translation>
    </message>
    <message>
        <source>Say what the bag holds.</source>
        <translation>주머니에 넣을 것을 적으세요.</translation>
    </message>
    <message>
        <source>What a saved bag holds cannot depend on dice.</source>
        <translation>저장하는 주머니의 내용물은 주사위로 정할 수 없습니다.</translation>
    </message>
    <message>
        <source>A saved bag can hold at most %1 kinds of things.</source>
        <translation>저장하는 주머니에는 %1가지까지만 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>It is a function. Call it in a roll, like this: %1</source>
        <translation>함수입니다. 굴림 안에서 이렇게 쓰세요: %1</translation>
    </message>
</context>
</TS>
