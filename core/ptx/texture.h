#pragma once

#include <array>
#include <cstdint>

namespace warpglass::ptx {

/// What a coordinate outside the texture reads. Border reads zeros.
enum class AddressMode : std::uint8_t { Wrap, Clamp, Mirror, Border };
enum class ChannelKind : std::uint8_t { Signed, Unsigned, Float };

/// A texture object is the address of one of these in global memory, aligned to 16 bytes.
/// Sampling is by the nearest texel.
struct TextureDescriptor {
    std::uint64_t texels = 0;  ///< The address of the first.
    std::uint32_t width = 0;   ///< In texels.
    std::uint32_t height = 1;
    std::uint32_t pitch = 0;         ///< Bytes from one row to the next.
    std::uint8_t channels = 1;       ///< 1, 2 or 4.
    std::uint8_t channel_bytes = 4;  ///< 1, 2 or 4.
    ChannelKind kind = ChannelKind::Float;
    std::uint8_t reads_fractions = 0;  ///< 1 if integers are read as floats from 0, or -1, to 1.
    std::array<AddressMode, 2> address_modes{AddressMode::Clamp, AddressMode::Clamp};
    std::uint8_t has_normalized_coordinates = 0;  ///< 1 if they run from 0 to 1.
    std::array<std::uint8_t, 5> unused{};
};

static_assert(sizeof(TextureDescriptor) == 32, "a fetch loads it as four 64-bit words");

}  // namespace warpglass::ptx
