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

FileActions::FileActions(Desk& desk, Showcase& showcase, NoticeBar& notices, std::function<void()> show_editor)
    : desk_(desk), showcase_(showcase), notices_(notices), show_editor_(std::move(show_editor)) {}

void FileActions::open_scenario(const std::string& text, const QString& path) {
    ScenarioFile file = value_or_reject(parse_scenario_file(text, shown_name(path)));
    if (auto plan = make_plan(file.scenario); !plan)
        reject(plan.error().place.file.empty() ? std::move(plan.error()).at({shown_name(path)}) : plan.error());
    if (!settle_unsaved()) reject(problem(ProblemKind::Cancelled));
    desk_.tutor.close();
    desk_.path = path == "-" ? QString() : QFileInfo(path).absoluteFilePath();
    desk_.document.load(std::move(file.scenario), std::move(file.lesson));
    desk_.workbench.start_over_with(file.drafts);
    showcase_.director().go_to(file.viewpoint);
    if (!file.drafts.empty()) show_editor_();
}

Result<void> FileActions::open(const QString& path) {
    const auto opened = attempt([&] {
        const std::string text = value_or_reject(read_text(path));
        const FileKind kind = kind_of(path, text);
        if (kind == FileKind::Scenario) {
            open_scenario(text, path);
            desk_.tutor.open_own();
        } else if (kind == FileKind::Log) {
            if (import_kernels(text).empty()) reject(problem(ProblemKind::NothingImported).at({shown_name(path)}));
            desk_.tutor.close();
            desk_.document.set_tab(Tab::Occupancy);
            import_text(qt(text));
        } else {
            desk_.tutor.close();
            desk_.workbench.open(path, text, kind == FileKind::Ptx);
            show_editor_();
        }
    });
    if (opened && path != "-") preferences::note_recent_file(path);
    if (opened || opened.error().kind != ProblemKind::Cancelled) notices_.report(opened);
    return opened;
}

void FileActions::ask_and_open() {
    const QString path = QFileDialog::getOpenFileName(
        &showcase_, tr("Open"), QFileInfo(preferences::recent_files().value(0)).path(),
        tr("Scenarios, kernels and logs (*.warpglass *.cu *.cuh *.ptx *.txt *.log *.csv);;All files (*)"));
    if (!path.isEmpty()) static_cast<void>(open(path));
}

void FileActions::import_text(const QString& text) {
    auto* dialog = new ImportDialog(desk_.document, showcase_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->set_text(text);
    dialog->show();
}

QString FileActions::ask_where(const QString& title, const QString& suggestion, const QStringList& filters) {
    QFileDialog dialog(&showcase_, title, suggestion, filters.join(";;"));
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
    const bool shows_other_work = desk_.tutor.is_open() && !desk_.tutor.bundled_name().empty();
    return desk_.path.isEmpty() || shows_other_work ? save_as() : save_to(desk_.path);
}

bool FileActions::save_as() {
    const QString name = desk_.document.lesson().steps.empty() ? "scenario.warpglass" : "lesson.warpglass";
    const QString path =
        ask_where(tr("Save"), desk_.path.isEmpty() ? name : desk_.path, {tr("Scenarios and lessons (*.warpglass)")});
    return !path.isEmpty() && save_to(path);
}

bool FileActions::save_to(const QString& path) {
    const Document& document = desk_.document;
    const bool is_a_copy = desk_.tutor.is_open() && !desk_.tutor.bundled_name().empty();
    const Scenario& scenario = desk_.tutor.is_open() && !is_a_copy ? document.own_scenario() : document.scenario();
    const std::string text = scenario_file_text(desk_.contents(scenario, showcase_.director().viewpoint()));
    if (!notices_.report(write_readable_file(path, text))) return false;
    preferences::note_recent_file(path);
    desk_.workbench.note_saved_in_scenario();
    if (is_a_copy) return true;
    desk_.path = QFileInfo(path).absoluteFilePath();
    desk_.document.set_modified(false);
    return true;
}

bool FileActions::save_source(const std::string& name) {
    const auto draft = desk_.workbench.drafts().find(name);
    const QDir folder(draft == desk_.workbench.drafts().end() ? QString() : draft->second.request.folder);
    const QString path = ask_where(tr("Save the source"), folder.filePath(QFileInfo(qt(name)).fileName()));
    return !path.isEmpty() && notices_.report(desk_.workbench.save(name, path));
}

bool FileActions::offer_to_save(const QString& name, const std::function<bool()>& save) {
    QMessageBox question(QMessageBox::Question, tr("Unsaved changes"), tr("Save your changes to %1?").arg(name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &showcase_);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

bool FileActions::settle_unsaved() {
    if (desk_.document.is_modified()) {
        desk_.tutor.close();  // so that the work in question is on show
        const QString name = desk_.path.isEmpty() ? tr("this scenario") : QFileInfo(desk_.path).fileName();
        if (!offer_to_save(name, [this] { return save(); })) return false;
    }
    return std::ranges::all_of(desk_.workbench.drafts(), [this](const auto& entry) {
        return !entry.second.is_unsaved || offer_to_save(qt(entry.first), [&] { return save_source(entry.first); });
    });
}

void FileActions::guard_against_crashes() {
    copy_due_.setSingleShot(true);
    copy_due_.setInterval(recovery_delay_ms);
    QObject::connect(&copy_due_, &QTimer::timeout, &copy_due_, [this] {
        if (!desk_.has_unsaved_work()) return desk_.recovery.clear();
        const ScenarioFile file = desk_.contents(desk_.document.own_scenario(), {desk_.document.tab()});
        // A failure is not reported: the work is still in the window, and saving it says what is wrong.
        static_cast<void>(desk_.recovery.store(scenario_file_text(file)));
    });
    const auto schedule = [this] {
        if (!copy_due_.isActive()) copy_due_.start();
    };
    QObject::connect(&desk_.document, &Document::history_changed, &copy_due_, schedule);
    QObject::connect(&desk_.workbench, &Workbench::status_changed, &copy_due_, schedule);
    if (desk_.has_unsaved_work()) schedule();
    offer_recovery();
}

void FileActions::offer_recovery() {
    const QString copy = desk_.recovery.orphans().value(0);
    if (copy.isEmpty()) return;
    const auto discard = [this, copy] {
        if (QFile::remove(copy)) offer_recovery();
    };
    const auto restore = [this, copy] {
        const auto restored = attempt([&] {
            const std::string text = value_or_reject(read_text(copy));
            open_scenario(text, copy);
            desk_.path.clear();
            desk_.document.set_modified(true);
            if (desk_.recovery.store(text)) QFile::remove(copy);
        });
        if (notices_.report(restored)) offer_recovery();
    };
    const QString when = QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat);
    notices_.tell(tr("Warpglass ended with unsaved work, last changed %1.").arg(when),
                  {{tr("Restore"), restore}, {tr("Discard"), discard}});
}

void FileActions::export_picture() {
    const QString path = ask_where(tr("Export the view"), qt(tab_names[desk_.document.tab()]),
                                   {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"});
    if (!path.isEmpty()) notices_.report(showcase_.picture().write(path, picture_scale));
}

void FileActions::export_animation() {
    desk_.playback.set_playing(false);
    bool is_accepted = false;
    const int seconds = QInputDialog::getInt(&showcase_, tr("Export an animation"),
                                             tr("Seconds to record, from the cursor and at the chosen speed:"), 8, 1,
                                             limits::animation_seconds, 1, &is_accepted);
    if (!is_accepted) return;
    const QString path = ask_where(tr("Export an animation"), qt(tab_names[desk_.document.tab()]), {"GIF (*.gif)"});
    if (path.isEmpty()) return;
    QProgressDialog progress(tr("Recording…"), tr("Cancel"), 0, 100, &showcase_);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    notices_.report(showcase_.write_animation(path, seconds, [&](double done) {
        progress.setValue(static_cast<int>(done * 100));
        return !progress.wasCanceled();
    }));
}

void FileActions::copy_picture() { QGuiApplication::clipboard()->setImage(showcase_.picture().image(picture_scale)); }

}  // namespace warpglass
