#include "app/toolchain/process.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include "core/support/problem.h"

namespace warpglass {
namespace {

constexpr int most_seconds = 60;
constexpr qsizetype most_output = 4 << 20;

QString first_found(const char* variable, const QStringList& names, const QStringList& more_folders) {
    if (qEnvironmentVariableIsSet(variable)) return QStandardPaths::findExecutable(qEnvironmentVariable(variable));
    for (const QString& name : names) {
        QString path = QStandardPaths::findExecutable(name);
        if (path.isEmpty() && !more_folders.isEmpty()) path = QStandardPaths::findExecutable(name, more_folders);
        if (!path.isEmpty()) return path;
    }
    return {};
}

/// Where LLVM's own installer and Homebrew put it. Neither adds it to the path.
QStringList llvm_folders() {
#ifdef Q_OS_WIN
    return {qEnvironmentVariable("ProgramFiles") + "/LLVM/bin"};
#elif defined(Q_OS_MACOS)
    return {"/opt/homebrew/opt/llvm/bin", "/usr/local/opt/llvm/bin"};
#else
    return {};
#endif
}

}  // namespace

QString find_clang() {
    // These come before the path, where Apple's clang lies, which can't make PTX.
    const QStringList folders = llvm_folders();
    if (!folders.isEmpty() && !qEnvironmentVariableIsSet("WARPGLASS_CLANG")) {
        QString installed = QStandardPaths::findExecutable("clang++", folders);
        if (!installed.isEmpty()) return installed;
    }
    QStringList names{"clang++", "clang"};
    for (int version = 22; version >= 14; --version)
        names << QString("clang++-%1").arg(version) << QString("clang-%1").arg(version);
    return first_found("WARPGLASS_CLANG", names, {});
}

QString find_cuda_tool(const QString& name) {
    const QByteArray variable = "WARPGLASS_" + name.toUpper().toLatin1();
    return first_found(variable.constData(), {name}, {qEnvironmentVariable("CUDA_PATH", "/usr/local/cuda") + "/bin"});
}

ToolOutput run_tool(const QString& program, const QStringList& arguments, const QString& folder,
                    const std::function<bool()>& is_cancelled) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForStarted()) reject(problem(ProblemKind::NoCompiler, program.toStdString()));

    const QDeadlineTimer deadline{std::chrono::seconds(most_seconds)};
    QByteArray output;
    for (bool is_running = true; is_running;) {
        process.waitForFinished(10);
        is_running = process.state() != QProcess::NotRunning;
        output += process.readAll().left(most_output - output.size());
        const bool stops = is_cancelled && is_cancelled();
        if (!is_running || (!stops && !deadline.hasExpired())) continue;
        process.kill();
        process.waitForFinished();
        if (stops) reject(problem(ProblemKind::Cancelled));
        reject(problem(ProblemKind::CompileTimeout, most_seconds));
    }
    const bool has_exited = process.exitStatus() == QProcess::NormalExit;
    // Clang's driver outlives the compiler proper, and reports its death.
    const bool lost_its_compiler =
        output.contains("frontend command failed") || output.contains("failed due to signal");
    return {.succeeded = has_exited && process.exitCode() == 0,
            .messages = QString::fromUtf8(output).replace("\r\n", "\n"),
            .has_crashed = !has_exited || lost_its_compiler,
            .tool = QFileInfo(program).fileName()};
}

}  // namespace warpglass
