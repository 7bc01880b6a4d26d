#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QSize>
#include <optional>

#include "core/lessons/viewpoint.h"
#include "core/support/problem.h"

namespace warpglass {

/// The command line of `warpglass`.
struct StartOptions {
    Q_DECLARE_TR_FUNCTIONS(StartOptions)

public:
    static void declare(QCommandLineParser& parser);
    /// Rejects a value that doesn't fit.
    static StartOptions read(const QCommandLineParser& parser);

    QString file;
    QString encoding;  ///< Of the file; empty for UTF-8.
    std::string lesson;
    std::optional<int> step;  ///< From 0.
    std::optional<Tab> tab;
    std::optional<QSize> size;
    std::optional<bool> is_dark;
    QString language;

    QString export_path;
    std::optional<Cycle> cycle;
    double seconds = 8;
    bool exports_window = false;
};

}  // namespace warpglass
