#include "tools/strings/entry_matches.h"

#include "story/matching/ids.h"
#include "story/matching/matcher.h"
#include "story/matching/plain_text.h"

namespace palaver {
namespace {

using Certainty = EntryMatch::Certainty;

class EntryMatcher {
 public:
  EntryMatcher(const Story& story, const Named<SourceText>& texts, const std::vector<PoEntry>& entries)
      : story_(story),
        outline_(story),
        texts_(texts),
        entries_(entries),
        matches_(texts.items.size()),
        textOfSlot_(story.slotCount(), kNone),
        textOfEntry_(entries.size(), kNone),
        lostLines_(story.conversations.items.size()),
        unlistedLines_(lostLines_) {
    for (Index index = 0; index < texts.items.size(); ++index) {
      textOfSlot_[texts[index].slot] = index;
      if (texts[index].slot == texts[index].node) ++unlistedLines_[story.nodes[texts[index].node].conversation];
    }
  }

  std::vector<EntryMatch> run() {
    listLines();
    for (OldItem& item : old_) findById(item);
    Matcher(outline_).match(old_);
    for (const OldItem& item : old_) {
      if (item.likeness == Likeness::Same ||
          (item.likeness == Likeness::Similar && outline_[item.match].hash == item.hash))
        pairMatched(item);
    }
    for (const OldItem& item : old_) pairByKey(item);
    for (const OldItem& item : old_) {
      if (item.match != kNone && item.likeness != Likeness::Replaced) pairMatched(item);
    }
    pairTheRest();
    return std::move(matches_);
  }

 private:
  // An item's `ordinal` is its entry, and its `node` is the one that has its id now.
  void listLines() {
    NameMap keys;
    std::string plain;
    for (Index index = 0; index < entries_.size(); ++index) {
      const std::string_view context = entries_[index].context;
      if (!hasAny(context, "/") || context.ends_with(kLockedSuffix) || startsWith(context, "name:")) continue;
      // A key may hold slashes itself.
      size_t slash = findAny(context, "/");
      while (slash < context.size() && findConversation(story_, context.substr(0, slash)) == kNone)
        slash = findAny(context, "/", slash + 1);
      OldItem& item = old_.emplace_back();
      item.key = slash < context.size() ? context.substr(0, slash) : upTo(context, "/");
      item.ordinal = index;
      addName(keys, item.key, nextIndex(keys));
      plain.clear();
      appendPlainText(entries_[index].source, plain);
      lines_.add(ItemKind::Text, plain, findName(keys, item.key));
    }
    lines_.finish();
    for (size_t first = 0, end = 0; end < old_.size(); ++end) {
      OldItem& item = old_[end];
      const Index entry = item.ordinal;
      static_cast<Item&>(item) = lines_.items[end];
      item.ordinal = entry;
      item.offset = static_cast<Index>(end - first);
      item.id = std::string_view(entries_[entry].context).substr(item.key.size() + 1);
      if (outline_.tags.find(item.id) != kNone) item.scope = IdScope::Story;
      item.isLast = end + 1 == old_.size() || old_[end + 1].key != item.key;
      if (!item.isLast) continue;
      Index home = findConversation(story_, item.key);
      if (home == kNone) home = findHolder(outline_, std::span(old_).subspan(first, end + 1 - first), false);
      for (; first <= end; ++first) old_[first].conversation = home;
    }
  }

  void findById(OldItem& item) {
    const Index home = item.conversation;
    item.node = findElement(story_, item.key, home, item.id);
    if (const size_t slash = item.id.rfind('/'); item.node == kNone && slash != std::string_view::npos) {
      const std::string_view element = item.id.substr(0, slash);
      item.node = findResponse(story_, item.key, element, findElement(story_, item.key, home, element),
                               item.id.substr(slash + 1));
    }
    if (item.node == kNone) item.node = outline_.tags.find(item.id);
    const IdSource source = item.node == kNone ? IdSource::Content : story_.nodes[item.node].idSource;
    if (item.node == kNone && home != kNone) item.node = outline_.tags.findUntagged(home, item.id);
    const bool isCurrent = item.node != kNone && story_.textOf(item.node) == entries_[item.ordinal].source;
    if (home != kNone && isCurrent) --unlistedLines_[home];
    if (home != kNone && !isCurrent) ++lostLines_[home];
    item.scope = IdScope::None;
    // Keys are sometimes numbered anew, so one whose words have changed waits until the words have been looked for.
    if (source == IdSource::Tag || (source == IdSource::Key && isCurrent)) {
      item.match = outline_.itemsOfNode(item.node).first;
      item.likeness = Likeness::Same;
      item.id = outline_[item.match].id;
      pair(item.ordinal, item.node, Certainty::Sure);
    }
  }

  void pair(Index entry, Index slot, Certainty certainty) {
    const Index text = slot == kNone ? kNone : textOfSlot_[slot];
    if (text == kNone || matches_[text].from != kNone || textOfEntry_[entry] != kNone) return;
    matches_[text] = {entry, certainty};
    textOfEntry_[entry] = text;
  }

  // The same words may well mean something else in another place.
  void pairMatched(const OldItem& item) {
    const Item& now = outline_[item.match];
    Certainty certainty = item.likeness == Likeness::Same && !item.isStray ? Certainty::Sure : Certainty::Likely;
    if (!item.isMatched() || now.conversation != item.conversation) certainty = Certainty::Doubtful;
    pair(item.ordinal, now.node, certainty);
  }

  // Lines with the same words share out their ids in order, so such an id holds only while no line has come or gone.
  void pairByKey(const OldItem& item) {
    if (item.node == kNone || item.conversation == kNone) return;
    Certainty certainty = unlistedLines_[item.conversation] == 0 ? Certainty::Sure : Certainty::Likely;
    if (lostLines_[item.conversation] > 0) certainty = Certainty::Doubtful;
    pair(item.ordinal, item.node, certainty);
  }

  // A locked reason goes with its response, and a character's name by its key.
  void pairTheRest() {
    NameMap responses;
    for (Index index = 0; index < entries_.size(); ++index)
      addName(responses, entries_[index].context, textOfEntry_[index]);
    for (Index index = 0; index < entries_.size(); ++index) {
      const std::string_view context = entries_[index].context;
      const Index response = context.ends_with(kLockedSuffix)
                                 ? findName(responses, context.substr(0, context.size() - kLockedSuffix.size()))
                                 : kNone;
      if (response != kNone && texts_[response].node != kNone)
        pair(index, story_.slotOfReason(texts_[response].node), matches_[response].certainty);
      if (const Index text = texts_.find(context); text != kNone) pair(index, texts_[text].slot, Certainty::Sure);
    }
  }

  const Story& story_;
  const Outline outline_;
  const Named<SourceText>& texts_;
  const std::vector<PoEntry>& entries_;
  std::vector<EntryMatch> matches_;
  std::vector<Index> textOfSlot_;
  std::vector<Index> textOfEntry_;
  // By conversation: its entries whose lines are gone or changed, and its lines that have no entry.
  std::vector<Index> lostLines_;
  std::vector<Index> unlistedLines_;
  ItemList lines_;
  std::vector<OldItem> old_;
};

}  // namespace

std::vector<EntryMatch> matchEntries(const Story& story, const Named<SourceText>& texts,
                                     const std::vector<PoEntry>& entries) {
  return EntryMatcher(story, texts, entries).run();
}

}  // namespace palaver
