#include "app/worksheet/worksheet.h"

#include "app/core/stored_forms.h"
#include "app/core/words.h"

namespace astragal::app {
namespace {

constexpr auto worksheetKey = "lab/worksheet";

/// What each `Blank` is stored as.
const QStringList& blankIds() {
    static const QStringList ids{"grid",       "tree",  "distribution", "graph",
                                 "experiment", "cases", "moments",      "chance"};
    return ids;
}

int bitsOfBlanks(const std::function<bool(Blank)>& holds) {
    unsigned bits = 0;
    for (unsigned blank = 0; blank < blankIds().size(); ++blank) {
        bits |= holds(static_cast<Blank>(blank)) ? 1U << blank : 0;
    }
    return static_cast<int>(bits);
}

/// The read-back of a typed roll starts in lower case, and marks names as the notation does.
QString asPrinted(const QString& wording) {
    const QString words = withoutBidiControls(wording).remove(u'@');
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace

Worksheet::Worksheet(const ExpressionField& field, WindowState& state, Notices& notices, Exports& exports)
    : field_(field), state_(state), notices_(notices), exports_(exports) {
    connect(this, &Worksheet::edited, this, [this] {
        state_.setPart(worksheetKey, contents());
        layOut();
    });
}

QStringList Worksheet::blankNames() {
    return {tr("Grid"),
            tr("Tree"),
            tr("Distribution"),
            tr("Graph"),
            tr("Experiment"),
            tr("Number of cases"),
            tr("Mean and variance"),
            tr("Probability")};
}

void Worksheet::restore() {
    fill(state_.part(worksheetKey));
}

void Worksheet::setActive(bool active) {
    if (std::exchange(active_, active) != active) {
        solve();
        layOut();
    }
}

void Worksheet::retranslate() {
    fill(contents());
    layOut();
}

QJsonObject Worksheet::contents() const {
    QJsonArray problems;
    for (const Problem& problem : problems_) {
        const QStringList blanks =
            stringsOf(problem.blanks, [](Blank blank) { return blankIds()[static_cast<int>(blank)]; });
        problems.append(QJsonObject{{"wording", problem.wording},
                                    {"solution", problem.solution},
                                    {"blanks", QJsonArray::fromStringList(blanks)},
                                    {"roll", problem.roll},
                                    {"result", problem.answer}});
    }
    return {{"title", title_}, {"instructions", instructions_}, {"problems", problems}};
}

void Worksheet::fill(const QJsonObject& contents) {
    title_ = contents["title"].toString();
    instructions_ = contents["instructions"].toString();
    problems_.clear();
    for (const QJsonValue stored : contents["problems"].toArray()) {
        std::set<Blank> blanks;
        for (const QJsonValue id : stored["blanks"].toArray()) {
            if (const qsizetype blank = blankIds().indexOf(id.toString()); blank >= 0) {
                blanks.insert(static_cast<Blank>(blank));
            }
        }
        problems_.append({{stored["wording"].toString(), stored["solution"].toString(), blanks, nullptr},
                          stored["roll"].toObject(),
                          stored["result"].toInt()});
    }
    solve();
}

void Worksheet::replace(const QJsonObject& other) {
    const bool wasBlank = problems_.isEmpty() && title_.isEmpty() && instructions_.isEmpty();
    const QJsonObject before = contents();
    fill(other);
    Q_EMIT edited();
    if (!wasBlank && before != contents()) {
        notices_.offerUndo(other.isEmpty() ? tr("Cleared the worksheet") : tr("Replaced the worksheet"),
                           [this, before] {
                               fill(before);
                               Q_EMIT edited();
                           });
    }
}

void Worksheet::add(const QString& wording) {
    const CurrentRoll& roll = *field_.currentRoll();
    const std::set<Blank> usual = roll.info().hasSuccess() ? std::set{Blank::Grid, Blank::Chance}
                                                           : std::set{Blank::Distribution, Blank::Moments};
    append({{asPrinted(wording), {}, usual, nullptr}, jsonOf(roll.plan()), roll.answerIndex()});
}

void Worksheet::add(const Lesson& lesson) {
    const QStringList guesses = lesson.numberedGuesses();
    const QList<LessonSetUp::Roll>& rolls = lesson.setUp.rolls;
    if (append({{lesson.question + u'\n' + guesses.join(u"      "),
                 guesses[lesson.right] + ". " + lesson.explained(),
                 {},
                 nullptr},
                rolls.size() == 1 ? jsonOf(rolls.front().plan()) : QJsonObject()})) {
        notices_.tell(tr("Added to the worksheet, as problem %1").arg(problems_.size()));
    }
}

bool Worksheet::append(Problem problem) {
    if (problems_.size() >= mostProblems) {
        notices_.warn(tr("A worksheet can have at most %1 problems.").arg(mostProblems));
        return false;
    }
    problems_.append(std::move(problem));
    solve();
    Q_EMIT edited();
    return true;
}

void Worksheet::reword(int problem, const QString& wording) {
    problems_[problem].wording = wording;
    Q_EMIT edited();
}

void Worksheet::setSolution(int problem, const QString& solution) {
    problems_[problem].solution = solution;
    Q_EMIT edited();
}

void Worksheet::toggle(int problem, int blank) {
    std::set<Blank>& blanks = problems_[problem].blanks;
    if (const auto [place, isNew] = blanks.insert(static_cast<Blank>(blank)); !isNew) {
        blanks.erase(place);
    }
    Q_EMIT edited();
}

void Worksheet::move(int problem, int step) {
    problems_.move(problem, std::clamp<qsizetype>(problem + step, 0, problems_.size() - 1));
    Q_EMIT edited();
}

void Worksheet::remove(int problem) {
    notices_.offerUndo(tr("Removed problem %1").arg(problem + 1),
                       [this, problem, removed = problems_.takeAt(problem)] {
                           problems_.insert(std::min<qsizetype>(problem, problems_.size()), removed);
                           solve();
                           Q_EMIT edited();
                       });
    Q_EMIT edited();
}

// One problem is solved at a time, since the list may change meanwhile.
void Worksheet::solve() {
    const auto next = std::ranges::find(std::as_const(problems_), nullptr, &Problem::solved);
    if (!active_ || next == problems_.cend()) {
        jobs_.cancel();
        return;
    }
    jobs_.start([this, roll = next->roll, answer = next->answer,
                 games = field_.options().games](const LatestJobRunner::Job& job) {
        const std::optional<lang::Plan> plan = roll.isEmpty() ? std::nullopt : planFrom(roll, games);
        const bool isValid = plan && answer >= 0 && answer < std::ssize(plan->program().answers);
        const auto solved = std::make_shared<SolvedProblem>(
            isValid ? SolvedProblem::of(*plan, answer, job.stop) : SolvedProblem());
        job.deliver([this, roll, answer, solved] {
            for (Problem& problem : problems_) {
                problem.solved = problem.roll == roll && problem.answer == answer ? solved : problem.solved;
            }
            solve();
            layOut();
        });
    });
}

void Worksheet::layOut() {
    if (!active_) {
        return;
    }
    QList<Row> rows;
    for (const Problem& problem : std::as_const(problems_)) {
        const int offered =
            bitsOfBlanks([&](Blank blank) { return problem.solved && problem.solved->offers(blank); });
        rows.append({{"wording", problem.wording},
                     {"solution", problem.solution},
                     {"offered", offered},
                     {"chosen", bitsOfBlanks([&](Blank blank) { return problem.blanks.contains(blank); })},
                     {"unsolvable", problem.solved && offered == 0 && !problem.roll.isEmpty()}});
    }
    rows_.assign(std::move(rows));
    pages_ = {title_, instructions_, {problems_.cbegin(), problems_.cend()}};
    Q_EMIT laidOut();
}

bool Worksheet::ready() const {
    return !problems_.isEmpty() && std::ranges::count(problems_, nullptr, &Problem::solved) == 0;
}

void Worksheet::savePdf(const QUrl& file, bool withAnswers) const {
    exports_.saveInOnePiece(file, [pages = pages_, withAnswers] { return pages.pdf(withAnswers); });
}

} // namespace astragal::app
