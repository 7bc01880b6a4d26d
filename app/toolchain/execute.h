#pragma once

#include <QByteArray>
#include <QStringList>
#include <functional>

#include "app/toolchain/compile.h"
#include "app/toolchain/program_channel.h"

/// Builds a whole program and runs it in a child process, with the user's rights. Call it only when the user asks.
namespace warpglass {

struct ExecRequest {
    std::vector<CompileRequest> files;  ///< Their `sm` comes from the GPU. The compiler is always clang.
    Scenario chip;                      ///< The GPU and its settings; its launches are ignored.
    Build build = Build::Optimized;
    QStringList arguments;
    QString working_folder;  ///< Empty for our own.
    bool checks = true;
    bool times_launches = false;
    bool keeps_launches = true;  ///< Whether launches get scenarios, as far as `most_kept_bytes` goes.

    QByteArray input;
    bool shares_input = false;   ///< It reads our standard input, in place of `input`.
    bool shares_output = false;  ///< It writes to our standard output, in place of `ExecResult::output`.
    bool shares_errors = false;  ///< The same for standard error, which else is a part of the output.
};

inline constexpr int most_program_output = 8 << 20;

/// Each is optional, and is called on the thread of `execute`.
struct ExecObserver {
    std::function<bool()> is_cancelled;  ///< True ends the build, or kills the program.
    std::function<void()> started;       ///< The build is over.
    std::function<void(const QByteArray&)> output;
    std::function<void(const ProgramEvent&)> event;
};

enum class Ending : std::uint8_t { NotBuilt, Exited, Crashed, Stopped };

struct ExecResult {
    Ending ending = Ending::NotBuilt;
    std::optional<Problem> problem;  ///< Why it was not built.
    std::vector<Diagnostic> errors;  ///< All of the compiler's.
    std::vector<Skipped> notes;
    int exit_status = 0;  ///< After a crash, 128 and the signal.

    QByteArray output;
    bool is_output_cut = false;
    std::vector<std::shared_ptr<const Program>> programs;  ///< One for each file.
    /// Past `most_program_steps`, only launches with a fault or a finding are listed, and one refusal for each line.
    std::vector<ProgramLaunch> launches;
    std::vector<ProgramCopy> copies;
    std::vector<Finding> findings;
    std::vector<HostFinding> host_findings;
    std::vector<ProgramNotice> notices;
};

/// It blocks. What happened before a crash or a stop is in the result.
ExecResult execute(const ExecRequest& request, const ExecObserver& observer = {});

}  // namespace warpglass
