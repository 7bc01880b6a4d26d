#pragma once

#include <QString>

namespace warpglass {

/// Rich text for paragraphs, `- ` lists, **bold**, *italic*, `code` and [links](to-the-glossary).
/// The text may come from anyone's file, so all else stays text: no tags, pictures or other links.
QString rich_text(const QString& markdown);

}  // namespace warpglass
