#include "app/gui/lessons/focus_form.h"

#include <QMenu>

#include "app/gui/widgets/controls.h"

namespace warpglass {
namespace {

template <class Item>
void set_member(std::set<Item>& items, const Item& item, bool is_member) {
    if (is_member) {
        items.insert(item);
    } else {
        items.erase(item);
    }
}

}  // namespace

FocusForm::FocusForm(Edit edit, std::function<std::vector<NamedPane>()> panes)
    : edit_(std::move(edit)), panes_(std::move(panes)) {
    fill(*this, stack(Qt::Horizontal,
                      {{make_menu_button(tr("Hide"), &FocusForm::list_hidden), 1},
                       {make_menu_button(tr("Point at"), &FocusForm::list_pointed), 1},
                       {make_menu_button(tr("Lock"), &FocusForm::list_locked), 1}},
                      4));
}

QString FocusForm::label(Control control) {
    switch (control) {
        case Control::Threads: return tr("Threads per block");
        case Control::Registers: return tr("Registers per thread");
        case Control::SharedMemory: return tr("Shared memory");
        case Control::Knobs: return tr("The kernel's knobs");
        case Control::Scheduler: return tr("Warp scheduler");
        case Control::Compile: return tr("Compile");
        case Control::Reconvergence: return tr("Reconvergence");
        case Control::Preemption: return tr("Preemption");
        case Control::Policy: return tr("Policy");
        case Control::Count: break;
    }
    return {};
}

QWidget* FocusForm::make_menu_button(const QString& text, void (FocusForm::*list)(QMenu&)) {
    QPushButton* button = make_button(text, "", {});
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, list] {
        menu->clear();
        (this->*list)(*menu);
    });
    return button;
}

void FocusForm::offer(QMenu& menu, const QString& text, bool is_checked, const std::function<void(Focus&, bool)>& set) {
    QAction* item = menu.addAction(text);
    item->setCheckable(true);
    item->setChecked(is_checked);
    connect(item, &QAction::triggered, this,
            [this, set](bool is_on) { edit_([&](Focus& focus) { set(focus, is_on); }); });
}

void FocusForm::list_hidden(QMenu& menu) {
    for (const NamedPane& pane : panes_()) {
        offer(menu, pane.title, focus_.hidden_panes.contains(pane.key),
              [pane](Focus& focus, bool is_on) { set_member(focus.hidden_panes, pane.key, is_on); });
    }
}

void FocusForm::list_pointed(QMenu& menu) {
    for (const NamedPane& pane : panes_()) {
        offer(menu, pane.title, focus_.pointed_pane == pane.key,
              [pane](Focus& focus, bool is_on) { focus.pointed_pane = is_on ? pane.key : ""; });
    }
}

void FocusForm::list_locked(QMenu& menu) {
    constexpr auto all = every<Control>();
    for (const Control control : all) {
        offer(menu, label(control), focus_.locks(control), [all, control](Focus& focus, bool is_locked) {
            std::set<Control> free = focus.controls.value_or(std::set(all.begin(), all.end()));
            set_member(free, control, !is_locked);
            focus.controls = free;
            if (free.size() == all.size()) focus.controls.reset();
        });
    }
}

}  // namespace warpglass
