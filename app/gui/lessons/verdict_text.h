#pragma once

#include <QCoreApplication>

#include "app/gui/model/tutor.h"

namespace warpglass {

/// What the tutor has to say about the student's answer or work, as Markdown.
class VerdictText {
    Q_DECLARE_TR_FUNCTIONS(VerdictText)

public:
    /// Empty when there is nothing to say yet.
    static QString of_step(const Tutor& tutor);
    static QString of_lesson(const Tutor& tutor);

private:
    static QString why_no_figures(const Tutor& tutor);
    static QString after_miss(const Tutor& tutor);
    static QString noted_answer(const Tutor& tutor);
    static QString prediction(const Tutor& tutor);
    static QString task(const Tutor& tutor);
};

}  // namespace warpglass
