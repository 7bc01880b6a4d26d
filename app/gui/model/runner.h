#pragma once

#include <QObject>
#include <memory>
#include <optional>

#include "app/gui/model/job.h"
#include "core/trace/run.h"

namespace warpglass {

/// Keeps a run of the latest scenario coming, and the logs of the SM and warp that the user looks at.
class Runner : public QObject {
    Q_OBJECT

public:
    void set_scenario(const Scenario& scenario);
    void stop();

    /// The latest plan that could be made, which may have an obstacle. Null only before the first.
    const std::shared_ptr<const Plan>& plan() const { return plan_; }
    /// The latest run, which is an older plan's until the new one has something to show. May be null.
    const std::shared_ptr<const Run>& run() const { return run_; }
    bool is_current() const { return run_ && run_->plan == plan_; }
    const std::optional<Problem>& problem() const { return problem_; }
    bool is_simulating() const { return simulation_.is_running(); }
    bool is_busy() const { return is_simulating() || sm_replay_.is_running() || warp_replay_.is_running(); }
    /// The cycle that a replay has reached; unset when none runs.
    std::optional<Cycle> replay_progress() const;

    int sm() const { return sm_; }
    const WarpId& warp() const { return warp_; }
    /// Null until there is a log of that SM or warp.
    const SmLog* sm_log() const { return sm_log_ && sm_log_->sm == sm_ ? sm_log_.get() : nullptr; }
    std::shared_ptr<const WarpLog> warp_log() const {
        return warp_log_ && warp_log_->id == warp_ ? warp_log_ : nullptr;
    }

    void show_sm(int sm);
    /// Replays if the shown SM's log doesn't reach `cycle`, and won't.
    void need_sm_log_at(Cycle cycle);
    void follow(const WarpId& warp, Cycle from = 0);

Q_SIGNALS:
    void plan_changed();
    /// The first part of a new run has come.
    void run_began();
    void updated();

private:
    void take(const std::shared_ptr<const Run>& run);
    void replay_for(Job& job, const Watch& watch);

    std::optional<Scenario> scenario_;
    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<const Run> run_;
    std::optional<Problem> problem_;
    int sm_ = 0;
    WarpId warp_;
    Watch first_watch_;
    std::optional<Watch> sm_watch_;  ///< Of the replay that has taken over from the first run.
    bool follows_by_replay_ = false;
    Cycle replayed_to_ = 0;
    std::shared_ptr<const SmLog> sm_log_;
    std::shared_ptr<const WarpLog> warp_log_;
    Job simulation_;
    Job sm_replay_;
    Job warp_replay_;
};

}  // namespace warpglass
