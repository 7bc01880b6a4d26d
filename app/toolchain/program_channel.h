#pragma once

#include <optional>
#include <string>

#include "app/toolchain/program_events.h"
#include "core/scenario/program_json.h"

/// What passes between Warpglass and the runner, the child process in which a program runs. The runner is built with
/// this too, so it uses no Qt. Both sides are of one build, and the format is nobody else's.
namespace warpglass {

// The files in the job's folder.
inline constexpr const char* job_file = "job.json";
inline constexpr const char* program_file = "program.so";
inline constexpr const char* events_file = "events.jsonl";  ///< An event a line.
inline constexpr const char* memory_file = "memory.bin";    ///< The buffers of the launches that are kept.

inline constexpr int most_program_steps = 10'000;
inline constexpr std::int64_t most_kept_bytes = 512 << 20;

struct RunnerJob {
    Programs programs;
    Scenario chip;
    Build build = Build::Optimized;
    bool checks = true;
    bool times_launches = false;
    bool keeps_launches = true;
};

std::string job_text(const RunnerJob& job);
RunnerJob read_job(const std::string& text);

/// One line. A launch's buffers are written to `memory`.
std::string event_line(const ProgramEvent& event, const Programs& programs, std::ostream& memory);
/// Unset for a line that is no event, as after a program has overwritten the runtime's memory.
std::optional<ProgramEvent> read_event(const std::string& line, const Programs& programs, std::istream& memory);

}  // namespace warpglass
