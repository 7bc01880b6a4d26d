#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "app/gui/model/document.h"
#include "core/import/device_log.h"
#include "core/import/import.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace warpglass {

/// Takes pasted compiler, profiler or deviceQuery text, lists its kernels, and asks for what the text lacks.
class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(Document& document, QWidget* parent);

    static bool can_import(const std::string& text);

    void set_text(const QString& text);
    /// Loads the chosen kernel or GPU, and closes.
    void accept() override;

private:
    const ImportedKernel* chosen() const;
    void list_kernels();
    /// The one that the text names, if we know its card or architecture.
    const ImportedDevice* device() const;
    static QString describe(const ImportedKernel& kernel);
    static QString describe(const ImportedDevice& device);
    void list_cards();
    QString note() const;
    void ask_for_the_rest();
    Launch launch_of(const ImportedKernel& kernel, Dim3 block) const;

    Document& document_;
    std::vector<ImportedKernel> kernels_;
    std::vector<ImportedDevice> devices_;
    QPlainTextEdit* text_;
    QListWidget* list_;
    QComboBox* card_;
    QLineEdit* block_;
    QCheckBox* attach_;
    QLabel* note_;
    QPushButton* use_;
};

}  // namespace warpglass
