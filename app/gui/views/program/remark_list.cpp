#include "app/gui/views/program/remark_list.h"

#include <QVBoxLayout>

#include "app/gui/widgets/canvas.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {
namespace {

constexpr double party_height = 28;

class RemarkFrame : public Canvas {
public:
    RemarkFrame(const Look& look, const Remark& remark)
        : Canvas(look, remark.title, [is_bug = remark.severity == Severity::Bug](Painter& painter) {
              const Colors& colors = painter.colors;
              if (is_bug) painter.box(painter.area, mixed(colors.page, colors.danger, 0.07), 8, colors.danger);
              if (!is_bug) painter.box(painter.area, colors.panel, 8, colors.line);
          }) {
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    bool has_parts() const override { return true; }
};

/// A line of time for each thread. The dots show the order in which this run happened to take them.
void draw_parties(Painter& painter, const std::vector<RaceParty>& parties) {
    QRectF room = painter.area;
    for (int turn = 0; turn < count_of(parties); ++turn) {
        QRectF row = take_top(room, party_height);
        const QRectF name = take_left(row, row.width() * 0.44, 6);
        const double y = row.bottom() - 7;
        const double x = row.left() + row.width() * (turn + 1) / (count_of(parties) + 1);
        painter.text({name.left(), y - 9, name.width(), 16}, parties[turn].thread, {12});
        painter.line({row.left(), y}, {row.right(), y}, painter.colors.muted, 1.2);
        painter.dot({x, y}, 5.5, painter.colors.danger);
        painter.text({x - 60, row.top(), 120, 14}, parties[turn].deed, painter.muted(11, Qt::AlignHCenter));
    }
}

QLabel* make_sentence(const QString& text, const char* role) {
    QLabel* label = make_label(text, role, true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

}  // namespace

RemarkList::RemarkList(const Look& look) : look_(look), cards_(new QVBoxLayout), closing_(make_sentence({}, "muted")) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(cards_);
    column->addWidget(closing_);
    column->addStretch(1);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QWidget* RemarkList::make_card(int index) {
    const Remark& remark = remarks_[index];
    auto* card = new RemarkFrame(look_, remark);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 8, 12, 7);
    column->setSpacing(3);
    column->addWidget(make_sentence(remark.title, remark.severity == Severity::Bug ? "alarm" : "title"));
    if (remark.parties.empty()) {
        column->addWidget(make_sentence(remark.account, ""));
    } else {
        auto* parties = new Canvas(look_, remark.account, [remark](Painter& painter) {
            draw_parties(painter, remark.parties);
            painter.explain(painter.area, remark.account);
        });
        parties->setFocusPolicy(Qt::NoFocus);
        parties->set_height(party_height * count_of(remark.parties));
        column->addWidget(parties);
    }
    if (!remark.remedy.isEmpty()) column->addWidget(make_sentence(remark.remedy, "note"));

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(12);
    if (!remark.action.isEmpty())
        buttons->addWidget(make_button(remark.action, "", [this, index] { on_action(index); }));
    if (remark.place.line > 0)
        buttons->addWidget(make_button(tr("Show the line"), "link", [this, index] { on_show_line(index); }));
    buttons->addStretch(1);
    column->addLayout(buttons);
    return card;
}

void RemarkList::show_remarks(const std::vector<Remark>& remarks, const QString& closing) {
    closing_->setText(closing);
    if (remarks == remarks_) return;
    remarks_ = remarks;
    while (cards_->count() > 0) {
        const std::unique_ptr<QLayoutItem> item(cards_->takeAt(0));
        item->widget()->hide();
        item->widget()->deleteLater();  // its own button may be what brought the news
    }
    for (int index = 0; index < count_of(remarks_); ++index) cards_->addWidget(make_card(index));
}

}  // namespace warpglass
