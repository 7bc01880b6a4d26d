#include "core/ptx/mnemonic.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

#include "core/ptx/modifiers.h"
#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

/// The types that an instruction takes. A real is an f32 or an f64, and a number is a real or an integer.
enum class Types : std::uint8_t { None, Integer, Real, Float, Number, NumberOrHalf, Bits, Any };

struct Form {
    std::string_view name;
    Opcode opcode;
    Types types;
    std::string_view destinations;
    std::string_view sources;
};

constexpr auto forms = std::to_array<Form>({
    {"add", Opcode::Add, Types::NumberOrHalf, "T", "TT"},
    {"addc", Opcode::Add, Types::Integer, "T", "TT"},
    {"sub", Opcode::Sub, Types::NumberOrHalf, "T", "TT"},
    {"subc", Opcode::Sub, Types::Integer, "T", "TT"},
    {"mul", Opcode::Mul, Types::NumberOrHalf, "W", "TT"},
    {"mad", Opcode::Mad, Types::Number, "W", "TTW"},
    {"madc", Opcode::Mad, Types::Integer, "T", "TTT"},
    {"fma", Opcode::Mad, Types::Float, "T", "TTT"},
    {"mul24", Opcode::Mul24, Types::Integer, "T", "TT"},
    {"mad24", Opcode::Mad24, Types::Integer, "T", "TTT"},
    {"sad", Opcode::Sad, Types::Integer, "T", "TTT"},
    {"div", Opcode::Div, Types::Number, "T", "TT"},
    {"rem", Opcode::Rem, Types::Integer, "T", "TT"},
    {"abs", Opcode::Abs, Types::NumberOrHalf, "T", "T"},
    {"neg", Opcode::Neg, Types::NumberOrHalf, "T", "T"},
    {"min", Opcode::Min, Types::NumberOrHalf, "T", "TTt"},
    {"max", Opcode::Max, Types::NumberOrHalf, "T", "TTt"},
    {"dp4a", Opcode::Dp4a, Types::Integer, "U", "UUU"},
    {"dp2a", Opcode::Dp2a, Types::Integer, "U", "UUU"},
    {"copysign", Opcode::Copysign, Types::Real, "T", "TT"},
    {"rcp", Opcode::Rcp, Types::Real, "T", "T"},
    {"sqrt", Opcode::Sqrt, Types::Real, "T", "T"},
    {"rsqrt", Opcode::Rsqrt, Types::Real, "T", "T"},
    {"sin", Opcode::Sin, Types::Real, "T", "T"},
    {"cos", Opcode::Cos, Types::Real, "T", "T"},
    {"lg2", Opcode::Lg2, Types::Real, "T", "T"},
    {"ex2", Opcode::Ex2, Types::Float, "T", "T"},
    {"tanh", Opcode::Tanh, Types::Float, "T", "T"},
    {"testp", Opcode::Testp, Types::Real, "P", "T"},
    {"and", Opcode::And, Types::Bits, "T", "TT"},
    {"or", Opcode::Or, Types::Bits, "T", "TT"},
    {"xor", Opcode::Xor, Types::Bits, "T", "TT"},
    {"not", Opcode::Not, Types::Bits, "T", "T"},
    {"cnot", Opcode::Cnot, Types::Integer, "T", "T"},
    {"lop3", Opcode::Lop3, Types::Integer, "T", "TTTU"},
    {"shl", Opcode::Shl, Types::Integer, "T", "TU"},
    {"shr", Opcode::Shr, Types::Integer, "T", "TU"},
    {"shf", Opcode::Shf, Types::Integer, "U", "UUU"},
    {"popc", Opcode::Popc, Types::Integer, "U", "T"},
    {"clz", Opcode::Clz, Types::Integer, "U", "T"},
    {"bfind", Opcode::Bfind, Types::Integer, "U", "T"},
    {"brev", Opcode::Brev, Types::Integer, "T", "T"},
    {"bfe", Opcode::Bfe, Types::Integer, "T", "TUU"},
    {"bfi", Opcode::Bfi, Types::Integer, "T", "TTUU"},
    {"bmsk", Opcode::Bmsk, Types::Integer, "U", "UU"},
    {"szext", Opcode::Szext, Types::Integer, "U", "UU"},
    {"prmt", Opcode::Prmt, Types::Integer, "U", "UUU"},
    {"fns", Opcode::Fns, Types::Integer, "U", "UUU"},
    {"setp", Opcode::Setp, Types::NumberOrHalf, "P", "TTp"},
    {"set", Opcode::Set, Types::NumberOrHalf, "T", "SSp"},
    {"selp", Opcode::Selp, Types::Number, "T", "TTP"},
    {"slct", Opcode::Slct, Types::Number, "T", "TTS"},
    {"mov", Opcode::Mov, Types::Any, "T", "T"},
    {"cvt", Opcode::Cvt, Types::Any, "T", "Ss"},
    {"cvta", Opcode::Cvta, Types::Integer, "T", "T"},
    {"isspacep", Opcode::Isspacep, Types::None, "P", "L"},
    {"ld", Opcode::Load, Types::Any, "T", "Ah"},
    {"ldu", Opcode::Load, Types::Any, "T", "A"},
    {"st", Opcode::Store, Types::Any, "", "ATh"},
    {"atom", Opcode::Atom, Types::NumberOrHalf, "T", "ATt"},
    {"red", Opcode::Atom, Types::NumberOrHalf, "", "ATh"},
    {"shfl", Opcode::Shfl, Types::Integer, "U", "UUUu"},
    {"vote", Opcode::Vote, Types::Bits, "T", "Pu"},
    {"match", Opcode::Match, Types::Integer, "U", "TU"},
    {"redux", Opcode::Redux, Types::Integer, "T", "TU"},
    {"activemask", Opcode::Activemask, Types::Integer, "U", ""},
    {"bar.warp", Opcode::WarpBarrier, Types::None, "", "U"},
    {"bar.red", Opcode::Barrier, Types::Bits, "T", "UUp"},
    {"bar.cta.red", Opcode::Barrier, Types::Bits, "T", "UUp"},
    {"barrier.red", Opcode::Barrier, Types::Bits, "T", "UUp"},
    {"barrier.cta.red", Opcode::Barrier, Types::Bits, "T", "UUp"},
    {"bar", Opcode::Barrier, Types::None, "", "Uu"},
    {"barrier", Opcode::Barrier, Types::None, "", "Uu"},
    {"bra", Opcode::Branch, Types::None, "", ""},
    {"brx", Opcode::BranchTable, Types::None, "", ""},
    {"call", Opcode::Call, Types::None, "", ""},
    {"ret", Opcode::Exit, Types::None, "", ""},
    {"exit", Opcode::Exit, Types::None, "", ""},
    {"trap", Opcode::Trap, Types::None, "", ""},
    {"brkpt", Opcode::Trap, Types::None, "", ""},
    {"membar", Opcode::Fence, Types::None, "", ""},
    {"fence", Opcode::Fence, Types::None, "", ""},
    // Hints change nothing, and a copy has ended by the time that anything waits for it.
    {"prefetch", Opcode::Nop, Types::None, "", "A"},
    {"prefetchu", Opcode::Nop, Types::None, "", "A"},
    {"nanosleep", Opcode::Nop, Types::Integer, "", "U"},
    {"pmevent", Opcode::Nop, Types::None, "", "U"},
    {"cp.async.commit_group", Opcode::Nop, Types::None, "", ""},
    {"cp.async.wait_group", Opcode::Nop, Types::None, "", "U"},
    {"cp.async.wait_all", Opcode::Nop, Types::None, "", ""},
    // No PTX has these. A texture fetch expands to them.
    {"$texel_address", Opcode::TexelAddress, Types::Number, "LU", "LLLLL"},
    {"$texel_value", Opcode::TexelValue, Types::Number, "UUUU", "LUUUU"},
});

/// The one with the longest name that the text starts with.
const Form* form_of(std::string_view text) {
    const Form* best = nullptr;
    for (const Form& form : forms) {
        if (!text.starts_with(form.name)) continue;
        const bool is_whole_word = text.size() == form.name.size() || text[form.name.size()] == '.';
        if (is_whole_word && (best == nullptr || form.name.size() > best->name.size())) best = &form;
    }
    return best;
}

bool accepts(Types types, Type type) {
    const bool is_real = type == Type::F32 || type == Type::F64;
    const bool is_whole = is_integer(type) && size_of(type) > 1;
    switch (types) {
        case Types::None: return type == Type::None;
        case Types::Integer: return is_whole;
        case Types::Real: return is_real;
        case Types::Float: return is_real || is_half(type);
        case Types::Number: return is_whole || is_real;
        case Types::NumberOrHalf: return is_whole || is_real || is_half(type);
        case Types::Bits: return is_whole || type == Type::Pred;
        case Types::Any: break;
    }
    return type != Type::None;
}

template <class Value>
bool is_among(Value value, std::initializer_list<Value> choices) {
    return std::ranges::find(choices, value) != choices.end();
}

/// A mode that its opcode doesn't know would be ignored, and the result be wrong.
bool has_fitting_mode(const Instruction& instruction) {
    using enum Mode;
    const Mode mode = instruction.mode;
    switch (instruction.opcode) {
        case Opcode::Mul:
        case Opcode::Mad:
            return is_among(mode, {None, Lo, Hi}) || (mode == Wide && doubled(instruction.type) != instruction.type);
        case Opcode::Mul24:
        case Opcode::Mad24:
        case Opcode::Dp2a: return is_among(mode, {None, Lo, Hi});
        case Opcode::Setp:
        case Opcode::Set: return is_among(mode, {None, And, Or, Xor});
        case Opcode::Shf: return is_among(mode, {Left, Right});
        case Opcode::Bfind: return is_among(mode, {None, ShiftAmount});
        case Opcode::Prmt:
            return is_among(mode, {None, Forward4, Backward4, Replicate8, ClampLeft, ClampRight, Replicate16});
        case Opcode::Cvta: return is_among(mode, {None, To});
        case Opcode::Testp: return is_among(mode, {Finite, Infinite, Number, NotANumber, Normal, Subnormal});
        case Opcode::Atom: return is_among(mode, {And, Or, Xor, Add, Min, Max, Inc, Dec, Exch, Cas});
        case Opcode::Redux: return is_among(mode, {And, Or, Xor, Add, Min, Max});
        case Opcode::Shfl: return is_among(mode, {Up, Down, Bfly, Idx});
        case Opcode::Vote: return is_among(mode, {All, Any, Uni, Ballot});
        case Opcode::Match: return is_among(mode, {All, Any});
        case Opcode::Barrier: return is_among(mode, {None, Arrive, Popc, And, Or});
        case Opcode::BranchTable: return mode == Idx;
        default: return is_among(mode, {None, Uni});
    }
}

bool has_fitting_source_type(const Instruction& instruction) {
    const Type source = instruction.source_type;
    switch (instruction.opcode) {
        case Opcode::Set: return accepts(Types::NumberOrHalf, source);
        case Opcode::Cvt: return !is_among(source, {Type::None, Type::TF32}) && !is_pair(source);
        case Opcode::Slct:
        case Opcode::Dp2a:
        case Opcode::Dp4a: return accepts(Types::Number, source);
        default: return source == Type::None;
    }
}

/// False for combinations that parse but mean nothing, or nothing that can be run.
bool is_complete(const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    if (instruction.width > 1 && !is_among(opcode, {Opcode::Load, Opcode::Store})) return false;
    const bool can_carry = is_integer(instruction.type) && is_among(opcode, {Opcode::Add, Opcode::Sub, Opcode::Mad});
    if (instruction.carry_out && !can_carry) return false;
    if (is_among(opcode, {Opcode::Setp, Opcode::Set}) && instruction.compare == Compare::None) return false;
    return has_fitting_mode(instruction) && has_fitting_source_type(instruction);
}

/// What an opcode means before any modifier.
Instruction plain_instruction(const Form& form) {
    Instruction instruction{.opcode = form.opcode};
    if (form.opcode == Opcode::Atom) instruction.ordering = Ordering::Relaxed;
    if (form.opcode == Opcode::Fence) instruction.ordering = Ordering::AcquireRelease;
    instruction.carry_in = is_among<std::string_view>(form.name, {"addc", "subc", "madc"});
    instruction.may_fuse = is_among(form.opcode, {Opcode::Add, Opcode::Sub, Opcode::Mul});
    return instruction;
}

/// The products that a tensor core can do in one step. `variant` is the number of terms in each sum.
std::optional<Mnemonic> parse_matrix_product(std::string_view text) {
    constexpr auto kinds = std::to_array<std::pair<Type, Type>>(
        {{Type::F32, Type::F16}, {Type::F16, Type::F16}, {Type::F32, Type::BF16}, {Type::F32, Type::TF32}});
    for (const auto& [sum, factor] : kinds) {
        for (const int row_bytes : {16, 32}) {
            const auto terms = static_cast<std::uint8_t>(row_bytes / size_of(factor));
            const std::string spelling =
                fmt::format("mma.sync.aligned.m16n8k{0}.row.col.{1}.{2}.{2}.{1}", terms, name_of(sum), name_of(factor));
            if (text != spelling) continue;
            return Mnemonic{{.opcode = Opcode::Mma, .type = sum, .source_type = factor, .variant = terms}, "V", "VVV"};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Mnemonic> parse_mnemonic(std::string_view text) {
    if (text.starts_with("mma.")) return parse_matrix_product(text);
    const Form* form = form_of(text);
    if (form == nullptr) return std::nullopt;

    Instruction instruction = plain_instruction(*form);
    if (text.size() > form->name.size()) {
        for (const std::string_view word : split(text.substr(form->name.size() + 1), '.')) {
            const bool is_known = apply_modifier(instruction, word);
            if (!is_known) return std::nullopt;
        }
    }
    if (!accepts(form->types, instruction.type) || !is_complete(instruction)) return std::nullopt;
    instruction.may_fuse &= is_float(instruction.type);
    instruction.is_sync &= works_across_lanes(instruction.opcode) || instruction.opcode == Opcode::WarpBarrier;
    return Mnemonic{instruction, form->destinations, form->sources};
}

}  // namespace warpglass::ptx
