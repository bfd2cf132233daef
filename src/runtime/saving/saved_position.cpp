#include "runtime/saving/saved_position.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "runtime/saving/excerpt.h"
#include "runtime/saving/way_ahead.h"

namespace palaver {
namespace {

constexpr size_t kReachOfACall = 8;
// An effect that depends on a condition or a choice is listed if no more menus than this come before it.
constexpr uint8_t kMenusAhead = 3;

std::string describe(const Outline& outline, const State& state, const Bookmark& bookmark, bool withEffects) {
  const Cursor& cursor = bookmark.cursor;
  ExcerptWriter excerpt(outline);
  excerpt.addInContext(outline.itemsOfNode(cursor.node).first, role::kSubject, true, kNeighboursOfAPosition);
  const auto addEffect = [&](Index effect, uint8_t roles, char rank) {
    const Index item = outline.itemOfEffect(effect);
    if (item == kNone) return;
    ExcerptWriter::Entry& entry = excerpt.addInContext(item, roles, true);
    entry.rank = std::max(entry.rank, rank);
  };
  const Index parent = outline.story.nodes[cursor.node].parent;
  const Index done = cursor.phase == Phase::Show ? cursor.actionsFired : cursor.effectsDone;
  for (const Index node : {cursor.node, parent == kNone ? cursor.node : parent}) {
    for (const Item& item : outline.itemsOfNode(node).of(outline.items)) {
      if (isInPhase(item, outline.story, cursor) && item.ordinal < done) addEffect(item.effect, 0, kHasRun);
    }
  }
  // An act is played in its order, over several talks, so what stands above may have run in an earlier one.
  Index above = outline.itemsOfNode(cursor.node).first;
  const Index conversation = outline[above].conversation;
  const bool isResumed = !outline[above].isKeyed() && state.nextStarts.has(outline.story.keyOf(conversation));
  for (size_t count = 0; isResumed && count < kEffectsRemembered && above-- > outline.itemsOf(conversation).first;) {
    if (outline[above].effect == kNone || state.mark(outline[above].node).count == 0) continue;
    addEffect(outline[above].effect, 0, kHasRun);
    ++count;
  }
  for (const Index effect : bookmark.log.owed) addEffect(effect, role::kOwed, 0);
  if (cursor.goesOnAt != kNone)
    excerpt.addInContext(outline.itemsOfNode(cursor.goesOnAt).first, role::kOwed | role::kSure, true);
  char rank = kHasRun;
  for (const Index effect : bookmark.log.passed) {
    // That one which is just about to run also ran in an earlier round of a loop does not matter.
    const Item& item = outline[outline.itemOfEffect(effect)];
    if (!isInPhase(item, outline.story, cursor) || item.ordinal < done) addEffect(effect, 0, ++rank);
  }
  for (const Index effect : bookmark.log.skips) addEffect(effect, role::kSkipped, 0);
  if (bookmark.askAgain != kNone) addEffect(bookmark.askAgain, role::kAwaited, 0);

  size_t sureSteps = 0;
  const auto addStep = [&](const WayAhead::Step& step) {
    // The words of a line that is yet to be read are left out.
    ExcerptWriter::Entry& entry = excerpt.addInContext(step.item, role::kComing | (step.isSure ? role::kSure : 0),
                                                       outline[step.item].kind != ItemKind::Text);
    entry.distance = std::min(entry.distance, step.distance);
  };
  const WayAhead::Step* lastSure = nullptr;
  const WayAhead way(outline, state, cursor, withEffects ? kSavedReach : kReachOfACall);
  for (const WayAhead::Step& step : way.steps) {
    const Item& item = outline[step.item];
    const bool isEffect = item.kind == ItemKind::Effect;
    // Places to go on from are listed ever more thinly, as they serve only if all before them are gone.
    if (step.isSure && outline.story.nodes[item.node].parent == kNone) lastSure = isEffect ? nullptr : &step;
    sureSteps += step.isSure ? 1 : 0;
    const bool isListed = step.isSure && (sureSteps <= 8 || std::has_single_bit(sureSteps));
    const bool isAtStake = isEffect && withEffects &&
                           (step.isSure || step.distance <= kMenusAhead || contains(bookmark.log.passed, item.effect));
    if (!(isListed || isAtStake) || contains(bookmark.log.skips, item.effect) || contains(state.given, item.effect) ||
        contains(bookmark.log.owed, item.effect))
      continue;
    addStep(step);
    // An effect that depends on a condition or a choice can be got to only from where that is decided.
    if (!step.isSure && lastSure != nullptr) addStep(*std::exchange(lastSure, nullptr));
  }
  return excerpt.text(conversation);
}

}  // namespace

std::string describePosition(const Outline& outline, const State& state, const Bookmark& bookmark) {
  return describe(outline, state, bookmark, true);
}

std::string describeStart(const Outline& outline, const State& state, Index node) {
  Bookmark start;
  start.cursor.node = node;
  return describe(outline, state, start, true);
}

std::string describeCaller(const Outline& outline, const State& state, Index caller) {
  Bookmark after;
  after.cursor.node = caller;
  after.cursor.phase = Phase::Continue;
  return describe(outline, state, after, false);
}

bool isInPhase(const Item& item, const Story& story, const Cursor& cursor) {
  const Index parent = story.nodes[cursor.node].parent;
  return item.effect != kNone && item.phase == cursor.phase &&
         item.node == (cursor.phase == Phase::Dismiss && parent != kNone ? parent : cursor.node);
}

}  // namespace palaver
