#pragma once

#include <map>

#include "app/gui/model/batch.h"
#include "app/gui/model/document.h"
#include "app/gui/model/preferences.h"
#include "core/lessons/assignment.h"
#include "core/lessons/grading.h"

namespace warpglass {

/// Takes a student through a lesson: lends each step's scenario, marks answers, and remembers the progress.
class Tutor : public QObject {
    Q_OBJECT

public:
    Tutor(Document& document, ExtraRuns& extra_runs);

    /// Each goes on where the student left off.
    void open_bundled(const std::string& name);
    void open_own();
    void close();
    /// Words a bundled lesson again, in the current language.
    void retranslate();

    bool is_open() const { return !lesson_.steps.empty(); }
    /// Empty for the document's own lesson.
    const std::string& bundled_name() const { return bundled_name_; }
    const Lesson& lesson() const { return lesson_; }
    int index() const { return progress_.step; }
    const LessonStep& step() const { return lesson_.steps[index()]; }
    bool is_done(int step) const { return progress_.done.contains(step); }
    bool shows_bundled_lesson() const { return is_open() && !bundled_name_.empty(); }
    /// A challenge comes back as the student left it.
    void go_to(int index);
    /// Puts the step back as it was written.
    void reset_step();
    /// To the next step, then the score, then the next bundled lesson. False at the very end.
    bool go_on();
    void go_back();
    /// Empty when there is none.
    std::string next_lesson() const;

    bool awaits_prediction() const { return is_open() && step().question.is_prediction() && !is_revealed_; }
    /// A number, or the index of a choice. The first wrong one earns another try. Unset only shows the answer.
    void predict(std::optional<double> guess);
    /// The last one. While a prediction is still awaited, it was wrong.
    const std::optional<double>& guess() const { return guess_; }
    /// A number has been given before the run that it is held against has ended.
    bool awaits_marking() const { return awaits_marking_; }
    /// In a student copy.
    void withdraw_answer();
    void show_solution();

    bool has_questions() const;
    bool shows_score() const { return shows_score_; }
    /// 1 at the first try, and a half at the second. In a student copy, 1 for any answer or work.
    double points_for(int step) const;
    /// Forgets the score, and goes to the first step.
    void start_again();

    /// The step's, unless the student has asked to see everything or has no lesson open.
    Focus focus() const;
    bool is_focused() const { return is_focused_; }
    void set_focused(bool is_focused);

    /// The student's scenario for each challenge that they changed, by step.
    using Work = TaskWork;
    /// On the document's lesson. Whoever edits that lesson is its author, whose trials must not reach the students.
    Work own_work() const;
    /// Of the lesson that the document has just loaded.
    void load_own_work(Work work);
    /// The document's lesson, with the student's answers if it is a student copy.
    Lesson own_lesson() const;
    bool has_unsaved_work() const;
    void note_work_saved();

    // Unset while they are being worked out.
    std::optional<Figures> figures() const;
    std::optional<Attempt> attempt() const;
    /// What kept either from being worked out, if anything did.
    const Problem* problem() const;
    bool is_busy() const { return figures_.is_running() || attempt_.is_running(); }
    void stop();

Q_SIGNALS:
    /// The step's run should be shown from its viewpoint.
    void step_shown();
    void changed();

private:
    void open(Lesson lesson, const QString& key);
    void show_step();
    void check_challenge();
    void keep_work();
    void judge_attempt();
    void take_figures();
    void mark_guess();
    void reveal();
    /// `is_right` scores the step, unless its answer has been seen.
    void mark_done(bool is_right);
    /// Names this step for the extra runs. A lesson may have been edited since it was last opened.
    std::string step_name() const { return fmt::format("lesson {} step {}", openings_, index()); }

    Document& document_;
    Lesson lesson_;
    std::string bundled_name_;
    QString key_;
    preferences::LessonProgress progress_;
    bool is_revealed_ = false;
    bool has_seen_solution_ = false;
    bool awaits_marking_ = false;
    bool has_missed_ = false;
    bool shows_score_ = false;
    bool is_focused_ = true;
    std::optional<double> guess_;
    Answers answers_;
    Answers saved_answers_;
    std::map<std::string, Work> work_;  ///< By the bundled lesson's name.
    Work saved_work_;
    Lesson loaded_lesson_;
    int openings_ = 0;
    Batch<Figures> figures_;
    Batch<Attempt> attempt_;
};

}  // namespace warpglass
