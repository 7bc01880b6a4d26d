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
    setWindowTitle(tr("Import the figures of a kernel or a GPU"));
    resize(parent->size() * 0.7);
    text_->setPlaceholderText(
        tr("Paste the output of nvcc -Xptxas -v, nvlink, cuobjdump --dump-resource-usage, Nsight Compute or "
           "deviceQuery."));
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

bool ImportDialog::can_import(const std::string& text) {
    return !import_kernels(text).empty() || !import_devices(text).empty();
}

void ImportDialog::set_text(const QString& text) { text_->setPlainText(text); }

const ImportedKernel* ImportDialog::chosen() const {
    const int row = list_->currentRow();
    return row >= 0 && row < count_of(kernels_) ? &kernels_[row] : nullptr;
}

/// With no kernels in the text, the list is of its GPUs.
const ImportedDevice* ImportDialog::device() const {
    const int index = kernels_.empty() ? list_->currentRow() : 0;
    if (index < 0 || index >= count_of(devices_) || !devices_[index].gpu_id()) return nullptr;
    return &devices_[index];
}

QString ImportDialog::describe(const ImportedKernel& kernel) {
    QStringList figures;
    if (kernel.sm) figures << QString("sm_%1").arg(*kernel.sm);
    if (kernel.regs) figures << tr("%1 registers").arg(*kernel.regs);
    figures << tr("%1 shared").arg(byte_size(std::int64_t{kernel.smem.value_or(0)} + kernel.dyn_smem.value_or(0)));
    if (kernel.spill_store_bytes > 0) figures << tr("spills %1").arg(byte_size(kernel.spill_store_bytes.value_or(0)));
    const QString name = kernel.name.empty() ? tr("(unnamed)") : qt(demangled(kernel.name));
    return name + "   " + figures.join(", ");
}

QString ImportDialog::describe(const ImportedDevice& device) {
    QStringList figures;
    if (device.sm) figures << QString("sm_%1").arg(*device.sm);
    if (device.sms) figures << tr("%1 SMs").arg(*device.sms);
    if (device.core_mhz) figures << tr("%1 MHz").arg(brief(*device.core_mhz, 0));
    if (device.mem_gbps) figures << tr("%1 GB/s").arg(brief(*device.mem_gbps, 0));
    return qt(device.name) + "   " + figures.join(", ");
}

void ImportDialog::list_kernels() {
    list_->clear();
    const std::string text = text_->toPlainText().toStdString();
    kernels_ = import_kernels(text);
    devices_ = import_devices(text);
    for (const ImportedKernel& kernel : kernels_) list_->addItem(describe(kernel));
    if (kernels_.empty()) {
        for (const ImportedDevice& each : devices_) list_->addItem(describe(each));
    }
    list_->setCurrentRow(0);
    ask_for_the_rest();
}

void ImportDialog::list_cards() {
    card_->clear();
    if (chosen() == nullptr && device() == nullptr) return;
    const std::optional<int> sm = device() != nullptr ? device()->sm : chosen()->sm;
    const auto matches = [&](const Gpu& gpu) { return gpu.is_hardware() && sm == gpu.arch.sm_number(); };
    const bool has_match = std::ranges::any_of(gpu_catalog(), matches);
    for (const Gpu& gpu : gpu_catalog()) {
        if (has_match ? matches(gpu) : gpu.is_hardware()) card_->addItem(OccupancyText::name(gpu), qt(gpu.id));
    }
    const std::string wanted = device() != nullptr ? *device()->gpu_id() : document_.scenario().gpu;
    card_->setCurrentIndex(std::max(0, card_->findData(qt(wanted))));
}

QString ImportDialog::note() const {
    if (device() != nullptr) return tr("The GPU takes these figures from the text: %1").arg(describe(*device()));
    if (chosen() != nullptr && chosen()->block) return tr("The text doesn't name the card: choose yours.");
    if (chosen() != nullptr) return tr("The text gives neither the card nor the block: set both below.");
    if (!devices_.empty()) return tr("Neither this GPU nor its architecture is known.");
    if (text_->document()->isEmpty()) return {};
    return Messages::cause(problem(ProblemKind::NothingImported));
}

void ImportDialog::ask_for_the_rest() {
    const ImportedKernel* kernel = chosen();
    const bool can_attach = kernel != nullptr && !bundled_name_of(document_.launch());
    use_->setEnabled(kernel != nullptr || device() != nullptr);
    attach_->setVisible(can_attach);
    block_->setEnabled(kernel != nullptr);
    note_->setText(note());
    list_cards();
    if (kernel == nullptr) return;
    const QString open_kernel = Terms::kernel_name(document_.launch());
    block_->setText(qt(shape_text(kernel->block.value_or(document_.launch().block))));
    attach_->setText(tr("Attach to the open kernel, %1, in place of its own figures").arg(open_kernel));
    attach_->setChecked(can_attach && qt(short_name(kernel->name)) == open_kernel);
}

Launch ImportDialog::launch_of(const ImportedKernel& kernel, Dim3 block) const {
    Launch launch = document_.launch();
    if (!attach_->isChecked()) {
        launch = bundled_launch("stand_in").value_or(Launch{});
        launch.stands_in_for = kernel.name.empty() ? "kernel" : kernel.name;
        constexpr std::int64_t most_animated_blocks = 100'000;
        if (kernel.grid && kernel.grid->count() <= most_animated_blocks) launch.grid = kernel.grid;
    }
    launch.own.block = block;
    launch.own.static_smem = kernel.smem;
    launch.own.barriers = kernel.barriers;
    if (kernel.regs) {
        launch.own.regs = *kernel.regs;
        launch.own.regs_origin = RegsOrigin::Imported;
        launch.own.uncapped_regs.reset();
    }
    launch.block = block;
    launch.made_up.block = false;
    launch.regs = launch.own.regs;
    launch.smem_what_if.reset();
    if (kernel.dyn_smem) {
        launch.dynamic_smem = {*kernel.dyn_smem};
        launch.made_up.dynamic_smem = false;
    }
    return launch;
}

void ImportDialog::accept() {
    const ImportedKernel* kernel = chosen();
    if (kernel == nullptr && device() == nullptr) return;
    Scenario scenario = document_.scenario();
    scenario.gpu = card_->currentData().toString().toStdString();
    scenario.overrides = device() != nullptr ? device()->overrides() : Overrides{};
    const Result<void> outcome = attempt([&] {
        value_or_reject(gpu_of(scenario));
        if (kernel == nullptr) return;
        const Dim3 block = value_or_reject(parse_shape(tr("Block").toStdString(), block_->text().toStdString()));
        scenario.carveout = kernel->carveout;
        scenario.launches[document_.launch_index()] = launch_of(*kernel, block);
    });
    if (!outcome) {
        note_->setText(Messages::cause(outcome.error()));
        return;
    }
    document_.adopt(std::move(scenario));
    QDialog::accept();
}

}  // namespace warpglass
