#include "core/gpu/overrides.h"

#include <algorithm>
#include <cmath>

#include "core/gpu/presets.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr double most_bytes = 1 << 24;
constexpr double most_cycles = 100'000;

std::vector<Setting> limit_settings(Architecture& arch) {
    return {
        {"max_threads_per_sm", &arch.max_threads_per_sm, warp_size, 1 << 16},
        {"max_blocks_per_sm", &arch.max_blocks_per_sm, 1, 2048},
        {"max_threads_per_block", &arch.max_threads_per_block, warp_size, 2048},
        {"regs_per_sm", &arch.regs_per_sm, warp_size, 1 << 24},
        {"max_regs_per_block", &arch.max_regs_per_block, warp_size, 1 << 24},
        {"max_regs_per_thread", &arch.max_regs_per_thread, 1, 1024},
        {"smem_per_sm", &arch.smem_per_sm, 0, most_bytes},
        {"smem_per_block_default", &arch.smem_per_block_default, 0, most_bytes},
        {"smem_per_block_optin", &arch.smem_per_block_optin, 0, most_bytes},
        {"reserved_smem_per_block", &arch.reserved_smem_per_block, 0, most_bytes},
        {"schedulers", &arch.schedulers, 1, 8},
        {"reg_unit", &arch.reg_unit, 1, 1 << 16},
        {"smem_unit", &arch.smem_unit, 1, 1 << 16},
        {"barriers_per_sm", &arch.barriers_per_sm, 0, 4096},
    };
}

std::vector<Setting> timing_settings(Timing& timing) {
    std::vector<Setting> settings{
        {"sms", &timing.sms, 1, limits::sms},
        {"core_mhz", &timing.core_mhz, 1, 100'000},
        {"mem_gbps", &timing.mem_gbps, 1, 1'000'000},
        {"shared_latency", &timing.shared_latency, 1, most_cycles},
        {"l1_latency", &timing.l1_latency, 1, most_cycles},
        {"l2_latency", &timing.l2_latency, 1, most_cycles},
        {"dram_latency", &timing.dram_latency, 1, most_cycles},
        {"taken_branch_latency", &timing.taken_branch_latency, 1, most_cycles},
        {"barrier_latency", &timing.barrier_latency, 1, most_cycles},
        {"start_latency", &timing.start_latency, 0, most_cycles},
        {"code_latency", &timing.code_latency, 0, 100},
        {"fetch_width", &timing.fetch_width, 0, 64},
        {"separate_f64_unit", &timing.separate_f64_unit, 0, 1},
        {"assembles", &timing.assembles, 0, 1},
        {"separate_integer_unit", &timing.separate_integer_unit, 0, 1},
        {"reduces_across_lanes", &timing.reduces_across_lanes, 0, 1},
        {"block_interval", &timing.block_interval, 1, most_cycles},
        {"block_turnaround", &timing.block_turnaround, 1, most_cycles},
        {"warp_start_interval", &timing.warp_start_interval, 0, 1000},
        {"waits_for_stores", &timing.waits_for_stores, 0, 1},
        {"quantum", &timing.quantum, 1, 1024},
        {"launch_us", &timing.launch_us, 0, 1000},
        {"lsu_interval", &timing.lsu_interval, 1, 1000},
        {"unit_queue", &timing.unit_queue, 0, 1000},
        {"lsu_queue", &timing.lsu_queue, 1, 256},
        {"l1_plus_smem_bytes", &timing.l1_plus_smem_bytes, 0, most_bytes},
        {"l1_ways", &timing.l1_ways, 1, 256},
        {"l1_lines_per_pass", &timing.l1_lines_per_pass, 1, warp_size},
        {"l1_sectored", &timing.l1_sectored, 0, 1},
        {"l1_store_evicts", &timing.l1_store_evicts, 0, 1},
        {"mshrs", &timing.mshrs, 1, 4096},
        {"mshr_requests", &timing.mshr_requests, 1, 1024},
        {"miss_queue", &timing.miss_queue, 1, 1024},
        {"port_bytes_per_cycle", &timing.port_bytes_per_cycle, 1, 4096},
        {"l2_bytes", &timing.l2_bytes, 0, 1 << 30},
        {"l2_ways", &timing.l2_ways, 1, 64},
        {"l2_slices_per_channel", &timing.l2_slices_per_channel, 1, 16},
        {"l2_bytes_per_cycle", &timing.l2_bytes_per_cycle, 1, 1'000'000},
        {"l2_far_latency", &timing.l2_far_latency, 0, most_cycles},
        {"l2_write_cost", &timing.l2_write_cost, 0.1, 100},
        {"l2_partial_write_cost", &timing.l2_partial_write_cost, 0.1, 100},
        {"atomic_sector_cycles", &timing.atomic_sector_cycles, 0, 1000},
        {"atomic_lane_cycles", &timing.atomic_lane_cycles, 0, 1000},
        {"hashed_addresses", &timing.hashed_addresses, 0, 1},
        {"l2_queue", &timing.l2_queue, 0, most_cycles},
        {"dram_queue", &timing.dram_queue, 0, most_cycles},
        {"dram_channels", &timing.dram_channels, 1, 256},
        {"dram_latency_spread", &timing.dram_latency_spread, 0, most_cycles},
        {"dram_banks", &timing.dram_banks, 1, 1024},
        {"dram_row_cycles", &timing.dram_row_cycles, 0, most_cycles},
        {"dram_write_batch", &timing.dram_write_batch, 0, most_cycles},
        {"dram_burst_sectors", &timing.dram_burst_sectors, 1, 2},
        {"dram_read_efficiency", &timing.dram_read_efficiency, 0.01, 1},
        {"dram_write_efficiency", &timing.dram_write_efficiency, 0.01, 1},
    };
    for (const Cost cost : every<Cost>()) {
        if (cost == Cost::Memory) continue;
        settings.push_back({fmt::format("{}_latency", cost_names[cost]), &timing.latency[cost], 1, most_cycles});
        settings.push_back({fmt::format("{}_interval", cost_names[cost]), &timing.interval[cost], 0.1, 10'000});
    }
    return settings;
}

std::vector<Setting> power_settings(Power& power) {
    return {
        {"issue_pj", &power.issue_pj, 0, 1e6},
        {"lane_pj", &power.lane_pj, 0, 1e6},
        {"l1_access_pj", &power.l1_access_pj, 0, 1e6},
        {"l2_sector_pj", &power.l2_sector_pj, 0, 1e6},
        {"dram_sector_pj", &power.dram_sector_pj, 0, 1e6},
        {"sm_clock_pj", &power.sm_clock_pj, 0, 1e6},
        {"sm_leakage_w", &power.sm_leakage_w, 0, 1000},
        {"memory_standby_w_per_sm", &power.memory_standby_w_per_sm, 0, 1000},
    };
}

std::vector<int> parse_carveouts(const std::string& key, std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::vector<int> steps;
    for (const std::string_view step : split(text, ' ')) {
        if (!step.empty()) steps.push_back(static_cast<int>(value_or_reject(parse_integer(key, step, 0, 1 << 14))));
    }
    if (steps.empty()) reject(problem(ProblemKind::NotANumber, key, text));
    std::ranges::sort(steps);
    return steps;
}

/// The keys that are not one number. Returns false for any other key.
bool assign_compound(Gpu& gpu, const std::string& key, const std::string& text) {
    if (key == "family") {
        gpu.arch.family = text;
    } else if (key == "carveouts_kib") {
        gpu.arch.carveouts_kib = parse_carveouts(key, text);
    } else if (key == "cc") {
        const auto tenths = static_cast<int>(std::lround(value_or_reject(parse_real(key, text, 0, 99)) * 10));
        gpu.arch.major = tenths / 10;
        gpu.arch.minor = tenths % 10;
    } else if (key == "fp32_lanes_per_sm") {
        const auto lanes = value_or_reject(parse_integer(key, text, 1, 4096));
        const double interval = std::max(1.0, share(warp_size * gpu.arch.schedulers, lanes));
        for (const Cost cost : {Cost::Simple, Cost::Add, Cost::Fma, Cost::IntegerMultiply, Cost::MinMax}) {
            gpu.timing.interval[cost] = interval;
        }
    } else {
        return false;
    }
    return true;
}

void reconcile(Gpu& gpu, const Gpu& original, const Overrides& overrides) {
    Architecture& arch = gpu.arch;
    const Architecture& was = original.arch;
    const auto is_free = [&](const char* key) { return !overrides.contains(key); };

    if (!is_free("carveouts_kib") && is_free("smem_per_sm")) arch.smem_per_sm = arch.carveouts_kib.back() * 1024;
    // A block that could take a whole SM still can; other per-block limits only shrink with the SM.
    const int smem_room = std::max(0, arch.smem_per_sm - arch.reserved_smem_per_block);
    if (is_free("smem_per_block_optin")) {
        const bool took_all = was.smem_per_block_optin == was.smem_per_sm - was.reserved_smem_per_block;
        const int least = std::max(arch.smem_per_block_optin, arch.smem_per_block_default);
        arch.smem_per_block_optin = took_all && was.is_volta_or_later() ? smem_room : std::min(least, smem_room);
    }
    if (is_free("l1_plus_smem_bytes")) gpu.timing.l1_plus_smem_bytes += arch.smem_per_sm - was.smem_per_sm;
}

/// A card's L2 and DRAM are sized by its SMs and bandwidth, so a slice of a card gets a slice of them.
void rescale_memory(Gpu& gpu, const Gpu& original, const Overrides& overrides) {
    if (!gpu.is_hardware()) return;
    Timing& timing = gpu.timing;
    if (!overrides.contains("dram_channels")) timing.dram_channels = dram_channels_for(timing.mem_gbps);
    if (!overrides.contains("l2_bytes_per_cycle")) timing.l2_bytes_per_cycle *= share(timing.sms, original.timing.sms);
}

}  // namespace

std::vector<Setting> gpu_settings(Gpu& gpu) {
    std::vector<Setting> settings = limit_settings(gpu.arch);
    for (const auto& more : {timing_settings(gpu.timing), power_settings(gpu.power)}) {
        settings.insert(settings.end(), more.begin(), more.end());
    }
    return settings;
}

Result<Gpu> with_overrides(Gpu gpu, const Overrides& overrides) {
    if (overrides.empty()) return gpu;
    return attempt([&] {
        const Gpu original = gpu;
        const std::vector<Setting> settings = gpu_settings(gpu);
        for (const auto& [key, text] : overrides) {
            const bool is_compound = assign_compound(gpu, key, text);
            if (!is_compound) setting_named(settings, key).assign(text);
        }
        reconcile(gpu, original, overrides);
        rescale_memory(gpu, original, overrides);
        return gpu;
    });
}

}  // namespace warpglass
