#include "app/gui/widgets/text_box.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace warpglass {

TextBox::TextBox(int lines, const std::function<void(const std::string&)>& on_edit) : lines_(lines) {
    setProperty("role", "prose");
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QPlainTextEdit::textChanged, this, [this, on_edit] {
        if (is_syncing_) return;
        const QScopedValueRollback syncing(is_syncing_, true);
        on_edit(toPlainText().toStdString());
    });
}

void TextBox::show_text(const std::string& text) {
    if (is_syncing_ || toPlainText().toStdString() == text) return;
    const QScopedValueRollback syncing(is_syncing_, true);
    setPlainText(QString::fromStdString(text));
}

bool TextBox::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return QPlainTextEdit::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) || QPlainTextEdit::event(event);
}

}  // namespace warpglass
