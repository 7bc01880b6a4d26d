// Stands in for LLVM's clang++.exe under wine. It has Linux's clang do the work, with Windows as its default target.
// Wine starts Linux's programs, but can't wait for one or read its output, so those come back in files.
//
// Paths are rewritten both ways. Never link a drive's name to its folder instead: wine takes a link for a folder, and
// so empties the link's target when the workspace is removed.

#include <process.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <thread>

namespace {

void replace_all(std::string& text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

std::string text_of(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

int main(int argc, char** argv) {
    const std::string prefix = std::getenv("WINEPREFIX");
    const std::string drive = prefix + "/drive_c/";
    const std::string name = "clang-" + std::to_string(_getpid());
    const std::string job = "C:/" + name;

    std::string arguments;
    for (int i = 1; i < argc; ++i) arguments.append(argv[i]).push_back('\0');
    replace_all(arguments, "C:/", drive);
    std::ofstream(job + ".arguments", std::ios::binary) << arguments;
    std::ofstream(job + ".sh", std::ios::binary)
        << "xargs -0 /usr/bin/clang++ --target=x86_64-pc-windows-msvc <$1.arguments >$1.output 2>&1\n"
        << "echo $? >$1.ended; mv $1.ended $1.status\n";
    _spawnl(_P_NOWAIT, "Z:/bin/sh", "sh", (drive + name + ".sh").c_str(), (drive + name).c_str(), nullptr);
    while (!std::filesystem::exists(job + ".status")) std::this_thread::sleep_for(std::chrono::milliseconds(10));

    const auto with_drive = [&](const std::string& path) {
        std::string text = text_of(path);
        replace_all(text, drive, "C:/");
        return text;
    };
    for (int i = 1; i + 1 < argc; ++i) {
        if (argv[i] != std::string("-o") && argv[i] != std::string("-MF")) continue;
        const std::string text = with_drive(argv[i + 1]);
        if (!text.empty()) std::ofstream(argv[i + 1], std::ios::binary) << text;
    }
    std::cerr << with_drive(job + ".output");
    const bool has_succeeded = text_of(job + ".status") == "0\n";
    for (const char* ending : {".arguments", ".sh", ".output", ".status"}) std::filesystem::remove(job + ending);
    return has_succeeded ? 0 : 1;
}
