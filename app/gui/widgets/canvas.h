#pragma once

#include <QWidget>

#include "app/gui/widgets/exportable.h"
#include "app/gui/widgets/painter.h"

namespace warpglass {

/// A hand-painted pane. Hover and clicks go to the spots of its last paint; Up, Down and Enter reach them too.
class Canvas : public QWidget, public Exportable {
public:
    using Draw = std::function<void(Painter&)>;

    Canvas(const Look& look, const QString& name, Draw draw);

    /// In pixels at a zoom of 1.
    void set_height(double height);
    void forget_spots() {
        spots_.clear();
        update();
    }
    void paint(QPainter& device) override;
    /// The texts that its last paint had to cut short.
    QStringList clipped_texts() const;

    /// Called with the wheel's notches.
    std::function<void(double)> on_wheel;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void draw_on(QPainter& device, bool is_for_export);
    void move_focus(int by);
    const Spot* spot_at(QPointF point, bool must_act) const;
    std::vector<const Spot*> actionable() const;
    void act(const Spot& spot, QPointF point);

    const Look& look_;
    Draw draw_;
    std::vector<Spot> spots_;
    int focused_ = 0;
};

/// A tooltip of text that may come from a file, so that it is never taken for markup. Its first line is bold.
QString tip_html(const QString& text);
void show_tip(QWidget* over, QPoint global, const QString& text);

}  // namespace warpglass
