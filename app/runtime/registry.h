#pragma once

#include <map>
#include <optional>
#include <span>

#include "app/runtime/cuda_api.h"
#include "app/toolchain/program_channel.h"
#include "core/execution/device.h"

namespace warpglass::runtime {

/// The program's kernels and variables, by the host addresses that stand for them.
class Registry {
public:
    struct Kernel {
        int unit = 0;
        std::string name;
        std::optional<Launch> bare;  ///< Made when it is first needed.
        std::optional<int> most_dynamic_smem;
        std::optional<int> carveout_percent;
    };
    struct Variable {
        std::string file;
        ptx::Symbol symbol;
    };

    Registry(const RunnerJob& job, Device& device) : job_(job), device_(device) {}

    void add_kernel(const void* stub, int unit, const std::string& name) {
        kernels_.try_emplace(stub, Kernel{unit, name});
    }
    void add_variable(void* host_copy, int unit, const std::string& name, std::size_t bytes);
    /// The host's copies of the `__managed__` variables lie here.
    void set_managed(std::span<std::uint8_t> copies);

    /// Fails the call for what is no kernel.
    Kernel& kernel(const void* stub);
    /// With its own figures. Rejects one that won't decode.
    const Launch& bare_launch_of(Kernel& kernel) const;
    const Variable* variable(const void* host_copy) const;
    std::span<std::uint8_t> bytes_of(const Variable& variable) {
        return device_.variable(variable.file, variable.symbol);
    }

    /// Whichever side has changed a `__managed__` variable since the last call passes it to the other.
    void reconcile_managed();

private:
    const RunnerJob& job_;
    Device& device_;
    std::map<const void*, Kernel> kernels_;
    std::map<const void*, Variable> variables_;
    std::span<std::uint8_t> managed_;
    std::map<const void*, std::vector<std::uint8_t>> reconciled_;
};

}  // namespace warpglass::runtime
