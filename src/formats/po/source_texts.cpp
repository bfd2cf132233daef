#include "formats/po/source_texts.h"

namespace palaver {

Named<SourceText> listSourceTexts(const Story& story, TextStore& store) {
  Named<SourceText> texts;
  const auto add = [&](const std::string_view& wanted, const std::string_view& text, const Range& pieces, Index slot,
                       Index node) {
    const bool isLoneValue = pieces.count == 1 && story.pieces[pieces.first].kind == PieceKind::Value;
    if (text.empty() || isLoneValue) return;
    std::string key(wanted);
    // Ids may hold slashes themselves.
    while (texts.find(key) != kNone) key += '\'';
    const std::string_view kept = store.keep(key);
    texts.named(kept) = {kept, text, pieces, slot, node};
  };
  for (const Character& character : story.characters.items) {
    add(fill("name:{}", {story.view(character.id)}), story.view(character.shownName()), character.namePieces,
        story.slotOfName(character), kNone);
  }
  for (Index index = 0; index < story.nodes.size(); ++index) {
    const Node& node = story.nodes[index];
    const Logic& logic = story.logicOf(index);
    if (!node.hasText || story.deliveryOf(index).shadowOf != kNone) continue;
    const bool isThroughParent = !node.idIsOwn && node.parent != kNone;
    const std::string key =
        fill("{}/{}{}{}", {story.keyOf(node.conversation), isThroughParent ? story.idOf(node.parent) : "",
                           isThroughParent ? "/" : "", story.idOf(index)});
    add(key, story.textOf(index), logic.text, index, index);
    add(fill("{}:locked", {key}), story.view(logic.lockedText), logic.lockedReason, story.slotOfReason(index), index);
  }
  return texts;
}

}  // namespace palaver
