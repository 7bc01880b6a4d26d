#include "app/gui/shell/cover.h"

#include "app/common/qt_text.h"
#include "app/gui/widgets/scenario_text.h"
#include "core/scenario/plan.h"

namespace warpglass {
namespace {

void draw_facts(Painter& painter, QRectF room, const std::vector<ScenarioText::Fact>& facts) {
    const double pitch = std::min(30.0, room.height() / std::max(1, count_of(facts)));
    const double size = std::min(15.0, pitch * 0.7);
    for (const ScenarioText::Fact& fact : facts) {
        QRectF row = take_top(room, pitch);
        painter.text(take_left(row, row.width() * 0.5, 6), fact.name, painter.muted(size));
        painter.text(row, fact.value, {size, {}, true});
    }
}

void draw_code(Painter& painter, QRectF room, const Launch& launch) {
    const auto kernel = launch.program->kernel(launch.kernel, launch.build);
    if (!kernel) return;
    const Place start = (*kernel)->place_of(0);
    const SourceFile* file = launch.program->source_named(start.file);
    QStringList lines = qt(file != nullptr ? file->text : launch.program->ptx(launch.build)).split('\n');
    const auto remarks =
        std::ranges::find_if_not(lines, [](const QString& line) { return line.startsWith("//"); }) - lines.begin();
    // An opening comment could give the answer away.
    lines = lines.mid(lines.size() > 30 ? std::max(0, start.line - 2) : remarks, 30);
    room.setHeight(std::min(room.height(), 24.0 * count_of(lines) + 20));
    painter.box(room, painter.colors.well, 9);
    room.adjust(14, 10, -10, -10);
    const double pitch = std::clamp(room.height() / std::max(1, count_of(lines)), 16.0, 24.0);
    for (const QString& line : lines) {
        if (room.height() > pitch - 1)
            painter.text(take_top(room, pitch), line,
                         {.size = pitch > 20 && room.width() > 520 ? 15.0 : 13.0, .is_mono = true});
    }
}

}  // namespace

void Cover::draw(Painter& painter, const Document& document, const std::function<void()>& reveal) {
    QRectF room = painter.area;
    QRectF title = take_top(room, 34, 14);
    if (reveal) {
        const QRectF button = take_right(title, Painter::width_of(tr("Reveal"), {15, {}, true}) + 36, 10);
        painter.box(button, painter.colors.accent, 8);
        painter.text(button, tr("Reveal"), {15, painter.colors.page, true, Qt::AlignHCenter});
        painter.spot({button, {}, [reveal](QPointF) { reveal(); }});
    }
    painter.text(title, reveal ? tr("What will happen?") : tr("Make your prediction, and the run will play"),
                 {22, {}, true});

    std::vector<ScenarioText::Fact> facts = ScenarioText::notable_facts(document.scenario());
    if (const Result<Gpu> gpu = gpu_of(document.scenario()); gpu && document.tab() == Tab::Occupancy) {
        facts.insert(facts.end(), {{tr("SMs"), grouped(gpu->timing.sms)},
                                   {tr("Warp slots per SM"), grouped(gpu->arch.warp_slots())},
                                   {tr("Block slots per SM"), grouped(gpu->arch.max_blocks_per_sm)},
                                   {tr("Registers per SM"), grouped(gpu->arch.regs_per_sm)},
                                   {tr("Shared memory per SM"), byte_size(gpu->arch.smem_per_sm)}});
    }
    draw_facts(painter, take_left(room, room.width() * 0.44, 12), facts);
    draw_code(painter, room, document.launch());
}

}  // namespace warpglass
