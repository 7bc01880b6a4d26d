#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "core/ptx/kernel.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Kernel, AnUnsupportedInstructionLeavesTheOccupancy) {
    const Plan plan = ok(make_plan(scenario_of(
        ptx_body("tex.3d.v4.f32.s32 {%f1,%f2,%f3,%f4}, [%rd1, {%r0,%r0,%r0,%r0}];"), {}, {256}, {"u32[1]"})));
    EXPECT_EQ(plan.obstacle->kind, ProblemKind::UnsupportedInstruction);
    EXPECT_EQ(plan.obstacle->place.line, 2);
    EXPECT_EQ(plan.launches[0].occupancy.blocks_per_sm, 8);
}

TEST(Kernel, KeepsItsBoundsAndTheNamesOfItsSharedVariables) {
    const auto module = ok(
        ptx::parse_module(".extern .shared .align 4 .b8 rest[]; .entry k() .maxntid 64, 2 .minnctapersm 3 .maxnreg 40 {"
                          ".shared .b32 tile[5]; st.shared.u32 [rest], 1; st.shared.u32 [tile], 1; }",
                          "a.ptx"));
    const ptx::Kernel kernel = ok(ptx::decode(module, "k"));
    EXPECT_EQ(std::tuple(kernel.max_threads, kernel.min_blocks, kernel.max_regs), std::tuple(128, 3, 40));
    ASSERT_EQ(kernel.shared_variables.size(), 2U);
    const auto facts = [](const ptx::SharedVariable& each) { return std::tuple(each.name, each.offset, each.bytes); };
    EXPECT_EQ(facts(kernel.shared_variables[0]), std::tuple("tile", 0, 20));
    EXPECT_EQ(facts(kernel.shared_variables[1]), std::tuple("rest", 32, 0));
}

TEST(Kernel, SharedVariablesLieAsPtxasPlacesThem) {
    const auto module =
        ok(ptx::parse_module(".shared .align 4 .b8 common[132];\n"
                             ".visible .entry k() {\n .shared .align 4 .b8 tile[1024];\n .shared .b32 flag;\n"
                             "st.shared.u32 [common], 1; st.shared.u32 [flag], 1; st.shared.u32 [tile], 1; }",
                             "a.ptx"));
    const ptx::Kernel kernel = ok(ptx::decode(module, "k"));
    const auto address_at = [&](int pc) { return kernel.constants[kernel.code[pc].sources[0].row]; };
    EXPECT_EQ(std::tuple(address_at(0), address_at(1), address_at(2)), std::tuple(1028, 1024, 0));
    EXPECT_EQ(kernel.static_smem, 1160);
}

TEST(Kernel, AGlobalVariableHasOneAddressInEveryKernel) {
    const auto module =
        ok(ptx::parse_module(".global .b32 a; .global .b32 b = 7; .entry both() { st.u32 [a], 1; st.u32 [b], 1; } "
                             ".entry one() { st.u32 [b], 1; }",
                             "a.ptx"));
    const auto all = ok(ptx::variables_of(module));
    EXPECT_EQ(ok(ptx::decode(module, "both")).symbols.at(1).address, all.at(1).address);
    EXPECT_EQ(ok(ptx::decode(module, "one")).symbols.at(0).address, all.at(1).address);
    EXPECT_GT(all[1].address - all[0].address, 4096U);
    EXPECT_EQ(all[1].initial.at(0), 7);
}

TEST(Kernel, TakesVectorRegisters) {
    const auto run = run_ptx(
        ".reg .v2 .u32 %v; mov.v2.u32 %v, {5, 9}; mov.v2.u32 %v, {%v.y, %v.r}; st.global.v2.u32 [%rd1], %v;", 1);
    EXPECT_EQ(values<int>(run, 0)[0], 9);
    EXPECT_EQ(values<int>(run, 0)[1], 5);
}

}  // namespace
}  // namespace warpglass::test
