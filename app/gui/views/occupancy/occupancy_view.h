#pragma once

#include <QCoreApplication>

#include "app/gui/views/occupancy/fill.h"
#include "app/gui/widgets/plot.h"
#include "core/occupancy/staircase.h"

class QPushButton;
class QStackedWidget;

namespace warpglass {

class AdvicePane;
class ArithmeticTable;
class PaneCard;

class OccupancyView : public View {
    Q_DECLARE_TR_FUNCTIONS(OccupancyView)

public:
    explicit OccupancyView(Stage& stage);

    void refresh() override;
    void follow_cursor() override;
    Headline headline() const override;
    Timeline timeline() const override { return fill_.timeline(); }
    QString position_label() const override { return cycle_label(); }
    double telling_position() const override;
    bool is_ready() const override { return stage_.planned().plan != nullptr; }
    std::string page() const override;
    void show_page(const std::string& name) override;

    const Fill& fill() const { return fill_; }

private:
    enum class Page : std::uint8_t { Slots, Arithmetic, Threads, Advice, Count };
    static constexpr auto page_names = spellings<Page>(
        {{Page::Slots, ""}, {Page::Arithmetic, "arithmetic"}, {Page::Threads, "threads"}, {Page::Advice, "advice"}});

    void add_page(Page page, const QString& title, QWidget* body);
    void turn_to(Page page);
    void fill_page();
    Plot* make_staircase(Axis axis);
    void show_staircase(Axis axis);
    Headline describe() const;
    /// Empty unless the finished run left many of the slots empty that the launch could fill.
    QString achieved_note() const;
    const Plan& plan() const { return *stage_.planned().plan; }
    const LaunchPlan& launch() const { return plan().launches[stage_.launch_in(plan())]; }

    Fill fill_;
    Page page_ = Page::Slots;
    QStackedWidget* pages_;
    ArithmeticTable* arithmetic_;
    AdvicePane* advice_;
    PaneCard* sm_card_;
    Canvas* chip_;
    PaneCard* chip_card_;
    EnumArray<Page, QWidget*> page_bodies_;
    EnumArray<Page, QPushButton*> page_links_;
    EnumArray<Axis, Plot*> staircases_;
    std::pair<std::shared_ptr<const Plan>, int> described_;  ///< The plan and its launch that are on show.
    Headline headline_;
};

}  // namespace warpglass
