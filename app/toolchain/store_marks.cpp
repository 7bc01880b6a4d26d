#include "app/toolchain/store_marks.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <bit>
#include <optional>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

/// The nodes of the debug information, by their numbers.
class DebugNodes {
public:
    explicit DebugNodes(const QStringList& lines) {
        for (const QString& line : lines) {
            if (line.startsWith('!')) nodes_[line.left(line.indexOf(' '))] = line;
        }
    }

    /// Without quotes; empty if the node has no such field.
    QString field(const QString& node, const QString& name) const {
        const QString text = nodes_.value(node);
        const QRegularExpression& pattern = pattern_of(name);
        const QRegularExpressionMatch match = pattern.match(text);
        return match.captured(1) + match.captured(2);
    }

    /// PTX's name for a type of 16 bits or more that is a plain number; else empty.
    QString number_type(QString type) const {
        while (field(type, "tag") == "DW_TAG_typedef" || field(type, "tag") == "DW_TAG_const_type")
            type = field(type, "baseType");
        static const QHash<QString, QString> kinds{
            {"DW_ATE_signed", "s"}, {"DW_ATE_unsigned", "u"}, {"DW_ATE_float", "f"}};
        const QString kind = kinds.value(field(type, "encoding"));
        return kind.isEmpty() ? QString() : kind + field(type, "size");
    }

    std::string path_of(const QString& file) const {
        // The IR writes a byte outside ASCII as a backslash and two hexadecimal digits.
        const auto text_of = [&](const QString& name) {
            return QString::fromUtf8(QByteArray::fromPercentEncoding(field(file, name).toUtf8(), '\\'));
        };
        return QDir(text_of("directory")).filePath(text_of("filename")).toStdString();
    }

private:
    const QRegularExpression& pattern_of(const QString& name) const {
        if (!patterns_.contains(name))
            patterns_[name] = QRegularExpression("[( ]" + name + R"re(: (?:"([^"]*)"|([^,)]+)))re");
        return patterns_[name];
    }

    QHash<QString, QString> nodes_;
    mutable QHash<QString, QRegularExpression> patterns_;
};

struct LocalVariable {
    QString name;
    QString line;
    QString type;
};

/// Clang 19 and later write a record where earlier ones write a call.
const QRegularExpression declaration(
    R"(^\s+(?:call void @llvm\.dbg\.declare|#dbg_declare)\(.*?(%[\w.]+), (?:metadata )?(!\d+),)");
const QRegularExpression plain_store(
    R"(^  store (i16|i32|i64|float|double) (%[\w.]+|-?\d[\w.+-]*), (?:\1\*|ptr) (%[\w.]+), align \d+, !dbg )");

/// A function's variables by their addresses, but for those that anything but a plain store might change.
QHash<QString, LocalVariable> variables_in(const QStringList& function, const DebugNodes& nodes,
                                           const SourceTree& sources) {
    static const QRegularExpression harmless(R"(^  %[\w.]+ = (alloca|load) )");
    static const QRegularExpression value(R"(%[\w.]+)");
    QHash<QString, LocalVariable> variables;
    QSet<QString> escaped;
    for (const QString& line : function) {
        if (const auto declared = declaration.match(line); declared.hasMatch()) {
            const QString node = declared.captured(2);
            const LocalVariable variable{nodes.field(node, "name"), nodes.field(node, "line"),
                                         nodes.number_type(nodes.field(node, "type"))};
            const bool is_users = sources.name_of(nodes.path_of(nodes.field(node, "file"))).has_value();
            // Assembly would take a dollar sign for an operand.
            const bool has_plain_name = !variable.name.isEmpty() && !variable.name.contains('$');
            if (is_users && has_plain_name && !variable.type.isEmpty()) variables[declared.captured(1)] = variable;
        } else if (!harmless.match(line).hasMatch() && !plain_store.match(line).hasMatch()) {
            for (auto values = value.globalMatch(line); values.hasNext();) escaped << values.next().captured();
        }
    }
    for (const QString& address : escaped) variables.remove(address);
    return variables;
}

/// A constant of the IR as a literal of PTX. The IR writes any float as a double, in decimal or as its bits.
QString literal_of(const QString& type, const QString& constant) {
    if (type.startsWith('i')) return QString::number(static_cast<quint64>(constant.toLongLong()));
    const double number =
        constant.startsWith("0x") ? std::bit_cast<double>(constant.toULongLong(nullptr, 16)) : constant.toDouble();
    if (type == "double") return QString::number(std::bit_cast<quint64>(number));
    return QString::number(std::bit_cast<quint32>(static_cast<float>(number)));
}

/// The text, constraints and operands of the assembly in front of a store.
QString mark_of(const QString& store, const QHash<QString, LocalVariable>& variables) {
    const QRegularExpressionMatch match = plain_store.match(store);
    if (!variables.contains(match.captured(3))) return R"("// line", ""())";
    const LocalVariable variable = variables.value(match.captured(3));
    const QString type = match.captured(1);
    const QString value = match.captured(2);
    const auto pragma = [&](const QString& operand) {
        const QStringList words{"assigns", variable.name, variable.line, variable.type, operand};
        return R"(".pragma \22)" + words.join(R"(\22, \22)") + R"(\22;")";
    };
    if (!value.startsWith('%')) return pragma(literal_of(type, value)) + R"(, ""())";
    static const QHash<QString, QString> constraints{
        {"i16", "h"}, {"i32", "r"}, {"i64", "l"}, {"float", "f"}, {"double", "d"}};
    return pragma("$0") + QString(R"(, "%1"(%2 %3))").arg(constraints[type], type, value);
}

QStringList marked(const QStringList& function, const DebugNodes& nodes, const SourceTree& sources) {
    static const QRegularExpression located_store(R"(^  store .*(, !dbg !\d+))");
    const QHash<QString, LocalVariable> variables = variables_in(function, nodes, sources);
    QStringList lines;
    for (const QString& line : function) {
        if (const auto store = located_store.match(line); store.hasMatch())
            lines << "  call void asm sideeffect " + mark_of(line, variables) + store.captured(1);
        lines << line;
    }
    return lines;
}

}  // namespace

std::string with_store_marks(const std::string& ir, const SourceTree& sources) {
    const QStringList lines = qt(ir).split('\n');
    const DebugNodes nodes(lines);
    QStringList result;
    QStringList function;
    for (const QString& line : lines) {
        function << line;
        if (line != "}") continue;
        result << marked(function, nodes, sources);
        function.clear();
    }
    return (result + function).join('\n').toStdString();
}

std::string with_lines_only(const std::string& ir) {
    static const QRegularExpression record(R"(^ +(call void @llvm\.dbg\.|#dbg_).*\n)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression lists(R"(, (enums|retainedTypes|globals|imports): !\d+)");
    static const QRegularExpression of_variable(R"(^(@.*), !dbg !\d+)", QRegularExpression::MultilineOption);
    QString text = qt(ir).remove(record).remove(lists).replace(of_variable, R"(\1)");
    return text.replace("emissionKind: FullDebug", "emissionKind: LineTablesOnly").toStdString();
}

}  // namespace warpglass
