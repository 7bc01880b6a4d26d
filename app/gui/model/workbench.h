#pragma once

#include <QObject>
#include <QTimer>
#include <map>
#include <utility>

#include "app/gui/model/document.h"
#include "app/gui/model/draft.h"
#include "app/gui/model/job.h"

namespace warpglass {

/// The user's own code: keeps each file's text, compiles it in the background, and launches its kernels.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Document& document);

    const std::map<std::string, SourceDraft>& drafts() const { return drafts_; }
    /// The file in the editor: the one being worked on, or else that of the launch.
    const SourceDraft& current() const { return draft_named(current_); }
    const SourceDraft& draft_named(const std::string& name) const;
    bool is_busy() const { return job_.is_running() || pause_.isActive(); }
    /// Whether a compile has taken long enough for someone to want to stop it.
    bool is_slow() const { return job_.is_running() && !slow_after_.isActive(); }
    bool has_unsaved() const;

    /// Code that has no file of its own is safe once it is in a saved scenario.
    void note_saved_in_scenario(const std::string& name);
    void note_saved_to(const std::string& name, const QString& path);
    /// Drops all drafts, and takes these without compiling them. Each is a source, then its headers.
    void start_over_with(const std::vector<std::vector<SourceFile>>& sources);
    void switch_to(const std::string& name);

    void open(const QString& path, const TextFile& file, bool is_ptx);
    /// A notebook's cell, then its headers. It has no file of its own.
    void open_cell(const QString& folder, const std::vector<SourceFile>& files);
    /// Takes what another editor has saved, in place of any edits made here. The launch stays.
    void reload(const std::string& name, const TextFile& file);
    /// `file` is the source's name or a header's.
    void edit(const std::string& file, const std::string& text);
    void set_compiler(Compiler compiler);
    void set_instances(const QStringList& instances);
    void trust_current() { own_draft().is_trusted = true; }
    void stop();

    // A kernel comes back with the launch that it had when the user left it.
    void launch(const std::shared_ptr<const Program>& program, const std::string& kernel);
    void launch_bundled(const std::string& name);
    /// Of a program that was built from the current file.
    void adopt_launches(Scenario scenario);

Q_SIGNALS:
    /// Another file is current.
    void switched();
    /// The current file has new text from the disk.
    void reloaded();
    /// The current file was saved, here or in another editor.
    void saved_on_disk();
    void status_changed();
    /// The code is still as compiled for the last GPU.
    void stale_for_gpu(const warpglass::Problem& cause);

private:
    /// A file's name and a kernel's; for a bundled kernel, no file.
    using KernelKey = std::pair<std::string, std::string>;
    /// A compile for another GPU is part of choosing that GPU, and is undone with it.
    enum class Cause : std::uint8_t { Code, Gpu };

    void follow_document();
    void follow_program(const std::shared_ptr<const Program>& program);
    SourceDraft& own_draft();
    void remember_launch();
    const Launch* remembered(const KernelKey& key) const;
    void compile_current(Cause cause = Cause::Code);
    void take_compiled(const Compiled& compiled);
    void launch_compiled(const std::shared_ptr<const Program>& program);
    void take_launches(const std::shared_ptr<const Program>& program, const std::vector<Launch>& launches);
    void fail(const Problem& cause);

    Document& document_;
    std::map<std::string, SourceDraft> drafts_;
    SourceDraft untouched_;
    std::string current_;
    std::shared_ptr<const Program> followed_;
    int followed_sm_ = 0;
    Cause cause_ = Cause::Code;
    std::string wanted_kernel_;  ///< Picked while its file was not yet compiled.
    std::map<KernelKey, Launch> launches_;
    QTimer pause_;
    QTimer slow_after_;
    Job job_;
};

}  // namespace warpglass
