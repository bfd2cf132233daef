#include "runtime/saving/finder.h"

#include <algorithm>

#include "runtime/saving/excerpt.h"
#include "story/matching/ids.h"

namespace palaver {

std::string describeConversation(const Outline& outline, Index conversation) {
  constexpr size_t kLines = 8;
  constexpr size_t kTags = 4;
  ExcerptWriter excerpt(outline);
  const Range items = outline.itemsOf(conversation);
  const bool isKeyed = !items.empty() && outline[items.first].isKeyed();
  size_t lines = 0;
  size_t tags = 0;
  for (Index item = items.first; item < items.end() && (lines < kLines || (tags < kTags && !isKeyed)); ++item) {
    const bool isTagged = outline[item].scope == IdScope::Story;
    const bool hasWords = outline[item].kind == ItemKind::Text || outline[item].kind == ItemKind::Effect;
    if (!hasWords || (lines >= kLines && !isTagged)) continue;
    excerpt.add(item);
    ++lines;
    tags += isTagged ? 1 : 0;
  }
  if (lines == 0 && !items.empty()) excerpt.add(items.first);
  return join({upTo(fileOf(outline.story, conversation), "\n"), "\n", excerpt.text(conversation)});
}

bool Finder::sharesALine(Index conversation) {
  return std::ranges::any_of(items, [&](const OldItem& line) {
    // The same effect may well be in any.
    Index alike = line.kind == ItemKind::Effect && !line.isExclusive ? kNone : outline().firstWith(line.hash);
    while (alike != kNone && outline()[alike].conversation != conversation) alike = outline()[alike].nextAlike;
    return alike != kNone || (line.scope == IdScope::Story && story.findElement(conversation, line.id) != kNone);
  });
}

// A key that is still there may be another's by now, as when scenes are renumbered.
void Finder::addConversation(const std::string_view& key, const std::string_view& description) {
  if (addName(described_, key, nextIndex(fates_)) != kNone) return;
  fates_.emplace_back();
  const Index namesake = findConversation(story, key);
  std::string_view excerpt = description;
  const std::string_view file = takeUpTo(excerpt, "\n");
  if (namesake != kNone && sameText(versionIn(excerpt), outline().versionOf(namesake))) return;
  items.clear();
  if (file.size() == description.size()) {
    version1().readFile(description, namesake, items);
  } else {
    fates_.back().isFileLoaded = index.hasFile(story, file);
    ExcerptReader reader(excerpt, key);
    for (OldItem item; reader.next(item);) items.emplace_back() = item;
  }
  if (namesake != kNone && sharesALine(namesake)) return;
  const Index holder = findHolder(outline(), items, fates_.back().isFileLoaded && namesake == kNone);
  if (holder != namesake) fates_.back().holder = holder;
}

Finder::Fate Finder::fateOf(const std::string_view& key) const {
  const Index fate = findName(described_, key);
  return fate == kNone ? Fate{} : fates_[fate];
}

Index Finder::conversation(const std::string_view& key) const {
  const Index namesake = findConversation(story, key);
  // A key that the writer chose is final, where one that comes from a file's name is not.
  if (namesake != kNone && !story.conversations[namesake].keyIsFileName) return namesake;
  if (const Index holder = fateOf(key).holder; holder != kNone) return holder;
  if (namesake != kNone || !key.starts_with(kTalkPrefix)) return namesake;
  const Index played = fateOf(key.substr(kTalkPrefix.size())).holder;
  return story.conversations.find(
      join({kTalkPrefix, played == kNone ? story.renamed(key.substr(kTalkPrefix.size())) : story.keyOf(played)}));
}

std::string_view Finder::currentKey(const std::string_view& key) const {
  const Index found = conversation(key);
  if (found != kNone) return story.keyOf(found);
  return story.renames.find(key) == kNone ? key : story.renamed(key);
}

Index Finder::element(const std::string_view& key, Index home, const std::string_view& id) {
  const Index node = findElement(story, key, home, id);
  return node != kNone ? node : outline().tags.findEither(home, id);
}

bool Finder::readExcerpt(const std::string_view& excerpt, const std::string_view& key) {
  bool isUnchanged = true;
  Index home = kNone;
  bool mayHaveMoved = false;
  Range unchanged;
  ExcerptReader reader(excerpt, key);
  while (reader.next(items.emplace_back())) {
    OldItem& item = items.back();
    if (!reader.version.empty()) {
      home = conversation(item.key);
      mayHaveMoved = home != kNone || fateOf(item.key).isFileLoaded;
      unchanged =
          home != kNone && sameText(reader.version, outline().versionOf(home)) ? outline().itemsOf(home) : Range{};
    }
    item.conversation = home;
    item.mayHaveMoved = mayHaveMoved;
    if (item.offset < unchanged.count && outline()[unchanged.first + item.offset].kind == item.kind) {
      item.match = unchanged.first + item.offset;
      item.likeness = Likeness::Same;
    } else {
      isUnchanged = false;
    }
  }
  items.pop_back();
  return isUnchanged;
}

bool Finder::match(const Path& path) {
  items.clear();
  if (isExcerpt(path.description)) {
    if (readExcerpt(path.description, path.ids[0])) return true;
  } else if (!path.description.empty()) {
    version1().readLine(path.description, conversation(path.ids[0]), path.ids[1], items);
  } else {
    // Version 1 named a node with a key or a tag by that alone.
    Index node = element(path.ids[0], conversation(path.ids[0]), path.ids[1]);
    if (path.size == 3) node = findResponse(story, path.ids[0], path.ids[1], node, path.ids[2]);
    if (node == kNone) return false;
    OldItem& item = items.emplace_back();
    item.roles = role::kSubject;
    item.match = outline().itemsOfNode(node).first;
    item.likeness = Likeness::Same;
  }
  if (!matcher_) matcher_.emplace(outline());
  matcher_->match(items);
  return false;
}

Version1Reader& Finder::version1() {
  if (!version1_) version1_.emplace(outline());
  return *version1_;
}

}  // namespace palaver
