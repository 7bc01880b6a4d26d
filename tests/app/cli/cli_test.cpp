#include "tests/app/cli/cli_fixture.h"

namespace warpglass::test {
namespace {

TEST(Cli, AnswersOccupancyQuestions) {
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

TEST(Cli, OccupancyKnowsTheGridLimitAndSaysItsDefault) {
    const Json json = answer("occupancy --gpu a100 --block 256 --grid 1x70000");
    EXPECT_EQ(json["blocks_per_sm"], 0);
    EXPECT_THAT(json["reason"].dump(), HasSubstr("65535"));
    EXPECT_THAT(cli("occupancy --gpu a100 --block 256").err, HasSubstr("default was used: 32"));
    EXPECT_EQ(cli("occupancy --gpu a100 --block 256 --regs 32").err, "");
}

TEST(Cli, WhatWasMadeUpIsLabelledInEveryForm) {
    const std::string ptx = data_text("reference/strided_copy.ptx");
    const Json launch = answer("run - --regs 8", ptx)["launches"][0];
    EXPECT_EQ(launch["made_up"], true);
    EXPECT_THAT(launch["note"].dump(), HasSubstr("Made up: arguments, block, grid."));
    EXPECT_THAT(cli("run - --regs 8", ptx).out, HasSubstr("Made up: arguments, block, grid."));
    const std::string sweep = "sweep - --regs 8 --over max-blocks --block 512 --grid 2";
    EXPECT_THAT(cli(sweep, ptx).out, HasSubstr("Made up: arguments."));
    EXPECT_THAT(cli(sweep + " --csv", ptx).out, HasSubstr("Made up: arguments."));
    EXPECT_EQ(answer(sweep, ptx)["fastest"]["made_up"], true);
    const std::string given = "run - --regs 8 --grid 1 --block 4 --arg f32[4] --arg f32[4] --arg 1 --arg 4";
    EXPECT_EQ(answer(given, ptx)["launches"][0]["made_up"], false);
}

TEST(Cli, EnlargedBuffersAreOwnedUpTo) {
    const Outcome outcome = cli("run -", R"({"format": 1, "launches": [{"bundled": "saxpy", "grid": "1",
        "made_up": {"args": true, "enlarged": true}}]})");
    EXPECT_THAT(outcome.err, HasSubstr("only after its buffers were enlarged"));
}

TEST(Cli, NamesTheWayOutOfInvalidBytes) {
    const std::string table = "gpu,block,regs,\xB1\xB8\xD7\xA2\na100,256,32,x\n";
    const Outcome plain = cli("occupancy --batch -", table);
    EXPECT_EQ(plain.status, 0);
    EXPECT_THAT(plain.err, HasSubstr("--encoding"));
    const Outcome named = cli("occupancy --batch - --encoding GBK", table);
    EXPECT_THAT(named.out, HasSubstr("备注"));
    EXPECT_THAT(named.err, Not(HasSubstr("--encoding")));
}

}  // namespace
}  // namespace warpglass::test
