#include "app/runtime/session.h"

#include <iterator>
#include <utility>

namespace warpglass::runtime {
namespace {

Session* session = nullptr;
thread_local cudaError_t threads_error = cudaSuccess;

RunnerJob job_in(const std::filesystem::path& folder) {
    std::ifstream file(folder / job_file, std::ios::binary);
    return read_job(std::string(std::istreambuf_iterator<char>(file), {}));
}

}  // namespace

Session::Session(const std::filesystem::path& folder)
    : job(job_in(folder)),
      gpu(value_or_reject(gpu_of(job.chip))),
      reporter(folder, job),
      workload(job.checks ? checkers.listeners() : std::vector<Listener*>()),
      memory(workload.device, reporter),
      registry(job, workload.device),
      timeline(workload.streams),
      launcher(*this) {}

void Session::open(const std::filesystem::path& folder) {
    delete std::exchange(session, nullptr);
    session = new Session(folder);
}

Session& Session::current() { return *session; }

cudaError_t Session::call(const std::function<void(Session&)>& work) {
    const std::scoped_lock lock(session->mutex);
    cudaError_t error = session->sticky_error;
    try {
        if (error == cudaSuccess) work(*session);
    } catch (const CallFailed& failed) {
        error = failed.error;
    } catch (const Rejection&) {
        error = cudaErrorInvalidDeviceFunction;
    } catch (const std::bad_alloc&) {
        error = cudaErrorMemoryAllocation;
    }
    if (error != cudaSuccess) threads_error = error;
    return error;
}

cudaError_t Session::last_error(bool takes) {
    const std::scoped_lock lock(session->mutex);
    const cudaError_t error = threads_error;
    if (takes) threads_error = cudaSuccess;
    return session->sticky_error == cudaSuccess ? error : session->sticky_error;
}

}  // namespace warpglass::runtime
