#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Reference, InstructionCountsAreExactAndCyclesAreClose) {
    const std::vector<ReferenceRow> rows = reference_rows();
    ASSERT_EQ(rows.size(), 50U);
    double total_error = 0;
    for (const ReferenceRow& row : rows) {
        const auto run = ok(simulate(row.scenario));
        const double error = std::abs(static_cast<double>(run.cycles) / row.cycles - 1);
        EXPECT_EQ(run.activity.instructions, row.warp_instructions) << row.label;
        EXPECT_LE(error, 0.15) << row.label;
        total_error += error;
    }
    EXPECT_LE(total_error / count_of(rows), 0.05);
}

TEST(Reference, KernelsThatNothingWasFittedToAreCloseOnAverage) {
    const std::vector<ReferenceRow> rows = reference_rows("held-out.csv");
    double total_error = 0;
    for (const ReferenceRow& row : rows) {
        const auto run = ok(simulate(row.scenario));
        EXPECT_EQ(run.activity.instructions, row.warp_instructions) << row.label;
        total_error += std::abs(static_cast<double>(run.cycles) / row.cycles - 1);
    }
    EXPECT_LE(total_error / count_of(rows), 0.10);
}

using Floats = std::vector<float>;

/// `expected` gets an output's index and the kernel's two input buffers.
void expect_outputs(const Scenario& scenario, const std::function<float(int, const Floats&, const Floats&)>& expected) {
    const auto run = ok(simulate(scenario));
    const int last = count_of(run.launches[0].buffers) - 1;
    const Floats out = values<float>(run, 0);
    const Floats a = values<float>(run, std::min(1, last));
    const Floats b = values<float>(run, last);
    ASSERT_NE(out[7], 0);
    for (int i = 0; i < count_of(out); ++i)
        ASSERT_EQ(out[i], expected(i, a, b)) << scenario.launches[0].kernel << ' ' << i;
}

float repeated(float x, int times, float factor, float term) {
    for (int i = 0; i < times; ++i) x = std::fma(x, factor, term);
    return x;
}

TEST(Reference, OutputsEqualAPlainComputation) {
    expect_outputs(reference("fma_chain", {4}, {128}, "f32[512] 0.99 1.5 2"),
                   [](int i, auto&, auto&) { return repeated(i, 32, 0.99F, 1.5F); });
    expect_outputs(reference("stream_triad", {2}, {96}, "f32[700] f32[700]:random f32[700]:random 3.0 700"),
                   [](int i, auto& b, auto& c) { return std::fma(c[i], 3.0F, b[i]); });
    expect_outputs(reference("strided_copy", {2}, {64}, "f32[300] f32[1500]:random 5 300"),
                   [](int i, auto& in, auto&) { return in[i * 5]; });
    expect_outputs(reference("latency_bound", {2}, {128}, "f32[256] f32[192]:random 0.5 3"),
                   [](int i, auto& in, auto&) {
                       float x = 1;
                       for (int round = 0; round < 3; ++round) x = repeated(x, 4, 0.5F, in[i / 4 + round * 64]);
                       return x;
                   });
    expect_outputs(reference("switch_ways", {2}, {64}, "f32[128] 0.9 8 3"), [](int i, auto&, auto&) {
        auto x = static_cast<float>(i);
        for (int round = 0; round < 3; ++round)
            x = repeated(x, 8, 0.9F, 0.5F + static_cast<float>((i + round) % 8) / 16);
        return x;
    });
    expect_outputs(reference("warp_reuse", {2}, {64}, "f32[128] f32[1024]:random 256 2"), [](int i, auto& in, auto&) {
        float sum = 0;
        for (int step = 0; step < 4; ++step) {
            const int at = i / 32 * 256 + i % 32 + step % 2 * 128;
            sum += (in[at] + in[at + 32]) + (in[at + 64] + in[at + 96]);
        }
        return sum;
    });
    expect_outputs(reference("tiled_matmul", {2, 3}, {16, 16}, "f32[1536] f32[3072]:random f32[2048]:random 32 64"),
                   [](int i, auto& a, auto& b) {
                       float sum = 0;
                       for (int k = 0; k < 64; ++k) sum = std::fma(a[i / 32 * 64 + k], b[k * 32 + i % 32], sum);
                       return sum;
                   });
}

}  // namespace
}  // namespace warpglass::test
