#pragma once

#include <functional>

#include "app/gui/widgets/canvas.h"

class QHBoxLayout;
class QPushButton;

namespace warpglass {

/// A titled frame round one pane. Its links are real buttons, so the keyboard reaches them and exports leave them out.
class PaneCard : public Canvas {
public:
    /// `key` becomes the object's name, by which a lesson hides the pane or points at it.
    PaneCard(const Look& look, const QString& key, const QString& title, QWidget* body);

    void set_title(const QString& title);
    /// Muted text at the right of the title.
    void set_caption(const QString& caption, const QString& tip = {});
    /// Links stand in the order in which they are added.
    QPushButton* add_link(const QString& text, std::function<void()> action, const QString& tip = {});
    /// A link to one of several pages. It is marked while it is checked.
    QPushButton* add_page_link(const QString& text, std::function<void()> action);

    bool has_parts() const override { return true; }

private:
    void draw(Painter& painter) const;

    QString title_;
    QString caption_;
    QString caption_tip_;
    QWidget* links_;
    QHBoxLayout* link_row_;
};

}  // namespace warpglass
