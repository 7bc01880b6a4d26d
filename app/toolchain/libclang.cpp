#include "app/toolchain/libclang.h"

#include <QDir>
#include <QLibrary>

#include "app/toolchain/process.h"

namespace warpglass {
namespace {

/// The resource folder is PREFIX/lib/clang/VERSION. The library lies in PREFIX/lib, or on Windows in PREFIX/bin.
QString library_beside(const QString& resource_folder) {
    const QStringList names{"libclang.so*", "libclang-[0-9]*.so*", "libclang.dylib", "libclang.[0-9]*.dylib",
                            "libclang.dll"};
    for (const char* folder : {"/../..", "/../../../lib64", "/../../../bin"}) {
        const QFileInfoList found = QDir(resource_folder + folder).entryInfoList(names, QDir::Files);
        if (!found.isEmpty()) return found.front().canonicalFilePath();
    }
    return {};
}

template <class Function>
bool resolve(QLibrary& library, const char* name, Function& function) {
    function = reinterpret_cast<Function>(library.resolve(name));
    return function != nullptr;
}

Libclang load() {
    Libclang api;
    const QString clang = find_clang();
    if (clang.isEmpty()) return api;
    api.resource_folder = run_tool(clang, {"-print-resource-dir"}, {}, {}).messages.trimmed();
    QLibrary library(library_beside(api.resource_folder));
    api.is_loaded = true;
#define WARPGLASS_RESOLVE(name) api.is_loaded &= resolve(library, "clang_" #name, api.name);
    WARPGLASS_LIBCLANG_FUNCTIONS(WARPGLASS_RESOLVE)
#undef WARPGLASS_RESOLVE
    return api;
}

}  // namespace

const Libclang& libclang() {
    static const Libclang api = load();
    return api;
}

}  // namespace warpglass
