#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "core/execution/fast_paths.h"
#include "core/execution/scalar.h"
#include "core/support/random.h"

namespace warpglass::test {
namespace {

ptx::Instruction random_instruction(Random& random) {
    using enum ptx::Type;
    constexpr std::array types{U32, S32, U64, S64, F32, F64};
    constexpr std::array modes{ptx::Mode::Lo, ptx::Mode::Hi, ptx::Mode::Wide};
    using ptx::Compare;
    using ptx::Opcode;
    constexpr std::array opcodes{Opcode::Add, Opcode::Sub,  Opcode::Mul,  Opcode::Mad, Opcode::Div, Opcode::Rem,
                                 Opcode::Min, Opcode::Max,  Opcode::And,  Opcode::Or,  Opcode::Xor, Opcode::Shl,
                                 Opcode::Shr, Opcode::Setp, Opcode::Selp, Opcode::Mov, Opcode::Cvt};
    constexpr std::array compares{Compare::Eq, Compare::Ne, Compare::Lt, Compare::Le, Compare::Gt, Compare::Ge};
    ptx::Instruction instruction{.opcode = opcodes[random.between(0, count_of(opcodes) - 1)],
                                 .type = types[random.between(0, 5)],
                                 .source_type = types[random.between(0, 5)],
                                 .compare = compares[random.between(0, count_of(compares) - 1)],
                                 .destination_count = 1,
                                 .source_count = 3};
    const bool multiplies = instruction.opcode == ptx::Opcode::Mul || instruction.opcode == ptx::Opcode::Mad;
    if (multiplies && is_integer(instruction.type))
        instruction.mode = modes[random.between(0, size_of(instruction.type) == 4 ? 2 : 1)];
    const bool is_wide = instruction.mode == ptx::Mode::Wide ||
                         (size_of(instruction.type) == 8 && instruction.opcode != ptx::Opcode::Setp);
    instruction.destinations[0] = {.bank = is_wide ? ptx::Bank::Wide : ptx::Bank::Narrow, .reg = 0};
    for (int i = 0; i < 3; ++i) instruction.sources[i] = {.bank = ptx::Bank::Constant, .row = i};
    return instruction;
}

TEST(FastPaths, EqualTheScalarDefinition) {
    Random random(3);
    Device device;
    Grid grid{device, device.version};
    Access access;
    const Whereabouts where;
    int compared = 0;
    for (int trial = 0; trial < 15'000; ++trial) {
        const ptx::Instruction instruction = random_instruction(random);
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

}  // namespace
}  // namespace warpglass::test
