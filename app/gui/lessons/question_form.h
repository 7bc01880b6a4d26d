#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "core/lessons/lesson.h"

namespace warpglass {

/// Edits the question of one step.
class QuestionForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(QuestionForm)

public:
    /// The gesture names the field, so that typing in it is undone as one edit.
    using Edit = std::function<void(const QString& gesture, const std::function<void(Question&)>& change)>;

    QuestionForm(Edit edit, std::function<Scenario()> scenario_on_show);
    void show_question(const Question& question);

private:
    using Kinds = std::vector<QuestionKind>;

    /// `show` sets the control from a question, and isn't taken for an edit.
    void add(const QString& label, QWidget* control, const Kinds& kinds, std::function<void(const Question&)> show);
    void add_text(const QString& label, const Kinds& kinds, std::string Question::* member);
    void add_choices();
    void add_number();
    void add_goal();
    void add_solution();
    void add_exercise();

    Edit edit_;
    std::function<Scenario()> scenario_on_show_;
    std::vector<std::function<void(const Question&)>> showers_;
};

}  // namespace warpglass
