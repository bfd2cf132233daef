#include "formats/po/source_texts.h"

#include "story/matching/ids.h"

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
    if (character.isOtherSpelling) continue;
    add(fill("name:{}", {story.view(character.id)}), story.view(character.shownName()), character.namePieces,
        story.slotOfName(character), kNone);
  }
  for (Index index = 0; index < story.nodes.size(); ++index) {
    const Node& node = story.nodes[index];
    const Logic& logic = story.logicOf(index);
    if (!node.hasText || story.deliveryOf(index).shadowOf != kNone) continue;
    const std::string key = pathText(story, index);
    add(key, story.textOf(index), logic.text, index, index);
    add(join({key, kLockedSuffix}), story.view(logic.lockedText), logic.lockedReason, story.slotOfReason(index), index);
  }
  return texts;
}

Index TextFinder::find(const std::string_view& context) {
  if (const Index text = texts_.find(context); text != kNone) return text;
  const size_t end = context.size() - (context.ends_with(kLockedSuffix) ? kLockedSuffix.size() : 0);
  std::string_view id = context.substr(0, end);
  const std::string_view key = takeUpTo(id, "/");
  const Index conversation = findConversation(story_, key);
  Index node = findElement(story_, key, conversation, id);
  if (std::string_view response = id; node == kNone && hasAny(id, "/")) {
    const std::string_view element = takeUpTo(response, "/");
    node = findResponse(story_, key, element, findElement(story_, key, conversation, element), response);
  }
  if (!tags_) tags_.emplace(story_);
  if (node == kNone) node = tags_->findEither(conversation, id);
  return node == kNone ? kNone : texts_.find(join({pathText(story_, node), context.substr(end)}));
}

}  // namespace palaver
