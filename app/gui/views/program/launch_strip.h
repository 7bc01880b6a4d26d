#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <optional>
#include <vector>

#include "app/gui/model/batch.h"
#include "app/gui/model/program_session.h"
#include "app/gui/widgets/pane_card.h"

namespace warpglass {

/// A program's launches and copies in order, a page at a time. A click on a launch opens it.
class LaunchStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LaunchStrip)

public:
    /// `times` is for the launches that the program's own run left untimed.
    LaunchStrip(const Look& look, ProgramSession& session, Batch<double>& times);

    void refresh();

private:
    struct Item {
        std::optional<int> launch;  ///< Unset for a copy.
        QString label;
        QString short_label;
        QString tip;
        std::optional<double> time_us;
        bool is_estimated = false;
        bool has_trouble = false;
    };

    static Item item_of(const ProgramCopy& copy);
    static Item item_of(const ExecResult& result, int index);
    void turn_page(int by);
    void time_page(const ExecResult& result);
    void draw(Painter& painter) const;
    void draw_item(Painter& painter, const QRectF& box, const Item& item) const;

    ProgramSession& session_;
    Batch<double>& times_;
    Canvas* canvas_;
    PaneCard* card_;
    QPushButton* earlier_;
    QPushButton* later_;
    std::vector<Item> page_;
    int first_ = 0;  ///< Of the page, among all launches and copies.
    std::optional<int> open_index_;
};

}  // namespace warpglass
