#include "app/gui/lessons/verdict_text.h"

#include <QRegularExpression>

#include "app/common/attempt_text.h"
#include "app/common/lesson_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"

namespace warpglass {
namespace {

constexpr int shown_cells = 3;

QString bold(const QString& text) { return "**" + text + "**"; }

/// Messages quote code, whose stars and brackets must not be taken for Markdown.
QString verbatim(QString text) {
    static const QRegularExpression markup(R"(([\\`*\[\]#~|]))");
    return text.replace(markup, R"(\\1)");
}

QString answer_text(const Question& question, double answer) {
    if (question.kind == QuestionKind::Number) return brief(answer, 2);
    const bool is_listed = answer >= 0 && answer < count_of(question.choices);
    return is_listed ? qt(question.choices[static_cast<int>(answer)]) : QString();
}

}  // namespace

QString VerdictText::why_no_figures(const Tutor& tutor) {
    if (const Problem* cause = tutor.problem()) return verbatim(Messages::of(*cause));
    return tutor.is_busy() ? tr("Simulating…") : tr("The run was stopped.");
}

QString VerdictText::after_miss(const Tutor& tutor) {
    if (tutor.awaits_marking()) return why_no_figures(tutor);
    const std::optional<double>& miss = tutor.guess();
    if (!miss) return {};
    const Question& question = tutor.step().question;
    QString heading = tr("✗ Not quite. Try again.");
    if (question.kind == QuestionKind::Number) {
        const double truth = tutor.figures().value_or(Figures{})[question.measure].value_or(0);
        heading = *miss > truth ? tr("✗ Too high. Try again.") : tr("✗ Too low. Try again.");
    }
    return bold(heading) + '\n' + LessonText::filled(question.hint, tutor.figures());
}

QString VerdictText::noted_answer(const Tutor& tutor) {
    const std::optional<double>& guess = tutor.guess();
    if (!guess) return bold(tr("Not answered"));
    return bold(tr("Your answer: %1").arg(answer_text(tutor.step().question, *guess)));
}

QString VerdictText::prediction(const Tutor& tutor) {
    const Question& question = tutor.step().question;
    const bool is_choice = question.kind == QuestionKind::Choice;
    if (!is_choice && !tutor.figures()) return why_no_figures(tutor);
    const Figures figures = tutor.figures().value_or(Figures{});
    const QString truth =
        is_choice ? answer_text(question, question.answer) : LessonText::figure(figures, question.measure);
    QString pattern = tr("Answer: %1");
    if (const auto& guess = tutor.guess())
        pattern = is_right(question, figures, *guess) ? tr("✓ Right: %1") : tr("✗ Not quite. Answer: %1");
    return bold(pattern.arg(truth)) + '\n' + LessonText::filled(question.explanation, tutor.figures());
}

QString VerdictText::task(const Tutor& tutor) {
    const Question& question = tutor.step().question;
    const std::optional<Attempt> attempt = tutor.attempt();
    if (!attempt) return why_no_figures(tutor);
    QStringList lines{bold(attempt->is_solved() ? tr("✓ Solved") : tr("Not there yet"))};
    const bool is_exercise = question.kind == QuestionKind::Exercise;
    if (attempt->is_solved() || attempt->shortfall == Shortfall::Goal) {
        if (is_exercise) lines << tr("The results are right.");
        for (const Condition& goal : question.conditions) lines << LessonText::goal(goal, attempt->figures);
    } else {
        lines << verbatim(AttemptText::reason(*attempt, question));
        for (const QString& cell : AttemptText::wrong_cells(*attempt).mid(0, shown_cells)) lines << verbatim(cell);
    }
    if (!attempt->is_solved()) return lines.join('\n');
    if (is_exercise && tutor.lesson().is_student_copy) lines << tr("Your teacher may try other sizes too.");
    lines << LessonText::filled(question.explanation, attempt->figures);
    return lines.join('\n');
}

QString VerdictText::of_step(const Tutor& tutor) {
    const Question& question = tutor.step().question;
    if (question.is_task()) return task(tutor);
    if (!question.is_prediction()) return {};
    if (tutor.awaits_prediction()) return after_miss(tutor);
    return tutor.lesson().is_student_copy ? noted_answer(tutor) : prediction(tutor);
}

QString VerdictText::of_lesson(const Tutor& tutor) {
    const Lesson& lesson = tutor.lesson();
    QStringList lines;
    double score = 0;
    for (int index = 0; index < count_of(lesson.steps); ++index) {
        if (lesson.steps[index].question.kind == QuestionKind::None) continue;
        const double points = tutor.points_for(index);
        score += points;
        QString mark = points > 0 ? "½" : "–";
        if (points == 1) mark = "✓";
        lines << mark + "  " + verbatim(qt(lesson.steps[index].title).simplified());
    }
    if (!lesson.is_student_copy) {
        return bold(tr("Score: %1 of %2").arg(brief(score)).arg(lines.size())) + '\n' + lines.join('\n');
    }
    return bold(tr("Worked on: %1 of %2").arg(brief(score)).arg(lines.size())) + '\n' + lines.join('\n') + "\n\n" +
           tr("Save this file, and hand it in.");
}

}  // namespace warpglass
