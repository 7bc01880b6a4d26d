#include <gtest/gtest.h>

#include "app/common/bundled.h"
#include "app/common/scenario_file.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

std::vector<int> picks(SchedulerKind kind, const std::vector<WarpMask>& eligible) {
    const auto scheduler = make_scheduler(kind, {.pool_size = 2});
    std::vector<int> picked;
    for (const WarpMask warps : eligible) picked.push_back(scheduler->pick({0, warps, warps}, {3, 2, 1, 0}));
    return picked;
}

TEST(WarpSchedulers, PickAsTheirRulesSay) {
    EXPECT_EQ(picks(SchedulerKind::Gto, {0b0111, 0b1111, 0b1011, 0b1111}), (std::vector{2, 2, 3, 3}));
    EXPECT_EQ(picks(SchedulerKind::Lrr, {0b1111, 0b1101, 0b1111, 0b1111}), (std::vector{0, 2, 3, 0}));
    EXPECT_EQ(picks(SchedulerKind::TwoLevel, {0b1111, 0b1111, 0b1111, 0b1101}), (std::vector{0, 1, 0, 2}));
}

TEST(WarpSchedulers, CcwsKeepsTheLocalityThatGtoLoses) {
    Scenario scenario = bundled("warp_reuse", "gtx480-sim");
    const auto greedy = ok(simulate(scenario));
    scenario.scheduler = SchedulerKind::Ccws;
    const auto conscious = ok(simulate(scenario));
    EXPECT_LT(summarize(conscious).l1_load_miss_rate, summarize(greedy).l1_load_miss_rate - 0.1);
    EXPECT_LT(conscious.cycles, greedy.cycles);
}

TEST(Placement, MostRoomGivesGilmansThreeCases) {
    const auto slow = ptx_body("loop: add.s32 %r1, %r1, 1; setp.lt.s32 %p1, %r1, 2000; @%p1 bra loop;");
    const auto first_block_ends = ptx_body(
        "mov.u32 %r2, %ctaid.x; setp.eq.s32 %p2, %r2, 0; @%p2 ret; loop: add.s32 %r1, %r1, 1; setp.lt.s32 %p1, %r1, "
        "2000; @%p1 bra loop;");
    for (const auto& [x, y, expected] :
         {std::tuple(256, 160, std::vector{0, 0, 1}), {1024, 32, {0, 0, 1}}, {1024, 33, {0, 0, 0}}}) {
        // X fills five SMs and leaves SM 0. A one-warp launch in Y's stream holds Y back until then.
        Scenario scenario = scenario_of(first_block_ends, {5}, {x}, {"u32[1]"});
        scenario.overrides = {{"sms", "5"}};
        scenario.placement = Placement::MostRoom;
        scenario.launches.push_back(
            scenario_of(ptx_body("loop: add.s32 %r1, %r1, 1; setp.lt.s32 %p1, %r1, 200; @%p1 bra loop;"), {}, {32},
                        {"u32[1]"})
                .launches[0]);
        scenario.launches.push_back(scenario_of(slow, {3}, {y}, {"u32[1]"}).launches[0]);
        scenario.launches[1].stream = scenario.launches[2].stream = 1;
        const auto run = ok(simulate(scenario));
        EXPECT_EQ((std::vector{run.blocks[6].sm, run.blocks[7].sm, run.blocks[8].sm}), expected) << x << ' ' << y;
    }
}

TEST(Streams, OneHardwareQueueMakesAFalseDependency) {
    Scenario scenario = bundled("fma_chain");
    scenario.launches[0].threads = Dim3{256};
    scenario.launches.resize(3, scenario.launches[0]);
    scenario.launches[2].stream = 1;
    const auto hyper_q = ok(simulate(scenario));
    EXPECT_GE(hyper_q.launches[1].start, hyper_q.launches[0].end);
    EXPECT_LT(hyper_q.launches[2].start, 5);
    scenario.hardware_queues = 1;
    const auto fermi = ok(simulate(scenario));
    EXPECT_GE(fermi.launches[2].start, fermi.launches[0].end);
    EXPECT_LT(fermi.launches[2].start, fermi.launches[1].end);
}

TEST(Equalizer, TriesItsRulesInOrderAndMovesOnAMajority) {
    const std::vector<std::pair<WarpCounters, Diagnosis>> cases{{{48, 30, 9, 9}, Diagnosis::CacheSensitive},
                                                                {{48, 30, 9, 8}, Diagnosis::ComputeIntensive},
                                                                {{48, 30, 8, 3}, Diagnosis::MemoryIntensive},
                                                                {{48, 30, 8, 2}, Diagnosis::Unsaturated},
                                                                {{}, Diagnosis::OutOfWork},
                                                                {{48, 24, 8, 2}, Diagnosis::None}};
    for (const auto& [counters, expected] : cases) EXPECT_EQ(diagnose(counters, 8, {}), expected);
    using enum Vote;
    EXPECT_EQ(level_after(std::array{Up, Up, Hold, Down}, 0, 0.5), 0);
    EXPECT_EQ(level_after(std::array{Up, Nominal, Nominal, Hold}, -1, 0.5), 0);
    Patience patience;
    std::vector<int> changes;
    for (const int asked : {-1, -1, 0, -1, -1, -1, -1}) changes.push_back(patience.ask(asked, 3));
    EXPECT_EQ(changes, (std::vector{0, 0, 0, 0, 0, -1, 0}));
}

struct Gains {
    double performance;
    double energy_mode;
    double most_energy;
    double dyncta;
};

void expect_gains(Scenario scenario, const Gains& least) {
    const auto plain = ok(simulate(scenario));
    for (const auto& [policy, speedup] : {std::pair(Policy::EqualizerPerformance, least.performance),
                                          {Policy::EqualizerEnergy, least.energy_mode},
                                          {Policy::Dyncta, least.dyncta}}) {
        scenario.policy = policy;
        const auto run = ok(simulate(scenario));
        fmt::print("{}: {:.2f}x on {:.0f}% of the energy\n", policy_names[policy], plain.time_us / run.time_us,
                   100 * run.energy_uj / plain.energy_uj);
        EXPECT_GE(plain.time_us / run.time_us, speedup) << policy_names[policy];
        if (policy == Policy::EqualizerEnergy) {
            EXPECT_LE(run.energy_uj / plain.energy_uj, least.most_energy);
        }
    }
}

TEST(PolicyGains, ComputeIntensive) {
    expect_gains(reference("fma_chain", {4320}, {256}, "f32[1105920] 0.5 1.0 8"), {1.12, 0.98, 0.97, 0.97});
}

TEST(PolicyGains, MemoryIntensive) {
    expect_gains(reference("stream_triad", {3600}, {256}, "f32[3686400] f32[3686400] f32[3686400] 3.0 3686400"),
                 {1.10, 0.97, 0.97, 0.97});
}

TEST(PolicyGains, CacheSensitive) {
    Scenario scenario = bundled("row_walk", "gtx480-sim");
    scenario.launches[0].grid = Dim3{1080};
    expect_gains(scenario, {1.3, 1.15, 0.85, 1.5});
}

TEST(PolicyGains, Unsaturated) {
    expect_gains(reference("latency_bound", {7200}, {256}, "f32[1843200] f32[3686400] 0.5 8"),
                 {0.97, 0.97, 1.03, 0.97});
}

std::vector<Epoch> example_epochs(const std::string& name) {
    return ok(simulate(ok(parse_scenario_file(resource_text("examples/" + name + ".warpglass"), name)).scenario))
        .epochs;
}

TEST(PolicyExamples, ShowWhatTheyAreNamedFor) {
    EXPECT_EQ(example_epochs("equalizer")[1].diagnosis, Diagnosis::CacheSensitive);
    EXPECT_EQ(example_epochs("compute-intensive")[3].diagnosis, Diagnosis::ComputeIntensive);
    EXPECT_EQ(example_epochs("memory-intensive")[15].diagnosis, Diagnosis::MemoryIntensive);
    const std::vector<Epoch> climbing = example_epochs("unsaturated");
    EXPECT_EQ(climbing.front().blocks, 1);
    EXPECT_GE(climbing.back().blocks, 5);
    const std::vector<Epoch> changing = example_epochs("two-phases");
    EXPECT_GT(changing[3].clocks.core, changing[3].clocks.memory);
    EXPECT_LT(changing[changing.size() - 3].clocks.core, changing[changing.size() - 3].clocks.memory);
}

}  // namespace
}  // namespace warpglass::test
