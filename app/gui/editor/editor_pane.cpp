#include "app/gui/editor/editor_pane.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScopedValueRollback>
#include <algorithm>

#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/gui/editor/data_pane.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {

EditorPane::EditorPane(const Look& look, Document& document, const Runner& runner, Workbench& workbench)
    : document_(document),
      runner_(runner),
      workbench_(workbench),
      source_(new CodeEdit(look, tr("Source code"))),
      ptx_(new CodeEdit(look, tr("PTX"))),
      files_(new QComboBox),
      compiler_(new QComboBox),
      instances_(new QLineEdit),
      status_(make_label({}, "note", true)),
      messages_(new QListWidget) {
    addTab(make_code_page(look), tr("Code"));
    addTab(new DataPane(document, runner), tr("Arguments and results"));
    messages_->setMaximumHeight(look.scaled(96));

    connect(source_, &QPlainTextEdit::textChanged, this, [this] {
        // Highlighting counts as a change of text too.
        if (is_loading_ || !source_->document()->isModified()) return;
        source_->document()->setModified(false);
        workbench_.edit(shown_file(), source_->exact_text().toStdString());
    });
    connect(source_, &QPlainTextEdit::cursorPositionChanged, this, &EditorPane::link_from_source);
    connect(ptx_, &QPlainTextEdit::cursorPositionChanged, this, &EditorPane::link_from_ptx);
    connect(files_, &QComboBox::textActivated, this, [this](const QString& name) {
        const bool is_another_draft = files_->currentData().toBool();
        if (is_another_draft) {
            workbench_.switch_to(name.toStdString());
        } else {
            show_file(name.toStdString());
        }
    });
    connect(compiler_, &QComboBox::activated, this,
            [this](int index) { workbench_.set_compiler(every<Compiler>()[index]); });
    connect(instances_, &QLineEdit::editingFinished, this,
            [this] { workbench_.set_instances(instances_->text().split(';', Qt::SkipEmptyParts)); });
    const auto go_to_message = [this](const QListWidgetItem* item) {
        const std::string file = item->data(Qt::UserRole).toString().toStdString();
        if (file != shown_file()) show_file(file);
        source_->go_to_line(item->data(Qt::UserRole + 1).toInt());
    };
    connect(messages_, &QListWidget::itemClicked, this, go_to_message);
    connect(messages_, &QListWidget::itemActivated, this, go_to_message);
    connect(&workbench, &Workbench::switched, this, [this] { show_file({}); });
    connect(&workbench, &Workbench::reloaded, this, [this] {
        const int line = source_->current_line();
        show_file({});
        source_->go_to_line(line);
    });
    connect(&workbench, &Workbench::status_changed, this, &EditorPane::show_status);
    connect(&runner, &Runner::plan_changed, this, &EditorPane::show_kernel);
    connect(&runner, &Runner::updated, this, &EditorPane::show_status);
    show_file({});
}

QWidget* EditorPane::make_code_page(const Look& look) {
    ptx_->setReadOnly(true);
    ptx_->hide();
    files_->setAccessibleName(tr("File"));
    files_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Compiler compiler : every<Compiler>()) compiler_->addItem(qt(compiler_names[compiler]));
    compiler_->setAccessibleName(tr("Compiler"));
    instances_->setPlaceholderText(tr("Instantiate: sum<256>"));
    instances_->setToolTip(tr("Template kernels to compile, separated by semicolons."));
    messages_->setWordWrap(true);
    messages_->setAccessibleName(tr("Messages"));
    QPushButton* beside = make_button(tr("PTX"), "menu", {});
    beside->setCheckable(true);
    connect(beside, &QPushButton::toggled, this, [this, &look](bool is_on) {
        ptx_->setVisible(is_on);
        setMinimumWidth(is_on ? look.scaled(650) : 0);
    });
    QWidget* page = stack(Qt::Vertical,
                          {{stack(Qt::Horizontal, {{files_, 1}, {instances_, 1}, {compiler_, 0}, {beside, 0}}, 6), 0},
                           {stack(Qt::Horizontal, {{source_, 3}, {ptx_, 2}}, 4), 1},
                           {messages_, 0},
                           {status_, 0}},
                          6);
    page->layout()->setContentsMargins(0, 6, 0, 0);
    return page;
}

void EditorPane::showEvent(QShowEvent* /*event*/) { show_kernel(); }

std::shared_ptr<const ptx::Kernel> EditorPane::kernel() const {
    const Launch& launch = document_.launch();
    return launch.program == workbench_.current().program
               ? launch.program->kernel(launch.kernel, launch.build).value_or(nullptr)
               : nullptr;
}

void EditorPane::show_file(const std::string& name) {
    const QScopedValueRollback loading(is_loading_, true);
    const CompileRequest& request = workbench_.current().request;
    const auto header = std::ranges::find(request.headers, name, &SourceFile::name);
    header_ = header == request.headers.end() ? "" : name;
    source_->setPlainText(qt(header_.empty() ? request.source.text : header->text));
    source_->document()->setModified(false);
    source_->set_lit({});
    compiler_->setCurrentText(qt(compiler_names[request.compiler]));
    instances_->setText(request.instances.join(';'));
    show_status();
}

void EditorPane::show_kernel() {
    const auto current = kernel();
    if (!isVisible() || !current || current == shown_kernel_) return;
    const bool is_another = !shown_kernel_ || shown_kernel_->name != current->name;
    shown_kernel_ = current;
    const QScopedValueRollback loading(is_loading_, true);
    ptx_->setPlainText(qt(document_.launch().program->ptx(document_.launch().build)).replace('\t', ' '));
    ptx_->go_to_line(current->code.front().ptx_line);
    if (is_another && !source_->hasFocus()) {
        const Place start = current->place_of(0);
        if (start.file != shown_file()) show_file(start.file);
        source_->go_to_line(start.line);
    }
}

void EditorPane::show_status() {
    const SourceDraft& draft = workbench_.current();
    files_->clear();
    files_->addItem(qt(draft.request.source.name));
    for (const SourceFile& header : draft.request.headers) files_->addItem(qt(header.name));
    for (const auto& [name, other] : workbench_.drafts()) {
        if (&other != &draft) files_->addItem(qt(name), true);
    }
    files_->setCurrentText(qt(shown_file()));

    std::map<int, QString> wrong_lines;
    messages_->clear();
    const auto add = [&](const Place& place, const QString& text, bool is_error) {
        auto* item = new QListWidgetItem(text, messages_);
        item->setData(Qt::UserRole, qt(place.file));
        item->setData(Qt::UserRole + 1, place.line);
        if (is_error && place.file == shown_file()) wrong_lines.try_emplace(place.line, text);
    };
    for (const Diagnostic& error : draft.errors)
        add(error.place, Messages::place(error.place) + ": " + error.text, true);
    const Snapshot& latest = runner_.latest();
    if (const Fault* fault = latest.fault()) add(fault->place, Messages::of(*fault, *latest.plan), true);
    if (latest.problem && latest.problem->place.line > 0)
        add(latest.problem->place, Messages::of(*latest.problem), true);
    for (const Skipped& skipped : draft.skipped)
        add(skipped.cause.place, describe(skipped), skipped.kind == Skipped::Kind::Kernel);
    messages_->setVisible(messages_->count() > 0);
    source_->set_errors(std::move(wrong_lines));

    QString status = draft.is_unsaved ? tr("Compiled. Not saved yet.")
                                      : tr("Edit the code, and it is compiled and run as you type.");
    if (!draft.is_compiled) status = tr("Not compiled yet. Any edit compiles it.");
    if (!draft.errors.empty()) status = tr("It doesn't compile. The view still shows the last code that did.");
    if (workbench_.is_busy()) status = tr("Compiling…");
    if (!draft.is_ptx && draft.request.compiler == Compiler::Clang && !has_clang_)
        status = Messages::cause(problem(ProblemKind::NoCompiler, "clang"));
    status_->setText(status);
}

void EditorPane::link_from_source() {
    if (is_loading_ || !shown_kernel_) return;
    std::set<int> lines;
    for (const ptx::Instruction& instruction : shown_kernel_->code) {
        if (instruction.line >= 0 &&
            shown_kernel_->lines[instruction.line] == Place{shown_file(), source_->current_line()})
            lines.insert(instruction.ptx_line);
    }
    source_->set_lit(lines.empty() ? std::set<int>() : std::set{source_->current_line()});
    ptx_->set_lit(std::move(lines));
}

void EditorPane::link_from_ptx() {
    if (is_loading_ || !shown_kernel_) return;
    const auto instruction = std::ranges::find(shown_kernel_->code, ptx_->current_line(), &ptx::Instruction::ptx_line);
    if (instruction == shown_kernel_->code.end()) return;
    const Place place = shown_kernel_->place_of(static_cast<int>(instruction - shown_kernel_->code.begin()));
    if (place.file != shown_file()) show_file(place.file);
    source_->set_lit({place.line});
    ptx_->set_lit({instruction->ptx_line});
}

}  // namespace warpglass
