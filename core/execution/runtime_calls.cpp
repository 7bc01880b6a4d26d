#include "core/execution/runtime_calls.h"

#include <fmt/printf.h>

#include <algorithm>

#include "core/execution/addressing.h"
#include "core/execution/floats.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using std::uint64_t;

constexpr std::size_t longest_string = 4096;
constexpr int widest_field = 1024;

std::string read_string(Context& context, int lane, uint64_t address) {
    if (address == 0) return "(null)";
    std::string text;
    while (text.size() < longest_string) {
        const auto letter = static_cast<char>(read_generic(context, lane, address + text.size(), 1));
        if (letter == 0) break;
        text += letter;
    }
    return text;
}

/// One thread's call to printf. Its arguments lie in a buffer, each at its natural alignment.
class Printer {
public:
    Printer(Context& context, int lane, uint64_t arguments) : context_(context), lane_(lane), next_(arguments) {}

    std::string print(std::string_view format) {
        rest_ = format;
        std::string text;
        for (auto percent = rest_.find('%'); percent != std::string_view::npos; percent = rest_.find('%')) {
            text += rest_.substr(0, percent);
            rest_.remove_prefix(percent + 1);
            text += conversion();
        }
        return text.append(rest_);
    }

    int arguments_taken() const { return taken_; }

private:
    std::string_view take_any_of(std::string_view letters) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(letters));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    uint64_t argument(int bytes) {
        ++taken_;
        next_ = round_up<uint64_t>(next_, bytes) + bytes;
        return read_generic(context_, lane_, next_ - bytes, bytes);
    }

    std::string field_size() {
        const bool is_an_argument = !take_any_of("*").empty();
        std::optional<std::int64_t> size;
        if (is_an_argument) {
            size = from_bits<std::int32_t>(argument(4));
        } else {
            size = to_integer(take_any_of("0123456789"));
        }
        return size ? std::to_string(std::clamp<std::int64_t>(*size, -widest_field, widest_field)) : "";
    }

    std::string conversion() {
        std::string spec = fmt::format("%{}", take_any_of("-+ #0"));
        spec += field_size();
        const bool has_precision = !take_any_of(".").empty();
        if (has_precision) {
            const std::string precision = field_size();
            if (!precision.starts_with('-')) spec += "." + precision;
        }
        const std::string_view length = take_any_of("hlzjtL");
        if (rest_.empty()) return spec;
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        spec += letter;
        try {
            return formatted(spec, letter, length);
        } catch (const fmt::format_error&) {
            return spec;
        }
    }

    std::string formatted(const std::string& spec, char letter, std::string_view length) {
        const auto is_one_of = [&](std::string_view letters) { return letters.find(letter) != std::string_view::npos; };
        const bool is_long = !length.empty() && length.front() != 'h';
        if (letter == '%') return "%";
        if (letter == 'c') return fmt::sprintf(spec, static_cast<char>(argument(4)));
        if (letter == 's') return fmt::sprintf(spec, read_string(context_, lane_, argument(8)));
        if (letter == 'p') return fmt::format("{:#x}", argument(8));
        if (is_one_of("fFeEgGaA")) return fmt::sprintf(spec, from_bits<double>(argument(8)));
        if (!is_one_of("diuxXo")) return spec;
        const uint64_t value = argument(is_long ? 8 : 4);
        const std::size_t bits = is_long ? 64 : 32 >> std::min<std::size_t>(length.size(), 2);
        const uint64_t raised = value << (64 - bits);
        if (is_one_of("di")) return fmt::sprintf(spec, static_cast<long long>(raised) >> (64 - bits));
        return fmt::sprintf(spec, static_cast<unsigned long long>(raised >> (64 - bits)));
    }

    Context& context_;
    int lane_;
    uint64_t next_;
    int taken_ = 0;
    std::string_view rest_;
};

uint64_t print(const ptx::Instruction& instruction, Context& context, int lane) {
    std::string& output = context.grid.output;
    if (output.size() >= limits::output_bytes) return 0;
    Printer printer(context, lane, context.read(instruction.sources[1], lane));
    output += printer.print(read_string(context, lane, context.read(instruction.sources[0], lane)));
    if (output.size() > limits::output_bytes) output.resize(limits::output_bytes);
    return printer.arguments_taken();
}

[[noreturn]] void fail_assertion(Context& context, int lane, uint64_t expression) {
    Fault fault = context.fault(FaultKind::AssertionFailed, lane);
    fault.text = read_string(context, lane, expression);
    throw KernelFault(std::move(fault));
}

void free_on_heap(const Context& context, int lane, uint64_t pointer) {
    if (pointer == 0) return;
    const bool was_allocated = context.grid.device.release(pointer, AllocationKind::Heap);
    if (!was_allocated) throw KernelFault(context.fault(FaultKind::BadFree, lane));
}

}  // namespace

void call_runtime(const ptx::Instruction& instruction, Context& context) {
    for (const int lane : Bits(context.lanes)) {
        const uint64_t argument = context.read(instruction.sources[0], lane);
        switch (instruction.opcode) {
            case ptx::Opcode::Printf:
                context.write(instruction.destinations[0], lane, print(instruction, context, lane));
                break;
            case ptx::Opcode::Malloc:
                context.write(instruction.destinations[0], lane, context.grid.device.allocate_on_heap(argument));
                break;
            case ptx::Opcode::AssertFail: fail_assertion(context, lane, argument);
            default: free_on_heap(context, lane, argument);
        }
    }
}

}  // namespace warpglass
