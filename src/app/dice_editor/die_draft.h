#pragma once

#include "app/dice_editor/die_faces.h"
#include "app/saved/editor.h"
#include "app/tray/die_preview.h"

#include <QThreadPool>

namespace astragal::app {

/// A die of one's own, or the look of a set or a label, while it is edited.
class DieDraft : public astragal::app::Editor {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::DieDraft::Subject subject READ subject NOTIFY opened)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY reviewed)
    Q_PROPERTY(QStringList solids READ solids NOTIFY opened)
    Q_PROPERTY(int solid READ solid WRITE setSolid NOTIFY reviewed)
    Q_PROPERTY(QString body READ body WRITE setBody NOTIFY reviewed)
    Q_PROPERTY(QString ink READ ink WRITE setInk NOTIFY reviewed)
    Q_PROPERTY(QStringList finishes READ finishes CONSTANT)
    Q_PROPERTY(int finish READ finish WRITE setFinish NOTIFY reviewed)
    Q_PROPERTY(QStringList labels READ labels NOTIFY opened)
    Q_PROPERTY(astragal::app::RowModel* faces READ faces CONSTANT)
    Q_PROPERTY(astragal::app::DiePreview* preview READ preview CONSTANT)
    Q_PROPERTY(QString pictureProblem READ pictureProblem NOTIFY reviewed)

public:
    enum class Subject { Die, Look };
    Q_ENUM(Subject)

    using Editor::Editor;

    Q_INVOKABLE void openNewDie();
    /// Returns false unless that row of the chosen set is a die with a look.
    bool openDie(int row);
    Q_INVOKABLE void openLooks();

    Q_INVOKABLE void setFace(int face, const QString& number, const QString& word, const QString& weight);
    /// The file is read on a worker. With no file, the face loses its picture.
    Q_INVOKABLE void setPicture(int face, const QUrl& file);

    Subject subject() const { return subject_; }
    /// The die's name. For a look it is the label, or empty for all of the set's dice.
    QString name() const { return name_; }
    void setName(const QString& name);
    QStringList solids() const;
    int solid() const;
    void setSolid(int index);
    QString body() const { return look_.body; }
    void setBody(const QString& colour) { setColour(look_.body, colour); }
    QString ink() const { return look_.ink; }
    void setInk(const QString& colour) { setColour(look_.ink, colour); }
    /// An index into `finishes`, where 0 leaves the finish to the settings.
    int finish() const;
    void setFinish(int index);
    static QStringList finishes() { return QStringList{tr("As in Settings")} + Preferences::finishNames(); }
    /// The labels that have a look of their own.
    QStringList labels() const;
    RowModel* faces() { return &rows_; }
    DiePreview* preview() { return &preview_; }

    QString pictureProblem() const { return pictureProblem_; }

protected:
    Review review() override;
    void store(const SavedRolls::Then& done) override;
    QJsonObject fields() const override;
    void setFields(const QJsonObject& fields) override;

private:
    void open(Subject subject, const storage::SavedRoll& roll, QList<TypedFace> faces);
    void setColour(QString& colour, const QString& typed);
    void takePicture(int face, const QUrl& file, const storage::Expected<QByteArray>& picture);
    /// The label under which the set keeps the look that `name_` means.
    QString storedLabel() const;
    storage::SavedRoll drafted() const;
    QString findProblem() const;
    /// Says how to use the die or the look, and whether the die is weighted.
    QString usage() const;

    Subject subject_ = Subject::Die;
    storage::RollSet set_;
    qint64 rollId_ = 0;
    QString name_;
    storage::Look look_;
    QList<TypedFace> faces_; ///< Faces past `faceCount_` are kept in case a larger solid is chosen.
    qsizetype faceCount_ = 0;
    QString pictureProblem_;
    int picturesDue_ = 0;
    int openings_ = 0; ///< A picture that comes after another die was opened is dropped.
    RowModel rows_{{"number", "word", "weight", "picture"}};
    DiePreview preview_;
    QThreadPool pictureReader_; ///< It is last, so that it ends before what it delivers to.
};

} // namespace astragal::app
