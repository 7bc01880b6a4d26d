#include "app/toolchain/compile.h"

#include <QCoreApplication>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <future>
#include <set>

#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/toolchain/backend.h"
#include "app/toolchain/diagnostics.h"
#include "app/toolchain/ptx_text.h"
#include "app/toolchain/registers.h"
#include "app/toolchain/source_edits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr int most_rounds = 24;
constexpr int rounds_by_statement = 8;
constexpr std::size_t most_headers = 200;
const std::string instances_file = "instances";
// Deep, so that an include which climbs with ../ still lands inside the workspace.
const QString source_folder = "src/a/b/c/";

/// Compiles a copy of the user's files, and leaves out what its kernels can do without until the rest compiles.
class Compilation {
public:
    Compilation(const CompileRequest& request, const std::function<bool()>& is_cancelled, Compiled& result)
        : request_(request), result_(result), workspace_(is_cancelled) {
        add_file(request.source);
        for (const SourceFile& header : request.headers) add_file(header);
        for (std::size_t i = 0; i < originals_.size() && i < most_headers; ++i)
            gather_includes(SourceFile(originals_[i]));
    }

    std::shared_ptr<const Program> run() {
        const auto backend =
            request_.compiler == Compiler::Nvcc ? make_nvcc(workspace_, request_.sm) : make_clang(workspace_);
        // Only the launch itself can tell the compiler such an instance, so host code goes sparingly at first.
        const bool needs_launches = launches_deduced_instance(originals_);
        for (int round = 0;; ++round) {
            for (const auto& [name, text] : edited_)
                workspace_.write(source_folder + qt(name),
                                 name == request_.source.name ? text + instance_lines() : text);
            const ToolOutput output = backend->check(source_folder + qt(request_.source.name), flags());
            if (output.succeeded) break;
            const std::vector<CompilerError> errors = errors_in(output.messages);
            if (errors.empty()) require_success(output);
            const bool by_statement = needs_launches && round < rounds_by_statement;
            if (!work_around(errors, by_statement) || round == most_rounds) fail(errors);
        }

        ProgramText text{request_.source.name};
        const std::string optimized = backend->ptx(Build::Optimized);
        text.ptx[Build::Optimized] = with_plain_names(optimized);
        auto counts =
            std::async(std::launch::async, [&] { return measure_registers(workspace_, optimized, request_.sm); });
        text.ptx[Build::AsWritten] = without_idle_jumps(with_plain_names(backend->ptx(Build::AsWritten)), originals_);
        text.measured_regs = counts.get();
        text.sources = originals_;
        auto program = std::make_shared<const Program>(std::move(text));
        if (!program->kernel_names() && !toolkit_errors_.empty()) fail(toolkit_errors_);
        value_or_reject(program->kernel_names());
        return program;
    }

private:
    void add_file(const SourceFile& file) {
        if (!edited_.contains(file.name) && workspace_.write(source_folder + qt(file.name), file.text)) {
            edited_[file.name] = file.text;
            originals_.push_back(file);
        }
    }

    /// Copies in the user's own headers, so that they are decoded like the source, can be edited, and are saved with
    /// it.
    void gather_includes(const SourceFile& file) {
        static const QRegularExpression include(R"(^\s*#\s*include\s*["<]([^">\n]+)[">])",
                                                QRegularExpression::MultilineOption);
        for (auto matches = include.globalMatch(qt(file.text)); matches.hasNext();) {
            const QString written = matches.next().captured(1);
            const QString beside = QDir::cleanPath(QFileInfo(qt(file.name)).path() + '/' + written);
            std::vector<std::pair<QString, QString>> candidates;
            if (!request_.folder.isEmpty()) candidates.emplace_back(beside, QDir(request_.folder).filePath(beside));
            for (const QString& folder : request_.include_folders)
                candidates.emplace_back(QDir::cleanPath(written), QDir(folder).filePath(written));
            for (const auto& [name, path] : candidates) {
                if (QDir::isAbsolutePath(name) || !QFileInfo(path).isFile()) continue;
                if (const auto text = read_text(path)) add_file({name.toStdString(), *text});
                break;
            }
        }
    }

    QStringList flags() const {
        QStringList flags{"-I" + source_folder};
        if (!request_.folder.isEmpty()) flags << "-I" + QDir(request_.folder).absolutePath();
        for (const QString& folder : request_.include_folders) flags << "-I" + QDir(folder).absolutePath();
        for (const QString& define : request_.defines) flags << "-D" + define;
        return flags << "-Istubs/a/b/c";
    }

    std::string instance_lines() const {
        std::string lines = fmt::format("\n#line 1 \"{}\"\n", instances_file);
        const QStringList all = request_.instances + rescued_;
        for (int i = 0; i < count_of(all); ++i) lines += instantiation(all[i], i);
        return lines;
    }

    /// A path as the compiler gave it, as the name of one of the user's files.
    std::string plain_name(const std::string& path) const {
        const QDir root(workspace_.path(source_folder));
        const std::string name =
            root.relativeFilePath(QDir::cleanPath(QDir(workspace_.path(".")).absoluteFilePath(qt(path)))).toStdString();
        return edited_.contains(name) ? name : path;
    }

    std::string with_plain_names(const std::string& ptx) const {
        static const QRegularExpression file(R"re(^(\s*\.file\s+\d+\s+)(?:"([^"]*)"\s+)?"([^"]*)")re");
        QStringList lines = qt(without_debug_noise(ptx)).split('\n');
        for (QString& line : lines) {
            const auto match = line.contains(".file") ? file.match(line) : QRegularExpressionMatch();
            if (!match.hasMatch()) continue;
            const QString path = QDir(match.captured(2)).filePath(match.captured(3));
            line = match.captured(1) + '"' + qt(plain_name(path.toStdString())) + '"';
        }
        return lines.join('\n').toStdString();
    }

    /// The innermost of an error's places that is in the user's own files.
    Place own_place(const CompilerError& error) const {
        for (const auto& places : {error.places, error.includers}) {
            for (const Place& place : places) {
                const std::string name = plain_name(place.file);
                if (edited_.contains(name) || name == instances_file) return {name, place.line};
            }
        }
        return error.places.empty() ? Place{request_.source.name} : error.places.front();
    }

    bool skip_header(const QString& name, const Place& place) {
        if (!workspace_.write("stubs/a/b/c/" + name, "") || !stubs_.insert(name).second) return false;
        result_.skipped.push_back({Skipped::Kind::Header, {place, name}});
        return true;
    }

    bool skip_host_code(const CompilerError& error, const Place& place, bool by_statement) {
        const auto file = edited_.find(place.file);
        if (file == edited_.end() || is_device_code_by_macro(file->second, place.line, originals_)) return false;
        const std::string before = file->second;
        if (!by_statement || !blank_host_statement(file->second, place.line)) blank_host_code(file->second, place.line);
        if (file->second == before) return false;
        // A template is compiled only where it is used, and that may have been here.
        const QStringList still_launched = launched_instances(file->second);
        for (const QString& instance : launched_instances(before)) {
            if (!still_launched.contains(instance)) rescued_ << instance;
        }
        result_.skipped.push_back({Skipped::Kind::HostCode, {place, error.text}});
        return true;
    }

    /// Leaves out a declaration that needs the toolkit, or needs another that was left out for that.
    bool skip_toolkit_code(const CompilerError& error, const Place& place) {
        const QString needed = needs_.value(quoted_name(error), toolkit_name(error));
        const auto file = edited_.find(place.file);
        if (needed.isEmpty() || file == edited_.end()) return false;
        const std::optional<QStringList> declared = blank_declaration(file->second, place.line);
        if (!declared) return false;
        for (const QString& each : *declared) needs_[each] = needed;
        toolkit_errors_.push_back(error);
        result_.skipped.push_back({Skipped::Kind::ToolkitCode, {place, needed}});
        return true;
    }

    /// Returns whether anything changed, so that another try is worthwhile.
    bool work_around(const std::vector<CompilerError>& errors, bool by_statement) {
        bool changed = false;
        std::set<qsizetype, std::greater<>> hopeless;
        for (const CompilerError& error : errors) {
            const Place place = own_place(error);
            if (!error.missing_header.isEmpty()) return skip_header(error.missing_header, place);
            const auto instance = std::ranges::find(error.places, instances_file, &Place::file);
            const qsizetype rescue =
                instance == error.places.end() ? -1 : instance->line - 1 - request_.instances.size();
            if (rescue >= 0 && rescue < rescued_.size() && place.file == instances_file) hopeless.insert(rescue);
            changed |= skip_toolkit_code(error, place) || skip_host_code(error, place, by_statement);
        }
        for (const qsizetype index : hopeless) rescued_.removeAt(index);
        return changed || !hopeless.empty();
    }

    [[noreturn]] void fail(const std::vector<CompilerError>& errors) {
        for (const CompilerError& error : errors) {
            Place place = own_place(error);
            if (place.file == instances_file) place = {request_.instances.value(place.line - 1).toStdString()};
            const Diagnostic diagnostic{place, error.text};
            if (result_.errors.empty() || result_.errors.back() != diagnostic) result_.errors.push_back(diagnostic);
        }
        const Diagnostic& first = result_.errors.front();
        reject(problem(ProblemKind::CompileFailed, first.text.toStdString()).at(first.place));
    }

    const CompileRequest& request_;
    Compiled& result_;
    Workspace workspace_;
    std::vector<SourceFile> originals_;
    std::map<std::string, std::string> edited_;
    std::set<QString> stubs_;
    QStringList rescued_;
    QHash<QString, QString> needs_;  ///< What each name that was left out needs from the toolkit.
    std::vector<CompilerError> toolkit_errors_;
};

}  // namespace

Compiled compile(const CompileRequest& request, const std::function<bool()>& is_cancelled) {
    Compiled result;
    result.program = attempt([&] { return Compilation(request, is_cancelled, result).run(); });
    if (!result.program && result.program.error().place.file.empty())
        result.program.error().place = {request.source.name};
    return result;
}

Result<std::shared_ptr<const Program>> load_ptx(const std::string& name, const std::string& text, std::optional<int> sm,
                                                const std::function<bool()>& is_cancelled) {
    return attempt([&] {
        ProgramText program{.name = name, .ptx = {{text}}};
        auto unmeasured = std::make_shared<const Program>(program);
        value_or_reject(unmeasured->kernel_names());
        if (!sm) return unmeasured;
        program.measured_regs = measure_registers(Workspace(is_cancelled), text, *sm);
        return program.measured_regs.empty() ? unmeasured : std::make_shared<const Program>(std::move(program));
    });
}

QString describe(const Skipped& skipped) {
    const QStringList patterns{
        QCoreApplication::translate("Compile", "%1: skipped the header %2, which was not found"),
        QCoreApplication::translate("Compile", "%1: skipped host code with an error: %2"),
        QCoreApplication::translate("Compile", "%1: skipped code that needs %2, a part of the CUDA toolkit")};
    return patterns[static_cast<int>(skipped.kind)].arg(Messages::place(skipped.cause.place), skipped.cause.text);
}

}  // namespace warpglass
