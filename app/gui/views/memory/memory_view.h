#pragma once

#include "app/gui/views/memory/data_pictures.h"

class QPushButton;

namespace warpglass {

class PaneCard;
class Plot;

class MemoryView : public View {
    Q_DECLARE_TR_FUNCTIONS(MemoryView)

public:
    explicit MemoryView(Stage& stage);

    void refresh() override;
    void follow_cursor() override;
    Headline headline() const override;
    Timeline timeline() const override;
    QString position_label() const override;
    double telling_position() const override;
    bool is_ready() const override { return trace_.exists(); }
    void leave() override;
    std::string page() const override { return shows_whole_ ? "whole" : ""; }
    void show_page(const std::string& name) override { set_shows_whole(name == "whole"); }

    const DataPictures& pictures() const { return pictures_; }

private:
    /// One of the bundled forms of a kernel.
    struct Form {
        std::string kernel;
        QPushButton* link = nullptr;
    };

    void add_form(const QString& title, const std::string& kernel);
    void switch_to_form(const std::string& kernel);
    void show_forms();
    void set_shows_whole(bool shows_whole);
    void step_warp(int by);
    void request_map();
    void show_map();
    void show_roofline();
    void draw_data(Painter& painter) const;
    void draw_key(Painter& painter, QRectF row) const;
    void draw_accesses(Painter& painter) const;

    AccessTrace trace_;
    DataPictures pictures_;
    Batch<DataMap>& map_;
    bool shows_whole_ = false;
    Canvas* data_;
    Canvas* accesses_;
    Plot* roofline_;
    PaneCard* data_card_;
    PaneCard* accesses_card_;
    PaneCard* links_card_;
    PaneCard* roofline_card_;
    QPushButton* whole_link_ = nullptr;
    std::vector<Form> forms_;
};

}  // namespace warpglass
