#include "core/ptx/expansion.h"

#include <algorithm>

#include "core/support/bits.h"
#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

/// Every part is read before any is written, since a move may swap them.
void expand_vector_move(Expansion& out) {
    const int parts = out.has("v2") ? 2 : 4;
    const auto type = spelled(type_names, out.words().back());
    if (!type || out.words().size() != 3 || out.term(1).kind != TermKind::Vector) out.refuse();
    const char kind = size_of(*type) == 8 ? 'l' : 'r';
    const auto to = out.vector(0, parts);
    const auto from = out.vector(1, parts);
    for (int i = 0; i < parts; ++i) out.step("mov.{} %${}{}, {}", name_of(*type), kind, i, from[i]);
    for (int i = 0; i < parts; ++i) out.step("mov.{} {}, %${}{}", name_of(*type), to[i], kind, i);
}

/// The leader is the lowest of the lanes that are named.
void expand_election(Expansion& out) {
    const std::vector<Term>& results = out.term(0).parts;
    if (results.size() != 2) out.fail();
    out.step("bar.warp.sync {0}; fns.b32 %$rleader, {0}, 0, 1", out.operand(1));
    out.step("setp.eq.u32 {}, %$rleader, %laneid; mov.b32 {}, %$rleader", text_of(results[1]), text_of(results[0]));
}

void expand(Expansion& out) {
    const std::string_view name = out.words().front();
    const bool is_vector = out.has("v2") || out.has("v4");
    if (name == "wmma") {
        expand_wmma(out);
    } else if (name == "ldmatrix") {
        expand_ldmatrix(out);
    } else if (name == "cp" && out.has("async")) {
        expand_async_copy(out);
    } else if (name == "tex") {
        expand_texture_fetch(out);
    } else if ((name == "atom" || name == "red") && is_vector) {
        expand_vector_atomic(out);
    } else if (name == "mov" && is_vector) {
        expand_vector_move(out);
    } else if (name == "elect") {
        expand_election(out);
    } else if (name == "createpolicy") {
        out.step("mov.b64 {}, 0", out.operand(0));  // whatever takes a cache policy ignores it
    } else if (name == "cvt" && out.has("pack")) {
        expand_saturating_pack(out);
    } else if (out.has("s16x2") || out.has("u16x2")) {
        expand_integer_pairs(out);
    } else if (name.starts_with('v') && (name.ends_with('2') || name.ends_with('4'))) {
        expand_video(out);
    } else {
        out.refuse();
    }
}

std::string guard_text(const Statement& statement) { return (statement.guard_negated ? "!" : "") + statement.guard; }

std::vector<Statement> parse_steps(const std::string& text) {
    Module module = value_or_reject(parse_module(".func steps() {" + text + "}", ""));
    return std::move(module.functions.begin()->second.body);
}

/// The steps under the statement's guard, which is copied first since a step may overwrite it.
std::vector<Statement> guarded(std::vector<Statement> steps, const Statement& statement) {
    std::vector<Statement> all = parse_steps(fmt::format("and.pred %$pguard, {}, 1;", guard_text(statement)));
    for (Statement& step : steps) {
        if (step.guard.empty()) {
            step.guard = "%$pguard";
        } else {
            const char* both = step.opcode == "ret" ? "or.pred %$pboth, !%$pguard, " : "and.pred %$pboth, %$pguard, ";
            all.push_back(parse_steps(both + guard_text(step) + ";").front());
            step.guard = "%$pboth";
            step.guard_negated = false;
        }
        all.push_back(std::move(step));
    }
    return all;
}

}  // namespace

std::string text_of(const Term& term) {
    const Literal& literal = term.literal;
    const auto whole = static_cast<std::int64_t>(literal.bits);
    if (term.kind == TermKind::Name) {
        const std::string name = term.negated ? "!" + term.name : term.name;
        return whole == 0 ? name : fmt::format("{}+{}", name, whole);
    }
    if (literal.type == Type::F32) return fmt::format("0f{:08X}", literal.bits);
    if (literal.type == Type::F64) return fmt::format("0d{:016X}", literal.bits);
    return fmt::format("{}", whole);
}

Expansion::Expansion(const Statement& statement, IsPredicate is_predicate)
    : statement_(statement), is_predicate_(std::move(is_predicate)), words_(split(statement.opcode, '.')) {
    std::ranges::replace(words_, std::string_view("shared::cta"), std::string_view("shared"));
}

bool Expansion::has(std::string_view word) const { return std::ranges::find(words_, word) != words_.end(); }

void Expansion::allow_only(std::initializer_list<std::string_view> allowed) const {
    for (std::size_t i = 1; i < words_.size(); ++i) {
        const bool is_hint = words_[i].starts_with("L2::");
        if (!is_hint && std::ranges::find(allowed, words_[i]) == allowed.end()) refuse();
    }
}

std::string Expansion::space() const {
    if (has("shared")) return ".shared";
    return has("global") ? ".global" : "";
}

int Expansion::operand_count() const { return count_of(statement_.operands); }

const Term& Expansion::term(int index) const {
    if (index >= operand_count()) fail();
    return statement_.operands[index];
}

std::string Expansion::operand(int index) const {
    if (!term(index).parts.empty()) fail();
    return text_of(term(index));
}

std::vector<std::string> Expansion::vector(int index, int size) const {
    if (size == 1 && term(index).kind == TermKind::Name) return {operand(index)};
    if (term(index).kind != TermKind::Vector || count_of(term(index).parts) != size) fail();
    std::vector<std::string> texts;
    for (const Term& part : term(index).parts) texts.push_back(text_of(part));
    return texts;
}

std::string Expansion::address(int index) const {
    if (term(index).kind != TermKind::Address || term(index).parts.empty()) fail();
    return text_of(term(index).parts.front());
}

void Expansion::refuse() const { reject(problem(ProblemKind::UnsupportedInstruction, statement_.opcode)); }

void Expansion::fail() const { reject(problem(ProblemKind::PtxBadOperands, statement_.opcode)); }

std::vector<Statement> expansion_of(const Statement& statement, const IsPredicate& is_predicate) {
    Expansion expansion(statement, is_predicate);
    expand(expansion);
    std::vector<Statement> steps = parse_steps(expansion.text());
    if (!statement.guard.empty()) steps = guarded(std::move(steps), statement);
    for (Statement& step : steps) {
        step.scope = statement.scope;
        step.line = statement.line;
    }
    return steps;
}

}  // namespace warpglass::ptx
