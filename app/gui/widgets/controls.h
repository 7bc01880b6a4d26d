#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <functional>

#include "app/gui/style/look.h"

namespace warpglass {

// A role picks a rule in resources/style/widgets.qss.
QLabel* make_label(const QString& text, const char* role = "", bool wraps = false);
/// A muted label that shows its glossary entry on hover.
QLabel* make_term(const QString& text, const QString& glossary_key);
QComboBox* make_combo(const QStringList& items);
QPushButton* make_button(const QString& text, const char* role, std::function<void()> action);

/// A widget that holds others in a row or column, each with its stretch. A null one is empty space.
QWidget* stack(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts, int spacing = 10);

void fill(QWidget& holder, QWidget* content);
/// Makes a side panel of `area`, which scrolls only up and down.
void scroll_column(QScrollArea& area, QWidget* column);

/// A slider that jumps to the pointer, snaps to its single step, and can shade ranges.
class Slider : public QSlider {
public:
    Slider(const Look& look, const QString& name);

    void set_shaded(std::vector<std::pair<int, int>> ranges);
    QSize sizeHint() const override { return {look_.scaled(80), look_.scaled(20)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double x_of(int value) const;

    const Look& look_;
    std::vector<std::pair<int, int>> shaded_;
};

}  // namespace warpglass
