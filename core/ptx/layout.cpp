#include "core/ptx/layout.h"

#include <algorithm>
#include <tuple>

#include "core/support/limits.h"
#include "core/support/random.h"

namespace warpglass::ptx {
namespace {

constexpr std::uint64_t first_function_address = 0x1000'0000;
constexpr int global_alignment = 256;

/// Appends a variable to a space of `used` bytes, and returns its offset.
template <class Size>
std::int64_t append(Size& used, const Variable& variable, int alignment, const std::string& file) {
    const auto offset = round_up<std::int64_t>(used, alignment);
    const bool is_local = variable.space == Space::Local || variable.space == Space::Param;
    const std::int64_t most = is_local ? limits::local_bytes : limits::variable_bytes;
    if (offset + variable.bytes > most) {
        const Limit limit = is_local ? Limit::LocalBytes : Limit::VariableBytes;
        reject(past_limit(limit, offset + variable.bytes, most).at({file, variable.line}));
    }
    used = static_cast<Size>(offset + variable.bytes);
    return offset;
}

std::vector<const Variable*> globals_of(const Module& module) {
    std::vector<const Variable*> globals;
    const auto collect = [&](const auto& variables) {
        for (const auto& [name, variable] : variables) {
            if (variable.space == Space::Global) globals.push_back(&variable);
        }
    };
    collect(module.variables);
    for (const auto& [name, function] : module.functions) {
        for (const Scope& scope : function.scopes) collect(scope.variables);
    }
    return globals;
}

/// Each file gets a range of its own, chosen by what it declares, so that several can be loaded on one device.
std::uint64_t first_global_address(const std::string& file, const std::vector<const Variable*>& globals) {
    constexpr std::uint64_t first_range = 16ULL << window_shift;
    constexpr std::uint64_t range_bytes = 1ULL << 34;
    constexpr std::uint64_t ranges = 4096;
    std::uint64_t hash = 0;
    for (const unsigned char letter : file) hash = scramble(hash + letter);
    for (const Variable* variable : globals) {
        for (const unsigned char letter : variable->name) hash = scramble(hash + letter);
        hash = scramble(hash + variable->bytes);
    }
    return first_range + hash % ranges * range_bytes;
}

/// The same for every kernel of the module. The gaps make an overrun a fault.
std::map<const Variable*, std::uint64_t> global_addresses_of(const Module& module) {
    constexpr std::uint64_t gap = 1 << 20;
    const std::vector<const Variable*> globals = globals_of(module);
    std::map<const Variable*, std::uint64_t> addresses;
    std::uint64_t next = first_global_address(module.file, globals);
    for (const Variable* variable : globals) {
        next = round_up<std::uint64_t>(next, std::max(global_alignment, variable->alignment));
        addresses[variable] = next;
        next += variable->bytes + gap;
    }
    return addresses;
}

bool declares(const Function& function, const Variable& variable) {
    return std::ranges::any_of(function.scopes, [&](const Scope& scope) {
        const auto found = scope.variables.find(variable.name);
        return found != scope.variables.end() && &found->second == &variable;
    });
}

}  // namespace

Layout::Layout(const Module& module, const Function& entry, Kernel& kernel)
    : module_(module), entry_(entry), kernel_(kernel), global_addresses_(global_addresses_of(module)) {
    for (const Variable& variable : entry.parameters) {
        const auto offset = static_cast<int>(append(kernel.parameter_bytes, variable, variable.alignment, module.file));
        addresses_[&variable] = {Space::Param, static_cast<std::uint64_t>(offset)};
        kernel.parameters.push_back({variable.name, variable.type, offset, static_cast<int>(variable.bytes),
                                     variable.is_array, variable.is_pointer});
    }
}

Address Layout::address_of(const Variable& variable) {
    if (const auto known = addresses_.find(&variable); known != addresses_.end()) return known->second;
    if (variable.space != Space::Shared) return addresses_[&variable] = place_symbol(variable);
    shared_variables_.push_back(&variable);
    return addresses_[&variable] = {.space = Space::Shared, .counted_from = &variable};
}

Address Layout::place_symbol(const Variable& variable) {
    Address address{Space::Const};
    if (variable.space == Space::Const) {
        address.offset = append(kernel_.const_bytes, variable, variable.alignment, module_.file);
    } else {
        append(global_bytes_, variable, global_alignment, module_.file);  // only to hold them to the limit
        address = {Space::Global, global_addresses_.at(&variable)};
    }
    uninitialized_.emplace_back(&variable, count_of(kernel_.symbols));
    kernel_.symbols.push_back({variable.name, address.space, address.offset, variable.bytes, {}});
    return address;
}

Address Layout::push_local(const Variable& variable) {
    const std::int64_t offset = append(frame_top_, variable, variable.alignment, module_.file);
    kernel_.local_bytes = std::max(kernel_.local_bytes, static_cast<int>(round_up<std::int64_t>(frame_top_, 16)));
    return {Space::Local, static_cast<std::uint64_t>(offset), nullptr, variable.space == Space::Param};
}

std::uint64_t Layout::address_of(const Function& function) const {
    return first_function_address + 8 * std::distance(module_.functions.begin(), module_.functions.find(function.name));
}

Operand Layout::constant(std::uint64_t bits) {
    const auto [entry, is_new] = constant_rows_.try_emplace(bits, count_of(kernel_.constants));
    if (is_new) kernel_.constants.push_back(bits);
    return {.bank = Bank::Constant, .row = entry->second};
}

Operand Layout::constant(const Address& address) {
    if (address.counted_from == nullptr) return constant(address.offset);
    auto& rows = shared_rows_[address.counted_from];
    const auto [entry, is_new] = rows.try_emplace(address.offset, count_of(kernel_.constants));
    if (is_new) kernel_.constants.push_back(address.offset);
    return {.bank = Bank::Constant, .row = entry->second};
}

std::uint64_t Layout::initial_value(const Term& term, const Variable& owner) {
    std::uint64_t value = term.literal.as(owner.type);
    if (term.kind == TermKind::Name) {
        if (const auto function = module_.functions.find(term.name); function != module_.functions.end()) {
            value += address_of(function->second);
        } else if (const auto variable = module_.variables.find(term.name); variable != module_.variables.end()) {
            const Address address = address_of(variable->second);
            value += address.offset + (term.generic ? window_of(address.space) : 0);
        } else {
            reject(problem(ProblemKind::PtxUndeclared, term.name).at({module_.file, owner.line}));
        }
    }
    return term.byte < 0 ? value : value >> (8 * term.byte);
}

void Layout::finish() {
    // An initializer may name further variables, which then join the list.
    while (!uninitialized_.empty()) {
        const auto [variable, symbol] = uninitialized_.back();
        uninitialized_.pop_back();
        std::vector<std::uint8_t> bytes;
        for (const Term& term : variable->initializer) {
            const std::uint64_t value = initial_value(term, *variable);
            for (int i = 0; i < size_of(variable->type); ++i)
                bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
        }
        kernel_.symbols[symbol].initial = std::move(bytes);
    }
    place_shared_variables();
}

/// In the order that ptxas takes for nvcc's code: the kernel's own as they are declared, and then the others. It
/// decides the padding, and whether an array of floats that is cast to `float4` is aligned.
void Layout::place_shared_variables() {
    std::ranges::stable_sort(shared_variables_, {}, [&](const Variable* variable) {
        return std::tuple(!declares(entry_, *variable), variable->line);
    });
    std::vector<const Variable*> dynamic;
    int dynamic_alignment = 1;
    for (const Variable* variable : shared_variables_) {
        if (variable->is_extern || variable->bytes == 0) {
            dynamic.push_back(variable);
            dynamic_alignment = std::max({dynamic_alignment, variable->alignment, 16});
        } else {
            const std::int64_t offset = append(kernel_.static_smem, *variable, variable->alignment, module_.file);
            place_shared(*variable, static_cast<int>(offset), static_cast<int>(variable->bytes));
        }
    }
    // Every dynamic array starts at the same place, after the static ones.
    kernel_.uses_dynamic_smem = !dynamic.empty();
    kernel_.dynamic_smem_offset = round_up(kernel_.static_smem, dynamic_alignment);
    for (const Variable* variable : dynamic) place_shared(*variable, kernel_.dynamic_smem_offset, 0);
}

void Layout::place_shared(const Variable& variable, int offset, int bytes) {
    for (const auto& [within, row] : shared_rows_[&variable]) kernel_.constants[row] += offset;
    kernel_.shared_variables.push_back({variable.name, offset, bytes});
}

}  // namespace warpglass::ptx
