#pragma once

#include <cstdint>

#include "core/timing/load_store_unit.h"
#include "core/timing/warp_table.h"

namespace warpglass {

/// On a large chip, an SM's state has left the processor's cache by its next quantum. This fetches it again while the
/// SM before it runs, in small steps, since each piece says where the next one lies. It changes no result.
class SmPrefetcher {
public:
    SmPrefetcher(WarpTable& warps, LoadStoreUnit& load_store) : warps_(warps), load_store_(load_store) {}

    /// For the cycles from `now` up to `end`, in which blocks will start in the slots `starting`.
    void begin(Cycle now, Cycle end, WarpMask starting);
    bool has_begun(Cycle end) const { return end_ == end; }
    bool is_done() const { return stage_ == Stage::Done; }
    void step();
    /// Fetches all that is left, and waits for it.
    void finish();

private:
    enum class Stage : std::uint8_t { Calendar, Replies, Mshrs, Requests, MergedRequests, Warps, Done };

    void fetch_a_warp();

    WarpTable& warps_;
    LoadStoreUnit& load_store_;
    Stage stage_ = Stage::Done;
    Cycle now_ = 0;
    Cycle end_ = 0;
    WarpMask without_row_ = 0;
    WarpMask without_state_ = 0;
};

}  // namespace warpglass
