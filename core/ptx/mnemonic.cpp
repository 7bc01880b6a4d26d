#include "core/ptx/mnemonic.h"

#include <algorithm>

#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

enum class Types : std::uint8_t { None, Integer, Float, Number, Bits, Any };

struct Form {
    std::string_view name;
    Opcode opcode;
    Types types;
    std::string_view destinations;
    std::string_view sources;
};

// A longer name stands before the names that it starts with.
constexpr auto forms = std::to_array<Form>({
    {"add", Opcode::Add, Types::Number, "T", "TT"},
    {"addc", Opcode::Add, Types::Integer, "T", "TT"},
    {"sub", Opcode::Sub, Types::Number, "T", "TT"},
    {"subc", Opcode::Sub, Types::Integer, "T", "TT"},
    {"mul", Opcode::Mul, Types::Number, "W", "TT"},
    {"mad", Opcode::Mad, Types::Number, "W", "TTW"},
    {"madc", Opcode::Mad, Types::Integer, "T", "TTT"},
    {"fma", Opcode::Mad, Types::Float, "T", "TTT"},
    {"mul24", Opcode::Mul24, Types::Integer, "T", "TT"},
    {"mad24", Opcode::Mad24, Types::Integer, "T", "TTT"},
    {"sad", Opcode::Sad, Types::Integer, "T", "TTT"},
    {"div", Opcode::Div, Types::Number, "T", "TT"},
    {"rem", Opcode::Rem, Types::Integer, "T", "TT"},
    {"abs", Opcode::Abs, Types::Number, "T", "T"},
    {"neg", Opcode::Neg, Types::Number, "T", "T"},
    {"min", Opcode::Min, Types::Number, "T", "TT"},
    {"max", Opcode::Max, Types::Number, "T", "TT"},
    {"dp4a", Opcode::Dp4a, Types::Integer, "U", "UUU"},
    {"dp2a", Opcode::Dp2a, Types::Integer, "U", "UUU"},
    {"copysign", Opcode::Copysign, Types::Float, "T", "TT"},
    {"rcp", Opcode::Rcp, Types::Float, "T", "T"},
    {"sqrt", Opcode::Sqrt, Types::Float, "T", "T"},
    {"rsqrt", Opcode::Rsqrt, Types::Float, "T", "T"},
    {"sin", Opcode::Sin, Types::Float, "T", "T"},
    {"cos", Opcode::Cos, Types::Float, "T", "T"},
    {"lg2", Opcode::Lg2, Types::Float, "T", "T"},
    {"ex2", Opcode::Ex2, Types::Float, "T", "T"},
    {"tanh", Opcode::Tanh, Types::Float, "T", "T"},
    {"testp", Opcode::Testp, Types::Float, "P", "T"},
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
    {"setp", Opcode::Setp, Types::Number, "P", "TTp"},
    {"set", Opcode::Set, Types::Number, "T", "SSp"},
    {"selp", Opcode::Selp, Types::Number, "T", "TTP"},
    {"slct", Opcode::Slct, Types::Number, "T", "TTS"},
    {"mov", Opcode::Mov, Types::Any, "T", "T"},
    {"cvt", Opcode::Cvt, Types::Any, "T", "S"},
    {"cvta", Opcode::Cvta, Types::Integer, "T", "T"},
    {"isspacep", Opcode::Isspacep, Types::None, "P", "S"},
    {"ld", Opcode::Load, Types::Any, "T", "A"},
    {"ldu", Opcode::Load, Types::Any, "T", "A"},
    {"st", Opcode::Store, Types::Any, "", "AT"},
    {"atom", Opcode::Atom, Types::Number, "T", "ATt"},
    {"red", Opcode::Atom, Types::Number, "", "AT"},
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
    // Hints change nothing.
    {"prefetch", Opcode::Nop, Types::None, "", "A"},
    {"prefetchu", Opcode::Nop, Types::None, "", "A"},
    {"nanosleep", Opcode::Nop, Types::Integer, "", "U"},
});

constexpr Spellings<Mode> mode_names{{"",       "lo",       "hi",     "wide",       "and",    "or",       "xor",
                                      "add",    "min",      "max",    "inc",        "dec",    "exch",     "cas",
                                      "up",     "down",     "bfly",   "idx",        "all",    "any",      "uni",
                                      "ballot", "popc",     "arrive", "l",          "r",      "shiftamt", "to",
                                      "finite", "infinite", "number", "notanumber", "normal", "subnormal"}};

constexpr Spellings<Compare> compare_names{{"", "eq", "ne", "lt", "le", "gt", "ge", "lo", "ls", "hi", "hs", "equ",
                                            "neu", "ltu", "leu", "gtu", "geu", "num", "nan"}};

bool accepts(Types types, Type type) {
    const bool is_real = type == Type::F32 || type == Type::F64;
    const bool is_whole = is_integer(type) && size_of(type) > 1;
    switch (types) {
        case Types::None: return type == Type::None;
        case Types::Integer: return is_whole;
        case Types::Float: return is_real;
        case Types::Number: return is_whole || is_real;
        case Types::Bits: return is_whole || type == Type::Pred;
        default: return type != Type::None && (!is_float(type) || is_real || type == Type::F16);
    }
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool apply_rounding(Instruction& instruction, std::string_view word) {
    constexpr std::string_view directions = "nzmp";
    const bool is_integral = word.size() == 3 && word[2] == 'i';
    if ((word.size() != 2 && !is_integral) || word[0] != 'r' || directions.find(word[1]) == std::string_view::npos) {
        return false;
    }
    instruction.rounding = static_cast<Rounding>(directions.find(word[1]));
    instruction.to_integral = is_integral;
    return true;
}

bool apply_flag(Instruction& instruction, std::string_view word) {
    const bool is_ordered = is_one_of(word, {"volatile", "relaxed", "acquire", "release", "acq_rel", "cv"});
    const auto flags = std::to_array<std::pair<bool, bool*>>({
        {word == "ftz", &instruction.flush},
        {word == "sat", &instruction.saturate},
        {word == "clamp", &instruction.clamp},
        {word == "NaN", &instruction.keeps_nan},
        {word == "approx" || word == "full", &instruction.is_approximate},
        {word == "nc", &instruction.is_read_only},
        {word == "cc", &instruction.carry_out},
        {word == "sync", &instruction.is_sync},
        {is_ordered, &instruction.is_volatile},
        {is_ordered || word == "cg", &instruction.skips_l1},
    });
    if (word == "relaxed") instruction.ordering = Ordering::Relaxed;
    if (word == "acquire") instruction.ordering = Ordering::Acquire;
    if (word == "release") instruction.ordering = Ordering::Release;
    if (word == "acq_rel") instruction.ordering = Ordering::AcquireRelease;
    if (word == "cta") instruction.scope = MemoryScope::Block;
    bool is_known = false;
    for (const auto& [applies, flag] : flags) {
        *flag |= applies;
        is_known |= applies;
    }
    return is_known || word.starts_with("L1") || word.starts_with("L2") ||
           is_one_of(word, {"approx", "full", "wrap", "aligned", "weak", "nc", "ca", "cs", "lu", "wb", "wt", "cta",
                            "gpu", "sys", "gl", "sc"});
}

bool apply_modifier(Instruction& instruction, std::string_view word) {
    const bool compares = instruction.opcode == Opcode::Setp || instruction.opcode == Opcode::Set;
    if (word.empty()) return false;
    if (is_one_of(word, {"shared::cta", "param::entry", "param::func"})) word = word.substr(0, word.find(':'));
    if (const auto type = spelled(type_names, word)) {
        Type& slot = instruction.type == Type::None ? instruction.type : instruction.source_type;
        return std::exchange(slot, *type) == Type::None;
    }
    if (const auto space = spelled(space_names, word); space && *space > Space::Register) {
        instruction.space = *space;
    } else if (const auto compare = spelled(compare_names, word); compare && compares) {
        instruction.compare = *compare;
    } else if (const auto mode = spelled(mode_names, word)) {
        instruction.mode = *mode;
    } else if (word == "v2" || word == "v4") {
        instruction.width = word[1] - '0';
    } else {
        return apply_rounding(instruction, word) || apply_flag(instruction, word);
    }
    return true;
}

/// Combinations that parse but mean nothing, or nothing that can be run.
bool is_complete(const Instruction& instruction) {
    const auto mode_between = [&](Mode first, Mode last) {
        return instruction.mode >= first && instruction.mode <= last;
    };
    const bool moves_data = instruction.opcode == Opcode::Load || instruction.opcode == Opcode::Store;
    if (instruction.width > 1 && !moves_data) return false;
    if (instruction.carry_out && (!is_integer(instruction.type) || instruction.opcode > Opcode::Mad)) return false;
    switch (instruction.opcode) {
        case Opcode::Mul:
        case Opcode::Mad: return instruction.mode != Mode::Wide || doubled(instruction.type) != instruction.type;
        case Opcode::Setp: return instruction.compare != Compare::None;
        case Opcode::Set:
            return instruction.compare != Compare::None && accepts(Types::Number, instruction.source_type);
        case Opcode::Cvt:
        case Opcode::Slct:
        case Opcode::Dp2a:
        case Opcode::Dp4a: return instruction.source_type != Type::None;
        case Opcode::Testp: return mode_between(Mode::Finite, Mode::Subnormal);
        case Opcode::Atom: return mode_between(Mode::And, Mode::Cas);
        case Opcode::Redux: return mode_between(Mode::And, Mode::Max);
        case Opcode::Shfl: return mode_between(Mode::Up, Mode::Idx);
        case Opcode::Vote: return mode_between(Mode::All, Mode::Ballot);
        case Opcode::Match: return mode_between(Mode::All, Mode::Any);
        default: return true;
    }
}

}  // namespace

std::optional<Mnemonic> parse_mnemonic(std::string_view text) {
    const auto* form = std::ranges::find_if(forms, [&](const Form& each) {
        return text.starts_with(each.name) && (text.size() == each.name.size() || text[each.name.size()] == '.');
    });
    if (form == forms.end()) return std::nullopt;

    Instruction instruction{.opcode = form->opcode};
    if (form->opcode == Opcode::Atom) instruction.ordering = Ordering::Relaxed;
    if (form->opcode == Opcode::Fence) instruction.ordering = Ordering::AcquireRelease;
    instruction.carry_in = is_one_of(form->name, {"addc", "subc", "madc"});
    if (text.size() > form->name.size()) {
        for (const std::string_view word : split(text.substr(form->name.size() + 1), '.')) {
            if (!apply_modifier(instruction, word)) return std::nullopt;
        }
    }
    if (!accepts(form->types, instruction.type) || !is_complete(instruction)) return std::nullopt;
    if (instruction.opcode == Opcode::Isspacep) instruction.source_type = Type::U64;
    if (!works_across_lanes(instruction.opcode) && instruction.opcode != Opcode::WarpBarrier)
        instruction.is_sync = false;
    return Mnemonic{instruction, form->destinations, form->sources};
}

}  // namespace warpglass::ptx
