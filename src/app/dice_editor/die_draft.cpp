#include "app/dice_editor/die_draft.h"

#include "app/core/palette.h"
#include "app/core/words.h"
#include "app/tray/dice_skins.h"
#include "geometry/solids.h"
#include "storage/pictures.h"
#include "storage/set_file.h"

#include <QJsonArray>

namespace astragal::app {
namespace {

QList<TypedFace> numberedUpTo(qsizetype count, QList<TypedFace> faces = {}) {
    while (faces.size() < count) {
        faces.append({QString::number(faces.size() + 1)});
    }
    return faces;
}

} // namespace

void DieDraft::open(Subject subject, const storage::SavedRoll& roll, QList<TypedFace> faces) {
    subject_ = subject;
    set_ = saved().chosenOrFirst();
    rollId_ = roll.id;
    name_ = roll.name;
    look_ = roll.look;
    faces_ = std::move(faces);
    faceCount_ = faces_.size();
    pictureProblem_.clear();
    picturesDue_ = 0;
    ++openings_;
    if (subject == Subject::Die) {
        begin(QStringLiteral("die"), roll.id);
    } else {
        begin(QStringLiteral("look"), set_.id);
    }
}

QJsonObject DieDraft::fields() const {
    QJsonArray faces;
    for (const auto& [number, word, weight, picture] : faces_.first(faceCount_)) {
        faces.append(QJsonArray{number, word, weight, QString::fromLatin1(picture.toBase64())});
    }
    return {{"name", name_},    {"solid", look_.solid},   {"body", look_.body},
            {"ink", look_.ink}, {"finish", look_.finish}, {"faces", faces}};
}

void DieDraft::setFields(const QJsonObject& fields) {
    name_ = fields["name"].toString();
    look_ = {fields["solid"].toString(), fields["body"].toString(), fields["ink"].toString(),
             fields["finish"].toString(), look_.pictures};
    faces_.clear();
    for (const QJsonValue face : fields["faces"].toArray()) {
        faces_.append({face[0].toString(), face[1].toString(), face[2].toString(),
                       QByteArray::fromBase64(face[3].toString().toLatin1())});
    }
    faceCount_ = faces_.size();
}

void DieDraft::openNewDie() {
    open(Subject::Die, {0, {}, {}, {.solid = "d6"}}, numberedUpTo(6));
}

bool DieDraft::openDie(int row) {
    const storage::SavedRoll roll = saved().chosen().rolls.value(row);
    const std::optional<lang::Dice> die =
        roll.look == storage::Look() ? std::nullopt : dieDefinedAs(roll.expression);
    if (!die || !geometry::solids::fitting(die->die.sides)) {
        return false;
    }
    open(Subject::Die, roll, facesOf(*die, roll.look.pictures));
    return true;
}

void DieDraft::openLooks() {
    open(Subject::Look, {0, {}, {}, saved().chosen().looks.value({})}, numberedUpTo(20));
}

void DieDraft::store(const SavedRolls::Then& done) {
    if (subject_ == Subject::Die) {
        saved().put(set_, drafted(), done);
    } else {
        saved().putLook(set_, storedLabel(), look_, done);
    }
}

QStringList DieDraft::labels() const {
    QStringList labels = set_.looks.keys();
    labels.removeAll(QString());
    return labels;
}

QString DieDraft::storedLabel() const {
    const QStringList known = labels();
    const QString typed = withoutBidiControls(name_).remove('[').remove(']').simplified();
    const auto same = std::ranges::find(known, DiceSkins::keyOf(typed), &DiceSkins::keyOf);
    return same == known.end() ? typed : *same;
}

void DieDraft::setName(const QString& name) {
    const bool wasAsStored = look_ == set_.looks.value(storedLabel());
    name_ = name;
    // What has been chosen but not yet saved goes along to the new label.
    if (subject_ == Subject::Look && wasAsStored) {
        look_ = set_.looks.value(storedLabel());
    }
    Q_EMIT edited();
}

QStringList DieDraft::solids() const {
    QStringList names;
    for (const geometry::solids::Entry& entry : geometry::solids::all()) {
        names.append(QString::fromLatin1(entry.name));
    }
    names[static_cast<int>(geometry::Solid::Coin)] = tr("Coin");
    names[static_cast<int>(geometry::Solid::Stick)] = tr("Stick");
    return names;
}

int DieDraft::solid() const {
    const geometry::solids::Entry* entry = geometry::solids::named(look_.solid.toStdString());
    return static_cast<int>((entry ? entry : geometry::solids::fitting(static_cast<int>(faceCount_))) -
                            geometry::solids::all().data());
}

void DieDraft::setSolid(int index) {
    const geometry::solids::Entry& entry = geometry::solids::all()[index];
    look_.solid = QString::fromLatin1(entry.name);
    faceCount_ = entry.faces;
    faces_ = numberedUpTo(faceCount_, faces_);
    Q_EMIT edited();
}

void DieDraft::setColour(QString& colour, const QString& typed) {
    const QString bare = typed.normalized(QString::NormalizationForm_KC).remove('#').trimmed();
    if (bare.isEmpty() || (bare.size() == 6 && QColor::isValidColorName('#' + bare))) {
        colour = bare.isEmpty() ? bare : '#' + bare.toLower();
        Q_EMIT edited();
    }
}

int DieDraft::finish() const {
    const std::optional<Finish> own = finishIn(look_);
    return own ? static_cast<int>(*own) + 1 : 0;
}

void DieDraft::setFinish(int index) {
    look_.finish = index == 0 ? "" : storage::Look::finishes.at(index - 1);
    Q_EMIT edited();
}

void DieDraft::setFace(int face, const QString& number, const QString& word, const QString& weight) {
    faces_[face] = {number, word, weight, faces_[face].picture};
    Q_EMIT edited();
}

void DieDraft::setPicture(int face, const QUrl& file) {
    pictureProblem_.clear();
    if (file.isEmpty()) {
        faces_[face].picture.clear();
        Q_EMIT edited();
        return;
    }
    ++picturesDue_;
    Q_EMIT edited();
    pictureReader_.start([this, face, file, opening = openings_] {
        const storage::Expected<QByteArray> picture = storage::pictureFromFile(file.toLocalFile());
        QMetaObject::invokeMethod(this, [=, this] {
            if (opening == openings_) {
                takePicture(face, file, picture);
            }
        });
    });
}

void DieDraft::takePicture(int face, const QUrl& file, const storage::Expected<QByteArray>& picture) {
    --picturesDue_;
    if (picture) {
        faces_[face].picture = *picture;
    } else {
        pictureProblem_ = bidiIsolated(file.fileName()) + ": " + picture.error();
    }
    Q_EMIT edited();
}

storage::SavedRoll DieDraft::drafted() const {
    const QList<TypedFace> faces = faces_.first(faceCount_);
    const QString name = name_.normalized(QString::NormalizationForm_KC).remove('@').trimmed();
    storage::SavedRoll roll{rollId_, '@' + name, expressionFor(faces).value_or(QString()), look_};
    roll.look.pictures.clear();
    if (std::ranges::any_of(faces, [](const TypedFace& face) { return !face.picture.isEmpty(); })) {
        std::ranges::transform(faces, std::back_inserter(roll.look.pictures), &TypedFace::picture);
    }
    return roll;
}

QString DieDraft::findProblem() const {
    if (name_.size() >= storage::maxNameLength) {
        return tr("That name is too long.");
    }
    if (subject_ != Subject::Die) {
        return {};
    }
    if (picturesDue_ > 0) {
        return tr("Reading the picture…");
    }
    if (const storage::Expected<QString> expression = expressionFor(faces_.first(faceCount_)); !expression) {
        return expression.error();
    }
    const storage::SavedRoll roll = drafted();
    if (!campaign::definedBy(roll)) {
        return name_.trimmed().isEmpty() ? tr("Give it a name.")
                                         : tr("A die’s name is one word, of letters, digits and _.");
    }
    return redefinesName(roll, set_) ? tr("This set has that name already.") : QString();
}

QString DieDraft::usage() const {
    if (subject_ != Subject::Die) {
        return storedLabel().isEmpty()
                   ? tr("This is how the dice of “%1” look.").arg(bidiIsolated(set_.name))
                   : tr("This is how dice look in a roll such as 2d6[%1].").arg(bidiIsolated(storedLabel()));
    }
    const storage::SavedRoll roll = drafted();
    const std::optional<lang::Dice> die = dieDefinedAs(roll.expression);
    const QString use = tr("Roll it as %1.").arg((die && die->numberless ? "1d" : "3d") + roll.name);
    return die && die->isWeighted() ? use + ' ' + tr("It is weighted, and the tray will say so.") : use;
}

auto DieDraft::review() -> Review {
    QList<Row> rows;
    for (const auto& [number, word, weight, picture] : faces_.first(faceCount_)) {
        const QString type = storage::isPhoto(picture) ? "jpeg" : "png";
        const QString url =
            picture.isEmpty() ? QString() : "data:image/" + type + ";base64," + picture.toBase64();
        rows.append({{"number", number}, {"word", word}, {"weight", weight}, {"picture", url}});
    }
    rows_.assign(std::move(rows));

    // While a face is mistyped, the preview has plain numbers.
    storage::SavedRoll roll = drafted();
    roll.name = "@die";
    lang::Dice die = dieDefinedAs(roll.expression)
                         .value_or(lang::Dice{1, lang::Die::numbered(static_cast<int>(faceCount_))});
    die.kind = "die";
    const bool editsSetLook = subject_ == Subject::Look && storedLabel().isEmpty();
    const DiceSkins skins({0, {}, {roll}, editsSetLook ? storage::Looks() : set_.looks});
    preview_.setDie(staging::faceSetOf(skins.appearanceFor(die)),
                    skins.styleOf(die, {}, {toneOfKind(die.die)}, false));
    return {findProblem(), {usage()}};
}

} // namespace astragal::app
