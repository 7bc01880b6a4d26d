#pragma once

#include <QStringList>
#include <optional>
#include <string>
#include <vector>

#include "core/scenario/json_reader.h"

namespace warpglass::cli {

void print(const std::string& text);
void print_line(const QString& line);
/// To standard error.
void remark(const QString& line);
/// The same, unless it has been said already, as for an earlier point of a sweep.
void remark_once(const QString& line);
/// On a terminal's standard error, in place of the last status. An empty one wipes it, and so does a remark.
void show_status(const QString& line);
void warn(const Warnings& warnings);
void print_json(const Json& json);
/// In aligned columns.
void print_table(const std::vector<QStringList>& rows);

/// The one or the other.
void print_answer(bool as_json, const Json& json, const std::vector<QStringList>& rows);

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json(nullptr);
}

}  // namespace warpglass::cli
