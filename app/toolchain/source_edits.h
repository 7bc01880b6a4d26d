#pragma once

#include <QStringList>
#include <optional>
#include <string>

/// Edits to the compiler's copy of a source, so that its kernels compile.
namespace warpglass {

/// Blanks the host function's body, or the host declaration, that holds `line`. Every line keeps its number.
/// Returns false, and changes nothing, when the line is in device code or in no declaration.
bool blank_host_code(std::string& source, int line);

/// Blanks the whole declaration that holds `line`, unless it is a host function, and returns the names it declared.
std::optional<QStringList> blank_declaration(std::string& source, int line);

/// The template instances that the text launches, such as `sum<256>` from `sum<256><<<grid, block>>>`.
QStringList launched_instances(const std::string& source);

/// A line of host code that makes the compiler emit an instance.
std::string instantiation(const QString& instance, int serial);

}  // namespace warpglass
