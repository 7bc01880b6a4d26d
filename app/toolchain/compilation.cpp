#include "app/toolchain/compilation.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <algorithm>
#include <future>

#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/toolchain/nvcc_backend.h"
#include "app/toolchain/ptx_text.h"
#include "app/toolchain/registers.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr int most_missing_headers = 32;
constexpr std::size_t most_reported = 200;

/// The prerequisites of a rule for make.
QStringList paths_in_rule(const QString& rule) {
    static const QRegularExpression word(R"((?:\\[ #]|\S)+)");
    static const QRegularExpression escape(R"(\\(?=[ #])|\$(?=\$))");
    QStringList paths;
    for (auto words = word.globalMatch(rule); words.hasNext();)
        paths << QDir::fromNativeSeparators(words.next().captured().remove(escape));
    return paths;
}

std::vector<SourceError> kernel_errors(const Outline& outline) {
    std::vector<SourceError> errors;
    for (const DeclaredKernel& kernel : outline.kernels) {
        if (kernel.error) errors.push_back(*kernel.error);
    }
    return errors;
}

}  // namespace

Compilation::Compilation(const CompileRequest& request, const std::function<bool()>& is_cancelled, Compiled& result)
    : request_(request), result_(result), workspace_(is_cancelled), sources_(request, workspace_) {
    if (request.compiler == Compiler::Clang || !find_clang().isEmpty())
        clang_.emplace(workspace_, sources_, request.sm);
    sources_.instantiate(request.instances);
}

std::shared_ptr<const Program> Compilation::kernels() {
    if (request_.compiler == Compiler::Nvcc) {
        Nvcc nvcc(workspace_, sources_, request_.sm);
        const ToolOutput output = check_with_stubs(nvcc);
        if (output.succeeded) return program_from(nvcc);
        if (!clang_ || errors_in(output.messages).empty()) fail(output);
        // nvcc writes nothing for a file with an error. Where clang finds none, nvcc's must be seen.
        const ToolOutput second = check_with_stubs(*clang_);
        if (second.succeeded) fail(output);
        const Result<void> salvaged = attempt([&] { salvage(second); });
        if (!salvaged) fail(output);
        note(QCoreApplication::translate(
            "Compile", "nvcc compiles nothing of a file with an error, so clang compiled its kernels"));
        return program_from(*clang_);
    }
    const ToolOutput output = check_with_stubs(*clang_);
    if (!output.succeeded) salvage(output);
    return program_from(*clang_);
}

std::shared_ptr<const Program> Compilation::both_sides(int unit, const QString& object) {
    gather_headers(*clang_);
    const ToolOutput device = clang_->check();
    if (!device.succeeded) fail(device);
    auto host = std::async(std::launch::async, [&] { return clang_->compile_host(unit, object); });
    auto program = program_from(*clang_);
    const ToolOutput compiled = host.get();
    if (!compiled.succeeded) fail(compiled);
    return program;
}

/// Copies in the user's own headers, so that they are decoded like the source, can be edited, and are saved with it.
bool Compilation::gather_headers(Backend& backend) {
    if (request_.folder.isEmpty() && request_.include_folders.isEmpty()) return true;
    const ToolOutput listed = backend.list_includes();
    if (!listed.succeeded) return false;
    for (const Problem& notice : sources_.adopt(paths_in_rule(qt(workspace_.read("includes.d")))))
        result_.skipped.push_back({Skipped::Kind::Note, {notice.place, Messages::cause(notice)}});
    return true;
}

ToolOutput Compilation::check_with_stubs(Backend& backend) {
    bool has_headers = false;
    for (int round = 0;; ++round) {
        if (!has_headers) has_headers = gather_headers(backend);
        ToolOutput output = backend.check();
        const std::vector<CompilerError> errors = errors_in(output.messages);
        const auto missing =
            std::ranges::find_if(errors, [](const CompilerError& error) { return !error.missing_header.isEmpty(); });
        if (missing == errors.end()) return output;
        const bool is_stubbed = round < most_missing_headers && sources_.stub(missing->missing_header);
        if (!is_stubbed) return output;
        result_.skipped.push_back({Skipped::Kind::Header, {own_place(*missing), missing->missing_header}});
    }
}

std::optional<SourceSurvey> Compilation::surveyed() const {
    const std::unique_ptr<SyntaxTree> tree = clang_ ? clang_->syntax_tree() : nullptr;
    if (!tree) return std::nullopt;
    return survey(*tree);
}

void Compilation::salvage(const ToolOutput& failed) {
    if (!failed.has_crashed) survey_ = surveyed();
    if (!survey_) fail(failed);
    const bool is_hopeless = survey_->reach.spoils_file || survey_->reach.errors.empty();
    if (is_hopeless || !survey_->instance_errors.empty()) {
        // A brace that the source leaves open would be blamed on the lines that follow it.
        if (!request_.instances.isEmpty() && failed.messages.contains("expected '}'")) {
            sources_.instantiate({});
            const ToolOutput alone = clang_->check();
            if (!alone.succeeded) fail(alone);
        }
        if (is_hopeless) fail(failed);
        fail(survey_->instance_errors);
    }
    if (!survey_->lost_instances.isEmpty()) {
        sources_.instantiate(request_.instances + survey_->lost_instances);
        survey_ = surveyed();
        if (!survey_ || survey_->reach.spoils_file) fail(failed);
    }

    result_.outline = survey_->outline;
    match_symbols(result_.outline, {});
    const std::vector<DeclaredKernel>& declared = survey_->outline.kernels;
    std::vector<SourceError> errors = kernel_errors(survey_->outline);
    if (errors.size() == declared.size()) {
        errors.insert(errors.end(), survey_->reach.errors.begin(), survey_->reach.errors.end());
        fail(errors);
    }
    const ToolOutput salvaged = clang_->salvage(survey_->reach.omitted);
    if (!salvaged.succeeded) fail(failed);
    report(*survey_);
}

void Compilation::report(const SourceSurvey& found) {
    for (const DeclaredKernel& kernel : result_.outline.kernels) {
        if (kernel.error)
            result_.skipped.push_back(
                {Skipped::Kind::Kernel, {kernel.error->place, qt(kernel.error->text)}, qt(kernel.name)});
    }
    for (const SourceError& error : found.reach.host_errors) {
        if (result_.skipped.size() < most_reported)
            result_.skipped.push_back({Skipped::Kind::HostCode, {error.place, qt(error.text)}});
    }
}

std::string Compilation::tidy(const std::string& ptx) const {
    const std::string headers = workspace_.path("").toStdString();
    return with_files_renamed(without_debug_noise(ptx), [&](const std::string& path) {
        // No name of the workspace stays, so that the same source always gives the same text.
        return sources_.name_of(path).value_or(path.starts_with(headers) ? path.substr(headers.size()) : path);
    });
}

std::shared_ptr<const Program> Compilation::program_from(Backend& backend) {
    auto outline = std::async(std::launch::async, [&] {
        const std::optional<SourceSurvey> found = survey_ ? survey_ : surveyed();
        return found ? found->outline : Outline{};
    });
    ProgramText text{.name = request_.source.name, .sources = sources_.files(), .sm = request_.sm};
    const std::string optimized = backend.ptx(Build::Optimized);
    auto counts = std::async(std::launch::async, [&] { return measure_registers(workspace_, optimized, request_.sm); });
    text.ptx[Build::Optimized] = tidy(optimized);
    text.ptx[Build::AsWritten] = without_idle_jumps(tidy(backend.ptx(Build::AsWritten)), text.sources);

    const RegisterCounts registers = counts.get();
    text.measured_regs = registers.used;
    text.uncapped_regs = registers.uncapped;
    text.outline = outline.get();
    // With nvcc, an error that clang found with our headers is none.
    if (!survey_) {
        for (DeclaredKernel& kernel : text.outline.kernels) kernel.error.reset();
    }
    match_symbols(text.outline, Program(text).kernel_names().value_or(std::vector<std::string>()));
    result_.outline = text.outline;

    auto program = std::make_shared<const Program>(std::move(text));
    check_constant_memory(*program);
    if (!registers.error.isEmpty())
        note(QCoreApplication::translate("Compile", "ptxas refuses this code, so registers are estimated: %1")
                 .arg(registers.error));
    const std::vector<SourceError> errors = kernel_errors(result_.outline);
    if (!program->kernel_names() && !errors.empty()) fail(errors);
    return program;
}

void Compilation::note(const QString& text) {
    result_.skipped.push_back({Skipped::Kind::Note, {{request_.source.name}, text}});
}

/// The innermost of an error's places that is in the user's own files.
Place Compilation::own_place(const CompilerError& error) const {
    for (const auto& places : {error.places, error.includers}) {
        for (const Place& place : places) {
            if (const auto name = sources_.name_of(place.file)) return {*name, place.line};
        }
    }
    if (error.places.empty()) return {request_.source.name};
    return error.places.front();
}

void Compilation::fail(const ToolOutput& output) {
    std::vector<SourceError> errors;
    for (const CompilerError& error : errors_in(output.messages)) {
        // A crash after an error is most often caused by it, and the error is what the user can mend.
        if (!output.has_crashed || !error.places.empty())
            errors.push_back({own_place(error), error.text.toStdString()});
    }
    if (errors.empty()) require_success(output);
    fail(errors);
}

void Compilation::fail(const std::vector<SourceError>& errors) {
    result_.errors.clear();
    for (const SourceError& error : errors) {
        Diagnostic diagnostic{error.place,
                              qt(error.text) + hint_for(sources_.file_named(error.place.file), error.place.line)};
        if (error.place.file == SourceTree::instances_file)
            diagnostic.place = {request_.instances.value(error.place.line - 1).toStdString()};
        const bool is_new = std::ranges::find(result_.errors, diagnostic) == result_.errors.end();
        if (is_new && result_.errors.size() < most_reported) result_.errors.push_back(diagnostic);
    }
    const Diagnostic& first = result_.errors.front();
    reject(problem(ProblemKind::CompileFailed, first.text.toStdString()).at(first.place));
}

void check_constant_memory(const Program& program) {
    std::int64_t bytes = 0;
    for (const ptx::Symbol& variable : program.variables(Build::Optimized).value_or(std::vector<ptx::Symbol>())) {
        if (variable.space == ptx::Space::Const) bytes += variable.bytes;
    }
    if (bytes > limits::constant_bytes)
        reject(past_limit(Limit::ConstantBytes, bytes, limits::constant_bytes).at({program.text().name}));
}

}  // namespace warpglass
