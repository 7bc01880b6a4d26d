#pragma once

#include <bit>

#include "core/support/processor.h"
#include "core/timing/warp_table.h"

namespace warpglass {

/// On a large chip, an SM's warps have left the processor's cache by its next quantum. This fetches them again, one
/// at a time, while the SM before it runs. It changes no result.
class WarpPrefetcher {
public:
    explicit WarpPrefetcher(const WarpTable& warps) : warps_(warps) {}

    void begin(WarpMask slots) { waiting_ = slots; }
    bool is_done() const { return (waiting_ | with_row_) == 0; }

    /// A warp's row comes a step before the rest of it, since the row says where that lies.
    void step() {
        if (with_row_ != 0) warps_.visit_state(std::countr_zero(with_row_), prefetch);
        with_row_ = waiting_ & (0 - waiting_);
        waiting_ &= ~with_row_;
        if (with_row_ != 0) warps_.visit_row(std::countr_zero(with_row_), prefetch);
    }

    /// Fetches all that is left, and waits for it.
    void finish() {
        for (const int slot : Bits(waiting_)) warps_.visit_row(slot, preload);
        for (const int slot : Bits(waiting_ | with_row_)) warps_.visit_state(slot, preload);
        waiting_ = 0;
        with_row_ = 0;
    }

private:
    const WarpTable& warps_;
    WarpMask waiting_ = 0;
    WarpMask with_row_ = 0;
};

}  // namespace warpglass
