#include "app/toolchain/source_tree.h"

#include <QDir>
#include <algorithm>

#include "app/common/files.h"
#include "app/common/qt_text.h"
#include "app/toolchain/notebook.h"

namespace warpglass {
namespace {

constexpr std::size_t most_files = 200;
// Deep, so that an include which climbs with ../ still lands inside the workspace.
const QString source_folder = "src/a/b/c/";
const QString alias_folder = "aliases/a/b/c/";
const QString stub_folder = "stubs/a/b/c/";

/// How the compiler is told of a folder to search. Where one folder lies inside another, the dot shows in a header's
/// path which of them it was found in.
QString searched(const QString& folder) { return QDir(folder).absolutePath() + "/."; }

}  // namespace

SourceTree::SourceTree(const CompileRequest& request, const Workspace& workspace)
    : request_(request), workspace_(workspace) {
    add(request.source);
    for (const SourceFile& header : request.headers) add(header);
}

void SourceTree::add(const SourceFile& file) {
    if (file_named(file.name) != nullptr) return;
    const bool is_written = workspace_.write(source_folder + qt(file.name), cell_as_source(file.text));
    if (is_written) files_.push_back(file);
}

Warnings SourceTree::adopt(const QStringList& paths) {
    QStringList folders = request_.include_folders;
    if (!request_.folder.isEmpty()) folders.prepend(request_.folder);
    Warnings notices;
    for (const QString& path : paths) {
        // The compiler spells a path as the folder that it searched, then the name that was included.
        const auto folder =
            std::ranges::find_if(folders, [&](const QString& each) { return path.startsWith(searched(each) + '/'); });
        if (folder == folders.end() || path.startsWith(workspace_.path("")) || files_.size() >= most_files) continue;
        const QString included_as = QDir::cleanPath(path.mid(searched(*folder).size() + 1));
        const std::string name = name_of_copy(*folder, included_as).toStdString();
        if (file_named(name) == nullptr) {
            const Result<TextFile> file = read_text_file(path, request_.encoding);
            if (!file) continue;
            add({name, file->text});
            if (file->notice) notices.push_back(*file->notice);
        }
        // Without an alias the compiler would miss the copy, and read the original.
        if (qt(name) != included_as)
            workspace_.write(alias_folder + included_as, fmt::format("#include \"{}\"\n", path_of(name).toStdString()));
    }
    return notices;
}

/// A header in or below the source's folder keeps its place there, through whichever folder it was found.
QString SourceTree::name_of_copy(const QString& found_in, const QString& included_as) const {
    if (request_.folder.isEmpty() || found_in == request_.folder) return included_as;
    const QString path = QDir::cleanPath(searched(found_in) + '/' + included_as);
    const QString from_source = QDir(request_.folder).relativeFilePath(path);
    const bool is_outside = from_source.startsWith("../") || QDir::isAbsolutePath(from_source);
    return is_outside ? included_as : from_source;
}

bool SourceTree::stub(const QString& header) {
    const bool is_new = stubs_.insert(header).second;
    return is_new && !QDir::isAbsolutePath(header) && workspace_.write(stub_folder + header, "");
}

void SourceTree::instantiate(const QStringList& instances) {
    has_instances_ = !instances.isEmpty();
    std::string lines;
    for (int i = 0; i < count_of(instances); ++i) {
        lines += fmt::format("void* warpglass_instance_{}() {{ return (void*)&{}; }}\n", i,
                             instances[i].simplified().toStdString());
    }
    workspace_.write(source_folder + qt(std::string(instances_file)), lines);
    workspace_.write(source_folder + "warpglass-main.cu",
                     fmt::format("#include \"{}\"\n#include \"{}\"\n", request_.source.name, instances_file));
}

const SourceFile* SourceTree::file_named(const std::string& name) const {
    const auto found = std::ranges::find(files_, name, &SourceFile::name);
    return found == files_.end() ? nullptr : &*found;
}

QString SourceTree::path_of(const std::string& name) const {
    return QDir::cleanPath(workspace_.path(source_folder + qt(name)));
}

std::optional<std::string> SourceTree::name_of(const std::string& path) const {
    const QString whole = QDir::cleanPath(QDir(workspace_.path(".")).absoluteFilePath(qt(path)));
    std::string name = QDir(workspace_.path(source_folder)).relativeFilePath(whole).toStdString();
    if (file_named(name) == nullptr && name != instances_file) return std::nullopt;
    return name;
}

QStringList SourceTree::arguments() const {
    const QString root = path_of(".");
    QStringList arguments{path_of(has_instances_ ? "warpglass-main.cu" : request_.source.name), "-I" + root};
    arguments << "-I" + workspace_.path(alias_folder);
    if (!request_.folder.isEmpty()) arguments << "-I" + searched(request_.folder);
    for (const QString& folder : request_.include_folders) arguments << "-I" + searched(folder);
    for (const QString& define : request_.defines) arguments << "-D" + define;
    return arguments << "-I" + workspace_.path(stub_folder);
}

}  // namespace warpglass
