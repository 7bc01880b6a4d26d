#pragma once

#include <QCoreApplication>
#include <QTabWidget>

#include "app/gui/editor/code_edit.h"
#include "app/gui/model/runner.h"
#include "app/gui/model/workbench.h"
#include "app/toolchain/process.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace warpglass {

/// The source with its PTX beside it, what the compiler said, and a tab for the arguments.
class EditorPane : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(EditorPane)

public:
    EditorPane(const Look& look, Document& document, const Runner& runner, Workbench& workbench);

    CodeEdit& source() { return *source_; }
    CodeEdit& ptx() { return *ptx_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_code_page(const Look& look);
    std::shared_ptr<const ptx::Kernel> kernel() const;
    /// The name by which the draft knows the file on show.
    std::string shown_file() const { return header_.empty() ? workbench_.current().request.source.name : header_; }
    void show_file(const std::string& name);
    void show_kernel();
    void show_status();
    void link_from_source();
    void link_from_ptx();

    Document& document_;
    const Runner& runner_;
    Workbench& workbench_;
    CodeEdit* source_;
    CodeEdit* ptx_;
    QComboBox* files_;
    QComboBox* compiler_;
    QLineEdit* instances_;
    QLabel* status_;
    QListWidget* messages_;
    std::string header_;  ///< Empty while the main file is on show.
    std::shared_ptr<const ptx::Kernel> shown_kernel_;
    bool is_loading_ = false;
    bool has_clang_ = !find_clang().isEmpty();
};

}  // namespace warpglass
