#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/driver/lazy_fill.h"
#include "core/driver/streams.h"
#include "core/execution/grid.h"
#include "core/scenario/plan.h"

namespace warpglass {

/// Launches in streams, on one device. A scenario's plan becomes one at once. A program's grows call by call, with
/// its copies made on `device` and its events noted in `streams`. Either driver can run the grids.
class Workload {
public:
    /// Empty, for a program.
    explicit Workload(std::span<Listener* const> listeners = {});
    /// With all the plan's buffers and launches. The plan must have no obstacle.
    explicit Workload(const Plan& plan, std::span<Listener* const> listeners = {});
    Workload(const Workload&) = delete;
    Workload& operator=(const Workload&) = delete;
    Workload(Workload&&) = delete;
    Workload& operator=(Workload&&) = delete;
    ~Workload() = default;

    /// One of the launches of the plan that it was made from.
    const Grid& grid(int launch) const { return grids_[launch]; }
    /// Queues a plan's launch, whose buffers are on the device already. It takes the constants as they are now.
    Grid add_launch(const Plan& plan, int index);
    /// A buffer's bytes, when the work is over. Those of a launch's own buffer are moved out, and shared ones copied.
    Bytes take_bytes(const PlannedBuffer& buffer);

    Device device;
    Streams streams;

private:
    void allocate(const PlannedBuffer& buffer);
    void load_variables(const LaunchPlan& launch, Grid& grid);

    std::optional<LazyFill> lazy_fill_;
    std::vector<Grid> grids_;
};

}  // namespace warpglass
