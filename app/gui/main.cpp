#include <QApplication>
#include <QCommandLineParser>
#include <QDialog>
#include <iostream>

#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/gui/shell/export.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr int exit_bad_input = 2;

QString tr(const char* text) { return QCoreApplication::translate("Main", text); }

void add_options(QCommandLineParser& parser) {
    parser.setApplicationDescription(tr("Shows how a GPU schedules work."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", tr("A scenario, a .cu or .ptx file, or a compiler or profiler log."),
                                 "[file]");
    parser.addOptions({{"export", tr("Write a picture and exit. Needs no display."), "out.png"},
                       {"view", tr("occupancy, scheduling, divergence, equalizer or explore."), "name"},
                       {"cycle", tr("The cycle to export."), "n"},
                       {"size", tr("The window's size."), "WxH", "1280x720"},
                       {"theme", tr("light or dark."), "name", "light"},
                       {"lang", tr("The language. There is only English."), "code", "en"}});
}

enum class Theme : std::uint8_t { Light, Dark, Count };

/// An export can't ask or wait, so it takes a log's first kernel and fails on code that won't compile.
void settle_opened_file(Window& window) {
    if (auto* question = window.findChild<QDialog*>()) question->accept();
    wait_until_idle(window);
    const std::vector<Diagnostic>& errors = window.workbench().current().errors;
    if (!errors.empty())
        reject(problem(ProblemKind::CompileFailed, errors.front().text.toStdString()).at(errors.front().place));
    window.set_editing(false);
}

int run(const QCommandLineParser& parser) {
    const auto text = [&](const char* name) { return parser.value(name).toStdString(); };
    const bool exports = parser.isSet("export");
    const Dim3 size = value_or_reject(parse_shape("--size", text("size")));
    if (std::min(size.x, size.y) < 200 || std::max(size.x, size.y) > 8192)
        reject(problem(ProblemKind::OutOfRange, "--size", text("size"), "200x200", "8192x8192"));
    if (exports && !parser.value("export").endsWith(".png", Qt::CaseInsensitive))
        reject(problem(ProblemKind::NotAChoice, "--export", text("export"), "*.png"));
    std::optional<Cycle> cycle;
    if (parser.isSet("cycle")) cycle = value_or_reject(parse_integer("--cycle", text("cycle"), 0, limits::cycles));

    if (!parser.value("lang").startsWith("en"))
        std::cerr << tr("There is no translation into %1; showing English.").arg(parser.value("lang")).toStdString()
                  << '\n';
    Look look;
    if (value_or_reject(parse_choice("--theme", text("theme"), Spellings<Theme>{{"light", "dark"}})) == Theme::Dark)
        look.set_dark(true);
    if (parser.isSet("size")) look.set_zoom(std::min(size.x / 1280.0, size.y / 720.0));
    Window window(look);
    window.resize(size.x, size.y);
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        const Result<void> opened = window.open(parser.positionalArguments().front());
        if (exports && !opened) reject(opened.error());
        if (exports) settle_opened_file(window);
    }
    if (parser.isSet("view")) window.show_tab(value_or_reject(parse_choice("--view", text("view"), tab_names)));
    if (!exports) return QApplication::exec();
    if (const Result<void> written = export_picture(window, parser.value("export"), cycle); !written)
        reject(written.error());
    return 0;
}

/// Decided before Qt starts, which aborts when it finds no display.
bool prepare_platform(std::span<char*> arguments) {
    const bool needs_no_window = std::ranges::any_of(arguments, [](std::string_view word) {
        return word.starts_with("--export") || word.starts_with("--help") || word == "-h" || word == "--version" ||
               word == "-v";
    });
    if (needs_no_window) qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

}  // namespace
}  // namespace warpglass

int main(int argc, char** argv) try {
    using namespace warpglass;
    if (!prepare_platform({argv, static_cast<std::size_t>(argc)})) {
        std::cerr << tr("There is no display. --export and warpglass-cli work without one.").toStdString() << '\n';
        return exit_bad_input;
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Warpglass");
    QApplication::setApplicationVersion(WARPGLASS_VERSION);
    QLocale::setDefault(QLocale::English);
    QCommandLineParser parser;
    add_options(parser);
    if (!parser.parse(QApplication::arguments())) {
        std::cerr << parser.errorText().toStdString() << '\n';
        return exit_bad_input;
    }
    parser.process(application);
    const Result<int> status = attempt([&] { return run(parser); });
    if (!status) std::cerr << Messages::of(status.error()).toStdString() << '\n';
    return status.value_or(exit_bad_input);
} catch (const std::exception& error) {
    std::cerr << "warpglass: " << error.what() << '\n';
    return warpglass::exit_bad_input;
}
