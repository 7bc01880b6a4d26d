#include "core/gpu/catalog.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/gpu/presets.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

const Card& nearest_card(const Architecture& arch) {
    const auto distance = [&](const Card& card) {
        const int steps = std::abs(card.major - arch.major) * 100 + std::abs(card.minor - arch.minor);
        return std::pair(!card.stands_for_its_architecture, steps);
    };
    const auto all = cards();
    return *std::ranges::min_element(all, {}, distance);
}

std::vector<Gpu> build_catalog() {
    std::vector<Gpu> catalog{textbook_gpu(), research_gpu()};
    const auto known = architectures();
    for (const Card& card : cards()) {
        const Architecture& arch = *std::ranges::find_if(
            known, [&](const Architecture& each) { return each.major == card.major && each.minor == card.minor; });
        catalog.push_back(
            {std::string(card.id), std::string(card.name), GpuKind::Card, arch, timing_of(card, arch), {}});
    }
    for (const Architecture& arch : known) {
        const std::string id = fmt::format("sm_{}{}", arch.major, arch.minor);
        catalog.push_back({id, arch.family, GpuKind::Architecture, arch, timing_of(nearest_card(arch), arch), {}});
    }
    return catalog;
}

/// Reduces the ways people write one GPU to one: no brand words, and `sm_90a`, `compute_90` and `9.0` all as `90`.
std::string lookup_key(std::string_view name) {
    std::string key = folded(name);
    for (const std::string_view prefix : {"nvidia", "geforce", "tesla", "compute", "sm", "cc"}) {
        if (key.starts_with(prefix)) key.erase(0, prefix.size());
    }
    key = replaced(replaced(key, "laptopgpu", "laptop"), "mobile", "laptop");
    if (key.size() > 2 && key.find_first_not_of("0123456789") == key.size() - 1 &&
        (key.ends_with('a') || key.ends_with('f'))) {
        key.pop_back();
    }
    // Spreadsheets save 8.0 as 8.
    const auto major = to_integer(name);
    return major && *major <= architectures().back().major ? key + "0" : key;
}

bool goes_by(const Gpu& gpu, const std::string& key) {
    if (key == lookup_key(gpu.id)) return true;
    if (gpu.kind == GpuKind::Architecture) return false;
    if (key == lookup_key(gpu.name)) return true;
    const Card* card = card_of(gpu);
    return card != nullptr && std::ranges::count(card->other_names, key, lookup_key) > 0;
}

}  // namespace

std::span<const Gpu> gpu_catalog() {
    static const std::vector<Gpu> catalog = build_catalog();
    return catalog;
}

Result<Gpu> find_gpu(std::string_view name) {
    const std::string key = lookup_key(name);
    std::vector<std::string> ids;
    for (const Gpu& gpu : gpu_catalog()) {
        if (goes_by(gpu, key)) return gpu;
        ids.push_back(gpu.id);
    }
    return failure(problem(ProblemKind::UnknownGpu, name, nearest(key, ids)));
}

const Card* card_of(const Gpu& gpu) {
    if (gpu.kind == GpuKind::Architecture) return &nearest_card(gpu.arch);
    const auto all = cards();
    const auto found = std::ranges::find(all, gpu.id, &Card::id);
    return found == all.end() ? nullptr : &*found;
}

}  // namespace warpglass
