#pragma once

#include <QCoreApplication>
#include <QString>

#include "app/toolchain/execute.h"

namespace warpglass {

/// Words what happened in a program's run.
class ProgramRunText {
    Q_DECLARE_TR_FUNCTIONS(ProgramRunText)

public:
    /// A few words, for a headline.
    static QString title(const HostFinding& finding);
    /// What happened, and what to do.
    static QString account(const HostFinding& finding);
    /// Both, after `file:line: `.
    static QString of(const HostFinding& finding);
    static QString of(const ProgramNotice& notice);
    /// The launch's fault or refusal, after `file:line: `. Empty when it has neither.
    static QString trouble(const ProgramLaunch& launch, const ExecResult& result, const Scenario& chip);
    static QString name(CopyKind kind);
    /// How a program ended that crashed or was stopped; else empty.
    static QString ending(const ExecResult& result);
};

/// The `kind` of a finding in JSON.
std::string_view kind_name(HostMistake mistake);

/// The launch with its kernel and shape but no arguments, which is enough to name its parameters.
Launch launch_of(const ProgramLaunch& launch, const ExecResult& result);

}  // namespace warpglass
