#include "app/gui/views/scheduling/run_cards.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

void RunCards::draw_counts(Painter& painter, const std::optional<WarpCounts>& counts, int most_warps) {
    QRectF room = painter.area;
    const WarpCounts now = counts.value_or(WarpCounts{});
    const auto row = [&](const QString& name, const char* glossary_key, int count, WarpState color) {
        QRectF line = take_top(room, 19, 7);
        painter.explain(line, Glossary::tip(glossary_key));
        painter.text(take_left(line, 68), name);
        painter.meter(line, share(count, std::max(now.active, most_warps)), painter.look.state(color),
                      counts ? QString::number(count) : "?");
    };
    row(tr("Active"), "active", now.active, WarpState::Fetch);
    row(tr("Eligible"), "eligible", now.eligible, WarpState::Eligible);
    row(tr("Issued"), "issued", now.issued, WarpState::Issued);
}

void RunCards::draw_breakdown(Painter& painter, const Summary& summary) {
    QRectF room = painter.area;
    const QRectF bar = take_top(room, 30, 3);
    const QRectF labels = take_top(room, 16, 8);
    double x = bar.left();
    for (const WarpState state : every<WarpState>()) {
        const double part = share(summary.states[state], summary.resident_warp_cycles);
        const QRectF piece(x, bar.top(), bar.width() * part, bar.height());
        painter.chip(piece.adjusted(0, 0, piece.width() > 2 ? -1 : 0, 0), painter.look.state(state), Terms::name(state),
                     0, 11);
        if (piece.width() > 24)
            painter.text({x - 4, labels.top(), piece.width() + 8, labels.height()}, brief(part * 100, 0) + '%',
                         painter.muted(12, Qt::AlignHCenter));
        painter.explain(piece, Terms::name(state) + ' ' + percent(part) + '\n' + Terms::meaning(state));
        x = piece.right();
    }
    painter.explain(room, Glossary::tip("achieved-occupancy"));
    painter.text(room, tr("Occupancy: %1 achieved, %2 theoretical")
                           .arg(percent(summary.achieved_occupancy), percent(summary.theoretical_occupancy)));
}

}  // namespace warpglass
