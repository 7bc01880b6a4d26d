#pragma once

#include <QLocale>
#include <QString>
#include <array>

namespace warpglass {

struct Language {
    const char* code;
    const char* own_name;
};

inline constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch"},
                                      Language{"zh_CN", "简体中文"}};

/// The code of the first of these locale names that there is a translation for; empty if there is none.
QString language_among(const QStringList& wanted);
/// Sets the language of whatever is worded from now on, and of numbers. An empty code follows the system.
void set_language(const QString& code);

}  // namespace warpglass
