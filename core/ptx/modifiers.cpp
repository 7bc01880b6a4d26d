#include "core/ptx/modifiers.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace warpglass::ptx {
namespace {

template <class Value>
using Entry = std::pair<std::string_view, Value>;

template <class Value, std::size_t Size>
std::optional<Value> look_up(const std::array<Entry<Value>, Size>& table, std::string_view word) {
    const auto found = std::ranges::find(table, word, &Entry<Value>::first);
    if (found == table.end()) return std::nullopt;
    return found->second;
}

constexpr auto mode_names = spellings<Mode>({
    {Mode::None, ""},
    {Mode::Lo, "lo"},
    {Mode::Hi, "hi"},
    {Mode::Wide, "wide"},
    {Mode::And, "and"},
    {Mode::Or, "or"},
    {Mode::Xor, "xor"},
    {Mode::Add, "add"},
    {Mode::Min, "min"},
    {Mode::Max, "max"},
    {Mode::Inc, "inc"},
    {Mode::Dec, "dec"},
    {Mode::Exch, "exch"},
    {Mode::Cas, "cas"},
    {Mode::Up, "up"},
    {Mode::Down, "down"},
    {Mode::Bfly, "bfly"},
    {Mode::Idx, "idx"},
    {Mode::All, "all"},
    {Mode::Any, "any"},
    {Mode::Uni, "uni"},
    {Mode::Ballot, "ballot"},
    {Mode::Popc, "popc"},
    {Mode::Arrive, "arrive"},
    {Mode::To, "to"},
    {Mode::Finite, "finite"},
    {Mode::Infinite, "infinite"},
    {Mode::Number, "number"},
    {Mode::NotANumber, "notanumber"},
    {Mode::Normal, "normal"},
    {Mode::Subnormal, "subnormal"},
    {Mode::Left, "l"},
    {Mode::Right, "r"},
    {Mode::ShiftAmount, "shiftamt"},
    {Mode::Forward4, "f4e"},
    {Mode::Backward4, "b4e"},
    {Mode::Replicate8, "rc8"},
    {Mode::ClampLeft, "ecl"},
    {Mode::ClampRight, "ecr"},
    {Mode::Replicate16, "rc16"},
});

constexpr auto compare_names = spellings<Compare>({
    {Compare::None, ""},   {Compare::Eq, "eq"},   {Compare::Ne, "ne"},   {Compare::Lt, "lt"},   {Compare::Le, "le"},
    {Compare::Gt, "gt"},   {Compare::Ge, "ge"},   {Compare::Lo, "lo"},   {Compare::Ls, "ls"},   {Compare::Hi, "hi"},
    {Compare::Hs, "hs"},   {Compare::Equ, "equ"}, {Compare::Neu, "neu"}, {Compare::Ltu, "ltu"}, {Compare::Leu, "leu"},
    {Compare::Gtu, "gtu"}, {Compare::Geu, "geu"}, {Compare::Num, "num"}, {Compare::Nan, "nan"},
});

constexpr auto roundings = std::to_array<Entry<Rounding>>({
    {"rn", Rounding::Nearest},
    {"rz", Rounding::Zero},
    {"rm", Rounding::Down},
    {"rp", Rounding::Up},
    {"rna", Rounding::NearestAway},
});

/// Each of these makes an access see what other threads write.
constexpr auto orderings = std::to_array<Entry<Ordering>>({
    {"volatile", Ordering::Weak},
    {"cv", Ordering::Weak},
    {"relaxed", Ordering::Relaxed},
    {"acquire", Ordering::Acquire},
    {"release", Ordering::Release},
    {"acq_rel", Ordering::AcquireRelease},
});

constexpr auto flags = std::to_array<Entry<bool Instruction::*>>({
    {"ftz", &Instruction::flush},
    {"sat", &Instruction::saturate},
    {"satfinite", &Instruction::stays_finite},
    {"relu", &Instruction::relu},
    {"clamp", &Instruction::clamp},
    {"NaN", &Instruction::keeps_nan},
    {"approx", &Instruction::is_approximate},
    {"full", &Instruction::is_approximate},
    {"cc", &Instruction::carry_out},
    {"sync", &Instruction::is_sync},
    {"nc", &Instruction::is_read_only},
    {"cg", &Instruction::skips_l1},
});

/// Defaults that may be spelled out, and hints that change no result.
constexpr auto idle_words = std::to_array<std::string_view>(
    {"wrap", "aligned", "weak", "noftz", "ca", "cs", "lu", "wb", "wt", "cluster", "gpu", "sys", "gl", "sc", "mask"});

bool apply_type(Instruction& instruction, Type type) {
    if (instruction.source_type != Type::None) return false;
    if (instruction.type == Type::None) {
        instruction.type = type;
    } else {
        instruction.source_type = type;
    }
    return true;
}

bool apply_rounding(Instruction& instruction, std::string_view word) {
    const bool is_integral = word.ends_with('i');
    if (is_integral) word.remove_suffix(1);
    const auto rounding = look_up(roundings, word);
    if (!rounding) return false;
    instruction.rounding = *rounding;
    instruction.to_integral = is_integral;
    instruction.may_fuse = false;
    return *rounding != Rounding::NearestAway || instruction.opcode == Opcode::Cvt;
}

bool apply_flag(Instruction& instruction, std::string_view word) {
    if (const auto flag = look_up(flags, word)) {
        instruction.*(*flag) = true;
        instruction.clamp |= instruction.opcode == Opcode::Div && word == "approx";
    } else if (word == "cta") {
        instruction.scope = MemoryScope::Block;
    } else if (word == "xorsign") {
        instruction.xor_sign = true;
    } else if (word == "abs") {
        return instruction.xor_sign;
    } else {
        return word.starts_with("L1") || word.starts_with("L2") || std::ranges::count(idle_words, word) > 0;
    }
    return true;
}

}  // namespace

bool apply_modifier(Instruction& instruction, std::string_view word) {
    if (word.empty()) return false;
    if (word == "shared::cta" || word.starts_with("param::")) word = word.substr(0, word.find(':'));
    if (const auto type = spelled(type_names, word)) return apply_type(instruction, *type);

    const bool compares = instruction.opcode == Opcode::Setp || instruction.opcode == Opcode::Set;
    const auto space = spelled(space_names, word);
    const auto compare = spelled(compare_names, word);
    if (space && *space != Space::Generic && *space != Space::Register) {
        instruction.space = *space;
    } else if (compare && compares) {
        instruction.compare = *compare;
    } else if (const auto mode = spelled(mode_names, word)) {
        instruction.mode = *mode;
    } else if (word == "v2" || word == "v4") {
        instruction.width = word[1] - '0';
    } else if (std::ranges::any_of(roundings, [&](const auto& entry) { return word.starts_with(entry.first); })) {
        return apply_rounding(instruction, word);
    } else if (const auto ordering = look_up(orderings, word)) {
        instruction.ordering = *ordering;
        instruction.is_volatile = true;
        instruction.skips_l1 = true;
    } else {
        return apply_flag(instruction, word);
    }
    return true;
}

}  // namespace warpglass::ptx
