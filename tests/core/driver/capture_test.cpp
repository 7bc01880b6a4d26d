#include "core/driver/capture.h"

#include <gtest/gtest.h>

#include "core/driver/untimed.h"
#include "core/driver/workload.h"
#include "core/scenario/scenario_json.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

/// Adds a constant, a struct's float and the word that `*table` points to, and stores the sum.
const char* const gather = R"(
    .const .f32 bias;
    .visible .entry k(.param .align 8 .b8 s[16], .param .u64 table) { .reg .f32 %f<4>; .reg .b64 %rd<4>;
        ld.param.u64 %rd1, [s]; ld.param.f32 %f1, [s+8]; ld.param.u64 %rd2, [table];
        ld.global.u64 %rd3, [%rd2]; ld.global.f32 %f2, [%rd3]; ld.const.f32 %f3, [bias];
        add.f32 %f1, %f1, %f2; add.f32 %f1, %f1, %f3; st.global.f32 [%rd1], %f1; ret; })";

template <class T>
std::span<const std::uint8_t> bytes_of(const T& value) {
    return {reinterpret_cast<const std::uint8_t*>(&value), sizeof value};
}

TEST(Capture, ALaunchBecomesAScenarioThatSavesAndGivesTheSameResult) {
    Workload workload;
    Device& device = workload.device;
    const std::uint64_t out = device.allocate(8).address;
    device.allocate(1 << 20);  // nothing leads to this one
    const std::uint64_t leaf = device.allocate(4).address;
    const std::uint64_t table = device.allocate(8).address;
    device.write(leaf, bytes_of(20.0F));
    device.write(table, bytes_of(leaf));
    const std::array<std::uint64_t, 3> parameters{out + 4, std::bit_cast<std::uint32_t>(0.5F), table};
    const Plan call = ok(plan_call(scenario_of(ptx_program(gather), {}, {1}, {}), bytes_of(parameters)));
    const ptx::Kernel& kernel = *call.launches[0].kernel;
    std::ranges::copy(bytes_of(300.0F), device.variable(kernel.file, kernel.symbols[0]).begin());

    const Scenario captured = capture_launch(call, device);
    EXPECT_EQ(captured.launches[0].arguments[0], "{@buffer001+1; f32:0.5; i32:0}");
    EXPECT_EQ(captured.buffers.size(), 4);
    ASSERT_FALSE(run_grid(workload.add_launch(call, 0)).fault);
    EXPECT_TRUE(std::ranges::equal(device.find(out, 8)->bytes.last(4), bytes_of(320.5F)));

    Programs programs;
    const Json json = scenario_json(captured, programs);
    const Scenario reopened = read_scenario(JsonReader(json, ""), programs, {});
    EXPECT_TRUE(reopened == captured);
    EXPECT_EQ(values<float>(ok(simulate(reopened)), 0), (std::vector{0.0F, 320.5F}));
}

}  // namespace
}  // namespace warpglass::test
