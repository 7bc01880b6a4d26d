#include "core/timing/dram.h"

#include <algorithm>

#include "core/support/random.h"
#include "core/timing/l2_cache.h"

namespace warpglass {
namespace {

/// In [-1, 1), and always the same for one chunk of memory.
double remoteness_of(std::uint64_t line) { return 2 * Random(line / lines_per_chunk).fraction() - 1; }

}  // namespace

Dram::Dram(const Timing& timing, Activity& activity)
    : timing_(timing),
      activity_(activity),
      channels_(timing.dram_channels, {.banks = std::vector<Bank>(timing.dram_banks)}) {}

void Dram::set_clock_ratio(double ratio) {
    const double sector = sector_bytes * ratio * timing_.dram_channels / timing_.dram_bytes_per_cycle();
    read_cycles_ = sector / timing_.dram_read_efficiency;
    write_cycles_ = sector / timing_.dram_write_efficiency;
    row_cycles_ = timing_.dram_row_cycles * ratio;
}

std::uint8_t Dram::whole_bursts(std::uint8_t sectors) const {
    if (timing_.dram_burst_sectors == 1) return sectors;
    constexpr unsigned first_of_each_pair = 0b0101;
    const unsigned pairs = (sectors | sectors >> 1) & first_of_each_pair;
    return static_cast<std::uint8_t>(pairs | pairs << 1);
}

double Dram::take_bus(Channel& channel, double cycles, double now) {
    const double start = std::max(now, channel.bus_free);
    channel.bus_free = start + cycles;
    channel.backlog_ends = std::max(channel.backlog_ends, channel.bus_free);
    return start;
}

double Dram::open_row(Channel& channel, std::uint64_t line, double now) const {
    const std::uint64_t row = line / lines_per_chunk;
    Bank& bank = channel.banks[(scramble(row) >> 32) * channel.banks.size() >> 32];
    if (bank.open_row != row) bank = {.open_row = row, .opened_at = std::max(now, bank.opened_at + row_cycles_)};
    channel.backlog_ends = std::max(channel.backlog_ends, bank.opened_at);
    return bank.opened_at;
}

void Dram::count(std::int64_t Traffic::* bytes, std::int64_t sectors, double cycles) {
    activity_.dram_sectors += sectors;
    Traffic& traffic = activity_.traffic[Link::L2ToDram];
    traffic.*bytes += sectors * sector_bytes;
    traffic.busy_cycles += cycles;
}

double Dram::read(int slice, LineUse use, double now) {
    Channel& channel = channels_[slice % channels_.size()];
    const int sectors = sector_count(use.sectors);
    count(&Traffic::read_bytes, sectors, sectors * read_cycles_);
    // The controller reorders, so a request that waits for its bank does not hold up the bus.
    const double on_bus = take_bus(channel, sectors * read_cycles_, now);
    const double row_is_open = open_row(channel, use.line, now);
    return std::max(on_bus, row_is_open) + timing_.dram_latency + timing_.dram_latency_spread * remoteness_of(use.line);
}

void Dram::write(int slice, LineUse use, double now) {
    Channel& channel = channels_[slice % channels_.size()];
    const int sectors = sector_count(whole_bursts(use.sectors));
    count(&Traffic::written_bytes, sectors, sectors * write_cycles_);
    channel.gathered_writes += sectors * write_cycles_;
    if (channel.gathered_writes < timing_.dram_write_batch) return;
    take_bus(channel, channel.gathered_writes, now);
    channel.gathered_writes = 0;
}

Cycle Dram::move_in_bulk(std::int64_t Traffic::* direction, std::int64_t bytes) {
    if (bytes == 0) return 0;
    const std::int64_t sectors = divide_up<std::int64_t>(bytes, sector_bytes);
    const double per_sector = direction == &Traffic::read_bytes ? read_cycles_ : write_cycles_;
    const double busy_cycles = static_cast<double>(sectors) * per_sector;
    count(direction, sectors, busy_cycles);
    return static_cast<Cycle>(busy_cycles / timing_.dram_channels) + timing_.dram_latency;
}

}  // namespace warpglass
