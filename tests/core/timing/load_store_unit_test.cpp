#include "core/timing/load_store_unit.h"

#include <gmock/gmock.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

Cycle cycles_with(const std::string& kernel, int stride, const Overrides& overrides = {}) {
    Scenario scenario = bundled(kernel);
    scenario.overrides = overrides;
    std::ranges::find(scenario.launches.front().knobs, "stride", &Knob::name)->value = stride;
    return ok(simulate(scenario)).cycles;
}

TEST(LoadStoreUnit, TakesAPassForEachWordOnABank) {
    EXPECT_EQ(cycles_with("bank_conflicts", 33), cycles_with("bank_conflicts", 1));
    EXPECT_GT(cycles_with("bank_conflicts", 32), 1.5 * cycles_with("bank_conflicts", 16));
}

TEST(LoadStoreUnit, WithOneMshrTakesItsMissesOneAtATime) {
    const Timing timing = ok(gpu_of({})).timing;
    const std::int64_t warps_per_sm = 64 * 5 / 2;
    EXPECT_GT(cycles_with("strided_read", 1, {{"mshrs", "1"}}), warps_per_sm * (timing.dram_latency - 1));
    EXPECT_LT(cycles_with("strided_read", 1), warps_per_sm * timing.dram_latency);
}

}  // namespace
}  // namespace warpglass::test
