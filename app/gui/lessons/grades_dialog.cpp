#include "app/gui/lessons/grades_dialog.h"

#include <QFileDialog>

#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/table.h"

namespace warpglass {
namespace {

Cell cell_of(const StepGrade& grade) {
    switch (grade.mark) {
        case Mark::Right: return {.text = "1", .tone = Tone::Accent, .is_bold = true};
        case Mark::Wrong: return {.text = "0", .tone = Tone::Danger, .tip = grade.reason};
        case Mark::Unanswered: break;
    }
    return {.text = "–", .tone = Tone::Muted};
}

}  // namespace

GradesDialog::GradesDialog(const Look& look, std::vector<int> steps, std::vector<GradeRow> rows, QString folder,
                           QWidget* parent)
    : QDialog(parent),
      steps_(std::move(steps)),
      rows_(std::move(rows)),
      folder_(std::move(folder)),
      status_(make_label(tr("A column for each step. Hover over a 0 for its reason."), "muted", true)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Marks"));
    QWidget* buttons = stack(Qt::Horizontal, {{status_, 1},
                                              {make_button(tr("Save as CSV…"), "primary", [this] { save(); }), 0},
                                              {make_button(tr("Close"), "", [this] { close(); }), 0}});
    fill(*this, stack(Qt::Vertical, {{make_table(look), 1}, {buttons, 0}}));
    layout()->setContentsMargins(14, 14, 14, 14);
    resize(look.scaled(1000), look.scaled(520));
}

QWidget* GradesDialog::make_table(const Look& look) const {
    std::vector<Column> columns{{.title = tr("Submission"), .width = 220}, {.title = tr("Score"), .width = 70}};
    for (const int step : steps_)
        columns.push_back({.title = QString::number(step + 1), .width = 30, .align = Qt::AlignHCenter});
    columns.push_back({.title = tr("Remarks")});

    std::vector<Row> lines;
    for (const GradeRow& row : rows_) {
        Row line{{{.text = row.name}, {.text = QString("%1/%2").arg(row.score()).arg(steps_.size()), .is_bold = true}}};
        for (const StepGrade& grade : row.steps) line.cells.push_back(cell_of(grade));
        line.cells.push_back(
            {.text = row.remarks(), .tone = row.notes.isEmpty() ? Tone::Muted : Tone::Danger, .tip = row.remarks()});
        lines.push_back(std::move(line));
    }
    auto* table = new Table(look, tr("Marks"));
    table->set_columns(std::move(columns));
    table->set_rows(std::move(lines));
    return table;
}

void GradesDialog::save() {
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save as CSV…"), QDir(folder_).filePath("marks.csv"), "CSV (*.csv)");
    if (path.isEmpty()) return;
    const Result<void> written = write_file(path, QByteArray::fromStdString(Gradebook::csv(steps_, rows_)));
    status_->setText(written ? tr("Wrote %1.").arg(QFileInfo(path).fileName()) : Messages::of(written.error()));
}

}  // namespace warpglass
