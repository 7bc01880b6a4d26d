#include "app/gui/shell/start.h"

#include <QApplication>
#include <QBuffer>
#include <QDialog>
#include <QTemporaryDir>
#include <iostream>

#include "app/common/files.h"
#include "app/common/languages.h"
#include "app/common/messages.h"
#include "app/gui/model/preferences.h"
#include "app/gui/shell/window.h"

namespace warpglass {
namespace {

void apply_look(const StartOptions& options, Look& look) {
    if (options.is_dark) look.set_dark(*options.is_dark);
    if (options.size) look.set_zoom(std::min(options.size->width() / 1280.0, options.size->height() / 720.0));
}

Result<void> show_what_was_asked(const StartOptions& options, AppState& app_state, Window& window) {
    if (options.size) window.resize(*options.size);
    window.show();
    Result<void> opened;
    if (!options.file.isEmpty()) opened = window.files().open(options.file, options.encoding);
    if (!options.lesson.empty()) app_state.tutor.open_bundled(options.lesson);
    if (options.step) app_state.tutor.go_to(*options.step);
    if (options.tab) app_state.document.set_tab(*options.tab);
    return opened;
}

/// An export can't ask or wait, so it takes a log's first kernel and fails on code that won't compile.
void settle_opened_file(AppState& app_state, Window& window) {
    if (auto* question = window.findChild<QDialog*>()) question->accept();
    window.wait_until_idle();
    const std::vector<Diagnostic>& errors = app_state.workbench.current().errors;
    if (!errors.empty())
        reject(problem(ProblemKind::CompileFailed, errors.front().text.toStdString()).at(errors.front().place));
    window.set_editing(false);
}

Result<void> write_view(const StartOptions& options, Window& window) {
    RunDisplay& run_display = window.run_display();
    if (options.exports_window) {
        QBuffer png;
        window.grab().save(&png, "PNG");
        return write_file(options.export_path, png.data());
    }
    run_display.setFixedSize(window.size().shrunkBy(run_display.picture().margins(window.width())).expandedTo({1, 1}));
    window.wait_until_idle();
    const bool is_animation = options.export_path.endsWith(".gif", Qt::CaseInsensitive);
    return is_animation ? run_display.write_animation(options.export_path, options.seconds)
                        : run_display.picture().write(options.export_path);
}

}  // namespace

int run_window(const StartOptions& options) {
    set_language(options.language.isEmpty() ? preferences::language() : options.language);
    AppState app_state;
    preferences::restore_look(app_state.look);
    apply_look(options, app_state.look);

    std::unique_ptr<Window> window;
    std::function<void()> make_window;
    const auto change_language = [&] {
        const Viewpoint viewpoint = window->controller().viewpoint();
        const QRect geometry = window->normalGeometry();
        const Qt::WindowStates state = window->windowState();
        std::optional<Scenario> pinned;
        if (const Comparison* comparison = window->controller().comparison()) pinned = comparison->scenario();
        const bool is_editing = window->is_editing();
        window.reset();
        set_language(preferences::language());
        app_state.look.set_zoom(app_state.look.zoom());  // for the language's font
        app_state.tutor.retranslate();
        make_window();
        window->setGeometry(geometry);
        window->setWindowState(state);
        window->run_display().pin(pinned);
        window->set_editing(is_editing);
        window->show();
        if (!window->run_display().is_covered()) window->controller().go_to(viewpoint);
    };
    make_window = [&] {
        window = std::make_unique<Window>(app_state);
        window->files().guard_against_crashes();
        QObject::connect(window.get(), &Window::closed, qApp, [] { QApplication::exit(); });
        QObject::connect(window.get(), &Window::language_chosen, &app_state.document, change_language,
                         Qt::QueuedConnection);
    };
    QApplication::setQuitOnLastWindowClosed(false);
    make_window();
    if (!options.size) window->fit_on_screen();
    static_cast<void>(show_what_was_asked(options, app_state, *window));
    const int status = QApplication::exec();
    app_state.recovery.clear();
    return status;
}

void run_export(const StartOptions& options) {
    const QTemporaryDir settings;
    preferences::keep_in(settings.path());
    set_language(options.language.isEmpty() ? languages.front().code : options.language);
    AppState app_state;
    apply_look(options, app_state.look);
    app_state.playback.set_playing(false);
    Window window(app_state);
    value_or_reject(show_what_was_asked(options, app_state, window));
    for (const Problem& warning : window.files().warnings()) std::cerr << Messages::of(warning).toStdString() << '\n';
    if (!options.exports_window) window.run_display().reveal();
    // A file or step that was saved while paused is exported at its cursor.
    const bool has_own_cursor = !app_state.playback.is_playing() && window.controller().awaits_cursor();
    app_state.playback.set_playing(false);
    settle_opened_file(app_state, window);
    const bool starts_at_zero = options.export_path.endsWith(".gif", Qt::CaseInsensitive);
    if (options.cycle || !has_own_cursor) window.controller().freeze(options.cycle);
    if (!options.cycle && !has_own_cursor && starts_at_zero) app_state.playback.seek(0);
    window.wait_until_idle();
    value_or_reject(write_view(options, window));
}

}  // namespace warpglass
