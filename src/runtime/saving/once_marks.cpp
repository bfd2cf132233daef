#include "runtime/saving/once_marks.h"

#include <algorithm>

#include "runtime/saving/excerpt.h"

namespace palaver {
namespace {

// The words of this many lines are kept, to know them by once they have been changed.
constexpr size_t kLinesQuoted = 8;
constexpr Index kNeighbours = 3;

// Visits a gate's own items and those of its block.
template <typename Visit>
void forEachGuarded(const Outline& outline, Index gate, Visit visit) {
  for (const Range& nodes : {Range{gate, 1}, outline.story.logicOf(gate).block}) {
    const Range items = outline.itemsOfNodes(nodes);
    for (Index item = items.first; item < items.end(); ++item) visit(item);
  }
}

// Whether a gate guards an effect, or a way to one, that is none of these.
bool guardsMore(const Outline& outline, Index gate, const std::vector<Index>& inherited) {
  bool hasMore = false;
  forEachGuarded(outline, gate, [&](Index index) {
    const ItemKind kind = outline[index].kind;
    hasMore = hasMore || ((kind == ItemKind::Effect || kind == ItemKind::Link) &&
                          outline.gateOf(outline[index].node) == gate && !contains(inherited, index));
  });
  return hasMore;
}

// How much a match says about where the gate has gone. Zero if it could be chance.
size_t weightOf(const OldItem& item, bool hadLines, bool hadEffects) {
  switch (item.kind) {
    case ItemKind::Effect: return item.likeness <= (hadLines ? Likeness::Corrected : Likeness::Replaced) ? 1000 : 0;
    case ItemKind::Text: return item.likeness <= (hadEffects ? Likeness::Corrected : Likeness::Similar) ? 2 : 0;
    case ItemKind::Link:
      return item.likeness == Likeness::Same && item.isUnique && (item.isExclusive || !hadLines) ? 2 : 0;
    default: return item.likeness == Likeness::Same && !item.id.empty() ? 2 : 0;
  }
}

}  // namespace

std::string describeGate(const Outline& outline, Index gate) {
  ExcerptWriter excerpt(outline);
  const Index own = outline.itemsOfNode(gate).first;
  excerpt.addInContext(own, role::kSubject | role::kGuarded, true, kNeighbours).distance = 0;
  size_t lines = 0;
  bool isEmpty = outline[own].kind != ItemKind::Text;
  // A gate that holds nothing but other gates is known by what they hold.
  for (uint8_t depth = 0; depth < kOutOfReach && (depth == 0 || isEmpty); ++depth) {
    forEachGuarded(outline, gate, [&](Index index) {
      const Item& item = outline[index];
      Index holder = outline.gateOf(item.node);
      for (uint8_t level = 0; level < depth && holder != kNone; ++level) holder = outline.outerGateOf(holder);
      if (holder != gate || item.kind == ItemKind::Step) return;
      const bool isQuoted = item.kind != ItemKind::Text || ++lines <= kLinesQuoted;
      excerpt.addInContext(index, role::kGuarded, isQuoted, kNeighbours).distance = depth;
      isEmpty = false;
    });
  }
  return excerpt.text(outline[own].conversation);
}

Heirs findHeirs(const Outline& outline, const std::vector<OldItem>& items) {
  const auto isGuarded = [](const OldItem& item) { return (item.roles & (role::kSubject | role::kGuarded)) != 0; };
  bool hadLines = false;
  bool hadEffects = false;
  bool hadTags = false;
  bool hasRemains = false;
  std::vector<Index> inherited;
  for (const OldItem& item : items) {
    if (!isGuarded(item)) continue;
    hadLines |= item.kind == ItemKind::Text;
    hadEffects |= item.kind == ItemKind::Effect;
    hadTags |= item.scope == IdScope::Story;
    hasRemains |= item.kind == ItemKind::Effect && item.match != kNone;
    if (item.isMatched()) inherited.push_back(item.match);
  }

  Heirs heirs;
  // The gates that what it guarded is behind now, and how much speaks for each.
  std::vector<Index> gates;
  std::vector<Index> weights;
  bool isFound = false;
  bool isCertain = false;
  for (const OldItem& item : items) {
    size_t weight = isGuarded(item) ? weightOf(item, hadLines, hadEffects) : 0;
    if (weight == 0) continue;
    isFound = true;
    // The same gift in the same place may be another block's.
    isCertain |= !hadTags || item.kind != ItemKind::Effect || (item.isUnique && item.isExclusive);
    const Index node = outline[item.match].node;
    Index gate = outline.gateOf(node);
    if ((item.roles & role::kSubject) != 0) {
      heirs.nodes.push_back(node);
      if (gate == node) weight = 1'000'000;
    }
    for (uint8_t level = 0; level < item.distance && gate != kNone; ++level) gate = outline.outerGateOf(gate);
    if (gate == kNone) continue;
    const auto at = static_cast<size_t>(std::ranges::find(gates, gate) - gates.begin());
    if (at == gates.size()) {
      gates.push_back(gate);
      // The lowest bit settles a tie in favour of a gate that loses nothing by being spent.
      weights.push_back(guardsMore(outline, gate, inherited) ? 0 : 1);
    }
    weights[at] += static_cast<Index>(weight);
  }

  const auto best = static_cast<size_t>(std::ranges::max_element(weights) - weights.begin());
  for (size_t at = 0; at < gates.size(); ++at) {
    if (at == best || weights[at] % 2 == 1) heirs.nodes.push_back(gates[at]);
  }
  for (const Index index : inherited) {
    Index gate = outline.gateOf(outline[index].node);
    const bool isGuardedNow = gate != kNone;
    while (gate != kNone && !contains(heirs.nodes, gate)) gate = outline.outerGateOf(gate);
    if (isFound && isGuardedNow && gate == kNone && outline[index].kind == ItemKind::Effect)
      heirs.given.push_back(outline[index].effect);
  }
  // Tags that are all gone show that it was removed, unless something of it is left.
  heirs.isInDoubt = isFound ? !isCertain : !hadTags || hasRemains;
  return heirs;
}

}  // namespace palaver
