#pragma once

#include <QString>
#include <memory>

namespace warpglass::cli {

/// While it lives, a terminal's standard error shows how far the work has come. Quick work shows nothing.
class Progress {
public:
    /// `way_out` is said once, terminal or not, when the work looks like taking over a minute.
    explicit Progress(QString activity, QString way_out = {});
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// From any thread. Work that never calls it shows the time spent.
    void report(double share_done);

private:
    class Watcher;

    std::shared_ptr<Watcher> watcher_;
};

/// While it lives, Ctrl+C asks the work to stop, so that what ran can be printed. A second one ends the program.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    static bool was_asked();

private:
    void (*earlier_handler_)(int);
};

}  // namespace warpglass::cli
