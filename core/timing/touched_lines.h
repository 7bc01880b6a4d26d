#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/execution/listener.h"

namespace warpglass {

/// The words of global memory that one group of SMs has read and written in a quantum. It may count a few too many.
class TouchedLines : public Listener {
public:
    void access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) override;
    void clear();

    /// Whether one of the groups wrote a word that another read or wrote.
    static bool collide(std::span<const TouchedLines* const> groups);

private:
    struct Touch {
        std::uint64_t line = 0;
        std::uint32_t words = 0;
        int group = 0;  ///< Set only while groups are compared.
    };

    static void note(const Access& access, bool is_write, std::vector<Touch>& into);
    static bool meets_other_group(const Touch& touch, int group, std::span<const Touch> sorted_writes);

    std::vector<Touch> reads_;
    std::vector<Touch> writes_;
};

}  // namespace warpglass
