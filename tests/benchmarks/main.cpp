#include <QApplication>
#include <QTemporaryDir>
#include <iostream>

#include "app/common/languages.h"
#include "app/gui/model/preferences.h"
#include "tests/benchmarks/benchmarks.h"

/// Runs the benchmarks that its arguments name, or all of them.
int main(int argc, char** argv) try {
    using namespace warpglass::test;
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
    warpglass::preferences::keep_in(home.path());
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    if (wanted.contains("--first-frame")) run_to_first_frame();

    warpglass::set_language("en");
    const std::vector<std::pair<const char*, void (*)()>> all{{"speed", benchmark_speed},
                                                              {"scaling", benchmark_scaling},
                                                              {"start", benchmark_start},
                                                              {"sliders", benchmark_sliders},
                                                              {"animation", benchmark_new_animation},
                                                              {"frames", benchmark_frames},
                                                              {"scrubbing", benchmark_scrubbing},
                                                              {"pause", benchmark_pause}};
    for (const auto& [name, run] : all) {
        if (wanted.isEmpty() || wanted.contains(name)) run();
        std::fflush(stdout);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
