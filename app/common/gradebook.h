#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <functional>

#include "core/lessons/assignment.h"

namespace warpglass {

struct Submission {
    QString path;
    QString name;  ///< Within the folder that was given.
};

struct StepGrade {
    int step = 0;
    Mark mark = Mark::Unanswered;
    QString reason;  ///< Why a task is wrong.

    int points() const { return mark == Mark::Right ? 1 : 0; }
};

struct GradeRow {
    QString name;
    QStringList notes;             ///< About the file as a whole: that it is broken or edited.
    std::vector<StepGrade> steps;  ///< One for each step with a question, even if the file is broken.
    bool is_marked = false;

    int score() const;
    /// The notes, and then the reasons.
    QString remarks() const;
};

/// Homework as files: the student copy, the marks of a folder of submissions, and their table.
class Gradebook {
    Q_DECLARE_TR_FUNCTIONS(Gradebook)

public:
    /// Fails, naming each step at fault, when the lesson can't be marked. It blocks.
    static Result<Assignment> assignment_of(const Lesson& lesson, const Observer& observer = {});
    /// It replaces no file but an earlier copy that has no one's work in it.
    static Result<void> save_student_copy(const Assignment& assignment, const QString& path);

    /// A folder stands for all the files under it, but for tables and the teacher's own file. Fails if there are none.
    static Result<std::vector<Submission>> submissions_in(const QStringList& paths, const QString& teachers_file);
    /// On every core. It runs only the kernels' PTX, and no compiler. `report` gets how many are done, from any thread.
    static std::vector<GradeRow> grade(const Assignment& assignment, const std::vector<Submission>& submissions,
                                       const std::function<void(int)>& report, const Observer& observer = {});
    static std::string csv(const std::vector<int>& steps, const std::vector<GradeRow>& rows);

private:
    static GradeRow mark_file(const Assignment& assignment, const Submission& submission, const Observer& observer);
};

}  // namespace warpglass
