#include "app/gui/editor/data_pane.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QTableView>

#include "app/common/kernel_names.h"
#include "app/common/made_up_text.h"
#include "app/common/qt_text.h"
#include "app/common/values.h"
#include "app/gui/widgets/controls.h"
#include "core/scenario/signature.h"

namespace warpglass {

DataPane::DataPane(Document& document, const Runner& runner)
    : document_(document),
      runner_(runner),
      shown_(new QComboBox),
      first_(new QSpinBox),
      outcome_(make_label({}, "note", true)),
      confirm_(make_button(tr("These are the real arguments"), "link",
                           [this] {
                               document_.edit_launch([](Launch& launch) {
                                   launch.made_up.arguments = false;
                                   launch.made_up.enlarged = false;
                               });
                           })),
      output_(new QPlainTextEdit),
      elements_(new QTableView),
      buffer_(new BufferModel(this)) {
    auto* fields = new QWidget;
    form_ = new QFormLayout(fields);
    form_->setContentsMargins({});
    auto* scroll = new QScrollArea;
    scroll->setWidget(fields);
    scroll->setWidgetResizable(true);
    output_->setReadOnly(true);
    output_->setAccessibleName(tr("printf output"));
    elements_->setAccessibleName(tr("Results"));
    elements_->setModel(buffer_);
    elements_->setTabKeyNavigation(false);
    elements_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    elements_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    shown_->setAccessibleName(tr("The result to show"));
    first_->setRange(0, 1 << 30);
    first_->setPrefix(tr("from element "));
    first_->setButtonSymbols(QAbstractSpinBox::NoButtons);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(make_label(tr("A number, or a buffer: f32[n], i32[64]:iota, :ones, :random(0,9), :3,1,2. Lengths "
                                    "may use n, width, height, threads and blocks."),
                                 "note", true));
    layout->addWidget(scroll, 1);
    layout->addWidget(confirm_);
    layout->addWidget(stack(Qt::Horizontal, {{make_label(tr("After the run"), "title"), 0}, {shown_, 1}, {first_, 0}}));
    layout->addWidget(outcome_);
    layout->addWidget(output_, 1);
    layout->addWidget(elements_, 1);
    connect(&runner, &Runner::plan_changed, this, &DataPane::refresh);
    connect(&runner, &Runner::updated, this, &DataPane::refresh);
    connect(shown_, &QComboBox::activated, this, &DataPane::show_results);
    connect(first_, &QSpinBox::valueChanged, this, &DataPane::show_results);
}

void DataPane::showEvent(QShowEvent* /*event*/) { refresh(); }

void DataPane::rebuild_form(const ptx::Kernel& kernel) {
    while (form_->rowCount() > 0) form_->removeRow(0);
    arguments_.clear();
    symbols_.clear();
    const auto add_field = [&](const QString& label, const std::function<void(Launch&, const std::string&)>& store) {
        auto* field = new QLineEdit;
        field->setAccessibleName(label);
        form_->addRow(make_label(label), field);
        connect(field, &QLineEdit::editingFinished, this, [this, field, store] {
            if (field->isModified())
                document_.edit_launch([&](Launch& launch) { store(launch, field->text().toStdString()); });
        });
        return field;
    };
    for (const SignatureParameter& parameter : signature_of(*document_.launch().program, kernel)) {
        const std::size_t index = arguments_.size();
        const QString inferred =
            tr("argument %1: %2")
                .arg(index)
                .arg(qt(element_type_name(parameter.field.type)) + (parameter.field.is_pointer ? "*" : ""));
        const QString declared = qt(parameter.declared_type + ' ' + parameter.name).remove("__restrict__").simplified();
        arguments_.push_back(
            add_field(parameter.name.empty() ? inferred : declared,
                      [index, count = kernel.parameters.size()](Launch& launch, const std::string& text) {
                          launch.arguments.resize(count);
                          launch.arguments[index] = text;
                      }));
    }
    for (const ptx::Symbol& symbol : kernel.symbols) {
        if (!symbol.initial.empty() && symbol.space != ptx::Space::Const) continue;  // text for printf, mostly
        const QString label =
            (symbol.space == ptx::Space::Const ? "__constant__ " : "__device__ ") + qt(short_name(symbol.name));
        symbols_.emplace_back(symbol.name,
                              add_field(label, [name = symbol.name](Launch& launch, const std::string& text) {
                                  launch.symbols.erase(name);
                                  if (!text.empty()) launch.symbols[name] = text;
                              }));
        symbols_.back().second->setPlaceholderText(tr("as declared, %1").arg(byte_size(symbol.bytes)));
    }
}

void DataPane::refresh() {
    const Launch& launch = document_.launch();
    const auto kernel = launch.program->kernel(launch.kernel, launch.build);
    if (!isVisible() || !kernel) return;
    if (kernel_ != *kernel) {
        kernel_ = *kernel;
        rebuild_form(*kernel_);
    }
    confirm_->setVisible(launch.made_up.arguments || launch.made_up.enlarged);
    const auto show = [](QLineEdit* field, const std::string& text) {
        if (!field->hasFocus() || !field->isModified()) field->setText(qt(text));
    };
    for (std::size_t i = 0; i < std::min(arguments_.size(), launch.arguments.size()); ++i)
        show(arguments_[i], launch.arguments[i]);
    for (const auto& [name, field] : symbols_)
        show(field, launch.symbols.contains(name) ? launch.symbols.at(name) : "");

    list_results();
    show_results();
}

const LaunchRecord* DataPane::record() const {
    const Snapshot& latest = runner_.latest();
    if (!latest.run || !latest.run->is_over || latest.scenario() != document_.scenario()) return nullptr;
    return &latest.run->launches[document_.launch_index()];
}

void DataPane::list_results() {
    const LaunchRecord* launch = record();
    if (launch == nullptr) return;
    const QString chosen = shown_->currentText();
    shown_->clear();
    if (!launch->output.empty()) shown_->addItem(tr("printf output"), -1);
    for (int i = 0; i < count_of(launch->buffers); ++i) {
        const int parameter = launch->buffers[i].parameter;
        if (parameter >= 0 && parameter < count_of(arguments_))
            shown_->addItem(arguments_[parameter]->accessibleName(), i);
    }
    shown_->setCurrentIndex(std::max(0, shown_->findText(chosen)));
}

void DataPane::show_results() {
    const LaunchRecord* launch = record();
    const Snapshot& latest = runner_.latest();
    const bool has_result = launch != nullptr && shown_->count() > 0;
    const int index = shown_->currentData().toInt();
    const bool is_output = has_result && index < 0;
    output_->setVisible(is_output);
    elements_->setVisible(!is_output);
    if (is_output) output_->setPlainText(qt(launch->output));

    QStringList notes;
    if (runner_.is_simulating() && launch == nullptr) notes << tr("Running…");
    std::shared_ptr<const Buffer> buffer;
    if (has_result && !is_output) {
        buffer = {latest.run, &launch->buffers[index]};
        notes << tr("Elements: %1.").arg(grouped(std::ssize(*buffer)));
    }
    if (launch != nullptr && latest.fault() != nullptr) notes << tr("A fault stopped the kernel before its end.");
    if (launch != nullptr && latest.fault() == nullptr) notes << MadeUpText::no_fault(latest.scenario());
    outcome_->setText(notes.join(' '));
    buffer_->show_buffer(buffer, static_cast<std::size_t>(first_->value()));
}

}  // namespace warpglass
