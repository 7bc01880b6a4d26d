#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <atomic>
#include <memory>
#include <optional>

#include "app/gui/model/job.h"
#include "app/gui/model/snapshot.h"

namespace warpglass {

/// Keeps a run of the latest scenario coming, and the logs of the SM and warp that the user looks at.
class Runner : public QObject {
    Q_OBJECT

public:
    Runner();

    void set_scenario(const Scenario& scenario);
    void stop();

    /// The latest scenario's, from the moment it is set. If no plan can be made of it, this has only its problem.
    const Snapshot& latest() const { return *latest_; }
    /// The latest that has a plan.
    const Snapshot& latest_planned() const { return *planned_; }
    /// The latest that has a run, so that the picture stays until there is another.
    const Snapshot& snapshot() const { return *shown_; }
    bool is_current() const { return latest_->run != nullptr; }

    bool is_simulating() const { return simulation_.is_running(); }
    bool is_busy() const { return is_simulating() || sm_replay_.is_running() || warp_replay_.is_running(); }
    /// Of the latest simulation's blocks.
    double share_done() const { return *share_done_; }
    /// Since it started.
    double seconds_spent() const { return clock_.isValid() ? static_cast<double>(clock_.elapsed()) / 1000 : 0; }
    /// The cycle that a replay has reached; unset when none runs.
    std::optional<Cycle> replay_progress() const;

    // While a new run is awaited, these are kept for it.
    void show_sm(int sm);
    /// Takes a copy, since `warp` may lie in the snapshot that this replaces.
    void follow(WarpId warp, Cycle from = 0);
    /// Replays if the shown SM's log doesn't reach `cycle`, and won't.
    void need_sm_log_at(Cycle cycle);
    /// Puts the other run of a comparison into the snapshots, and announces nothing.
    void compare_with(const std::shared_ptr<const Run>& other);

Q_SIGNALS:
    void plan_changed();
    /// The first part of a new run has come.
    void run_began();
    void updated();

private:
    using SharedSnapshot = std::shared_ptr<const Snapshot>;

    bool awaits_new_run() const { return !is_current() && is_simulating(); }
    /// Makes a changed copy of a snapshot, which takes its place in every role.
    void revise(const SharedSnapshot& old, const std::function<void(Snapshot&)>& change);
    void cancel_all();
    void start_simulation();
    void take(const std::shared_ptr<const Run>& run);
    void replay_for(Job& job, const Watch& watch);
    void fail(const Problem& cause);

    std::optional<Scenario> scenario_;
    SharedSnapshot latest_ = std::make_shared<const Snapshot>();
    SharedSnapshot planned_ = latest_;
    SharedSnapshot shown_ = latest_;
    Watch first_watch_;
    std::optional<Watch> sm_watch_;             ///< Of the replay that has taken over from the first run.
    std::shared_ptr<const SmLog> last_sm_log_;  ///< Of the shown run, for a user who comes back to its SM.
    bool follows_by_replay_ = false;
    Cycle replayed_to_ = 0;
    std::shared_ptr<std::atomic<double>> share_done_ = std::make_shared<std::atomic<double>>(0);
    QElapsedTimer clock_;
    Job simulation_;
    Job sm_replay_;
    Job warp_replay_;
};

}  // namespace warpglass
