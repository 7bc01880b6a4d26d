#include "app/gui/shell/file_actions.h"

#include <QFileDialog>
#include <QMessageBox>

#include "app/common/files.h"
#include "app/common/qt_text.h"
#include "app/common/scenario_file.h"
#include "app/gui/shell/import_dialog.h"
#include "core/scenario/plan.h"

namespace warpglass {

Result<FileActions::Opened> FileActions::open(const QString& path) {
    return attempt([&]() -> Opened {
        const std::string text = value_or_reject(read_text(path));
        const FileKind kind = kind_of(path, text);
        if (kind == FileKind::Scenario) {
            const ScenarioFile file = value_or_reject(parse_scenario_file(text, shown_name(path)));
            if (auto plan = make_plan(file.scenario); !plan)
                reject(plan.error().place.file.empty() ? std::move(plan.error()).at({shown_name(path)}) : plan.error());
            document_.adopt(file.scenario);
            return {spelled(tab_names, file.view)};
        }
        if (kind == FileKind::Log) {
            if (import_kernels(text).empty()) reject(problem(ProblemKind::NothingImported).at({shown_name(path)}));
            import_text(qt(text));
            return {Tab::Occupancy};
        }
        workbench_.open(path, text, kind == FileKind::Ptx);
        return {std::nullopt, true};
    });
}

QString FileActions::ask_for_file() const {
    return QFileDialog::getOpenFileName(
        &window_, tr("Open"), {},
        tr("Scenarios, kernels and logs (*.warpglass *.cu *.cuh *.ptx *.txt *.log *.csv);;All files (*)"));
}

void FileActions::import_text(const QString& text) {
    auto* dialog = new ImportDialog(document_, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->set_text(text);
    dialog->show();
}

Result<bool> FileActions::save_scenario() {
    const QString path = QFileDialog::getSaveFileName(&window_, tr("Save the scenario"), "scenario.warpglass",
                                                      tr("Scenarios (*.warpglass)"));
    if (path.isEmpty()) return false;
    const std::string text = scenario_file_text({document_.scenario(), std::string(tab_names[document_.tab()])});
    return write_file(path, QByteArray::fromStdString(text)).map([] { return true; });
}

Result<bool> FileActions::save_source(const std::string& name) {
    const auto draft = workbench_.drafts().find(name);
    const QDir folder(draft == workbench_.drafts().end() ? QString() : draft->second.request.folder);
    const QString path =
        QFileDialog::getSaveFileName(&window_, tr("Save the source"), folder.filePath(QFileInfo(qt(name)).fileName()));
    if (path.isEmpty()) return false;
    return workbench_.save(name, path).map([] { return true; });
}

Result<bool> FileActions::settle_unsaved() {
    for (const auto& [name, draft] : workbench_.drafts()) {
        if (!draft.is_unsaved) continue;
        QMessageBox question(QMessageBox::Question, tr("Unsaved changes"), tr("Save your changes to %1?").arg(qt(name)),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
        question.setTextFormat(Qt::PlainText);
        const int answer = question.exec();
        Result<bool> may_go_on =
            answer == QMessageBox::Save ? save_source(name) : Result<bool>(answer == QMessageBox::Discard);
        if (!may_go_on.value_or(false)) return may_go_on;
    }
    return true;
}

}  // namespace warpglass
