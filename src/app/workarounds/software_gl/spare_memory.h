#pragma once

#include "app/desktop/graphics.h"

class QQuickWindow;

namespace astragal::app {

/// Whenever resizing comes to rest, gives back the memory that the window's earlier sizes still hold.
///
/// The llvmpipe of Mesa 22.3 keeps up to 13 MB of their buffers in its queue. That varies from run to run,
/// and counts towards the limit in Drawing.MemoryDoesNotGrowWithTheSizesThatTheWindowHasHad.
void returnMemoryAfterResizing(QQuickWindow& window, const Graphics& graphics);

/// Qt gives each layer a depth buffer as large as itself, which only the window has a use for. Call it before
/// the window's first frame. `window-bench memory` shows the cost.
void makeLayersWithoutDepth(QQuickWindow& window);

} // namespace astragal::app
