#include "core/scenario/buffers.h"

#include <algorithm>

#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr std::string_view pointer_type = "ptr";
/// Past any launch's own buffers, which count from 0.
constexpr std::uint64_t first_shared_salt = 1 << 20;

bool holds_pointers(std::string_view text) { return lower_case(trimmed(text)).starts_with(pointer_type); }

/// The same buffer as zeroed 64-bit integers.
std::optional<BufferSpec> shape_of_pointers(std::string_view text, const Names& names) {
    const std::string_view shape = trimmed(text.substr(0, text.find(':'))).substr(pointer_type.size());
    return parse_buffer(fmt::format("u64{}", shape), names);
}

}  // namespace

Bytes PlannedBuffer::initial_bytes() const {
    Bytes bytes(size());
    fill_part(bytes, 0);
    return bytes;
}

void PlannedBuffer::fill_part(std::span<std::uint8_t> into, std::uint64_t offset) const {
    if (!data) {
        spec.fill_part(into, static_cast<std::int64_t>(offset / ptx::size_of(spec.type)), salt);
    } else if (offset < data->size()) {
        std::copy_n(data->begin() + offset, std::min<std::size_t>(into.size(), data->size() - offset), into.begin());
    }
}

BufferPlanner::BufferPlanner(const std::map<std::string, SharedBuffer>& shared, const Names& names) {
    for (const auto& [name, buffer] : shared) {
        const auto spec =
            holds_pointers(buffer.spec) ? shape_of_pointers(buffer.spec, names) : parse_buffer(buffer.spec, names);
        if (name.empty() || !spec || spec->start != 0) reject(problem(ProblemKind::BadBuffer, name, buffer.spec));
        shared_.push_back(
            {.name = name, .spec = *spec, .salt = first_shared_salt + shared_.size(), .data = buffer.data});
        const bool data_fits = !buffer.data || buffer.data->size() <= shared_.back().size();
        if (!data_fits) reject(problem(ProblemKind::BadBuffer, name, buffer.spec));
        if (buffer.address) addresses_.reserve(*buffer.address, shared_.back().size());
    }
    for (PlannedBuffer& buffer : shared_) {
        place(buffer);
        const std::optional<std::uint64_t> kept = shared.at(buffer.name).address;
        if (!kept) continue;
        // A program's pinned memory may start anywhere in a line, and both addresses must be aligned alike.
        const std::uint64_t skew = *kept % AddressSpace::alignment;
        if (skew != 0) addresses_.place(skew);
        buffer.address = *kept;
        buffer.dense_address += skew;
    }
    check_overlaps();
    // Pointers come last, since they may lead to any buffer.
    for (PlannedBuffer& buffer : shared_) {
        const std::string& text = shared.at(buffer.name).spec;
        if (!holds_pointers(text)) continue;
        const std::optional<PlannedBuffer> filled = parse(text, names);
        if (!filled) reject(problem(ProblemKind::BadBuffer, buffer.name, text));
        buffer.spec = filled->spec;
    }
}

void BufferPlanner::check_overlaps() const {
    std::map<std::uint64_t, const PlannedBuffer*> by_address;
    const auto refuse = [](const PlannedBuffer& buffer) {
        reject(problem(ProblemKind::BadBuffer, buffer.name, fmt::format("{:#x}", buffer.address)));
    };
    for (const PlannedBuffer& buffer : shared_) {
        if (by_address.contains(buffer.address) || ptx::space_at(buffer.address) != ptx::Space::Global) refuse(buffer);
        by_address[buffer.address] = &buffer;
    }
    std::uint64_t end = 0;
    for (const auto& [address, buffer] : by_address) {
        if (address < end) refuse(*buffer);
        end = address + buffer->size();
    }
}

bool BufferPlanner::is_reference(std::string_view text) { return trimmed(text).starts_with('@'); }

PlannedBuffer BufferPlanner::referred_to(std::string_view text, const Names& names) const {
    const std::string_view reference = trimmed(text).substr(1);
    const std::size_t plus = reference.find('+');
    const std::string_view name = trimmed(reference.substr(0, plus));
    const auto found = std::ranges::lower_bound(shared_, name, {}, &PlannedBuffer::name);
    if (found == shared_.end() || found->name != name) reject(problem(ProblemKind::UnknownBuffer, name));

    PlannedBuffer buffer = *found;
    if (plus == std::string_view::npos) return buffer;
    const std::optional<std::int64_t> start = evaluate(reference.substr(plus + 1), names);
    if (!start || *start < 0 || *start > buffer.spec.count) reject(problem(ProblemKind::BadBuffer, name, text));
    buffer.spec.start = *start;
    return buffer;
}

std::optional<PlannedBuffer> BufferPlanner::parse(std::string_view text, const Names& names) const {
    const bool of_pointers = holds_pointers(text);
    const std::optional<BufferSpec> spec = of_pointers ? shape_of_pointers(text, names) : parse_buffer(text, names);
    if (!spec) return std::nullopt;
    PlannedBuffer buffer{.spec = *spec};
    const std::size_t colon = text.find(':');
    if (!of_pointers || colon == std::string_view::npos) return buffer;

    for (const std::string_view item : split(text.substr(colon + 1), ',')) {
        const bool is_null = trimmed(item) == "0" || trimmed(item) == "null";
        if (!is_null && !is_reference(item)) return std::nullopt;
        buffer.spec.pattern.push_back(is_null ? 0 : referred_to(item, names).pointer());
    }
    return buffer;
}

void BufferPlanner::place(PlannedBuffer& buffer) {
    const std::uint64_t total = addresses_.dense_bytes() + buffer.size();
    if (total > limits::buffer_bytes) reject(past_limit(Limit::BufferBytes, total, limits::buffer_bytes));
    const AddressSpace::Placed placed = addresses_.place(buffer.size());
    buffer.address = placed.address;
    buffer.dense_address = placed.dense_address;
}

}  // namespace warpglass
