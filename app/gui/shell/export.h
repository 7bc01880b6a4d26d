#pragma once

#include <QString>
#include <optional>

#include "app/gui/shell/window.h"

namespace warpglass {

/// Runs the event loop until the window has no background work left.
void wait_until_idle(Window& window);

/// Writes the window as a PNG, paused at `cycle`, or else where its view has the most to tell.
Result<void> export_picture(Window& window, const QString& path, std::optional<Cycle> cycle);

}  // namespace warpglass
