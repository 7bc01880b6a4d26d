#include "app/gui/shell/file_actions.h"

#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QProgressDialog>

#include "app/common/files.h"
#include "app/common/qt_text.h"
#include "app/gui/shell/import_dialog.h"
#include "core/scenario/plan.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

constexpr int recovery_delay_ms = 1000;
/// Slides are shown larger than the window is.
constexpr double picture_scale = 2;

}  // namespace

FileActions::FileActions(AppState& app_state, RunDisplay& run_display, NoticeBar& notices,
                         std::function<void()> show_editor)
    : app_state_(app_state), run_display_(run_display), notices_(notices), show_editor_(std::move(show_editor)) {}

void FileActions::open_scenario(const std::string& text, const QString& path) {
    ScenarioFile file = value_or_reject(parse_scenario_file(text, shown_name(path)));
    if (auto plan = make_plan(file.scenario); !plan)
        reject(plan.error().place.file.empty() ? std::move(plan.error()).at({shown_name(path)}) : plan.error());
    if (!settle_unsaved()) reject(problem(ProblemKind::Cancelled));
    app_state_.tutor.close();
    app_state_.path = path == "-" ? QString() : QFileInfo(path).absoluteFilePath();
    app_state_.document.load(std::move(file.scenario), std::move(file.lesson));
    app_state_.workbench.start_over_with(file.drafts);
    run_display_.controller().go_to(file.viewpoint);
    if (!file.drafts.empty()) show_editor_();
}

Result<void> FileActions::open(const QString& path) {
    const auto opened = attempt([&] {
        const std::string text = value_or_reject(read_text(path));
        const FileKind kind = kind_of(path, text);
        if (kind == FileKind::Scenario) {
            open_scenario(text, path);
            app_state_.tutor.open_own();
        } else if (kind == FileKind::Log) {
            if (import_kernels(text).empty()) reject(problem(ProblemKind::NothingImported).at({shown_name(path)}));
            app_state_.tutor.close();
            app_state_.document.set_tab(Tab::Occupancy);
            import_text(qt(text));
        } else {
            app_state_.tutor.close();
            app_state_.workbench.open(path, text, kind == FileKind::Ptx);
            show_editor_();
        }
    });
    if (opened && path != "-") preferences::note_recent_file(path);
    if (opened || opened.error().kind != ProblemKind::Cancelled) notices_.report(opened);
    return opened;
}

void FileActions::ask_and_open() {
    const QString path = QFileDialog::getOpenFileName(
        &run_display_, tr("Open"), QFileInfo(preferences::recent_files().value(0)).path(),
        tr("Scenarios, kernels and logs (*.warpglass *.cu *.cuh *.ptx *.txt *.log *.csv);;All files (*)"));
    if (!path.isEmpty()) static_cast<void>(open(path));
}

void FileActions::import_text(const QString& text) {
    auto* dialog = new ImportDialog(app_state_.document, run_display_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->set_text(text);
    dialog->show();
}

QString FileActions::ask_where(const QString& title, const QString& suggestion, const QStringList& filters) {
    QFileDialog dialog(&run_display_, title, suggestion, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto use_suffix_of = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).remove(')'));
    };
    use_suffix_of(filters.value(0, suggestion));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, use_suffix_of);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool FileActions::save() {
    // A bundled lesson's step has nothing to do with the open file.
    const bool shows_other_work = app_state_.tutor.is_open() && !app_state_.tutor.bundled_name().empty();
    return app_state_.path.isEmpty() || shows_other_work ? save_as() : save_to(app_state_.path);
}

bool FileActions::save_as() {
    const QString name = app_state_.document.lesson().steps.empty() ? "scenario.warpglass" : "lesson.warpglass";
    const QString path = ask_where(tr("Save"), app_state_.path.isEmpty() ? name : app_state_.path,
                                   {tr("Scenarios and lessons (*.warpglass)")});
    return !path.isEmpty() && save_to(path);
}

bool FileActions::save_to(const QString& path) {
    const Document& document = app_state_.document;
    const bool is_a_copy = app_state_.tutor.is_open() && !app_state_.tutor.bundled_name().empty();
    const Scenario& scenario = app_state_.tutor.is_open() && !is_a_copy ? document.own_scenario() : document.scenario();
    const std::string text = scenario_file_text(app_state_.contents(scenario, run_display_.controller().viewpoint()));
    if (!notices_.report(write_readable_file(path, text))) return false;
    preferences::note_recent_file(path);
    app_state_.workbench.note_saved_in_scenario();
    if (is_a_copy) return true;
    app_state_.path = QFileInfo(path).absoluteFilePath();
    app_state_.document.set_modified(false);
    return true;
}

bool FileActions::save_source(const std::string& name) {
    const auto draft = app_state_.workbench.drafts().find(name);
    const QDir folder(draft == app_state_.workbench.drafts().end() ? QString() : draft->second.request.folder);
    const QString path = ask_where(tr("Save the source"), folder.filePath(QFileInfo(qt(name)).fileName()));
    return !path.isEmpty() && notices_.report(app_state_.workbench.save(name, path));
}

bool FileActions::offer_to_save(const QString& name, const std::function<bool()>& save) {
    QMessageBox question(QMessageBox::Question, tr("Unsaved changes"), tr("Save your changes to %1?").arg(name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &run_display_);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

bool FileActions::settle_unsaved() {
    if (app_state_.document.is_modified()) {
        app_state_.tutor.close();  // so that the work in question is on show
        const QString name = app_state_.path.isEmpty() ? tr("this scenario") : QFileInfo(app_state_.path).fileName();
        if (!offer_to_save(name, [this] { return save(); })) return false;
    }
    return std::ranges::all_of(app_state_.workbench.drafts(), [this](const auto& entry) {
        return !entry.second.is_unsaved || offer_to_save(qt(entry.first), [&] { return save_source(entry.first); });
    });
}

void FileActions::guard_against_crashes() {
    copy_due_.setSingleShot(true);
    copy_due_.setInterval(recovery_delay_ms);
    QObject::connect(&copy_due_, &QTimer::timeout, &copy_due_, [this] {
        if (!app_state_.has_unsaved_work()) return app_state_.recovery.clear();
        const ScenarioFile file = app_state_.contents(app_state_.document.own_scenario(), {app_state_.document.tab()});
        // A failure is not reported: the work is still in the window, and saving it says what is wrong.
        static_cast<void>(app_state_.recovery.store(scenario_file_text(file)));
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
        if (QFile::remove(copy)) offer_recovery();
    };
    const auto restore = [this, copy] {
        const auto restored = attempt([&] {
            const std::string text = value_or_reject(read_text(copy));
            open_scenario(text, copy);
            app_state_.path.clear();
            app_state_.document.set_modified(true);
            if (app_state_.recovery.store(text)) QFile::remove(copy);
        });
        if (notices_.report(restored)) offer_recovery();
    };
    const QString when = QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat);
    notices_.tell(tr("Warpglass ended with unsaved work, last changed %1.").arg(when),
                  {{tr("Restore"), restore}, {tr("Discard"), discard}});
}

void FileActions::export_picture() {
    const QString path = ask_where(tr("Export the view"), qt(tab_names[app_state_.document.tab()]),
                                   {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"});
    if (!path.isEmpty()) notices_.report(run_display_.picture().write(path, picture_scale));
}

void FileActions::export_animation() {
    app_state_.playback.set_playing(false);
    bool is_accepted = false;
    const int seconds = QInputDialog::getInt(&run_display_, tr("Export an animation"),
                                             tr("Seconds to record, from the cursor and at the chosen speed:"), 8, 1,
                                             limits::animation_seconds, 1, &is_accepted);
    if (!is_accepted) return;
    const QString path =
        ask_where(tr("Export an animation"), qt(tab_names[app_state_.document.tab()]), {"GIF (*.gif)"});
    if (path.isEmpty()) return;
    QProgressDialog progress(tr("Recording…"), tr("Cancel"), 0, 100, &run_display_);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    notices_.report(run_display_.write_animation(path, seconds, [&](double done) {
        progress.setValue(static_cast<int>(done * 100));
        return !progress.wasCanceled();
    }));
}

void FileActions::copy_picture() {
    QGuiApplication::clipboard()->setImage(run_display_.picture().image(picture_scale));
}

}  // namespace warpglass
