#pragma once

#include <QLocale>
#include <QString>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/support/dim3.h"

namespace warpglass {

inline QString qt(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

/// With the locale's thousands separators.
inline QString grouped(std::int64_t number) { return QLocale().toString(static_cast<qlonglong>(number)); }
inline QString decimal(double number, int places) { return QLocale().toString(number, 'f', places); }

/// Up to `places` decimals, without trailing zeros.
QString brief(double number, int places = 1);
QString percent(double fraction);
QString byte_size(std::int64_t bytes);
/// `16×16`
QString shape_label(Dim3 shape);
/// `5`, or `(5, 2)` in a shape with two dimensions.
QString position_label(Dim3 position, Dim3 shape);

}  // namespace warpglass
