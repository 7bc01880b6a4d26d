#pragma once

#include "app/gui/views/scheduling/inside_sm.h"
#include "app/gui/views/scheduling/run_cards.h"
#include "app/gui/views/scheduling/warp_rows.h"

class QPushButton;

namespace warpglass {

class PaneCard;

class SchedulingView : public View {
    Q_DECLARE_TR_FUNCTIONS(SchedulingView)

public:
    explicit SchedulingView(Stage& stage);

    void refresh() override;
    void follow_cursor() override;
    Headline headline() const override;
    Timeline timeline() const override;
    QString position_label() const override { return cycle_label(); }
    double telling_position() const override;
    std::string page() const override { return std::string(page_names[page_]); }
    void show_page(const std::string& name) override { turn_to(spelled(page_names, name).value_or(Page::Inside)); }

    WarpCounts counts() const;
    const WarpRows& rows() const { return rows_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Page : std::uint8_t { Inside, Timeline, WholeRun, Count };
    static constexpr auto page_names =
        spellings<Page>({{Page::Inside, ""}, {Page::Timeline, "timeline"}, {Page::WholeRun, "whole-run"}});

    void add_links();
    QWidget* make_run_cards();
    void turn_to(Page page);
    /// Also for a new page or scheduler, which change the headline and the pace.
    void announce();
    void show_links();
    void zoom(double notches);
    void step_sm(int by);

    /// Why the cycle at the cursor can't be shown; empty when it can.
    QString gap() const;
    void draw_main(Painter& painter);
    /// The followed warp's last access before the cursor, as an index into `accesses_`.
    int current_access() const;
    void show_access();
    void draw_access(Painter& painter) const;
    void step_access(int by);
    Headline whole_run_headline() const;
    /// The first cycle after `from` in which what is on show issues.
    double next_issue_after(double from) const;
    double after_a_load(double position) const;
    double haste_at(double position) const;

    InsideSm inside_;
    WarpRows rows_;
    Page page_ = Page::Inside;
    Summary summary_;
    std::vector<int> accesses_;
    bool has_bank_conflicts_ = false;
    PaneCard* main_card_ = nullptr;
    PaneCard* strip_card_ = nullptr;
    PaneCard* access_card_ = nullptr;
    QWidget* run_cards_ = nullptr;
    std::vector<Canvas*> moving_panes_;
    EnumArray<Page, QPushButton*> page_links_;
    QPushButton* scheduler_link_ = nullptr;
    QPushButton* group_link_ = nullptr;
    QPushButton* shuffle_link_ = nullptr;
    std::vector<QPushButton*> zoom_links_;
};

}  // namespace warpglass
