#include "app/gui/views/memory/memory_text.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/common/values.h"
#include "app/gui/widgets/terms.h"
#include "core/trace/access_shape.h"

namespace warpglass {
namespace {

bool is_atomic(const ptx::Instruction& instruction) { return instruction.opcode == ptx::Opcode::Atom; }

QString thread_label(const LaunchPlan& launch, int thread) {
    return position_label(launch.block().position_of(launch.thread_in(thread)), launch.block());
}

}  // namespace

Link busiest(const EnumArray<Link, LinkUse>& links) {
    return std::ranges::max(every<Link>(), {}, [&](Link link) { return links[link].share_of_limit; });
}

QString MemoryText::kind(const ptx::Instruction& instruction) {
    if (is_atomic(instruction)) return tr("Atomic");
    return instruction.opcode == ptx::Opcode::Store ? tr("Store") : tr("Load");
}

QString MemoryText::summary(const ptx::Kernel& kernel, const WarpStep& step) {
    const ptx::Instruction& instruction = kernel.code[step.pc];
    const QString subject = tr("%1, %2").arg(kind(instruction), Terms::line(kernel, step.pc));
    if (step.access->space == ptx::Space::Shared) {
        const int passes = bank_shape(*step.access, is_atomic(instruction)).passes;
        return passes == 1 ? tr("%1: 32 banks, one pass").arg(subject)
                           : tr("%1: 32 banks, %2 passes").arg(subject).arg(passes);
    }
    const int sectors = count_of(sector_shape(*step.access).sectors);
    return sectors == 1 ? tr("%1: one sector").arg(subject) : tr("%1: %2 sectors").arg(subject).arg(sectors);
}

Headline MemoryText::shared_headline(const ptx::Kernel& kernel, const WarpStep& step) {
    const ptx::Instruction& instruction = kernel.code[step.pc];
    const BankShape banks = bank_shape(*step.access, is_atomic(instruction));
    const QString line = Terms::line(kernel, step.pc);
    if (!banks.has_conflict()) {
        return {tr("On %1, shared memory serves the lanes with no conflict").arg(line),
                tr("No bank is asked for more words than the access's width needs.")};
    }
    const QString title = tr("On %1, shared memory takes %2 passes where %3 would do")
                              .arg(line)
                              .arg(banks.passes)
                              .arg(banks.ideal_passes);
    if (is_atomic(instruction)) return {title, tr("Atomics on one bank take turns, even on the same word.")};
    return {title, tr("A bank gives one word a pass, and several of these lanes ask one bank for different words.")};
}

Headline MemoryText::headline(const ptx::Kernel& kernel, const WarpStep& step) {
    if (step.access->space == ptx::Space::Shared) return shared_headline(kernel, step);
    const SectorShape shape = sector_shape(*step.access);
    const QString line = Terms::line(kernel, step.pc);
    const int sectors = count_of(shape.sectors);
    if (sectors == shape.ideal_sectors()) {
        return {tr("On %1, the lanes share as few sectors as they can").arg(line),
                tr("Memory moves in sectors of 32 bytes. This access moves %1 bytes, and uses %2.")
                    .arg(shape.moved_bytes())
                    .arg(shape.used_bytes)};
    }
    return {tr("On %1, the warp moves %2 times the bytes that it uses")
                .arg(line, brief(share(shape.moved_bytes(), shape.used_bytes))),
            tr("Memory moves in sectors of 32 bytes, and these lanes touch %1 where %2 would do.")
                .arg(sectors)
                .arg(shape.ideal_sectors())};
}

QString MemoryText::name(const DataSheet& sheet) { return sheet.buffer() == nullptr ? tr("shared") : qt(sheet.name()); }

QString MemoryText::pattern(const DataSheet& sheet, const ptx::Kernel& kernel, const WarpStep& step) {
    const bool writes = kernel.code[step.pc].opcode != ptx::Opcode::Load;
    const std::optional<std::int64_t> stride = lane_stride(sheet, *step.access);
    if (!stride) return writes ? tr("written") : tr("read");
    if (*stride == 0) return writes ? tr("one cell written") : tr("one cell read");
    if (*stride * sheet.cell_bytes() == step.access->bytes)
        return writes ? tr("written along a row") : tr("read along a row");
    if (sheet.is_matrix() && *stride == sheet.whole().row_length)
        return writes ? tr("written down a column") : tr("read down a column");
    const QString pattern = writes ? tr("written %1 cells apart") : tr("read %1 cells apart");
    return pattern.arg(*stride);
}

QString MemoryText::shared_cell_tip(const DataSheet& sheet, std::int64_t index, const LaunchPlan& launch, Cycle cycle) {
    const QString title = tr("Word %1, in bank %2").arg(index).arg(index % shared_banks);
    const SharedWrite* write = sheet.shared_write(index, cycle);
    if (write == nullptr) return title + '\n' + tr("Not written yet.");
    const ptx::Instruction& instruction = launch.kernel->code[write->pc];
    const QString pattern = is_atomic(instruction) ? tr("Thread %1 applied an atomic with %2 on %3, in cycle %4.")
                                                   : tr("Thread %1 wrote %2 on %3, in cycle %4.");
    return title + '\n' +
           pattern.arg(thread_label(launch, write->thread), qt(value_text(write->bits, instruction.type)),
                       Terms::line(*launch.kernel, write->pc), grouped(write->cycle));
}

QString MemoryText::cell_tip(const DataSheet& sheet, std::int64_t index, const LaunchPlan& launch, Cycle cycle) {
    const BufferMap* buffer = sheet.buffer();
    if (buffer == nullptr) return shared_cell_tip(sheet, index, launch, cycle);
    const auto value_in = [&](const Bytes& bytes) {
        return qt(value_text(element_bits(bytes, buffer->type, index), buffer->type));
    };
    QStringList lines{QString("%1[%2]").arg(name(sheet)).arg(index),
                      tr("It starts as %1.").arg(value_in(buffer->before))};
    if (index >= std::ssize(buffer->writes) || buffer->writes[index].pc < 0)
        return lines.join('\n') + '\n' + tr("The kernel never writes it.");
    const CellWrite& write = buffer->writes[index];
    lines << tr("Its last write is by thread %1 of block %2, on %3, in cycle %4.")
                 .arg(thread_label(launch, write.thread),
                      position_label(launch.grid.position_of(write.block), launch.grid),
                      Terms::line(*launch.kernel, write.pc), grouped(write.cycle));
    if (buffer->after.size() > 0) lines << tr("It ends as %1.").arg(value_in(buffer->after));
    lines << tr("Click to follow that thread's warp.");
    return lines.join('\n');
}

QString MemoryText::name(Link link) {
    switch (link) {
        case Link::SmToShared: return tr("shared memory");
        case Link::SmToL1: return tr("SMs to L1");
        case Link::L1ToL2: return tr("L1 to L2");
        case Link::L2ToDram: return tr("L2 to DRAM");
        case Link::Count: break;
    }
    return {};
}

QString MemoryText::busiest_link(const Run& run) {
    const EnumArray<Link, LinkUse> links = link_use(run);
    const Link link = busiest(links);
    if (links[link].share_of_limit == 0) return tr("No bytes have moved");
    return tr("The busiest link: %1, at %2 of its limit")
        .arg(name(link), brief(100 * links[link].share_of_limit, 0) + '%');
}

}  // namespace warpglass
