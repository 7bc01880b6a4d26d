#include <gtest/gtest.h>
#include <atomic>
#include <stdexcept>

#include "app/gui/model/batch.h"
#include "tests/app/gui/waiting.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

std::vector<Scenario> caps_up_to(int most) {
    std::vector<Scenario> scenarios(most, bundled("saxpy"));
    for (int i = 0; i < most; ++i) scenarios[i].max_blocks = i + 1;
    return scenarios;
}

void finish(const AnyBatch& batch) {
    wait_while([&] { return batch.is_running(); });
}

TEST(ExtraRuns, GiveWhatSingleRunsGiveAndRememberIt) {
    ExtraRuns service;
    std::atomic<int> runs = 0;
    int news = 0;
    const auto cycles = [&](const Scenario& scenario, const Observer& observer) {
        ++runs;
        return value_or_reject(simulate(scenario, {}, observer)).cycles;
    };
    Batch<Cycle> batch(service, [&] { ++news; });
    const std::vector<Scenario> scenarios = caps_up_to(3);
    batch.request("cycles", scenarios, cycles);
    finish(batch);
    for (int i = 0; i < 3; ++i) EXPECT_EQ(*batch.value(i), ok(simulate(scenarios[i])).cycles);
    EXPECT_EQ(news, 3);

    Batch<Cycle> other(service, {});
    other.request("cycles", caps_up_to(4), cycles);
    EXPECT_EQ(other.done(), 3);
    finish(other);
    EXPECT_EQ(runs, 4);
}

TEST(ExtraRuns, FewerRunAtOnceWhenMemoryIsShort) {
    const auto most_at_once = [](std::int64_t bytes) {
        ExtraRuns service({.threads = 3, .running_bytes = bytes});
        std::atomic<int> running = 0;
        Batch<int> batch(service, {});
        batch.request("company", caps_up_to(3), [&](const Scenario&, const Observer&) {
            ++running;
            const QDeadlineTimer patience(300);
            while (running < 3 && !patience.hasExpired()) QThread::msleep(1);
            const int company = running;
            --running;
            return company;
        });
        finish(batch);
        return std::max({*batch.value(0), *batch.value(1), *batch.value(2)});
    };
    EXPECT_EQ(most_at_once(1000), 1);
    EXPECT_GT(most_at_once(1 << 30), 1);
}

TEST(ExtraRuns, OneFailureCostsOnlyItsOwnValue) {
    ExtraRuns service;
    Batch<int> batch(service, {});
    batch.request("cap", caps_up_to(2), [](const Scenario& scenario, const Observer&) {
        if (scenario.max_blocks == 1) throw std::bad_alloc();
        return *scenario.max_blocks;
    });
    finish(batch);
    EXPECT_EQ(batch.problem(0)->kind, ProblemKind::OutOfMemory);
    EXPECT_EQ(batch.value(0), nullptr);
    EXPECT_EQ(*batch.value(1), 2);
}

TEST(ExtraRuns, AStoppedBatchStaysStoppedUntilItIsResumed) {
    ExtraRuns service;
    Batch<int> batch(service, {});
    const auto cap = [](const Scenario& scenario, const Observer&) { return *scenario.max_blocks; };
    batch.request("cap", caps_up_to(4), cap);
    batch.stop();
    batch.request("cap", caps_up_to(4), cap);
    EXPECT_FALSE(batch.is_running());
    EXPECT_EQ(batch.done(), 0);
    batch.resume();
    finish(batch);
    EXPECT_EQ(*batch.value(3), 4);
}

}  // namespace
}  // namespace warpglass::test
