#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/data_map.h"
#include "core/scenario/plan.h"
#include "core/trace/logs.h"

namespace warpglass {

/// One cell at one cycle.
struct CellState {
    double value = 0;
    bool is_written = false;  ///< By the kernel, so far.
};

/// A part of a sheet: `rows` by `columns` cells from a corner, where rows are `row_length` cells long.
struct SheetWindow {
    std::int64_t row_length = 1;
    std::int64_t top = 0;
    std::int64_t left = 0;
    std::int64_t rows = 1;
    std::int64_t columns = 1;

    std::int64_t index_at(std::int64_t row, std::int64_t column) const {
        return (top + row) * row_length + left + column;
    }
};

/// A buffer, or one block's shared memory, as cells in rows. It refers to the map that it was made from.
class DataSheet {
public:
    /// `row_length` is unset for a buffer that is not a matrix.
    DataSheet(const BufferMap& buffer, std::string name, std::optional<std::int64_t> row_length);
    /// Its cells are words, and its columns are the banks.
    DataSheet(const DataMap& map, const ptx::Kernel& kernel, std::int64_t bytes);

    const std::string& name() const { return name_; }
    /// Null for shared memory.
    const BufferMap* buffer() const { return buffer_; }
    std::int64_t count() const { return count_; }
    int cell_bytes() const { return cell_bytes_; }
    bool is_matrix() const { return row_length_.has_value(); }

    bool holds(const Access& access) const;
    /// It may lie outside the sheet.
    std::int64_t cell_of(std::uint64_t address) const;
    CellState cell(std::int64_t index, Cycle cycle) const;
    /// The last store to a word of shared memory by `cycle`; null for none.
    const SharedWrite* shared_write(std::int64_t index, Cycle cycle) const;

    SheetWindow whole() const;
    /// Few enough cells to tell apart, among them the first lane's.
    SheetWindow close_up(const Access& access) const;

private:
    std::string name_;
    const BufferMap* buffer_ = nullptr;
    const ptx::Kernel* kernel_ = nullptr;
    std::uint64_t address_ = 0;
    std::int64_t count_ = 0;
    int cell_bytes_ = 4;
    std::optional<std::int64_t> row_length_;
    std::vector<std::vector<const SharedWrite*>> word_writes_;
};

/// What the followed warp touches, in the order in which it first does.
std::vector<DataSheet> sheets_of(const DataMap& map, const Plan& plan, const WarpLog& log);

/// The cells from each active lane to the next, if that is the same for all.
std::optional<std::int64_t> lane_stride(const DataSheet& sheet, const Access& access);

std::uint64_t element_bits(const Bytes& bytes, ptx::Type type, std::int64_t index);

}  // namespace warpglass
