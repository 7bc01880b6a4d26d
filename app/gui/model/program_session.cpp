#include "app/gui/model/program_session.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <algorithm>

#include "app/common/files.h"
#include "app/common/qt_text.h"

namespace warpglass {
namespace {

constexpr int news_interval_ms = 150;
/// A program can print faster than a window can lay text out.
constexpr qsizetype most_shown_bytes = 64 << 10;

ExecRequest with_files(ExecRequest request, const QStringList& paths) {
    for (const QString& path : paths) {
        CompileRequest other = request.files.front();
        const QFileInfo file(QDir(other.folder), path);
        const TextFile read = value_or_reject(read_text_file(file.filePath(), other.encoding));
        if (read.notice) reject(*read.notice);
        other.source = {file.fileName().toStdString(), read.text};
        other.folder = file.absolutePath();
        other.instances.clear();
        request.files.push_back(std::move(other));
    }
    return request;
}

/// The first that went wrong, or else the one that did the most.
std::optional<int> launch_to_open(const ExecResult& result) {
    std::optional<int> busiest;
    for (int index = 0; index < count_of(result.launches); ++index) {
        const ProgramLaunch& launch = result.launches[index];
        if (!launch.scenario) continue;
        const auto is_its_bug = [&](const Finding& each) { return each.at.launch == index && !is_note(each.kind); };
        if (launch.fault || std::ranges::any_of(result.findings, is_its_bug)) return index;
        if (!busiest || launch.warp_instructions > result.launches[*busiest].warp_instructions) busiest = index;
    }
    return busiest;
}

}  // namespace

ProgramSession::ProgramSession(Document& document, Workbench& workbench) : document_(document), workbench_(workbench) {
    news_due_.setSingleShot(true);
    news_due_.setInterval(news_interval_ms);
    connect(&news_due_, &QTimer::timeout, this, &ProgramSession::changed);
    connect(&job_, &Job::failed, this, [this](const Problem& cause) { finish({.problem = cause}); });
    connect(&workbench, &Workbench::saved_on_disk, this, [this] {
        is_rerun_due_ = options_.reruns_on_save && run() != nullptr;
        rerun_if_due();
    });
    connect(&workbench, &Workbench::status_changed, this, &ProgramSession::rerun_if_due);
    connect(&workbench, &Workbench::switched, this, [this] {
        is_rerun_due_ = false;
        if (run_) announce_soon();
    });
}

void ProgramSession::set_options(const ProgramOptions& options) {
    if (options == options_) return;
    options_ = options;
    Q_EMIT changed();
}

void ProgramSession::announce_soon() {
    if (!news_due_.isActive()) news_due_.start();
}

void ProgramSession::rerun_if_due() {
    if (!is_rerun_due_ || workbench_.is_busy()) return;
    is_rerun_due_ = false;
    if (workbench_.current().is_trusted) start();
}

bool ProgramSession::may_have_main() const {
    const SourceDraft& draft = workbench_.current();
    if (draft.is_ptx) return false;
    if (!options_.other_files.trimmed().isEmpty()) return true;
    return !draft.is_compiled || (draft.program && draft.program->text().outline.has_main);
}

void ProgramSession::run_main() {
    if (workbench_.current().is_trusted) {
        start();
    } else {
        Q_EMIT consent_needed();
    }
}

void ProgramSession::consent_to(const SourceFile& source) {
    if (source == workbench_.current().request.source) workbench_.trust_current();
    run_main();
}

void ProgramSession::start() {
    const SourceDraft& draft = workbench_.current();
    ExecRequest request{.files = {draft.request}, .chip = document_.scenario()};
    request.chip.launches.clear();
    request.chip.buffers.clear();
    request.arguments = QProcess::splitCommand(options_.arguments);
    request.working_folder = draft.request.folder;
    request.checks = options_.checks;
    request.input = options_.input.toUtf8();
    if (!request.input.isEmpty() && !request.input.endsWith('\n')) request.input += '\n';
    if (run() == nullptr) open_index_.reset();
    const QString command = QFileInfo(qt(draft.name())).completeBaseName() + ' ' + options_.arguments;
    run_ = ProgramRun{draft.request.source, request.chip, command.trimmed()};

    is_stopped_ = std::make_shared<std::atomic<bool>>(false);
    const QStringList others = QProcess::splitCommand(options_.other_files);
    job_.start([this, request, others, is_stopped = is_stopped_](const Job::Link& link) {
        const auto note = [&](const std::function<void()>& change) {
            link.post([this, change] {
                change();
                announce_soon();
            });
        };
        ExecObserver observer;
        observer.is_cancelled = [&] { return *is_stopped || link.is_cancelled(); };
        observer.started = [&] { note([this] { run_->has_started = true; }); };
        observer.output = [&](const QByteArray& bytes) { note([this, bytes] { take_output(bytes); }); };
        observer.event = [&](const ProgramEvent& event) {
            if (const auto* progress = std::get_if<ProgramProgress>(&event))
                note([this, latest = *progress] { run_->progress = latest; });
            if (!std::holds_alternative<ProgramLaunch>(event)) return;
            note([this] {
                ++run_->launches_so_far;
                run_->progress.reset();
            });
        };
        link.post([this, result = execute(with_files(request, others), observer)] { finish(result); });
    });
    Q_EMIT changed();
}

void ProgramSession::stop() {
    is_rerun_due_ = false;
    if (is_stopped_) *is_stopped_ = true;
}

void ProgramSession::take_output(const QByteArray& bytes) {
    QByteArray& tail = run_->output_tail;
    tail += bytes;
    if (tail.size() <= most_shown_bytes) return;
    tail = tail.right(most_shown_bytes);
    run_->is_output_cut = true;
}

void ProgramSession::finish(const ExecResult& result) {
    job_.cancel();
    run_->result = result;
    run_->result->output.clear();  // its end is in the tail
    // The tabs show the code in the editor, so only its own launches can be opened.
    for (ProgramLaunch& launch : run_->result->launches) {
        if (launch.unit != 0) launch.scenario.reset();
    }
    const std::vector<ProgramLaunch>& launches = run_->result->launches;
    // After an edit the user wants to see what has become of the same launch.
    const bool still_exists = open_index_ && *open_index_ < count_of(launches) && launches[*open_index_].scenario;
    const std::optional<int> index = still_exists ? open_index_ : launch_to_open(*run_->result);
    open_index_.reset();
    if (index) open_launch(*index);
    Q_EMIT changed();
}

const ProgramRun* ProgramSession::run() const {
    return run_ && run_->source.name == workbench_.current().name() ? &*run_ : nullptr;
}

const ExecResult* ProgramSession::result() const {
    if (run() == nullptr || !run_->result) return nullptr;
    const SourceDraft& draft = workbench_.current();
    if (run_->source != draft.request.source) return nullptr;
    const auto& programs = run_->result->programs;
    const auto has_changed = [&](const SourceFile& header) {
        const SourceFile* then = programs.empty() ? nullptr : programs.front()->source_named(header.name);
        return then != nullptr && *then != header;
    };
    return std::ranges::any_of(draft.request.headers, has_changed) ? nullptr : &*run_->result;
}

void ProgramSession::open_launch(int index) {
    if (result() == nullptr || index < 0 || index >= count_of(result()->launches)) return;
    const std::shared_ptr<const Scenario> captured = result()->launches[index].scenario;
    if (!captured) return;
    // The code was compiled for the run's GPU. On that one, the user's other settings can stay.
    Scenario scenario = captured->gpu == document_.scenario().gpu ? document_.scenario() : *captured;
    scenario.launches = captured->launches;
    scenario.buffers = captured->buffers;
    open_index_ = index;
    workbench_.adopt_launches(std::move(scenario));
    Q_EMIT changed();
}

std::optional<int> ProgramSession::open_index() const {
    if (result() == nullptr || !open_index_) return std::nullopt;
    const Launch& captured = result()->launches[*open_index_].scenario->launches.front();
    const Launch& shown = document_.launch();
    if (shown.kernel != captured.kernel || shown.arguments != captured.arguments) return std::nullopt;
    return open_index_;
}

}  // namespace warpglass
