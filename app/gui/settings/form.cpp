#include "app/gui/settings/form.h"

#include <QComboBox>
#include <QEvent>
#include <QLineEdit>

#include "app/common/messages.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {

Form::Form(Document& document, Qt::Orientation orientation)
    : document_(document),
      layout_(new QBoxLayout(orientation == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(orientation == Qt::Vertical ? 8 : 16);
}

/// The wheel scrolls the form, and never changes the control that happens to pass under the pointer.
bool Form::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Wheel) event->ignore();
    return event->type() == QEvent::Wheel;
}

void Form::refresh() {
    if (!isVisible()) return;
    for (const auto& refresher : refreshers_) refresher();
}

QWidget* Form::add(QWidget* row, const Condition& is_shown) {
    layout_->addWidget(row);
    row->installEventFilter(this);
    for (QWidget* control : row->findChildren<QWidget*>()) {
        if (control->window() == window()) control->installEventFilter(this);
    }
    if (is_shown) on_refresh([row, is_shown] { row->setVisible(is_shown()); });
    return row;
}

QWidget* Form::add_choice(const QString& label, const QStringList& items, const std::function<int()>& get,
                          const std::function<void(Scenario&, int)>& set, const Condition& is_shown) {
    QComboBox* box = make_combo(items);
    box->setAccessibleName(label);
    if (is_row()) box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(box, &QComboBox::activated, this, [this, set](int index) {
        document_.edit([&](Scenario& scenario) { set(scenario, index); });
        refresh();
    });
    on_refresh([box, get] { box->setCurrentIndex(get()); });
    return add(stack(Qt::Vertical, {{make_label(label, "muted"), 0}, {box, 0}}, 3), is_shown);
}

void Form::add_text(const QString& label, const QString& placeholder, const std::function<QString()>& get,
                    const std::function<void(Scenario&, const std::string&)>& set, const Condition& is_shown) {
    auto* field = new QLineEdit;
    field->setAccessibleName(label);
    field->setPlaceholderText(placeholder);
    QLabel* complaint = make_label({}, "error", true);
    connect(field, &QLineEdit::editingFinished, this, [this, field, complaint, set] {
        if (!field->isModified()) return;
        field->setModified(false);
        const auto done = attempt(
            [&] { document_.edit([&](Scenario& scenario) { set(scenario, field->text().trimmed().toStdString()); }); });
        complaint->setText(done ? QString() : Messages::cause(done.error()));
        complaint->setVisible(!done);
    });
    on_refresh([field, get, complaint] {
        if (!field->isModified()) field->setText(get());
        complaint->hide();
    });
    add(stack(Qt::Vertical,
              {{stack(Qt::Horizontal, {{make_label(label, "muted", true), 3}, {field, 2}}, 4), 0}, {complaint, 0}}, 2),
        is_shown);
}

}  // namespace warpglass
