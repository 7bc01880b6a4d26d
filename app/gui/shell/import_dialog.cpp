#include "app/gui/shell/import_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

#include "app/common/bundled.h"
#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"
#include "core/gpu/catalog.h"
#include "core/support/text.h"

namespace warpglass {

ImportDialog::ImportDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(document),
      text_(new QPlainTextEdit),
      list_(new QListWidget),
      card_(new QComboBox),
      block_(new QLineEdit),
      attach_(new QCheckBox),
      note_(make_label({}, "muted", true)),
      use_(make_button(tr("Use these figures"), "primary", [this] { accept(); })) {
    setWindowTitle(tr("Import a kernel's figures"));
    resize(parent->size() * 0.7);
    text_->setPlaceholderText(
        tr("Paste the output of nvcc -Xptxas -v, nvlink, cuobjdump --dump-resource-usage or Nsight Compute."));
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    list_->setAccessibleName(tr("Kernels found"));
    card_->setAccessibleName(tr("Card"));
    block_->setAccessibleName(tr("Block"));
    use_->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        stack(Qt::Vertical, {{text_, 1},
                             {list_, 1},
                             {note_, 0},
                             {attach_, 0},
                             {stack(Qt::Horizontal, {{make_label(tr("Card")), 0},
                                                     {card_, 2},
                                                     {make_label(tr("Block")), 0},
                                                     {block_, 1},
                                                     {make_button(tr("Cancel"), "", [this] { reject(); }), 0},
                                                     {use_, 0}}),
                              0}}));
    connect(text_, &QPlainTextEdit::textChanged, this, &ImportDialog::list_kernels);
    connect(list_, &QListWidget::currentRowChanged, this, &ImportDialog::ask_for_the_rest);
    ask_for_the_rest();
}

bool ImportDialog::can_import(const std::string& text) { return !import_kernels(text).empty(); }

void ImportDialog::set_text(const QString& text) { text_->setPlainText(text); }

const ImportedKernel* ImportDialog::chosen() const {
    const int row = list_->currentRow();
    return row >= 0 && row < count_of(kernels_) ? &kernels_[row] : nullptr;
}

void ImportDialog::list_kernels() {
    list_->clear();
    kernels_ = import_kernels(text_->toPlainText().toStdString());
    for (const ImportedKernel& kernel : kernels_) {
        QStringList figures;
        if (kernel.sm) figures << QString("sm_%1").arg(*kernel.sm);
        if (kernel.regs) figures << tr("%1 registers").arg(*kernel.regs);
        figures << tr("%1 shared").arg(byte_size(std::int64_t{kernel.smem.value_or(0)} + kernel.dyn_smem.value_or(0)));
        if (kernel.spill_store_bytes > 0)
            figures << tr("spills %1").arg(byte_size(kernel.spill_store_bytes.value_or(0)));
        list_->addItem((kernel.name.empty() ? tr("(unnamed)") : qt(demangled(kernel.name))) + "   " +
                       figures.join(", "));
    }
    list_->setCurrentRow(0);
    ask_for_the_rest();
}

void ImportDialog::ask_for_the_rest() {
    const ImportedKernel* kernel = chosen();
    use_->setEnabled(kernel != nullptr);
    attach_->setVisible(kernel != nullptr && !bundled_name_of(document_.launch()));
    card_->clear();
    if (kernel == nullptr) {
        note_->setText(text_->document()->isEmpty() ? QString()
                                                    : Messages::cause(problem(ProblemKind::NothingImported)));
        return;
    }
    for (const bool must_match : {true, false}) {
        if (card_->count() > 0) break;
        for (const Gpu& gpu : gpu_catalog()) {
            const bool matches = kernel->sm == gpu.arch.sm_number();
            if (gpu.is_hardware() && (matches || !must_match)) card_->addItem(OccupancyText::name(gpu), qt(gpu.id));
        }
    }
    card_->setCurrentIndex(std::max(0, card_->findData(qt(document_.scenario().gpu))));
    block_->setText(qt(shape_text(kernel->block.value_or(document_.launch().block))));
    attach_->setText(
        tr("Attach to the open kernel, %1, in place of its own figures").arg(Terms::kernel_name(document_.launch())));
    attach_->setChecked(!bundled_name_of(document_.launch()) &&
                        qt(short_name(kernel->name)) == Terms::kernel_name(document_.launch()));
    note_->setText(kernel->block ? tr("The text doesn't name the card: choose yours.")
                                 : tr("The text gives neither the card nor the block: set both below."));
}

void ImportDialog::accept() {
    const ImportedKernel* kernel = chosen();
    const Result<Dim3> block = parse_shape(tr("Block").toStdString(), block_->text().toStdString());
    if (!block) note_->setText(Messages::cause(block.error()));
    if (kernel == nullptr || !block) return;

    Launch launch = attach_->isChecked() ? document_.launch() : bundled_launch("stand_in").value_or(Launch{});
    if (!attach_->isChecked()) {
        launch.stands_in_for = kernel->name.empty() ? "kernel" : kernel->name;
        constexpr std::int64_t most_animated_blocks = 100'000;
        if (kernel->grid && kernel->grid->count() <= most_animated_blocks) launch.grid = kernel->grid;
    }
    launch.own = {*block, kernel->regs.value_or(launch.own.regs),
                  kernel->regs ? RegsOrigin::Imported : launch.own.regs_origin, kernel->smem, kernel->barriers};
    launch.block = *block;
    launch.regs = launch.own.regs;
    launch.smem_what_if.reset();
    launch.made_up.block = false;
    if (kernel->dyn_smem) {
        launch.dynamic_smem = {*kernel->dyn_smem};
        launch.made_up.dynamic_smem = false;
    }

    Scenario scenario = document_.scenario();
    scenario.gpu = card_->currentData().toString().toStdString();
    scenario.overrides.clear();
    scenario.carveout = kernel->carveout;
    scenario.launches[document_.launch_index()] = std::move(launch);
    document_.adopt(std::move(scenario));
    QDialog::accept();
}

}  // namespace warpglass
