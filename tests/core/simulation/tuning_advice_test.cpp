#include "core/simulation/tuning_advice.h"

#include <gtest/gtest.h>

#include "core/simulation/analysis.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

Tuning tuning_of(const Scenario& scenario) {
    const auto run = ok(simulate(scenario));
    return advise(run, 0, ok(analyze(*run.plan, {.checks = false})).line_costs[0]);
}

Scenario with_knob(const std::string& kernel, const std::string& name, int value) {
    Scenario scenario = bundled(kernel, "t4");
    std::ranges::find(scenario.launches[0].knobs, name, &Knob::name)->value = value;
    return scenario;
}

bool advises(const Tuning& tuning, AdviceKind kind) {
    return std::ranges::find(tuning.advice, kind, &Advice::kind) != tuning.advice.end();
}

TEST(Advice, NamesTheCostliestFaultWithItsEvidence) {
    const Advice strided = tuning_of(with_knob("strided_read", "stride", 8)).advice.at(0);
    EXPECT_EQ(strided.kind, AdviceKind::Uncoalesced);
    EXPECT_GT(strided.found, 4 * strided.best);
    EXPECT_EQ(tuning_of(with_knob("switch_ways", "ways", 16)).advice.at(0).kind, AdviceKind::Divergence);

    Scenario starved = bundled("latency_bound", "t4");
    starved.launches[0].smem_what_if = SharedSize{40 << 10};
    starved.launches[0].block = {64};
    EXPECT_EQ(tuning_of(starved).advice.at(0).kind, AdviceKind::Occupancy);

    Scenario small = bundled("fma_chain", "t4");
    small.launches[0].grid = Dim3{3};
    EXPECT_EQ(tuning_of(small).advice.at(0).kind, AdviceKind::Tail);
}

TEST(Advice, NeverSuggestsMoreWarpsForABankConflict) {
    Scenario scenario = with_knob("bank_conflicts", "stride", 32);
    scenario.launches[0].smem_what_if = SharedSize{40 << 10};
    const Tuning tuning = tuning_of(scenario);
    EXPECT_EQ(tuning.advice.at(0).kind, AdviceKind::BankConflict);
    EXPECT_FALSE(advises(tuning, AdviceKind::Occupancy));
}

TEST(Advice, OnTunedCodeNamesTheLimitAndStaysQuiet) {
    const Tuning tuning = tuning_of(bundled("stream_triad", "t4"));
    EXPECT_TRUE(tuning.advice.empty());
    EXPECT_TRUE(tuning.has_reached_limit());
    EXPECT_EQ(tuning.busiest, Bottleneck::Dram);
}

}  // namespace
}  // namespace warpglass::test
