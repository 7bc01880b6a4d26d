#include "app/toolchain/execute.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <fstream>

#include "app/common/kernel_names.h"
#include "app/common/qt_text.h"
#include "app/toolchain/compilation.h"
#include "core/scenario/plan.h"

namespace warpglass {
namespace {

constexpr int poll_ms = 20;
constexpr int signal_status = 128;  // as shells report it

QString why_there_is_no_runner() {
#ifdef Q_OS_WIN
    return QCoreApplication::translate(
        "Execute", "A program's main() can't be run on Windows, only its kernels. Warpglass for Linux runs it.");
#else
    return QCoreApplication::translate("Execute",
                                       "Programs can't be run here: warpglass-runner is not installed "
                                       "beside Warpglass. It is built for Linux and macOS.");
#endif
}

QString find_runner() {
    QString runner = QStandardPaths::findExecutable("warpglass-runner", {QCoreApplication::applicationDirPath()});
    if (runner.isEmpty()) reject(problem(ProblemKind::Worded, why_there_is_no_runner().toStdString()));
    return runner;
}

class Execution {
public:
    Execution(const ExecRequest& request, const ExecObserver& observer, ExecResult& result)
        : request_(request), observer_(observer), result_(result), workspace_(observer.is_cancelled) {}

    void build() {
        if (request_.files.empty()) reject(problem(ProblemKind::MissingOption, "FILE"));
        const Architecture arch = value_or_reject(gpu_of(request_.chip)).arch;
        QStringList objects;
        for (CompileRequest file : request_.files) {
            file.compiler = Compiler::Clang;
            file.sm = arch.major == 0 ? target_sm : arch.sm_number();
            objects << workspace_.path(QString("%1.o").arg(objects.size()));
            compile_file(file, objects.back());
        }
        // The program is a library that the runner loads. Its calls into the runtime stay open until then, and its
        // own names must not be taken for the C library's.
        QStringList link{"--driver-mode=g++", "-shared", "-pthread", "-o", program_file};
#ifdef __APPLE__
        link << "-undefined" << "dynamic_lookup";
#else
        link << "-Wl,-Bsymbolic";
#endif
        require_success(workspace_.run(find_clang(), link + objects));
        workspace_.write(job_file, job_text({.programs = result_.programs,
                                             .chip = request_.chip,
                                             .build = request_.build,
                                             .checks = request_.checks,
                                             .times_launches = request_.times_launches,
                                             .keeps_launches = request_.keeps_launches}));
    }

    void run(const QString& runner) {
        for (const char* name : {events_file, memory_file}) workspace_.write(name, "");
        QFile events(workspace_.path(events_file));
        std::ifstream memory(QFile(workspace_.path(memory_file)).filesystemFileName(), std::ios::binary);
        if (!events.open(QIODevice::ReadOnly))
            reject(problem(ProblemKind::CannotRead, events.errorString().toStdString()));

        QProcess process;
        start(process, runner);
        bool is_stopped = false;
        for (bool is_running = true; is_running;) {
            process.waitForFinished(poll_ms);
            is_running = process.state() != QProcess::NotRunning;
            take_output(process.readAllStandardOutput());
            take_events(events, memory);
            if (!is_running || !observer_.is_cancelled || !observer_.is_cancelled()) continue;
            is_stopped = true;
            process.kill();
        }
        note_ending(process, is_stopped);
    }

private:
    void compile_file(const CompileRequest& file, const QString& object) {
        Compiled compiled;
        compiled.program = attempt([&] {
            return Compilation(file, observer_.is_cancelled, compiled).both_sides(count_of(result_.programs), object);
        });
        result_.errors = compiled.errors;
        result_.notes.insert(result_.notes.end(), compiled.skipped.begin(), compiled.skipped.end());
        result_.programs.push_back(value_or_reject(compiled.program));
    }

    QProcess::ProcessChannelMode channels() const {
        if (request_.shares_output) return QProcess::ForwardedChannels;
        return request_.shares_errors ? QProcess::ForwardedErrorChannel : QProcess::MergedChannels;
    }

    void start(QProcess& process, const QString& runner) const {
        process.setWorkingDirectory(request_.working_folder);
        process.setProcessChannelMode(channels());
        if (request_.shares_input) process.setInputChannelMode(QProcess::ForwardedInputChannel);
        const QString name = "./" + QFileInfo(qt(request_.files.front().source.name)).completeBaseName();
        process.start(runner, QStringList{workspace_.path(""), name} + request_.arguments);
        if (!process.waitForStarted())
            reject(problem(ProblemKind::CannotRead, process.errorString().toStdString()).at({runner.toStdString()}));
        if (observer_.started) observer_.started();
        if (request_.shares_input) return;
        process.write(request_.input);
        process.closeWriteChannel();
    }

    void take_output(const QByteArray& bytes) {
        const QByteArray kept = bytes.left(most_program_output - result_.output.size());
        result_.is_output_cut |= kept.size() < bytes.size();
        result_.output += kept;
        if (!kept.isEmpty() && observer_.output) observer_.output(kept);
    }

    void take_events(QFile& events, std::istream& memory) {
        unread_ += events.readAll();
        const qsizetype whole = unread_.lastIndexOf('\n') + 1;
        for (const QByteArray& line : unread_.left(whole).split('\n')) {
            if (line.isEmpty()) continue;
            const std::optional<ProgramEvent> event = read_event(line.toStdString(), result_.programs, memory);
            if (!event) continue;
            std::visit([this](const auto& each) { keep(each); }, *event);
            if (observer_.event) observer_.event(*event);
        }
        unread_.remove(0, whole);
    }

    void keep(const ProgramLaunch& launch) { result_.launches.push_back(launch); }
    void keep(const ProgramCopy& copy) { result_.copies.push_back(copy); }
    void keep(const Finding& finding) { result_.findings.push_back(finding); }
    void keep(const HostFinding& finding) { result_.host_findings.push_back(finding); }
    void keep(const ProgramNotice& notice) { result_.notices.push_back(notice); }
    void keep(const ProgramProgress&) {}

    void note_ending(const QProcess& process, bool is_stopped) {
        const auto unlinked = std::ranges::find(result_.notices, ProgramNotice::Kind::NotLinked, &ProgramNotice::kind);
        if (unlinked != result_.notices.end()) {
            const QString name = qt(unlinked->subject).section("undefined symbol: ", -1);
            const QString why =
                QCoreApplication::translate("Execute", "%1 is not defined in any of the program's files");
            result_.notices.clear();
            reject(problem(ProblemKind::CompileFailed, why.arg(qt(demangled(name.toStdString()))).toStdString())
                       .at({request_.files.front().source.name}));
        }
        result_.ending = Ending::Exited;
        result_.exit_status = process.exitCode();
        if (process.exitStatus() == QProcess::NormalExit) return;
        result_.ending = is_stopped ? Ending::Stopped : Ending::Crashed;
        result_.exit_status += signal_status;
    }

    const ExecRequest& request_;
    const ExecObserver& observer_;
    ExecResult& result_;
    Workspace workspace_;
    QByteArray unread_;
};

}  // namespace

ExecResult execute(const ExecRequest& request, const ExecObserver& observer) {
    ExecResult result;
    const Result<void> outcome = attempt([&] {
        const QString runner = find_runner();
        Execution execution(request, observer, result);
        execution.build();
        execution.run(runner);
    });
    if (!outcome) result.problem = outcome.error();
    return result;
}

}  // namespace warpglass
