#pragma once

#include <QPointer>
#include <QWidget>
#include <vector>

#include "app/gui/style/look.h"
#include "core/lessons/lesson.h"

namespace warpglass {

/// A part of a view that a lesson can hide or point at.
struct NamedPane {
    std::string key;
    QString title;
};

/// Takes panes out of a view and puts a ring round one, with no help from the view.
class PaneFocus {
public:
    explicit PaneFocus(const Look& look) : look_(look) {}

    /// Undoes the last call first. Unknown keys are ignored, so that a lesson outlives a change of the views.
    void apply(QWidget& view, const std::set<std::string>& hidden, const std::string& pointed);
    void clear();

    static std::vector<NamedPane> panes_of(const QWidget& view);

private:
    /// A pane waits inside a hidden stand-in, where its view can still show and hide it as ever.
    struct Stowed {
        QWidget* pane = nullptr;
        QWidget* stand_in = nullptr;
    };

    void stow(QWidget& pane, const QWidget& view);

    const Look& look_;
    std::vector<Stowed> stowed_;
    QPointer<QWidget> ring_;
};

}  // namespace warpglass
