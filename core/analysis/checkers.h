#pragma once

#include <memory>
#include <vector>

#include "core/analysis/finding.h"

namespace warpglass {

/// Every checker, for one workload.
class Checkers {
public:
    Checkers();

    /// To attach to the device.
    std::vector<Listener*> listeners() const;
    /// One for each kind and line, with the notes last.
    std::vector<Finding> findings() const;

private:
    std::vector<std::unique_ptr<Checker>> checkers_;
};

}  // namespace warpglass
