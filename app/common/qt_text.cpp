#include "app/common/qt_text.h"

#include <cmath>

#include "core/support/text.h"

namespace warpglass {

QString brief(double number, int places) {
    const double scale = std::pow(10, places);
    return QLocale().toString(std::round(number * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

QString percent(double fraction) { return brief(fraction * 100) + '%'; }

QString byte_size(std::int64_t bytes) {
    if (bytes >= 1 << 20 && bytes % (1 << 18) == 0) return brief(static_cast<double>(bytes) / (1 << 20), 2) + " MiB";
    if (bytes >= 1024 && bytes % 256 == 0) return brief(static_cast<double>(bytes) / 1024, 2) + " KiB";
    return grouped(bytes) + " B";
}

QString shape_label(Dim3 shape) { return qt(replaced(shape_text(shape), "x", "×")); }

QString position_label(Dim3 position, Dim3 shape) {
    switch (shape.dimensions()) {
        case 3: return QString("(%1, %2, %3)").arg(position.x).arg(position.y).arg(position.z);
        case 2: return QString("(%1, %2)").arg(position.x).arg(position.y);
        default: return QString::number(position.x);
    }
}

}  // namespace warpglass
