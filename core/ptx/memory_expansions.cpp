#include "core/ptx/expansion.h"
#include "core/support/bits.h"
#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

/// The modifiers and the registers of an access that moves 1 to 16 bytes through %$r0 and those after it.
struct Chunk {
    std::string_view modifiers;
    std::string_view registers;
};

Chunk chunk_of(int bytes) {
    switch (bytes) {
        case 1: return {".b8", "%$r0"};
        case 2: return {".b16", "%$r0"};
        case 4: return {".b32", "%$r0"};
        case 8: return {".v2.b32", "{%$r0, %$r1}"};
        default: return {".v4.b32", "{%$r0, %$r1, %$r2, %$r3}"};
    }
}

void clear_words(Expansion& out, int count) {
    for (int i = 0; i < count; ++i) out.step("mov.b32 %$r{}, 0", i);
}

}  // namespace

/// The copy is done at once. Its fourth operand says how many bytes come from the source, the rest being zeros.
/// If it is a predicate that holds, none do.
void expand_async_copy(Expansion& out) {
    out.allow_only({"async", "ca", "cg", "shared", "global"});
    const auto bytes = static_cast<int>(out.term(2).literal.bits);
    if (out.term(2).kind != TermKind::Literal || (bytes != 4 && bytes != 8 && bytes != 16)) out.fail();
    const Chunk chunk = chunk_of(bytes);
    const std::string to = out.address(0);
    const std::string from = out.address(1);
    const std::string load =
        fmt::format("ld.global{}{} {}, [{}]", out.has("cg") ? ".cg" : "", chunk.modifiers, chunk.registers, from);
    const std::string store = fmt::format("st.shared{} [{}], {}", chunk.modifiers, to, chunk.registers);

    const int policies = out.has("L2::cache_hint") ? 1 : 0;
    const std::string given = out.operand_count() - policies > 3 ? out.operand(3) : out.operand(2);
    if (given == out.operand(2)) {
        out.step("{}; {}", load, store);
        return;
    }
    clear_words(out, bytes / 4);
    if (out.is_predicate(3)) {
        out.step("not.pred %$pwhole, {}; @%$pwhole {}; {}", given, load, store);
        return;
    }
    out.step("setp.ge.u32 %$pwhole, {}, {}; @%$pwhole {}; {}", given, bytes, load, store);
    out.step("setp.eq.or.u32 %$pdone, {}, 0, %$pwhole; @%$pdone ret", given);
    for (int i = 0; i + 1 < bytes; ++i) {
        out.step("setp.gt.u32 %$pbyte, {}, {}", given, i);
        out.step("@%$pbyte ld.global.b8 %$r0, [{}+{}]", from, i);
        out.step("@%$pbyte st.shared.b8 [{}+{}], %$r0", to, i);
    }
}

/// Only the texture's descriptor says how large a texel is, so there is a load for each size, and one of them runs.
void expand_texture_fetch(Expansion& out) {
    out.allow_only({"1d", "2d", "v4", "u32", "s32", "f32"});
    const Term& place = out.term(1);
    if (out.operand_count() != 2 || place.parts.size() != 2 || out.term(0).kind != TermKind::Vector) out.refuse();
    const Term& coordinates = place.parts[1];
    if (out.has("2d") && coordinates.parts.size() < 2) out.fail();
    const std::string x = text_of(coordinates.parts.empty() ? coordinates : coordinates.parts[0]);
    const std::string y = out.has("2d") ? text_of(coordinates.parts[1]) : "0";

    out.step("ld.global.nc.v2.b64 {{%$l0, %$l1}}, [{}]", out.address(1));
    out.step("ld.global.nc.v2.b64 {{%$l2, %$l3}}, [{}+16]", out.address(1));
    out.step("mov.{0} %$rx, {1}; mov.{0} %$ry, {2}; mov.b64 %$lxy, {{%$rx, %$ry}}", out.words().back(), x, y);
    out.step("$texel_address.{} %$lat, %$rsize, %$l0, %$l1, %$l2, %$l3, %$lxy", out.words().back());
    clear_words(out, 4);
    for (const int bytes : {1, 2, 4, 8, 16}) {
        out.step("setp.eq.u32 %$p, %$rsize, {}", bytes);
        out.step("@%$p ld.global.nc{} {}, [%$lat]", chunk_of(bytes).modifiers, chunk_of(bytes).registers);
    }
    out.step("$texel_value.b32 {}, %$l2, %$r0, %$r1, %$r2, %$r3", joined(out.vector(0, 4), ", "));
}

/// PTX promises only that each element is updated atomically.
void expand_vector_atomic(Expansion& out) {
    const int parts = out.has("v2") ? 2 : 4;
    int size = 0;
    std::string modifiers;
    for (const std::string_view word : out.words()) {
        size += size_of(spelled(type_names, word).value_or(Type::None));
        if (word != "v2" && word != "v4" && word != out.words().front()) modifiers += fmt::format(".{}", word);
    }
    const int first = out.words().front() == "atom" ? 1 : 0;
    const auto values = out.vector(first + 1, parts);
    for (int i = 0; i < parts; ++i) {
        out.step("atom{} %$r{}, [{}+{}], {}", modifiers, i, out.address(first), i * size, values[i]);
    }
    for (int i = 0; i < parts && first == 1; ++i) out.step("mov.b32 {}, %$r{}", out.vector(0, parts)[i], i);
}

}  // namespace warpglass::ptx
