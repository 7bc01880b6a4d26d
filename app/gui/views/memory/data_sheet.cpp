#include "app/gui/views/memory/data_sheet.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "core/gpu/timing.h"
#include "core/scenario/signature.h"
#include "core/trace/access_shape.h"

namespace warpglass {
namespace {

constexpr std::int64_t close_up_side = 32;
constexpr std::int64_t longest_whole_side = 48;
constexpr std::int64_t shortest_row = 8;

double number_of(std::uint64_t bits, ptx::Type type) {
    if (type == ptx::Type::F32) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    if (type == ptx::Type::F64) return std::bit_cast<double>(bits);
    if (ptx::is_signed(type)) return static_cast<double>(static_cast<std::int64_t>(ptx::extended(bits, type)));
    return static_cast<double>(bits);
}

std::uint64_t first_address(const Access& access) { return access.addresses[std::countr_zero(access.lanes)]; }

/// The first jump from one lane to the next that is long enough to be a change of row.
std::optional<std::int64_t> row_jump(const DataSheet& sheet, const Access& access) {
    const std::int64_t row_start = sheet.cell_of(first_address(access));
    std::int64_t before = row_start;
    for (const int lane : Bits(access.lanes)) {
        const std::int64_t cell = sheet.cell_of(access.addresses[lane]);
        // Lanes may run backward, and jump to where they began.
        if (cell - before >= shortest_row && cell - row_start >= shortest_row) return cell - row_start;
        before = cell;
    }
    return std::nullopt;
}

/// A pointer doesn't say how long its rows are. In a 2-D launch, the lanes' addresses and the launch's width hint at
/// it.
std::optional<std::int64_t> likely_row_length(const DataSheet& flat, const LaunchPlan& launch, const WarpLog& log) {
    if (launch.problem_size.dimensions() == 1) return std::nullopt;
    const std::int64_t count = flat.buffer()->count;
    for (const int step : access_steps(log)) {
        const Access& access = *log.steps[step].access;
        if (!flat.holds(access)) continue;
        const std::optional<std::int64_t> jump = row_jump(flat, access);
        if (jump && count % *jump == 0) return jump;
    }
    if (count % launch.problem_size.x == 0) return launch.problem_size.x;
    return std::nullopt;
}

std::string name_of(const BufferMap& buffer, const std::vector<SignatureParameter>& signature) {
    const bool is_parameter = buffer.parameter >= 0 && buffer.parameter < count_of(signature);
    if (is_parameter && !signature[buffer.parameter].name.empty()) return signature[buffer.parameter].name;
    return buffer.name.empty() ? "#" + std::to_string(buffer.parameter) : buffer.name;
}

}  // namespace

std::uint64_t element_bits(const Bytes& bytes, ptx::Type type, std::int64_t index) {
    const auto size = static_cast<std::size_t>(ptx::size_of(type));
    std::uint64_t bits = 0;
    if ((index + 1) * size <= bytes.size()) std::memcpy(&bits, &bytes[index * size], size);
    return bits;
}

DataSheet::DataSheet(const BufferMap& buffer, std::string name, std::optional<std::int64_t> row_length)
    : name_(std::move(name)),
      buffer_(&buffer),
      address_(buffer.dense_address),
      count_(std::min(buffer.count, DataMap::most_cells)),
      cell_bytes_(ptx::size_of(buffer.type)),
      row_length_(row_length) {}

DataSheet::DataSheet(const DataMap& map, const ptx::Kernel& kernel, std::int64_t bytes)
    : kernel_(&kernel), row_length_(shared_banks), word_writes_(divide_up<std::int64_t>(bytes, word_bytes)) {
    count_ = 1;
    for (const SharedWrite& write : map.shared) {
        const int end = std::min(divide_up(write.offset + write.bytes, word_bytes), count_of(word_writes_));
        for (int word = write.offset / word_bytes; word < end; ++word) word_writes_[word].push_back(&write);
        // Room that the block never writes is left out.
        count_ = std::max<std::int64_t>(count_, end);
    }
}

bool DataSheet::holds(const Access& access) const {
    if (buffer_ == nullptr) return access.space == ptx::Space::Shared;
    const std::uint64_t address = first_address(access);
    return access.space == ptx::Space::Global && address >= address_ && cell_of(address) < count_;
}

std::int64_t DataSheet::cell_of(std::uint64_t address) const {
    return static_cast<std::int64_t>(address - address_) / cell_bytes_;
}

const SharedWrite* DataSheet::shared_write(std::int64_t index, Cycle cycle) const {
    if (index >= count_of(word_writes_)) return nullptr;
    const std::vector<const SharedWrite*>& writes = word_writes_[index];
    const auto after = std::ranges::upper_bound(writes, cycle, {}, &SharedWrite::cycle);
    return after == writes.begin() ? nullptr : *(after - 1);
}

CellState DataSheet::cell(std::int64_t index, Cycle cycle) const {
    if (buffer_ == nullptr) {
        const SharedWrite* write = shared_write(index, cycle);
        if (write == nullptr) return {};
        return {number_of(write->bits, kernel_->code[write->pc].type), true};
    }
    const bool is_written = index < std::ssize(buffer_->writes) && buffer_->writes[index].pc >= 0 &&
                            Cycle{buffer_->writes[index].cycle} <= cycle;
    const Bytes& bytes = is_written ? buffer_->after : buffer_->before;
    return {number_of(element_bits(bytes, buffer_->type, index), buffer_->type), is_written};
}

SheetWindow DataSheet::whole() const {
    // A long strip is folded to about a square.
    const auto square_side = static_cast<std::int64_t>(std::sqrt(static_cast<double>(count_)));
    const std::int64_t length = row_length_.value_or(round_up(std::max<std::int64_t>(square_side, 1), close_up_side));
    return {.row_length = length, .rows = divide_up(count_, length), .columns = length};
}

SheetWindow DataSheet::close_up(const Access& access) const {
    const std::int64_t length = row_length_.value_or(close_up_side);
    SheetWindow window{.row_length = length, .rows = divide_up(count_, length), .columns = length};
    const std::int64_t first = cell_of(first_address(access));
    const auto narrow = [](std::int64_t wanted, std::int64_t& start, std::int64_t& size) {
        if (size <= longest_whole_side) return;
        start = std::clamp<std::int64_t>(wanted / close_up_side * close_up_side, 0, size - close_up_side);
        size = close_up_side;
    };
    narrow(first / length, window.top, window.rows);
    narrow(first % length, window.left, window.columns);
    return window;
}

std::vector<DataSheet> sheets_of(const DataMap& map, const Plan& plan, const WarpLog& log) {
    const LaunchPlan& launch = plan.launches[log.id.launch];
    const std::vector<SignatureParameter> signature =
        signature_of(*plan.scenario.launches[log.id.launch].program, *launch.kernel);
    std::vector<DataSheet> sheets;
    for (const int step : access_steps(log)) {
        const Access& access = *log.steps[step].access;
        if (std::ranges::any_of(sheets, [&](const DataSheet& sheet) { return sheet.holds(access); })) continue;
        if (access.space == ptx::Space::Shared) sheets.emplace_back(map, *launch.kernel, launch.own_smem);
        for (const BufferMap& buffer : map.buffers) {
            const DataSheet flat(buffer, {}, std::nullopt);
            if (flat.holds(access))
                sheets.emplace_back(buffer, name_of(buffer, signature), likely_row_length(flat, launch, log));
        }
    }
    return sheets;
}

std::optional<std::int64_t> lane_stride(const DataSheet& sheet, const Access& access) {
    std::optional<std::int64_t> stride;
    std::optional<std::int64_t> before;
    for (const int lane : Bits(access.lanes)) {
        const std::int64_t cell = sheet.cell_of(access.addresses[lane]);
        if (before && stride && cell - *before != *stride) return std::nullopt;
        if (before) stride = cell - *before;
        before = cell;
    }
    return stride.value_or(0);
}

}  // namespace warpglass
