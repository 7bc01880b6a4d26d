// warpglass-runner FOLDER NAME [ARGUMENT...]: the child process of `exec`. It loads the program that was built in
// FOLDER, serves its calls of the CUDA runtime, and calls its main().

#include <dlfcn.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "app/runtime/session.h"

namespace warpglass::runtime {
namespace {

constexpr int exit_not_linked = 2;

/// The process is about to die, so this does what a signal handler otherwise mustn't.
void explain_crash(int, siginfo_t* signal, void*) {
    Session& session = Session::current();
    const Memory::Block* block = session.memory.block_at(address_of(signal->si_addr));
    if (block != nullptr && block->kind == MemoryKind::Device) {
        session.reporter.find({HostMistake::DevicePointerOnHost, block->allocated});
    } else if (block != nullptr && block->freed) {
        session.reporter.find({HostMistake::UseAfterFree, block->allocated, "main", *block->freed});
    }
    std::fflush(stdout);
}

void watch_for_crashes() {
    struct sigaction action{};
    action.sa_sigaction = explain_crash;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_RESETHAND);
    sigaction(SIGSEGV, &action, nullptr);
}

/// A program that gives up after an error has not leaked.
bool has_succeeded = false;

void report_leaks() {
    Session& session = Session::current();
    if (has_succeeded && session.sticky_error == cudaSuccess) session.memory.report_leaks();
}

int run(int argc, char** argv) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    // As on a terminal, so that the window shows each line when it is printed.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    const std::filesystem::path folder = argv[1];
    Session::open(folder);
    watch_for_crashes();
    // Registered first, so that it comes after the destructors of the program's own globals.
    std::atexit(report_leaks);

    void* program = dlopen((folder / program_file).c_str(), RTLD_NOW);
    void* entry = program == nullptr ? nullptr : dlsym(program, "main");
    if (entry == nullptr) {
        Session::current().reporter.send(
            ProgramNotice{.kind = ProgramNotice::Kind::NotLinked, .subject = program == nullptr ? dlerror() : "main"});
        return exit_not_linked;
    }
    const int status = reinterpret_cast<int (*)(int, char**)>(entry)(argc - 2, argv + 2);
    has_succeeded = status == 0;
    return status;
}

}  // namespace
}  // namespace warpglass::runtime

// NOLINTNEXTLINE(bugprone-exception-escape): the program's own exceptions must end it as they would alone
int main(int argc, char** argv) {
    if (argc >= 3) return warpglass::runtime::run(argc, argv);
    std::fputs("This is a part of Warpglass. To run a program, use: warpglass-cli exec FILE.cu\n", stderr);
    return EXIT_FAILURE;
}
