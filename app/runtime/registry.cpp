#include "app/runtime/registry.h"

#include <algorithm>

#include "core/scenario/plan.h"
#include "core/simulation/first_launch.h"

namespace warpglass::runtime {

void Registry::add_variable(void* host_copy, int unit, const std::string& name, std::size_t bytes) {
    const Program& program = *job_.programs.at(unit);
    // One that no kernel uses may be missing from the PTX. The host can still copy to it and back.
    Variable variable{program.text().name + ".ptx",
                      {.name = name, .space = ptx::Space::Const, .bytes = static_cast<std::int64_t>(bytes)}};
    for (const ptx::Symbol& symbol : program.variables(job_.build).value_or(std::vector<ptx::Symbol>())) {
        if (symbol.name == name) variable.symbol = symbol;
    }
    variables_.try_emplace(host_copy, variable);
    reconcile_managed();
}

void Registry::set_managed(std::span<std::uint8_t> copies) {
    if (!managed_.empty() || copies.empty()) return;
    managed_ = copies;
    // A kernel may be handed a pointer to one of them.
    device_.map_host_memory(copies);
    reconcile_managed();
}

Registry::Kernel& Registry::kernel(const void* stub) {
    const auto found = kernels_.find(stub);
    if (found == kernels_.end()) fail(cudaErrorInvalidDeviceFunction);
    return found->second;
}

const Launch& Registry::bare_launch_of(Kernel& kernel) const {
    if (!kernel.bare) {
        kernel.bare = bare_launch(job_.programs.at(kernel.unit), kernel.name, job_.build);
        kernel.bare->made_up = {};
        // A compiler for this GPU would spill the rest.
        kernel.bare->regs = std::min(kernel.bare->regs, value_or_reject(gpu_of(job_.chip)).arch.max_regs_per_thread);
    }
    return *kernel.bare;
}

const Registry::Variable* Registry::variable(const void* host_copy) const {
    const auto found = variables_.find(host_copy);
    return found == variables_.end() ? nullptr : &found->second;
}

void Registry::reconcile_managed() {
    const auto end = variables_.lower_bound(managed_.data() + managed_.size());
    for (auto entry = variables_.lower_bound(managed_.data()); entry != end; ++entry) {
        const std::span<std::uint8_t> on_device = bytes_of(entry->second);
        const auto on_host = managed_.subspan(address_of(entry->first) - address_of(managed_.data()), on_device.size());
        std::vector<std::uint8_t>& last = reconciled_[entry->first];
        for (std::size_t i = 0; i < last.size(); ++i) {
            if (on_host[i] != last[i]) on_device[i] = on_host[i];
        }
        std::ranges::copy(on_device, on_host.begin());
        last.assign(on_device.begin(), on_device.end());
    }
}

}  // namespace warpglass::runtime
