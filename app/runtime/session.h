#pragma once

#include <functional>
#include <mutex>

#include "app/runtime/launcher.h"
#include "app/runtime/memory.h"
#include "app/runtime/registry.h"
#include "app/runtime/timeline.h"
#include "core/analysis/checkers.h"
#include "core/driver/workload.h"

namespace warpglass::runtime {

/// The one GPU that the program sees. It outlives `main`, since the program's own destructors may call it.
class Session {
public:
    /// It ends an earlier session.
    static void open(const std::filesystem::path& folder);
    static Session& current();

    /// Runs one of the API's calls, and gives its status. After a kernel's fault every call fails with that.
    static cudaError_t call(const std::function<void(Session&)>& work);
    /// The calling thread's last error. Taking it clears it, unless it is a kernel's fault.
    static cudaError_t last_error(bool takes);

    RunnerJob job;
    Gpu gpu;
    Reporter reporter;
    Checkers checkers;
    Workload workload;
    Memory memory;
    Registry registry;
    Timeline timeline;
    Launcher launcher;
    cudaError_t sticky_error = cudaSuccess;
    std::recursive_mutex mutex;

private:
    explicit Session(const std::filesystem::path& folder);
};

}  // namespace warpglass::runtime
