#include "core/driver/untimed.h"

#include <gtest/gtest.h>

#include "app/common/bundled.h"
#include "core/support/random.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

void expect_same_as_timed(const Scenario& scenario, const std::string& label) {
    const auto timed = ok(simulate(scenario));
    const UntimedRun untimed = ok(run_untimed(*timed.plan, {.threads = 3}));
    ASSERT_FALSE(timed.fault) << label;
    ASSERT_FALSE(untimed.fault) << label;
    const std::vector<Buffer>& buffers = timed.launches[0].buffers;
    ASSERT_EQ(buffers.size(), untimed.launches[0].buffers.size());
    for (std::size_t i = 0; i < buffers.size(); ++i)
        EXPECT_TRUE(buffers[i].bytes == untimed.launches[0].buffers[i]) << label;
}

/// Random steps on %r1 that can't race: sums, branches, loops, shuffles, exchanges behind barriers, and atomics.
std::string random_kernel(Random& random) {
    std::string body =
        ".shared .b32 tile[256]; mov.u32 %r8, %ctaid.x; mov.u32 %r9, %ntid.x; mad.lo.u32 %r10, %r8, %r9, %r0;"
        "mad.wide.u32 %rd2, %r10, 4, %rd1; ld.global.u32 %r1, [%rd2+64]; mov.u32 %r11, tile;";
    const bool has_atomics = random.between(0, 2) == 0;
    for (int step = 0; step < 10; ++step) {
        const int number = random.between(1, 31);
        switch (random.between(0, has_atomics ? 5 : 4)) {
            case 0: body += fmt::format("mad.lo.u32 %r1, %r1, {}, %r10;", 2 * number + 1); break;
            case 1:
                body += fmt::format(
                    "and.b32 %r2, %r1, {0}; setp.eq.u32 %p1, %r2, 0; @%p1 bra skip{1};"
                    "xor.b32 %r1, %r1, {0}; skip{1}:",
                    number, step);
                break;
            case 2:
                body += fmt::format(
                    "and.b32 %r2, %r1, {0}; loop{1}: add.u32 %r1, %r1, %r2; sub.s32 %r2, %r2, 1;"
                    "setp.gt.s32 %p1, %r2, 0; @%p1 bra loop{1};",
                    number, step);
                break;
            case 3: body += fmt::format("shfl.sync.bfly.b32 %r1, %r1, {}, 31, -1;", number); break;
            case 4:
                body += fmt::format(
                    "mad.lo.u32 %r3, %r0, 4, %r11; st.shared.u32 [%r3], %r1; bar.sync 0;"
                    "add.u32 %r3, %r0, {}; rem.u32 %r3, %r3, %r9; mad.lo.u32 %r3, %r3, 4, %r11;"
                    "ld.shared.u32 %r1, [%r3]; bar.sync 0;",
                    3 * number);
                break;
            default: body += fmt::format("red.global.add.u32 [%rd1+{}], %r1;", number % 16 * 4);
        }
    }
    return body + "st.global.u32 [%rd2+64], %r1;";
}

TEST(Untimed, LeavesTheSameMemoryAsTheTimingModelOnRandomRaceFreeKernels) {
    Random random(11);
    for (int trial = 0; trial < 40; ++trial) {
        const std::string body = random_kernel(random);
        const Dim3 grid{random.between(1, 300)};
        const Dim3 block{32 * random.between(1, 8)};
        Scenario scenario = scenario_of(ptx_body(body), grid, block, {"u32[threads+16]:random(0,9999)"});
        scenario.gpu = trial % 2 == 0 ? "textbook" : "t4";
        scenario.seed = trial;
        expect_same_as_timed(scenario, body);
    }
}

TEST(Untimed, LeavesTheSameMemoryOnEveryBundledKernel) {
    for (const std::string& name : bundled_names()) {
        for (const Build build : every<Build>()) {
            Scenario scenario = bundled(name);
            scenario.launches[0].build = build;
            expect_same_as_timed(scenario, name);
        }
    }
}

UntimedRun run_blocks(const std::string& body, int blocks, const UntimedOptions& options) {
    Scenario scenario = scenario_of(ptx_body(body), {blocks}, {32}, {"u32[blocks+1]"});
    scenario.gpu = "t4";
    return ok(run_untimed(ok(make_plan(scenario)), options));
}

std::uint32_t last_word(const UntimedRun& run) {
    std::uint32_t word = 0;
    std::memcpy(&word, run.launches[0].buffers[0].end() - sizeof word, sizeof word);
    return word;
}

const std::string own_word = "mov.u32 %r1, %ctaid.x; mad.wide.u32 %rd2, %r1, 4, %rd1;";

TEST(Untimed, IndependentBlocksRunOnSeveralThreads) {
    const UntimedRun run = run_blocks(own_word + "st.global.u32 [%rd2+4], %r1;", 60'000, {.threads = 2});
    EXPECT_GT(run.launches[0].parallel_blocks, 30'000);
    EXPECT_EQ(last_word(run), 59'999);
    EXPECT_EQ(run.launches[0].instructions, 60'000 * 7);
}

TEST(Untimed, BlocksThatFeedEachOtherGiveTheResultOfOneThread) {
    const std::string chain = own_word + "ld.global.u32 %r2, [%rd2]; add.u32 %r2, %r2, 1; st.global.u32 [%rd2+4], %r2;";
    for (const int threads : {1, 2, 5}) EXPECT_EQ(last_word(run_blocks(chain, 60'000, {.threads = threads})), 60'000);
}

TEST(Untimed, TheFirstFaultIsTheOneReportedOnAnyNumberOfThreads) {
    const std::string body = own_word + "setp.ge.u32 %p1, %r1, 40000; @%p1 trap; st.global.u32 [%rd2+4], 1;";
    const UntimedRun run = run_blocks(body, 60'000, {.threads = 4});
    EXPECT_EQ(run.fault.value().block_id, 40'000);
}

TEST(Untimed, BlocksCanWaitForLaterOnesThatTheGpuWouldHold) {
    const std::string grid_barrier =
        "mov.u32 %r2, %nctaid.x; setp.eq.u32 %p1, %r0, 0; @%p1 red.global.add.u32 [%rd1], 1;"
        "wait: ld.volatile.global.u32 %r1, [%rd1]; setp.lt.u32 %p2, %r1, %r2; @%p2 bra wait;";
    EXPECT_FALSE(run_blocks(grid_barrier, 40, {}).fault);
    EXPECT_EQ(run_blocks(grid_barrier, 700, {}).fault.value().kind, FaultKind::EndlessLoop);
}

TEST(Untimed, AnEndlessKernelMeetsTheLimitOrIsStopped) {
    const std::string counts = "again: add.u32 %r1, %r1, 1; bra again;";
    EXPECT_EQ(run_blocks(counts, 1, {.most_instructions = 10'000}).fault.value().kind, FaultKind::CycleLimit);
    const Plan plan = ok(make_plan(scenario_of(ptx_body(counts), {}, {32}, {"u32[1]"})));
    const auto stopped = run_untimed(plan, {.should_continue = [](std::int64_t) { return false; }});
    EXPECT_EQ(stopped.error().kind, ProblemKind::Cancelled);
}

}  // namespace
}  // namespace warpglass::test
