// A program that calls the CUDA runtime at random, and with the wrong arguments that people pass.

#include <sys/mman.h>

#include <QTemporaryDir>
#include <stdexcept>

#include "app/runtime/session.h"
#include "app/toolchain/program_run_text.h"
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using runtime::address_of;
using runtime::pointer_to;
using runtime::Session;

constexpr std::size_t host_bytes = 1 << 16;
constexpr int most_calls = 200;

/// Nothing is mapped near it, so the runtime can tell a copy that runs over its end.
void* host_memory() {
    static void* const pages = mmap(pointer_to(std::uint64_t{1} << 45), host_bytes, PROT_READ | PROT_WRITE,
                                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages;
}

class Choices {
public:
    explicit Choices(std::string_view bytes) : bytes_(bytes) {}

    bool are_left() const { return !bytes_.empty(); }
    unsigned below(std::size_t count) {
        if (bytes_.empty()) return 0;
        const auto byte = static_cast<unsigned char>(bytes_.front());
        bytes_.remove_prefix(1);
        return byte % count;
    }
    template <class T>
    T among(const std::vector<T>& values) {
        return values[below(values.size())];
    }
    int number() {
        return among<int>({0, 1, 2, 8, 16, 32, 33, 100, 1024, 1025, 49152, 65536, -1, INT32_MAX, INT32_MIN});
    }
    /// None is both large and legal, which would only slow the search down.
    std::size_t size() {
        const auto usual = among<std::int64_t>({0, 1, 4, 16, 256, 1000, 4096, 65536, -1, -4096, 1LL << 35, INT64_MIN});
        return static_cast<std::size_t>(usual) + among<std::size_t>({0, 0, 0, 1, 4});
    }
    dim3 shape() {
        const std::vector<unsigned> sides{1, 1, 1, 2, 0, 1U << 31, UINT32_MAX};
        return {among<unsigned>({1, 2, 3, 32, 33, 0, UINT32_MAX}), among(sides), among(sides)};
    }

private:
    std::string_view bytes_;
};

class RandomProgram {
public:
    explicit RandomProgram(Choices& choices) : choose_(choices) {
        runtime::Registry& registry = Session::current().registry;
        registry.add_kernel(stubs_.data(), 0, "add");
        registry.add_kernel(&stubs_[1], 0, "fetch");
        registry.add_variable(&stubs_[2], 0, "table", 64);
        registry.add_variable(&stubs_[3], 0, "scale", 4);
    }

    cudaError_t call() {
        switch (choose_.below(7)) {
            case 0: return allocate();
            case 1: return release();
            case 2: return copy();
            case 3: return order();
            case 4: return launch();
            case 5: return make_texture();
            default: return ask();
        }
    }

private:
    struct Block {
        void* first = nullptr;
        std::size_t bytes = 0;
    };

    /// Into a block or just past it, whether or not it has been freed.
    void* pointer() {
        const Block block = choose_.among(blocks_);
        const auto offset = choose_.among<std::size_t>({0, 0, 0, 1, 4, block.bytes / 2, block.bytes});
        return pointer_to(address_of(block.first) + std::min(offset, block.bytes));
    }
    const void* stub() { return &stubs_.at(choose_.below(stubs_.size())); }
    cudaStream_t stream() { return choose_.among(streams_); }
    cudaEvent_t event() { return choose_.among(events_); }

    cudaError_t allocate() {
        const std::size_t bytes = choose_.size();
        Block& block = blocks_.emplace_back();
        cudaError_t error = cudaSuccess;
        switch (choose_.below(4)) {
            case 0: error = cudaMalloc(&block.first, bytes); break;
            case 1: error = cudaMallocManaged(&block.first, bytes); break;
            case 2: error = cudaHostAlloc(&block.first, bytes, 0); break;
            default: return cudaHostRegister(pointer(), bytes, 0);
        }
        if (error == cudaSuccess) block.bytes = bytes;
        return error;
    }

    cudaError_t release() {
        void* first = pointer();
        switch (choose_.below(6)) {
            case 0: return cudaFree(first);
            case 1: return cudaFreeHost(first);
            case 2: return cudaHostUnregister(first);
            case 3: return cudaFreeAsync(first, stream());
            case 4: return cudaDestroyTextureObject(choose_.among(textures_));
            default: return cudaDeviceReset();
        }
    }

    cudaError_t copy() {
        void* to = pointer();
        const void* from = pointer();
        const std::size_t bytes = choose_.size();
        const std::array other{choose_.size(), choose_.size(), choose_.size()};
        const auto kind = static_cast<cudaMemcpyKind>(choose_.below(6));
        switch (choose_.below(9)) {
            case 0: return cudaMemcpy(to, from, bytes, kind);
            case 1: return cudaMemcpyAsync(to, from, bytes, kind, stream());
            case 2: return cudaMemcpy2D(to, other[0], from, other[1], bytes, other[2], kind);
            case 3: return cudaMemcpy2DAsync(to, other[0], from, other[1], bytes, other[2], kind, stream());
            case 4: return cudaMemcpyToSymbol(stub(), from, bytes, other[0], kind);
            case 5: return cudaMemcpyFromSymbol(to, stub(), bytes, other[0], kind);
            case 6: return cudaMemset(to, 1, bytes);
            case 7: return cudaMemset2DAsync(to, other[0], 1, bytes, other[1], stream());
            default:
                warpglassDeviceBytes(to, bytes, kind == cudaMemcpyDefault, "cublasSaxpy", {});
                return cudaPeekAtLastError();
        }
    }

    cudaError_t order() {
        cudaStream_t queue = stream();
        cudaEvent_t mark = event();
        float milliseconds = 0;
        switch (choose_.below(10)) {
            case 0: return cudaStreamCreateWithFlags(&streams_.emplace_back(), choose_.below(2));
            case 1: return cudaEventCreateWithFlags(&events_.emplace_back(), choose_.below(4));
            case 2: return cudaStreamDestroy(queue);
            case 3: return cudaEventDestroy(mark);
            case 4: return cudaStreamSynchronize(queue);
            case 5: return cudaEventSynchronize(mark);
            case 6: return cudaStreamWaitEvent(queue, mark);
            case 7: return cudaEventRecord(mark, queue);
            case 8: return cudaEventElapsedTime(&milliseconds, mark, event());
            default: return cudaDeviceSynchronize();
        }
    }

    cudaError_t launch() {
        const void* kernel = stub();
        std::uint64_t in = kernel == &stubs_[1] ? choose_.among(textures_) : address_of(pointer());
        void* out = pointer();
        int count = choose_.number();
        std::array<void*, 3> arguments{&in, static_cast<void*>(&out), &count};
        const std::array shapes{choose_.shape(), choose_.shape()};
        const std::size_t dynamic_smem = choose_.size();
        const bool has_arguments = choose_.below(16) != 15;
        return cudaLaunchKernel(kernel, shapes[0], shapes[1], has_arguments ? arguments.data() : nullptr, dynamic_smem,
                                stream());
    }

    cudaError_t make_texture() {
        const cudaChannelFormatDesc format{choose_.number(), choose_.number(), choose_.number(), choose_.number(),
                                           static_cast<cudaChannelFormatKind>(choose_.below(4))};
        cudaArray rows{pointer(), format, choose_.size(), choose_.size(), choose_.size()};
        cudaResourceDesc resource{.resType = static_cast<cudaResourceType>(choose_.below(4))};
        if (resource.resType == cudaResourceTypeLinear) {
            resource.res.linear = {rows.texels, format, rows.width};
        } else if (resource.resType == cudaResourceTypePitch2D) {
            resource.res.pitch2D = {rows.texels, format, rows.width, rows.height, rows.pitch};
        } else {
            resource.res.array.array = &rows;
        }
        const auto mode = static_cast<cudaTextureAddressMode>(choose_.below(4));
        const cudaTextureDesc sampling{.addressMode = {mode, mode, mode},
                                       .filterMode = static_cast<cudaTextureFilterMode>(choose_.below(2)),
                                       .readMode = static_cast<cudaTextureReadMode>(choose_.below(2)),
                                       .normalizedCoords = choose_.number()};
        return cudaCreateTextureObject(&textures_.emplace_back(), &resource, &sampling, nullptr);
    }

    cudaError_t ask() {
        const void* kernel = stub();
        const int number = choose_.number();
        std::size_t bytes = choose_.size();
        std::array<int, 2> answers{};
        cudaFuncAttributes function{};
        cudaPointerAttributes memory{};
        cudaDeviceProp card{};
        switch (choose_.below(12)) {
            case 0: return cudaFuncGetAttributes(&function, kernel);
            case 1: return cudaFuncSetAttribute(kernel, static_cast<cudaFuncAttribute>(choose_.below(16)), number);
            case 2: return cudaOccupancyMaxActiveBlocksPerMultiprocessor(answers.data(), kernel, number, bytes);
            case 3: return cudaOccupancyMaxPotentialBlockSize(answers.data(), &answers[1], kernel, bytes, number);
            case 4: return cudaPointerGetAttributes(&memory, pointer());
            case 5: return cudaGetSymbolAddress(&blocks_.emplace_back().first, kernel);
            case 6: return cudaGetSymbolSize(&bytes, kernel);
            case 7: return cudaGetDeviceProperties(&card, number);
            case 8: return cudaDeviceGetAttribute(answers.data(), static_cast<cudaDeviceAttr>(choose_.below(128)), 0);
            case 9: return cudaDeviceSetLimit(static_cast<cudaLimit>(choose_.below(4)), bytes);
            case 10: return cudaDeviceGetLimit(&bytes, static_cast<cudaLimit>(choose_.below(4)));
            default: return cudaGetLastError();
        }
    }

    Choices& choose_;
    std::array<char, 5> stubs_{};  ///< Two kernels, two variables, and one that is neither.
    std::vector<Block> blocks_{{}, {host_memory(), host_bytes}};
    std::vector<cudaStream_t> streams_{nullptr};
    std::vector<cudaEvent_t> events_{nullptr};
    std::vector<unsigned long long> textures_{0};
};

class JobFolder {
public:
    explicit JobFolder(bool checks)
        : job_{.programs = {ptx_program(data_text("runtime_kernels.ptx"))},
               .build = Build::AsWritten,
               .checks = checks} {
        std::ofstream(path() / job_file, std::ios::binary) << job_text(job_);
    }

    std::filesystem::path path() const { return folder_.path().toStdString(); }

    void read_events_back() const {
        std::ifstream events(path() / events_file, std::ios::binary);
        std::ifstream memory(path() / memory_file, std::ios::binary);
        for (std::string line; std::getline(events, line);) {
            const std::optional<ProgramEvent> event = read_event(line, job_.programs, memory);
            if (!event) throw std::logic_error("an event does not read back: " + line);
            if (const auto* finding = std::get_if<HostFinding>(&*event)) ProgramRunText::of(*finding);
        }
    }

private:
    QTemporaryDir folder_;
    RunnerJob job_;
};

}  // namespace

void fuzz_runtime(std::string_view bytes) {
    static const JobFolder checked(true);
    static const JobFolder unchecked(false);
    Choices choices(bytes);
    const JobFolder& folder = choices.below(2) == 0 ? checked : unchecked;
    Session::open(folder.path());

    RandomProgram program(choices);
    for (int calls = 0; calls < most_calls && choices.are_left(); ++calls) {
        const std::string_view name = cudaGetErrorName(program.call());
        if (!name.starts_with("cuda")) throw std::logic_error("a call gave an error that CUDA lacks");
    }

    cudaDeviceReset();
    std::size_t free = 0;
    std::size_t total = 0;
    if (cudaMemGetInfo(&free, &total) != cudaSuccess || free != total) throw std::logic_error("a reset left memory");
    folder.read_events_back();
}

}  // namespace warpglass::test
