#pragma once

#include <QObject>
#include <QTimer>
#include <atomic>
#include <memory>
#include <optional>

#include "app/gui/model/workbench.h"
#include "app/toolchain/execute.h"

namespace warpglass {

struct ProgramOptions {
    QString arguments;
    QString input;
    QString other_files;  ///< Sources to build beside the one in the editor, as on a command line.
    bool checks = true;
    bool reruns_on_save = false;

    bool operator==(const ProgramOptions&) const = default;
};

/// One run of a file's `main()`.
struct ProgramRun {
    SourceFile source;
    Scenario chip;
    QString command;
    bool has_started = false;  ///< Its build is over.
    int launches_so_far = 0;
    std::optional<ProgramProgress> progress;
    QByteArray output_tail;
    bool is_output_cut = false;
    std::optional<ExecResult> result;  ///< Set when it is over.
};

/// Runs the `main()` of the file in the editor, only ever because the user asks, and keeps what came of it.
class ProgramSession : public QObject {
    Q_OBJECT

public:
    ProgramSession(Document& document, Workbench& workbench);

    const ProgramOptions& options() const { return options_; }
    void set_options(const ProgramOptions& options);

    /// Also of a file that doesn't compile, since the build then says why.
    bool may_have_main() const;
    /// Code that came in a file runs only once the user has agreed: see `consent_needed`.
    void run_main();
    /// Agrees to run the file, unless it is no longer the one that was asked about.
    void consent_to(const SourceFile& source);
    /// What happened up to then is kept.
    void stop();
    bool is_running() const { return job_.is_running(); }

    /// The last run of the file in the editor; else null.
    const ProgramRun* run() const;
    /// That run's result, unless the code has been edited since.
    const ExecResult* result() const;
    /// Makes one of its launches the scenario, for every tab.
    void open_launch(int index);
    /// The one that is on show.
    std::optional<int> open_index() const;

Q_SIGNALS:
    void changed();
    void consent_needed();

private:
    void start();
    void take_output(const QByteArray& bytes);
    void finish(const ExecResult& result);
    void rerun_if_due();
    void announce_soon();

    Document& document_;
    Workbench& workbench_;
    ProgramOptions options_;
    std::optional<ProgramRun> run_;
    std::optional<int> open_index_;
    bool is_rerun_due_ = false;
    std::shared_ptr<std::atomic<bool>> is_stopped_;
    QTimer news_due_;
    Job job_;
};

}  // namespace warpglass
