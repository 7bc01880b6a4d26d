#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <string>
#include <vector>

#include "core/ptx/texture.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using ptx::AddressMode;
using ptx::ChannelKind;
using ptx::TextureDescriptor;

/// The four channels of one fetch from a texture whose bytes count up from 1.
std::vector<std::uint32_t> fetched(const TextureDescriptor& texture, const std::string& shape, const std::string& at) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(texture);
    std::string body = "add.u64 %rd2, %rd1, 256; st.global.u64 [%rd1+32], %rd2;";
    for (int i = 1; i < 4; ++i) body += fmt::format("st.global.u64 [%rd1+{}], {};", 32 + 8 * i, words[i]);
    for (int i = 0; i < 64; ++i) body += fmt::format("st.global.u8 [%rd2+{}], {};", i, i + 1);
    body += fmt::format("add.u64 %rd3, %rd1, 32; tex.{} {{%r1, %r2, %r3, %r4}}, [%rd3, {{{}}}];", shape, at);
    const Run run = run_ptx(body + "st.global.v4.u32 [%rd1], {%r1, %r2, %r3, %r4};", 1);
    EXPECT_FALSE(run.fault);
    auto channels = values<std::uint32_t>(run, 0);
    channels.resize(4);
    return channels;
}

constexpr TextureDescriptor bytes{
    .width = 4, .height = 2, .pitch = 16, .channel_bytes = 1, .kind = ChannelKind::Unsigned};

TEST(Textures, GiveTheNearestTexelOrWhatTheAddressModeSays) {
    const auto sample = [](AddressMode mode, bool is_normalized, const char* at) {
        TextureDescriptor texture = bytes;
        texture.address_modes = {mode, mode};
        texture.has_normalized_coordinates = is_normalized ? 1 : 0;
        return fetched(texture, "2d.v4.u32.f32", at)[0];
    };
    EXPECT_EQ(sample(AddressMode::Clamp, false, "2.9, 1.5"), 19U);
    EXPECT_EQ(sample(AddressMode::Clamp, false, "9.0, -3.0"), 4U);
    EXPECT_EQ(sample(AddressMode::Border, false, "-0.1, 0.0"), 0U);
    EXPECT_EQ(sample(AddressMode::Wrap, false, "5.0, 0.0"), 4U);
    EXPECT_EQ(sample(AddressMode::Wrap, true, "1.3, -0.1"), 18U);
    EXPECT_EQ(sample(AddressMode::Mirror, true, "1.3, -0.1"), 3U);
    EXPECT_EQ(fetched(bytes, "1d.v4.u32.s32", "3")[0], 4U);
    EXPECT_EQ(fetched(bytes, "1d.v4.u32.s32", "4")[0], 0U);
}

TEST(Textures, SplitATexelIntoChannels) {
    TextureDescriptor texture = bytes;
    texture.channels = 4;
    EXPECT_EQ(fetched(texture, "1d.v4.u32.s32", "1"), (std::vector<std::uint32_t>{5, 6, 7, 8}));
    texture.reads_fractions = 1;
    EXPECT_EQ(std::bit_cast<float>(fetched(texture, "1d.v4.f32.s32", "0")[2]), 3.0F / 255);
    texture = {.width = 2, .channels = 4};
    EXPECT_EQ(fetched(texture, "1d.v4.f32.s32", "1")[3], 0x201F1E1DU);
}

}  // namespace
}  // namespace warpglass::test
