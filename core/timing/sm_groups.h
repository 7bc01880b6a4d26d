#pragma once

#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "core/timing/sm.h"
#include "core/timing/touched_lines.h"

namespace warpglass {

/// What some SMs did in a quantum.
struct QuantumReport {
    int work = 0;  ///< The SM-cycles that had anything to do.
    Cycle due_at = never;
    bool has_retired_block = false;
    const Sm* faulted = nullptr;    ///< The first to fault.
    std::vector<Outbox*> outboxes;  ///< Those with requests, by SM.

    void clear();
    /// Adds the report of the SMs that come next.
    void append(const QuantumReport& later);
    void note_fault(const Sm& sm);
};

/// All SMs, in groups of neighbours. Where there are several groups, they run each quantum on several threads.
///
/// The result is that of running the SMs one after the other, unless one group wrote a word that another touched in
/// the same quantum. That is looked for, and spoils the run, which must then be made again with one group.
class SmGroups {
public:
    /// `threads` is the most that may be used.
    SmGroups(const Plan& plan, Run& run, std::span<Listener* const> listeners, int threads);

    bool are_several() const { return groups_.size() > 1; }
    ChipParts& parts_for(int sm);
    /// Calls `change` with each group's parts.
    template <class Change>
    void change_parts(Change change) {
        for (Group& group : groups_) change(group.parts);
    }
    /// A copy of a launch's grid for each group.
    std::vector<Grid> copies_of(Grid grid);

    const QuantumReport& run_until(std::deque<Sm>& sms, Cycle end);
    /// Calls `work`, and meanwhile finds whether the last quantum has spoiled the run.
    bool is_spoiled_after(const std::function<void()>& work);

private:
    struct alignas(64) Group {
        Group(const Plan& plan, Run& run, int index, int count);

        int first_sm;
        int end_sm;
        Activity activity;  ///< Since the last quantum. The first group counts into the run's own.
        ChipParts parts;
        std::uint64_t version = 1;
        TouchedLines touched;
        QuantumReport report;
        std::vector<Sm*> due;  ///< Those with anything to do in this quantum.
    };

    static void run_group(Group& group, std::deque<Sm>& sms, Cycle end);

    Run& run_;
    int threads_;
    std::deque<Group> groups_;
    bool ran_on_threads_ = false;
};

}  // namespace warpglass
