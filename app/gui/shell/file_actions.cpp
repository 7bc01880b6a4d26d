#include "app/gui/shell/file_actions.h"

#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <algorithm>

#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/gui/model/saving.h"
#include "app/gui/shell/import_dialog.h"
#include "app/gui/shell/questions.h"
#include "app/toolchain/notebook.h"
#include "core/scenario/plan.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr int recovery_delay_ms = 1000;

}  // namespace

FileActions::FileActions(AppState& app_state, RunDisplay& run_display, NoticeBar& notices,
                         std::function<void()> show_editor)
    : app_state_(app_state), run_display_(run_display), notices_(notices), show_editor_(std::move(show_editor)) {
    QObject::connect(&app_state.source_watcher, &SourceWatcher::conflicted, &notices,
                     [this](const std::string& name) { offer_reload(name); });
    QObject::connect(&app_state.source_watcher, &SourceWatcher::noticed, &notices,
                     [this](const Problem& notice) { notices_.warn({notice}); });
    QObject::connect(&app_state.workbench, &Workbench::stale_for_gpu, &notices, [this](const Problem& cause) {
        notices_.tell(tr("The code doesn't compile for this GPU, so the view shows it as compiled for the last one. %1")
                          .arg(Messages::of(cause)));
    });
}

void FileActions::open_scenario(const std::string& text, const QString& path) {
    ScenarioFile file = value_or_reject(parse_scenario_file(text, shown_name(path)));
    if (Result<Plan> plan = make_plan(file.scenario); !plan) {
        if (plan.error().place.file.empty()) plan.error().place = {shown_name(path)};
        reject(plan.error());
    }
    const bool may_go_on = settle_unsaved();
    if (!may_go_on) reject(problem(ProblemKind::Cancelled));
    warnings_ = file.warnings;
    app_state_.tutor.close();
    app_state_.path = path == "-" ? QString() : QFileInfo(path).absoluteFilePath();
    app_state_.document.load(std::move(file.scenario), std::move(file.lesson));
    app_state_.tutor.load_own_work(std::move(file.work));
    app_state_.workbench.start_over_with(file.drafts);
    run_display_.controller().go_to(file.viewpoint);
    if (!file.drafts.empty()) show_editor_();
}

void FileActions::open_notebook(const std::string& text, const QString& path) {
    const std::string name = QFileInfo(path).fileName().toStdString();
    QStringList cells;
    for (const SourceFile& cell : value_or_reject(notebook_cells(name, text)))
        cells << QString("%1  %2").arg(QString::number(cells.size() + 1), qt(cell.name));
    const auto open_cell = [this, name, text, path, cells](const QString& chosen) {
        const auto files = notebook_sources(name, text, static_cast<int>(cells.indexOf(chosen)) + 1);
        if (!files) return notices_.report(failure(files.error()));
        app_state_.path.clear();
        app_state_.tutor.close();
        app_state_.workbench.open_cell(QFileInfo(path).absolutePath(), *files);
        show_editor_();
    };
    if (cells.size() == 1) return open_cell(cells.front());
    auto* question = new QInputDialog(run_display_.window());
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Open"));
    question->setLabelText(tr("The notebook's cell to open:"));
    question->setComboBoxItems(cells);
    QObject::connect(question, &QInputDialog::textValueSelected, &notices_, open_cell);
    question->open();
}

void FileActions::open_text(const TextFile& file, const QString& path) {
    if (path.endsWith(".ipynb", Qt::CaseInsensitive)) return open_notebook(file.text, path);
    const FileKind kind = kind_of(path, file.text);
    if (kind == FileKind::Scenario) {
        open_scenario(file.text, path);
        if (file.notice) app_state_.path.clear();  // so that Save never writes the invalid bytes' stand-ins back
        app_state_.tutor.open_own();
        return;
    }
    if (kind == FileKind::Log && !ImportDialog::can_import(file.text))
        reject(problem(ProblemKind::NothingImported).at({shown_name(path)}));
    // From here on the work is no longer the earlier scenario's, and Save must not replace that.
    app_state_.path.clear();
    app_state_.tutor.close();
    if (kind == FileKind::Log) {
        app_state_.document.set_tab(Tab::Occupancy);
        import_text(qt(file.text));
    } else {
        app_state_.workbench.open(path, file, kind == FileKind::Ptx);
        show_editor_();
    }
}

Result<void> FileActions::open(const QString& path, const QString& encoding) {
    warnings_.clear();
    const Result<void> opened = attempt([&] {
        const TextFile file = value_or_reject(read_text_file(path, encoding));
        if (path != "-") app_state_.last_opened = QFileInfo(path).absoluteFilePath();
        open_text(file, path);
        if (file.notice) warnings_.insert(warnings_.begin(), *file.notice);
    });
    if (opened && path != "-") preferences::note_recent_file(path);
    if (opened || opened.error().kind != ProblemKind::Cancelled) notices_.report(opened);
    if (opened) notices_.warn(warnings_);
    return opened;
}

void FileActions::ask_and_open() {
    const QString path = QFileDialog::getOpenFileName(
        &run_display_, tr("Open"), QFileInfo(preferences::recent_files().value(0)).path(),
        tr("Scenarios, kernels and logs (*.warpglass *.cu *.cuh *.ptx *.ipynb *.txt *.log *.csv);;All files (*)"));
    if (!path.isEmpty()) static_cast<void>(open(path));
}

void FileActions::open_again_as(const QString& encoding) {
    const QString path = app_state_.last_opened;
    if (!path.isEmpty()) static_cast<void>(open(path, encoding));
}

void FileActions::import_text(const QString& text) {
    auto* dialog = new ImportDialog(app_state_.document, run_display_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->set_text(text);
    dialog->show();
}

void FileActions::offer_reload(const std::string& name) {
    const auto reload = [this, name] { notices_.report(app_state_.source_watcher.reload(name)); };
    notices_.tell(tr("Another program has changed %1, which has unsaved edits here.").arg(qt(name)),
                  {{tr("Load its text"), reload}, {tr("Keep mine")}});
}

bool FileActions::save() {
    // A bundled lesson's step has nothing to do with the open file.
    if (app_state_.tutor.shows_bundled_lesson()) return save_as();
    if (!app_state_.path.isEmpty()) return save_to(app_state_.path);
    const SourceDraft& draft = app_state_.workbench.current();
    if (!draft.is_unsaved || draft.path.isEmpty()) return save_as();
    return draft.is_lossy ? save_source(draft.name()) : save_source_to(draft.name(), draft.path);
}

bool FileActions::save_as() {
    QString suggestion = app_state_.document.lesson().steps.empty() ? "scenario.warpglass" : "lesson.warpglass";
    if (!app_state_.path.isEmpty()) suggestion = app_state_.path;
    if (app_state_.tutor.shows_bundled_lesson()) suggestion = qt(app_state_.tutor.bundled_name()) + ".warpglass";
    const QString path =
        ask_where_to_save(&run_display_, tr("Save"), suggestion, {tr("Scenarios and lessons (*.warpglass)")});
    return !path.isEmpty() && save_to(path);
}

bool FileActions::save_to(const QString& path) {
    const SavedWork saved = work_to_save(app_state_, run_display_.controller().viewpoint());
    const Result<void> written = write_readable_file(path, scenario_file_text(saved.file));
    notices_.report(written);
    if (!written) return false;
    preferences::note_recent_file(path);
    for (const std::string& name : saved.held) app_state_.workbench.note_saved_in_scenario(name);
    if (!saved.left_out.empty())
        notices_.tell(tr("Saved without %1, which it doesn't use.").arg(qt(joined(saved.left_out, ", "))));
    if (app_state_.tutor.shows_bundled_lesson()) return true;
    app_state_.path = QFileInfo(path).absoluteFilePath();
    app_state_.tutor.note_work_saved();
    app_state_.document.set_modified(app_state_.document.is_modified() && !saved.holds_own_work);
    return true;
}

bool FileActions::save_source(const std::string& name) {
    const SourceDraft& draft = app_state_.workbench.draft_named(name);
    const QFileInfo own(draft.path.isEmpty() ? QFileInfo(qt(name)).fileName() : draft.path);
    QString suggestion = own.filePath();
    if (draft.is_lossy) suggestion = own.dir().filePath(own.completeBaseName() + "_edited.cu");
    const QString path = ask_where_to_save(&run_display_, tr("Save the source"), suggestion);
    return !path.isEmpty() && save_source_to(name, path);
}

bool FileActions::save_source_to(const std::string& name, const QString& path) {
    const Result<void> saved = attempt([&] {
        const std::vector<SourceWrite> writes =
            value_or_reject(writes_to_save(app_state_.workbench.draft_named(name), path));
        for (const SourceWrite& write : writes) {
            if (!write.replaces_other_text) continue;
            const auto answer = ask(&run_display_, tr("Save the source"),
                                    tr("%1 holds other text. Replace it?").arg(QDir::toNativeSeparators(write.path)),
                                    QMessageBox::Yes | QMessageBox::Cancel);
            if (answer != QMessageBox::Yes) reject(problem(ProblemKind::Cancelled));
        }
        for (const SourceWrite& write : writes) value_or_reject(write_file(write.path, write.bytes));
        app_state_.workbench.note_saved_to(name, path);
    });
    if (saved || saved.error().kind != ProblemKind::Cancelled) notices_.report(saved);
    return saved.has_value();
}

bool FileActions::offer_to_save(const QString& name, const std::function<bool()>& save) {
    const auto answer = ask(&run_display_, tr("Unsaved changes"), tr("Save your changes to %1?").arg(name),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) return save();
    return answer == QMessageBox::Discard;
}

bool FileActions::settle_unsaved() {
    if (app_state_.document.is_modified() || app_state_.tutor.has_unsaved_work()) {
        app_state_.tutor.close();  // so that the work in question is on show
        const bool has_file = !app_state_.path.isEmpty();
        const QString name = has_file ? QFileInfo(app_state_.path).fileName() : tr("this scenario");
        const bool is_settled = offer_to_save(name, [&] { return has_file ? save_to(app_state_.path) : save_as(); });
        if (!is_settled) return false;
    }
    for (const auto& entry : app_state_.workbench.drafts()) {
        if (!entry.second.is_unsaved) continue;
        const bool is_settled = offer_to_save(qt(entry.first), [&] { return save_source(entry.first); });
        if (!is_settled) return false;
    }
    return true;
}

void FileActions::guard_against_crashes() {
    copy_due_.setSingleShot(true);
    copy_due_.setInterval(recovery_delay_ms);
    QObject::connect(&copy_due_, &QTimer::timeout, &copy_due_, [this] {
        if (!app_state_.has_unsaved_work()) return app_state_.recovery.clear();
        // A failure is not reported: the work is still in the window, and saving it says what is wrong.
        static_cast<void>(app_state_.recovery.store(scenario_file_text(all_work(app_state_))));
    });
    const auto schedule = [this] {
        if (!copy_due_.isActive()) copy_due_.start();
    };
    QObject::connect(&app_state_.document, &Document::history_changed, &copy_due_, schedule);
    QObject::connect(&app_state_.workbench, &Workbench::status_changed, &copy_due_, schedule);
    if (app_state_.has_unsaved_work()) schedule();
    offer_recovery();
}

void FileActions::offer_recovery() {
    const QString copy = app_state_.recovery.orphans().value(0);
    if (copy.isEmpty()) return;
    const auto discard = [this, copy] {
        const bool is_removed = QFile::remove(copy);
        if (is_removed) offer_recovery();
    };
    const auto restore = [this, copy] {
        const auto restored = attempt([&] {
            const std::string text = value_or_reject(read_text(copy));
            open_scenario(text, copy);
            app_state_.path.clear();
            app_state_.document.set_modified(true);
            const Result<void> stored = app_state_.recovery.store(text);
            if (stored) QFile::remove(copy);
        });
        notices_.report(restored);
        if (restored) offer_recovery();
    };
    const QString when = QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat);
    notices_.tell(tr("Warpglass ended with unsaved work, last changed %1.").arg(when),
                  {{tr("Restore"), restore}, {tr("Discard"), discard}});
}

}  // namespace warpglass
