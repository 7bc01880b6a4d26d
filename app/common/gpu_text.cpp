#include "app/common/gpu_text.h"

#include <QStringList>

#include "app/common/qt_text.h"
#include "core/gpu/catalog.h"
#include "core/gpu/time_error.h"

namespace warpglass {

QString GpuText::trust(const Gpu& gpu) {
    if (gpu.kind == GpuKind::Textbook) return tr("This GPU was never built: compare its times only with each other.");
    if (gpu.kind == GpuKind::Research) return tr("Times follow the GPGPU-Sim simulator, and not a real card.");
    const std::optional<TimeError> error = time_error(gpu);
    QStringList sentences;
    if (!error || !error->is_this_card) sentences << tr("Times were never checked against this card.");
    if (error) {
        sentences << tr("On %1 timings of cards with its SM, the model is off by %2% on average, and %3% at worst.")
                         .arg(error->launches)
                         .arg(qRound(100 * error->mean))
                         .arg(qRound(100 * error->worst));
    }
    const Card* card = card_of(gpu);
    if (card != nullptr && gpu.kind == GpuKind::Architecture)
        sentences << tr("Its chip and clocks are the %1's.").arg(qt(card->name));
    if (card != nullptr && !card->guessed.empty())
        sentences << tr("These figures of the card are guesses: %1.").arg(qt(card->guessed));
    return sentences.join(' ');
}

}  // namespace warpglass
