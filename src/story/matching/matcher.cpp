#include "story/matching/matcher.h"

#include <algorithm>
#include <array>

#include "base/spelling.h"
#include "story/matching/ids.h"

namespace palaver {
namespace {

// How many items may have been put between two neighbours before they count as having been parted.
constexpr Index kMostInserted = 32;
// Comparing only this far to either side of an item's own place keeps a rewrite of every line quick.
constexpr size_t kReach = 12;
// Fewer bytes than this may well be written twice by chance.
constexpr size_t kTellingSize = 16;

// Below 32, and another for each kind.
uint32_t numberOf(ItemKind kind) { return static_cast<uint32_t>(kind) % 32; }

std::string digitsIn(const std::string_view& text) {
  std::string digits;
  for (const char c : text) {
    if (isDigit(c)) digits += c;
  }
  return digits;
}

struct Comparison {
  size_t edits = SIZE_MAX;
  Likeness likeness = Likeness::None;
};

Comparison compare(const Item& old, const Item& now) {
  if (old.kind != now.kind || old.text.empty()) return {};
  const size_t length = std::max(utf16Length(old.text), utf16Length(now.text));
  const size_t edits = editDistance(old.text, now.text);
  if (edits > length / 2) return {};
  // Lines that differ by a number, such as the items of a list, may well be different lines.
  const bool isCorrected = edits <= (length / 6) + 1 && digitsIn(old.text) == digitsIn(now.text);
  return {edits, isCorrected ? Likeness::Corrected : Likeness::Similar};
}

// The closest that one item has been compared with, unless another was as close.
struct Closest {
  void consider(Index other, size_t edits) {
    if (edits <= fewest) index = edits < fewest ? other : kNone;
    fewest = std::min(fewest, edits);
  }

  Index index = kNone;
  size_t fewest = SIZE_MAX;
};

}  // namespace

bool isCorrection(const Item& old, const Item& now) { return compare(old, now).likeness == Likeness::Corrected; }

void Matcher::match(std::span<OldItem> items) {
  if (std::ranges::all_of(items, &OldItem::isMatched)) return;
  old_ = items;
  isTaken_.resize(outline_.items.size());
  for (OldItem& item : old_) {
    if (item.isMatched()) pair(item, item.match, item.likeness);
  }
  matchById();
  for (OldItem& item : old_) matchUnique(item);
  for (Index index = 0; index < old_.size(); ++index) reviewMove(index);
  for (Index first = 0; first < old_.size(); first = stretchFrom(first).end()) alignRepeated(stretchFrom(first));
  // Each match parts a gap into smaller ones, in which more is certain.
  for (const Pairing pairing : {&Matcher::pairAlike, &Matcher::pairSimilar, &Matcher::pairAlike}) forEachGap(pairing);
  forEachStretch(&Matcher::pairAlike);
  forEachStretch(&Matcher::pairSimilar);
  forEachGap(&Matcher::pairReplaced);
  for (OldItem& item : old_) {
    guess(item);
    pair(item, item.match, item.likeness);
  }
  for (const OldItem& item : old_) {
    if (item.isMatched()) isTaken_[item.match] = 0;
  }
}

void Matcher::pair(OldItem& item, Index match, Likeness likeness) {
  item.match = match;
  item.likeness = likeness;
  if (item.isMatched()) isTaken_[match] = 1;
}

void Matcher::unpair(OldItem& item) {
  isTaken_[item.match] = 0;
  pair(item, kNone, Likeness::None);
}

// A tag is final, so a line that has another is another line.
bool Matcher::isFree(const OldItem& item, Index candidate) const {
  return isTaken_[candidate] == 0 && outline_[candidate].kind == item.kind &&
         !(item.scope == IdScope::Story && outline_[candidate].scope == IdScope::Story);
}

// Whether an item came straight after the one before it. The order of keyed elements means nothing.
bool Matcher::follows(Index index) const {
  return index > 0 && index < old_.size() && old_[index].offset == old_[index - 1].offset + 1 &&
         !old_[index].isKeyed() && sameText(old_[index].key, old_[index - 1].key);
}

void Matcher::matchById() {
  const Story& story = outline_.story;
  const OldItem* element = nullptr;
  for (OldItem& item : old_) {
    if (item.scope == IdScope::None) continue;
    Index node = kNone;
    if (item.scope != IdScope::Element) {
      element = &item;
      node = findElement(story, item.key, item.conversation, item.id);
      if (node == kNone && item.scope == IdScope::Story) node = outline_.tags.find(item.id);
    } else if (element != nullptr) {
      node = findResponse(story, item.key, element->id, element->isMatched() ? outline_[element->match].node : kNone,
                          item.id);
    }
    if (node != kNone && !item.isMatched()) pair(item, outline_.itemsOfNode(node).first, Likeness::Same);
    // A renamed element has to be known before its responses are looked for.
    if (item.isKeyed()) matchUnique(item);
  }
}

void Matcher::matchUnique(OldItem& item) {
  if (item.isMatched() || !item.isUnique) return;
  Index found = outline_.firstWith(item.hash);
  const bool mayBeAnywhere = found != kNone && item.isExclusive && item.mayHaveMoved && outline_[found].isExclusive;
  while (!mayBeAnywhere && found != kNone && outline_[found].conversation != item.conversation)
    found = outline_[found].nextAlike;
  for (Index other = found; other != kNone && outline_[other].conversation == outline_[found].conversation;
       other = outline_[other].nextAlike) {
    if (outline_[other].isResponse != item.isResponse) continue;
    found = other;
    break;
  }
  if (found == kNone || !outline_[found].isUnique || !isFree(item, found)) return;
  // A bare `once`, menu or stop has no words to be known by.
  const bool isBare = (item.kind == ItemKind::Step || item.kind == ItemKind::Link) && item.id.empty() &&
                      outline_[found].text.size() <= 4;
  if (!isBare) pair(item, found, Likeness::Same);
}

// Looks again at an item that was matched by its words alone, if it has left its neighbours.
void Matcher::reviewMove(Index index) {
  OldItem& item = old_[index];
  if (!item.isMatched() || (!item.id.empty() && sameText(item.id, outline_[item.match].id))) return;
  // No match is a doubtful one yet.
  const Index before = follows(index) ? old_[index - 1].match : kNone;
  const Index after = follows(index + 1) ? old_[index + 1].match : kNone;
  if (before < after && after != kNone && after - before <= kMostInserted &&
      (item.match < before || item.match > after)) {
    // If its correction stands in its place, then what stands elsewhere is a copy.
    for (Index between = before + 1; between < after; ++between) {
      if (!isFree(item, between) || !isCorrection(item, outline_[between])) continue;
      unpair(item);
      return pair(item, between, Likeness::Corrected);
    }
  }
  const auto isNear = [&](Index first, Index second) {
    return first < second && second != kNone && second - first <= kMostInserted / 4 &&
           outline_[first].conversation == outline_[second].conversation;
  };
  const bool isElsewhere = outline_[item.match].conversation != item.conversation;
  // An effect is telling, as is a long line, a call, and a jump that is still the last thing.
  const bool isTelling = item.kind == ItemKind::Effect || outline_[item.match].text.size() >= kTellingSize ||
                         (item.kind == ItemKind::Link &&
                          (outline_[item.match].text.starts_with('c') || (item.isLast && outline_.isLast(item.match))));
  if (isTelling || isNear(before, item.match) || isNear(item.match, after)) return;
  item.isStray = before != kNone || after != kNone;
  if (isElsewhere) unpair(item);
}

Range Matcher::stretchFrom(Index first) const {
  Index end = first + 1;
  while (follows(end)) ++end;
  return {first, end - first};
}

// A stretch of nothing but repeated lines is known by their order, at the place that most of it fits best.
void Matcher::alignRepeated(const Range& stretch) {
  const std::span<OldItem> items = old_.subspan(stretch.first, stretch.count);
  if (items[0].conversation == kNone || std::ranges::any_of(items, &OldItem::isMatched)) return;
  const Range home = outline_.itemsOf(items[0].conversation);
  const auto fits = [&](const OldItem& item, Index start) {
    const Index index = start + item.offset;
    return home.contains(index) && isFree(item, index) && sameText(outline_[index].hash, item.hash);
  };
  Index start = 0;
  size_t most = (items.size() / 2) + 1;
  bool isFound = false;
  // Of places that fit equally well, the nearest is tried first.
  for (Index step = 1; step <= 4 * kMostInserted; ++step) {
    const Index tried = step % 2 == 0 ? home.first + (step / 2) : home.first - (step / 2);
    size_t count = 0;
    for (const OldItem& item : items) count += fits(item, tried) ? 1 : 0;
    if (count <= most) continue;
    most = count;
    start = tried;
    isFound = true;
  }
  if (!isFound) return;
  for (OldItem& item : items) {
    if (fits(item, start)) pair(item, start + item.offset, Likeness::Same);
  }
}

void Matcher::forEachGap(Pairing pairing) {
  for (Index first = 0, end = 1; first < old_.size(); first = end++) {
    if (old_[first].isMatched()) continue;
    while (follows(end) && !old_[end].isMatched()) ++end;
    tryGap({first, end - first}, pairing);
  }
}

// What has changed places within a stretch is still between the neighbours at its two ends.
void Matcher::forEachStretch(Pairing pairing) {
  for (Index first = 0, end = 0; first < old_.size(); first = end) {
    end = stretchFrom(first).end();
    Index from = first;
    Index to = end;
    for (bool isInside = old_[first].offset == 0 && !old_[first].isKeyed(); !isInside && from < to; ++from)
      isInside = old_[from].isMatched();
    for (bool isInside = old_[end - 1].isLast || old_[first].isKeyed(); !isInside && from < to; --to)
      isInside = old_[to - 1].isMatched();
    if (from < to) tryGap({from, to - from}, pairing);
  }
}

void Matcher::tryGap(const Range& old, Pairing pairing) {
  uint32_t kinds = 0;
  for (const OldItem& item : old.of(old_)) kinds |= item.isMatched() ? 0 : 1U << numberOf(item.kind);
  if (kinds == 0) return;
  const OldItem& first = old_[old.first];
  const Range home = first.conversation == kNone ? Range{kNone, 0} : outline_.itemsOf(first.conversation);
  // The first item after the neighbour before, and the neighbour after, each with its conversation's items.
  Index from = first.offset == 0 ? home.first : kNone;
  Index to = old_[old.end() - 1].isLast ? home.end() : kNone;
  Range fromWithin = home;
  Range toWithin = home;
  if (follows(old.end()) && old_[old.end()].isMatched()) {
    to = old_[old.end()].match;
    toWithin = outline_.itemsOf(outline_[to].conversation);
  }
  if (follows(old.first) && old_[old.first - 1].isMatched()) {
    const Item& before = outline_[old_[old.first - 1].match];
    from = old_[old.first - 1].match + 1;
    fromWithin = outline_.itemsOf(before.conversation);
    // A keyed element's effects are its own, whatever stands after it.
    const Range own = outline_.itemsOfNode(before.node);
    if (outline_[own.first].isKeyed() && first.kind != ItemKind::Text && first.kind != ItemKind::Step) {
      to = own.end();
      toWithin = fromWithin;
    }
  }

  Gap gap{old};
  const auto gather = [&](Index begin, Index end, size_t most) {
    gap.candidates.clear();
    for (Index index = begin; index < end && gap.candidates.size() <= most; ++index) {
      if (isTaken_[index] == 0 && ((kinds >> numberOf(outline_[index].kind)) & 1U) != 0)
        gap.candidates.push_back(index);
    }
    return gap.candidates.size() <= most;
  };
  const auto offer = [&](Index begin, Index end) {
    gather(begin, end, SIZE_MAX);
    (this->*pairing)(gap);
  };
  gap.isClosed = from <= to && to != kNone && fromWithin.first == toWithin.first &&
                 gather(from, to, (2 * old.count) + kMostInserted);
  if (gap.isClosed) return (this->*pairing)(gap);
  // Only what stands right beside a neighbour can be trusted.
  Index end = from;
  while (fromWithin.contains(end) && isTaken_[end] == 0 && end - from < old.count + 2) ++end;
  offer(from, end);
  Index begin = to;
  while (to != kNone && toWithin.contains(begin - 1) && isTaken_[begin - 1] == 0 && to - begin < old.count + 2) --begin;
  offer(begin, to);
}

// Pairs the items of one hash, or of one kind, in their order, where there are as many of them as there were.
void Matcher::pairInOrder(const Gap& gap, bool byHash) {
  if (!byHash && !gap.isClosed) return;
  // For each hash or kind: the old items that are still to be matched, and then the candidates.
  NameMap groups;
  std::vector<std::vector<Index>> members;
  const auto add = [&](const Item& item, size_t side, Index index) {
    const std::string_view kind(reinterpret_cast<const char*>(&item.kind), 1);
    Index group = addName(groups, byHash ? item.hash : kind, nextIndex(members));
    if (group == kNone) {
      group = nextIndex(members);
      members.resize(group + 2);
    }
    members[group + side].push_back(index);
  };
  for (Index index = gap.old.first; index < gap.old.end(); ++index) {
    if (!old_[index].isMatched()) add(old_[index], 0, index);
  }
  for (const Index candidate : gap.candidates) add(outline_[candidate], 1, candidate);
  const Likeness likeness = !byHash ? Likeness::Replaced : (gap.isClosed ? Likeness::Same : Likeness::Similar);
  for (size_t group = 0; group < members.size(); group += 2) {
    const std::vector<Index>& olds = members[group];
    const std::vector<Index>& candidates = members[group + 1];
    for (size_t rank = 0; rank < olds.size() && !candidates.empty(); ++rank) {
      OldItem& item = old_[olds[rank]];
      const Index candidate = candidates[std::min(rank, candidates.size() - 1)];
      if (!byHash) item.standIn = candidate;
      if (olds.size() == candidates.size() && isFree(item, candidate)) {
        pair(item, candidate, likeness);
      } else if (byHash) {
        pair(item, candidate, Likeness::Doubtful);
      }
    }
  }
}

// Pairs an item and a candidate if each is the other's closest.
void Matcher::pairSimilar(const Gap& gap) {
  const size_t count = gap.candidates.size();
  std::vector<Closest> closest(gap.old.count + count);
  // By kind, how many more candidates there are than items to be matched.
  std::array<int, 32> surplus{};
  const auto surplusOf = [&](const Item& item) -> int& { return surplus[numberOf(item.kind)]; };
  for (const Index candidate : gap.candidates) ++surplusOf(outline_[candidate]);
  for (Index rank = 0; rank < gap.old.count; ++rank) {
    const OldItem& item = old_[gap.old.first + rank];
    if (item.isMatched()) continue;
    // One whose words are not known may have the better claim to a candidate.
    if (item.text.empty()) --surplusOf(item);
    const auto middle = static_cast<size_t>(uint64_t{rank} * count / gap.old.count);
    const size_t reach = gap.old.count <= kReach ? count : kReach;
    for (size_t at = middle - std::min(middle, reach); at < std::min(middle + reach, count); ++at) {
      const size_t edits = compare(item, outline_[gap.candidates[at]]).edits;
      closest[rank].consider(static_cast<Index>(at), edits);
      closest[gap.old.count + at].consider(rank, edits);
    }
  }
  for (Index rank = 0; rank < gap.old.count; ++rank) {
    const Index at = closest[rank].index;
    if (at == kNone) continue;
    OldItem& item = old_[gap.old.first + rank];
    const Index candidate = gap.candidates[at];
    const Likeness likeness = compare(item, outline_[candidate]).likeness;
    const bool isSure = closest[gap.old.count + at].index == rank && isFree(item, candidate) &&
                        (likeness == Likeness::Corrected || (gap.isClosed && surplusOf(item) > 0));
    pair(item, candidate, isSure ? likeness : Likeness::Doubtful);
  }
}

// For an item that is left over: its words in its own conversation, or else anywhere, if that is all there is to go by.
void Matcher::guess(OldItem& item) const {
  if (item.isMatched()) return;
  const bool hadNone = item.match == kNone;
  for (Index alike = outline_.firstWith(item.hash); hadNone && alike != kNone; alike = outline_[alike].nextAlike) {
    const bool isHome = outline_[alike].conversation == item.conversation;
    if (!isFree(item, alike) || !(isHome || (item.isExclusive && item.mayHaveMoved))) continue;
    item.match = alike;
    item.likeness = Likeness::Doubtful;
    if (isHome) return;
  }
  const bool isSettled =
      item.match != kNone && (item.kind != ItemKind::Text || sameText(item.hash, outline_[item.match].hash));
  if (isSettled || item.text.empty() || item.conversation == kNone) return;
  // An effect may have been both moved and changed, and a line may have been changed along with all its neighbours.
  const Range home = outline_.itemsOf(item.conversation);
  size_t alike = 0;
  for (Index offset = item.offset - std::min(item.offset, kMostInserted);
       offset < std::min(item.offset + kMostInserted, home.count); ++offset) {
    const Item& now = outline_[home.first + offset];
    if (!isFree(item, home.first + offset)) continue;
    const Comparison comparison = compare(item, now);
    const bool isLine = item.kind == ItemKind::Text && item.text.size() >= kTellingSize &&
                        comparison.edits <= utf16Length(item.text) / 4 && digitsIn(item.text) == digitsIn(now.text);
    if (!isLine && (item.kind != ItemKind::Effect || comparison.likeness != Likeness::Corrected)) continue;
    item.match = home.first + offset;
    item.likeness = ++alike == 1 && isLine ? Likeness::Similar : Likeness::Doubtful;
  }
}

Index findHolder(const Outline& outline, std::span<const OldItem> lines, bool isFileLoaded) {
  std::vector<Index> holders;
  for (const OldItem& line : lines) {
    const Index tagged = line.scope == IdScope::Story ? outline.tags.find(line.id) : kNone;
    if (tagged != kNone) holders.push_back(outline.story.nodes[tagged].conversation);
  }
  const bool goesByTags = !holders.empty();
  for (const OldItem& line : lines) {
    const Index alike = line.isExclusive && !goesByTags ? outline.firstWith(line.hash) : kNone;
    if (alike != kNone && outline[alike].isExclusive) holders.push_back(outline[alike].conversation);
  }
  // The majority, if there is one, outlasts all the others. Of two halves, the first does.
  Index holder = kNone;
  size_t lead = 0;
  for (const Index conversation : holders) {
    if (lead == 0) holder = conversation;
    lead += conversation == holder ? 1 : -1;
  }
  if (goesByTags || holder == kNone) return holder;
  const auto shared = static_cast<size_t>(std::ranges::count(holders, holder));
  if (isFileLoaded) return 3 * shared >= lines.size() ? holder : kNone;
  // Two files may share a greeting and a farewell.
  constexpr size_t kTellingLines = 3;
  const auto all =
      static_cast<size_t>(std::ranges::count(outline.itemsOf(holder).of(outline.items), ItemKind::Text, &Item::kind));
  return 2 * shared > lines.size() && (shared >= kTellingLines || 2 * shared > all) ? holder : kNone;
}

}  // namespace palaver
