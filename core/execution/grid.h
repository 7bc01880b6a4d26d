#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/execution/device.h"
#include "core/execution/paths.h"
#include "core/execution/warp_formation.h"
#include "core/ptx/kernel.h"
#include "core/support/dim3.h"

namespace warpglass {

/// A copy that the host makes just before a launch begins.
struct Upload {
    std::uint64_t address = 0;
    std::shared_ptr<const Bytes> bytes;
};

/// One launch: its kernel, shape and parameters, on a device.
struct Grid {
    Device& device;
    /// Grows whenever something happens that another warp could notice. It is the device's own, unless this is one
    /// of several copies that run on threads of their own.
    std::uint64_t& version;
    std::shared_ptr<const ptx::Kernel> kernel;
    Dim3 blocks;
    Dim3 block;
    int dynamic_smem = 0;
    Reconvergence reconvergence = Reconvergence::Stack;
    WarpFormation warp_formation = WarpFormation::InOrder;
    int sms = 1;
    int warp_slots = 64;
    int blocks_per_sm = 1;
    bool is_as_written = false;  ///< No optimizer has merged any of its code.
    std::vector<std::uint8_t> parameters;
    std::vector<std::uint8_t> constants;  ///< As they were at the launch.

    int launch = 0;                   ///< Counted over the whole workload.
    std::vector<int> unordered_with;  ///< The earlier launches that nothing makes it wait for.
    std::vector<Listener*> listeners;

    /// When only some blocks run: the ID of the first that is started, of the second, and so on.
    std::shared_ptr<const std::vector<int>> sampled_ids;
    std::vector<Upload> uploads;
    bool has_begun = false;
    std::string output;

    /// The `threadIdx` of a lane, which is counted through the whole block.
    Dim3 thread_index(int block_lane) const {
        return block.position_of(thread_in_lane(warp_formation, block, block_lane));
    }
    /// Makes the uploads and tells the listeners, the first time that it is called.
    void begin();
    /// A copy of a grid that has begun, for another thread, with a version of its own.
    Grid with_version(std::uint64_t& own) const;
    /// -1 when no parameter points into it.
    int parameter_of(const DeviceAllocation& allocation) const;
};

}  // namespace warpglass
