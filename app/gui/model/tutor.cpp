#include "app/gui/model/tutor.h"

#include <QCryptographicHash>
#include <algorithm>

#include "app/common/bundled_lessons.h"
#include "app/common/qt_text.h"

namespace warpglass {

Tutor::Tutor(Document& document, ExtraRuns& extra_runs)
    : document_(document),
      figures_(extra_runs, [this] { take_figures(); }),
      attempt_(extra_runs, [this] { judge_attempt(); }) {
    connect(&document, &Document::changed, this, &Tutor::check_challenge);
}

void Tutor::open_bundled(const std::string& name) {
    bundled_name_ = name;
    open(bundled_lesson(name), qt(name));
}

void Tutor::open_own() {
    QCryptographicHash titles(QCryptographicHash::Sha1);
    titles.addData(QByteArray::fromStdString(document_.lesson().title));
    for (const LessonStep& step : document_.lesson().steps)
        titles.addData(QByteArray::fromStdString(step.title + '\n'));
    bundled_name_.clear();
    work_[bundled_name_] = own_work();
    open(document_.lesson(), titles.result().toHex());
}

void Tutor::open(Lesson lesson, const QString& key) {
    if (lesson.steps.empty()) return;
    lesson_ = std::move(lesson);
    key_ = key;
    ++openings_;
    progress_ = preferences::progress_in(key);
    const bool is_finished = progress_.step == count_of(lesson_.steps) - 1 && is_done(progress_.step);
    int start = is_finished ? 0 : progress_.step;
    // On another machine, as when a teacher opens a student's file, it opens on the work.
    const Work& work = work_[bundled_name_];
    if (start == 0 && !work.empty()) start = work.rbegin()->first;
    go_to(start);
}

Tutor::Work Tutor::own_work() const {
    const auto own = work_.find({});
    if (own == work_.end() || own->second.empty() || document_.lesson() != loaded_lesson_) return {};
    return own->second;
}

void Tutor::load_own_work(Work work) {
    loaded_lesson_ = document_.lesson();
    saved_work_ = work;
    work_[{}] = std::move(work);
    answers_ = loaded_lesson_.answers;
    saved_answers_ = answers_;
}

Lesson Tutor::own_lesson() const {
    Lesson lesson = document_.lesson();
    if (lesson.is_student_copy) lesson.answers = answers_;
    return lesson;
}

bool Tutor::has_unsaved_work() const {
    const Work work = own_work();
    return (!work.empty() && work != saved_work_) || answers_ != saved_answers_;
}

void Tutor::note_work_saved() {
    saved_work_ = own_work();
    saved_answers_ = answers_;
}

void Tutor::keep_work() {
    if (has_seen_solution_) return;
    Work& work = work_[bundled_name_];
    if (document_.scenario() == step().scenario) {
        work.erase(index());
    } else {
        work[index()] = document_.scenario();
    }
}

void Tutor::reset_step() {
    work_[bundled_name_].erase(index());
    go_to(index());
}

void Tutor::close() {
    if (!is_open()) return;
    stop();
    lesson_ = {};
    document_.lend(std::nullopt);
    Q_EMIT changed();
}

void Tutor::retranslate() {
    if (is_open() && !bundled_name_.empty()) lesson_ = bundled_lesson(bundled_name_);
}

void Tutor::stop() {
    figures_.stop();
    attempt_.stop();
}

std::optional<Figures> Tutor::figures() const {
    if (const Figures* known = figures_.value()) return *known;
    return std::nullopt;
}

std::optional<Attempt> Tutor::attempt() const {
    if (const Attempt* known = attempt_.value()) return *known;
    return std::nullopt;
}

const Problem* Tutor::problem() const {
    const Problem* cause = attempt_.problem(0);
    return cause != nullptr ? cause : figures_.problem(0);
}

void Tutor::go_to(int index) {
    if (!is_open()) return;
    progress_.step = std::clamp(index, 0, count_of(lesson_.steps) - 1);
    is_revealed_ = false;
    has_seen_solution_ = false;
    awaits_marking_ = false;
    has_missed_ = false;
    shows_score_ = false;
    is_focused_ = true;
    guess_.reset();
    if (lesson_.is_student_copy && answers_.contains(progress_.step)) {
        guess_ = answers_.at(progress_.step);
        is_revealed_ = true;
    }
    figures_.clear();
    attempt_.clear();
    figures_.request(step_name(), {step().scenario},
                     [lesson = lesson_, at = progress_.step](const Scenario&, const Observer& observer) {
                         return figures_of_step(lesson, at, observer);
                     });
    if (step().question.kind == QuestionKind::None) progress_.done.insert(progress_.step);
    preferences::store_progress(key_, progress_);
    show_step();
}

std::string Tutor::next_lesson() const {
    const std::vector<std::string> names = bundled_lesson_names();
    const auto next = std::ranges::upper_bound(names, bundled_name_);
    return bundled_name_.empty() || next == names.end() ? std::string() : *next;
}

bool Tutor::go_on() {
    if (index() + 1 < count_of(lesson_.steps)) {
        go_to(index() + 1);
    } else if (has_questions() && !shows_score_) {
        shows_score_ = true;
        Q_EMIT changed();
    } else if (const std::string next = next_lesson(); !next.empty()) {
        open_bundled(next);
        go_to(0);
    } else {
        return false;
    }
    return true;
}

void Tutor::go_back() { go_to(shows_score_ ? index() : index() - 1); }

bool Tutor::has_questions() const {
    return std::ranges::any_of(lesson_.steps,
                               [](const LessonStep& each) { return each.question.kind != QuestionKind::None; });
}

double Tutor::points_for(int step) const {
    if (lesson_.is_student_copy) return answers_.contains(step) || own_work().contains(step) ? 1 : 0;
    if (!progress_.scored.contains(step)) return 0;
    if (!progress_.missed.contains(step)) return 1;
    // With two choices, the second try is no question.
    const Question& question = lesson_.steps[step].question;
    return question.kind == QuestionKind::Choice && question.choices.size() <= 2 ? 0 : 0.5;
}

void Tutor::start_again() {
    progress_ = {};
    go_to(0);
}

Focus Tutor::focus() const { return is_open() && is_focused_ ? step().focus : Focus{}; }

void Tutor::set_focused(bool is_focused) {
    is_focused_ = is_focused;
    Q_EMIT changed();
}

void Tutor::show_step() {
    const Work& work = work_[bundled_name_];
    const Scenario shown = work.contains(index()) ? work.at(index()) : step().scenario;
    document_.lend(shown, step().viewpoint.tab);
    Q_EMIT changed();
    Q_EMIT step_shown();
}

void Tutor::mark_done(bool is_right) {
    progress_.done.insert(index());
    if (is_right && !progress_.seen.contains(index())) progress_.scored.insert(index());
    preferences::store_progress(key_, progress_);
}

void Tutor::predict(std::optional<double> guess) {
    if (!awaits_prediction()) return;
    guess_ = guess;
    awaits_marking_ = false;
    if (guess && lesson_.is_student_copy) {
        answers_[index()] = *guess;
        mark_done(false);
    }
    if (!guess || lesson_.is_student_copy) {
        reveal();
    } else if (step().question.kind == QuestionKind::Number && figures_.is_running()) {
        awaits_marking_ = true;
        Q_EMIT changed();
    } else {
        mark_guess();
    }
}

void Tutor::take_figures() {
    if (awaits_marking_) mark_guess();
    Q_EMIT changed();
}

void Tutor::mark_guess() {
    awaits_marking_ = false;
    const Question& question = step().question;
    const Figures known = figures().value_or(Figures{});
    const bool can_be_marked = question.kind == QuestionKind::Choice || known[question.measure];
    const bool is_good = guess_ && is_right(question, known, *guess_);
    if (is_good || has_missed_ || !can_be_marked) {
        mark_done(is_good);
        reveal();
        return;
    }
    has_missed_ = true;
    if (!progress_.scored.contains(index())) progress_.missed.insert(index());
    preferences::store_progress(key_, progress_);
    Q_EMIT changed();
}

void Tutor::reveal() {
    is_revealed_ = true;
    progress_.seen.insert(index());
    preferences::store_progress(key_, progress_);
    show_step();
}

void Tutor::withdraw_answer() {
    answers_.erase(index());
    go_to(index());
}

void Tutor::show_solution() {
    if (!is_open() || !step().question.solution) return;
    has_seen_solution_ = true;
    progress_.seen.insert(index());
    preferences::store_progress(key_, progress_);
    const Scenario solution = step().question.solution.value_or(step().scenario);
    const bool is_exercise = step().question.kind == QuestionKind::Exercise;
    document_.adopt(is_exercise ? with_code_of(step().scenario, solution) : solution);
}

void Tutor::check_challenge() {
    if (!is_open() || !step().question.is_task()) {
        attempt_.clear();
        return;
    }
    keep_work();
    attempt_.request(step_name(), {document_.scenario()},
                     [set = step()](const Scenario& tried, const Observer& observer) {
                         return TaskMarker(set, observer).mark(tried, observer);
                     });
    judge_attempt();
}

void Tutor::judge_attempt() {
    const Attempt* attempt = attempt_.value();
    if (attempt != nullptr && attempt->is_solved() && !has_seen_solution_) mark_done(true);
    Q_EMIT changed();
}

}  // namespace warpglass
