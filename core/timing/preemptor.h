#pragma once

#include <cstdint>
#include <deque>

#include "core/timing/memory_system.h"
#include "core/timing/sm.h"

namespace warpglass {

/// Makes room for an urgent launch, which is the last one.
///
/// To drain, it only holds back the other launches' blocks until the urgent ones are placed. To save, it stops every
/// warp, writes all registers and shared memory to DRAM, and reads them back when the urgent launch has ended.
class Preemptor {
public:
    Preemptor(const Plan& plan, PreemptionRecord& record, std::deque<TimedLaunch>& launches, std::deque<Sm>& sms,
              MemorySystem& memory);

    bool is_urgent(const TimedLaunch& launch) const {
        return stage_ != Stage::NoUrgentLaunch && &launch == &launches_.back();
    }
    /// Whether blocks of this launch may be placed now.
    bool admits(const TimedLaunch& launch) const;
    /// Whether it will yet change what runs, even if every warp is stuck.
    bool has_work_ahead() const { return due_at_ != never; }
    /// The cycle in which `advance` must next be called.
    Cycle due_at() const { return due_at_; }
    /// Called when it is due, and whenever a block has ended.
    void advance(Cycle now);

private:
    enum class Stage : std::uint8_t {
        NoUrgentLaunch,
        Awaited,
        Draining,
        Stopping,
        Saving,
        UrgentRuns,
        Restoring,
        Over
    };

    void arrive(Cycle now);
    void save_when_still(Cycle now);
    void clear_sms(Cycle now);
    void restore(Cycle now);
    void resume(Cycle now);

    Preemption way_;
    PreemptionRecord& record_;
    std::deque<TimedLaunch>& launches_;
    std::deque<Sm>& sms_;
    MemorySystem& memory_;
    Stage stage_ = Stage::NoUrgentLaunch;
    Cycle due_at_ = never;
};

}  // namespace warpglass
