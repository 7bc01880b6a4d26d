#include "tests/app/cli/cli_fixture.h"

namespace warpglass::test {
namespace {

TEST(Cli, SweepsOneProblemAndMarksTheFastest) {
    const Json json = answer("sweep warp_reuse --gpu gtx480-sim --threads 23040 --over max-blocks");
    EXPECT_EQ(json["points"].size(), 5U);
    EXPECT_LT(json["fastest"]["occupancy"], 0.5);
    EXPECT_EQ(json["points"][2]["cycles"],
              answer("run warp_reuse --gpu gtx480-sim --threads 23040 --max-blocks 3")["cycles"]);
    EXPECT_EQ(answer("sweep brighten --over shape")["points"].size(), 9U);
}

TEST(Cli, ASweepShowsATieAsATie) {
    const std::string line = "sweep saxpy --over max-blocks --threads 16384";
    EXPECT_FALSE(answer(line)["ties"].empty());
    const std::string table = cli(line).out;
    EXPECT_THAT(table, HasSubstr("launches tie"));
    EXPECT_THAT(table, Not(HasSubstr("fastest")));
    EXPECT_THAT(cli(line + " --smem 40K").out, HasSubstr("nothing to compare"));
}

TEST(Cli, SweepsAMacroThatTheSourceDefines) {
    const Scratch scratch;
    const std::string source = scratch.write("tile.cu", R"(#define TILE 4  // a side
__global__ void k(int* out) { __shared__ int tile[TILE * 256]; tile[threadIdx.x] = 1; __syncthreads(); *out = tile[1]; }
)");
    const Json points = answer("sweep --over define --vary TILE=8,16 --block TILExTILE --threads 32x32 --arg i32[TILE]",
                               {}, {source})["points"];
    EXPECT_EQ(points[0]["define"], "TILE=8");
    EXPECT_EQ(points[1]["shape"], "16x16");
    EXPECT_EQ(points[0]["blocks_per_sm"], 6);
    EXPECT_EQ(points[1]["blocks_per_sm"], 3);
}

}  // namespace
}  // namespace warpglass::test
