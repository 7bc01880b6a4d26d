#pragma once

#include "app/gui/shell/start_options.h"

namespace warpglass {

/// Opens the window and runs until it is closed.
int run_window(const StartOptions& options);
/// Writes one picture without asking anything, and leaves the user's settings alone. Rejects what goes wrong.
void run_export(const StartOptions& options);

}  // namespace warpglass
