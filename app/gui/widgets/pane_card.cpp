#include "app/gui/widgets/pane_card.h"

#include <QBoxLayout>
#include <QPushButton>
#include <algorithm>

#include "app/gui/widgets/controls.h"

namespace warpglass {
namespace {

constexpr double side_margin = 13;
constexpr double top_margin = 6;
constexpr double title_height = 26;
constexpr double link_gap = 11;

}  // namespace

PaneCard::PaneCard(const Look& look, const QString& key, const QString& title, QWidget* body)
    : Canvas(look, title, [this](Painter& painter) { draw(painter); }),
      title_(title),
      links_(new QWidget),
      link_row_(new QHBoxLayout(links_)) {
    setObjectName(key);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    link_row_->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(links_, 0, Qt::AlignRight);
    column->addWidget(body, 1);
    look.follow(this, [this, &look, column] {
        column->setContentsMargins(look.scaled(side_margin), look.scaled(top_margin), look.scaled(side_margin),
                                   look.scaled(9));
        column->setSpacing(look.scaled(2));
        link_row_->setSpacing(look.scaled(link_gap));
        links_->setFixedHeight(look.scaled(title_height));
    });
}

void PaneCard::set_title(const QString& title) {
    if (title == title_) return;
    title_ = title;
    setAccessibleName(title);
    update();
}

void PaneCard::set_caption(const QString& caption, const QString& tip) {
    if (caption == caption_ && tip == caption_tip_) return;
    caption_ = caption;
    caption_tip_ = tip;
    setAccessibleDescription(caption);
    update();
}

QPushButton* PaneCard::add_link(const QString& text, std::function<void()> action, const QString& tip) {
    QPushButton* link = make_button(text, "link", std::move(action));
    link->setToolTip(tip_html(tip));
    link->setAccessibleDescription(tip);
    link_row_->addWidget(link);
    return link;
}

QPushButton* PaneCard::add_page_link(const QString& text, std::function<void()> action) {
    QPushButton* link = add_link(text, std::move(action));
    link->setCheckable(true);
    link->setAutoExclusive(true);
    return link;
}

void PaneCard::draw(Painter& painter) const {
    painter.box(painter.area, Qt::transparent, 9, painter.colors.line);
    QRectF row(side_margin, top_margin, painter.area.width() - 2 * side_margin, title_height);
    const double links_width = link_row_->sizeHint().width() / painter.look.zoom();
    if (links_width > 0 && !painter.is_for_export) take_right(row, links_width, link_gap);
    const double title_width = painter.text(row, title_, {.size = 14, .is_bold = true});
    take_left(row, title_width, link_gap);
    if (caption_.isEmpty()) return;
    painter.text(row, caption_, painter.muted(12, Qt::AlignRight));
    if (!caption_tip_.isEmpty()) painter.explain(row, caption_tip_);
}

}  // namespace warpglass
