#include "app/gui/views/program/remarks.h"

#include "app/common/advice_text.h"
#include "app/common/finding_text.h"
#include "app/common/qt_text.h"

namespace warpglass {

QString Remarks::at_line(const QString& title, const Place& place) {
    return place.line > 0 ? tr("%1, line %2").arg(title, QString::number(place.line)) : title;
}

RaceParty Remarks::party(const ThreadStep& step, bool names_block) {
    const QString thread = position_label(step.thread(), step.block_shape);
    RaceParty party{tr("Thread %1, warp %2").arg(thread).arg(step.warp()), tr("reads, line %1")};
    if (names_block)
        party.thread = tr("Thread %1, block %2").arg(thread, position_label(step.block(), step.grid_shape));
    if (step.opcode == ptx::Opcode::Store) party.deed = tr("writes, line %1");
    if (step.opcode == ptx::Opcode::Atom) party.deed = tr("atomic, line %1");
    party.deed = party.deed.arg(step.place.line);
    return party;
}

Remark Remarks::of(const Finding& finding, const Launch* launch) {
    QString title = FindingText::title(finding.kind);
    const QString variable = FindingText::variable(finding, launch);
    if (finding.kind == FindingKind::Race && !variable.isEmpty()) title = tr("Race on %1").arg(variable);
    Remark remark{.severity = is_note(finding.kind) ? Severity::Note : Severity::Bug,
                  .place = finding.at.place,
                  .title = at_line(title, finding.at.place),
                  .account = FindingText::account(finding, launch),
                  .remedy = FindingText::remedy(finding),
                  .action = tr("Watch it happen")};
    if (finding.kind == FindingKind::Race && finding.other) {
        const bool spans_blocks = finding.other->block_id != finding.at.block_id;
        remark.parties = {party(*finding.other, spans_blocks), party(finding.at, spans_blocks)};
    }
    return remark;
}

Remark Remarks::of(const Advice& advice) {
    return {.severity = Severity::Advice,
            .place = advice.place,
            .title = at_line(AdviceText::title(advice.kind), advice.place),
            .account = AdviceText::evidence(advice),
            .remedy = AdviceText::remedy(advice)};
}

}  // namespace warpglass
