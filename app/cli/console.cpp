#include "app/cli/console.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#endif

namespace warpglass::cli {

#ifdef _WIN32
Console::Console() : earlier_code_page_(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
}

Console::~Console() { SetConsoleOutputCP(earlier_code_page_); }
#else
Console::Console() = default;
Console::~Console() = default;
#endif

}  // namespace warpglass::cli
