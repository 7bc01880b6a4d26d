#include "core/execution/memory_ops.h"

#include <array>
#include <bit>
#include <cstring>

#include "core/execution/lane_pattern.h"
#include "core/execution/scalar.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint64_t;

uint64_t load_bytes(const std::uint8_t* from, int size) {
    uint64_t value = 0;
    // A constant size compiles to one load, where any other calls the library.
    switch (size) {
        case 1: value = *from; break;
        case 2: std::memcpy(&value, from, 2); break;
        case 4: std::memcpy(&value, from, 4); break;
        default: std::memcpy(&value, from, 8);
    }
    return value;
}

/// What an atomic leaves in memory. `swap` is the second operand of a compare-and-swap.
uint64_t atomic_result(const Instruction& instruction, Space space, uint64_t old, uint64_t operand, uint64_t swap) {
    // The PTX manual: `atom.add.f32` flushes subnormals on global memory, and keeps them on shared memory.
    const bool flushes = space == Space::Global && instruction.type == Type::F32;
    const auto apply = [&](Opcode opcode) {
        return scalar_result({.opcode = opcode, .type = instruction.type, .flush = flushes}, {old, operand})[0];
    };
    switch (instruction.mode) {
        case Mode::And: return old & operand;
        case Mode::Or: return old | operand;
        case Mode::Xor: return old ^ operand;
        case Mode::Add: return is_float(instruction.type) ? apply(Opcode::Add) : old + operand;
        case Mode::Min: return apply(Opcode::Min);
        case Mode::Max: return apply(Opcode::Max);
        case Mode::Inc: return old >= operand ? 0 : old + 1;
        case Mode::Dec: return old == 0 || old > operand ? operand : old - 1;
        case Mode::Cas: return old == operand ? swap : old;
        default: return operand;
    }
}

/// Returns whether memory changed.
bool transfer(const Instruction& instruction, const Context& context, int lane, Space space, std::uint8_t* bytes) {
    const int size = size_of(instruction.type);
    bool changed = false;
    for (int element = 0; element < instruction.width; ++element) {
        std::uint8_t* place = bytes + element * size;
        const uint64_t old = extended(load_bytes(place, size), instruction.type);
        if (instruction.opcode != Opcode::Load) {
            uint64_t value = extended(context.read(instruction.sources[1 + element], lane), instruction.type);
            if (instruction.opcode == Opcode::Atom) {
                value = atomic_result(instruction, space, old, value, context.read(instruction.read().back(), lane));
            }
            std::memcpy(place, &value, size);
            changed |= extended(value, instruction.type) != old;
        }
        if (element < instruction.destination_count) context.write(instruction.destinations[element], lane, old);
    }
    return changed;
}

/// Where one lane's access lands.
struct Target {
    Space space = Space::Global;
    const DeviceAllocation* allocation = nullptr;
    std::uint8_t* bytes = nullptr;
};

using Targets = std::array<Target, warp_size>;

/// Listeners get one event for each piece of memory that the lanes go to.
void announce_each_extent(const Instruction& instruction, const Context& context, const Targets& targets) {
    Access part = context.access;
    for (LaneMask rest = context.lanes; rest != 0; rest &= ~part.lanes) {
        const int first = std::countr_zero(rest);
        const Target& leader = targets[first];
        part.space = leader.space;
        part.lanes = 0;
        for (const int lane : Bits(rest)) {
            if (targets[lane].space == leader.space && targets[lane].allocation == leader.allocation) {
                part.lanes |= lane_bit(lane);
            }
        }
        if (part.lanes != context.access.lanes) part.pattern = 0;
        const uint64_t address = leader.allocation != nullptr ? leader.allocation->address : 0;
        announce(instruction, context, part, extent_near(context, leader.space, address, first));
    }
}

}  // namespace

WARPGLASS_OUT_OF_LINE void access_lane_by_lane(const Instruction& instruction, Context& context) {
    Access& access = context.access;
    compute_addresses(instruction, context, access.addresses);
    access.bytes = instruction.access_bytes();
    access.sole_line_sectors = 0;
    access.lanes = 0;

    Targets targets;
    const bool is_write = instruction.opcode != Opcode::Load;
    for (const int lane : Bits(context.lanes)) {
        const LaneRequest request = resolved({instruction.space, access.addresses[lane], access.bytes, is_write});
        const Extent extent = checked_extent(context, lane, request);
        targets[lane] = {request.space, extent.allocation, extent.at(request.address)};
        access.addresses[lane] = request.address - extent.address + extent.dense_address();
        // Lanes that scatter over several spaces are timed by the first lane's.
        if (access.lanes == 0) access.space = request.space;
        if (access.space == request.space) access.lanes |= lane_bit(lane);
    }
    LanePattern& pattern = *context.patterns[context.pc];
    pattern.follow(access.addresses.data(), access.first_address(), access.lanes, access.bytes);
    access.pattern = pattern.number();
    if (!context.grid.listeners.empty()) announce_each_extent(instruction, context, targets);

    for (const int lane : Bits(context.lanes)) {
        const Target& target = targets[lane];
        const bool changed = transfer(instruction, context, lane, target.space, target.bytes);
        if (changed && target.space != Space::Local) ++context.grid.version;
    }
}

}  // namespace warpglass
