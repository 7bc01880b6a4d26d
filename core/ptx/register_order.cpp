#include "core/ptx/register_order.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <numeric>
#include <span>
#include <utility>

namespace warpglass::ptx {
namespace {

/// What a holder holds from one write to the next.
struct Value {
    Pressure size;
    int writer = -1;  ///< -1 for one that comes into the stretch.
    std::vector<int> readers;
    bool is_live_after = false;
};

struct Step {
    std::vector<int> reads;  ///< Values, each once.
    std::vector<int> writes;
    std::vector<int> earlier_loads;  ///< Steps that must come first, as what they read may change here.
    bool can_move_up = false;
    bool can_wait = false;  ///< Until its result is needed.
};

/// A stretch as a graph. Its steps are numbered from 0, one for each instruction.
struct DataFlow {
    std::vector<Step> steps;
    std::vector<Value> values;
};

bool is_plain_load(const Instruction& instruction) {
    return instruction.opcode == Opcode::Load && !instruction.is_volatile;
}

/// Arithmetic moves across it, but no access does.
bool orders_memory(Opcode opcode) {
    return opcode == Opcode::Barrier || opcode == Opcode::WarpBarrier || opcode == Opcode::Fence;
}

bool ends_stretch(Opcode opcode) {
    if (opcode == Opcode::Nop || orders_memory(opcode)) return false;
    return is_control(opcode) || calls_runtime(opcode);
}

/// It only gives another name to what a holder has, so machine code has no such instruction.
bool only_renames(const Instruction& instruction, const std::vector<Home>& homes) {
    const auto is_held_elsewhere = [&](const Operand& result) { return homes[result.reg].holder != result.reg; };
    return !instruction.written().empty() && std::ranges::all_of(instruction.written(), is_held_elsewhere);
}

std::vector<Operand> inputs_of(const Instruction& instruction) {
    std::vector<Operand> inputs(instruction.read().begin(), instruction.read().end());
    if (instruction.guard.exists()) {
        inputs.push_back(instruction.guard);
        // Lanes that the guard leaves out keep the old value.
        inputs.insert(inputs.end(), instruction.written().begin(), instruction.written().end());
    }
    std::erase_if(inputs, [](const Operand& input) { return !input.is_register(); });
    return inputs;
}

void link_values(DataFlow& flow, std::span<const Instruction> code, const Stretch& stretch,
                 const std::vector<Home>& homes) {
    std::map<int, int> value_in;  // by holder
    const auto add_value = [&](const Home& home, int writer) {
        value_in[home.holder] = count_of(flow.values);
        flow.values.push_back({.size = home.size, .writer = writer});
    };
    for (int index = 0; index < count_of(code); ++index) {
        if (only_renames(code[index], homes)) continue;
        Step& step = flow.steps[index];
        for (const Operand& input : inputs_of(code[index])) {
            const Home& home = homes[input.reg];
            if (!value_in.contains(home.holder)) add_value(home, -1);
            const int value = value_in[home.holder];
            if (std::ranges::count(step.reads, value) > 0) continue;
            step.reads.push_back(value);
            flow.values[value].readers.push_back(index);
        }
        for (const Operand& result : code[index].written()) {
            step.writes.push_back(count_of(flow.values));
            add_value(homes[result.reg], index);
        }
    }
    for (const auto& [holder, value] : value_in) {
        flow.values[value].is_live_after = std::ranges::binary_search(stretch.live_after, holder);
    }
}

void keep_loads_before_stores(DataFlow& flow, std::span<const Instruction> code) {
    std::map<Space, std::vector<int>> open_loads;
    for (int index = 0; index < count_of(code); ++index) {
        const Instruction& instruction = code[index];
        const Space space = instruction.space == Space::Generic ? Space::Global : instruction.space;
        const bool is_unchanging = instruction.is_read_only || space == Space::Const || space == Space::Param;
        if (is_plain_load(instruction) && !is_unchanging) open_loads[space].push_back(index);
        std::vector<int>& earlier = flow.steps[index].earlier_loads;
        for (auto& [loaded_space, loads] : open_loads) {
            const bool may_overwrite = writes_memory(instruction.opcode) && space == loaded_space;
            if (!may_overwrite && !orders_memory(instruction.opcode)) continue;
            earlier.insert(earlier.end(), loads.begin(), loads.end());
            loads.clear();
        }
    }
}

DataFlow data_flow_of(std::span<const Instruction> code, const Stretch& stretch, const std::vector<Home>& homes) {
    DataFlow flow{.steps = std::vector<Step>(code.size())};
    link_values(flow, code, stretch, homes);
    keep_loads_before_stores(flow, code);
    for (int index = 0; index < count_of(code); ++index) {
        const Instruction& instruction = code[index];
        Step& step = flow.steps[index];
        step.can_move_up = is_lane_arithmetic(instruction.opcode);
        step.can_wait = is_plain_load(instruction) || (step.can_move_up && is_integer(instruction.type));
    }
    return flow;
}

/// The steps that must run before this one.
std::vector<int> leaders_of(const DataFlow& flow, int index) {
    std::vector<int> leaders = flow.steps[index].earlier_loads;
    for (const int value : flow.steps[index].reads) {
        if (flow.values[value].writer >= 0) leaders.push_back(flow.values[value].writer);
    }
    return leaders;
}

std::vector<int> as_written(const DataFlow& flow) {
    std::vector<int> order(flow.steps.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

enum class Direction : std::uint8_t { Forward, Backward };

/// All that one result needs, then what the next still needs, and so on. Where sums share their terms, as a filter's
/// do, the later sums then take each term while the first has it at hand. That works from one end only.
std::vector<int> result_by_result(const DataFlow& flow, Direction direction) {
    using Turn = std::pair<int, int>;  // the next step that stays in place, then the rank among the results before it
    const int count = count_of(flow.steps);
    const Turn none{count, count};
    std::vector<Turn> first_served(count, none);
    int next_in_place = count;
    for (int index = count - 1; index >= 0; --index) {
        const Step& step = flow.steps[index];
        if (!step.can_move_up && !step.can_wait) {
            next_in_place = index;
            first_served[index] = {index, count};
            continue;  // so each element of a store is a result of its own
        }
        const bool is_result = first_served[index] == none;
        if (is_result) first_served[index] = {next_in_place, direction == Direction::Forward ? index : -index};
        for (const int leader : leaders_of(flow, index)) {
            first_served[leader] = std::min(first_served[leader], first_served[index]);
        }
    }
    std::vector<int> order = as_written(flow);
    std::ranges::stable_sort(order, {}, [&](int index) { return first_served[index]; });
    return order;
}

/// Follows an order, but loads and addresses wait until they are needed, and arithmetic that takes no further
/// register runs as soon as it can.
class FrugalRun {
public:
    FrugalRun(const DataFlow& flow, const std::vector<int>& order, Pressure at_start)
        : flow_(flow), live_(at_start), before_(flow.steps.size()), has_run_(flow.steps.size()) {
        for (const Value& value : flow.values) readers_left_.push_back(count_of(value.readers));
        for (const int index : order) {
            if (!flow.steps[index].can_wait) run_with_leaders(index);
        }
        for (const int index : order) run_with_leaders(index);
    }

    /// What is live before each step.
    const std::vector<Pressure>& pressure() const { return before_; }

private:
    void run_with_leaders(int last) {
        std::vector<int> open{last};
        while (!open.empty()) {
            const int index = open.back();
            const std::vector<int> missing = missing_leaders(index);
            open.insert(open.end(), missing.rbegin(), missing.rend());
            if (!missing.empty()) continue;
            open.pop_back();
            if (!has_run_[index]) run_with_followers(index);
        }
    }

    void run_with_followers(int first) {
        std::vector<int> candidates;
        run(first, candidates);
        while (!candidates.empty()) {
            const int index = candidates.back();
            candidates.pop_back();
            if (has_run_[index] || !flow_.steps[index].can_move_up) continue;
            if (missing_leaders(index).empty() && growth_of(index).words() <= 0) run(index, candidates);
        }
    }

    /// Adds the steps to `candidates` that are now ready, or are now the last to read a value.
    void run(int index, std::vector<int>& candidates) {
        const auto add_readers = [&](int value) {
            const std::vector<int>& readers = flow_.values[value].readers;
            candidates.insert(candidates.end(), readers.rbegin(), readers.rend());
        };
        before_[index] = live_;
        live_ += growth_of(index);
        has_run_[index] = true;
        for (const int value : flow_.steps[index].reads) {
            --readers_left_[value];
            if (readers_left_[value] == 1) add_readers(value);
        }
        for (const int value : flow_.steps[index].writes) add_readers(value);
    }

    /// Arithmetic first, or a long chain would have all of its terms loaded before it began.
    std::vector<int> missing_leaders(int index) const {
        std::vector<int> missing = leaders_of(flow_, index);
        std::erase_if(missing, [&](int leader) { return has_run_[leader]; });
        std::ranges::sort(missing, {}, [&](int leader) { return std::pair(!flow_.steps[leader].can_move_up, leader); });
        return missing;
    }

    Pressure growth_of(int index) const {
        Pressure growth;
        for (const int written : flow_.steps[index].writes) {
            const Value& value = flow_.values[written];
            if (value.is_live_after || !value.readers.empty()) growth += value.size;
        }
        for (const int read : flow_.steps[index].reads) {
            const Value& value = flow_.values[read];
            if (!value.is_live_after && readers_left_[read] == 1) growth -= value.size;
        }
        return growth;
    }

    const DataFlow& flow_;
    Pressure live_;
    std::vector<Pressure> before_;
    std::vector<bool> has_run_;
    std::vector<int> readers_left_;  ///< By value.
};

int peak_of(std::span<const Pressure> pressure) { return std::ranges::max(pressure, {}, &Pressure::words).words(); }

}  // namespace

std::vector<Stretch> stretches_of(const Kernel& kernel) {
    std::vector<bool> is_target(kernel.length() + 1);
    for (const Instruction& instruction : kernel.code) {
        if (instruction.opcode == Opcode::Branch) is_target[instruction.target] = true;
    }
    for (const std::vector<int>& table : kernel.branch_tables) {
        for (const int target : table) is_target[target] = true;
    }
    std::vector<Stretch> stretches;
    for (int pc = 0; pc < kernel.length(); ++pc) {
        if (ends_stretch(kernel.code[pc].opcode)) continue;
        const bool goes_on = !stretches.empty() && stretches.back().end == pc && !is_target[pc];
        if (!goes_on) stretches.push_back({.first = pc});
        stretches.back().end = pc + 1;
    }
    return stretches;
}

void reorder_frugally(const Kernel& kernel, const Stretch& stretch, const std::vector<Home>& homes,
                      std::vector<Pressure>& pressure) {
    const int length = stretch.end - stretch.first;
    const std::span<Pressure> best = std::span(pressure).subspan(stretch.first, length);
    const Pressure at_start = best.front();
    const DataFlow flow = data_flow_of(std::span(kernel.code).subspan(stretch.first, length), stretch, homes);
    const std::array orders{as_written(flow), result_by_result(flow, Direction::Forward),
                            result_by_result(flow, Direction::Backward)};
    for (const std::vector<int>& order : orders) {
        const FrugalRun run(flow, order, at_start);
        if (peak_of(run.pressure()) < peak_of(best)) std::ranges::copy(run.pressure(), best.begin());
    }
}

}  // namespace warpglass::ptx
