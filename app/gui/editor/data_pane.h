#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/model/document.h"
#include "app/gui/model/runner.h"

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace warpglass {

/// A form for the kernel's arguments, made from its signature, and what the run left in its buffers.
class DataPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DataPane)

public:
    DataPane(Document& document, const Runner& runner);

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool has_results() const { return runner_.is_current() && !runner_.problem() && runner_.run()->is_over; }
    void refresh();
    void rebuild_form(const ptx::Kernel& kernel);
    void show_results();

    Document& document_;
    const Runner& runner_;
    QFormLayout* form_;
    QComboBox* shown_;
    QSpinBox* first_;
    QPlainTextEdit* results_;
    std::shared_ptr<const ptx::Kernel> kernel_;
    std::vector<QLineEdit*> arguments_;
    std::vector<std::pair<std::string, QLineEdit*>> symbols_;
};

}  // namespace warpglass
