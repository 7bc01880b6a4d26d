#include "app/gui/model/tutor.h"

#include <QCryptographicHash>

#include "app/common/bundled_lessons.h"
#include "app/common/qt_text.h"

namespace warpglass {

Tutor::Tutor(Document& document) : document_(document) {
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
    open(document_.lesson(), titles.result().toHex());
}

void Tutor::open(Lesson lesson, const QString& key) {
    if (lesson.steps.empty()) return;
    lesson_ = std::move(lesson);
    key_ = key;
    progress_ = preferences::progress_in(key);
    const bool is_finished = progress_.step == count_of(lesson_.steps) - 1 && is_done(progress_.step);
    go_to(is_finished ? 0 : progress_.step);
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
    figures_job_.cancel();
    attempt_job_.cancel();
}

void Tutor::go_to(int index) {
    if (!is_open()) return;
    progress_.step = std::clamp(index, 0, count_of(lesson_.steps) - 1);
    is_revealed_ = has_seen_solution_ = false;
    guess_.reset();
    figures_.reset();
    if (step().question.kind == QuestionKind::None) progress_.done.insert(progress_.step);
    preferences::store_progress(key_, progress_);
    show_step();
    figures_job_.start([this, lesson = lesson_, at = progress_.step](const Job::Link& link) {
        link.post([this, figures = figures_of_step(lesson, at, link.observer())] {
            figures_ = figures;
            Q_EMIT changed();
        });
    });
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
    // The tab comes first, so that the view being left doesn't start on the new scenario.
    if (step().viewpoint.tab) document_.set_tab(*step().viewpoint.tab);
    document_.lend(step().scenario);
    Q_EMIT changed();
    Q_EMIT step_shown();
}

void Tutor::mark_done() {
    if (progress_.done.insert(index()).second) preferences::store_progress(key_, progress_);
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
    attempt_job_.cancel();
    if (!is_open() || step().question.kind != QuestionKind::Challenge) {
        attempt_.reset();
        return;
    }
    if (std::exchange(attempt_, std::nullopt)) Q_EMIT changed();
    attempt_job_.start([this, set = step(), tried = document_.scenario()](const Job::Link& link) {
        link.post([this, attempt = try_challenge(set, tried, link.observer())] {
            attempt_ = attempt;
            if (attempt.is_solved && !has_seen_solution_) mark_done();
            Q_EMIT changed();
        });
    });
}

}  // namespace warpglass
