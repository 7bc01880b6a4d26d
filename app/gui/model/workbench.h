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

    void open(const QString& path, const std::string& text, bool is_ptx);
    /// `file` is the source's name or a header's.
    void edit(const std::string& file, const std::string& text);
    void set_compiler(Compiler compiler);
    void set_instances(const QStringList& instances);
    /// Writes the source to `path`, and any edited headers back where they came from.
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
    void finish(const std::string& name, const Compiled& compiled, const std::optional<Launch>& launch);

    Document& document_;
    std::map<std::string, Draft> drafts_;
    Draft untouched_;
    std::string current_;
    std::shared_ptr<const Program> followed_;
    QTimer pause_;
    Job job_;
};

}  // namespace warpglass
