// Texture objects.

#include <algorithm>
#include <array>

#include "app/runtime/session.h"
#include "core/ptx/texture.h"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

ptx::AddressMode mode_of(cudaTextureAddressMode mode, bool is_normalized) {
    switch (mode) {
        // CUDA wraps and mirrors only normalized coordinates, and clamps the others.
        case cudaAddressModeWrap: return is_normalized ? ptx::AddressMode::Wrap : ptx::AddressMode::Clamp;
        case cudaAddressModeMirror: return is_normalized ? ptx::AddressMode::Mirror : ptx::AddressMode::Clamp;
        case cudaAddressModeBorder: return ptx::AddressMode::Border;
        case cudaAddressModeClamp: break;
    }
    return ptx::AddressMode::Clamp;
}

ptx::ChannelKind kind_of(cudaChannelFormatKind kind) {
    switch (kind) {
        case cudaChannelFormatKindSigned: return ptx::ChannelKind::Signed;
        case cudaChannelFormatKindUnsigned: return ptx::ChannelKind::Unsigned;
        case cudaChannelFormatKindFloat: return ptx::ChannelKind::Float;
        case cudaChannelFormatKindNone: break;
    }
    fail(cudaErrorInvalidValue);
}

int texel_bytes(const cudaChannelFormatDesc& format) {
    const int bits = format.x;
    if (bits != 8 && bits != 16 && bits != 32) fail(cudaErrorInvalidValue);
    const std::array others{format.y, format.z, format.w};
    if (others == std::array{0, 0, 0}) return bits / 8;
    if (others == std::array{bits, 0, 0}) return 2 * bits / 8;
    if (others == std::array{bits, bits, bits}) return 4 * bits / 8;
    fail(cudaErrorInvalidValue);
}

cudaArray rows_of(const cudaResourceDesc& resource) {
    const auto& linear = resource.res.linear;
    const auto& pitched = resource.res.pitch2D;
    switch (resource.resType) {
        case cudaResourceTypeArray: return answer(resource.res.array.array);
        case cudaResourceTypeLinear:
            return {linear.devPtr, linear.desc, linear.sizeInBytes / texel_bytes(linear.desc), 1, linear.sizeInBytes};
        case cudaResourceTypePitch2D:
            return {pitched.devPtr, pitched.desc, pitched.width, pitched.height, pitched.pitchInBytes};
        case cudaResourceTypeMipmappedArray: break;
    }
    fail(cudaErrorNotSupported);
}

ptx::TextureDescriptor descriptor_of(const cudaResourceDesc& resource, const cudaTextureDesc& sampling) {
    const cudaArray rows = rows_of(resource);
    const bool is_normalized = sampling.normalizedCoords != 0;
    const int bytes = texel_bytes(rows.desc);
    if (std::max({rows.width, rows.height, rows.pitch}) > UINT32_MAX) fail(cudaErrorInvalidValue);
    ptx::TextureDescriptor descriptor{
        .texels = address_of(rows.texels),
        .width = static_cast<std::uint32_t>(rows.width),
        .height = static_cast<std::uint32_t>(rows.height),
        .pitch = static_cast<std::uint32_t>(rows.pitch),
        .channels = static_cast<std::uint8_t>(bytes * 8 / rows.desc.x),
        .channel_bytes = static_cast<std::uint8_t>(rows.desc.x / 8),
        .kind = kind_of(rows.desc.f),
        .reads_fractions = static_cast<std::uint8_t>(sampling.readMode == cudaReadModeNormalizedFloat),
        .address_modes = {mode_of(sampling.addressMode[0], is_normalized),
                          mode_of(sampling.addressMode[1], is_normalized)},
        .has_normalized_coordinates = static_cast<std::uint8_t>(is_normalized)};
    // A fetch outside linear memory reads zero.
    if (resource.resType == cudaResourceTypeLinear) descriptor.address_modes[0] = ptx::AddressMode::Border;
    return descriptor;
}

}  // namespace

cudaError_t cudaCreateTextureObject(unsigned long long* texture, const cudaResourceDesc* resource,
                                    const cudaTextureDesc* sampling, const cudaResourceViewDesc*, WarpglassSite site) {
    return Session::call([&](Session& session) {
        if (answer(sampling).filterMode == cudaFilterModeLinear) {
            session.reporter.notice({ProgramNotice::Kind::Unsupported, place_of(site), "cudaFilterModeLinear"});
            fail(cudaErrorNotSupported);
        }
        const ptx::TextureDescriptor descriptor = descriptor_of(answer(resource), *sampling);
        const Caller caller{"cudaCreateTextureObject", place_of(site)};
        const bool is_on_device = session.memory.check_range(descriptor.texels, 1, caller);
        if (!is_on_device) session.memory.refuse({HostMistake::CopyWrongWay}, caller);
        Device& device = session.workload.device;
        answer(texture) = device.allocate(sizeof descriptor).address;
        device.write(*texture, {reinterpret_cast<const std::uint8_t*>(&descriptor), sizeof descriptor});
    });
}

cudaError_t cudaDestroyTextureObject(unsigned long long texture, WarpglassSite) {
    return Session::call([&](Session& session) {
        const bool is_allocation = session.memory.block_at(texture) != nullptr;
        if (is_allocation) fail(cudaErrorInvalidValue);
        session.workload.device.release(texture, AllocationKind::Buffer);
    });
}
