#include "app/gui/settings/kernel_picker.h"

#include <QCompleter>
#include <QLineEdit>

#include "app/common/bundled.h"
#include "app/common/kernel_names.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

KernelPicker::KernelPicker(Document& document, Workbench& workbench) : document_(document), workbench_(workbench) {
    setAccessibleName(tr("Kernel"));
    setToolTip(tr("Type to search."));
    setEditable(true);
    setInsertPolicy(NoInsert);
    setMaxVisibleItems(22);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    connect(this, &QComboBox::activated, this, &KernelPicker::pick, Qt::QueuedConnection);
}

void KernelPicker::list_kernels() {
    const Launch& launch = document_.launch();
    const auto bundled = bundled_name_of(launch);
    std::vector<std::shared_ptr<const Program>> programs;
    if (!bundled) programs.push_back(launch.program);
    for (const auto& [name, draft] : workbench_.drafts()) {
        if (draft.program && draft.program != launch.program) programs.push_back(draft.program);
    }
    std::vector<Choice> choices;
    for (const auto& program : programs) {
        for (const std::string& name : program->kernel_names().value_or(std::vector<std::string>()))
            choices.push_back({program, name});
    }
    for (const std::string& name : bundled_names()) choices.push_back({nullptr, name});
    if (choices != choices_) {
        choices_ = std::move(choices);
        clear();
        for (const Choice& choice : choices_) {
            addItem(qt(choice.program ? demangled(choice.name) : choice.name).remove("void "));
            setItemData(count() - 1, itemText(count() - 1).toHtmlEscaped().prepend("<p>"), Qt::ToolTipRole);
        }
    }
    const auto current =
        std::ranges::find(choices_, bundled ? Choice{nullptr, *bundled} : Choice{launch.program, launch.kernel});
    setCurrentIndex(current == choices_.end() ? -1 : static_cast<int>(current - choices_.begin()));
    if (!launch.stands_in_for.empty()) setEditText(tr("Stand-in for %1").arg(Terms::kernel_name(launch)));
    lineEdit()->setCursorPosition(0);
}

void KernelPicker::pick(int index) {
    if (index < 0 || index >= count_of(choices_)) return;
    const Choice choice = choices_[index];
    clearFocus();  // so that Space goes back to the transport
    if (choice.program) {
        workbench_.launch(choice.program, choice.name);
    } else {
        workbench_.launch_bundled(choice.name);
    }
}

}  // namespace warpglass
