#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <algorithm>
#include <iostream>
#include <span>

#include "app/common/messages.h"
#include "app/gui/shell/start.h"

namespace {

constexpr int exit_bad_input = 2;

/// Decided before Qt starts, which aborts when it finds no display.
bool prepare_platform([[maybe_unused]] std::span<char*> arguments) {
    // Windows always has a display, and Qt has no fonts there without one.
#ifndef Q_OS_WIN
    const bool needs_no_window = std::ranges::any_of(arguments, [](std::string_view word) {
        return word.starts_with("--export") || word.starts_with("--help") || word == "-h" || word == "--version" ||
               word == "-v";
    });
    if (needs_no_window) qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

/// The download for Windows brings those that the views are laid out for.
void add_own_fonts() {
    const QDir folder(QApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files)) QFontDatabase::addApplicationFont(font.filePath());
}

int refuse(const QString& reason) {
    std::cerr << reason.toStdString() << '\n';
    return exit_bad_input;
}

}  // namespace

int main(int argc, char** argv) try {
    using namespace warpglass;
    const bool has_platform = prepare_platform({argv, static_cast<std::size_t>(argc)});
    if (!has_platform)
        return refuse(QCoreApplication::translate("StartOptions",
                                                  "There is no display. --export and warpglass-cli work without one."));
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Warpglass");
    QApplication::setApplicationName("Warpglass");
    QApplication::setApplicationVersion(WARPGLASS_VERSION);
    QApplication::setDesktopFileName("warpglass");
    QApplication::setWindowIcon(QIcon(":/icons/warpglass.svg"));
    add_own_fonts();

    QCommandLineParser parser;
    StartOptions::declare(parser);
    const bool is_understood = parser.parse(QApplication::arguments());
    if (!is_understood) return refuse(parser.errorText());
    parser.process(application);
    const Result<int> status = attempt([&] {
        const StartOptions options = StartOptions::read(parser);
        if (options.export_path.isEmpty()) return run_window(options);
        run_export(options);
        return 0;
    });
    return status ? *status : refuse(Messages::of(status.error()));
} catch (const std::exception& error) {
    std::cerr << "warpglass: " << error.what() << '\n';
    return exit_bad_input;
}
