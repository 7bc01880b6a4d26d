#include "app/gui/model/workbench.h"

#include <QDir>
#include <algorithm>

#include "app/common/bundled.h"
#include "app/common/files.h"
#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "core/scenario/plan.h"
#include "core/simulation/first_launch.h"

namespace warpglass {
namespace {

constexpr int typing_pause_ms = 250;

/// Keeps the user's kernel, shape and arguments for as long as the kernel's signature stays the same.
Launch launch_after_edit(const std::shared_ptr<const Program>& program, const Launch& before, bool is_same_file,
                         const Job::Link& link) {
    const std::vector<std::string> names = value_or_reject(program->kernel_names());
    auto kept = std::ranges::find(names, before.kernel);
    if (kept == names.end()) kept = std::ranges::find(names, short_name(before.kernel), short_name);
    const Launch fresh = bare_launch(program, kept == names.end() ? names.front() : *kept,
                                     is_same_file ? before.build : Build::AsWritten);
    const std::size_t parameters = value_or_reject(program->kernel(fresh.kernel, fresh.build))->parameters.size();
    if (!is_same_file || fresh.kernel != before.kernel || parameters != before.arguments.size())
        return make_up_arguments(fresh, {}, link.is_cancelled);

    Launch launch = before;
    launch.program = program;
    if (before.own.regs_origin == RegsOrigin::Imported) return launch;
    if (before.regs == before.own.regs) launch.regs = fresh.regs;
    launch.own.regs = fresh.own.regs;
    launch.own.regs_origin = fresh.own.regs_origin;
    return launch;
}

}  // namespace

Workbench::Workbench(Document& document) : document_(document) {
    pause_.setSingleShot(true);
    pause_.setInterval(typing_pause_ms);
    connect(&pause_, &QTimer::timeout, this, &Workbench::compile_current);
    connect(&document, &Document::changed, this, &Workbench::follow_document);
    follow_document();
}

void Workbench::follow_document() {
    const std::shared_ptr<const Program>& program = document_.launch().program;
    if (std::exchange(followed_, program) == program || current().program == program) return;
    stop();
    const auto known =
        std::ranges::find_if(drafts_, [&](const auto& entry) { return entry.second.program == program; });
    current_ = known == drafts_.end() ? "" : known->first;
    const ProgramText& text = program->text();
    untouched_ = {.is_ptx = text.sources.empty(), .program = program};
    untouched_.request.source =
        untouched_.is_ptx ? SourceFile{text.name, text.ptx[Build::AsWritten]} : text.sources.front();
    if (!untouched_.is_ptx) untouched_.request.headers.assign(text.sources.begin() + 1, text.sources.end());
    Q_EMIT switched();
}

Draft& Workbench::own_draft() {
    if (drafts_.contains(current_)) return drafts_[current_];
    document_.keep();
    // An edit makes a copy under a name of its own, so that neither a bundled kernel nor another draft is lost.
    Draft draft = untouched_;
    std::string& name = draft.request.source.name;
    name = QFileInfo(qt(name)).fileName().toStdString();
    for (bool is_taken = bundled_name_of(document_.launch()).has_value(); is_taken || drafts_.contains(name);
         is_taken = false)
        name.insert(0, "my_");
    current_ = name;
    return drafts_[current_] = std::move(draft);
}

void Workbench::open(const QString& path, const std::string& text, bool is_ptx) {
    document_.keep();
    const QFileInfo file(path);
    current_ = file.fileName().toStdString();
    while (drafts_.contains(current_) && drafts_[current_].is_unsaved) current_.insert(0, "new_");
    drafts_[current_] = {{.source = {current_, text}, .folder = file.absolutePath()}, is_ptx};
    Q_EMIT switched();
    compile_current();
}

void Workbench::edit(const std::string& file, const std::string& text) {
    Draft& draft = own_draft();
    const auto header = std::ranges::find(draft.request.headers, file, &SourceFile::name);
    (header == draft.request.headers.end() ? draft.request.source : *header).text = text;
    draft.is_unsaved = true;
    draft.edited_files.insert(file);
    job_.cancel();
    pause_.start();
    Q_EMIT status_changed();
}

void Workbench::set_compiler(Compiler compiler) {
    own_draft().request.compiler = compiler;
    compile_current();
}

void Workbench::set_instances(const QStringList& instances) {
    if (instances == current().request.instances) return;
    own_draft().request.instances = instances;
    compile_current();
}

void Workbench::stop() {
    pause_.stop();
    job_.cancel();
    Q_EMIT status_changed();
}

void Workbench::compile_current() {
    Draft draft = own_draft();
    const Result<Gpu> gpu = gpu_of(document_.scenario());
    if (gpu && gpu->arch.major > 0) draft.request.sm = gpu->arch.major * 10 + gpu->arch.minor;
    job_.start([this, draft, name = current_, before = document_.launch()](const Job::Link& link) {
        const SourceFile& source = draft.request.source;
        Compiled compiled = draft.is_ptx
                                ? Compiled{load_ptx(source.name, source.text, draft.request.sm, link.is_cancelled)}
                                : compile(draft.request, link.is_cancelled);
        const Result<Launch> launch = compiled.program.and_then([&](const auto& program) {
            return attempt([&] { return launch_after_edit(program, before, before.program == draft.program, link); });
        });
        if (!launch && compiled.errors.empty())
            compiled.errors = {{launch.error().place, Messages::cause(launch.error())}};
        link.post(
            [this, name, compiled, launch] { finish(name, compiled, launch ? std::optional(*launch) : std::nullopt); });
    });
    Q_EMIT status_changed();
}

void Workbench::finish(const std::string& name, const Compiled& compiled, const std::optional<Launch>& launch) {
    job_.cancel();
    Draft& draft = drafts_[name];
    draft.errors = compiled.errors;
    draft.skipped = compiled.skipped;
    if (launch) {
        draft.program = launch->program;
        const std::vector<SourceFile>& sources = draft.program->text().sources;
        if (!sources.empty()) draft.request.headers.assign(sources.begin() + 1, sources.end());
        document_.adopt_launch(*launch);
    }
    Q_EMIT status_changed();
}

void Workbench::launch(const std::shared_ptr<const Program>& program, const std::string& kernel) {
    job_.start([this, program, kernel, build = document_.launch().build](const Job::Link& link) {
        const Result<Launch> made =
            attempt([&] { return make_up_arguments(bare_launch(program, kernel, build), {}, link.is_cancelled); });
        // One that won't decode is launched all the same, so that its problem is shown where all others are.
        link.post([this, launch = made.value_or(Launch{.program = program, .kernel = kernel})] {
            document_.adopt_launch(launch);
        });
    });
}

Result<void> Workbench::save(const std::string& name, const QString& path) {
    const Draft& draft = drafts_.contains(name) ? drafts_[name] : untouched_;
    Result<void> result = write_file(path, QByteArray::fromStdString(draft.request.source.text));
    for (const SourceFile& header : draft.request.headers) {
        // Only a header that came from the user's disk and has been edited goes back to it.
        const QString original = QDir(draft.request.folder).filePath(qt(header.name));
        if (result && !draft.request.folder.isEmpty() && draft.edited_files.contains(header.name))
            result = write_file(original, QByteArray::fromStdString(header.text));
    }
    if (result && drafts_.contains(name)) drafts_[name].is_unsaved = false;
    return result;
}

}  // namespace warpglass
