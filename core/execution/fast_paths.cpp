#include "core/execution/fast_paths.h"

#include <algorithm>
#include <functional>
#include <tuple>

#include "core/execution/floats.h"
#include "core/execution/vector.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::int32_t;
using std::int64_t;
using std::uint32_t;
using std::uint64_t;

template <class Operation, class Out, class... In, std::size_t... Position>
void map_rows(const Instruction& instruction, Context& context, std::index_sequence<Position...> /*positions*/) {
    const std::tuple rows{context.row<Word<In>>(instruction.sources[Position])...};
    const auto results = [&] {
        Row<Word<Out>> row;
        for (int lane = 0; lane < warp_size; ++lane) {
            row[lane] = to_bits(static_cast<Out>(Operation{}(from_bits<In>(std::get<Position>(rows)[lane])...)));
        }
        return row;
    };
    auto* const to = context.register_row<Word<Out>>(instruction.destinations[0]);
    // Asking first keeps the results in the processor's registers.
    if (context.lanes == all_lanes) return write_lanes(to, results(), all_lanes);
    write_lanes(to, results(), context.lanes);
}

template <class Operation, class Out, class... In>
void map(const Instruction& instruction, Context& context) {
    map_rows<Operation, Out, In...>(instruction, context, std::index_sequence_for<In...>{});
}

template <class Operation, class Out, class... In>
Handler rowwise() {
    return vectorized<map<Operation, Out, In...>>();
}

struct Same {
    auto operator()(auto a) const { return a; }
};
struct MultiplyAdd {
    template <class T>
    T operator()(T a, T b, T c) const {
        if constexpr (std::floating_point<T>) {
            return std::fma(a, b, c);
        } else {
            return a * b + c;
        }
    }
};
struct WideProduct {
    uint64_t operator()(auto a, auto b, uint64_t c = 0) const {
        return static_cast<uint64_t>(a) * static_cast<uint64_t>(b) + c;
    }
};
struct ShiftLeft {
    template <class T>
    T operator()(T a, uint32_t count) const {
        return count < sizeof(T) * 8 ? a << count : 0;
    }
};
struct ShiftRight {
    template <class T>
    T operator()(T a, uint32_t count) const {
        constexpr uint32_t last = sizeof(T) * 8 - 1;
        return std::is_signed_v<T> || count <= last ? a >> std::min(count, last) : 0;
    }
};
struct Select {
    auto operator()(auto a, auto b, uint32_t condition) const { return condition != 0 ? a : b; }
};
struct Least {
    auto operator()(auto a, auto b) const { return a < b ? a : b; }
};
struct Most {
    auto operator()(auto a, auto b) const { return a < b ? b : a; }
};
struct Differs {
    bool operator()(auto a, auto b) const { return (a < b) | (b < a); }  // false for NaN, unlike !=
};
template <class Operation>
struct Dividing {
    int64_t operator()(int64_t a, int64_t b) const { return b == 0 ? -1 : Operation{}(a, b); }
};
template <Space To>
struct IntoWindow {
    uint64_t operator()(uint64_t address) const { return address + window_of(To); }
};

template <class T>
Handler comparing(Compare compare) {
    switch (compare) {
        case Compare::Eq: return rowwise<std::equal_to<>, uint32_t, T, T>();
        case Compare::Ne: return rowwise<Differs, uint32_t, T, T>();
        case Compare::Lt: return rowwise<std::less<>, uint32_t, T, T>();
        case Compare::Le: return rowwise<std::less_equal<>, uint32_t, T, T>();
        case Compare::Gt: return rowwise<std::greater<>, uint32_t, T, T>();
        case Compare::Ge: return rowwise<std::greater_equal<>, uint32_t, T, T>();
        default: return nullptr;
    }
}

template <class T>
Handler converting_from(Type type) {
    if (type == Type::F32) return rowwise<Same, float, T>();
    if (type == Type::F64) return rowwise<Same, double, T>();
    if constexpr (std::integral<T>) {
        if (size_of(type) == 8) return rowwise<Same, uint64_t, T>();
        if (size_of(type) == 4) return rowwise<Same, uint32_t, T>();
    }
    return nullptr;
}

template <std::integral T>
Handler for_integers(const Instruction& instruction) {
    using W = Word<T>;
    switch (instruction.opcode) {
        case Opcode::And: return rowwise<std::bit_and<>, W, W, W>();
        case Opcode::Or: return rowwise<std::bit_or<>, W, W, W>();
        case Opcode::Xor: return rowwise<std::bit_xor<>, W, W, W>();
        case Opcode::Shl: return rowwise<ShiftLeft, W, W, uint32_t>();
        case Opcode::Shr: return rowwise<ShiftRight, T, T, uint32_t>();
        case Opcode::Min: return rowwise<Least, T, T, T>();
        case Opcode::Max: return rowwise<Most, T, T, T>();
        default: break;
    }
    if constexpr (sizeof(T) == 4) {
        const bool is_wide = instruction.mode == Mode::Wide;
        if (instruction.opcode == Opcode::Mul && is_wide) return rowwise<WideProduct, uint64_t, T, T>();
        if (instruction.opcode == Opcode::Mad && is_wide) return rowwise<WideProduct, uint64_t, T, T, uint64_t>();
        if (instruction.opcode == Opcode::Div) return rowwise<Dividing<std::divides<>>, W, T, T>();
        if (instruction.opcode == Opcode::Rem) return rowwise<Dividing<std::modulus<>>, W, T, T>();
    }
    return nullptr;
}

/// T is the instruction's type; for a conversion, its source type.
template <class T>
Handler for_type(const Instruction& instruction) {
    using W = Word<T>;
    using Ring = std::conditional_t<std::floating_point<T>, T, W>;  // integers wrap, whatever their sign
    const bool is_plain = instruction.mode == Mode::None || instruction.mode == Mode::Lo;
    switch (instruction.opcode) {
        case Opcode::Mov: return rowwise<Same, W, W>();
        case Opcode::Selp: return rowwise<Select, W, W, W, uint32_t>();
        case Opcode::Add: return rowwise<std::plus<>, Ring, Ring, Ring>();
        case Opcode::Sub: return rowwise<std::minus<>, Ring, Ring, Ring>();
        case Opcode::Setp: return is_plain ? comparing<T>(instruction.compare) : nullptr;
        case Opcode::Cvt: return converting_from<T>(instruction.type);
        default: break;
    }
    if (instruction.opcode == Opcode::Mul && is_plain) return rowwise<std::multiplies<>, Ring, Ring, Ring>();
    if (instruction.opcode == Opcode::Mad && is_plain) return rowwise<MultiplyAdd, Ring, Ring, Ring, Ring>();
    if constexpr (std::floating_point<T>) {
        return instruction.opcode == Opcode::Div ? rowwise<std::divides<>, T, T, T>() : nullptr;
    } else {
        return for_integers<T>(instruction);
    }
}

Handler for_address(const Instruction& instruction) {
    if (size_of(instruction.type) != 8) return nullptr;
    if (instruction.space == Space::Global) return rowwise<Same, uint64_t, uint64_t>();
    if (instruction.mode == Mode::To) return nullptr;
    if (instruction.space == Space::Shared) return rowwise<IntoWindow<Space::Shared>, uint64_t, uint64_t>();
    return instruction.space == Space::Local ? rowwise<IntoWindow<Space::Local>, uint64_t, uint64_t>() : nullptr;
}

Handler for_predicates(Opcode opcode) {
    if (opcode == Opcode::Not) return rowwise<std::logical_not<>, uint32_t, uint32_t>();
    return for_type<uint32_t>({.opcode = opcode});
}

bool fills_its_bank(const Operand& operand, Type type) {
    return !operand.is_register() || (operand.bank == Bank::Wide) == (size_of(type) == 8);
}

}  // namespace

Handler fast_handler(const Instruction& instruction) {
    if (instruction.flush || instruction.saturate || instruction.to_integral || instruction.carry_in ||
        instruction.relu || instruction.clamp || instruction.rounding != Rounding::Nearest ||
        instruction.destination_count != 1 || std::ranges::any_of(instruction.read(), &Operand::negated)) {
        return nullptr;
    }
    if (instruction.opcode == Opcode::Cvta) return for_address(instruction);
    const bool converts = instruction.opcode == Opcode::Cvt;
    if (converts && (!fills_its_bank(instruction.sources[0], instruction.source_type) ||
                     !fills_its_bank(instruction.destinations[0], instruction.type))) {
        return nullptr;
    }
    switch (converts ? instruction.source_type : instruction.type) {
        case Type::Pred: return converts ? nullptr : for_predicates(instruction.opcode);
        case Type::B32:
        case Type::U32: return for_type<uint32_t>(instruction);
        case Type::S32: return for_type<int32_t>(instruction);
        case Type::B64:
        case Type::U64: return for_type<uint64_t>(instruction);
        case Type::S64: return for_type<int64_t>(instruction);
        case Type::F32: return for_type<float>(instruction);
        case Type::F64: return for_type<double>(instruction);
        default: return nullptr;
    }
}

}  // namespace warpglass
