#include "app/games/bag_form.h"

#include "app/core/words.h"
#include "app/games/bag_games.h"
#include "campaign/bag.h"
#include "campaign/tr.h"

namespace astragal::app {

BagForm::BagForm(const GameForm& games, ExpressionField& field, SavedRolls& saved, WindowState& state,
                 Notices& notices)
    : games_(games), field_(field), saved_(saved), state_(state), notices_(notices) {
    connect(&games, &GameForm::changed, this, &BagForm::follow);
    connect(&games, &GameForm::bagChosen, this, &BagForm::write);
    connect(&filling_, &BagFilling::edited, this, &BagForm::takeEdit);
}

void BagForm::follow() {
    const std::optional<BagFilling::Kind> kind = fillingOfGame(games_.family());
    const auto game = kind ? bagGames().at(static_cast<std::size_t>(*kind)) : nullptr;
    if (name() == (game ? translated(game->name) : QString())) { // The name tells the language too.
        return;
    }
    game_ = nullptr; // Loading the form is no edit.
    if (game) {
        QJsonObject form = state_.part("form/" + games_.family());
        form["kind"] = static_cast<int>(*kind);
        orders_ = form["orders"].toBool();
        filling_.load(form);
    }
    game_ = game;
    Q_EMIT changed();
}

void BagForm::takeEdit() {
    if (chosen()) {
        QJsonObject form = filling_.json();
        form["orders"] = orders_;
        state_.setPart("form/" + games_.family(), form);
        write();
        Q_EMIT changed();
    }
}

QString BagForm::name() const {
    return chosen() ? translated(game_->name) : QString();
}

QString BagForm::about() const {
    return chosen() ? translated(game_->about) : QString();
}

void BagForm::setOrders(bool orders) {
    orders_ = orders;
    takeEdit();
}

// lupdate files the messages of a function that returns a qualified type under the wrong context.
using storage::Expected;

Expected<QString> BagForm::rollText() const {
    const Expected<QString> contents = filling_.text();
    const lang::Dice bag = filling_.contents();
    const lang::Total count = orders_ ? bag.left() : filling_.count();
    if (!contents) {
        return tl::unexpected(contents.error());
    }
    if (count > lang::limits::repeats) {
        return tl::unexpected(tr("At most %1 names can be put in order.").arg(lang::limits::repeats));
    }
    QString text = QStringLiteral("draw(%1, %2)").arg(QString::number(count), *contents);
    if (filling_.kind() == BagFilling::Kind::Balls && count > 1) {
        // The odds of each colour's count say more than those of one ball.
        text.prepend("let @balls = ");
        for (const lang::Face& face : bag.faces) {
            const QString colour = QString::fromStdString(face.caption());
            text += QStringLiteral(R"(; count(@balls, "%1") %2)").arg(colour, campaign::labelFor(colour));
        }
    }
    if (text.size() > lang::limits::characters || bag.die.sides > campaign::mostKindsInBag) {
        return tl::unexpected(tr("The list is too long. Save it as a table with No repeats."));
    }
    return text;
}

QString BagForm::problem() const {
    const storage::Expected<QString> text = rollText();
    return text ? QString() : text.error();
}

void BagForm::write() {
    if (const storage::Expected<QString> text = rollText(); chosen() && text) {
        field_.setUp(*text, {.name = name(), .hidden = field_.currentRoll()->base().hidden});
    }
}

QString BagForm::unusedName() const {
    const QStringList byKind{tr("Balls"), tr("Names"), tr("Deck")};
    const QString usual = campaign::valueNameFor(byKind.at(static_cast<int>(filling_.kind())));
    QString name = usual;
    for (int number = 2; saved_.resolvedSet().named(name); ++number) {
        name = usual + '_' + QString::number(number);
    }
    return name;
}

void BagForm::keep() {
    const storage::Expected<QString> contents = filling_.text();
    if (!contents) {
        return;
    }
    const QString expression = "bag " + *contents;
    const auto rowOfBag = [this, expression] {
        const QList<storage::SavedRoll>& rolls = saved_.resolvedSet().set().rolls;
        const auto found = std::ranges::find_if(rolls, [&expression](const storage::SavedRoll& roll) {
            return roll.expression == expression && storage::formAs<storage::Bag>(roll);
        });
        return found == rolls.end() ? -1 : static_cast<int>(found - rolls.begin());
    };
    if (const int row = rowOfBag(); row >= 0) {
        const storage::SavedRoll roll = saved_.chosen().rolls[row];
        storage::Bag bag = storage::formAs<storage::Bag>(roll).value();
        bag.count = filling_.count();
        saved_.amend({withForm(roll, bag)});
        Q_EMIT drawWanted(row);
        return;
    }
    const storage::SavedRoll roll = withForm({0, unusedName(), expression}, storage::Bag{filling_.count()});
    saved_.put(saved_.chosenOrFirst(), roll, [this, roll, rowOfBag] {
        notices_.tell(tr("Saved as “%1”. Click it to draw on.").arg(campaign::shownNameOf(roll)));
        Q_EMIT drawWanted(rowOfBag());
    });
}

} // namespace astragal::app
