#pragma once

#include <QCoreApplication>

#include "core/trace/sm_moment.h"

namespace warpglass {

/// What a warp does in one cycle, in words.
class WarpText {
    Q_DECLARE_TR_FUNCTIONS(WarpText)

public:
    /// A word or three: `waits for %f2`.
    static QString status(const Run& run, const WarpMoment& warp);
    static QString tip(const Run& run, const WarpMoment& warp, Cycle cycle);
    /// `5 wait for memory`
    static QString waiting(WarpState state, int warps);
    /// `warps wait for memory`
    static QString reason(WarpState state);
    /// Where an access went; empty for none.
    static QString level(Level level);

private:
    static QString subject(const Run& run, const WarpMoment& warp);
};

/// The states in which a warp can't issue.
inline constexpr std::array stall_states{WarpState::Fetch,   WarpState::Memory,    WarpState::Execution,
                                         WarpState::Barrier, WarpState::Throttled, WarpState::Paused,
                                         WarpState::HeldBack};

}  // namespace warpglass
