#include "app/gui/model/batch.h"

#include <algorithm>
#include <utility>

namespace warpglass {

AnyBatch::AnyBatch(ExtraRuns& service, std::function<void()> on_news)
    : service_(service), on_news_(std::move(on_news)) {}

int AnyBatch::done() const {
    return static_cast<int>(std::ranges::count_if(answers_, [](const auto& answer) { return answer.has_value(); }));
}

std::optional<double> AnyBatch::seconds_left() const {
    const int ended = done() - done_at_start_;
    if (!is_running_ || ended == 0) return std::nullopt;
    return static_cast<double>(clock_.elapsed()) / 1000 / ended * (size() - done());
}

const Problem* AnyBatch::problem(int index) const {
    if (index >= size() || !answers_[index] || answers_[index]->has_value()) return nullptr;
    return &answers_[index]->error();
}

const void* AnyBatch::any_value(int index) const {
    if (index >= size() || !answers_[index] || !answers_[index]->has_value()) return nullptr;
    return answers_[index]->value().value.get();
}

void AnyBatch::request_any(const std::string& kind, std::vector<Scenario> scenarios, AnyWork work) {
    if (kind == kind_ && scenarios == scenarios_) return;
    clear();
    kind_ = kind;
    scenarios_ = std::move(scenarios);
    work_ = std::move(work);
    answers_.resize(scenarios_.size());
    resume();
}

void AnyBatch::stop() {
    service_.withdraw(this);
    is_running_ = false;
}

void AnyBatch::clear() {
    stop();
    kind_.clear();
    scenarios_.clear();
    answers_.clear();
}

void AnyBatch::resume() {
    if (is_running_) return;
    std::vector<ExtraRuns::Request> requests;
    for (int index = 0; index < size(); ++index) {
        if (answers_[index]) continue;
        if (const ExtraRuns::Answer* known = service_.cached(kind_, scenarios_[index])) {
            answers_[index] = *known;
            continue;
        }
        const auto deliver = [this, index](const Result<ExtraRuns::Answer>& answer) { take(index, answer); };
        requests.push_back({kind_, scenarios_[index], work_, deliver, this});
    }
    is_running_ = !requests.empty();
    done_at_start_ = done();
    clock_.start();
    service_.submit(std::move(requests));
}

void AnyBatch::take(int index, const Result<ExtraRuns::Answer>& answer) {
    answers_[index] = answer;
    is_running_ = done() < size();
    if (on_news_) on_news_();
}

}  // namespace warpglass
