#include "core/execution/warp_ops.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "core/execution/matrix_ops.h"
#include "core/execution/scalar.h"
#include "core/execution/vector.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint64_t;

struct Outcome {
    uint64_t value = 0;
    bool flag = false;
};

using LaneRule = Outcome (*)(const Instruction&, const Context&, int lane, LaneMask members);

std::uint64_t value_from(const Instruction& instruction, const Context& context, int lane) {
    return (context.partners & lane_bit(lane)) != 0 ? context.warp.brought[lane]
                                                    : context.read(instruction.sources[0], lane);
}

/// Every lane reads before any writes, since the destination may be a source too.
template <LaneRule Rule>
void across_lanes(const Instruction& instruction, Context& context) {
    Row<Outcome> outcomes;
    for (const int lane : Bits(context.lanes)) {
        const auto named =
            instruction.is_sync ? static_cast<LaneMask>(context.read(instruction.read().back(), lane)) : all_lanes;
        outcomes[lane] =
            Rule(instruction, context, lane, (named & (context.lanes | context.partners)) | lane_bit(lane));
    }
    for (const int lane : Bits(context.lanes)) {
        context.write(instruction.destinations[0], lane, outcomes[lane].value);
        if (instruction.destination_count > 1)
            context.write(instruction.destinations[1], lane, outcomes[lane].flag ? 1 : 0);
    }
}

/// The lane that a shuffle reads; unset when that lies outside the reader's segment.
std::optional<int> lane_in_segment(const Instruction& instruction, const Context& context, int lane) {
    const auto distance = static_cast<int>(context.read(instruction.sources[1], lane) % warp_size);
    const uint64_t control = context.read(instruction.sources[2], lane);
    const auto segment = static_cast<int>((control >> 8) % warp_size);
    const int bound = (lane & segment) | (static_cast<int>(control % warp_size) & ~segment);
    int from = (lane & segment) | (distance & ~segment);
    if (instruction.mode == Mode::Up) from = lane - distance;
    if (instruction.mode == Mode::Down) from = lane + distance;
    if (instruction.mode == Mode::Bfly) from = lane ^ distance;
    const bool is_inside = instruction.mode == Mode::Up ? from >= bound : from <= bound;
    if (!is_inside) return std::nullopt;
    return from;
}

Outcome shuffle(const Instruction& instruction, const Context& context, int lane, LaneMask /*members*/) {
    const std::optional<int> inside = lane_in_segment(instruction, context, lane);
    const int from = inside.value_or(lane);
    // What an absent lane gives is undefined; zero at least doesn't depend on how registers were packed.
    const bool is_present = ((context.lanes | context.partners) & lane_bit(from)) != 0;
    return {is_present ? value_from(instruction, context, from) : 0, inside.has_value()};
}

Outcome vote(const Instruction& instruction, const Context& context, int /*lane*/, LaneMask members) {
    LaneMask yes = truth(context, instruction.sources[0]) & members & ~context.partners;
    for (const int lane : Bits(members & context.partners)) yes |= context.warp.brought[lane] != 0 ? lane_bit(lane) : 0;
    switch (instruction.mode) {
        case Mode::All: return {static_cast<uint64_t>(yes == members)};
        case Mode::Any: return {static_cast<uint64_t>(yes != 0)};
        case Mode::Uni: return {static_cast<uint64_t>(yes == 0 || yes == members)};
        default: return {yes};
    }
}

Outcome match(const Instruction& instruction, const Context& context, int lane, LaneMask members) {
    LaneMask equal = 0;
    for (const int other : Bits(members)) {
        const uint64_t difference = value_from(instruction, context, other) ^ value_from(instruction, context, lane);
        if (extended(difference, instruction.type) == 0) equal |= lane_bit(other);
    }
    if (instruction.mode == Mode::Any) return {equal};
    return {equal == members ? members : 0, equal == members};
}

Opcode opcode_of(Mode mode) {
    switch (mode) {
        case Mode::And: return Opcode::And;
        case Mode::Or: return Opcode::Or;
        case Mode::Xor: return Opcode::Xor;
        case Mode::Min: return Opcode::Min;
        case Mode::Max: return Opcode::Max;
        default: return Opcode::Add;
    }
}

Outcome reduce(const Instruction& instruction, const Context& context, int lane, LaneMask members) {
    const Instruction step{.opcode = opcode_of(instruction.mode), .type = instruction.type};
    uint64_t total = context.read(instruction.sources[0], lane);
    for (const int other : Bits(members & ~lane_bit(lane))) {
        total = scalar_result(step, {total, value_from(instruction, context, other)})[0];
    }
    return {total};
}

Outcome active_mask(const Instruction& /*instruction*/, const Context& context, int /*lane*/, LaneMask /*members*/) {
    return {context.lanes};
}

}  // namespace

int shuffle_source(const Instruction& instruction, const Context& context, int lane) {
    return lane_in_segment(instruction, context, lane).value_or(lane);
}

Handler warp_handler(const Instruction& instruction) {
    switch (instruction.opcode) {
        case Opcode::Shfl: return across_lanes<shuffle>;
        case Opcode::Vote: return across_lanes<vote>;
        case Opcode::Match: return across_lanes<match>;
        case Opcode::Redux: return across_lanes<reduce>;
        case Opcode::Mma: return multiply_matrices;
        default: return across_lanes<active_mask>;
    }
}

}  // namespace warpglass
