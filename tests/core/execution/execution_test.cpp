#include <gtest/gtest.h>

#include <cmath>

#include "app/toolchain/compile.h"
#include "core/execution/fast_paths.h"
#include "core/execution/footprint.h"
#include "core/execution/math_library.h"
#include "core/execution/scalar.h"
#include "core/support/random.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

Run run_body(const std::string& body, int threads = 32) {
    return ok(simulate(scenario_of(ptx_body(body), {}, {threads}, {"u32[1024]"})));
}

TEST(Instructions, GiveTheResultsOfThePtxManual) {
    const std::vector<std::pair<const char*, std::uint32_t>> cases{
        {"mul.hi.s32 %r1, -7, 0x40000000", 0xFFFFFFFE},
        {"div.s32 %r1, -7, 2", 0xFFFFFFFD},
        {"rem.s32 %r1, -7, 2", 0xFFFFFFFF},
        {"div.s32 %r1, -2147483648, -1", 0x80000000},
        {"add.sat.s32 %r1, 2147483647, 5", 0x7FFFFFFF},
        {"shr.s32 %r1, -8, 40", 0xFFFFFFFF},
        {"shl.b32 %r1, 1, 32", 0},
        {"bfe.s32 %r1, 0xF0, 4, 4", 0xFFFFFFFF},
        {"bfi.b32 %r1, 3, 0xFF00, 4, 2", 0xFF30},
        {"bfind.u32 %r1, 0x90", 7},
        {"brev.b32 %r1, 3", 0xC0000000},
        {"prmt.b32 %r1, 0x44332211, 0x88776655, 0xF140", 0xFF225511},
        {"lop3.b32 %r1, 0xF0, 0xCC, 0xAA, 0x96", 0x96},
        {"shf.l.wrap.b32 %r1, 0x80000000, 1, 1", 3},
        {"dp4a.s32.s32 %r1, 0xFF02, 0x0304, 1", 6},
        {"add.cc.u32 %r2, -1, 1; addc.u32 %r1, 0, 0", 1},
        {"sub.cc.u32 %r2, 0, 1; subc.u32 %r1, 5, 0", 4},
        {"add.rp.f32 %r1, 0f3F800000, 0f30000000", 0x3F800001},
        {"add.rz.f32 %r1, 0f3F800000, 0fB0000000", 0x3F7FFFFF},
        {"div.rm.f32 %r1, 1.0, 3.0", 0x3EAAAAAA},
        {"cvt.rni.s32.f32 %r1, 2.5", 2},
        {"cvt.rzi.s32.f32 %r1, 1e20", 0x7FFFFFFF},
        {"cvt.rz.f32.u32 %r1, -1", 0x4F7FFFFF},
        {"cvt.sat.u8.s32 %r1, 300", 255},
        {"cvt.rn.f16.f32 %r1, 1.5", 0x3E00},
        {"min.f32 %r1, 0f7FC00000, 2.0", 0x40000000},
        {"sqrt.rn.f32 %r1, -1.0", 0x7FFFFFFF},
        {"mul.ftz.f32 %r1, 0f00000001, 1.0", 0},
        {"mov.b64 %rd2, {1, 2}; mov.b64 {%r2, %r1}, %rd2", 2},
        {"setp.ltu.f32 %p1|%p2, 0f7FC00000, 0.0; selp.b32 %r1, 4, 5, %p2", 5},
        {"shfl.sync.down.b32 %r1, %r0, 3, 31, -1", 3},
        {"redux.sync.add.u32 %r1, %r0, -1", 496},
        {"setp.lt.u32 %p1, %r0, 5; vote.sync.ballot.b32 %r1, !%p1, -1", 0xFFFFFFE0},
        {"and.b32 %r2, %r0, 1; match.any.sync.b32 %r1, %r2, -1", 0x55555555},
        {"setp.lt.u32 %p1, %r0, 5; bar.red.popc.u32 %r1, 0, %p1", 5},
        {"red.global.add.u32 [%rd1+128], 2; ld.u32 %r1, [%rd1+128]", 64}};
    for (const auto& [code, expected] : cases) {
        EXPECT_EQ(values<std::uint32_t>(run_body(fmt::format("{}; st.global.u32 [%rd0], %r1;", code)), 0)[0], expected)
            << code;
    }
}

TEST(Instructions, FastPathsEqualTheScalarDefinition) {
    Random random(3);
    Grid grid;
    Access access;
    const Whereabouts where;
    int compared = 0;
    using enum ptx::Type;
    for (int trial = 0; trial < 40'000; ++trial) {
        constexpr std::array types{U32, S32, U64, S64, F32, F64};
        constexpr std::array modes{ptx::Mode::Lo, ptx::Mode::Hi, ptx::Mode::Wide};
        ptx::Instruction instruction{
            .opcode = static_cast<ptx::Opcode>(random.between(0, static_cast<int>(ptx::Opcode::Cvt))),
            .type = types[random.between(0, 5)],
            .source_type = types[random.between(0, 5)],
            .compare = static_cast<ptx::Compare>(random.between(1, 6)),
            .destination_count = 1,
            .source_count = 3};
        const bool multiplies = instruction.opcode == ptx::Opcode::Mul || instruction.opcode == ptx::Opcode::Mad;
        if (multiplies && is_integer(instruction.type))
            instruction.mode = modes[random.between(0, size_of(instruction.type) == 4 ? 2 : 1)];
        const bool is_wide = instruction.mode == ptx::Mode::Wide ||
                             (size_of(instruction.type) == 8 && instruction.opcode != ptx::Opcode::Setp);
        instruction.destinations[0] = {.bank = is_wide ? ptx::Bank::Wide : ptx::Bank::Narrow, .reg = 0};
        for (int i = 0; i < 3; ++i) instruction.sources[i] = {.bank = ptx::Bank::Constant, .row = i};
        const Handler fast = fast_handler(instruction);
        if (fast == nullptr) continue;

        std::vector<std::uint64_t> wide(96);
        for (std::uint64_t& value : wide) value = random.between(0, 2) == 0 ? random.between(-2, 70) : random.next();
        const std::vector<std::uint32_t> narrow(wide.begin(), wide.end());
        std::array<Warp, 2> warps;
        const auto lanes = static_cast<LaneMask>(random.next());
        for (const int side : {0, 1}) {
            warps[side] = {.narrow = Storage<std::uint32_t>(32), .wide = Storage<std::uint64_t>(32)};
            Context context{grid, warps[side], narrow.data(), wide.data(), where, access, 0, lanes};
            (side == 0 ? fast : run_scalar)(instruction, context);
        }
        ASSERT_EQ(warps[0].narrow, warps[1].narrow)
            << static_cast<int>(instruction.opcode) << ptx::type_names[instruction.type];
        ASSERT_EQ(warps[0].wide, warps[1].wide)
            << static_cast<int>(instruction.opcode) << ptx::type_names[instruction.type];
        ++compared;
    }
    EXPECT_GT(compared, 5000);
}

TEST(MathLibrary, AgreesWithTheHost) {
    using enum ptx::MathFunction;
    using Host = double (*)(double);
    const std::vector<std::pair<ptx::MathFunction, Host>> functions{
        {Sin, std::sin},     {Cos, std::cos},     {Tan, std::tan},       {Asin, std::asin},    {Acos, std::acos},
        {Atan, std::atan},   {Sinh, std::sinh},   {Cosh, std::cosh},     {Tanh, std::tanh},    {Asinh, std::asinh},
        {Acosh, std::acosh}, {Atanh, std::atanh}, {Exp, std::exp},       {Exp2, std::exp2},    {Expm1, std::expm1},
        {Log, std::log},     {Log2, std::log2},   {Log10, std::log10},   {Log1p, std::log1p},  {Cbrt, std::cbrt},
        {Erf, std::erf},     {Erfc, std::erfc},   {Lgamma, std::lgamma}, {Tgamma, std::tgamma}};
    for (const auto& [function, host] : functions) {
        for (const double x : {-20.5, -3.3, -0.9, -0.2, 1e-9, 0.01, 0.6, 0.99, 1.5, 2.7, 9.1, 77.7}) {
            const double ours = math_result(function, x, 0);
            ASSERT_EQ(std::isnan(ours), std::isnan(host(x))) << static_cast<int>(function) << ' ' << x;
            if (!std::isnan(ours)) {
                EXPECT_NEAR(ours, host(x), 1e-11 * std::abs(host(x))) << static_cast<int>(function) << ' ' << x;
            }
        }
    }
    EXPECT_EQ(math_result(Pow, -2, 9), -512);
}

TEST(Footprint, CountsLinesSectorsAndBankPasses) {
    const auto strided = [](int stride, int offset) {
        Access access{.lanes = all_lanes, .bytes = 4};
        for (int lane = 0; lane < warp_size; ++lane) access.addresses[lane] = 4 * (lane * stride + offset);
        return access;
    };
    for (const auto& [stride, offset, count, sectors] :
         {std::array{1, 0, 1, 4}, {4, 0, 4, 16}, {1, 8, 2, 4}, {8, 0, 8, 32}}) {
        Lines lines;
        coalesce(strided(stride, offset), lines);
        EXPECT_EQ(std::pair(lines.count, lines.sectors()), std::pair(count, sectors));
    }
    for (const auto& [stride, passes] : {std::pair(0, 1), {1, 1}, {2, 2}, {32, 32}, {33, 1}})
        EXPECT_EQ(bank_passes(strided(stride, 0)), passes);
}

TEST(Ptx, MalformedTextIsRejectedAtItsLine) {
    const std::vector<std::pair<const char*, ProblemKind>> cases{
        {"add.s32 %r1, %r1, 1", ProblemKind::PtxExpected},      {"add.s32 %r9, %r1, 1;", ProblemKind::PtxUndeclared},
        {"bra nowhere;", ProblemKind::PtxUndeclared},           {"add.s32 %r1, %r1;", ProblemKind::PtxBadOperands},
        {"add.s64 %r1, %r1, 1;", ProblemKind::PtxBadOperands},  {"/* open", ProblemKind::PtxUnterminated},
        {".shared .b8 x[99999999999];", ProblemKind::PastLimit}};
    for (const auto& [line, kind] : cases) {
        const auto kernel =
            Program({.name = "bad.ptx", .ptx = {{fmt::format(".entry k() {{ .reg .b32 %r<2>;\n{}\nret; }}", line)}}})
                .kernel("k", Build::AsWritten);
        ASSERT_FALSE(kernel) << line;
        EXPECT_EQ(kernel.error().kind, kind) << line;
        EXPECT_EQ(kernel.error().place, (Place{"bad.ptx", 2})) << line;
    }
}

TEST(Ptx, DamagedTextNeverCrashes) {
    const std::string whole = data_text("reference/tiled_matmul.ptx");
    Random random(4);
    int ran = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        std::string text = whole;
        text[random.between(0, count_of(text) - 1)] = text[random.between(0, count_of(text) - 1)];
        const auto program = load_ptx("x.ptx", trial % 10 == 0 ? text.substr(0, trial) : text, std::nullopt);
        if (!program) continue;
        Scenario scenario = scenario_of(*program, {}, {16, 16}, {"f32[256]", "f32[256]", "f32[256]", "16", "16"});
        scenario.max_cycles = 5000;
        ran += static_cast<int>(simulate(scenario).has_value());
    }
    EXPECT_GT(ran, 50);
}

TEST(Ptx, AnUnsupportedInstructionLeavesTheOccupancy) {
    const Plan plan = ok(
        make_plan(scenario_of(ptx_body("tex.1d.v4.f32.s32 {%f1,%f2,%f3,%f4}, [%rd1, {%r0}];"), {}, {256}, {"u32[1]"})));
    EXPECT_EQ(plan.obstacle->kind, ProblemKind::UnsupportedInstruction);
    EXPECT_EQ(plan.obstacle->place.line, 2);
    EXPECT_EQ(plan.launches[0].occupancy.blocks_per_sm, 8);
}

TEST(Faults, NameTheLineAndTheThread) {
    const std::vector<std::tuple<const char*, FaultKind, int>> cases{
        {"st.global.u32 [%rd0+4000], 1;", FaultKind::OutOfBounds, 24},
        {"ld.global.u32 %r1, [%rd0+2];", FaultKind::Misaligned, 0},
        {".shared .b32 s[8]; shl.b32 %r1, %r0, 2; st.shared.u32 [%r1], 1; mov.u32 %r1, s;", FaultKind::OutOfBounds, 8},
        {"setp.lt.u32 %p1, %r0, 40; @!%p1 bra past; bar.sync 0; past: st.global.u32 [%rd0], 1;",
         FaultKind::BarrierNotReached, 40},
        {"again: bra again;", FaultKind::EndlessLoop, 0},
        {"trap;", FaultKind::Trap, 0}};
    for (const auto& [body, kind, thread] : cases) {
        const auto run = run_body(body, 64);
        ASSERT_TRUE(run.fault) << body;
        EXPECT_EQ(std::tuple(run.fault->kind, run.fault->place.line, run.fault->thread.x), std::tuple(kind, 2, thread))
            << body;
    }
    EXPECT_FALSE(
        run_body("setp.lt.u32 %p1, %r0, 40; @!%p1 bra out; bar.sync 0; st.global.u32 [%rd0], 1; out:", 64).fault);
}

TEST(Barriers, ANamedOneOrdersAProducerBeforeItsConsumer) {
    const auto run = run_body(
        "setp.lt.u32 %p1, %r0, 32; @%p1 bra consume; ld.global.u32 %r1, [%rd0+512]; add.u32 %r1, %r1, 7;"
        "st.global.u32 [%rd0], %r1; bar.arrive 1, 64; ret;"
        "consume: bar.sync 1, 64; ld.global.u32 %r1, [%rd0+128]; st.global.u32 [%rd0], %r1;",
        64);
    EXPECT_EQ(values<int>(run, 0)[5], 7);
}

TEST(Reconvergence, ASpinLockDeadlocksOnTheStackAndEndsFromVolta) {
    for (const Build build : every<Build>()) {
        Scenario scenario = bundled("spin_lock");
        scenario.launches[0].build = build;
        scenario.launches[0].block = *(scenario.launches[0].threads = Dim3{96});
        EXPECT_EQ(values<int>(ok(simulate(scenario)), 1), (std::vector{32, 32, 32, 0}));
        scenario.reconvergence = Reconvergence::Stack;
        EXPECT_EQ(ok(simulate(scenario)).fault->kind, FaultKind::SpinDeadlock);
    }
}

TEST(Reconvergence, FromVoltaLanesOnDifferentPathsCanShuffleWithEachOther) {
    Scenario scenario =
        scenario_of(ptx_body("and.b32 %r1, %r0, 1; setp.eq.u32 %p1, %r1, 0; add.u32 %r2, %r0, 10; @%p1 bra even;"
                             "shfl.sync.bfly.b32 %r3, %r2, 1, 31, -1; bra done; even: shfl.sync.bfly.b32 %r3, %r0, 1, "
                             "31, -1; done: st.global.u32 [%rd0], %r3;"),
                    {}, {4}, {"u32[4]"});
    scenario.gpu = "v100";
    EXPECT_EQ(values<int>(ok(simulate(scenario)), 0), (std::vector{11, 0, 13, 2}));
}

TEST(Reconvergence, NestedBranchesHaveTheBlackboardMasks) {
    const auto run = ok(simulate(bundled("nested_branches"), {.warp = WarpId{}}));
    std::vector<LaneMask> masks;
    for (const WarpStep& step : run.warp_log->steps) {
        if (masks.empty() || masks.back() != step.lanes) masks.push_back(step.lanes);
    }
    EXPECT_EQ(masks, (std::vector<LaneMask>{0b1111, 0b0111, 0b0001, 0b0110, 0b0111, 0b1000, 0b1111}));
}

}  // namespace
}  // namespace warpglass::test
