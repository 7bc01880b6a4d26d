#include "core/driver/capture.h"

#include <algorithm>
#include <cstring>
#include <map>

#include "core/execution/floats.h"
#include "core/ptx/usage.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using ptx::Type;
using ByteSpan = std::span<const std::uint8_t>;

constexpr std::size_t pointer_bytes = 8;

std::uint64_t bits_in(ByteSpan bytes) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), std::min(bytes.size(), sizeof bits));
    return bits;
}

/// Without its trailing zeros, so that an untouched buffer takes no room.
SharedBuffer copy_of(ByteSpan bytes, Type type) {
    const auto last = std::find_if(bytes.rbegin(), bytes.rend(), [](std::uint8_t byte) { return byte != 0; });
    auto data = std::make_shared<Bytes>(bytes.rend() - last);
    std::copy_n(bytes.begin(), data->size(), data->begin());
    return {.spec = fmt::format("{}[{}]", element_type_name(type), bytes.size() / ptx::size_of(type)),
            .data = std::move(data)};
}

/// The type that the code uses, where a buffer can have it and it divides the size.
Type element_type_for(Type used, std::size_t bytes) {
    if (used == Type::None || used == Type::Pred) used = Type::S32;
    const Type unsigned_type = ptx::type_with(ptx::TypeKind::Unsigned, ptx::size_of(used));
    const Type type = element_type_named(element_type_name(used)).value_or(unsigned_type);
    return bytes % ptx::size_of(type) == 0 ? type : Type::U8;
}

/// Text that reads back as the same bits.
std::string number_text(ByteSpan bytes, Type used) {
    const std::uint64_t bits = bits_in(bytes);
    const auto size = static_cast<int>(bytes.size());
    std::string real;
    if (used == Type::F32 && size == 4) real = fmt::format("{}", from_bits<float>(bits));
    if (used == Type::F64 && size == 8) real = fmt::format("{}", from_bits<double>(bits));
    if (!real.empty() && scalar_bits(real, used, {}) == bits)
        return fmt::format("{}:{}", element_type_name(used), real);
    const Type type = ptx::type_with(ptx::TypeKind::Signed, size);
    return fmt::format("{}:{}", element_type_name(type), static_cast<std::int64_t>(ptx::extended(bits, type)));
}

class Capture {
public:
    Capture(const Plan& call, Device& device)
        : launch_(call.launches.front()),
          usage_(ptx::usage_of(*launch_.kernel)),
          device_(device),
          scenario_(call.scenario) {}

    Scenario run() {
        const ptx::Kernel& kernel = *launch_.kernel;
        Launch& launch = scenario_.launches.front();
        launch.arguments.clear();
        for (const ptx::Parameter& parameter : kernel.parameters) launch.arguments.push_back(argument(parameter));
        for (int index = 0; index < count_of(kernel.symbols); ++index) {
            const ptx::Symbol& symbol = kernel.symbols[index];
            const ByteSpan bytes = device_.variable(kernel.file, symbol);
            if (std::ranges::equal(bytes, symbol.initial)) continue;
            const std::string name = fmt::format("value_of_{}", symbol.name);
            scenario_.buffers[name] = copy_of(bytes, element_type_for(usage_.symbol_types[index], bytes.size()));
            launch.symbols[symbol.name] = '@' + name;
            unscanned_.push_back(bytes);
        }
        follow_pointers();
        return std::move(scenario_);
    }

private:
    struct Kept {
        std::string name;
        Type type = Type::U8;
    };

    /// Null for anything but a buffer or the heap, and for the kernel's own variables, which come with it.
    const DeviceAllocation* target_of(std::uint64_t pointer) const {
        const DeviceAllocation* allocation = device_.find(pointer, 0);
        if (allocation == nullptr) return nullptr;
        const auto& symbols = launch_.kernel->symbols;
        const bool is_own = std::ranges::find(symbols, allocation->address, &ptx::Symbol::address) != symbols.end();
        return is_own ? nullptr : allocation;
    }

    const Kept& keep(const DeviceAllocation& allocation, Type used) {
        const auto [entry, is_new] = kept_.try_emplace(allocation.address);
        if (!is_new) return entry->second;
        // Shared buffers are laid out by name, so the numbers are padded.
        entry->second = {fmt::format("buffer{:03}", kept_.size()), element_type_for(used, allocation.bytes.size())};
        SharedBuffer& buffer = scenario_.buffers[entry->second.name];
        buffer = copy_of(allocation.bytes, entry->second.type);
        buffer.address = allocation.address;
        unscanned_.emplace_back(
            allocation.bytes.first(std::min(allocation.bytes.size(), round_up(buffer.data->size(), pointer_bytes))));
        return entry->second;
    }

    std::string value_at(int offset, std::size_t size) {
        const ByteSpan bytes = ByteSpan(launch_.arguments.parameters).subspan(offset, size);
        const auto field = usage_.fields.find(offset);
        const Type used = field == usage_.fields.end() ? Type::None : field->second.type;
        const DeviceAllocation* target = size == pointer_bytes ? target_of(bits_in(bytes)) : nullptr;
        if (target == nullptr) return number_text(bytes, used);

        const Kept& kept = keep(*target, used);
        const std::uint64_t distance = bits_in(bytes) - target->address;
        const std::uint64_t element = ptx::size_of(kept.type);
        if (distance % element != 0) return number_text(bytes, Type::None);
        return distance == 0 ? '@' + kept.name : fmt::format("@{}+{}", kept.name, distance / element);
    }

    /// The size of the next member of a struct: a pointer or a double whole, and else as much as is aligned.
    std::size_t member_size(const ptx::Parameter& parameter, int at) const {
        const ByteSpan rest =
            ByteSpan(launch_.arguments.parameters).subspan(parameter.offset + at, parameter.bytes - at);
        if (at % pointer_bytes == 0 && rest.size() >= pointer_bytes) {
            const auto field = usage_.fields.find(parameter.offset + at);
            const bool is_wide = field != usage_.fields.end() && ptx::size_of(field->second.type) == 8;
            if (is_wide || target_of(bits_in(rest)) != nullptr) return pointer_bytes;
        }
        return rest.size() >= 4 ? 4 : 1;
    }

    std::string argument(const ptx::Parameter& parameter) {
        if (!parameter.is_struct) return value_at(parameter.offset, parameter.bytes);
        std::vector<std::string> members;
        for (int at = 0; at < parameter.bytes;) {
            const std::size_t size = member_size(parameter, at);
            members.push_back(value_at(parameter.offset + at, size));
            at += static_cast<int>(size);
        }
        return fmt::format("{{{}}}", joined(members, "; "));
    }

    /// Any aligned word that points into an allocation is taken for a pointer.
    void follow_pointers() {
        while (!unscanned_.empty()) {
            const ByteSpan bytes = unscanned_.back();
            unscanned_.pop_back();
            for (std::size_t at = 0; at + pointer_bytes <= bytes.size(); at += pointer_bytes) {
                const DeviceAllocation* target = target_of(bits_in(bytes.subspan(at, pointer_bytes)));
                if (target != nullptr) keep(*target, Type::None);
            }
        }
    }

    const LaunchPlan& launch_;
    ptx::Usage usage_;
    Device& device_;
    Scenario scenario_;
    std::map<std::uint64_t, Kept> kept_;
    std::vector<ByteSpan> unscanned_;
};

}  // namespace

Result<Plan> plan_call(const Scenario& scenario, std::span<const std::uint8_t> parameters) {
    return make_plan_without_arguments(scenario).map([&](Plan plan) {
        LaunchPlan& launch = plan.launches.front();
        launch.arguments.parameters.assign(parameters.begin(), parameters.end());
        launch.arguments.parameters.resize(launch.kernel->parameter_bytes);
        return plan;
    });
}

Scenario capture_launch(const Plan& call, Device& device) { return Capture(call, device).run(); }

}  // namespace warpglass
