#include "app/gui/model/tutor.h"

#include <QCryptographicHash>

#include "app/common/bundled_lessons.h"
#include "app/common/qt_text.h"

namespace warpglass {

Tutor::Tutor(Document& document, ExtraRuns& extra_runs)
    : document_(document),
      figures_(extra_runs, [this] { Q_EMIT changed(); }),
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
    guess_.reset();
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
    } else if (const std::string next = next_lesson(); !next.empty()) {
        open_bundled(next);
        go_to(0);
    } else {
        return false;
    }
    return true;
}

void Tutor::show_step() {
    const Work& work = work_[bundled_name_];
    const Scenario shown = work.contains(index()) ? work.at(index()) : step().scenario;
    document_.lend(shown, step().viewpoint.tab);
    Q_EMIT changed();
    Q_EMIT step_shown();
}

void Tutor::mark_done() {
    if (is_done(index())) return;
    progress_.done.insert(index());
    preferences::store_progress(key_, progress_);
}

void Tutor::predict(std::optional<double> guess) {
    if (!awaits_prediction()) return;
    guess_ = guess;
    is_revealed_ = true;
    if (guess) mark_done();
    show_step();
}

void Tutor::show_solution() {
    if (!is_open() || !step().question.solution) return;
    has_seen_solution_ = true;
    document_.adopt(*step().question.solution);
}

void Tutor::check_challenge() {
    if (!is_open() || step().question.kind != QuestionKind::Challenge) {
        attempt_.clear();
        return;
    }
    keep_work();
    attempt_.request(step_name(), {document_.scenario()},
                     [set = step()](const Scenario& tried, const Observer& observer) {
                         return try_challenge(set, tried, observer);
                     });
    judge_attempt();
}

void Tutor::judge_attempt() {
    const Attempt* attempt = attempt_.value();
    if (attempt != nullptr && attempt->is_solved && !has_seen_solution_) mark_done();
    Q_EMIT changed();
}

}  // namespace warpglass
