#pragma once

#include <span>

#include "story/matching/tags.h"

namespace palaver {

// The letters are those that a save has.
enum class ItemKind : char { Text = 't', Effect = 'e', Link = 'l', Step = 's' };
enum class IdScope : char {
  None = '-',
  // A key of an element, or of a response within its element.
  Conversation = 'k',
  Element = 'r',
  // A tag, and one that several screenplays have.
  Story = '#',
  File = '&',
};

// What can be known again after an edit: a line or an option, an assignment or an action, a link, or a step that has
// none of these, such as the way into a block.
struct Item {
  [[nodiscard]] bool isKeyed() const { return scope == IdScope::Conversation || scope == IdScope::Element; }

  // Of its kind and all of its plain text.
  std::string_view hash;
  // The start of its plain text. Who speaks it is no part of that.
  std::string_view text;
  // Only one that the writer gave.
  std::string_view id;
  ItemKind kind = ItemKind::Text;
  IdScope scope = IdScope::None;
  bool isResponse = false;
  // Whether no other line, or else response, of its conversation has its hash, and whether no other conversation has.
  bool isUnique = true;
  bool isExclusive = true;
  Index conversation = kNone;
  // The next item with its hash.
  Index nextAlike = kNone;

  // Where play comes to it: the phase, and its place among that phase's effects.
  Index node = kNone;
  Phase phase = Phase::Test;
  Index ordinal = 0;
  Index effect = kNone;
};

// As much of a plain text as an item keeps.
std::string_view startOf(const std::string_view& text);
std::string hashOf(ItemKind kind, const std::string_view& plainText);

// Items in order, which can be found by their hashes.
class ItemList {
 public:
  Item& add(ItemKind kind, const std::string& plainText, Index conversation);
  // Once all have been added, works out which are alike.
  void finish();

  // The first item with a hash, or kNone.
  [[nodiscard]] Index firstWith(const std::string_view& hash) const { return findName(hashes_, hash); }

  std::vector<Item> items;

 private:
  StringPool pool_;
  NameMap hashes_;
};

// A story as a list of items, which is how saves, translations and the editor find their places in it.
class Outline : public ItemList {
 public:
  explicit Outline(const Story& story);

  const Item& operator[](Index item) const { return items[item]; }
  [[nodiscard]] Range itemsOfNodes(const Range& nodes) const;
  [[nodiscard]] Range itemsOfNode(Index node) const;
  [[nodiscard]] Range itemsOf(Index conversation) const;
  [[nodiscard]] bool isLast(Index item) const { return item + 1 == itemsOf(items[item].conversation).end(); }
  // kNone for directions and next starts, which do no harm by running twice.
  [[nodiscard]] Index itemOfEffect(Index effect) const { return itemOfEffect_[effect]; }
  // While this stays the same, so do the conversation's items and the ways between them.
  [[nodiscard]] std::string_view versionOf(Index conversation) const;

  // The innermost node with `once` that is this one or guards it, and the same without this one. kNone if none does.
  [[nodiscard]] Index gateOf(Index node) const;
  [[nodiscard]] Index outerGateOf(Index node) const { return outerGates_[node]; }

  const Story& story;
  const Tags tags;

 private:
  friend class OutlineBuilder;

  // By node, and then one more.
  std::vector<Index> firstItems_;
  std::vector<Index> itemOfEffect_;
  std::vector<Index> outerGates_;
  std::vector<std::string> versions_;
};

}  // namespace palaver
