#include "app/gui/lessons/lesson_text.h"

#include <QRegularExpression>

#include "app/common/qt_text.h"

namespace warpglass {

QStringList LessonText::measure_labels() {
    return {tr("Occupancy, %"),
            tr("Blocks per SM"),
            tr("Warps per SM"),
            tr("Warps per block"),
            tr("Blocks in the grid"),
            tr("Waves"),
            tr("Model cycles"),
            tr("Achieved occupancy, %"),
            tr("Issue slots used, %"),
            tr("Warp efficiency, %"),
            tr("Branch efficiency, %"),
            tr("Warps that split"),
            tr("L1 misses, %"),
            tr("Cache lines per access"),
            tr("Bank passes per access"),
            tr("Kernels at once"),
            tr("Block target per SM"),
            tr("Core clock, %"),
            tr("Memory clock, %"),
            tr("Faults"),
            tr("Speedup"),
            tr("Energy, %")};
}

QString LessonText::figure(const Figures& figures, Measure measure) {
    return figures[measure] ? brief(*figures[measure], measure == Measure::Speedup ? 2 : 1) : "–";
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
