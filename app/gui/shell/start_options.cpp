#include "app/gui/shell/start_options.h"

#include <QFileInfo>

#include "app/common/bundled_lessons.h"
#include "app/common/languages.h"
#include "app/common/qt_text.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

enum class Theme : std::uint8_t { Light, Dark, Count };
enum class Format : std::uint8_t { Png, Svg, Pdf, Gif, Count };

constexpr auto theme_names = spellings<Theme>({{Theme::Light, "light"}, {Theme::Dark, "dark"}});
constexpr auto format_names =
    spellings<Format>({{Format::Png, "png"}, {Format::Svg, "svg"}, {Format::Pdf, "pdf"}, {Format::Gif, "gif"}});

}  // namespace

void StartOptions::declare(QCommandLineParser& parser) {
    parser.setApplicationDescription(tr("Shows how a GPU schedules work."));
    QStringList tabs;
    for (const Tab tab : every<Tab>()) tabs << qt(tab_names[tab]);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", tr("A scenario or lesson, a .cu or .ptx file, or a compiler or profiler log."),
                                 "[file]");
    parser.addOptions({{"view", tr("The tab: %1.").arg(tabs.join(", ")), "name"},
                       {"encoding", tr("The file's encoding, such as GBK or Shift_JIS, if it is not UTF-8."), "name"},
                       {"lesson", tr("The number of a bundled lesson to open."), "n"},
                       {"step", tr("The lesson's step, from 1."), "n"},
                       {"size", tr("The size of the window or picture."), "WxH"},
                       {"theme", tr("light or dark."), "name"},
                       {"lang", tr("en, de or zh_CN."), "code"},
                       {"export", tr("Write a PNG, SVG, PDF or GIF, and exit. Needs no display."), "file"},
                       {"cycle", tr("The cycle to export."), "n"},
                       {"seconds", tr("The length of a GIF."), "n"},
                       {"window", tr("Export the whole window, as PNG.")}});
}

StartOptions StartOptions::read(const QCommandLineParser& parser) {
    const auto text = [&](const char* name) { return parser.value(name).toStdString(); };
    const auto whole = [&](const char* name, std::int64_t least, std::int64_t most) {
        return value_or_reject(parse_integer(fmt::format("--{}", name), text(name), least, most));
    };
    StartOptions options;
    options.file = parser.positionalArguments().value(0);
    options.encoding = parser.value("encoding");
    if (parser.isSet("lesson")) {
        const std::vector<std::string> names = bundled_lesson_names();
        options.lesson = names[whole("lesson", 1, count_of(names)) - 1];
    }
    if (parser.isSet("step")) options.step = whole("step", 1, limits::lesson_steps) - 1;
    if (parser.isSet("view")) options.tab = value_or_reject(parse_choice("--view", text("view"), tab_names));
    if (parser.isSet("size")) {
        const Dim3 size = value_or_reject(parse_shape("--size", text("size")));
        if (std::min(size.x, size.y) < 200 || std::max(size.x, size.y) > 8192)
            reject(problem(ProblemKind::OutOfRange, "--size", text("size"), "200x200", "8192x8192"));
        options.size = QSize(size.x, size.y);
    }
    if (parser.isSet("theme")) {
        options.is_dark = value_or_reject(parse_choice("--theme", text("theme"), theme_names)) == Theme::Dark;
    }
    if (parser.isSet("lang")) {
        options.language = language_among({parser.value("lang")});
        if (options.language.isEmpty())
            reject(problem(ProblemKind::NotAChoice, "--lang", text("lang"), "en, de, zh_CN"));
    }
    if (!parser.isSet("export")) return options;
    options.export_path = parser.value("export");
    options.exports_window = parser.isSet("window");
    const std::string suffix = QFileInfo(options.export_path).suffix().toStdString();
    const Format format = value_or_reject(parse_choice("--export", suffix, format_names));
    if (options.exports_window && format != Format::Png)
        reject(problem(ProblemKind::Contradiction, "--window", "." + suffix));
    if (parser.isSet("cycle")) options.cycle = whole("cycle", 0, limits::cycles);
    if (parser.isSet("seconds"))
        options.seconds = value_or_reject(parse_real("--seconds", text("seconds"), 0.1, limits::animation_seconds));
    return options;
}

}  // namespace warpglass
