#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "app/common/files.h"
#include "app/common/gradebook.h"
#include "app/common/qt_text.h"
#include "app/common/scenario_file.h"

namespace warpglass::cli {
namespace {

Assignment read_assignment(const std::string& path) {
    const TextFile text = value_or_reject(read_text_file(qt(path)));
    const ScenarioFile file = value_or_reject(parse_scenario_file(text.text, shown_name(qt(path))));
    if (text.notice) warn({*text.notice});
    warn(file.warnings);
    Result<Assignment> assignment = Gradebook::assignment_of(file.lesson);
    if (!assignment) reject(std::move(assignment.error()).at({shown_name(qt(path))}));
    return std::move(*assignment);
}

Json row_json(const GradeRow& row) {
    Json steps = Json::array();
    for (const StepGrade& grade : row.steps) {
        steps.push_back({{"step", grade.step + 1},
                         {"score", grade.points()},
                         {"answered", grade.mark != Mark::Unanswered},
                         {"reason", grade.reason.toStdString()}});
    }
    return {{"submission", row.name.toStdString()},
            {"marked", row.is_marked},
            {"score", row.score()},
            {"note", row.notes.join(' ').toStdString()},
            {"steps", steps}};
}

void print_rows(const std::vector<int>& steps, const std::vector<GradeRow>& rows) {
    std::vector<QStringList> table{{"Submission", "Score"}};
    for (const int step : steps) table.front() << QString::number(step + 1);
    table.front() << "Remarks";
    for (const GradeRow& row : rows) {
        QStringList cells{row.name, QString("%1/%2").arg(row.score()).arg(steps.size())};
        for (const StepGrade& grade : row.steps)
            cells << (grade.mark == Mark::Unanswered ? "-" : QString::number(grade.points()));
        table.push_back(cells << row.remarks());
    }
    print_table(table);
}

}  // namespace

int write_student_copy(const Options& options) {
    const QString path = qt(options.required("--save"));
    const Assignment assignment = read_assignment(options.required("FILE"));
    value_or_reject(Gradebook::save_student_copy(assignment, path));
    if (options.json) print_json({{"saved", path.toStdString()}, {"out_of", assignment.marked_steps().size()}});
    return exit_answer;
}

int show_grades(const Options& options) {
    if (options.json && options.has("--csv")) reject(problem(ProblemKind::Contradiction, "--json", "--csv"));
    QStringList paths;
    for (const std::string& path : options.all("FILE")) paths << qt(path);
    const QString lesson = paths.takeFirst();
    if (paths.isEmpty()) reject(problem(ProblemKind::MissingOption, "SUBMISSION"));
    const Assignment assignment = read_assignment(lesson.toStdString());
    const std::vector<Submission> submissions = value_or_reject(Gradebook::submissions_in(paths, lesson));

    std::vector<GradeRow> rows;
    {
        Progress progress("Grading");
        rows = Gradebook::grade(assignment, submissions,
                                [&](int done) { progress.report(share(done, submissions.size())); });
    }
    const std::vector<int> steps = assignment.marked_steps();
    if (options.json) {
        Json json{{"out_of", steps.size()}, {"submissions", Json::array()}};
        for (const GradeRow& row : rows) json["submissions"].push_back(row_json(row));
        print_json(json);
    } else if (options.has("--csv")) {
        print(Gradebook::csv(steps, rows));
    } else {
        print_rows(steps, rows);
    }
    return exit_answer;
}

}  // namespace warpglass::cli
