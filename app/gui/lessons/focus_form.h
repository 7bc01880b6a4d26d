#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "app/gui/lessons/view_access.h"

class QMenu;

namespace warpglass {

/// Three menus that set what a step hides, points at and locks.
class FocusForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FocusForm)

public:
    using Edit = std::function<void(const std::function<void(Focus&)>& change)>;

    FocusForm(Edit edit, std::function<std::vector<NamedPane>()> panes);
    void show_focus(const Focus& focus) { focus_ = focus; }

private:
    static QString label(Control control);
    QWidget* make_menu_button(const QString& text, void (FocusForm::*list)(QMenu&));
    void offer(QMenu& menu, const QString& text, bool is_checked, const std::function<void(Focus&, bool)>& set);
    void list_hidden(QMenu& menu);
    void list_pointed(QMenu& menu);
    void list_locked(QMenu& menu);

    Edit edit_;
    std::function<std::vector<NamedPane>()> panes_;
    Focus focus_;
};

}  // namespace warpglass
