#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "core/lessons/lesson.h"

namespace warpglass {

/// The core's measures in words.
class LessonText {
    Q_DECLARE_TR_FUNCTIONS(LessonText)

public:
    static QString label(Measure measure);
    static QString figure(const Figures& figures, Measure measure);
    /// A figure beside what it should be.
    static QString goal(const Condition& condition, const Figures& figures);
    /// Puts figures in place of `{cycles}` and the like, or dots until there are some.
    static QString filled(const std::string& text, const std::optional<Figures>& figures);
    /// Takes the language's decimal mark or a point, with or without a unit after it.
    static std::optional<double> number_in(QString text);
};

}  // namespace warpglass
