#include <gtest/gtest.h>

#include "app/common/bundled.h"
#include "app/common/scenario_file.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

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

double speed_in_energy_mode(Scenario scenario) {
    const double plain_us = ok(simulate(scenario)).time_us;
    scenario.policy = Policy::EqualizerEnergy;
    return plain_us / ok(simulate(scenario)).time_us;
}

TEST(BusyClocks, AQueueForTheL1DoesNotSlowTheCore) {
    const auto program = cuda_program(R"(__global__ void hits(float* out, const float* table) {
        float sum = 0;
        for (int k = 0; k < 32; ++k) sum += table[threadIdx.x % 32 * 32 + k];
        out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
    })");
    Scenario scenario = scenario_of(program, {256}, {64}, {"f32[16384]", "f32[1024]"}, Build::Optimized);
    EXPECT_GT(speed_in_energy_mode(scenario), 0.98);
    scenario.equalizer.busy_limit = 3;
    EXPECT_LT(speed_in_energy_mode(scenario), 0.9);
}

TEST(BusyClocks, AFullMemoryThatTheCountersMissIsNotSlowed) {
    Scenario scenario = reference("stream_triad", {900}, {256}, "f32[921600] f32[921600] f32[921600] 3.0 921600");
    scenario.equalizer.contention_blocks = 64;
    scenario.equalizer.memory_warps = 64;
    scenario.equalizer.actions[Diagnosis::Unsaturated][Goal::Energy].memory = Vote::Down;
    EXPECT_GT(speed_in_energy_mode(scenario), 0.97);
    scenario.equalizer.busy_limit = 3;
    EXPECT_LT(speed_in_energy_mode(scenario), 0.9);
}

TEST(BusyClocks, ATableThatSlowsTheBottleneckOnPurposeIsObeyed) {
    Scenario scenario = bundled("fma_chain");
    scenario.launches[0].grid = Dim3{2000};
    scenario.equalizer.actions[Diagnosis::ComputeIntensive][Goal::Energy].core = Vote::Down;
    EXPECT_LT(speed_in_energy_mode(scenario), 0.9);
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
