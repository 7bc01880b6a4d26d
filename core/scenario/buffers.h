#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/execution/allocation.h"
#include "core/scenario/scenario.h"
#include "core/scenario/value_spec.h"

namespace warpglass {

/// A buffer with its place and its contents decided, but not yet allocated.
struct PlannedBuffer {
    int parameter = -1;  ///< That points to it.
    std::string name;    ///< Of a shared buffer.
    std::uint64_t address = 0;
    std::uint64_t dense_address = 0;
    BufferSpec spec;
    std::uint64_t salt = 0;             ///< Makes its random values differ from its neighbours'.
    std::shared_ptr<const Bytes> data;  ///< In place of the spec's fill.

    bool is_shared() const { return !name.empty(); }
    std::uint64_t size() const { return static_cast<std::uint64_t>(spec.count) * ptx::size_of(spec.type); }
    /// What its parameter holds.
    std::uint64_t pointer() const { return address + spec.start * ptx::size_of(spec.type); }
    Bytes initial_bytes() const;
    /// The part of those that starts at `offset`, a whole element, into zeroed bytes.
    void fill_part(std::span<std::uint8_t> into, std::uint64_t offset) const;
};

/// Lays out a scenario's buffers in order: the shared ones by name, then each launch's own. It rejects bad input.
class BufferPlanner {
public:
    /// The shared buffers' sizes may use `names`.
    BufferPlanner(const std::map<std::string, SharedBuffer>& shared, const Names& names);

    const std::vector<PlannedBuffer>& shared() const { return shared_; }
    /// Whether the text is `@name` or `@name+3`.
    static bool is_reference(std::string_view text);
    /// The shared buffer that a reference names, with `start` at the element that it points to.
    PlannedBuffer referred_to(std::string_view text, const Names& names) const;
    /// A buffer of `f32[8]:ones` or `ptr[2]:@a,@b`, with no place yet. Unset when the text is neither.
    std::optional<PlannedBuffer> parse(std::string_view text, const Names& names) const;
    void place(PlannedBuffer& buffer);

private:
    void check_overlaps() const;

    std::vector<PlannedBuffer> shared_;
    AddressSpace addresses_;
};

}  // namespace warpglass
