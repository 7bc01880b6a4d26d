#include "app/cli/output.h"

#include <iostream>
#include <set>

#include "app/common/messages.h"

namespace warpglass::cli {

void print(const std::string& text) { std::cout << text; }

void print_line(const QString& line) { std::cout << line.toStdString() << '\n'; }

void remark(const QString& line) { std::cerr << line.toStdString() << '\n'; }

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

}  // namespace warpglass::cli
