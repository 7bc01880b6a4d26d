#pragma once

#include <map>
#include <vector>

#include "core/execution/listener.h"
#include "core/scenario/buffers.h"

namespace warpglass {

/// Gives buffers their first values a page at a time, just before a kernel touches that page. A sample of a huge
/// launch then takes only the time and memory of what it touches.
class LazyFill : public Listener {
public:
    /// Its allocation must be zeroed.
    void add(const PlannedBuffer& buffer);
    void access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) override;

private:
    struct Pending {
        PlannedBuffer buffer;
        std::vector<bool> is_page_filled;
    };

    std::map<std::uint64_t, Pending> by_address_;
};

}  // namespace warpglass
