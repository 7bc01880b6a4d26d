#pragma once

class QPainter;

namespace warpglass {

/// A widget that can draw itself as lines and text, which QWidget::render would turn into pixels.
class Exportable {
public:
    virtual ~Exportable() = default;

    /// Draws onto any surface, at the painter's origin.
    virtual void paint(QPainter& device) = 0;
    /// Whether its child widgets are to be drawn after it.
    virtual bool has_parts() const { return false; }
};

}  // namespace warpglass
