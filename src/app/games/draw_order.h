#pragma once

#include "app/compose/current_roll.h"
#include "app/result/last_result.h"

namespace astragal::app {

/// The numbered list of what a roll drew, where it draws more words in turn than its card can show well.
class DrawOrder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::RowModel* places READ places CONSTANT)

public:
    DrawOrder(const CurrentRoll& currentRoll, const LastResult& result);

    /// Empty unless the field has such a roll. Until that is rolled, the places have no words.
    RowModel* places() { return &places_; }

private:
    void refresh();

    const CurrentRoll& currentRoll_;
    const LastResult& result_;
    RowModel places_{{"word"}};
};

} // namespace astragal::app
