#include "app/toolchain/notebook.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include "app/common/qt_text.h"
#include "core/scenario/json_reader.h"

namespace warpglass {
namespace {

struct Notebook {
    Q_DECLARE_TR_FUNCTIONS(Notebook)

public:
    std::vector<SourceFile> programs;
    std::vector<SourceFile> headers;
};

/// The format keeps a cell's text as one string, or as a list of lines that have their own line feeds.
std::string text_of_cell(const Json& cell) {
    const Json source = cell.value("source", Json());
    std::string text;
    for (const Json& line : source) {
        if (line.is_string()) text += line.get<std::string>();
    }
    return replaced(text, "\r\n", "\n");
}

Notebook read_notebook(const std::string& name, const std::string& text) {
    static const QRegularExpression magic(R"(\A\s*%%(\w+)([^\n]*))");
    static const QRegularExpression file_name(R"(([\w./+-]+\.(cu|cuh|h|hpp))\b)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    const Json json = parse_json(text, name);
    if (!json.is_object() || !json.value("cells", Json()).is_array())
        reject(problem(ProblemKind::BadField, "cells").at({name}));

    Notebook notebook;
    for (const Json& cell : json["cells"]) {
        if (!cell.is_object() || cell.value("cell_type", Json()) != "code") continue;
        const std::string code = text_of_cell(cell);
        const auto first_line = magic.match(qt(code));
        const auto file = file_name.match(first_line.captured(2));
        if (file.hasMatch()) {
            const SourceFile written{QFileInfo(file.captured(1)).fileName().toStdString(), code};
            if (file.captured(2) == "cu") {
                notebook.programs.push_back(written);
            } else {
                notebook.headers.insert(notebook.headers.begin(), written);  // the last cell to write it wins
            }
        } else if (first_line.captured(1) == "cu" || first_line.captured(1) == "cuda") {
            const std::string stem = QFileInfo(qt(name)).completeBaseName().toStdString();
            notebook.programs.push_back({fmt::format("{}_{}.cu", stem, notebook.programs.size() + 1), code});
        }
    }
    if (notebook.programs.empty()) {
        const QString why = Notebook::tr("no cell starts with %%cuda, %%cu or %%writefile NAME.cu");
        reject(problem(ProblemKind::Worded, why.toStdString()).at({name}));
    }
    return notebook;
}

}  // namespace

std::string cell_as_source(const std::string& text) {
    const std::size_t start = text.find_first_not_of(" \t\n");
    if (start == std::string::npos || text.compare(start, 2, "%%") != 0) return text;
    const std::size_t length = std::min(text.find('\n', start), text.size()) - start;
    return std::string(text).replace(start, length, length, ' ');
}

Result<std::vector<SourceFile>> notebook_cells(const std::string& name, const std::string& json) {
    return attempt([&] { return read_notebook(name, json).programs; });
}

Result<std::vector<SourceFile>> notebook_sources(const std::string& name, const std::string& json,
                                                 std::optional<int> cell) {
    return attempt([&] {
        Notebook notebook = read_notebook(name, json);
        const int count = count_of(notebook.programs);
        if (!cell && count > 1) {
            QStringList names;
            for (const SourceFile& program : notebook.programs)
                names << QString("%1 (%2)").arg(QString::number(names.size() + 1), qt(program.name));
            const QString why =
                Notebook::tr("several cells have CUDA; choose one with --cell: %1").arg(names.join(", "));
            reject(problem(ProblemKind::Worded, why.toStdString()).at({name}));
        }
        const int chosen = cell.value_or(1);
        if (chosen < 1 || chosen > count) reject(problem(ProblemKind::OutOfRange, "--cell", chosen, 1, count));
        notebook.headers.insert(notebook.headers.begin(), notebook.programs[chosen - 1]);
        return notebook.headers;
    });
}

}  // namespace warpglass
