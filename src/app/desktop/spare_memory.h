#pragma once

#include "desktop/graphics.h"

class QQuickWindow;

namespace astragal::app {

/// Makes freed pictures go straight back to the system. Call it before the first window is made.
void returnLargeBlocksAtOnce();

/// Whenever resizing comes to rest, gives back the memory that the window's earlier sizes still hold.
void returnMemoryAfterResizing(QQuickWindow& window, Graphics graphics);

} // namespace astragal::app
