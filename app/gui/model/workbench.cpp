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
constexpr int slow_compile_ms = 1500;

/// Keeps the user's kernel, shape and arguments for as long as the kernel's signature stays the same.
Launch launch_after_edit(const std::shared_ptr<const Program>& program, const Launch& before, bool is_same_file,
                         const Job::Link& link) {
    const std::vector<std::string> names = value_or_reject(program->kernel_names());
    auto kept = std::ranges::find(names, before.kernel);
    if (kept == names.end()) kept = std::ranges::find(names, short_name(before.kernel), short_name);
    const Launch fresh = bare_launch(program, kept == names.end() ? leading_kernel(*program, names) : *kept,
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
    slow_after_.setSingleShot(true);
    slow_after_.setInterval(slow_compile_ms);
    connect(&slow_after_, &QTimer::timeout, this, &Workbench::status_changed);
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
    untouched_ = {.is_ptx = text.sources.empty(), .program = program, .is_compiled = true};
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
    if (bundled_name_of(document_.launch())) name.insert(0, "my_");
    while (drafts_.contains(name)) name.insert(0, "my_");
    current_ = name;
    return drafts_[current_] = std::move(draft);
}

bool Workbench::has_unsaved() const {
    return std::ranges::any_of(drafts_, [](const auto& entry) { return entry.second.is_unsaved; });
}

std::vector<std::vector<SourceFile>> Workbench::sources_beyond(const Scenario& scenario) const {
    std::vector<std::vector<SourceFile>> sources;
    for (const auto& [name, draft] : drafts_) {
        const bool is_held =
            draft.is_compiled && std::ranges::count(scenario.launches, draft.program, &Launch::program) > 0;
        if (draft.edited_files.empty() || is_held) continue;
        std::vector<SourceFile>& files = sources.emplace_back(draft.request.headers);
        files.insert(files.begin(), draft.request.source);
    }
    return sources;
}

void Workbench::note_saved_in_scenario() {
    for (auto& [name, draft] : drafts_) draft.is_unsaved = draft.is_unsaved && !draft.request.folder.isEmpty();
    Q_EMIT status_changed();
}

void Workbench::start_over_with(const std::vector<std::vector<SourceFile>>& sources) {
    drafts_.clear();
    untouched_.program = followed_ = nullptr;
    follow_document();
    for (const std::vector<SourceFile>& files : sources) {
        current_ = QFileInfo(qt(files.front().name)).fileName().toStdString();
        while (current_.empty() || drafts_.contains(current_)) current_.insert(0, "my_");
        drafts_[current_] = {
            .request = {.source = {current_, files.front().text}, .headers = {files.begin() + 1, files.end()}},
            .is_ptx = kind_of(qt(current_), files.front().text) == FileKind::Ptx,
            .program = current_ == followed_->text().name ? followed_ : nullptr,
            .edited_files = {current_}};
    }
    Q_EMIT switched();
    Q_EMIT status_changed();
}

void Workbench::switch_to(const std::string& name) {
    current_ = name;
    Q_EMIT switched();
    compile_current();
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
    draft.is_compiled = false;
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
    if (gpu && gpu->arch.major > 0) draft.request.sm = gpu->arch.sm_number();
    slow_after_.start();
    job_.start([this, draft, before = document_.launch()](const Job::Link& link) {
        const SourceFile& source = draft.request.source;
        Compiled compiled = draft.is_ptx
                                ? Compiled{load_ptx(source.name, source.text, draft.request.sm, link.is_cancelled)}
                                : compile(draft.request, link.is_cancelled);
        const Result<Launch> launch = compiled.program.and_then([&](const auto& program) {
            return attempt([&] { return launch_after_edit(program, before, before.program == draft.program, link); });
        });
        if (!launch && compiled.errors.empty())
            compiled.errors = {{launch.error().place, Messages::cause(launch.error())}};
        link.post([this, compiled, launch] { finish(compiled, launch ? std::optional(*launch) : std::nullopt); });
    });
    Q_EMIT status_changed();
}

void Workbench::finish(const Compiled& compiled, const std::optional<Launch>& launch) {
    job_.cancel();
    Draft& draft = drafts_[current_];
    draft.is_compiled = launch.has_value();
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
        if (!result || !draft.edited_files.contains(header.name)) continue;
        // A header that came inside someone's scenario must not choose where on this disk it is written.
        const QDir folder(draft.request.folder);
        const QString target = draft.request.folder.isEmpty()
                                   ? QFileInfo(path).dir().filePath(QFileInfo(qt(header.name)).fileName())
                                   : folder.filePath(qt(header.name));
        result = write_file(target, QByteArray::fromStdString(header.text));
    }
    if (result && drafts_.contains(name)) drafts_[name].is_unsaved = false;
    Q_EMIT status_changed();
    return result;
}

}  // namespace warpglass
