#include "app/gui/widgets/glossary.h"

#include <QCollator>
#include <algorithm>
#include <array>

namespace warpglass {
namespace {

struct Source {
    const char* key;
    const char* term;
    const char* meaning;
};

constexpr auto sources = std::to_array<Source>({
    {"achieved-occupancy", QT_TRANSLATE_NOOP("Glossary", "Achieved occupancy"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The share of warp slots in use, averaged over a run. Gaps between blocks and the last wave "
                       "keep it below the theoretical figure.")},
    {"active", QT_TRANSLATE_NOOP("Glossary", "Active warp"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A warp that is resident on an SM, whether or not it can run. Some textbooks use the word for "
                       "lanes that are switched on.")},
    {"allocation-unit", QT_TRANSLATE_NOOP("Glossary", "Allocation unit"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Registers and shared memory are handed out in fixed steps, so a block's need is rounded up.")},
    {"alu", QT_TRANSLATE_NOOP("Glossary", "ALU"),
     QT_TRANSLATE_NOOP("Glossary", "Arithmetic logic unit: the part of an SM that adds, multiplies and compares.")},
    {"architecture", QT_TRANSLATE_NOOP("Glossary", "Architecture"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A generation of SM, named by its compute capability, such as sm_86. It fixes the limits that "
                       "decide occupancy.")},
    {"as-written", QT_TRANSLATE_NOOP("Glossary", "As written, optimized"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Two ways to compile. As written keeps the source's branches and loops; optimized is closer to "
                       "what a GPU would run.")},
    {"atomic", QT_TRANSLATE_NOOP("Glossary", "Atomic"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "An instruction that reads, changes and writes memory in one step that no other thread can interrupt.")},
    {"bandwidth", QT_TRANSLATE_NOOP("Glossary", "Bandwidth"),
     QT_TRANSLATE_NOOP("Glossary", "How many bytes memory can move in a given time.")},
    {"bank", QT_TRANSLATE_NOOP("Glossary", "Bank, bank conflict"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Shared memory has 32 banks, each serving one word at a time. Lanes that want different words "
                       "of one bank conflict, and take turns.")},
    {"barrier", QT_TRANSLATE_NOOP("Glossary", "Barrier"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A point, such as __syncthreads(), at which a warp waits for the rest of its block. From sm_90 "
                       "on, an SM's barriers can limit occupancy.")},
    {"block", QT_TRANSLATE_NOOP("Glossary", "Block (CTA)"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A group of up to 1024 threads that runs on one SM, shares memory and can meet at barriers. "
                       "Also called a cooperative thread array.")},
    {"block-slot", QT_TRANSLATE_NOOP("Glossary", "Block slot"),
     QT_TRANSLATE_NOOP("Glossary", "An SM tracks a fixed number of blocks, however small they are.")},
    {"block-target", QT_TRANSLATE_NOOP("Glossary", "Block target"),
     QT_TRANSLATE_NOOP("Glossary",
                       "How many blocks a policy lets run on an SM. Those beyond it are paused or kept waiting.")},
    {"branch-efficiency", QT_TRANSLATE_NOOP("Glossary", "Branch efficiency"),
     QT_TRANSLATE_NOOP("Glossary", "The share of executed branches that did not split a warp.")},
    {"cache-line", QT_TRANSLATE_NOOP("Glossary", "Cache line"),
     QT_TRANSLATE_NOOP("Glossary", "The aligned 128 bytes that a cache keeps under one address.")},
    {"cache-sensitive", QT_TRANSLATE_NOOP("Glossary", "Cache-sensitive"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "A kernel whose warps push each other's data out of the cache, so that fewer of them run faster.")},
    {"carveout", QT_TRANSLATE_NOOP("Glossary", "Carveout"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The part of an SM's fast memory that serves as shared memory. The rest is L1 cache.")},
    {"ccws", QT_TRANSLATE_NOOP("Glossary", "CCWS"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Cache-conscious wavefront scheduling, a research proposal: it favours warps that lose cached "
                       "data, by holding back the others' loads.")},
    {"clock", QT_TRANSLATE_NOOP("Glossary", "Core clock, memory clock"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The rates at which the SMs and the memory work. A higher clock needs a higher voltage, and so "
                       "more energy for the same work.")},
    {"coalescing", QT_TRANSLATE_NOOP("Glossary", "Coalescing"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Merging a warp's memory accesses into one request for each cache line that they touch.")},
    {"compute-intensive", QT_TRANSLATE_NOOP("Glossary", "Compute-intensive"),
     QT_TRANSLATE_NOOP("Glossary", "A kernel that is limited by the speed of its arithmetic.")},
    {"cycle", QT_TRANSLATE_NOOP("Glossary", "Cycle"),
     QT_TRANSLATE_NOOP("Glossary", "One tick of the core clock. A scheduler can start one instruction in each.")},
    {"deadlock", QT_TRANSLATE_NOOP("Glossary", "Deadlock"),
     QT_TRANSLATE_NOOP("Glossary", "Threads wait for each other, so that none can ever go on.")},
    {"distributor", QT_TRANSLATE_NOOP("Glossary", "Block distributor"),
     QT_TRANSLATE_NOOP("Glossary", "The unit that hands waiting blocks to SMs that have room.")},
    {"divergence", QT_TRANSLATE_NOOP("Glossary", "Divergence"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Lanes of one warp take different paths at a branch, so the warp splits. The paths run in turn, "
                       "with the other lanes switched off.")},
    {"dram", QT_TRANSLATE_NOOP("Glossary", "Global memory (DRAM)"),
     QT_TRANSLATE_NOOP("Glossary", "The GPU's large, slow main memory, which all threads can reach.")},
    {"dyncta", QT_TRANSLATE_NOOP("Glossary", "DYNCTA"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A research proposal in which each SM raises or lowers its block count, going by its idle "
                       "cycles and its memory delay.")},
    {"eligible", QT_TRANSLATE_NOOP("Glossary", "Eligible warp"),
     QT_TRANSLATE_NOOP("Glossary",
                       "An active warp whose next instruction could start in this cycle. Shown in pale green when the "
                       "scheduler picked another.")},
    {"epoch", QT_TRANSLATE_NOOP("Glossary", "Epoch"),
     QT_TRANSLATE_NOOP("Glossary", "The stretch of cycles over which a policy counts before it decides.")},
    {"equalizer", QT_TRANSLATE_NOOP("Glossary", "Equalizer"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "A research proposal that tunes block counts and clocks during a run, either for speed or to save energy.")},
    {"execution-stall", QT_TRANSLATE_NOOP("Glossary", "Execution stall"),
     QT_TRANSLATE_NOOP("Glossary", "The warp needs the result of earlier arithmetic.")},
    {"fetch-stall", QT_TRANSLATE_NOOP("Glossary", "Fetch stall"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The warp's next instruction has not been fetched: it has just started or branched, or its buffer is empty.")},
    {"global-index", QT_TRANSLATE_NOOP("Glossary", "Global index"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A thread's position in the whole grid: its block's index times the block size, plus its index "
                       "in the block.")},
    {"grid", QT_TRANSLATE_NOOP("Glossary", "Grid"), QT_TRANSLATE_NOOP("Glossary", "All the blocks of one launch.")},
    {"gto", QT_TRANSLATE_NOOP("Glossary", "Greedy, then oldest (GTO)"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "A scheduler that keeps issuing from one warp until it stalls, and then takes the oldest eligible warp.")},
    {"held-back", QT_TRANSLATE_NOOP("Glossary", "Held back"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The warp is ready to load, and CCWS bars it, to keep other warps' lines in the L1.")},
    {"hyper-q", QT_TRANSLATE_NOOP("Glossary", "Hyper-Q"),
     QT_TRANSLATE_NOOP("Glossary",
                       "32 hardware queues in place of one, so that a waiting kernel doesn't hold up other streams.")},
    {"independent", QT_TRANSLATE_NOOP("Glossary", "Independent thread scheduling"),
     QT_TRANSLATE_NOOP("Glossary",
                       "From Volta on, each thread has its own program counter. Paths still take turns, but one can "
                       "yield to another.")},
    {"issued", QT_TRANSLATE_NOOP("Glossary", "Issued warp"),
     QT_TRANSLATE_NOOP("Glossary", "The eligible warp that a scheduler picked in this cycle. Its instruction starts.")},
    {"issue-slot", QT_TRANSLATE_NOOP("Glossary", "Issue slot"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "One scheduler's chance to start an instruction in one cycle. It is wasted when no warp is eligible.")},
    {"kernel", QT_TRANSLATE_NOOP("Glossary", "Kernel"),
     QT_TRANSLATE_NOOP("Glossary", "A function that the GPU runs once for each thread of a launch.")},
    {"l1", QT_TRANSLATE_NOOP("Glossary", "L1 cache"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A small, fast cache in each SM. A load that finds its data there hits; otherwise it misses.")},
    {"l2", QT_TRANSLATE_NOOP("Glossary", "L2 cache"),
     QT_TRANSLATE_NOOP("Glossary", "A larger cache that all SMs share, in front of global memory.")},
    {"lane", QT_TRANSLATE_NOOP("Glossary", "Lane"),
     QT_TRANSLATE_NOOP("Glossary", "One of the 32 positions in a warp. Each holds one thread.")},
    {"latency", QT_TRANSLATE_NOOP("Glossary", "Latency"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The cycles from an instruction's start until its result can be used. A GPU hides it by running "
                       "other warps.")},
    {"launch", QT_TRANSLATE_NOOP("Glossary", "Launch"),
     QT_TRANSLATE_NOOP("Glossary", "One start of a kernel, with a grid, a block size and arguments.")},
    {"launch-bounds", QT_TRANSLATE_NOOP("Glossary", "Launch bounds"),
     QT_TRANSLATE_NOOP("Glossary",
                       "__launch_bounds__ tells the compiler the block size and how many blocks should fit, so that it "
                       "limits the registers.")},
    {"load-store-unit", QT_TRANSLATE_NOOP("Glossary", "Load/store unit"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The part of an SM that carries out memory accesses, in order, from a short queue.")},
    {"lrr", QT_TRANSLATE_NOOP("Glossary", "Loose round-robin (LRR)"),
     QT_TRANSLATE_NOOP("Glossary", "A scheduler that takes the next eligible warp after the one that issued last.")},
    {"memory-intensive", QT_TRANSLATE_NOOP("Glossary", "Memory-intensive"),
     QT_TRANSLATE_NOOP("Glossary", "A kernel that is limited by memory bandwidth.")},
    {"memory-stall", QT_TRANSLATE_NOOP("Glossary", "Memory stall"),
     QT_TRANSLATE_NOOP("Glossary", "The warp needs a value that is still on its way from memory.")},
    {"model-time", QT_TRANSLATE_NOOP("Glossary", "Model time"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Cycles, microseconds and energy as this simulator works them out. Use them to compare runs; "
                       "they are not measurements of hardware.")},
    {"occupancy", QT_TRANSLATE_NOOP("Glossary", "Occupancy"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Resident warps as a share of an SM's warp slots. Theoretical occupancy is the most that a "
                       "launch's needs allow.")},
    {"paused", QT_TRANSLATE_NOOP("Glossary", "Paused"),
     QT_TRANSLATE_NOOP("Glossary", "A policy has paused the warp's block. It keeps its resources and issues nothing.")},
    {"ptx", QT_TRANSLATE_NOOP("Glossary", "PTX"),
     QT_TRANSLATE_NOOP("Glossary",
                       "NVIDIA's portable assembly language, which this simulator runs. The tool ptxas turns it into "
                       "machine code and assigns registers.")},
    {"race", QT_TRANSLATE_NOOP("Glossary", "Race"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Two threads use one place in memory, one of them writes, and nothing orders them. The result "
                       "can change from run to run.")},
    {"reduction", QT_TRANSLATE_NOOP("Glossary", "Reduction"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Combining many values into one, such as their sum, in rounds that each halve their number.")},
    {"registers", QT_TRANSLATE_NOOP("Glossary", "Registers"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A thread's own fastest storage. Every resident warp keeps its registers, which is why "
                       "switching warps is free.")},
    {"roofline", QT_TRANSLATE_NOOP("Glossary", "Roofline"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The most operations a second that a GPU can reach. With few operations per byte, memory sets "
                       "the limit; with many, arithmetic does.")},
    {"round-robin", QT_TRANSLATE_NOOP("Glossary", "Round-robin, most room"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Two ways to place blocks: on the SMs in turn, as in textbooks, or on the SM that could hold "
                       "the most, as measured on hardware.")},
    {"scheduler", QT_TRANSLATE_NOOP("Glossary", "Warp scheduler"),
     QT_TRANSLATE_NOOP("Glossary", "The part of an SM that picks, in each cycle, one eligible warp to issue.")},
    {"sector", QT_TRANSLATE_NOOP("Glossary", "Sector"),
     QT_TRANSLATE_NOOP("Glossary", "A quarter of a cache line: 32 bytes, the least that is fetched from memory.")},
    {"select", QT_TRANSLATE_NOOP("Glossary", "Predicate, select"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A predicate is a true-or-false value in each lane. A select uses it to pick one of two values, "
                       "with no branch.")},
    {"shared-memory", QT_TRANSLATE_NOOP("Glossary", "Shared memory"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Fast memory in the SM that a block's threads share. Its static size is fixed in the code, and "
                       "its dynamic size at the launch.")},
    {"sm", QT_TRANSLATE_NOOP("Glossary", "SM"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "Streaming multiprocessor: one of a GPU's processors. It holds several blocks and interleaves their warps.")},
    {"spill", QT_TRANSLATE_NOOP("Glossary", "Spill"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A value that the compiler moves to slow local memory because registers ran out. Spills are not "
                       "modelled here.")},
    {"stack", QT_TRANSLATE_NOOP("Glossary", "Reconvergence stack"),
     QT_TRANSLATE_NOOP("Glossary",
                       "How a warp tracks its paths before Volta. Each entry has the next instruction, the point where "
                       "it rejoins, and its lanes.")},
    {"stall", QT_TRANSLATE_NOOP("Glossary", "Stall"),
     QT_TRANSLATE_NOOP("Glossary", "A cycle in which an active warp can't issue.")},
    {"stand-in", QT_TRANSLATE_NOOP("Glossary", "Stand-in kernel"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Runs in place of an imported kernel whose code is missing. Its occupancy is real; it is never "
                       "given a time.")},
    {"stream", QT_TRANSLATE_NOOP("Glossary", "Stream"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A queue of launches that run in order. Launches in different streams may overlap.")},
    {"textbook", QT_TRANSLATE_NOOP("Glossary", "Textbook GPU"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The simplified GPU of tutorials: plain division, four SMs, one scheduler each, and short latencies.")},
    {"thrashing", QT_TRANSLATE_NOOP("Glossary", "Thrashing"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Data is pushed out of a cache before it is used again, so nearly every access misses.")},
    {"thread", QT_TRANSLATE_NOOP("Glossary", "Thread"),
     QT_TRANSLATE_NOOP("Glossary", "One run of a kernel, with its own index and registers.")},
    {"throttled", QT_TRANSLATE_NOOP("Glossary", "Throttled"),
     QT_TRANSLATE_NOOP("Glossary", "The warp is ready, but the unit that it needs is full.")},
    {"throttling", QT_TRANSLATE_NOOP("Glossary", "CTA throttling"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Running fewer blocks on an SM than would fit, to ease the pressure on caches and memory.")},
    {"two-level", QT_TRANSLATE_NOOP("Glossary", "Two-level scheduler"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "Only a small pool of warps competes to issue. One that waits for memory is swapped for another.")},
    {"unsaturated", QT_TRANSLATE_NOOP("Glossary", "Unsaturated"),
     QT_TRANSLATE_NOOP("Glossary", "A kernel whose warps mostly wait for data while no unit is full.")},
    {"warp", QT_TRANSLATE_NOOP("Glossary", "Warp"),
     QT_TRANSLATE_NOOP("Glossary", "32 consecutive threads of a block, which run each instruction together.")},
    {"warp-efficiency", QT_TRANSLATE_NOOP("Glossary", "Warp efficiency"),
     QT_TRANSLATE_NOOP("Glossary", "The lanes at work in an average issued instruction, as a share of 32.")},
    {"warp-slot", QT_TRANSLATE_NOOP("Glossary", "Warp slot"),
     QT_TRANSLATE_NOOP("Glossary", "An SM's place for one resident warp. Occupancy is the share of slots in use.")},
    {"wave", QT_TRANSLATE_NOOP("Glossary", "Wave, tail"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "A wave is as many blocks as the whole GPU holds at once. A last wave that is only part full is the tail.")},
});

const Source* source_of(const QString& key) {
    const auto found =
        std::ranges::find_if(sources, [&](const Source& each) { return key == QLatin1String(each.key); });
    return found == sources.end() ? nullptr : &*found;
}

}  // namespace

std::vector<GlossaryEntry> Glossary::entries() {
    std::vector<GlossaryEntry> entries;
    for (const Source& source : sources) entries.push_back({source.key, tr(source.term), tr(source.meaning)});
    const QCollator order;
    std::ranges::sort(entries, std::cref(order), &GlossaryEntry::term);
    return entries;
}

QString Glossary::meaning(const QString& key) {
    const Source* source = source_of(key);
    return source == nullptr ? QString() : tr(source->meaning);
}

QString Glossary::tip(const QString& key) {
    const Source* source = source_of(key);
    return source == nullptr ? QString() : tr(source->term) + '\n' + tr(source->meaning);
}

}  // namespace warpglass
