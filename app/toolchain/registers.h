#pragma once

#include <map>
#include <string>

#include "app/toolchain/workspace.h"

namespace warpglass {

/// By kernel. Empty when ptxas isn't installed or won't have the PTX.
struct RegisterCounts {
    std::map<std::string, int> used;
    std::map<std::string, int> uncapped;  ///< Without the kernel's bounds, where that is more.
    QString error;                        ///< Why ptxas refused.
};

/// As ptxas counts them for `sm`, or for the nearest architecture that it takes.
RegisterCounts measure_registers(const Workspace& workspace, const std::string& ptx, int sm);

}  // namespace warpglass
