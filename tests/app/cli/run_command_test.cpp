#include <QCoreApplication>
#include <QProcess>
#include <algorithm>
#include <csignal>
#include <stdexcept>

#include "tests/app/cli/cli_fixture.h"

namespace warpglass::test {
namespace {

Json line_numbered(const Json& run, int number) {
    for (const Json& line : run["lines"]) {
        if (line["line"] == number) return line;
    }
    throw std::runtime_error("no such line");
}

TEST(Run, ACheckNamesTheVariableBothThreadsAndBothLines) {
    const Scratch scratch;
    const std::string source = scratch.write("turn.cu", R"(__global__ void turn(int* out) {
    __shared__ int ring[64];
    ring[threadIdx.x] = threadIdx.x;
    out[threadIdx.x] = ring[(threadIdx.x + 32) % 64];
})");
    const std::string saved = scratch.path("turn.warpglass");
    const Json findings =
        answer("run --check --grid 1 --block 64 --arg i32[64] --save", {}, {saved, source})["findings"];
    const auto race =
        std::find_if(findings.begin(), findings.end(), [](const Json& each) { return each["kind"] == "race"; });
    ASSERT_NE(race, findings.end());
    EXPECT_EQ((*race)["variable"], "ring");
    EXPECT_EQ((*race)["line"].get<int>() + (*race)["other"]["line"].get<int>(), 3 + 4);
    EXPECT_EQ(std::abs((*race)["thread"][0].get<int>() - (*race)["other"]["thread"][0].get<int>()), 32);
    EXPECT_THAT(cli("run --check", {}, {saved}).out, HasSubstr("Put __syncthreads() between the two"));
    EXPECT_FALSE(answer("run", {}, {saved}).contains("findings"));
    EXPECT_EQ(answer("run reduce_packed --grid 2 --check")["findings"], Json::array());
}

TEST(Run, AProfileGivesSectorsByLineAndAdvice) {
    const Json json = answer("run strided_read --gpu gtx480-sim --threads 23040 --knob stride=8");
    // Each of 720 warps reads 32 sectors and writes 4.
    EXPECT_EQ(line_numbered(json, 7)["sectors"], 720 * 36);
    EXPECT_EQ(line_numbered(json, 7)["ideal_sectors"], 720 * 8);
    EXPECT_EQ(json["advice"][0]["kind"], "uncoalesced");
    EXPECT_EQ(json["advice"][0]["line"], 7);
    EXPECT_THAT(json["advice"][0]["message"].dump(), HasSubstr("18 sectors, where 4"));
}

TEST(Run, TheJsonHoldsTrafficSpillsAndStallsByLine) {
    const Json json = answer("run saxpy --gpu t4 --threads 4096");
    EXPECT_EQ(json["memory"]["dram_read_bytes"], 2 * 4096 * 4);
    EXPECT_EQ(json["roofline"]["operations"], 2 * 4096);
    EXPECT_GT(json["launch_us"], 0);
    EXPECT_EQ(json["launches"][0]["spill_bytes"], 0);
    EXPECT_GT(line_numbered(json, 6)["warp_cycles"]["memory"], 0);
    EXPECT_GT(answer("run tiled_matmul --gpu t4 --grid 1 --regs 12")["launches"][0]["spill_bytes"], 0);
}

TEST(Run, AnEstimateIsLabelledAndOffersNoResults) {
    const std::string line = "run saxpy --gpu t4 --threads 100000000 --estimate";
    const Json json = answer(line);
    EXPECT_EQ(json["estimated"], true);
    EXPECT_THAT(json["estimate_note"].dump(), HasSubstr("of 390625 blocks"));
    // It moves 1.2 GB, and a T4 does at most 320 GB a second.
    EXPECT_GT(json["time_us"], 3750);
    EXPECT_LT(json["time_us"], 6000);
    EXPECT_FALSE(json.contains("buffers"));
    EXPECT_EQ(cli(line + " --dump 0").status, 2);
    EXPECT_EQ(answer("run saxpy --grid 1")["estimated"], false);

    const std::string sweep = "sweep saxpy --over max-blocks --block 1024 --threads 8192 --estimate";
    EXPECT_EQ(answer(sweep)["estimated"], true);
    EXPECT_THAT(cli(sweep).out, HasSubstr("estimated time"));
    EXPECT_THAT(cli(sweep + " --csv").out, HasSubstr("Estimated from a scale model"));
}

#ifdef Q_OS_UNIX
TEST(Run, ALongRunSaysSoEarlyAndCtrlCPrintsWhatRan) {
    QProcess process;
    // 25 billion warp instructions, which are long on any computer.
    const QString line =
        "run fma_chain --gpu a100 --threads 100000000 --arg f32[n] --arg 0.5 --arg 512 --arg n "
        "--max-cycles 2000000000 --json";
    process.start(QCoreApplication::applicationDirPath() + "/warpglass-cli", line.split(' '));
    process.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(process.waitForReadyRead(120'000));
    EXPECT_THAT(process.readAllStandardError().toStdString(), HasSubstr("--estimate"));
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    ASSERT_TRUE(process.waitForFinished(120'000));
    EXPECT_EQ(process.exitCode(), 130);
    const Json json = Json::parse(process.readAllStandardOutput().toStdString());
    EXPECT_EQ(json["interrupted"], true);
    EXPECT_GT(json["warp_instructions"], 0);
}
#endif

}  // namespace
}  // namespace warpglass::test
