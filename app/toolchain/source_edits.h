#pragma once

#include <QStringList>
#include <optional>
#include <string>
#include <vector>

#include "core/scenario/program.h"

/// Edits to the compiler's copy of a source, so that its kernels compile.
namespace warpglass {

/// Blanks the host function's body, or the host declaration, that holds `line`. Every line keeps its number.
/// Changes nothing when the line is in device code or in no declaration.
void blank_host_code(std::string& source, int line);

/// Blanks just the statements on `line`. False unless they are plain ones in a host function, with no launch.
bool blank_host_statement(std::string& source, int line);

/// Whether `line` is in a function that only looks like host code, as one of the files' macros makes it device code.
bool is_device_code_by_macro(const std::string& source, int line, const std::vector<SourceFile>& files);

/// Blanks the whole declaration that holds `line`, unless it is a host function, and returns the names it declared.
std::optional<QStringList> blank_declaration(std::string& source, int line);

/// The template instances that the text launches, such as `sum<256>` from `sum<256><<<grid, block>>>`.
QStringList launched_instances(const std::string& source);

/// Whether a template kernel is launched with no template arguments, as in `sum<<<grid, block>>>(data)`.
bool launches_deduced_instance(const std::vector<SourceFile>& files);

/// A line of host code that makes the compiler emit an instance.
std::string instantiation(const QString& instance, int serial);

}  // namespace warpglass
