#include <gtest/gtest.h>

#include <tuple>

#include "core/ptx/mnemonic.h"

namespace warpglass::test {
namespace {

using ptx::MemoryScope;
using ptx::Ordering;

TEST(Mnemonic, KeepsWhatOrdersMemory) {
    const auto order = [](const char* text) {
        const ptx::Instruction instruction = ptx::parse_mnemonic(text).value().instruction;
        return std::tuple(instruction.ordering, instruction.scope, instruction.is_volatile);
    };
    EXPECT_EQ(order("ld.global.u32"), std::tuple(Ordering::Weak, MemoryScope::Device, false));
    EXPECT_EQ(order("ld.volatile.shared.u32"), std::tuple(Ordering::Weak, MemoryScope::Device, true));
    EXPECT_EQ(order("ld.acquire.cta.u32"), std::tuple(Ordering::Acquire, MemoryScope::Block, true));
    EXPECT_EQ(order("st.release.gpu.u32"), std::tuple(Ordering::Release, MemoryScope::Device, true));
    EXPECT_EQ(order("atom.cta.add.u32"), std::tuple(Ordering::Relaxed, MemoryScope::Block, false));
    EXPECT_EQ(order("membar.gl"), std::tuple(Ordering::AcquireRelease, MemoryScope::Device, false));
}

TEST(Mnemonic, RefusesAModifierThatItWouldIgnore) {
    for (const char* text :
         {"lop3.or.b32", "add.hi.s32", "shf.b32", "min.abs.f32", "add.rna.f32", "mul.cc.lo.u32", "div.rn.f16",
          "cvt.rn.e4m3x2.f32", "ld.global.b128", "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64"}) {
        EXPECT_FALSE(ptx::parse_mnemonic(text)) << text;
    }
}

}  // namespace
}  // namespace warpglass::test
