#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "app/common/scenario_file.h"
#include "core/scenario/json_reader.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using testing::HasSubstr;

Outcome cli(const std::string& line, const std::string& input = {}, const std::vector<std::string>& paths = {}) {
    const auto words = split(line, ' ');
    std::vector<std::string> arguments(words.begin(), words.end());
    arguments.insert(arguments.end(), paths.begin(), paths.end());
    return run_program("warpglass-cli", arguments, input);
}

Json answer(const std::string& line, const std::string& input = {}, const std::vector<std::string>& paths = {}) {
    const Outcome outcome = cli("--json " + line, input, paths);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return Json::parse(outcome.out);
}

TEST(Cli, AnswersOccupancyQuestions) {
    EXPECT_EQ(answer("gpus")["gpus"].size(), 43U);
    const Json json = answer("occupancy --gpu a100 --block 16x16 --regs 34 --smem 8KiB");
    EXPECT_EQ(json["occupancy"], 0.75);
    EXPECT_EQ(json["limits"].dump(), R"({"warps":8,"blocks":32,"registers":6,"shared_memory":18,"barriers":null})");
    EXPECT_EQ(json["limited_by"].dump(), R"(["registers"])");
    EXPECT_THAT(answer("occupancy --gpu sm_89 --block 512 --regs 162")["reason"].dump(), HasSubstr("384 threads"));
    EXPECT_EQ(answer("suggest --gpu rtx3080")["min_grid_size"], 136);
    EXPECT_EQ(
        cli("occupancy --batch -", "note,gpu,block,regs\nx,textbook,256,64\n").out,
        "note,gpu,block,regs,blocks_per_sm,warps_per_sm,occupancy,limited_by\nx,textbook,256,64,4,32,0.5,registers\n");
    EXPECT_EQ(
        answer("import -", "Compiling entry function '_Z1kPf' for 'sm_86'\nUsed 8 registers\n")["kernels"][0]["name"],
        "k(float*)");
}

TEST(Cli, RunsPtxAndDumpsBuffers) {
    const Json json =
        answer("run - --grid 1 --block 4 --regs 8 --arg f32[3] --arg f32[6]:3,1,2 --arg 2 --arg 3 --dump 0",
               data_text("reference/strided_copy.ptx"));
    EXPECT_EQ(json["buffers"]["0"].dump(), "[3.0,2.0,1.0]");
    for (const char* key : {"cycles", "time_us", "energy_uj", "warp_instructions", "warp_efficiency",
                            "branch_efficiency", "theoretical_occupancy", "achieved_occupancy", "l1_load_miss_rate",
                            "l2_load_miss_rate", "resident_warp_cycles", "warp_cycles", "lines", "epochs", "output"}) {
        EXPECT_TRUE(json.contains(key)) << key;
    }
}

TEST(Cli, NamesTheCauseAndSetsTheStatus) {
    const std::vector<std::tuple<const char*, const char*, int, const char*>> cases{
        {"occupancy --gpu rtx3081 --block 32", "", 2, "Did you mean rtx3080"},
        {"occupancy --gpu a100 --block 0", "", 2, "--block"},
        {"occupancy --gpu a100 --block 32 --set sm=1", "", 2, "Did you mean sms"},
        {"run vector_add --block 2048", "", 2, "the limit is 1024"},
        {"run vector_add --arg 1", "", 2, "takes 4 arguments"},
        {"run -", ".entry k() {\n ret\n}", 2, "<stdin>:2: Malformed PTX"},
        {"run -", "{\"format\": 9}", 2, "newer Warpglass"},
        {"run nowhere.ptx", "", 2, "nowhere.ptx"},
        {"import -", "hello", 2, "No kernel figures"},
        {"run vector_add --arg f32[8] --arg f32[99] --arg f32[99] --arg 9", "", 3,
         "vector_add.cu:6: Out-of-bounds access in block 0, thread 8"},
        {"run spin_lock --reconvergence stack", "", 3, "Deadlock"},
        {"run vector_add --max-cycles 50", "", 3, "after 50 cycles"}};
    for (const auto& [line, input, status, message] : cases) {
        const Outcome outcome = cli(line, input);
        EXPECT_EQ(outcome.status, status) << line;
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

TEST(Cli, SweepsOneProblemAndMarksTheFastest) {
    const Json json = answer("sweep warp_reuse --gpu gtx480-sim --threads 23040 --over max-blocks");
    EXPECT_EQ(json["points"].size(), 5U);
    EXPECT_LT(json["fastest"]["occupancy"], 0.5);
    EXPECT_EQ(json["points"][2]["cycles"],
              answer("run warp_reuse --gpu gtx480-sim --threads 23040 --max-blocks 3")["cycles"]);
    EXPECT_EQ(answer("sweep brighten --over shape")["points"].size(), 9U);
}

TEST(ScenarioFiles, ASavedRunComesOutTheSame) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("saved.warpglass").toStdString();
    const Json first = answer(
        "run switch_ways --gpu t4 --set sms=2 --knob ways=3 --policy dyncta --set dyncta.period=256 --seed 5 --save",
        {}, {path});
    EXPECT_EQ(answer("run", {}, {path}), first);
}

TEST(ScenarioFiles, FormatOneOpensWhole) {
    const ScenarioFile file = ok(parse_scenario_file(data_text("format-1.warpglass"), "format-1"));
    EXPECT_EQ(file.scenario.overrides.at("sms"), "2");
    EXPECT_EQ(file.scenario.equalizer.epoch, 512);
    EXPECT_EQ(values<int>(ok(simulate(file.scenario)), 0)[3], 13);
    EXPECT_EQ(Json::parse(scenario_file_text(file))["launches"],
              Json::parse(data_text("format-1.warpglass"))["launches"]);
}

}  // namespace
}  // namespace warpglass::test
