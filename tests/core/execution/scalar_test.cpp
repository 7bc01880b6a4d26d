#include <gtest/gtest.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

TEST(Scalar, GivesTheResultsOfThePtxManual) {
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
        {"sub.cc.u32 %r2, 5, 9; addc.u32 %r1, 0, 0", 0},
        {"sub.cc.u32 %r2, 9, 5; addc.u32 %r1, 0, 0", 1},
        {"add.cc.u32 %r2, 1, 1; subc.u32 %r1, 5, 0", 4},
        {"cvt.rzi.s32.f64 %r1, 0dFFF8000000000000", 0x80000000},
        {"cvt.rzi.s32.f32 %r1, 0f7FFFFFFF", 0},
        {"prmt.b32.b4e %r1, 0x33221100, 0x77665544, 1", 0x66770011},
        {"prmt.b32.ecl %r1, 0x33221100, 0x77665544, 2", 0x33222222},
        {"max.relu.s32 %r1, -3, -9", 0},
        {"max.xorsign.abs.f32 %r1, -3.0, 2.0", 0xC0400000},
        {"max.f32 %r1, 1.0, 2.0, 4.0", 0x40800000},
        {"div.approx.f32 %r1, 0f7F000000, 0f7F000000", 0},
        {"add.f16x2 %r1, 0x3C004000, 0x3C004200", 0x40004500},
        {"fma.rn.relu.bf16x2 %r1, 0x4000C000, 0x40004000, 0x3F803F80", 0x40A00000},
        {"set.lt.u32.f16x2 %r1, 0x3C004000, 0x40003C00", 0xFFFF0000},
        {"cvt.rn.f16x2.f32 %r1, 1.0, -2.0", 0x3C00C000},
        {"cvt.rn.satfinite.f16.f32 %r1, 1e9", 0x7BFF},
        {"cvt.rna.tf32.f32 %r1, 0f3F801000", 0x3F802000},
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
        EXPECT_EQ(values<std::uint32_t>(run_ptx(fmt::format("{}; st.global.u32 [%rd0], %r1;", code)), 0)[0], expected)
            << code;
    }
}

}  // namespace
}  // namespace warpglass::test
