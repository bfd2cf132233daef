#include "story/matching/outline.h"

#include <algorithm>
#include <array>
#include <utility>

#include "story/flow.h"
#include "story/matching/plain_text.h"

namespace palaver {
namespace {

// Enough to know a line by, and little enough to compare quickly.
constexpr size_t kCharactersKept = 64;

}  // namespace

std::string_view startOf(const std::string_view& text) {
  if (text.size() <= kCharactersKept) return text;
  size_t size = 0;
  for (size_t characters = 0; size < text.size(); ++size) {
    if (!isUtf8Continuation(text[size]) && ++characters > kCharactersKept) break;
  }
  return text.substr(0, size);
}

std::string hashOf(ItemKind kind, const std::string_view& plainText) {
  const char letter = static_cast<char>(kind);
  return stableHash({&letter, 1}, plainText);
}

Item& ItemList::add(ItemKind kind, const std::string& plainText, Index conversation) {
  const StringRef hash = pool_.add(hashOf(kind, plainText));
  const StringRef text = pool_.add(startOf(plainText));
  items.push_back({.hash = pool_[hash], .text = pool_[text], .kind = kind, .conversation = conversation});
  return items.back();
}

void ItemList::finish() {
  // By the first item with each hash, the last so far, and the last line and response.
  std::vector<Index> lastAlike(items.size());
  std::vector<Index> lastOfSort(2 * items.size(), kNone);
  for (Index index = 0; index < items.size(); ++index) {
    const Index first = addName(hashes_, items[index].hash, index);
    if (first == kNone) {
      lastAlike[index] = lastOfSort[(2 * index) + (items[index].isResponse ? 1 : 0)] = index;
      continue;
    }
    Item& before = items[std::exchange(lastAlike[first], index)];
    before.nextAlike = index;
    if (before.conversation != items[index].conversation) items[first].isExclusive = false;
    // A line often repeats the response that led to it.
    Index& twin = lastOfSort[(2 * first) + (items[index].isResponse ? 1 : 0)];
    if (twin != kNone && items[twin].conversation == items[index].conversation)
      items[twin].isUnique = items[index].isUnique = false;
    twin = index;
  }
  for (const Item& item : items) {
    if (item.nextAlike != kNone) items[item.nextAlike].isExclusive = item.isExclusive;
  }
}

class OutlineBuilder {
 public:
  explicit OutlineBuilder(Outline& outline) : outline_(outline), story_(outline.story), logicText_(story_) {}

  void addNode(Index index) {
    node_ = index;
    const Node& node = story_.nodes[index];
    const Logic& logic = story_.logicOf(index);
    const Index first = nextIndex(outline_.items);
    const bool isNamed = node.hasId && node.idSource != IdSource::Content;
    if (node.hasText) {
      appendPlainText(story_.textOf(index), text_);
      add(ItemKind::Text, Phase::Test);
    } else if (isNamed || logic.once || !logic.condition.empty() || !node.responses.empty()) {
      text_ = logic.once ? "once" : "";
      logicText_.append(logic.condition, text_);
      // With no words of its own, its key is what shows it to be the same in another conversation.
      if (isNamed) appendPlainText(join({"#", story_.idOf(index)}), text_);
      add(ItemKind::Step, Phase::Test);
    }
    if (isNamed) name(outline_.items.back());
    addEffects(logic.onEnter, Phase::Enter);
    Index inlineActions = 0;
    for (const Piece& piece : logic.text.of(story_.pieces)) {
      if (piece.kind == PieceKind::Action) addEffect(piece.number, Phase::Show, inlineActions++);
    }
    addEffects(logic.onDismiss, Phase::Dismiss);
    if (const Link* link = linkOf(story_, index)) {
      text_ += "jlcre"[static_cast<size_t>(link->kind)];
      if (link->target != kNone) appendPlainText(story_.keyOf(story_.nodes[link->target].conversation), text_);
      add(ItemKind::Link, Phase::Link);
    }
    // A save can be made at any node that has an id.
    if (node.hasId && first == outline_.items.size()) add(ItemKind::Step, Phase::Test);
  }

  std::string versionOf(Index conversation) {
    const Range& nodes = story_.conversations[conversation].nodes;
    const auto within = [&](Index node) { return nodes.contains(node) ? node - nodes.first : kNone; };
    text_.clear();
    for (Index index = nodes.first; index < nodes.end(); ++index) {
      const Logic& logic = story_.logicOf(index);
      const Link* link = linkOf(story_, index);
      const std::array shape{within(story_.nodes[index].next),
                             within(logic.otherwise),
                             within(link == nullptr ? kNone : link->target),
                             story_.nodes[index].responses.count,
                             logic.onEnter.count,
                             logic.onDismiss.count,
                             logic.once ? logic.block.count : kNone};
      text_.append(reinterpret_cast<const char*>(shape.data()), sizeof(shape));
      text_ += story_.idOf(index);
    }
    for (const Item& item : outline_.itemsOf(conversation).of(outline_.items)) text_ += item.hash;
    return stableHash(text_);
  }

 private:
  Item& add(ItemKind kind, Phase phase) {
    Item& item = outline_.add(kind, text_, story_.nodes[node_].conversation);
    item.node = node_;
    item.phase = phase;
    item.isResponse = kind == ItemKind::Text && story_.nodes[node_].parent != kNone;
    text_.clear();
    return item;
  }

  void name(Item& item) const {
    const Node& node = story_.nodes[node_];
    item.id = story_.idOf(node_);
    if (node.idSource == IdSource::Tag) {
      item.scope = outline_.tags.find(item.id) == node_ ? IdScope::Story : IdScope::File;
    } else {
      item.scope = node.idIsOwn ? IdScope::Conversation : IdScope::Element;
    }
  }

  void addEffects(const Range& effects, Phase phase) {
    for (Index ordinal = 0; ordinal < effects.count; ++ordinal) addEffect(effects.first + ordinal, phase, ordinal);
  }

  void addEffect(Index index, Phase phase, Index ordinal) {
    const Effect& effect = story_.effects[index];
    if (effect.kind != EffectKind::Set && effect.kind != EffectKind::Action) return;
    outline_.itemOfEffect_[index] = nextIndex(outline_.items);
    logicText_.append(effect, text_);
    Item& item = add(ItemKind::Effect, phase);
    item.ordinal = ordinal;
    item.effect = index;
  }

  Outline& outline_;
  const Story& story_;
  LogicText logicText_;
  Index node_ = kNone;
  std::string text_;
};

Outline::Outline(const Story& story)
    : story(story), tags(story), itemOfEffect_(story.effects.size(), kNone), outerGates_(story.nodes.size(), kNone) {
  for (Index node = 0; node < story.nodes.size(); ++node) {
    // An inner block comes later, and so has the last word.
    const Range& block = story.logicOf(node).block;
    std::fill_n(outerGates_.begin() + block.first, block.count, node);
  }
  OutlineBuilder builder(*this);
  items.reserve(story.nodes.size() + story.effects.size() + story.links.size());
  for (Index node = 0; node < story.nodes.size(); ++node) {
    firstItems_.push_back(nextIndex(items));
    builder.addNode(node);
  }
  firstItems_.push_back(nextIndex(items));
  finish();
  for (Index conversation = 0; conversation < story.conversations.items.size(); ++conversation)
    versions_.push_back(builder.versionOf(conversation));
}

Range Outline::itemsOfNode(Index node) const { return itemsOfNodes({node, 1}); }
Range Outline::itemsOf(Index conversation) const { return itemsOfNodes(story.conversations[conversation].nodes); }
std::string_view Outline::versionOf(Index conversation) const { return versions_[conversation]; }
Index Outline::gateOf(Index node) const { return story.logicOf(node).once ? node : outerGates_[node]; }

Range Outline::itemsOfNodes(const Range& nodes) const {
  return {firstItems_[nodes.first], firstItems_[nodes.end()] - firstItems_[nodes.first]};
}

}  // namespace palaver
