#include "app/common/gradebook.h"

#include <QDir>
#include <QDirIterator>
#include <algorithm>
#include <atomic>

#include "app/common/attempt_text.h"
#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/scenario_file.h"
#include "core/driver/parallel.h"
#include "core/import/csv.h"

namespace warpglass {
namespace {

Problem worded(const QString& sentence) { return problem(ProblemKind::Worded, sentence.toStdString()); }

GradeRow unmarked_row(const Assignment& assignment, const Submission& submission, const Problem& cause) {
    GradeRow row{.name = submission.name, .notes = {Messages::of(cause)}};
    for (const int step : assignment.marked_steps()) row.steps.push_back({step});
    return row;
}

bool is_blank_copy(const QString& path) {
    const Result<ScenarioFile> file =
        read_text(path).and_then([](const std::string& text) { return parse_scenario_file(text, {}); });
    return file && file->lesson.is_student_copy && file->work.empty() && file->lesson.answers.empty();
}

std::vector<Submission> files_under(const QDir& folder, const QString& teachers_file) {
    std::vector<Submission> found;
    QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file(files.next());
        const bool is_table = file.suffix().toLower() == "csv";
        if (is_table || file == QFileInfo(teachers_file)) continue;
        found.push_back({file.filePath(), folder.relativeFilePath(file.absoluteFilePath())});
    }
    std::ranges::sort(found, {}, &Submission::name);
    return found;
}

}  // namespace

int GradeRow::score() const { return static_cast<int>(std::ranges::count(steps, Mark::Right, &StepGrade::mark)); }

QString GradeRow::remarks() const {
    QStringList lines = notes;
    for (const StepGrade& grade : steps) {
        if (grade.reason.isEmpty()) continue;
        lines << QCoreApplication::translate("AttemptText", "Step %1: %2").arg(grade.step + 1).arg(grade.reason);
    }
    return lines.join(" | ").simplified();
}

Result<Assignment> Gradebook::assignment_of(const Lesson& lesson, const Observer& observer) {
    if (lesson.is_student_copy) return failure(worded(tr("This is a student copy. Use the teacher's own lesson.")));
    Assignment assignment(lesson, observer);
    if (assignment.marked_steps().empty()) return failure(worded(tr("There is no lesson with a question to mark.")));
    QStringList flaws;
    for (const Flaw& flaw : assignment.flaws()) flaws << AttemptText::of(flaw, lesson);
    if (!flaws.isEmpty()) return failure(worded(flaws.join('\n')));
    return assignment;
}

Result<void> Gradebook::save_student_copy(const Assignment& assignment, const QString& path) {
    if (QFileInfo::exists(path) && !is_blank_copy(path))
        return failure(worded(tr("It holds other work. Save under another name.")).at({shown_name(path)}));
    const Lesson copy = assignment.student_copy();
    return write_readable_file(path, scenario_file_text({.scenario = copy.steps.front().scenario, .lesson = copy}));
}

Result<std::vector<Submission>> Gradebook::submissions_in(const QStringList& paths, const QString& teachers_file) {
    std::vector<Submission> submissions;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir()) {
            const std::vector<Submission> found = files_under(QDir(path), teachers_file);
            submissions.insert(submissions.end(), found.begin(), found.end());
        } else {
            submissions.push_back({path, path});
        }
    }
    if (submissions.empty()) return failure(worded(tr("There are no files to mark.")).at({shown_name(paths.value(0))}));
    return submissions;
}

GradeRow Gradebook::mark_file(const Assignment& assignment, const Submission& submission, const Observer& observer) {
    const TextFile text = value_or_reject(read_text_file(submission.path));
    const ScenarioFile file = value_or_reject(parse_scenario_file(text.text, submission.name.toStdString()));
    const Marks marks = assignment.mark(file.lesson, file.work, observer);
    if (marks.is_other_lesson) reject(worded(tr("It holds another lesson, or its steps were edited.")));

    GradeRow row{.name = submission.name, .is_marked = true};
    QStringList edited;
    for (const int step : marks.edited_steps) edited << QString::number(step + 1);
    if (!edited.isEmpty()) row.notes << tr("Edited steps, marked as the teacher set them: %1.").arg(edited.join(", "));
    if (!file.drafts.empty()) row.notes << tr("It also holds code that was not compiled, which is not marked.");
    for (const StepMark& each : marks.steps) {
        StepGrade grade{each.step, each.mark};
        if (each.attempt) {
            grade.reason = AttemptText::reason(*each.attempt, assignment.lesson().steps[each.step].question);
            const QStringList cells = AttemptText::wrong_cells(*each.attempt);
            if (!cells.isEmpty()) grade.reason += ' ' + cells.front();
        }
        row.steps.push_back(grade);
    }
    return row;
}

std::vector<GradeRow> Gradebook::grade(const Assignment& assignment, const std::vector<Submission>& submissions,
                                       const std::function<void(int)>& report, const Observer& observer) {
    std::vector<GradeRow> rows(submissions.size());
    std::atomic<int> done = 0;
    parallel_for(count_of(submissions), [&](int index) {
        const Result<GradeRow> row = attempt_anything([&] {
            if (observer.should_continue && !observer.should_continue(0)) reject(problem(ProblemKind::Cancelled));
            return mark_file(assignment, submissions[index], observer);
        });
        rows[index] = row ? *row : unmarked_row(assignment, submissions[index], row.error());
        const int so_far = ++done;
        if (report) report(so_far);
    });
    return rows;
}

std::string Gradebook::csv(const std::vector<int>& steps, const std::vector<GradeRow>& rows) {
    std::vector<std::string> header{"submission", "score", "out_of"};
    for (const int step : steps) header.push_back(fmt::format("step_{}", step + 1));
    header.emplace_back("remarks");
    std::string text = csv_line(header);
    for (const GradeRow& row : rows) {
        std::vector<std::string> cells{row.name.toStdString(), std::to_string(row.score()),
                                       std::to_string(steps.size())};
        for (const StepGrade& grade : row.steps) cells.push_back(std::to_string(grade.points()));
        cells.push_back(row.remarks().toStdString());
        text += csv_line(cells);
    }
    return text;
}

}  // namespace warpglass
