#pragma once

#include "app/core/notices.h"
#include "app/lab/lesson_scene.h"

namespace astragal::app {

/// Takes a class through a lesson: a guess, the run, and then the explanation.
class LessonRunner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::RowModel* lessons READ lessons CONSTANT)
    Q_PROPERTY(astragal::app::LessonScene* scene READ scene CONSTANT)
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QStringList guesses READ guesses NOTIFY changed)
    Q_PROPERTY(QString guessed READ guessed NOTIFY changed)
    Q_PROPERTY(QString answer READ answer NOTIFY changed)
    Q_PROPERTY(QString explanation READ explanation NOTIFY changed)
    /// Whether it is about one roll, which the class can go on to throw.
    Q_PROPERTY(bool hasOneRoll READ hasOneRoll NOTIFY changed)
    Q_PROPERTY(bool hasNext READ hasNext NOTIFY changed)

public:
    enum class Stage { Idle, Guessing, Running, Explaining };
    Q_ENUM(Stage)

    explicit LessonRunner(Notices& notices) : notices_(notices) {}

    /// Reads the lessons, which are not loaded until they are wanted.
    Q_INVOKABLE void list();
    Q_INVOKABLE void begin(int lesson);
    Q_INVOKABLE void guess(int choice);
    Q_INVOKABLE void explain();
    Q_INVOKABLE void next() { begin(index_ + 1); }
    Q_INVOKABLE void end();
    void retranslate();

    RowModel* lessons() { return &rows_; }
    LessonScene* scene() { return &scene_; }
    Lesson lesson() const { return lessons_.value(stage_ == Stage::Idle ? -1 : index_); }
    bool hasOneRoll() const { return lesson().setUp.rolls.size() == 1; }
    Stage stage() const { return stage_; }
    QString title() const { return lesson().title; }
    QString question() const { return lesson().question; }
    QStringList guesses() const { return lesson().guesses; }
    QString guessed() const { return guesses().value(guess_); }
    QString answer() const { return guesses().value(lesson().right); }
    QString explanation() const { return explanation_; }
    bool hasNext() const { return index_ + 1 < lessons_.size(); }

Q_SIGNALS:
    void changed();

private:
    void startScene();

    Notices& notices_;
    QList<Lesson> lessons_;
    RowModel rows_{{"title", "summary"}};
    Stage stage_ = Stage::Idle;
    int index_ = -1;
    int guess_ = -1;
    QString explanation_;
    LessonScene scene_;
};

} // namespace astragal::app
