#include "app/common/lesson_text.h"

#include <QRegularExpression>

#include "app/common/qt_text.h"

namespace warpglass {

QString LessonText::label(Measure measure) {
    switch (measure) {
        case Measure::Occupancy: return tr("Occupancy, %");
        case Measure::BlocksPerSm: return tr("Blocks per SM");
        case Measure::WarpsPerSm: return tr("Warps per SM");
        case Measure::WarpsPerBlock: return tr("Warps per block");
        case Measure::GridBlocks: return tr("Blocks in the grid");
        case Measure::Waves: return tr("Waves");
        case Measure::Cycles: return tr("Model cycles");
        case Measure::AchievedOccupancy: return tr("Achieved occupancy, %");
        case Measure::IssueSlotUse: return tr("Issue slots used, %");
        case Measure::WarpEfficiency: return tr("Warp efficiency, %");
        case Measure::BranchEfficiency: return tr("Branch efficiency, %");
        case Measure::SplitWarps: return tr("Warps that split");
        case Measure::L1MissRate: return tr("L1 misses, %");
        case Measure::CacheLines: return tr("Cache lines per access");
        case Measure::BankPasses: return tr("Bank passes per access");
        case Measure::KernelsAtOnce: return tr("Kernels at once");
        case Measure::BlockTarget: return tr("Block target per SM");
        case Measure::CoreClock: return tr("Core clock, %");
        case Measure::MemoryClock: return tr("Memory clock, %");
        case Measure::BlockThreads: return tr("Threads per block");
        case Measure::RowsPerWarp: return tr("Rows of a block per warp");
        case Measure::TimeUs: return tr("Model time, µs");
        case Measure::EnergyUj: return tr("Model energy, µJ");
        case Measure::IssuesPerCycle: return tr("Issues per SM and cycle");
        case Measure::EligibleShare: return tr("Warps eligible, %");
        case Measure::MemoryShare: return tr("Warps waiting for memory, %");
        case Measure::BarrierShare: return tr("Warps at a barrier, %");
        case Measure::FetchShare: return tr("Warps waiting for fetch, %");
        case Measure::ThrottledShare: return tr("Warps throttled, %");
        case Measure::WarpSpread: return tr("Lead of the first warp, %");
        case Measure::DramUse: return tr("DRAM bandwidth used, %");
        case Measure::OvertakingBlocks: return tr("Blocks that end out of order");
        case Measure::StateKib: return tr("State of a full SM, KiB");
        case Measure::UrgentWaitUs: return tr("The urgent kernel's wait, µs");
        case Measure::SavedKib: return tr("State that is saved, KiB");
        case Measure::SaveUs: return tr("Time to save it, µs");
        case Measure::RestoreUs: return tr("Time to restore it, µs");
        case Measure::Outvoted: return tr("SMs outvoted in the first epoch");
        case Measure::SectorRatio: return tr("Sectors over the ideal");
        case Measure::PassRatio: return tr("Bank passes over the ideal");
        case Measure::GlobalAccesses: return tr("Global accesses per warp");
        case Measure::SharedAccesses: return tr("Shared accesses per warp");
        case Measure::Findings: return tr("Findings of the checkers");
        case Measure::FastestOccupancy: return tr("Occupancy of the fastest block size, %");
        case Measure::Faults: return tr("Faults");
        case Measure::Speedup: return tr("Speedup");
        case Measure::Energy: return tr("Energy, %");
        case Measure::Count: break;
    }
    return {};
}

QString LessonText::figure(const Figures& figures, Measure measure) {
    const std::optional<double>& value = figures[measure];
    if (!value) return "–";
    return brief(*value, *value < 10 ? 2 : 1);
}

QString LessonText::goal(const Condition& condition, const Figures& figures) {
    QStringList bounds;
    if (condition.least) bounds << "≥ " + brief(*condition.least, 2);
    if (condition.most) bounds << "≤ " + brief(*condition.most, 2);
    return tr("%1: %2 (goal: %3)").arg(label(condition.measure), figure(figures, condition.measure), bounds.join(", "));
}

QString LessonText::filled(const std::string& text, const std::optional<Figures>& figures) {
    QString result = qt(text);
    for (const Measure measure : every<Measure>())
        result.replace('{' + qt(measure_names[measure]) + '}', figures ? figure(*figures, measure) : "…");
    return result;
}

std::optional<double> LessonText::number_in(QString text) {
    static const QRegularExpression unit(R"(\s|[%％×x]\s*$)");
    text.remove(unit);
    // Only a whole group of three digits follows a thousands separator.
    static const QRegularExpression decimal_mark(R"([.,](?=\d{1,2}$))");
    text.replace(decimal_mark, QLocale().decimalPoint());
    bool is_number = false;
    const double value = QLocale().toDouble(text, &is_number);
    return is_number && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace warpglass
