#include "core/simulation/tuning_advice.h"

#include <algorithm>
#include <functional>

#include "core/occupancy/advice.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

/// Advice that weighs less is not worth the reader's time.
constexpr double least_weight = 0.1;
/// A misaligned row costs one sector in five, which is no fault of its pattern.
constexpr double least_excess = 1.5;

class Advisor {
public:
    Advisor(const Run& run, int launch, std::span<const AccessCost> line_costs)
        : run_(run),
          plan_(run.plan->launches[launch]),
          spill_bytes_(spill_bytes(run.plan->scenario.launches[launch])),
          record_(run.launches[launch]),
          line_costs_(line_costs),
          summary_(summarize(run)),
          links_(link_use(run)) {}

    Tuning advise() {
        find_bottleneck();
        look_at_sectors();
        look_at_banks();
        look_at_spills();
        look_at_lanes();
        look_at_waves();
        look_at_occupancy();
        std::ranges::stable_sort(tuning_.advice, std::greater<>(), &Advice::weight);
        return tuning_;
    }

private:
    void add(const Advice& advice) {
        if (advice.weight >= least_weight) tuning_.advice.push_back(advice);
    }

    Place whole_launch() const { return plan_.kernel->place_ahead_of(0); }
    double time_in(WarpState state) const { return share(summary_.states[state], summary_.resident_warp_cycles); }

    double busy_share(Bottleneck part) const {
        switch (part) {
            case Bottleneck::Shared: return links_[Link::SmToShared].share_of_limit;
            case Bottleneck::L1: return links_[Link::SmToL1].share_of_limit;
            case Bottleneck::L2: return links_[Link::L1ToL2].share_of_limit;
            case Bottleneck::Dram: return links_[Link::L2ToDram].share_of_limit;
            case Bottleneck::Issue:
            case Bottleneck::Count: break;
        }
        return summary_.issue_slot_use;
    }

    void find_bottleneck() {
        tuning_.busiest = std::ranges::max(every<Bottleneck>(), {}, [&](Bottleneck part) { return busy_share(part); });
        tuning_.busy_share = busy_share(tuning_.busiest);
    }

    std::int64_t all_sectors() const {
        std::int64_t sectors = 0;
        for (const AccessCost& cost : line_costs_) sectors += cost.sectors;
        return sectors;
    }

    /// How far global and local memory hold the run up, by their throughput or their latency.
    double memory_pressure() const {
        return std::max({busy_share(Bottleneck::L1), busy_share(Bottleneck::L2), busy_share(Bottleneck::Dram),
                         time_in(WarpState::Memory) / 2});
    }

    void look_at_spills() {
        if (spill_bytes_ == 0) return;
        // The profile counts global accesses, so the rest of the L1's traffic is local.
        const LinkUse& l1 = links_[Link::SmToL1];
        const double local_share = 1 - share(all_sectors() * sector_bytes, l1.read_bytes + l1.written_bytes);
        add({.kind = AdviceKind::Spill,
             .place = whole_launch(),
             .found = static_cast<double>(spill_bytes_),
             .weight = memory_pressure() * local_share});
    }

    void look_at_sectors() {
        for (std::size_t line = 0; line < line_costs_.size(); ++line) {
            const AccessCost& cost = line_costs_[line];
            if (share(cost.sectors, cost.ideal_sectors) < least_excess) continue;
            add({.kind = AdviceKind::Uncoalesced,
                 .place = plan_.kernel->lines[line],
                 .found = share(cost.sectors, cost.global_requests),
                 .best = share(cost.ideal_sectors, cost.global_requests),
                 .weight = memory_pressure() * share(cost.sectors - cost.ideal_sectors, all_sectors())});
        }
    }

    void look_at_banks() {
        Cycle sm_cycles = 0;
        for (const SmTotals& sm : run_.sms) sm_cycles += sm.busy_cycles;
        for (std::size_t line = 0; line < line_costs_.size(); ++line) {
            const AccessCost& cost = line_costs_[line];
            if (share(cost.bank_passes, cost.ideal_bank_passes) < least_excess) continue;
            // A pass takes a cycle of its SM.
            add({.kind = AdviceKind::BankConflict,
                 .place = plan_.kernel->lines[line],
                 .found = share(cost.bank_passes, cost.shared_requests),
                 .best = share(cost.ideal_bank_passes, cost.shared_requests),
                 .weight = share(cost.bank_passes - cost.ideal_bank_passes, sm_cycles)});
        }
    }

    void look_at_lanes() {
        std::int64_t issues = 0;
        std::int64_t lanes = 0;
        for (const InstructionTally& tally : record_.instructions) {
            issues += tally.issues;
            lanes += tally.lanes;
        }
        if (issues == 0) return;
        // Idle lanes cost time only as far as warps wait for each other's instructions or their own.
        const double pressure =
            std::max(summary_.issue_slot_use, 1 - time_in(WarpState::Memory) - time_in(WarpState::Barrier));
        const std::int64_t threads = plan_.block().count();
        const std::int64_t whole_warps = round_up<std::int64_t>(threads, warp_size);
        const double filled = share(threads, whole_warps);
        add({.kind = AdviceKind::PartialWarp,
             .place = whole_launch(),
             .found = static_cast<double>(threads),
             .best = static_cast<double>(whole_warps),
             .weight = (1 - filled) * pressure});

        const auto worst = std::ranges::max_element(record_.instructions, {}, &InstructionTally::splits);
        const double efficiency = share(lanes, issues * warp_size);
        if (worst->splits == 0) return;
        add({.kind = AdviceKind::Divergence,
             .place = plan_.kernel->place_of(static_cast<int>(worst - record_.instructions.begin())),
             .found = efficiency,
             .best = 1,
             .weight = (filled - efficiency) * pressure});
    }

    void look_at_waves() {
        const Waves launched = waves(plan_.grid.count(), plan_.block_limit, run_.plan->gpu.timing.sms);
        if (launched.tail_blocks == 0 || tuning_.has_reached_limit() || run_.launches.size() > 1) return;
        const double empty_share = 1 - share(launched.tail_blocks, launched.blocks_per_wave);
        const auto wave_count = static_cast<double>(divide_up(plan_.grid.count(), launched.blocks_per_wave));
        add({.kind = AdviceKind::Tail,
             .place = whole_launch(),
             .found = static_cast<double>(launched.tail_blocks),
             .best = static_cast<double>(launched.blocks_per_wave),
             .weight = empty_share / wave_count * (1 - tuning_.busy_share)});
    }

    /// More warps help only where they wait on latency, and there are blocks to supply them.
    void look_at_occupancy() {
        const auto is_conflict = [](const Advice& advice) { return advice.kind == AdviceKind::BankConflict; };
        const bool has_spare_blocks = plan_.grid.count() > std::int64_t{plan_.block_limit} * run_.plan->gpu.timing.sms;
        if (tuning_.has_reached_limit() || !has_spare_blocks || std::ranges::any_of(tuning_.advice, is_conflict))
            return;
        const double waiting = time_in(WarpState::Memory) + time_in(WarpState::Execution);
        add({.kind = AdviceKind::Occupancy,
             .place = whole_launch(),
             .found = summary_.theoretical_occupancy,
             .best = 1,
             .weight = waiting * std::min(1 - summary_.theoretical_occupancy, 1 - tuning_.busy_share)});
    }

    const Run& run_;
    const LaunchPlan& plan_;
    int spill_bytes_;
    const LaunchRecord& record_;
    std::span<const AccessCost> line_costs_;
    Summary summary_;
    EnumArray<Link, LinkUse> links_;
    Tuning tuning_;
};

}  // namespace

Tuning advise(const Run& run, int launch, std::span<const AccessCost> line_costs) {
    return Advisor(run, launch, line_costs).advise();
}

}  // namespace warpglass
