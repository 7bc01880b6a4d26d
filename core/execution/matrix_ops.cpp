#include "core/execution/matrix_ops.h"

#include <array>
#include <span>

#include "core/execution/floats.h"
#include "core/execution/small_floats.h"

/// A register holds a tile of 8 rows by 16 bytes across the warp: four lanes share each row.
namespace warpglass {
namespace {

using namespace ptx;

constexpr int tile_rows = 8;
constexpr int lanes_per_row = 4;
constexpr int most_terms = 16;

template <int Rows, int Columns>
using Matrix = std::array<std::array<double, Columns>, Rows>;

/// Reads tiles that count down and then across.
template <int Rows>
Matrix<Rows, most_terms> read_factor(const Context& context, std::span<const Operand> tiles, Type type) {
    constexpr int tiles_down = Rows / tile_rows;
    const int per_lane = 4 / size_of(type);
    Matrix<Rows, most_terms> factor{};
    for (int tile = 0; tile < count_of(tiles); ++tile) {
        const auto* words = context.row<std::uint32_t>(tiles[tile]);
        for (int lane = 0; lane < warp_size; ++lane) {
            const int row = tile % tiles_down * tile_rows + lane / lanes_per_row;
            const int column = (tile / tiles_down * lanes_per_row + lane % lanes_per_row) * per_lane;
            for (int i = 0; i < per_lane; ++i) factor[row][column + i] = float_value(type, words[lane] >> (16 * i));
        }
    }
    return factor;
}

}  // namespace

void multiply_matrices(const Instruction& instruction, Context& context) {
    const Type type = instruction.type;
    const int terms = instruction.variant;
    const std::size_t right_tiles = (instruction.source_count - instruction.destination_count) / 3;
    const auto left =
        read_factor<2 * tile_rows>(context, instruction.read().first(2 * right_tiles), instruction.source_type);
    const auto right_columns = read_factor<tile_rows>(context, instruction.read().subspan(2 * right_tiles, right_tiles),
                                                      instruction.source_type);
    const auto starts = instruction.read().last(instruction.destination_count);

    // A lane has two neighbouring sums in the upper eight rows, and the same two in the lower eight.
    const int per_register = 4 / size_of(type);
    for (const int lane : Bits(context.lanes)) {
        std::array<std::uint64_t, 4> results{};
        for (int i = 0; i < 4; ++i) {
            const auto& row = left[i / 2 * tile_rows + lane / lanes_per_row];
            const auto& column = right_columns[lane % lanes_per_row * 2 + i % 2];
            const int shift = i % per_register * 16;
            double sum = float_value(type, context.read(starts[i / per_register], lane) >> shift);
            for (int term = 0; term < terms; ++term) sum += row[term] * column[term];
            const std::uint64_t bits =
                type == Type::F32 ? to_bits(static_cast<float>(sum)) : small_float_bits(type, sum);
            results[i / per_register] |= bits << shift;
        }
        for (int i = 0; i < instruction.destination_count; ++i)
            context.write(instruction.destinations[i], lane, results[i]);
    }
}

}  // namespace warpglass
