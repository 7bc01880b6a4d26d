#include <gtest/gtest.h>

#include "app/common/bundled.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(BundledKernels, RunOrSayWhyNotAcrossEverySlider) {
    for (const std::string& name : bundled_names()) {
        for (const char* gpu : {"textbook", "gtx480-sim", "rtx3080"}) {
            Scenario base = bundled(name, gpu);
            base.launches[0].threads = base.launches[0].block.y > 1 ? Dim3{45, 23} : Dim3{1100};
            const auto check = [&](const auto& change) {
                Scenario scenario = base;
                change(scenario.launches[0]);
                const auto run = simulate(scenario);
                EXPECT_TRUE(run ? !run->fault : run.error().kind == ProblemKind::CannotLaunch)
                    << name << ' ' << gpu << ' ' << scenario.launches[0].block.x;
            };
            for (const int threads : {1, 31, 32, 33, 100, 512, 1000, 1024, 1025}) {
                check([&](Launch& launch) { launch.block = {threads}; });
            }
            check([](Launch& launch) { launch.block = {7, 9}; });
            check([](Launch& launch) {
                launch.build = launch.build == Build::AsWritten ? Build::Optimized : Build::AsWritten;
            });
            for (const int regs : {1, 63, 255}) check([&](Launch& launch) { launch.regs = regs; });
            for (const int bytes : {0, 49152, 101376})
                check([&](Launch& launch) { launch.smem_what_if = SharedSize{bytes}; });
            for (std::size_t i = 0; i < base.launches[0].knobs.size(); ++i) {
                check([&](Launch& launch) { launch.knobs[i].value = launch.knobs[i].least; });
                check([&](Launch& launch) { launch.knobs[i].value = launch.knobs[i].most; });
            }
        }
    }
}

TEST(Simulate, ReportsProgressAndCanKeepAStoppedRun) {
    const Scenario scenario = bundled("fma_chain", "gtx480-sim");
    std::vector<double> shares;
    Observer observer{.should_continue = [&](Cycle) { return shares.back() < 0.3; },
                      .report_progress = [&](double share) { shares.push_back(share); }};
    EXPECT_EQ(simulate(scenario, {}, observer).error().kind, ProblemKind::Cancelled);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    observer.keeps_stopped_run = true;
    const auto stopped = ok(simulate(scenario, {}, observer));
    EXPECT_FALSE(stopped.is_over);
    EXPECT_GT(stopped.activity.instructions, 0);
    EXPECT_LT(stopped.cycles, ok(simulate(scenario)).cycles);
}

}  // namespace
}  // namespace warpglass::test
