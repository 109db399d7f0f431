#include "app/tray/die_style.h"

namespace astragal::app {

DieStyle PartialStyle::completedFor(Finish usual) const {
    DieStyle style{.finish = finish.value_or(usual)};
    style.body = body.isValid() ? body : colourOfTone(tone, style.finish);
    if (tens && !ink.isValid()) { // An ink that was chosen for one shade may not show on the other.
        style.body = otherShadeOf(style.body);
    }
    style.ink = style.inlay = ink.isValid() ? ink : inkOn(style.body, style.finish);
    if (style.finish == Finish::Obsidian && !ink.isValid()) {
        style.inlay = QColor::fromHsvF(style.body.hsvHueF(), 0.22F * style.body.hsvSaturationF(), 1);
    }
    return style;
}

} // namespace astragal::app
