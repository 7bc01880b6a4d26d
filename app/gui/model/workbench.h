#pragma once

#include <QObject>
#include <QTimer>
#include <map>
#include <set>

#include "app/gui/model/document.h"
#include "app/gui/model/job.h"
#include "app/toolchain/compile.h"

namespace warpglass {

/// A file that the user has opened or edited. Its text may be ahead of its last good program.
struct Draft {
    CompileRequest request;
    bool is_ptx = false;
    bool is_unsaved = false;
    std::shared_ptr<const Program> program;
    std::vector<Diagnostic> errors;
    std::vector<Skipped> skipped;
    std::set<std::string> edited_files;
    bool is_compiled = false;  ///< Whether `program` comes from this very text.
};

/// The user's own code: keeps each file's text, compiles it in the background, and launches its kernels.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Document& document);

    const std::map<std::string, Draft>& drafts() const { return drafts_; }
    /// The file in the editor: the one being worked on, or else that of the launch.
    const Draft& current() const { return drafts_.contains(current_) ? drafts_.at(current_) : untouched_; }
    bool is_busy() const { return job_.is_running() || pause_.isActive(); }

    /// Whether a compile has taken long enough for someone to want to stop it.
    bool is_slow() const { return job_.is_running() && !slow_after_.isActive(); }
    bool has_unsaved() const;

    /// The edited code that this scenario doesn't hold, each source with its headers.
    std::vector<std::vector<SourceFile>> sources_beyond(const Scenario& scenario) const;
    /// Code that has no file of its own is safe once it is in a saved scenario.
    void note_saved_in_scenario();
    /// Drops all drafts, and takes these without compiling them.
    void start_over_with(const std::vector<std::vector<SourceFile>>& sources);
    void switch_to(const std::string& name);

    void open(const QString& path, const std::string& text, bool is_ptx);
    /// `file` is the source's name or a header's.
    void edit(const std::string& file, const std::string& text);
    void set_compiler(Compiler compiler);
    void set_instances(const QStringList& instances);
    /// Writes the source to `path`, and any edited headers back where they came from, or else beside it.
    Result<void> save(const std::string& name, const QString& path);
    void launch(const std::shared_ptr<const Program>& program, const std::string& kernel);
    void stop();

Q_SIGNALS:
    /// Another file is current.
    void switched();
    void status_changed();

private:
    void follow_document();
    Draft& own_draft();
    void compile_current();
    void finish(const Compiled& compiled, const std::optional<Launch>& launch);

    Document& document_;
    std::map<std::string, Draft> drafts_;
    Draft untouched_;
    std::string current_;
    std::shared_ptr<const Program> followed_;
    QTimer pause_;
    QTimer slow_after_;
    Job job_;
};

}  // namespace warpglass
