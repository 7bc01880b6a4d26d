#pragma once

#include <fmt/format.h>

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/ptx/module.h"

/// Instructions that are run as several simpler ones. Timing and the checkers then see ordinary loads, stores and
/// shuffles, and need to know nothing of copies, matrices or textures.
namespace warpglass::ptx {

/// An expansion's own registers are `%$r1` (32 bits), `%$l1` (64), `%$h1` (16), `%$p1` (predicates) and so on.
inline constexpr std::string_view temporary_prefix = "%$";

/// Whether a name is declared as a predicate.
using IsPredicate = std::function<bool(const std::string&)>;

/// The steps that a statement stands for, where a guarded `ret` skips the rest of them.
/// Rejects a statement that has none as unsupported.
std::vector<Statement> expansion_of(const Statement& statement, const IsPredicate& is_predicate);

/// What an expander reads a statement with, and writes its steps to as PTX.
class Expansion {
public:
    Expansion(const Statement& statement, IsPredicate is_predicate);

    /// The dotted words of the opcode.
    const std::vector<std::string_view>& words() const { return words_; }
    bool has(std::string_view word) const;
    /// Rejects an opcode with any other word after its first, since that word would be ignored.
    void allow_only(std::initializer_list<std::string_view> allowed) const;
    /// ".shared", ".global" or nothing.
    std::string space() const;

    int operand_count() const;
    const Term& term(int index) const;
    bool is_predicate(int index) const { return is_predicate_(term(index).name); }
    std::string operand(int index) const;
    std::vector<std::string> vector(int index, int size) const;
    /// What stands between an operand's brackets.
    std::string address(int index) const;

    template <class... Arguments>
    void step(fmt::format_string<Arguments...> text, Arguments&&... arguments) {
        text_ += fmt::format(text, std::forward<Arguments>(arguments)...) + ";";
    }
    const std::string& text() const { return text_; }

    [[noreturn]] void refuse() const;
    [[noreturn]] void fail() const;

private:
    const Statement& statement_;
    IsPredicate is_predicate_;
    std::vector<std::string_view> words_;
    std::string text_;
};

/// An operand as PTX spells it.
std::string text_of(const Term& term);

// In matrix_expansions.cpp:
void expand_wmma(Expansion& out);
void expand_ldmatrix(Expansion& out);
// In packed_expansions.cpp:
void expand_video(Expansion& out);
void expand_integer_pairs(Expansion& out);
void expand_saturating_pack(Expansion& out);
// In memory_expansions.cpp:
void expand_async_copy(Expansion& out);
void expand_texture_fetch(Expansion& out);
void expand_vector_atomic(Expansion& out);

}  // namespace warpglass::ptx
