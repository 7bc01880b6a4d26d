#pragma once

#include <QElapsedTimer>
#include <optional>
#include <typeinfo>

#include "app/gui/model/extra_runs.h"

namespace warpglass {

/// What a `Batch` does whatever its values are.
class AnyBatch {
public:
    /// `on_news` is called each time that a run ends. Remembered answers are there at once, with no call.
    AnyBatch(ExtraRuns& service, std::function<void()> on_news);
    AnyBatch(const AnyBatch&) = delete;
    AnyBatch& operator=(const AnyBatch&) = delete;
    AnyBatch(AnyBatch&&) = delete;
    AnyBatch& operator=(AnyBatch&&) = delete;
    virtual ~AnyBatch() { stop(); }

    int size() const { return count_of(scenarios_); }
    int done() const;
    bool is_running() const { return is_running_; }
    /// At the pace so far. Unset before the first run has ended.
    std::optional<double> seconds_left() const;
    /// Why that scenario has no value; null if it has one, or hasn't run.
    const Problem* problem(int index) const;

    /// Keeps what is done. Asking for the same again doesn't go on with the rest, but `resume` does.
    void stop();
    void resume();
    /// Stops, and forgets what was asked for.
    void clear();

protected:
    using AnyWork = std::function<ExtraRuns::Answer(const Scenario&, const Observer&)>;

    void request_any(const std::string& kind, std::vector<Scenario> scenarios, AnyWork work);
    const void* any_value(int index) const;

private:
    void take(int index, const Result<ExtraRuns::Answer>& answer);

    ExtraRuns& service_;
    std::function<void()> on_news_;
    std::string kind_;
    std::vector<Scenario> scenarios_;
    AnyWork work_;
    std::vector<std::optional<Result<ExtraRuns::Answer>>> answers_;
    bool is_running_ = false;
    int done_at_start_ = 0;
    QElapsedTimer clock_;
};

/// A value for each of some scenarios, worked out in the background.
template <class Value>
class Batch : public AnyBatch {
public:
    /// Runs on a worker, so it captures only copies. It passes the observer on to `simulate`, and may reject.
    using Work = std::function<Value(const Scenario&, const Observer&)>;

    using AnyBatch::AnyBatch;

    /// Replaces the last request, unless it is the same. `kind` names the work and all that it captures, since an
    /// answer is remembered under the kind and the scenario.
    void request(const std::string& kind, std::vector<Scenario> scenarios, Work work) {
        const auto boxed = [work = std::move(work)](const Scenario& scenario, const Observer& observer) {
            const auto value = std::make_shared<const Value>(work(scenario, observer));
            ExtraRuns::Answer answer{value, sizeof(Value)};
            if constexpr (requires { bytes_held_by(*value); }) answer.bytes += bytes_held_by(*value);
            return answer;
        };
        request_any(kind + ' ' + typeid(Value).name(), std::move(scenarios), boxed);
    }

    /// Null until that scenario has run, if it failed, and past the end.
    const Value* value(int index = 0) const { return static_cast<const Value*>(any_value(index)); }
};

}  // namespace warpglass
