#include "app/gui/model/workbench.h"

#include <QFileInfo>
#include <algorithm>

#include "app/common/bundled.h"
#include "app/common/files.h"
#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/gui/model/relaunch.h"
#include "core/scenario/plan.h"

namespace warpglass {
namespace {

constexpr int typing_pause_ms = 250;
constexpr int slow_compile_ms = 1500;

/// What `__CUDA_ARCH__` and the register counts go by. The textbook's GPU has no architecture of its own.
int sm_of(const Scenario& scenario) {
    const Result<Gpu> gpu = gpu_of(scenario);
    return gpu && gpu->arch.major > 0 ? gpu->arch.sm_number() : CompileRequest{}.sm;
}

bool is_program_of(const SourceDraft& draft, const std::shared_ptr<const Program>& program) {
    if (draft.program == program) return true;
    // The same text, compiled for another GPU.
    return draft.program && !program->text().sources.empty() &&
           draft.program->text().sources == program->text().sources;
}

Compiled compile_draft(const SourceDraft& draft, const std::function<bool()>& is_cancelled) {
    if (!draft.is_ptx) return compile(draft.request, is_cancelled);
    return {load_ptx(draft.name(), draft.request.source.text, draft.request.sm, is_cancelled)};
}

}  // namespace

Workbench::Workbench(Document& document) : document_(document) {
    slow_after_.setSingleShot(true);
    slow_after_.setInterval(slow_compile_ms);
    connect(&slow_after_, &QTimer::timeout, this, &Workbench::status_changed);
    pause_.setSingleShot(true);
    pause_.setInterval(typing_pause_ms);
    connect(&pause_, &QTimer::timeout, this, [this] { compile_current(); });
    connect(&job_, &Job::failed, this, &Workbench::fail);
    connect(&document, &Document::changed, this, &Workbench::follow_document);
    follow_document();
}

const SourceDraft& Workbench::draft_named(const std::string& name) const {
    const auto found = drafts_.find(name);
    return found == drafts_.end() ? untouched_ : found->second;
}

bool Workbench::has_unsaved() const {
    return std::ranges::any_of(drafts_, [](const auto& entry) { return entry.second.is_unsaved; });
}

void Workbench::follow_document() {
    const std::shared_ptr<const Program> program = document_.launch().program;
    const int sm = sm_of(document_.scenario());
    const bool is_other_program = program != followed_;
    const bool is_other_gpu = sm != followed_sm_;
    followed_ = program;
    followed_sm_ = sm;
    if (is_other_program) {
        follow_program(program);
    } else if (is_other_gpu && (drafts_.contains(current_) || program->depends_on_gpu())) {
        compile_current(is_busy() ? cause_ : Cause::Gpu);
    }
}

void Workbench::follow_program(const std::shared_ptr<const Program>& program) {
    if (current().program == program) return;
    stop();
    const auto known =
        std::ranges::find_if(drafts_, [&](const auto& entry) { return is_program_of(entry.second, program); });
    current_.clear();
    if (known != drafts_.end()) {
        current_ = known->first;
        known->second.program = program;
    }
    untouched_ = draft_of(program);
    untouched_.is_trusted = bundled_name_of(document_.launch()).has_value();
    Q_EMIT switched();
}

SourceDraft& Workbench::own_draft() {
    if (drafts_.contains(current_)) return drafts_[current_];
    document_.keep();
    // An edit makes a copy under a name of its own, so that neither a bundled kernel nor another draft is lost.
    SourceDraft draft = untouched_;
    std::string& name = draft.request.source.name;
    name = QFileInfo(qt(name)).fileName().toStdString();
    if (bundled_name_of(document_.launch())) name.insert(0, "my_");
    while (drafts_.contains(name)) name.insert(0, "my_");
    current_ = name;
    drafts_[current_] = std::move(draft);
    return drafts_[current_];
}

void Workbench::note_saved_in_scenario(const std::string& name) {
    SourceDraft& draft = drafts_.at(name);
    if (draft.path.isEmpty()) draft.is_unsaved = false;
    Q_EMIT status_changed();
}

void Workbench::note_saved_to(const std::string& name, const QString& path) {
    if (!drafts_.contains(name)) return;
    SourceDraft& draft = drafts_[name];
    draft.path = QFileInfo(path).absoluteFilePath();
    draft.text_on_disk = draft.request.source.text;
    draft.is_lossy = false;
    draft.is_unsaved = false;
    for (const SourceFile& header : draft.request.headers) {
        if (draft.headers_before_edit.contains(header.name)) draft.headers_before_edit[header.name] = header.text;
    }
    Q_EMIT status_changed();
    if (name == current_) Q_EMIT saved_on_disk();
}

void Workbench::start_over_with(const std::vector<std::vector<SourceFile>>& sources) {
    drafts_.clear();
    launches_.clear();
    untouched_.program.reset();
    followed_.reset();
    follow_document();
    for (const std::vector<SourceFile>& files : sources) {
        current_ = QFileInfo(qt(files.front().name)).fileName().toStdString();
        while (current_.empty() || drafts_.contains(current_)) current_.insert(0, "my_");
        SourceDraft& draft = drafts_[current_];
        draft.request = {.source = {current_, files.front().text}, .headers = {files.begin() + 1, files.end()}};
        draft.is_ptx = kind_of(qt(current_), files.front().text) == FileKind::Ptx;
        draft.is_edited = true;
        if (current_ == followed_->text().name) draft.program = followed_;
    }
    Q_EMIT switched();
    Q_EMIT status_changed();
}

void Workbench::switch_to(const std::string& name) {
    remember_launch();
    current_ = name;
    Q_EMIT switched();
    compile_current();
}

void Workbench::open(const QString& path, const TextFile& file, bool is_ptx) {
    remember_launch();
    document_.keep();
    const QFileInfo place(path);
    current_ = place.fileName().toStdString();
    while (drafts_.contains(current_) && drafts_[current_].is_unsaved) current_.insert(0, "new_");
    SourceDraft& draft = drafts_[current_];
    const QString own_path = path == "-" ? QString() : place.absoluteFilePath();
    if (draft.path != own_path) {
        std::erase_if(launches_, [this](const auto& entry) { return entry.first.first == current_; });
        draft = {};
    }
    draft.request.source.name = current_;
    draft.request.folder = place.absolutePath();
    draft.path = own_path;
    draft.is_ptx = is_ptx;
    draft.is_trusted = false;
    draft.take_text_of(file);
    Q_EMIT switched();
    compile_current();
}

void Workbench::open_cell(const QString& folder, const std::vector<SourceFile>& files) {
    remember_launch();
    document_.keep();
    current_ = files.front().name;
    while (drafts_.contains(current_) && drafts_[current_].is_unsaved) current_.insert(0, "new_");
    std::erase_if(launches_, [this](const auto& entry) { return entry.first.first == current_; });
    SourceDraft draft;
    draft.request = {
        .source = {current_, files.front().text}, .headers = {files.begin() + 1, files.end()}, .folder = folder};
    drafts_[current_] = std::move(draft);
    Q_EMIT switched();
    compile_current();
}

void Workbench::reload(const std::string& name, const TextFile& file) {
    drafts_.at(name).take_text_of(file);
    if (name != current_) return;
    Q_EMIT reloaded();
    compile_current();
    Q_EMIT saved_on_disk();
}

void Workbench::edit(const std::string& file, const std::string& text) {
    SourceDraft& draft = own_draft();
    const auto header = std::ranges::find(draft.request.headers, file, &SourceFile::name);
    if (header == draft.request.headers.end()) {
        draft.request.source.text = text;
    } else {
        draft.headers_before_edit.try_emplace(file, header->text);
        header->text = text;
    }
    draft.is_edited = true;
    draft.is_unsaved = true;
    draft.is_compiled = false;
    cause_ = Cause::Code;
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
    wanted_kernel_.clear();
    Q_EMIT status_changed();
}

void Workbench::compile_current(Cause cause) {
    cause_ = cause;
    SourceDraft& draft = own_draft();
    draft.request.sm = sm_of(document_.scenario());
    pause_.stop();
    slow_after_.start();
    job_.start([this, copy = draft](const Job::Link& link) {
        link.post([this, compiled = compile_draft(copy, link.is_cancelled)] { take_compiled(compiled); });
    });
    Q_EMIT status_changed();
}

void Workbench::take_compiled(const Compiled& compiled) {
    drafts_.at(current_).errors = compiled.errors;
    drafts_.at(current_).skipped = compiled.skipped;
    // A typo in the kernel on show must not switch the view to another kernel of the file.
    std::optional<Problem> cause;
    const bool stays_on_kernel = wanted_kernel_.empty() && document_.launch().program == current().program;
    if (stays_on_kernel) cause = error_of_kernel(compiled.outline, document_.launch().kernel);
    if (!compiled.program) cause = compiled.program.error();
    if (cause) {
        job_.cancel();
        fail(*cause);
    } else {
        launch_compiled(*compiled.program);
    }
}

void Workbench::fail(const Problem& cause) {
    if (drafts_.contains(current_)) {
        SourceDraft& draft = drafts_[current_];
        draft.is_compiled = false;
        if (draft.errors.empty()) draft.errors = {{cause.place, Messages::cause(cause)}};
    }
    wanted_kernel_.clear();
    if (cause_ == Cause::Gpu) Q_EMIT stale_for_gpu(cause);
    Q_EMIT status_changed();
}

/// Every launch of the file moves to the new code. If the selected one is of another file, this file replaces it.
void Workbench::launch_compiled(const std::shared_ptr<const Program>& program) {
    const std::shared_ptr<const Program> old_program = current().program;
    const std::vector<Launch> before = document_.scenario().launches;
    const int selected = document_.launch_index();
    std::string kernel = wanted_kernel_;
    if (kernel.empty() && before[selected].program != old_program) {
        const Result<std::vector<std::string>> names = program->kernel_names();
        if (names) kernel = leading_kernel(*program, *names);
    }
    std::optional<Launch> earlier;
    if (const Launch* left = remembered({current_, kernel})) earlier = *left;

    job_.start([=, this](const Job::Link& link) {
        value_or_reject(program->kernel_names());
        std::vector<Launch> launches = before;
        for (int i = 0; i < count_of(launches); ++i) {
            if (i == selected && earlier) {
                launches[i] = launch_after_edit(program, *earlier, link.is_cancelled);
            } else if (i == selected && !kernel.empty()) {
                launches[i] = first_launch_of(program, kernel, Build::AsWritten, link.is_cancelled);
            } else if (before[i].program == old_program) {
                launches[i] = launch_after_edit(program, before[i], link.is_cancelled);
            }
            launches[i].stream = before[i].stream;
        }
        link.post([=, this] {
            // The user may have moved a slider meanwhile, and that must not be lost.
            if (document_.scenario().launches == before) {
                take_launches(program, launches);
            } else {
                launch_compiled(program);
            }
        });
    });
}

void Workbench::take_launches(const std::shared_ptr<const Program>& program, const std::vector<Launch>& launches) {
    job_.cancel();
    wanted_kernel_.clear();
    SourceDraft& draft = drafts_.at(current_);
    draft.is_compiled = true;
    draft.program = program;
    const std::vector<SourceFile>& sources = program->text().sources;
    if (!sources.empty()) draft.request.headers.assign(sources.begin() + 1, sources.end());
    Scenario scenario = document_.scenario();
    scenario.launches = launches;
    if (launches.front().kernel != document_.scenario().launches.front().kernel) drop_unused_buffers(scenario);
    if (cause_ == Cause::Gpu) {
        document_.amend(std::move(scenario));
    } else {
        document_.adopt(std::move(scenario));
    }
    Q_EMIT status_changed();
}

void Workbench::remember_launch() {
    const Launch& launch = document_.launch();
    if (document_.is_lent() || !launch.stands_in_for.empty()) return;
    // The buffers go when the launch does, and the program can launch it again.
    if (names_a_buffer(launch) && document_.scenario().launches.size() == 1) return;
    const std::optional<std::string> bundled = bundled_name_of(launch);
    launches_[bundled ? KernelKey{{}, *bundled} : KernelKey{launch.program->text().name, launch.kernel}] = launch;
}

const Launch* Workbench::remembered(const KernelKey& key) const {
    const auto found = launches_.find(key);
    return document_.is_lent() || found == launches_.end() ? nullptr : &found->second;
}

void Workbench::launch(const std::shared_ptr<const Program>& program, const std::string& kernel) {
    remember_launch();
    const auto owner =
        std::ranges::find_if(drafts_, [&](const auto& entry) { return entry.second.program == program; });
    if (owner != drafts_.end() && owner->second.errors.empty()) {
        const SourceDraft& draft = owner->second;
        const bool is_being_compiled = owner->first == current_ && is_busy();
        if (is_being_compiled || !draft.is_compiled || draft.request.sm != followed_sm_) {
            switch_to(owner->first);
            wanted_kernel_ = kernel;
            return;
        }
    }
    stop();
    std::optional<Launch> earlier;
    if (const Launch* left = remembered({program->text().name, kernel})) earlier = *left;
    if (earlier && earlier->program == program) {
        document_.adopt_launch(*earlier);
        return;
    }
    job_.start([=, this, build = document_.launch().build](const Job::Link& link) {
        const Result<Launch> made = attempt([&] {
            if (earlier) return launch_after_edit(program, *earlier, link.is_cancelled);
            return first_launch_of(program, kernel, build, link.is_cancelled);
        });
        // One that won't decode is launched all the same, so that its problem is shown where all others are.
        link.post([this, launch = made.value_or(Launch{.program = program, .kernel = kernel})] {
            document_.adopt_launch(launch);
        });
    });
}

void Workbench::adopt_launches(Scenario scenario) {
    stop();
    SourceDraft& draft = own_draft();
    draft.program = scenario.launches.front().program;
    draft.request.sm = draft.program->text().sm;
    draft.is_compiled = true;
    draft.errors.clear();
    document_.adopt(std::move(scenario));
    Q_EMIT status_changed();
}

void Workbench::launch_bundled(const std::string& name) {
    const std::optional<Scenario> bundled = bundled_scenario(name);
    if (!bundled) return;
    remember_launch();
    stop();
    const Launch* earlier = remembered({{}, name});
    document_.adopt_launch(earlier != nullptr ? *earlier : bundled->launches.front());
    if (bundled->reconvergence)
        document_.edit([&](Scenario& scenario) { scenario.reconvergence = bundled->reconvergence; });
}

}  // namespace warpglass
