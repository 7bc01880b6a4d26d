#include "app/gui/lessons/lesson_text.h"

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
        case Measure::Faults: return tr("Faults");
        case Measure::Speedup: return tr("Speedup");
        case Measure::Energy: return tr("Energy, %");
        case Measure::Count: break;
    }
    return {};
}

QString LessonText::figure(const Figures& figures, Measure measure) {
    if (!figures[measure]) return "–";
    return brief(*figures[measure], measure == Measure::Speedup ? 2 : 1);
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
