#include "app/cli/output.h"

#include <cstdio>
#include <iostream>
#include <mutex>
#include <set>

#include "app/common/messages.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace warpglass::cli {
namespace {

bool errors_go_to_a_terminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace

void print(const std::string& text) { std::cout << text; }

void print_line(const QString& line) { std::cout << line.toStdString() << '\n'; }

void remark(const QString& line) {
    show_status({});
    std::cerr << line.toStdString() + '\n';
}

void show_status(const QString& line) {
    static std::mutex mutex;
    static qsizetype shown_length = 0;
    const std::scoped_lock lock(mutex);
    if (!errors_go_to_a_terminal() || (line.isEmpty() && shown_length == 0)) return;
    // Spaces wipe the last line on any terminal, which escape codes don't.
    std::cerr << '\r' + line.leftJustified(shown_length).toStdString() + '\r';
    shown_length = line.size();
}

void remark_once(const QString& line) {
    static std::set<QString> said;
    const bool is_new = said.insert(line).second;
    if (is_new) remark(line);
}

void warn(const Warnings& warnings) {
    for (const Problem& warning : warnings)
        remark_once(Messages::place(warning.place) + ": warning: " + Messages::cause(warning));
}

void print_json(const Json& json) { print(json_text(json)); }

void print_table(const std::vector<QStringList>& rows) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) line += row[i].leftJustified(widths[i] + 2);
        while (line.endsWith(' ')) line.chop(1);
        print_line(line);
    }
}

void print_answer(bool as_json, const Json& json, const std::vector<QStringList>& rows) {
    if (as_json) {
        print_json(json);
    } else {
        print_table(rows);
    }
}

}  // namespace warpglass::cli
