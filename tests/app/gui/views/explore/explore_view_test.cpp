#include "app/gui/views/explore/explore_view.h"

#include "app/common/gpu_text.h"
#include "app/gui/widgets/scenario_text.h"
#include "tests/app/gui/views/views_fixture.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

using ExploreTab = Views;

TEST_F(ExploreTab, ASweepPointLoadsAndComparesWithAPinnedRun) {
    open(Tab::Explore);
    EXPECT_THAT(headline(), HasSubstr("fastest"));
    const Scenario before = app_state.document.scenario();
    window.set_comparing(true);
    view<ExploreView>().load_point(1);
    settle();
    EXPECT_EQ(ScenarioText::differences(before, app_state.document.scenario()), QStringList{"Block: 256 → 64"});
}

TEST_F(ExploreTab, ACardsTimesSayHowFarToTrustThem) {
    Scenario scenario = bundled("saxpy", "a100");
    scenario.launches[0].threads = Dim3{1024};
    open(scenario, Tab::Explore, "max-blocks");
    EXPECT_THAT(visible_labels(), HasSubstr(GpuText::trust(snapshot().plan->gpu).toStdString()));
    EXPECT_THAT(headline(), HasSubstr(" tie"));
}

TEST_F(ExploreTab, AMacroIsSweptWithTheBlockFollowingIt) {
    const auto program = cuda_program(R"(
        #define TILE 64
        __global__ void flip(float* data) {
          static_assert(TILE < 256);
          __shared__ float tile[TILE];
          int i = blockIdx.x * TILE + threadIdx.x;
          tile[threadIdx.x] = data[i];
          __syncthreads();
          data[i] = tile[TILE - 1 - threadIdx.x];
        })");
    open(scenario_of(program, {16}, {64}, {"f32[1024]"}, Build::Optimized), Tab::Explore);
    open(Tab::Explore, "define:TILE");
    const SweepResults& results = view<ExploreView>().results();
    ASSERT_EQ(results.size(), 4U);
    for (const std::optional<SweepResult>& result : results) EXPECT_TRUE(result && result->has_time());
    EXPECT_THAT(visible_labels(), HasSubstr("It does not compile with 256."));
    view<ExploreView>().load_point(0);
    EXPECT_EQ(app_state.document.launch().block, Dim3{16});
    EXPECT_THAT(app_state.document.launch().program->text().sources[0].text, HasSubstr("TILE 16"));
}

}  // namespace
}  // namespace warpglass::test
