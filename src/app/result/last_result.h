#pragma once

#include "app/core/notices.h"
#include "app/core/row_model.h"
#include "app/result/card.h"
#include "app/tray/shown_roll.h"

namespace astragal::app {

/// The card of the latest roll that has come to rest, and the few before it.
class LastResult : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(bool present READ present NOTIFY changed)
    Q_PROPERTY(astragal::app::Card card READ card NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)
    Q_PROPERTY(astragal::app::RowModel* earlier READ earlier CONSTANT)

public:
    LastResult(const frontend::GameSet& games, Notices& notices) : games_(games), notices_(notices) {}

    void take(std::shared_ptr<const ShownRoll> show);
    /// `show` is a later state of one of the cards.
    void amend(std::shared_ptr<const ShownRoll> show);
    void retranslate();
    Q_INVOKABLE void copy() const;

    std::shared_ptr<const ShownRoll> show() const { return show_; }
    bool present() const { return show_ != nullptr; }
    storage::HistoryRoll entries() const { return rolls_.value(0); }
    const Card& card() const { return card_; }
    QString spoken() const { return present() ? card_.spoken() : tr("No roll yet"); }
    /// The number on the card that can be dealt or counted off, or 0.
    int amount() const;
    RowModel* earlier() { return &earlier_; }

Q_SIGNALS:
    void changed();

private:
    const frontend::GameSet& games_;
    Notices& notices_;
    std::shared_ptr<const ShownRoll> show_;
    QList<storage::HistoryRoll> rolls_; ///< Newest first.
    Card card_;
    RowModel earlier_{{"title", "headline", "verdict", "tone"}};
};

} // namespace astragal::app
