#include "app/toolchain/wide_copies.h"

#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <optional>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

constexpr int widest_bytes = 16;
constexpr int longest_copy = 64;

/// One side of a copy.
struct Pointer {
    QString value;
    int alignment = 0;
};

/// How clang assigns a struct. A call of `memcpy` in the source is no such copy, since it goes through our own
/// function.
struct Copy {
    QString pointer_type;  ///< `ptr`, or `i8*` before clang 15.
    Pointer to;
    Pointer from;
    int bytes = 0;
    QString place;  ///< The debug location, with its comma.

    int piece_bytes() const { return std::min(bytes, widest_bytes); }
};

std::optional<Copy> copy_in(const QString& line) {
    static const QRegularExpression call(
        R"(^  call void @llvm\.memcpy\.\S+\((ptr|i8\*) align (\d+) (.+), \1 align (\d+) (.+), i64 (\d+), i1 false\)(, !dbg !\d+)?$)");
    const QRegularExpressionMatch match = call.match(line);
    if (!match.hasMatch()) return std::nullopt;
    Copy copy{.pointer_type = match.captured(1),
              .to = {match.captured(3), match.captured(2).toInt()},
              .from = {match.captured(5), match.captured(4).toInt()},
              .bytes = match.captured(6).toInt(),
              .place = match.captured(7)};
    const bool fills_pieces = copy.bytes == widest_bytes / 2 || (copy.bytes > 0 && copy.bytes % widest_bytes == 0);
    if (!fills_pieces || copy.bytes > longest_copy) return std::nullopt;
    return copy;
}

class CopyWidener {
public:
    QString rewritten(const QString& line) {
        static const QRegularExpression definition(R"(^  (%[\w.]+) = (.*))");
        if (line.startsWith("define ")) definitions_.clear();
        if (const auto defined = definition.match(line); defined.hasMatch())
            definitions_[defined.captured(1)] = defined.captured(2);

        const std::optional<Copy> copy = copy_in(line);
        if (!copy) return line;
        const int bytes = copy->piece_bytes();
        if (std::min(copy->to.alignment, copy->from.alignment) < bytes) {
            if (!shows_aligned_type(copy->to, bytes) && !shows_aligned_type(copy->from, bytes)) return line;
            has_trusted_a_cast_ = true;
        }
        return loads_and_stores(*copy);
    }

    bool has_trusted_a_cast() const { return has_trusted_a_cast_; }

private:
    /// The casts that make the pointer, and then the instruction or the constant that they start from.
    QStringList origins_of(const Pointer& pointer) const {
        static const QRegularExpression cast(R"(^bitcast \S+ (%[\w.]+) to )");
        QStringList origins{definitions_.value(pointer.value, pointer.value)};
        for (auto match = cast.match(origins.back()); match.hasMatch(); match = cast.match(origins.back()))
            origins << definitions_.value(match.captured(1));
        return origins;
    }

    /// The type is one of CUDA's vectors, or the pointer has an alignment that nothing but its type can have given it.
    bool shows_aligned_type(const Pointer& pointer, int bytes) const {
        static const QRegularExpression vector(R"(%struct\.(u?(short|int|long|longlong)|float|double)[24]\b)");
        static const QRegularExpression whole_object(
            R"(^(load |alloca %struct|getelementptr [a-z ]*\w+, [^,]+, i64 [^,]+(, !dbg|$)))");
        const QStringList origins = origins_of(pointer);
        if (origins.join(' ').contains(vector)) return true;
        return pointer.alignment >= bytes && origins.back().contains(whole_object);
    }

    /// Floats stay floats, so that no move is needed to compute with them.
    QString vector_type_of(const Copy& copy) const {
        const QString origins = (origins_of(copy.to) + origins_of(copy.from)).join(' ');
        if (origins.contains("%struct.double")) return QString("<%1 x double>").arg(copy.piece_bytes() / 8);
        const QString element = origins.contains("%struct.float") ? "float" : "i32";
        return QString("<%1 x %2>").arg(copy.piece_bytes() / 4).arg(element);
    }

    QString new_name() { return QString("%wide.") + QString::number(++names_); }

    QString loads_and_stores(const Copy& copy) {
        const QString vector = vector_type_of(copy);
        const QString to_vector = copy.pointer_type == "ptr" ? "ptr" : vector + '*';
        const QString ending = ", align " + QString::number(copy.piece_bytes()) + copy.place;
        QStringList lines;
        const auto define = [&](const QString& instruction) {
            const QString name = new_name();
            lines << "  " + name + " = " + instruction;
            return name;
        };
        const auto address_of = [&](const Pointer& pointer, int piece) {
            const QString first = define("bitcast " + copy.pointer_type + ' ' + pointer.value + " to " + to_vector);
            const QString index = ", i64 " + QString::number(piece);
            return to_vector + ' ' +
                   define("getelementptr inbounds " + vector + ", " + to_vector + ' ' + first + index);
        };
        const int pieces = copy.bytes / copy.piece_bytes();
        QStringList values;
        for (int piece = 0; piece < pieces; ++piece)
            values << define("load " + vector + ", " + address_of(copy.from, piece) + ending);
        for (int piece = 0; piece < pieces; ++piece) {
            const QString address = address_of(copy.to, piece);
            lines << "  store " + vector + ' ' + values[piece] + ", " + address + ending;
        }
        return lines.join('\n');
    }

    QHash<QString, QString> definitions_;  ///< By name, within one function.
    int names_ = 0;
    bool has_trusted_a_cast_ = false;
};

}  // namespace

std::string with_wide_copies(const std::string& ir) {
    CopyWidener widener;
    QStringList lines;
    for (const QString& line : qt(ir).split('\n')) lines << widener.rewritten(line);
    // A thread's own array may then be cast too, and nvcc aligns it to suit.
    static const QRegularExpression local_array(R"((= alloca \[.*\], align) [1248]$)");
    if (widener.has_trusted_a_cast()) lines.replaceInStrings(local_array, R"(\1 16)");
    return lines.join('\n').toStdString();
}

}  // namespace warpglass
