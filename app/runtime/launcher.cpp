#include "app/runtime/launcher.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <limits>

#include "app/runtime/session.h"
#include "core/driver/capture.h"
#include "core/driver/parallel.h"
#include "core/simulation/estimate.h"
#include "core/simulation/simulate.h"

namespace warpglass::runtime {
namespace {

constexpr std::int64_t most_simulated_instructions = 2'500'000;  // about a second
constexpr std::size_t most_timed_alike = 8;
constexpr int launches_kept_anyhow = 256;

int clamped(std::size_t value) {
    return static_cast<int>(std::min<std::size_t>(value, std::numeric_limits<int>::max()));
}

Dim3 shape_of(dim3 sides) { return {clamped(sides.x), clamped(sides.y), clamped(sides.z)}; }

void check_sides(const char* what, Dim3 shape) {
    const int shortest = std::min({shape.x, shape.y, shape.z});
    constexpr int longest = std::numeric_limits<int>::max();
    if (shortest < 1) reject(problem(ProblemKind::OutOfRange, what, shortest, 1, longest));
    const double count = static_cast<double>(shape.x) * shape.y * shape.z;
    if (count > longest) reject(problem(ProblemKind::OutOfRange, what, fmt::format("{:.0f}", count), 1, longest));
}

cudaError_t error_for(const Problem& refusal) {
    if (needs_opt_in(refusal)) return cudaErrorInvalidValue;
    if (refusal.kind == ProblemKind::OutOfRange) return cudaErrorInvalidConfiguration;
    if (refusal.kind != ProblemKind::CannotLaunch) return cudaErrorNotSupported;
    switch (static_cast<Obstacle>(std::stoi(refusal.details.front()))) {
        case Obstacle::RegistersPerThread:
        case Obstacle::RegistersPerBlock:
        case Obstacle::Barriers: return cudaErrorLaunchOutOfResources;
        case Obstacle::StaticSharedMemory:
        case Obstacle::SharedMemory:
        case Obstacle::LaunchBounds: return cudaErrorInvalidValue;
        default: return cudaErrorInvalidConfiguration;
    }
}

cudaError_t error_for(FaultKind fault) {
    switch (fault) {
        case FaultKind::OutOfBounds:
        case FaultKind::ReadOnly: return cudaErrorIllegalAddress;
        case FaultKind::Misaligned: return cudaErrorMisalignedAddress;
        case FaultKind::AssertionFailed: return cudaErrorAssert;
        case FaultKind::SpinDeadlock:
        case FaultKind::EndlessLoop:
        case FaultKind::CycleLimit: return cudaErrorLaunchTimeout;
        default: return cudaErrorLaunchFailure;
    }
}

std::int64_t bytes_in(const Scenario& scenario) {
    std::int64_t bytes = 0;
    for (const auto& [name, buffer] : scenario.buffers) bytes += buffer.data ? std::ssize(*buffer.data) : 0;
    return bytes;
}

/// Leaves the launch untimed when the model can't hold it.
void time_launch(const Scenario& scenario, ProgramLaunch& launch) {
    const Result<Plan> plan = make_plan(scenario);
    if (!plan || plan->obstacle) return;
    if (launch.warp_instructions > most_simulated_instructions) {
        const Result<Estimate> estimated = estimate(*plan);
        if (estimated && !estimated->fault) launch.time_us = estimated->time_us;
        launch.is_estimated = true;
        return;
    }
    const Result<Run> run = simulate(std::make_shared<const Plan>(*plan), {}, {.threads = core_count()});
    if (run && !run->fault) launch.time_us = run->time_us;
}

}  // namespace

Scenario Launcher::scenario_of(Registry::Kernel& kernel, Dim3 grid, Dim3 block, int dynamic_smem) const {
    Launch launch = session_.registry.bare_launch_of(kernel);
    launch.grid = grid;
    launch.block = launch.own.block = block;
    launch.dynamic_smem = {dynamic_smem};
    Scenario scenario = session_.job.chip;
    scenario.launches = {launch};
    if (kernel.carveout_percent) scenario.carveout = session_.gpu.arch.smem_per_sm / 100 * *kernel.carveout_percent;
    return scenario;
}

int Launcher::most_dynamic_smem(const Registry::Kernel& kernel, const ptx::Kernel& code) const {
    return kernel.most_dynamic_smem.value_or(std::max(0, session_.gpu.arch.smem_per_block_default - code.static_smem));
}

Plan Launcher::plan(Registry::Kernel& kernel, const ProgramLaunch& launch, void** arguments) const {
    check_sides("grid", launch.grid);
    check_sides("block", launch.block);
    Scenario scenario = scenario_of(kernel, launch.grid, launch.block, launch.dynamic_smem);
    Launch& asked = scenario.launches.front();
    asked.stream = launch.stream;
    const auto code = value_or_reject(asked.program->kernel(asked.kernel, asked.build));
    if (arguments == nullptr && !code->parameters.empty()) fail(cudaErrorInvalidValue);
    std::vector<std::uint8_t> parameters(code->parameter_bytes);
    for (std::size_t i = 0; i < code->parameters.size(); ++i)
        std::memcpy(&parameters[code->parameters[i].offset], arguments[i], code->parameters[i].bytes);

    Plan call = value_or_reject(plan_call(scenario, parameters));
    if (call.obstacle) reject(*call.obstacle);
    const int allowed = most_dynamic_smem(kernel, *code);
    if (launch.dynamic_smem > allowed)
        reject(problem(ProblemKind::OutOfRange, opt_in_attribute, launch.dynamic_smem, 0, allowed));
    return call;
}

void Launcher::refuse(ProgramLaunch launch, const Problem& why) {
    launch.refusal = why;
    const bool is_new = refused_lines_.emplace(launch.place.file, launch.place.line).second;
    if (is_new || launch.order < most_program_steps) {
        session_.reporter.send(launch);
        ++listed_;
    }
    fail(error_for(why));
}

void Launcher::launch(Registry::Kernel& kernel, const Configuration& configuration, void** arguments) {
    ProgramLaunch launch{.order = session_.reporter.next_step(),
                         .unit = kernel.unit,
                         .kernel = kernel.name,
                         .place = configuration.place,
                         .grid = shape_of(configuration.grid),
                         .block = shape_of(configuration.block),
                         .dynamic_smem = clamped(configuration.dynamic_smem),
                         .stream = session_.timeline.stream_of(configuration.stream)};
    const Result<Plan> call = attempt([&] { return plan(kernel, launch, arguments); });
    if (!call) refuse(launch, call.error());
    const LaunchPlan& planned = call->launches.front();
    launch.blocks_per_sm = planned.occupancy.blocks_per_sm;
    launch.occupancy = planned.occupancy.fraction;

    session_.timeline.begin_work(launch.stream);
    session_.registry.reconcile_managed();
    run(*call, launch);
    session_.registry.reconcile_managed();

    // A launch that leaves half of the SMs idle has room for another beside it.
    const bool fills_chip = 2 * launch.grid.count() > session_.gpu.timing.sms;
    const double busy_us = launch.time_us ? *launch.time_us + session_.gpu.timing.launch_us : 0;
    launch.start_us = session_.timeline.add_work(launch.stream, fills_chip ? Engine::Compute : Engine::None, busy_us);

    listed_as_.push_back(listed_);
    const std::vector<Finding> findings = new_findings();
    if (launch.order < most_program_steps || launch.fault || !findings.empty()) {
        session_.reporter.send(launch);
        ++listed_;
    }
    for (const Finding& finding : findings) session_.reporter.send(finding);
    if (launch.fault) explain(*launch.fault, launch);
}

void Launcher::run(const Plan& call, ProgramLaunch& launch) {
    const std::string alike =
        fmt::format("{} {} {} {}", launch.unit, launch.kernel, shape_text(launch.grid), shape_text(launch.block));
    History& history = histories_[alike];
    const std::vector<std::uint8_t>& parameters = call.launches.front().arguments.parameters;
    const bool wants_time = session_.job.times_launches || session_.timeline.is_being_timed();
    const bool is_timed =
        wants_time && !history.times_us.contains(parameters) && history.times_us.size() < most_timed_alike;
    // Repeats may fill only half of the room, so that each kernel's first launch finds some.
    const bool has_room = history.kept == 0
                              ? kept_bytes_ < most_kept_bytes
                              : kept_bytes_ < most_kept_bytes / 2 && kept_launches_ < launches_kept_anyhow;
    const bool is_kept = session_.job.keeps_launches && has_room && launch.order < most_program_steps;

    std::optional<Scenario> scenario;
    if (is_timed || is_kept) {
        scenario = capture_launch(call, session_.workload.device);
        scenario->launches.front().stream = 0;
    }
    const UntimedLaunch outcome = run_with_progress(call, launch.kernel);
    std::fwrite(outcome.output.data(), 1, outcome.output.size(), stdout);
    launch.warp_instructions = outcome.instructions;
    launch.fault = outcome.fault;
    if (launch.fault) launch.fault->launch = 0;  // as in the launch's own scenario

    if (is_timed && !launch.fault) {
        time_launch(*scenario, launch);
        if (launch.time_us) history.last_time_us = history.times_us[parameters] = *launch.time_us;
    } else if (wants_time && !launch.fault) {
        launch.time_us = history.times_us.contains(parameters) ? history.times_us[parameters] : history.last_time_us;
        launch.is_estimated = true;
    }
    if (is_kept && kept_bytes_ + bytes_in(*scenario) <= most_kept_bytes) {
        kept_bytes_ += bytes_in(*scenario);
        ++kept_launches_;
        ++history.kept;
        launch.scenario = std::make_shared<const Scenario>(std::move(*scenario));
    }
}

UntimedLaunch Launcher::run_with_progress(const Plan& call, const std::string& kernel) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds period(250);
    const auto blocks = static_cast<double>(call.launches.front().grid.count());
    Clock::time_point due = Clock::now() + period;
    UntimedOptions options;
    options.should_continue = [&](std::int64_t ended) {
        if (Clock::now() < due) return true;
        due = Clock::now() + period;
        session_.reporter.send(ProgramProgress{kernel, static_cast<double>(ended) / blocks});
        return true;
    };
    return run_grid(session_.workload.add_launch(call, 0), options);
}

std::vector<Finding> Launcher::new_findings() {
    std::vector<Finding> fresh;
    if (!session_.job.checks) return fresh;
    for (Finding finding : session_.checkers.findings()) {
        const bool is_new = findings_.emplace(finding.kind, finding.at.place.file, finding.at.place.line).second;
        if (!is_new) continue;
        finding.at.launch = listed_as_.at(finding.at.launch);
        if (finding.other) finding.other->launch = listed_as_.at(finding.other->launch);
        fresh.push_back(std::move(finding));
    }
    return fresh;
}

/// A kernel sees only that an address is not the device's. The host knows what it is.
void Launcher::explain(const Fault& fault, const ProgramLaunch& launch) {
    session_.sticky_error = error_for(fault.kind);
    if (fault.kind != FaultKind::OutOfBounds || fault.space != ptx::Space::Global) return;
    const Memory::Block* block = session_.memory.block_at(fault.address);
    if (block != nullptr && block->freed) {
        session_.reporter.find({HostMistake::UseAfterFree, launch.place, launch.kernel, *block->freed});
    } else if (fault.parameter < 0 || std::abs(fault.offset) > static_cast<std::int64_t>(AddressSpace::gap)) {
        // Nearer than that, it is an overrun of memory that the host shares.
        if (is_host_address(fault.address))
            session_.reporter.find({HostMistake::HostPointerInKernel, launch.place, launch.kernel});
    }
}

}  // namespace warpglass::runtime
