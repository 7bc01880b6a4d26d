#include "app/common/attempt_text.h"

#include <algorithm>

#include "app/common/finding_text.h"
#include "app/common/lesson_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/values.h"
#include "core/lessons/grading.h"
#include "core/scenario/signature.h"

namespace warpglass {

QString AttemptText::buffer_name(const Attempt& attempt, const Difference& difference) {
    const Launch& launch = attempt.plan->scenario.launches[difference.launch];
    const ptx::Kernel& kernel = *attempt.plan->launches[difference.launch].kernel;
    const std::string name = signature_of(*launch.program, kernel).at(difference.parameter).name;
    return name.empty() ? tr("parameter %1").arg(difference.parameter) : qt(name);
}

QString AttemptText::finding(const Attempt& attempt) {
    if (!attempt.finding) return {};
    return FindingText::of(*attempt.finding, &attempt.plan->scenario.launches[attempt.finding->at.launch]);
}

QStringList AttemptText::wrong_cells(const Attempt& attempt) {
    if (!attempt.difference) return {};
    const Difference& difference = *attempt.difference;
    const QString name = buffer_name(attempt, difference);
    QStringList lines;
    for (const WrongCell& cell : difference.first) {
        const QString value = qt(value_text(cell.bits, difference.type));
        const QString expected = qt(value_text(cell.expected_bits, difference.type));
        lines << tr("%1[%2] is %3, not %4").arg(name, QString::number(cell.index), value, expected);
    }
    return lines;
}

QString AttemptText::cause(const Attempt& attempt, const Question& question) {
    if (attempt.problem) return Messages::of(*attempt.problem);
    if (attempt.fault && attempt.fault->kind == FaultKind::CycleLimit)
        return tr("It runs far too long, or never ends.");
    if (attempt.fault) return Messages::of(*attempt.fault, *attempt.plan);
    if (attempt.difference) {
        const Difference& difference = *attempt.difference;
        const QString count =
            tr("Wrong cells in %1: %2 of %3.")
                .arg(buffer_name(attempt, difference), grouped(difference.wrong_cells), grouped(difference.cells));
        return (count + ' ' + finding(attempt)).trimmed();
    }
    if (attempt.finding) return finding(attempt);
    if (attempt.shortfall == Shortfall::OtherTask) {
        return tr("The step's GPU, clocks, kernel, problem and locked controls must stay as they were.");
    }
    QStringList missed;
    for (const Condition& goal : question.conditions) {
        if (!holds(goal, attempt.figures)) missed << LessonText::goal(goal, attempt.figures);
    }
    return missed.join("; ");
}

QString AttemptText::reason(const Attempt& attempt, const Question& question) {
    if (attempt.is_solved()) return {};
    if (attempt.input.empty()) return cause(attempt, question);
    return tr("On the hidden input %1: %2").arg(qt(attempt.input), cause(attempt, question));
}

QString AttemptText::of(const Flaw& flaw, const Lesson& lesson) {
    const QString why = reason(flaw.attempt, lesson.steps[flaw.step].question);
    const auto of_step = [&](const QString& text) { return tr("Step %1: %2").arg(flaw.step + 1).arg(text); };
    switch (flaw.kind) {
        case Flaw::Kind::NoFigure: return of_step(tr("Its run doesn't give the number that it asks for."));
        case Flaw::Kind::NoReference: return of_step(tr("It needs a reference kernel that writes to a buffer."));
        case Flaw::Kind::BadInput: return of_step(tr("A hidden input can't be read. %1").arg(why));
        case Flaw::Kind::SolutionFails: return of_step(tr("Its own solution fails. %1").arg(why));
        case Flaw::Kind::StarterPasses: return of_step(tr("The starter code already passes."));
        case Flaw::Kind::StarterShowsIt: return of_step(tr("The reference is in the starter's file."));
    }
    return {};
}

}  // namespace warpglass
