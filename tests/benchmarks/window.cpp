#include <QApplication>
#include <QSlider>
#include <QThread>
#include <QTimer>
#include <ctime>

#include "app/common/bundled.h"
#include "app/gui/shell/start.h"
#include "app/gui/shell/window.h"
#include "core/gpu/catalog.h"
#include "core/support/random.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

void paint_what_is_due() {
    for (const QEvent::Type type : {QEvent::LayoutRequest, QEvent::UpdateRequest})
        QCoreApplication::sendPostedEvents(nullptr, type);
}

struct Bench {
    Bench() {
        app_state.look.set_zoom(1.5);
        window.resize(1920, 1080);
        window.show();
        window.wait_until_idle();
    }

    QSlider& slider(const QString& name) {
        const QList<QSlider*> all = window.findChildren<QSlider*>();
        return **std::ranges::find(all, name, &QWidget::accessibleName);
    }

    void wait_for_animation() {
        QCoreApplication::processEvents();
        while (!app_state.runner.latest().problem && !app_state.runner.latest().run)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        paint_what_is_due();
    }

    AppState app_state;
    Window window{app_state};
};

Scenario long_run(const std::string& kernel, const std::string& gpu, double waves) {
    Scenario scenario = bundled(kernel, gpu);
    scenario.launches[0].waves = waves;
    return scenario;
}

class FirstFrame : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && qobject_cast<Window*>(watched) != nullptr)
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

}  // namespace

void run_to_first_frame() {
    FirstFrame watcher;
    qApp->installEventFilter(&watcher);
    std::exit(run_window({}));
}

void benchmark_start() {
    std::vector<double> times(10);
    for (double& time : times) time = milliseconds_of([] { run_program("benchmarks", {"--first-frame"}); });
    report("Start to first frame", times);
}

void benchmark_sliders() {
    Bench bench;
    bench.app_state.document.adopt(long_run("fma_chain", "h100", 20));
    Random random(1);
    for (const char* name : {"Threads per block", "Registers per thread", "Shared memory, KiB"}) {
        QSlider& slider = bench.slider(name);
        const int before = slider.value();
        std::vector<double> times(100);
        slider.setSliderDown(true);
        for (double& time : times) {
            bench.wait_for_animation();
            const int value = random.between(1, slider.maximum() / slider.singleStep()) * slider.singleStep();
            time = milliseconds_of([&] {
                slider.setValue(value);
                paint_what_is_due();
            });
        }
        slider.setValue(before);
        slider.setSliderDown(false);
        report(fmt::format("Slider to paint, {}", name), times);
    }
}

void benchmark_new_animation() {
    Bench bench;
    QSlider& slider = bench.slider("Registers per thread");
    std::vector<double> times;
    std::string slowest;
    for (const Gpu& gpu : gpu_catalog()) {
        for (const std::string& kernel : bundled_names()) {
            bench.app_state.document.adopt(bundled(kernel, gpu.id));
            bench.wait_for_animation();
            times.push_back(milliseconds_of([&] {
                slider.setValue(slider.value() + 1);
                bench.wait_for_animation();
            }));
            if (times.back() == std::ranges::max(times)) slowest = kernel + " on " + gpu.id;
        }
    }
    report("Slider to new animation, all kernels and GPUs", times);
    fmt::print("  The slowest: {}\n", slowest);
}

void benchmark_frames() {
    struct Subject {
        Tab tab;
        const char* page;
        const char* kernel;
    };
    const std::vector<Subject> subjects{{Tab::Occupancy, "", "vector_add"},
                                        {Tab::Scheduling, "", "stream_triad"},
                                        {Tab::Scheduling, "timeline", "stream_triad"},
                                        {Tab::Scheduling, "whole-run", "stream_triad"},
                                        {Tab::Divergence, "", "switch_ways"},
                                        {Tab::Memory, "", "transpose_tiled"},
                                        {Tab::Memory, "whole", "transpose_tiled"},
                                        {Tab::Equalizer, "", "row_walk"}};
    Bench bench;
    for (const Subject& subject : subjects) {
        Scenario scenario = bundled(subject.kernel, "h100");
        if (subject.tab == Tab::Equalizer) scenario.policy = Policy::EqualizerPerformance;
        bench.app_state.document.adopt(scenario);
        bench.window.controller().go_to({.tab = subject.tab, .page = subject.page, .cursor = 0, .is_paused = true});
        bench.window.wait_until_idle();
        Playback& playback = bench.app_state.playback;
        std::vector<double> times(900);
        for (double& time : times) {
            const double next = playback.position_after(1.0 / 60);
            time = milliseconds_of([&] {
                playback.seek(next < playback.timeline().length() ? next : 0);
                paint_what_is_due();
            });
        }
        report(fmt::format("Frame, {} {}", tab_names[subject.tab], subject.page), times);
    }
}

void benchmark_scrubbing() {
    Bench bench;
    Random random(1);
    bench.window.controller().go_to({.tab = Tab::Scheduling, .page = "timeline", .is_paused = true});
    for (const auto& [gpu, waves] :
         {std::pair("h100", 8.0), std::pair("gtx480-sim", 90.0), std::pair("textbook", 250.0)}) {
        bench.app_state.document.adopt(long_run("fma_chain", gpu, waves));
        bench.window.wait_until_idle();
        std::vector<double> times(200);
        for (double& time : times) {
            time = milliseconds_of([&] {
                bench.app_state.playback.seek(
                    std::floor(random.fraction() * bench.app_state.playback.timeline().length()));
                while (bench.app_state.runner.is_busy()) QCoreApplication::processEvents();
                paint_what_is_due();
            });
        }
        report(fmt::format("Scrub, {} million instructions, {}",
                           bench.app_state.runner.snapshot().run->activity.instructions / 1'000'000, gpu),
               times);
    }
}

void benchmark_pause() {
    Bench bench;
    bench.app_state.playback.set_playing(false);
    const auto rest = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    rest(1000);
    const std::clock_t before = std::clock();
    rest(5000);
    fmt::print("Paused for 5 s: {:.1f} ms of processor time\n", 1000 * share(std::clock() - before, CLOCKS_PER_SEC));
}

}  // namespace warpglass::test
