#include <utility>

#include "core/ptx/expansion.h"
#include "core/support/text.h"

/// A warp holds a 16x16 matrix as four 8x8 quarters. In each, lane L has elements 2(L % 4) and the next of row L / 4.
/// For the right-hand factor, rows and columns change places. That is the layout of sm_80 to sm_90.
namespace warpglass::ptx {
namespace {

constexpr int quarters = 4;
constexpr int quarter_side = 8;

/// Leaves a lane's row in %$rrow, and its first column in %$rcolumn.
void find_place_in_quarter(Expansion& out) {
    out.step("mov.u32 %$rlane, %laneid; shr.u32 %$rrow, %$rlane, 2");
    out.step("shl.b32 %$rcolumn, %$rlane, 1; and.b32 %$rcolumn, %$rcolumn, 6");
}

/// Puts an operand's address into %$lbase. One in shared memory may come in a register of either width.
void read_base(Expansion& out, int operand) {
    if (out.term(operand).kind != TermKind::Address || out.term(operand).parts.size() != 1) out.fail();
    Term base = out.term(operand).parts.front();
    const std::uint64_t offset = std::exchange(base.literal.bits, 0);
    out.step("{} %$lbase, {}", out.has("shared") ? "cvt.u64.u32" : "mov.u64", text_of(base));
    if (offset != 0) out.step("add.u64 %$lbase, %$lbase, {}", static_cast<std::int64_t>(offset));
}

/// One `wmma.load` or `wmma.store`.
class Transfer {
public:
    explicit Transfer(Expansion& out)
        : out_(out),
          is_store_(out.has("store")),
          is_right_factor_(out.has("b")),
          bytes_(out.has("f32") ? 4 : 2),
          pairs_are_adjacent_(out.has("row") != is_right_factor_),
          // Half factors come twice over, which only Volta needed.
          has_copies_(out.has("f16") && (out.has("a") || is_right_factor_)),
          registers_(out.vector(is_store_ ? 1 : 0, bytes_ == 4 || has_copies_ ? 8 : 4)) {}

    void expand() {
        // The whole warp meets here, so what one lane wrote before, another may read.
        if (!is_store_) out_.step("bar.warp.sync -1");
        find_first_element();
        for (int quarter = 0; quarter < quarters; ++quarter) transfer_quarter(quarter);
        for (int i = 0; i < quarters && has_copies_; ++i)
            out_.step("mov.b32 {}, {}", registers_[quarters + i], registers_[i]);
        if (is_store_) out_.step("bar.warp.sync -1");
    }

private:
    /// A line is a row or a column, whichever lies together in memory. %$l0 and %$l8 point to the lane's elements
    /// in the first eight lines and in the others; %$l1 and %$l9 point one line further.
    void find_first_element() {
        read_base(out_, is_store_ ? 0 : 1);
        find_place_in_quarter(out_);
        const std::string stride = out_.operand_count() > 2 ? out_.operand(2) : "16";
        const char* line = pairs_are_adjacent_ ? "%$rrow" : "%$rcolumn";
        const char* along = pairs_are_adjacent_ ? "%$rcolumn" : "%$rrow";
        out_.step("mad.lo.u32 %$rindex, {}, {}, {}", line, stride, along);
        out_.step("mad.wide.u32 %$l0, %$rindex, {}, %$lbase", bytes_);
        out_.step("mad.wide.u32 %$l8, {}, {}, %$l0", stride, quarter_side * bytes_);
        if (pairs_are_adjacent_) return;
        out_.step("mad.wide.u32 %$l1, {0}, {1}, %$l0; mad.wide.u32 %$l9, {0}, {1}, %$l8", stride, bytes_);
    }

    void access(std::string_view modifiers, std::string_view data, int line, int offset) {
        if (is_store_) {
            out_.step("st{}{} [%$l{}+{}], {}", out_.space(), modifiers, line, offset, data);
        } else {
            out_.step("ld{}{} {}, [%$l{}+{}]", out_.space(), modifiers, data, line, offset);
        }
    }

    void transfer_quarter(int quarter) {
        // Quarters count down and then across, in the matrix as it is written.
        const int down = quarter % 2 * quarter_side;
        const int across = quarter / 2 * quarter_side;
        const int line = out_.has("row") ? down : across;
        const int offset = (out_.has("row") ? across : down) * bytes_;
        if (bytes_ == 4) {
            const std::string& first = registers_[2 * quarter];
            const std::string& second = registers_[2 * quarter + 1];
            if (pairs_are_adjacent_) {
                access(".v2.b32", fmt::format("{{{}, {}}}", first, second), line, offset);
            } else {
                access(".b32", first, line, offset);
                access(".b32", second, line + 1, offset);
            }
        } else if (pairs_are_adjacent_) {
            access(".b32", registers_[quarter], line, offset);
        } else {
            const std::string low = fmt::format("%$hlow{}", quarter);
            const std::string high = fmt::format("%$hhigh{}", quarter);
            if (is_store_) out_.step("mov.b32 {{{}, {}}}, {}", low, high, registers_[quarter]);
            access(".b16", low, line, offset);
            access(".b16", high, line + 1, offset);
            if (!is_store_) out_.step("mov.b32 {}, {{{}, {}}}", registers_[quarter], low, high);
        }
    }

    Expansion& out_;
    bool is_store_;
    bool is_right_factor_;
    int bytes_;  ///< Of an element.
    bool pairs_are_adjacent_;
    bool has_copies_;
    std::vector<std::string> registers_;
};

std::string slice(const std::vector<std::string>& registers, int first, int count) {
    return fmt::format("{{{}}}", joined({registers.begin() + first, registers.begin() + first + count}, ", "));
}

/// Two steps of the tensor core, as on hardware: the left eight columns, then the right.
void expand_product(Expansion& out) {
    const std::string_view result = out.has("bf16") ? "f32" : out.words()[out.words().size() - 2];
    if (result != out.words().back()) out.refuse();
    const std::string_view factor = out.has("bf16") ? "bf16" : "f16";
    const int factor_words = out.has("bf16") ? 4 : 8;
    const int words = result == "f32" ? 4 : 2;  // of half the result
    const auto sums = out.vector(0, 2 * words);
    const auto left = out.vector(1, factor_words);
    const auto right = out.vector(2, factor_words);
    const auto start = out.vector(3, 2 * words);
    for (const int side : {0, 1}) {
        out.step("mma.sync.aligned.m16n8k16.row.col.{0}.{1}.{1}.{0} {2}, {3}, {4}, {5}", result, factor,
                 slice(sums, side * words, words), slice(left, 0, quarters), slice(right, side * 2, 2),
                 slice(start, side * words, words));
    }
}

}  // namespace

void expand_wmma(Expansion& out) {
    out.allow_only({"load", "store", "mma", "a", "b", "c", "d", "sync", "aligned", "row", "col", "m16n16k16", "global",
                    "shared", "f16", "bf16", "f32"});
    if (!out.has("m16n16k16")) out.refuse();
    if (out.has("mma")) {
        expand_product(out);
    } else {
        Transfer(out).expand();
    }
}

/// Lanes 8q to 8q + 7 give the addresses of the rows of quarter q, so each lane first fetches the one that it needs.
void expand_ldmatrix(Expansion& out) {
    out.allow_only({"sync", "aligned", "m8n8", "x1", "x2", "x4", "trans", "shared", "b16"});
    int count = 1;
    if (out.has("x2")) count = 2;
    if (out.has("x4")) count = 4;
    const auto registers = out.vector(0, count);
    out.step("bar.warp.sync -1");
    read_base(out, 1);
    if (!out.has("shared")) out.step("cvta.to.shared.u64 %$lbase, %$lbase");
    out.step("cvt.u32.u64 %$rbase, %$lbase");
    find_place_in_quarter(out);
    const auto point_to = [&](std::string_view row, int more_rows, std::string_view column) {
        out.step("add.u32 %$rgiver, {}, {}; shfl.sync.idx.b32 %$rat, %$rbase, %$rgiver, 31, -1", row, more_rows);
        out.step("mad.lo.u32 %$rat, {}, 2, %$rat", column);
    };
    for (int quarter = 0; quarter < count; ++quarter) {
        if (!out.has("trans")) {
            point_to("%$rrow", quarter * quarter_side, "%$rcolumn");
            out.step("ld.shared.b32 {}, [%$rat]", registers[quarter]);
            continue;
        }
        for (const int element : {0, 1}) {
            point_to("%$rcolumn", quarter * quarter_side + element, "%$rrow");
            out.step("ld.shared.b16 %$h{}, [%$rat]", element);
        }
        out.step("mov.b32 {}, {{%$h0, %$h1}}", registers[quarter]);
    }
}

}  // namespace warpglass::ptx
