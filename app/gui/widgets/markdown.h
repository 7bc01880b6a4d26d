#pragma once

#include <QString>

namespace warpglass {

/// Markdown as rich text for a label, with [links](to-the-glossary).
/// The text may come from anyone's file, so tags, pictures and other links stay text.
QString rich_text(const QString& markdown);

}  // namespace warpglass
