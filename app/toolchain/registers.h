#pragma once

#include <map>
#include <string>

#include "app/toolchain/workspace.h"

namespace warpglass {

/// Each kernel's registers as ptxas counts them for `sm`, or for the nearest architecture that it takes.
/// Empty when ptxas isn't installed or won't have the PTX.
std::map<std::string, int> measure_registers(const Workspace& workspace, const std::string& ptx, int sm);

}  // namespace warpglass
