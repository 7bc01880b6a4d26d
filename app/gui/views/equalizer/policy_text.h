#pragma once

#include <QCoreApplication>
#include <array>

#include "core/scenario/scenario.h"
#include "core/trace/epoch.h"

namespace warpglass {

enum class Clock : std::uint8_t { Core, Memory };

/// As they are listed on screen, which is the order in which they are tried.
inline constexpr std::array dyncta_rules{DynctaRule::Idle, DynctaRule::LightMemory, DynctaRule::HeavyMemory};

/// The policies' rules and actions in words.
class PolicyText {
    Q_DECLARE_TR_FUNCTIONS(PolicyText)

public:
    static QString name(Diagnosis diagnosis);
    /// The test, with its measured value when `sm` is given.
    static QString rule(Diagnosis diagnosis, const EqualizerSettings& settings, int warps_per_block, const SmEpoch* sm);
    static QString rule(DynctaRule rule, const DynctaSettings& settings);
    static QString finding(const SmEpoch& sm, Policy policy);
    static QString block_change(int blocks);
    static QString vote(Vote vote, Clock clock);
    /// What an action asks for, leaving out clocks that only go toward nominal.
    static QString action(const Action& action);
    static QString reasoning(Diagnosis diagnosis, Goal goal);

private:
    static QString counter(Diagnosis diagnosis, const EqualizerSettings& settings);
    static QString finding(Diagnosis diagnosis);
    static QString finding(DynctaRule rule);
    static QString cause(Diagnosis diagnosis);
};

}  // namespace warpglass
