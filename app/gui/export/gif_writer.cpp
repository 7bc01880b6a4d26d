#include "app/gui/export/gif_writer.h"

#include <gif_lib.h>

#include <QHash>
#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

namespace warpglass {
namespace {

constexpr int transparent = 255;

int append(GifFileType* gif, const GifByteType* data, int size) {
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
}

int distance(QRgb a, QRgb b) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(qRed(a) - qRed(b)) + squared(qGreen(a) - qGreen(b)) + squared(qBlue(a) - qBlue(b));
}

/// The commonest colours, which keeps flat areas exact. Rare near-twins give way, to leave room for rare hues.
std::vector<QRgb> palette_for(const QHash<QRgb, int>& counts) {
    std::vector<std::pair<int, QRgb>> ranked;
    for (auto each = counts.begin(); each != counts.end(); ++each) ranked.emplace_back(each.value(), each.key());
    std::ranges::sort(ranked, std::greater<>());
    std::vector<QRgb> palette;
    for (const auto& [count, color] : ranked) {
        const auto is_near = [shade = color](QRgb taken) { return distance(taken, shade) < 200; };
        if (palette.size() < transparent && (count > 500 || std::ranges::none_of(palette, is_near)))
            palette.push_back(color);
    }
    return palette;
}

}  // namespace

GifWriter::GifWriter(QSize size, int hundredths_per_frame) : size_(size), delay_(hundredths_per_frame) {
    gif_ = EGifOpen(&bytes_, append, nullptr);
    if (gif_ == nullptr) return;
    EGifSetGifVersion(gif_, true);
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    note(EGifPutScreenDesc(gif_, size.width(), size.height(), 8, 0, nullptr));
    EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(gif_, loop_for_ever.size(), loop_for_ever.data());
    EGifPutExtensionTrailer(gif_);
}

void GifWriter::add(const QImage& image) {
    if (gif_ == nullptr) return;
    const QImage frame = image.copy(QRect({}, size_));
    const std::span pixels(reinterpret_cast<const QRgb*>(frame.constBits()), frame.sizeInBytes() / sizeof(QRgb));
    const auto* before = reinterpret_cast<const QRgb*>(last_.constBits());
    const auto has_changed = [&](std::size_t i) { return before == nullptr || before[i] != pixels[i]; };

    QHash<QRgb, int> colors;  // first how often each occurs, then its place in the palette
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (has_changed(i)) ++colors[pixels[i]];
    }
    const std::vector<QRgb> palette = palette_for(colors);
    for (auto each = colors.begin(); each != colors.end(); ++each) {
        const auto nearest =
            std::ranges::min_element(palette, {}, [&](QRgb shade) { return distance(shade, each.key()); });
        each.value() = static_cast<int>(nearest - palette.begin());
    }
    std::vector<GifPixelType> indices(pixels.size(), transparent);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (has_changed(i)) indices[i] = static_cast<GifPixelType>(colors.value(pixels[i]));
    }
    std::array<GifColorType, 256> table{};
    std::ranges::transform(palette, table.begin(), [](QRgb shade) {
        return GifColorType{GifByteType(qRed(shade)), GifByteType(qGreen(shade)), GifByteType(qBlue(shade))};
    });

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay_, transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    const ColorMapObject map{table.size(), 8, false, table.data()};
    note(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    note(EGifPutImageDesc(gif_, 0, 0, size_.width(), size_.height(), false, &map));
    if (is_sound_) note(EGifPutLine(gif_, indices.data(), static_cast<int>(indices.size())));
    last_ = frame;
}

QByteArray GifWriter::finish() {
    if (gif_ == nullptr) return {};
    note(EGifCloseFile(gif_, nullptr));
    gif_ = nullptr;
    return is_sound_ ? bytes_ : QByteArray();
}

void GifWriter::note(int status) {
    if (status != GIF_OK) is_sound_ = false;
}

}  // namespace warpglass
