#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

warpglass::Run run_copy(const std::string& body, Build build) {
    const auto program = cuda_program(
        "struct __align__(16) Aligned { int a, b, c, d; }; struct Plain { float a, b, c, d; };"
        "struct __align__(16) Outer { Plain inner; };"
        "__global__ void k(float* out, float* in, int zero) { __shared__ float s[260]; int i = threadIdx.x;\n" +
        body + "}");
    return ok(simulate(scenario_of(program, {}, {32}, {"f32[260]", "f32[260]:iota", "0"}, build)));
}

/// The bytes that a lane moves in each of the kernel's accesses outside its parameters.
std::vector<int> widths_in(const warpglass::Run& run) {
    std::vector<int> widths;
    for (const ptx::Instruction& instruction : run.plan->launches[0].kernel->code) {
        if (ptx::accesses_memory(instruction.opcode) && instruction.space != ptx::Space::Param)
            widths.push_back(instruction.access_bytes());
    }
    return widths;
}

void expect_wide_copy(const std::string& body, int accesses) {
    for (const Build build : every<Build>()) {
        const auto run = run_copy(body, build);
        EXPECT_EQ(widths_in(run), std::vector(accesses, 16)) << body;
        EXPECT_EQ(values<float>(run, 0)[126], 126) << body;
    }
}

TEST(WideCopies, AnAlignedStructMovesInAccessesOf16Bytes) {
    expect_wide_copy("((float4*)out)[i] = ((float4*)in)[i];", 2);
    expect_wide_copy("float4 v = ((float4*)in)[i]; v.x += 1; ((float4*)out)[i] = v;", 2);
    expect_wide_copy("((Aligned*)out)[i] = ((Aligned*)in)[i];", 2);
    expect_wide_copy("((double4*)out)[i] = ((double4*)in)[i];", 4);
}

TEST(WideCopies, SoDoesOneThatIsCastFromAnArrayOfFloats) {
    expect_wide_copy(
        "*(float4*)&s[4 * i] = *(const float4*)&in[4 * i]; __syncthreads();"
        "float r[4]; ((float4*)r)[0] = ((float4*)s)[i + zero]; ((float4*)out)[i] = ((float4*)r)[0];",
        4);
}

TEST(WideCopies, AnArrayThatIsDeclaredFirstIsAlignedThoughAFlagIsUsedFirst) {
    for (const Build build : every<Build>()) {
        const auto run = run_copy(
            "__shared__ int flag; if (i == 0) flag = zero; __syncthreads(); int j = i + flag;"
            "((float4*)s)[j] = ((float4*)in)[i]; __syncthreads(); out[i] = s[i];",
            build);
        EXPECT_FALSE(run.fault);
        EXPECT_EQ(values<float>(run, 0)[5], 5);
    }
}

TEST(WideCopies, AMisalignedCastFaultsAsOnACard) {
    const auto run = run_copy("((float4*)&s[4 * i + 1])[0] = ((float4*)in)[i]; __syncthreads(); out[i] = s[i + 1];",
                              Build::Optimized);
    EXPECT_EQ(run.fault.value_or(Fault{}).kind, FaultKind::Misaligned);
}

TEST(WideCopies, WhatNeedsNoAlignmentIsStillCopiedFromAnywhere) {
    for (const char* body : {"((Plain*)(out + 1))[i] = ((Outer*)in)[i].inner;",
                             "float4 v = ((float4*)in)[i]; memcpy(out + 1 + 4 * i, &v, 16);",
                             "char c[3] = {}; float r[8]; c[zero] = 1; ((float4*)r)[c[1 + zero]] = ((float4*)in)[i]; "
                             "out[1 + 4 * i] = r[zero];"}) {
        for (const Build build : every<Build>()) {
            const auto run = run_copy(body, build);
            EXPECT_FALSE(run.fault) << body;
            EXPECT_EQ(values<float>(run, 0)[5], 4) << body;
        }
    }
}

}  // namespace
}  // namespace warpglass::test
