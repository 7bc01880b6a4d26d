#include "app/gui/lessons/homework_pane.h"

#include <QFileDialog>

#include "app/common/gradebook.h"
#include "app/common/messages.h"
#include "app/gui/lessons/grades_dialog.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {

HomeworkPane::HomeworkPane(AppState& app_state)
    : app_state_(app_state),
      status_(make_label({}, "muted", true)),
      stop_(make_button(tr("Stop"), "link", [this] { finish({}); })) {
    QWidget* buttons = stack(Qt::Horizontal,
                             {{make_button(tr("Student copy…"), "", [this] { ask_and_export(); }), 1},
                              {make_button(tr("Grade…"), "", [this] { ask_and_grade(); }), 1}},
                             6);
    fill(*this, stack(Qt::Vertical, {{status_, 0}, {stop_, 0}, {buttons, 0}}, 4));
    connect(&job_, &Job::failed, this, [this](const Problem& cause) { finish(Messages::of(cause)); });
    tell({});
}

void HomeworkPane::tell(const QString& status) {
    status_->setText(status);
    status_->setVisible(!status.isEmpty());
    stop_->setVisible(is_busy());
}

void HomeworkPane::finish(const QString& status) {
    job_.cancel();
    tell(status);
}

void HomeworkPane::ask_and_export() {
    const QString suggestion = QFileInfo(app_state_.path).dir().filePath("homework.warpglass");
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Export a student copy"), suggestion, tr("Lessons (*.warpglass)"));
    if (!path.isEmpty()) export_student_copy(path);
}

void HomeworkPane::ask_and_grade() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("The folder of submissions"), QFileInfo(app_state_.path).path());
    if (!folder.isEmpty()) grade(folder);
}

void HomeworkPane::export_student_copy(const QString& path) {
    job_.start([this, path, lesson = app_state_.document.lesson()](const Job::Link& link) {
        const Assignment assignment = value_or_reject(Gradebook::assignment_of(lesson, link.observer()));
        if (link.is_cancelled()) return;
        value_or_reject(Gradebook::save_student_copy(assignment, path));
        link.post([this, path] { finish(tr("Wrote %1, with no answers in it.").arg(QFileInfo(path).fileName())); });
    });
    tell(tr("Checking the lesson…"));
}

void HomeworkPane::grade(const QString& folder) {
    job_.start(
        [this, folder, own_file = app_state_.path, lesson = app_state_.document.lesson()](const Job::Link& link) {
            const Assignment assignment = value_or_reject(Gradebook::assignment_of(lesson, link.observer()));
            const std::vector<Submission> files = value_or_reject(Gradebook::submissions_in({folder}, own_file));
            const auto report = [&](int done) {
                link.post([this, done, all = files.size()] { tell(tr("Marked %1 of %2").arg(done).arg(all)); });
            };
            const std::vector<GradeRow> rows = Gradebook::grade(assignment, files, report, link.observer());
            link.post([this, rows, folder, steps = assignment.marked_steps()] {
                (new GradesDialog(app_state_.look, steps, rows, folder, window()))->show();
                finish({});
            });
        });
    tell(tr("Checking the lesson…"));
}

}  // namespace warpglass
