#include <gtest/gtest.h>
#include <stdexcept>

#include "app/gui/model/job.h"
#include "tests/app/gui/waiting.h"

namespace warpglass::test {
namespace {

TEST(Job, AnExceptionOnTheWorkerBecomesAProblem) {
    Job job;
    std::vector<ProblemKind> kinds;
    QObject::connect(&job, &Job::failed, [&](const Problem& cause) { kinds.push_back(cause.kind); });
    job.start([](const Job::Link&) { throw std::out_of_range("index"); });
    wait_while([&] { return job.is_running(); });
    job.start([](const Job::Link&) { throw std::bad_alloc(); });
    wait_while([&] { return job.is_running(); });
    EXPECT_EQ(kinds, (std::vector{ProblemKind::Internal, ProblemKind::OutOfMemory}));
}

TEST(Job, WhatReplacedWorkPostsIsDropped) {
    Job job;
    std::vector<int> delivered;
    for (int i = 0; i < 5; ++i) {
        job.start([&delivered, i](const Job::Link& link) { link.post([&delivered, i] { delivered.push_back(i); }); });
        QThread::msleep(2);
    }
    wait_while([&] { return job.is_running(); });
    EXPECT_EQ(delivered, std::vector{4});
}

}  // namespace
}  // namespace warpglass::test
