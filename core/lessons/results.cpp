#include "core/lessons/results.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace warpglass {
namespace {

constexpr int listed_cells = 8;

struct FinalBuffer {
    std::string key;
    int launch = 0;
    const PlannedBuffer* planned = nullptr;
    const Bytes* bytes = nullptr;
};

std::vector<FinalBuffer> final_buffers(const Plan& plan, const UntimedRun& run) {
    std::vector<FinalBuffer> buffers;
    for (int launch = 0; launch < count_of(plan.launches); ++launch) {
        const std::vector<PlannedBuffer>& planned = plan.launches[launch].arguments.buffers;
        for (int index = 0; index < count_of(planned); ++index) {
            buffers.push_back({.key = std::to_string(buffers.size()),
                               .launch = launch,
                               .planned = &planned[index],
                               .bytes = &run.launches[launch].buffers[index]});
        }
    }
    return buffers;
}

/// Zero past the end.
std::uint64_t bits_at(const Bytes& bytes, std::int64_t index, std::size_t size) {
    std::uint64_t bits = 0;
    const std::size_t start = index * size;
    if (start + size <= bytes.size()) std::memcpy(&bits, &bytes[start], size);
    return bits;
}

double real_of(std::uint64_t bits, ptx::Type type) {
    if (type == ptx::Type::F64) return std::bit_cast<double>(bits);
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

bool agrees(const WrongCell& cell, ptx::Type type, double tolerance) {
    if (cell.bits == cell.expected_bits) return true;
    if (type != ptx::Type::F32 && type != ptx::Type::F64) return false;
    const double value = real_of(cell.bits, type);
    const double expected = real_of(cell.expected_bits, type);
    if (!std::isfinite(expected)) return std::isnan(expected) && std::isnan(value);
    return std::abs(value - expected) <= tolerance * std::max(1.0, std::abs(expected));
}

Difference compare(const FinalBuffer& buffer, const Bytes& expected, double tolerance) {
    const ptx::Type type = buffer.planned->spec.type;
    const std::size_t size = ptx::size_of(type);
    Difference difference{.launch = buffer.launch, .parameter = buffer.planned->parameter, .type = type};
    difference.cells = static_cast<std::int64_t>(std::max(buffer.bytes->size(), expected.size()) / size);
    difference.is_wrong.resize(difference.cells);
    for (std::int64_t index = 0; index < difference.cells; ++index) {
        const WrongCell cell{index, bits_at(*buffer.bytes, index, size), bits_at(expected, index, size)};
        if (agrees(cell, type, tolerance)) continue;
        ++difference.wrong_cells;
        difference.is_wrong[index] = true;
        if (count_of(difference.first) < listed_cells) difference.first.push_back(cell);
    }
    return difference;
}

}  // namespace

UntimedOptions untimed_options(std::int64_t most_instructions, const Observer& observer) {
    return {.most_instructions = most_instructions, .threads = 1, .should_continue = observer.should_continue};
}

Results results_of(const Plan& plan, const UntimedRun& run) {
    Results results;
    for (const FinalBuffer& buffer : final_buffers(plan, run)) {
        // A buffer that the reference leaves alone is an input, or scratch space that others may use as they like.
        if (*buffer.bytes == buffer.planned->initial_bytes()) continue;
        const BufferSpec& spec = buffer.planned->spec;
        results[buffer.key] = {.spec = fmt::format("{}[{}]", element_type_name(spec.type), spec.count),
                               .data = std::make_shared<const Bytes>(*buffer.bytes)};
    }
    return results;
}

std::optional<Difference> difference_from(const Results& expected, const Plan& plan, const UntimedRun& run,
                                          double tolerance) {
    for (const FinalBuffer& buffer : final_buffers(plan, run)) {
        const auto wanted = expected.find(buffer.key);
        if (wanted == expected.end() || !wanted->second.data) continue;
        Difference difference = compare(buffer, *wanted->second.data, tolerance);
        if (difference.wrong_cells > 0) return difference;
    }
    return std::nullopt;
}

}  // namespace warpglass
