#include "core/trace/variable_history.h"

#include <gmock/gmock.h>

#include <map>

#include "app/common/values.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// Each variable with the values that it takes in one lane.
std::map<std::string, std::string> assignments_in(const std::string& body, int lane, Build build = Build::AsWritten) {
    const auto program = cuda_program(
        "__device__ void bump(int& x) { ++x; }\n"
        "__device__ int twice(int a) { int both = a + a; return both; }\n"
        "__global__ void k(float* out) {" +
        body + "}");
    const warpglass::Run run = ok(simulate(scenario_of(program, {1}, {32}, {"f32[32]"}, build), {.warp = WarpId{}}));
    const ptx::Kernel& kernel = *run.plan->launches.front().kernel;
    const VariableHistory history(kernel, *run.warp_log);
    std::map<std::string, std::string> found;
    for (int step = 0; step < count_of(run.warp_log->steps); ++step) {
        for (int variable = 0; variable < count_of(kernel.variables); ++variable) {
            const VariableHistory::Values values = history.after(step, variable);
            if (values.step != step || (values.assigned & values.known & lane_bit(lane)) == 0) continue;
            found[kernel.variables[variable].name] +=
                value_text(values.bits[lane], kernel.variables[variable].type) + ' ';
        }
    }
    return found;
}

TEST(VariableHistory, FollowsEachLaneThroughLoopsAndBranches) {
    const std::string body =
        "int t = threadIdx.x; float sum = 0.25f;"
        "for (int i = 0; i < t % 3; ++i) sum += 1.5f;"
        "if (t == 4) sum = -2;"
        "out[t] = sum;";
    EXPECT_THAT(assignments_in(body, 2),
                ElementsAre(Pair("i", "0 1 2 "), Pair("sum", "0.25 1.75 3.25 "), Pair("t", "2 ")));
    EXPECT_THAT(assignments_in(body, 4), ElementsAre(Pair("i", "0 1 "), Pair("sum", "0.25 1.75 -2 "), Pair("t", "4 ")));
    EXPECT_THAT(assignments_in(body, 4, Build::Optimized), ElementsAre());
}

TEST(VariableHistory, KnowsTypesAndCallsAndLeavesOutWhatAPointerMayChange) {
    const std::string body =
        "const unsigned big = threadIdx.x - 2; long long wide = -5; double tenth = 0.1; int hidden = 1; bump(hidden);"
        "out[threadIdx.x] = big + wide + tenth + hidden + twice(threadIdx.x);";
    EXPECT_THAT(assignments_in(body, 1), ElementsAre(Pair("big", "4294967295 "), Pair("both", "2 "),
                                                     Pair("tenth", "0.1 "), Pair("wide", "-5 ")));
}

}  // namespace
}  // namespace warpglass::test
