#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "core/lessons/assignment.h"

namespace warpglass {

/// Says what is wrong with an attempt at a task, or with a step that is set as homework.
class AttemptText {
    Q_DECLARE_TR_FUNCTIONS(AttemptText)

public:
    /// Empty for an attempt that is solved.
    static QString reason(const Attempt& attempt, const Question& question);
    /// A line for each of the first wrong cells.
    static QStringList wrong_cells(const Attempt& attempt);
    static QString of(const Flaw& flaw, const Lesson& lesson);

private:
    static QString cause(const Attempt& attempt, const Question& question);
    static QString buffer_name(const Attempt& attempt, const Difference& difference);
    static QString finding(const Attempt& attempt);
};

}  // namespace warpglass
