#include "app/gui/model/extra_runs.h"

#include <algorithm>
#include <utility>

#include "core/analysis/data_map.h"

namespace warpglass {
namespace {

constexpr std::size_t most_remembered = 1024;

/// Its buffers, and the registers and local memory of the threads that are on the chip at once.
std::int64_t bytes_to_run(const Scenario& scenario) {
    const Result<Plan> plan = make_plan(scenario);
    if (!plan) return 0;
    std::int64_t bytes = 0;
    for (const auto& [name, buffer] : scenario.buffers) {
        if (buffer.data) bytes += std::ssize(*buffer.data);
    }
    for (const LaunchPlan& launch : plan->launches) {
        for (const PlannedBuffer& buffer : launch.arguments.buffers)
            bytes += buffer.spec.count * ptx::size_of(buffer.spec.type);
        const std::int64_t room = std::int64_t{launch.block_limit} * plan->gpu.timing.sms;
        const std::int64_t threads = std::min(launch.grid.count(), room) * launch.block().count();
        const ptx::Kernel& kernel = *launch.kernel;
        bytes += threads * (kernel.local_bytes + 4 * kernel.narrow_rows + 8 * kernel.wide_rows);
    }
    return bytes;
}

}  // namespace

std::int64_t bytes_held_by(const Run& run) {
    std::size_t bytes = run.blocks.size() * sizeof(BlockRecord) + run.epochs.size() * run.sms.size() * sizeof(SmEpoch);
    for (const LaunchRecord& launch : run.launches) {
        for (const Buffer& buffer : launch.buffers) bytes += buffer.bytes.size();
    }
    return static_cast<std::int64_t>(bytes);
}

std::int64_t bytes_held_by(const DataMap& map) {
    std::size_t bytes = map.shared.size() * sizeof(SharedWrite);
    for (const BufferMap& buffer : map.buffers)
        bytes += buffer.before.size() + buffer.after.size() + buffer.writes.size() * sizeof(CellWrite);
    return static_cast<std::int64_t>(bytes);
}

ExtraRuns::ExtraRuns(const Budget& budget) : budget_(budget) { pool_.setMaxThreadCount(budget.threads); }

ExtraRuns::~ExtraRuns() {
    for (const auto& task : running_) task->is_cancelled = true;
}

const ExtraRuns::Answer* ExtraRuns::cached(const std::string& kind, const Scenario& scenario) {
    const auto found = std::ranges::find_if(
        cache_, [&](const Remembered& entry) { return entry.kind == kind && entry.scenario == scenario; });
    if (found == cache_.end()) return nullptr;
    cache_.splice(cache_.begin(), cache_, found);
    return &cache_.front().answer;
}

void ExtraRuns::remember(const Request& request, const Answer& answer) {
    // The key keeps a program's data alive too.
    Answer counted = answer;
    for (const auto& [name, buffer] : request.scenario.buffers) {
        if (buffer.data) counted.bytes += std::ssize(*buffer.data);
    }
    if (counted.bytes > budget_.cache_bytes) return;
    cache_.push_front({request.kind, request.scenario, counted});
    std::int64_t bytes = 0;
    for (const Remembered& entry : cache_) bytes += entry.answer.bytes;
    while (bytes > budget_.cache_bytes || cache_.size() > most_remembered) {
        bytes -= cache_.back().answer.bytes;
        cache_.pop_back();
    }
}

void ExtraRuns::submit(std::vector<Request> requests) {
    std::vector<std::shared_ptr<Task>> tasks;
    for (Request& request : requests) {
        const auto task = std::make_shared<Task>();
        task->bytes = bytes_to_run(request.scenario);
        task->request = std::move(request);
        tasks.push_back(task);
    }
    waiting_.insert(waiting_.begin(), tasks.begin(), tasks.end());
    start_what_fits();
}

void ExtraRuns::withdraw(const void* owner) {
    std::erase_if(waiting_, [&](const auto& task) { return task->request.owner == owner; });
    for (const auto& task : running_) {
        if (task->request.owner == owner) task->is_cancelled = true;
    }
}

bool ExtraRuns::has_room_for(const Task& task) const {
    std::int64_t bytes = task.bytes;
    for (const auto& other : running_) bytes += other->bytes;
    return running_.empty() || (count_of(running_) < budget_.threads && bytes <= budget_.running_bytes);
}

void ExtraRuns::start_what_fits() {
    while (!waiting_.empty() && has_room_for(*waiting_.front())) {
        const std::shared_ptr<Task> task = waiting_.front();
        waiting_.pop_front();
        running_.push_back(task);
        pool_.start([this, task] {
            const Observer observer{.should_continue = [&](Cycle) { return !task->is_cancelled; }};
            const Result<Answer> answer =
                attempt_anything([&] { return task->request.work(task->request.scenario, observer); });
            QMetaObject::invokeMethod(this, [this, task, answer] { finish(task, answer); }, Qt::QueuedConnection);
        });
    }
}

void ExtraRuns::finish(const std::shared_ptr<Task>& task, const Result<Answer>& answer) {
    std::erase(running_, task);
    if (!task->is_cancelled) {
        if (answer) remember(task->request, *answer);
        task->request.deliver(answer);
    }
    start_what_fits();
}

}  // namespace warpglass
