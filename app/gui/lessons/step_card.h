#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "app/gui/model/tutor.h"
#include "app/gui/widgets/canvas.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace warpglass {

/// The current step's text and question: one above the other beside the view, or side by side above it.
class StepCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepCard)

public:
    StepCard(const Look& look, Tutor& tutor, Qt::Orientation orientation,
             const std::function<void(const QString&)>& look_up);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void set_large(bool is_large);
    void list_choices();
    void check_number();
    void begin_step();
    void focus_answer();
    void show_question();
    void show_links();
    void draw_wrong_cells(Painter& painter) const;

    Tutor& tutor_;
    bool is_banner_;
    QLabel* title_;
    QLabel* text_;
    QLabel* prompt_;
    QLabel* verdict_;
    QWidget* question_;
    QWidget* choices_;
    QWidget* number_row_;
    QLineEdit* number_;
    QLabel* complaint_;
    QPushButton* give_up_;
    QPushButton* solution_;
    QPushButton* hint_link_;
    QPushButton* change_;
    QPushButton* again_;
    QLabel* hint_;
    Canvas* cells_;
    bool shows_hint_ = false;
    std::vector<std::string> listed_;
};

}  // namespace warpglass
