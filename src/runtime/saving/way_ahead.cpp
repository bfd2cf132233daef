#include "runtime/saving/way_ahead.h"

#include <algorithm>
#include <utility>

#include "runtime/saving/excerpt.h"
#include "story/flow.h"

namespace palaver {

WayAhead::WayAhead(const Outline& outline, const State& state, const Cursor& cursor, size_t reach)
    : outline_(outline), story_(outline.story), state_(state), reach_(reach), shortcut_(cursor.shortcut) {
  Ways ways;
  Step step{cursor.node, 0, true};
  const Index parent = story_.nodes[cursor.node].parent;
  if (cursor.goesOnAt != kNone) {
    goTo({cursor.goesOnAt == cursor.node ? kNone : cursor.goesOnAt, 0, true}, ways);
  } else if (cursor.phase == Phase::Test) {
    goTo(step, ways);
  } else {
    const bool isPicked = parent != kNone && cursor.phase == Phase::Dismiss;
    const Index done = cursor.phase == Phase::Show ? cursor.actionsFired : cursor.effectsDone;
    addItems(isPicked ? parent : cursor.node, cursor.phase, done, step);
    if (isPicked) addItems(cursor.node, Phase::Enter, 0, step);
    goOnFrom(step, cursor.phase, ways);
  }
  follow(ways);
  for (size_t callers = cursor.callers.size(); callers-- > 0 && seen_.size() < reach;) {
    ways.hasEnded = hasLeft_;
    goOnFrom({cursor.callers[callers], 0, !hasLeft_}, Phase::Continue, ways);
    follow(ways);
  }
}

void WayAhead::follow(Ways& ways) {
  while (!ways.pending.empty()) {
    // A script's nodes are in the order of play, so its branches are all looked at before the place where they meet.
    const auto next = std::ranges::min_element(ways.pending, {}, &Step::item);
    Step step = std::exchange(*next, ways.pending.back());
    ways.pending.pop_back();
    const Index node = step.item;
    const bool isResponse = story_.nodes[node].parent != kNone;
    const bool isOnlyWay = ways.pending.empty() && !ways.hasEnded;
    if (!shortcut_.empty() && node == shortcut_.front()) {
      takeShortcut({node, step.distance, isOnlyWay}, ways);
      continue;
    }
    if (story_.logicOf(node).once && state_.mark(node).count > 0) {
      if (!isResponse) goTo({wayPast(story_, node), step.distance}, ways);
      continue;
    }
    const size_t first = steps.size();
    addItems(node, Phase::Test, 0, {node, step.distance, isOnlyWay && !isResponse && !isConditional(story_, node)});
    if (first < steps.size()) steps[first].isSure = isResponse ? step.isSure : isOnlyWay;
    step.isSure = isOnlyWay;
    goOnFrom(step, Phase::Test, ways);
  }
}

void WayAhead::takeShortcut(Step step, Ways& ways) {
  const std::span<const Index> nodes = std::exchange(shortcut_, {});
  addItems(nodes.back(), Phase::Test, 0, step);
  for (size_t at = nodes.size(); at-- > 1;) {
    Ways called{.hasEnded = !step.isSure};
    step.item = nodes[at];
    goOnFrom(step, at + 1 == nodes.size() ? Phase::Enter : Phase::Continue, at == 1 ? ways : called);
    follow(called);
  }
}

void WayAhead::addItems(Index node, Phase from, Index done, const Step& like) {
  const Range items = outline_.itemsOfNode(node);
  for (Index index = items.first; index < items.end(); ++index) {
    const Item& item = outline_[index];
    if (item.phase > from || (item.phase == from && item.ordinal >= done))
      steps.push_back({index, like.distance, like.isSure});
  }
}

void WayAhead::goOnFrom(const Step& from, Phase phase, Ways& ways) {
  const Index index = from.item;
  const Node& node = story_.nodes[index];
  const bool mayBePassed = phase == Phase::Test && isConditional(story_, index);
  const bool isMenu = !node.responses.empty() && phase <= Phase::Show;
  const auto further = static_cast<uint8_t>(std::min(from.distance + 1, kOutOfReach - 1));
  const auto goToAll = [&](const Range& nodes, uint8_t distance) {
    for (Index next = nodes.first; next < nodes.end(); ++next) goTo({next, distance, from.isSure}, ways);
  };
  if (isMenu) goToAll(node.responses, further);
  if (mayBePassed && node.parent == kNone) goTo({wayPast(story_, index), from.distance}, ways);

  Step next{node.next, isMenu ? further : from.distance};
  if (const Link* link = phase == Phase::Continue ? nullptr : linkOf(story_, index)) {
    hasLeft_ |= link->kind == LinkKind::Leave || link->kind == LinkKind::End;
    if (link->kind != LinkKind::Call) return goTo({link->target, next.distance}, ways);
    Ways called{.hasEnded = !from.isSure || mayBePassed};
    const bool hadLeft = std::exchange(hasLeft_, false);
    goTo({link->target, next.distance}, called);
    follow(called);
    ways.hasEnded |= hasLeft_;
    hasLeft_ |= hadLeft;
  }
  if (const Group* group = groupOf(story_, index)) goToAll(group->candidates, next.distance);
  // Where a talk ends by setting the next one's start, as in an act, that is still to come.
  for (const Effect& effect : story_.logicOf(index).onDismiss.of(story_.effects)) {
    if (effect.kind != EffectKind::NextStart || effect.parts.count != 2 || node.next != kNone || isMenu) continue;
    next = {findMark(story_, targetOf(story_, effect)), further};
    spansTalks = true;
  }
  if (!isMenu || next.item != kNone) goTo(next, ways);
}

void WayAhead::goTo(const Step& step, Ways& ways) {
  isCrowded_ |= ways.pending.size() > reach_ / 16;
  if (step.item == kNone || seen_.size() >= reach_ || (isCrowded_ && step.distance >= 2)) {
    ways.hasEnded = true;
    return;
  }
  // Play mostly goes forwards, which spares a search.
  const auto seen = step.item > lastSeen_ ? seen_.end() : std::ranges::find(seen_, step.item, &Step::item);
  lastSeen_ = std::max(lastSeen_, step.item);
  const auto pending = std::ranges::find(ways.pending, step.item, &Step::item);
  if (seen == seen_.end()) {
    seen_.push_back(step);
  } else if (step.distance < seen->distance) {
    // Distances must not depend on the order of keyed elements, so a shorter way to a node is followed too.
    seen->distance = step.distance;
    if (pending != ways.pending.end()) {
      pending->distance = step.distance;
      return;
    }
  } else {
    return;
  }
  ways.pending.push_back(step);
}

const WayAhead::Step* WayAhead::find(Index item) const {
  const Step* nearest = nullptr;
  for (const Step& step : steps) {
    if (step.item == item && (nearest == nullptr || step.distance < nearest->distance)) nearest = &step;
  }
  return nearest;
}

uint8_t WayAhead::distanceTo(Index item) const {
  const Step* step = find(item);
  return step == nullptr ? kOutOfReach : step->distance;
}

}  // namespace palaver
