#include "app/gui/export/picture.h"

#include <QAbstractButton>
#include <QBuffer>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QTabBar>
#include <QTableView>

#include "app/common/files.h"
#include "app/common/gpu_text.h"
#include "app/common/made_up_text.h"
#include "app/gui/widgets/exportable.h"
#include "app/gui/widgets/scenario_text.h"
#include "core/scenario/plan.h"

namespace warpglass {
namespace {

constexpr int side_margin = 16;
constexpr int caption_flags = Qt::TextWordWrap | Qt::AlignTop;

/// QWidget::render would turn panes and plots into pixels, so those are asked to draw themselves.
void paint_widget(QPainter& painter, QWidget& widget) {
    if (auto* drawing = dynamic_cast<Exportable*>(&widget)) {
        painter.save();
        drawing->paint(painter);
        painter.restore();
        if (!drawing->has_parts()) return;
    } else if (widget.inherits("QLabel") || widget.inherits("QComboBox") || widget.inherits("QTabBar") ||
               widget.inherits("QAbstractItemView") || widget.inherits("QPlainTextEdit")) {
        widget.render(&painter, {}, {}, QWidget::DrawChildren);
        return;
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isVisible() || child->isWindow()) continue;
        painter.save();
        painter.translate(child->pos());
        painter.setClipRect(child->rect(), Qt::IntersectClip);
        paint_widget(painter, *child);
        painter.restore();
    }
}

}  // namespace

Picture::Picture(const Look& look, QWidget& subject, const Scenario& scenario, const QString& moment)
    : look_(look), subject_(subject) {
    QStringList parts;
    for (const ScenarioText::Fact& fact : ScenarioText::notable_facts(scenario))
        parts << QString("%1: %2").arg(fact.name, fact.value).replace(' ', QChar::Nbsp);
    if (const QString made_up = MadeUpText::label(scenario); !made_up.isEmpty()) parts << made_up;
    if (!moment.isEmpty()) parts << moment;
    parts << tr("Simulated by Warpglass; not measured on hardware");
    if (const Result<Gpu> gpu = gpu_of(scenario); gpu && gpu->is_hardware()) parts << GpuText::trust(*gpu);
    caption_ = parts.join("  ·  ");
}

QMargins Picture::margins(int width) const {
    const int side = look_.scaled(side_margin);
    const QFontMetrics metrics(Look::font(12 * look_.zoom()));
    const int caption = metrics.boundingRect({0, 0, width - 2 * side, 1}, caption_flags, caption_).height();
    // Two lines at least, so that an animation's frames are of one size while the moment's text changes.
    return {side, side / 2, side, std::max(caption, 2 * metrics.lineSpacing()) + side + side / 2};
}

QSize Picture::size() const {
    return subject_.size().grownBy(margins(subject_.width() + 2 * look_.scaled(side_margin)));
}

void Picture::paint(QPainter& painter) const {
    const QRect whole({}, size());
    const QMargins around = margins(whole.width());
    painter.fillRect(whole, look_.colors().page);
    painter.save();
    painter.translate(around.left(), around.top());
    paint_widget(painter, subject_);
    painter.restore();

    const QRect foot = whole.adjusted(0, whole.height() - around.bottom() + around.top(), 0, 0);
    painter.fillRect(foot, look_.colors().panel);
    painter.setFont(Look::font(12 * look_.zoom()));
    painter.setPen(look_.colors().muted);
    painter.drawText(foot.adjusted(around.left(), 0, -around.right(), 0), Qt::TextWordWrap | Qt::AlignVCenter,
                     caption_);
}

QImage Picture::image(double scale) const {
    QImage image(size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    QPainter painter(&image);
    paint(painter);
    return image;
}

QByteArray Picture::svg() const {
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setSize(size());
    generator.setViewBox(QRect({}, size()));
    generator.setResolution(96);
    generator.setTitle(QCoreApplication::applicationName());
    generator.setDescription(caption_.toHtmlEscaped());
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    // Qt passes on any character of a user's source, and XML has no way to write these.
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(bytes.data()).replace(forbidden, QChar(QChar::ReplacementCharacter)).toUtf8();
}

QByteArray Picture::pdf() const {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setResolution(96);
    writer.setPageSize(QPageSize(QSizeF(size()) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    paint(painter);
    painter.end();
    return bytes.data();
}

Result<void> Picture::write(const QString& path, double scale) const {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "svg") return write_file(path, svg());
    if (suffix == "pdf") return write_file(path, pdf());
    if (suffix != "png")
        return failure(problem(ProblemKind::NotAChoice, path.toStdString(), suffix.toStdString(), "png, svg, pdf"));
    QBuffer png;
    const bool is_encoded = image(scale).save(&png, "PNG");
    if (!is_encoded) return failure(problem(ProblemKind::OutOfMemory));
    return write_file(path, png.data());
}

}  // namespace warpglass
