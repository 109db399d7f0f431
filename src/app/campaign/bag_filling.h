#pragma once

#include "app/core/row_model.h"
#include "lang/dice.h"
#include "storage/records.h"

namespace astragal::app {

/// What a bag is filled with and how many are drawn from it, as a form has them.
class BagFilling : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A form has it")
    Q_PROPERTY(astragal::app::BagFilling::Kind kind MEMBER kind_ NOTIFY edited)
    Q_PROPERTY(QString names MEMBER names_ NOTIFY edited)
    Q_PROPERTY(QString notation MEMBER notation_ NOTIFY edited)
    Q_PROPERTY(int count READ count WRITE setCount NOTIFY edited)
    Q_PROPERTY(int mostCount READ mostCount NOTIFY edited)
    Q_PROPERTY(int mostBalls READ mostBalls CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY edited)
    Q_PROPERTY(astragal::app::RowModel* balls READ balls CONSTANT)

public:
    enum class Kind { Balls, Names, Cards, Notation };
    Q_ENUM(Kind)

    BagFilling();

    Q_INVOKABLE void setBalls(int colour, int copies);

    /// Starts afresh, with what `json` gives.
    void load(const QJsonObject& json);
    /// Starts afresh with a bag that exists, as the kind that can show it.
    void load(const lang::Dice& contents, const QString& notation, int count);
    QJsonObject json() const;

    Kind kind() const { return kind_; }
    /// Empty for `Notation`, which only the parser can read.
    lang::Dice contents() const;
    /// What follows the word `bag`, or else what is missing.
    storage::Expected<QString> text() const;
    int count() const { return std::min(count_, mostCount()); }
    void setCount(int count);
    int mostCount() const;
    static int mostBalls() { return 99; }
    /// How the names were read.
    QString summary() const;
    RowModel* balls() { return &balls_; }

Q_SIGNALS:
    void edited();

private:
    static QStringList colourWords();
    void listBalls();

    Kind kind_ = Kind::Balls;
    QList<int> copies_; ///< For each colour.
    QString names_;
    QString notation_;
    int count_ = 1;
    RowModel balls_{{"word", "colour", "copies"}};
};

} // namespace astragal::app
