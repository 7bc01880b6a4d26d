#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "core/execution/floats.h"
#include "core/execution/scalar.h"
#include "core/execution/small_floats.h"
#include "core/ptx/texture.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint64_t;
using DescriptorWords = std::array<uint64_t, 4>;

/// The index of the texel that holds a coordinate; unset where there is none.
std::optional<uint64_t> sampled(float coordinate, std::uint32_t size, AddressMode mode, bool is_normalized) {
    double place = std::isnan(coordinate) ? 0 : coordinate;
    // Only normalized coordinates repeat. Others are clamped instead.
    if (is_normalized && (mode == AddressMode::Wrap || mode == AddressMode::Mirror)) {
        if (std::isinf(place)) place = 0;
        const double period = std::floor(place);
        place -= period;
        if (mode == AddressMode::Mirror && std::fmod(period, 2) != 0) place = 1 - place;
    }
    const double index = std::floor(is_normalized ? place * size : place);
    const bool is_inside = index >= 0 && index < size;
    if (size == 0 || (mode == AddressMode::Border && !is_inside)) return std::nullopt;
    return static_cast<uint64_t>(std::clamp(index, 0.0, size - 1.0));
}

std::optional<uint64_t> index_along(const TextureDescriptor& texture, int axis, Type type, uint64_t coordinate) {
    const std::uint32_t size = axis == 0 ? texture.width : texture.height;
    if (type == Type::F32) {
        return sampled(from_bits<float>(coordinate), size, texture.address_modes[axis],
                       texture.has_normalized_coordinates != 0);
    }
    const uint64_t index = extended(coordinate, Type::U32);
    if (index >= size) return std::nullopt;
    return index;
}

uint64_t channel_value(const TextureDescriptor& texture, uint64_t bits) {
    if (texture.kind == ChannelKind::Float) {
        return texture.channel_bytes == 2 ? to_bits(static_cast<float>(float_value(Type::F16, bits))) : bits;
    }
    const bool has_sign = texture.kind == ChannelKind::Signed;
    const Type type = type_with(has_sign ? TypeKind::Signed : TypeKind::Unsigned, texture.channel_bytes);
    const uint64_t value = extended(bits, type);
    if (texture.reads_fractions == 0) return value;
    const uint64_t largest = (uint64_t{1} << (bits_of(type) - (has_sign ? 1 : 0))) - 1;
    return to_bits(std::max(static_cast<float>(static_cast<std::int64_t>(value)) / static_cast<float>(largest), -1.0F));
}

/// A kernel may pass any address as a texture.
bool has_valid_format(const TextureDescriptor& texture) {
    const auto is_valid = [](std::uint8_t count) { return std::has_single_bit(count) && count <= 4; };
    return is_valid(texture.channels) && is_valid(texture.channel_bytes);
}

}  // namespace

Outputs texel_address(const Instruction& instruction, const Inputs& in) {
    const auto texture = std::bit_cast<TextureDescriptor>(DescriptorWords{in[0], in[1], in[2], in[3]});
    if (!has_valid_format(texture)) return {0, 1};  // a load from null, so that the fetch faults
    const auto x = index_along(texture, 0, instruction.type, in[4]);
    const auto y = index_along(texture, 1, instruction.type, in[4] >> 32);
    if (!x || !y) return {};
    const uint64_t bytes = uint64_t{texture.channels} * texture.channel_bytes;
    return {texture.texels + *y * texture.pitch + *x * bytes, bytes};
}

Outputs texel_value(const Inputs& in) {
    const auto texture = std::bit_cast<TextureDescriptor>(DescriptorWords{0, 0, in[0], 0});
    if (!has_valid_format(texture)) return {};
    Outputs channels{};
    for (int channel = 0; channel < texture.channels; ++channel) {
        const int byte = channel * texture.channel_bytes;
        channels[channel] = channel_value(texture, in[1 + byte / 4] >> (byte % 4 * 8));
    }
    return channels;
}

}  // namespace warpglass
