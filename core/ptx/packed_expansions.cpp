#include "core/ptx/expansion.h"

/// Instructions on two or four small integers in one register, done one part at a time.
namespace warpglass::ptx {
namespace {

void saturate(Expansion& out, int bits, bool is_signed) {
    const int least = is_signed ? -(1 << (bits - 1)) : 0;
    out.step("max.s32 %$rpart, %$rpart, {}", least);
    out.step("min.s32 %$rpart, %$rpart, {}", least + (1 << bits) - 1);
}

/// From %$ra and %$rb to %$rpart.
void combine_parts(Expansion& out, std::string_view operation) {
    if (operation == "add" || operation == "sub" || operation == "min" || operation == "max") {
        out.step("{}.s32 %$rpart, %$ra, %$rb", operation);
    } else if (operation == "absdiff") {
        out.step("sad.s32 %$rpart, %$ra, %$rb, 0");
    } else if (operation == "avrg") {  // rounds away from zero
        out.step("add.s32 %$rpart, %$ra, %$rb; setp.ge.s32 %$p, %$rpart, 0; @%$p add.s32 %$rpart, %$rpart, 1");
        out.step("shr.s32 %$rpart, %$rpart, 1");
    } else if (operation == "set") {
        out.step("setp.{}.s32 %$p, %$ra, %$rb; selp.s32 %$rpart, 1, 0, %$p", out.words()[3]);
    } else {
        out.refuse();
    }
}

void extract_parts(Expansion& out, std::string_view type_of_a, std::string_view type_of_b, int position, int bits) {
    out.step("bfe.{} %$ra, {}, {}, {}", type_of_a, out.operand(1), position, bits);
    out.step("bfe.{} %$rb, {}, {}, {}", type_of_b, out.operand(2), position, bits);
}

}  // namespace

void expand_video(Expansion& out) {
    out.allow_only({"u32", "s32", "sat", "add", "eq", "ne", "lt", "le", "gt", "ge"});
    if (out.words().size() < 4) out.refuse();
    const std::string_view name = out.words().front();
    const std::string_view operation = name.substr(1, name.size() - 2);
    const int bits = name.ends_with('2') ? 16 : 8;
    const int first_source_type = operation == "set" ? 1 : 2;
    out.step("mov.b32 %$rall, {}", out.operand(3));
    for (int position = 0; position < 32; position += bits) {
        extract_parts(out, out.words()[first_source_type], out.words()[first_source_type + 1], position, bits);
        combine_parts(out, operation);
        if (out.has("sat")) saturate(out, bits, out.words()[1] == "s32");
        if (out.has("add")) {
            out.step("add.s32 %$rall, %$rall, %$rpart");
        } else {
            out.step("bfi.b32 %$rall, %$rpart, %$rall, {}, {}", position, bits);
        }
    }
    out.step("mov.b32 {}, %$rall", out.operand(0));
}

void expand_integer_pairs(Expansion& out) {
    out.allow_only({"s16x2", "u16x2", "relu"});
    const std::string_view type = out.has("s16x2") ? "s32" : "u32";
    const std::string_view operation = out.words().front();
    if (operation != "add" && operation != "min" && operation != "max") out.refuse();
    for (const int position : {0, 16}) {
        extract_parts(out, type, type, position, 16);
        combine_parts(out, operation);
        if (out.has("relu")) out.step("max.s32 %$rpart, %$rpart, 0");
        out.step("mov.b32 %$r{}, %$rpart", position);
    }
    out.step("bfi.b32 {}, %$r16, %$r0, 16, 16", out.operand(0));
}

/// The two narrowed values go to the low bits, the first above the second, and push up what the third holds.
void expand_saturating_pack(Expansion& out) {
    out.allow_only({"pack", "sat", "s16", "u16", "s8", "u8", "s32", "b32"});
    const int bits = out.has("s16") || out.has("u16") ? 16 : 8;
    out.step("shl.b32 %$rall, {}, {}", bits == 8 ? out.operand(3) : "0", 2 * bits);
    for (const int source : {1, 2}) {
        out.step("mov.b32 %$rpart, {}", out.operand(source));
        saturate(out, bits, out.has("s16") || out.has("s8"));
        out.step("bfi.b32 %$rall, %$rpart, %$rall, {}, {}", (2 - source) * bits, bits);
    }
    out.step("mov.b32 {}, %$rall", out.operand(0));
}

}  // namespace warpglass::ptx
