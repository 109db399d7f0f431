#include "app/lab/lesson_runner.h"

#include "app/core/words.h"

namespace astragal::app {

void LessonRunner::list() {
    lessons_ = allLessons();
    QList<Row> rows;
    for (const Lesson& each : std::as_const(lessons_)) {
        rows.append({{"title", each.title}, {"summary", each.question}});
    }
    rows_.assign(std::move(rows));
}

void LessonRunner::retranslate() {
    if (!lessons_.isEmpty()) {
        list();
        if (stage_ == Stage::Running || stage_ == Stage::Explaining) {
            startScene();
        }
        if (stage_ == Stage::Explaining) {
            explain();
        }
        Q_EMIT changed();
    }
}

void LessonRunner::begin(int lesson) {
    end();
    list();
    index_ = lesson;
    guess_ = -1;
    stage_ = Stage::Guessing;
    Q_EMIT changed();
}

void LessonRunner::guess(int choice) {
    guess_ = choice;
    stage_ = Stage::Running;
    startScene();
    Q_EMIT changed();
}

void LessonRunner::startScene() {
    if (const std::optional<random::Key> key = random::Key::fromSystem()) {
        scene_.start(lesson().setUp, *key);
    } else {
        notices_.warn(noEntropyMessage());
    }
}

void LessonRunner::explain() {
    explanation_ = lesson().explained();
    scene_.reveal();
    stage_ = Stage::Explaining;
    Q_EMIT changed();
}

void LessonRunner::end() {
    if (std::exchange(stage_, Stage::Idle) != Stage::Idle) {
        explanation_.clear();
        scene_.clear();
        Q_EMIT changed();
    }
}

} // namespace astragal::app
