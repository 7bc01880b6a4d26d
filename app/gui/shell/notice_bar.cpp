#include "app/gui/shell/notice_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "app/common/messages.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {

NoticeBar::NoticeBar() : news_(make_label({}, "banner", true)), problem_(make_label({}, "error", true)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(news_, 1);
    row->addWidget(problem_, 1);
    hide();
}

void NoticeBar::show_text(QLabel* label, const QString& text, const std::vector<Offer>& offers) {
    for (QLabel* each : {news_, problem_}) each->setVisible(each == label);
    label->setText(text);
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    for (const Offer& offer : offers.empty() ? std::vector<Offer>{{tr("Dismiss")}} : offers) {
        layout()->addWidget(make_button(offer.label, "", [this, take = offer.take] {
            hide();
            if (take) take();
        }));
    }
    show();
}

void NoticeBar::tell(const QString& text, const std::vector<Offer>& offers) { show_text(news_, text, offers); }

void NoticeBar::warn(const Warnings& warnings) {
    if (warnings.empty()) return;
    constexpr int most_shown = 3;
    QStringList lines;
    for (const Problem& warning : warnings) lines << Messages::of(warning);
    if (lines.size() > most_shown) {
        const QString rest = tr("More warnings: %1.").arg(lines.size() - most_shown);
        lines.resize(most_shown);
        lines << rest;
    }
    show_text(problem_, lines.join('\n'), {});
}

void NoticeBar::report(const Result<void>& outcome) {
    if (!outcome) show_text(problem_, Messages::of(outcome.error()), {});
    if (outcome && !problem_->isHidden()) hide();
}

}  // namespace warpglass
