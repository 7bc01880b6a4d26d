#include <gtest/gtest.h>

#include "core/gpu/catalog.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

/// Cycles per link of a dependent chain, read from %clock. Two lengths cancel the cost of reading the clock.
int latency_of(const Gpu& gpu, const std::string& setup, const std::string& link) {
    const auto clock_after = [&](int links) {
        std::string body = setup + link + "mov.u32 %r10, %clock;";
        for (int i = 0; i < links; ++i) body += link;
        Scenario scenario = scenario_of(
            ptx_body(body + "mov.u32 %r11, %clock; sub.u32 %r11, %r11, %r10; st.global.u32 [%rd1+8], %r11;"), {}, {},
            {"u32[65536]"});
        scenario.gpu = gpu.id;
        // With no assembler, the arithmetic between the loads is one operation an instruction.
        scenario.overrides = {{"dram_latency_spread", "0"}, {"assembles", "0"}};
        return values<int>(ok(simulate(scenario)), 0)[2];
    };
    return (clock_after(24) - clock_after(8)) / 16;
}

TEST(Presets, ADependentChainReadsBackEachPresetsLatencies) {
    const std::string self_pointer = "st.global.u64 [%rd1], %rd1; mov.u64 %rd2, %rd1;";
    for (const Gpu& gpu : gpu_catalog()) {
        const Timing& timing = gpu.timing;
        EXPECT_EQ(latency_of(gpu, "", "fma.rn.f32 %f1, %f1, %f1, %f1;"), timing.latency[Cost::Fma]) << gpu.id;
        EXPECT_EQ(latency_of(gpu, ".shared .b32 s[1]; mov.u32 %r1, s;", "ld.shared.u32 %r1, [%r1];"),
                  timing.shared_latency)
            << gpu.id;
        EXPECT_EQ(latency_of(gpu, self_pointer, "ld.global.u64 %rd2, [%rd2];"), timing.l1_latency) << gpu.id;
        EXPECT_EQ(latency_of(gpu, self_pointer, "ld.global.cg.u64 %rd2, [%rd2];"), timing.l2_latency) << gpu.id;
        const int with_add =
            latency_of(gpu, "mov.u64 %rd2, %rd1;",
                       "ld.global.u64 %rd3, [%rd2+4096]; mad.lo.u64 %rd4, %rd3, 1, %rd2; add.u64 %rd2, %rd4, 4096;");
        EXPECT_EQ(with_add - timing.latency[Cost::Fma] - timing.latency[Cost::Add], timing.dram_latency) << gpu.id;
    }
}

TEST(Presets, AStreamApproachesTheBandwidthOfACardOfEachArchitecture) {
    const auto reader = ptx_body(
        "mov.u32 %r1, %ctaid.x; mad.lo.u32 %r1, %r1, 1024, %r0; mad.wide.u32 %rd2, %r1, 16, %rd1;"
        "ld.global.v2.u64 {%rd3,%rd4}, [%rd2]; ld.global.v2.u64 {%rd5,%rd6}, [%rd2+4096];"
        "ld.global.v2.u64 {%rd7,%rd8}, [%rd2+8192]; ld.global.v2.u64 {%rd9,%rd10}, [%rd2+12288];");
    for (const Gpu& gpu : gpu_catalog()) {
        if (gpu.kind != GpuKind::Card || !card_of(gpu)->stands_for_its_architecture) continue;
        const int blocks = static_cast<int>(gpu.timing.dram_bytes_per_cycle() * 2);
        Scenario scenario = scenario_of(reader, {blocks}, {256}, {fmt::format("u8[{}]", blocks * 16384)});
        scenario.gpu = gpu.id;
        const double reached = blocks * 16384 / ok(simulate(scenario)).time_us / 1000 / gpu.timing.mem_gbps;
        EXPECT_GT(reached, 0.75) << gpu.id;
        EXPECT_LT(reached, 1.0) << gpu.id;
    }
}

TEST(Presets, ASliceOfACardHasASliceOfItsL2AndChannels) {
    const Gpu whole = ok(find_gpu("a100"));
    const Gpu half = ok(with_overrides(whole, {{"sms", "54"}, {"mem_gbps", "777.5"}}));
    EXPECT_DOUBLE_EQ(half.timing.l2_bytes_per_cycle, whole.timing.l2_bytes_per_cycle / 2);
    EXPECT_EQ(half.timing.dram_channels, whole.timing.dram_channels / 2);
    EXPECT_EQ(ok(with_overrides(whole, {{"sms", "54"}, {"l2_bytes_per_cycle", "99"}})).timing.l2_bytes_per_cycle, 99);
}

}  // namespace
}  // namespace warpglass::test
