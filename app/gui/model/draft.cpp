#include "app/gui/model/draft.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include "app/common/files.h"
#include "app/common/qt_text.h"

namespace warpglass {
namespace {

[[noreturn]] void refuse_to_replace(const QString& path) {
    const QString sentence = QCoreApplication::translate(
        "Draft", "The editor doesn't hold all of this file, so it is never written over. Save under another name.");
    reject(problem(ProblemKind::Worded, sentence.toStdString()).at({path.toStdString()}));
}

QByteArray encoded(const std::string& text, const TextFormat& format, const QString& path) {
    Result<QByteArray> bytes = encode_text(text, format);
    if (!bytes) reject(std::move(bytes.error()).at({path.toStdString()}));
    return *bytes;
}

SourceWrite source_write(const SourceDraft& draft, const QString& path) {
    SourceWrite write{path, encoded(draft.request.source.text, draft.format, path)};
    const bool is_own_file =
        !draft.path.isEmpty() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(draft.path);
    if (!is_own_file) return write;  // whoever chose the path has agreed to replace it
    const Result<TextFile> on_disk = read_text_file(path, draft.format.encoding);
    if (draft.is_lossy || (on_disk && on_disk->notice)) refuse_to_replace(path);
    write.replaces_other_text = !on_disk || on_disk->text != draft.text_on_disk;
    return write;
}

SourceWrite header_write(const SourceDraft& draft, const SourceFile& header, const QString& source_path) {
    QString path = draft.path_of(header);
    const bool came_from_there = !path.isEmpty();
    // A header that came inside someone's scenario must not choose where on this disk it is written.
    if (!came_from_there) path = QFileInfo(source_path).dir().filePath(QFileInfo(qt(header.name)).fileName());
    if (!QFileInfo::exists(path)) return {path, encoded(header.text, draft.format, path)};

    const Result<TextFile> on_disk = read_text_file(path, draft.format.encoding);
    if (came_from_there && on_disk && on_disk->notice) refuse_to_replace(path);
    const bool is_as_read = came_from_there && on_disk && on_disk->text == draft.headers_before_edit.at(header.name);
    const bool is_as_wanted = on_disk && on_disk->text == header.text;
    return {path, encoded(header.text, on_disk ? on_disk->format : draft.format, path), !is_as_read && !is_as_wanted};
}

}  // namespace

std::vector<SourceFile> SourceDraft::files() const {
    std::vector<SourceFile> all{request.source};
    all.insert(all.end(), request.headers.begin(), request.headers.end());
    return all;
}

QString SourceDraft::path_of(const SourceFile& header) const {
    return request.folder.isEmpty() ? QString() : QDir(request.folder).filePath(qt(header.name));
}

void SourceDraft::take_text_of(const TextFile& file) {
    request.source.text = file.text;
    text_on_disk = file.text;
    format = file.format;
    request.encoding = format.has_byte_order_mark ? QString() : format.encoding;
    is_lossy = file.notice.has_value();
    if (!request.folder.isEmpty()) {
        request.headers.clear();
        headers_before_edit.clear();
    }
    is_edited = false;
    is_unsaved = false;
    is_compiled = false;
    errors.clear();
}

SourceDraft draft_of(const std::shared_ptr<const Program>& program) {
    const ProgramText& text = program->text();
    SourceDraft draft{.is_ptx = text.sources.empty(), .program = program, .is_compiled = true};
    if (draft.is_ptx) {
        draft.request.source = {text.name, text.ptx[Build::AsWritten]};
    } else {
        draft.request.source = text.sources.front();
        draft.request.headers.assign(text.sources.begin() + 1, text.sources.end());
    }
    return draft;
}

Result<std::vector<SourceWrite>> writes_to_save(const SourceDraft& draft, const QString& path) {
    return attempt([&] {
        std::vector<SourceWrite> writes{source_write(draft, path)};
        for (const SourceFile& header : draft.request.headers) {
            if (draft.headers_before_edit.contains(header.name)) writes.push_back(header_write(draft, header, path));
        }
        return writes;
    });
}

}  // namespace warpglass
