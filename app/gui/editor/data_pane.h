#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/editor/buffer_model.h"
#include "app/gui/model/document.h"
#include "app/gui/model/runner.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QTableView;
class QLabel;

namespace warpglass {

/// A form for the kernel's arguments, made from its signature, and what the run left in its buffers.
class DataPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DataPane)

public:
    DataPane(Document& document, const Runner& runner);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Null until the run is over.
    const LaunchRecord* record() const;
    void list_results();
    void refresh();
    void rebuild_form(const ptx::Kernel& kernel);
    void show_results();

    Document& document_;
    const Runner& runner_;
    QFormLayout* form_;
    QComboBox* shown_;
    QSpinBox* first_;
    QLabel* outcome_;
    QPushButton* confirm_;
    QPlainTextEdit* output_;
    QTableView* elements_;
    BufferModel* buffer_;
    std::shared_ptr<const ptx::Kernel> kernel_;
    std::vector<QLineEdit*> arguments_;
    std::vector<std::pair<std::string, QLineEdit*>> symbols_;
};

}  // namespace warpglass
