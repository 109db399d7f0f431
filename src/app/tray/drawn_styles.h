#pragma once

#include "app/tray/body.h"

#include <map>

namespace astragal::app {

/// The colour that a word such as “Red”, “blue marble” or “흰 공” names. It is invalid if there is none.
QColor colourNamedBy(const QString& words);

/// The colours of the balls and cards of one script. A word has the same colour in all of its bags.
class DrawnStyles {
public:
    explicit DrawnStyles(const lang::Program& program);

    PartialStyle of(const lang::Dice& dice, int side) const;

private:
    std::map<std::string, QColor> byWord_;
};

} // namespace astragal::app
