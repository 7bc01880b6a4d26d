// Copies and fills, of allocations and of variables.

#include <cstring>

#include "app/runtime/session.h"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

// Chosen, to be like PCIe 3.0 with 16 lanes.
constexpr double pinned_bytes_per_us = 12'000;
constexpr double pageable_bytes_per_us = 6'000;
constexpr double copy_latency_us = 5;

/// Rows of bytes, a pitch apart.
struct Area {
    std::uint64_t address = 0;
    std::uint64_t pitch = 0;
    std::uint64_t width = 0;
    std::uint64_t height = 1;

    std::uint64_t row(std::uint64_t index) const { return address + index * pitch; }
    std::uint64_t extent() const { return (height - 1) * pitch + width; }
};

enum class Side : std::uint8_t { Pageable, Pinned, Managed, Device };

Side side_of(Session& session, const Area& area, const Caller& caller) {
    if (area.pitch < area.width) fail(cudaErrorInvalidPitchValue);
    if (area.height > 1 && area.pitch > UINT64_MAX / area.height) fail(cudaErrorInvalidValue);
    if (!session.memory.check_range(area.address, area.extent(), caller)) return Side::Pageable;
    if (session.workload.device.find(area.address, 0)->kind != AllocationKind::Hosted) return Side::Device;
    const Memory::Block* block = session.memory.block_at(area.address);
    return block == nullptr || block->kind == MemoryKind::Managed ? Side::Managed : Side::Pinned;
}

bool fits(Side side, bool is_said_to_be_device) {
    return side != (is_said_to_be_device ? Side::Pageable : Side::Device);
}

void check_direction(Session& session, Side to, Side from, cudaMemcpyKind kind, const Caller& caller) {
    if (kind == cudaMemcpyDefault) return;
    const bool to_device = kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice;
    const bool from_device = kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice;
    if (!to_device && !from_device && kind != cudaMemcpyHostToHost) fail(cudaErrorInvalidMemcpyDirection);
    if (!fits(to, to_device) || !fits(from, from_device)) session.memory.refuse({HostMistake::CopyWrongWay}, caller);
}

CopyKind kind_of(Side to, Side from) {
    const auto is_on_device = [](Side side) { return side == Side::Device || side == Side::Managed; };
    if (is_on_device(to)) return is_on_device(from) ? CopyKind::OnDevice : CopyKind::ToDevice;
    return is_on_device(from) ? CopyKind::ToHost : CopyKind::OnHost;
}

/// Puts a transfer on the timeline, and reports it.
void account(Session& session, ProgramCopy copy, bool is_pageable) {
    const auto bytes = static_cast<double>(copy.bytes);
    const double dram_bytes_per_us = session.gpu.timing.mem_gbps * 1000 * session.gpu.timing.dram_write_efficiency;
    Engine engine = Engine::None;
    copy.time_us = copy_latency_us + bytes / (is_pageable ? pageable_bytes_per_us : pinned_bytes_per_us);
    switch (copy.kind) {
        case CopyKind::ToDevice: engine = Engine::CopyIn; break;
        case CopyKind::ToHost: engine = Engine::CopyOut; break;
        case CopyKind::OnDevice: copy.time_us = session.gpu.timing.launch_us + 2 * bytes / dram_bytes_per_us; break;
        case CopyKind::Fill: copy.time_us = session.gpu.timing.launch_us + bytes / dram_bytes_per_us; break;
        case CopyKind::OnHost: break;
    }
    session.timeline.begin_work(copy.stream);
    copy.start_us = session.timeline.add_work(copy.stream, engine, copy.time_us);
    copy.order = session.reporter.next_step();
    if (copy.order < most_program_steps) session.reporter.send(copy);
}

void move_row(Device& device, std::uint64_t to, Side to_side, std::uint64_t from, Side from_side, std::uint64_t bytes) {
    if (to_side == Side::Pageable && from_side == Side::Pageable) {
        std::memmove(pointer_to(to), pointer_to(from), bytes);
    } else if (from_side == Side::Pageable) {
        device.write(to, {pointer_to<const std::uint8_t>(from), bytes});
    } else if (to_side == Side::Pageable) {
        device.read(from, {pointer_to<std::uint8_t>(to), bytes});
    } else {
        device.copy(to, from, bytes);
    }
}

/// With no stream, the host waits.
void copy(Session& session, const Area& to, const Area& from, cudaMemcpyKind kind, std::optional<cudaStream_t> stream,
          const Caller& caller) {
    const int queue = session.timeline.stream_of(stream.value_or(nullptr));
    if (to.width == 0 || to.height == 0) return;
    const Side to_side = side_of(session, to, caller);
    const Side from_side = side_of(session, from, caller);
    check_direction(session, to_side, from_side, kind, caller);
    for (std::uint64_t row = 0; row < to.height; ++row)
        move_row(session.workload.device, to.row(row), to_side, from.row(row), from_side, to.width);

    const CopyKind done = kind_of(to_side, from_side);
    const bool is_pageable = to_side == Side::Pageable || from_side == Side::Pageable;
    account(session, {.kind = done, .place = caller.place, .bytes = to.width * to.height, .stream = queue},
            is_pageable);
    // Even an asynchronous copy into pageable memory returns only when it is done.
    if ((!stream && done != CopyKind::OnDevice) || to_side == Side::Pageable) session.timeline.synchronize(queue);
}

Area flat(const void* pointer, size_t bytes) { return {address_of(pointer), bytes, bytes}; }

const Registry::Variable& variable_of(Session& session, const void* symbol, const Caller& caller) {
    const Registry::Variable* variable = session.registry.variable(symbol);
    if (variable == nullptr) session.memory.refuse({HostMistake::NotASymbol}, caller, cudaErrorInvalidSymbol);
    return *variable;
}

/// A constant has no address on the device, so the copy goes through the runtime's own view of its bytes.
cudaError_t copy_with_symbol(const void* symbol, const void* other, size_t bytes, size_t offset, cudaMemcpyKind kind,
                             bool is_to_symbol, const Caller& caller) {
    return Session::call([&](Session& session) {
        const std::span<std::uint8_t> whole = session.registry.bytes_of(variable_of(session, symbol, caller));
        const std::uint64_t room = whole.size() - std::min(offset, whole.size());
        if (bytes > room)
            session.memory.refuse({.mistake = HostMistake::CopyPastEnd, .bytes = bytes, .room = room}, caller);
        if (bytes == 0) return;
        const Side side = side_of(session, flat(other, bytes), caller);
        const Side to = is_to_symbol ? Side::Device : side;
        const Side from = is_to_symbol ? side : Side::Device;
        check_direction(session, to, from, kind, caller);

        session.registry.reconcile_managed();
        const std::uint64_t own = address_of(whole.data() + offset);
        if (is_to_symbol) {
            move_row(session.workload.device, own, Side::Pageable, address_of(other), side, bytes);
        } else {
            move_row(session.workload.device, address_of(other), side, own, Side::Pageable, bytes);
        }
        session.registry.reconcile_managed();
        account(session, {.kind = kind_of(to, from), .place = caller.place, .bytes = bytes}, side == Side::Pageable);
        session.timeline.synchronize(0);
    });
}

void fill(Session& session, const Area& area, int value, cudaStream_t stream, const Caller& caller) {
    const int queue = session.timeline.stream_of(stream);
    if (area.width == 0 || area.height == 0) return;
    if (side_of(session, area, caller) == Side::Pageable) session.memory.refuse({HostMistake::CopyWrongWay}, caller);
    for (std::uint64_t row = 0; row < area.height; ++row)
        session.workload.device.fill(area.row(row), static_cast<std::uint8_t>(value), area.width);
    account(session,
            {.kind = CopyKind::Fill, .place = caller.place, .bytes = area.width * area.height, .stream = queue}, false);
}

}  // namespace

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind, WarpglassSite site) {
    return Session::call([&](Session& session) {
        copy(session, flat(to, bytes), flat(from, bytes), kind, std::nullopt, {"cudaMemcpy", place_of(site)});
    });
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind, cudaStream_t stream,
                            WarpglassSite site) {
    return Session::call([&](Session& session) {
        copy(session, flat(to, bytes), flat(from, bytes), kind, stream, {"cudaMemcpyAsync", place_of(site)});
    });
}

cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height,
                         cudaMemcpyKind kind, WarpglassSite site) {
    return Session::call([&](Session& session) {
        copy(session, {address_of(to), to_pitch, width, height}, {address_of(from), from_pitch, width, height}, kind,
             std::nullopt, {"cudaMemcpy2D", place_of(site)});
    });
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                              size_t height, cudaMemcpyKind kind, cudaStream_t stream, WarpglassSite site) {
    return Session::call([&](Session& session) {
        copy(session, {address_of(to), to_pitch, width, height}, {address_of(from), from_pitch, width, height}, kind,
             stream, {"cudaMemcpy2DAsync", place_of(site)});
    });
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset, cudaMemcpyKind kind,
                               WarpglassSite site) {
    return copy_with_symbol(symbol, from, bytes, offset, kind, true, {"cudaMemcpyToSymbol", place_of(site)});
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset, cudaMemcpyKind kind,
                                 WarpglassSite site) {
    return copy_with_symbol(symbol, to, bytes, offset, kind, false, {"cudaMemcpyFromSymbol", place_of(site)});
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol, WarpglassSite site) {
    return Session::call([&](Session& session) {
        // Named, since GCC 14 wrongly takes the variable to lie in a temporary.
        const Caller caller{"cudaGetSymbolAddress", place_of(site)};
        const Registry::Variable& variable = variable_of(session, symbol, caller);
        if (variable.symbol.space == ptx::Space::Const) {
            session.reporter.notice(
                {ProgramNotice::Kind::Unsupported, place_of(site), "cudaGetSymbolAddress(__constant__)"});
            fail(cudaErrorNotSupported);
        }
        session.registry.bytes_of(variable);
        answer(pointer) = pointer_to(variable.symbol.address);
    });
}

cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol, WarpglassSite site) {
    return Session::call([&](Session& session) {
        answer(bytes) = variable_of(session, symbol, {"cudaGetSymbolSize", place_of(site)}).symbol.bytes;
    });
}

cudaError_t cudaMemset(void* to, int value, size_t bytes, WarpglassSite site) {
    return Session::call(
        [&](Session& session) { fill(session, flat(to, bytes), value, nullptr, {"cudaMemset", place_of(site)}); });
}

cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream,
                              WarpglassSite site) {
    return Session::call([&](Session& session) {
        fill(session, {address_of(to), pitch, width, height}, value, stream, {"cudaMemset", place_of(site)});
    });
}

void* warpglassDeviceBytes(const void* pointer, size_t bytes, bool is_written, const char* call, WarpglassSite site) {
    void* view = nullptr;
    Session::call([&](Session& session) {
        const Caller caller{call, place_of(site)};
        if (side_of(session, flat(pointer, bytes), caller) == Side::Pageable)
            session.memory.refuse({HostMistake::CopyWrongWay}, caller);
        Device& device = session.workload.device;
        std::uint8_t* first = device.find(address_of(pointer), bytes)->at(address_of(pointer));
        if (is_written) {
            // Written back as they are, which tells the checkers that they have values.
            const std::vector<std::uint8_t> values(first, first + bytes);
            device.write(address_of(pointer), values);
        }
        const bool is_random = caller.call.starts_with("curand");
        session.reporter.notice(
            {is_random ? ProgramNotice::Kind::OtherRandomNumbers : ProgramNotice::Kind::LibraryNotTimed, caller.place,
             call});
        session.timeline.synchronize_device();
        view = first;
    });
    return view;
}
