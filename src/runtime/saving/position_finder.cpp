#include "runtime/saving/position_finder.h"

#include <algorithm>
#include <utility>

#include "runtime/saving/excerpt.h"
#include "runtime/saving/saved_position.h"
#include "runtime/saving/way_ahead.h"
#include "story/flow.h"

namespace palaver {
namespace {

// An effect is taken to have moved up only if it is well within what a save looks at, and to be out of reach only if it
// is well beyond that, so that lines which have come or gone in between mislead neither way.
constexpr size_t kNearReach = kSavedReach * 2 / 3;
constexpr size_t kFarReach = kSavedReach * 4;
// An item that is no further than this after another still follows it.
constexpr Index kNearItems = 8;

bool has(const OldItem& item, uint8_t roles) { return (item.roles & roles) != 0; }
bool isComingEffect(const OldItem& item) { return item.kind == ItemKind::Effect && has(item, role::kComing); }

const OldItem* subjectOf(const std::vector<OldItem>& items) {
  const auto subject = std::ranges::find_if(items, [](const OldItem& item) { return has(item, role::kSubject); });
  return subject == items.end() ? nullptr : &*subject;
}

// Stands for a subject of which a save says nothing that is still there.
constexpr OldItem kGone;

class PositionFinder {
 public:
  PositionFinder(const Outline& outline, const std::vector<OldItem>& items, State& state, Bookmark& bookmark,
                 bool isUnderWay)
      : outline_(outline),
        story_(outline.story),
        items_(items),
        subject_(subjectOf(items)),
        state_(state),
        bookmark_(bookmark),
        cursor_(bookmark.cursor),
        isUnderWay_(isUnderWay) {}

  FoundPosition find() {
    takeUpPosition(outline_, items_, bookmark_);
    const bool hasLeftBefore = std::exchange(cursor_.goesOnAt, kNone) != kNone;
    cursor_.node = kNone;
    cursor_.actionsFired = 0;
    if (subject_ == nullptr) subject_ = &kGone;
    // A menu with no line of its own has nothing to be known by but its responses.
    const bool isBare = subject_->kind == ItemKind::Step && subject_->id.empty();
    if (!isBare && subject_->likeness <= (subject_->kind == ItemKind::Text ? Likeness::Similar : Likeness::Replaced))
      placeAtSubject();
    if (cursor_.node != kNone && subject_->likeness == Likeness::Similar && !leadsOn()) cursor_.node = kNone;
    // A line that has been read is no reason to go to its new place.
    if (cursor_.node != kNone && cursor_.phase == Phase::Dismiss && subject_->isKeyed() &&
        isDisplaced(wayFrom(cursor_, kFarReach)))
      cursor_.node = kNone;
    const Cursor exact = cursor_;

    openGates();
    if (exact.node == kNone) {
      cursor_ = bestStart(0);
      preferStandIn();
      mayStartAnywhere_ = isUnderWay_ && cursor_.node == kNone && cursor_.callers.empty();
      if (mayStartAnywhere_) cursor_ = bestStart(0);
    } else if (!leaveNewPlace(hasLeftBefore)) {
      exactItem_ = outline_.itemsOfNode(exact.node).first;
      cursor_ = bestStart(rate(&exact, true));
    }
    for (const Index caller : cursor_.callers) spendGatesAround(caller);
    for (size_t at = 1; at < cursor_.shortcut.size(); ++at) spendGatesAround(cursor_.shortcut[at]);
    const bool isReturning = cursor_.node == kNone;
    if (isReturning && cursor_.callers.empty()) return {};
    if (isReturning) {
      cursor_.node = cursor_.callers.back();
      cursor_.callers.pop_back();
      cursor_.phase = Phase::Continue;
      cursor_.effectsDone = 0;
    }

    const bool goesOnElsewhere = cursor_.goesOnAt != kNone;
    const Index next = goesOnElsewhere ? cursor_.goesOnAt : cursor_.node;
    if (cursor_.goesOnAt != cursor_.node)
      spendGatesAround(goesOnElsewhere || cursor_.phase == Phase::Test ? outline_.outerGateOf(next) : next);
    const WayAhead far = wayFrom(cursor_, kFarReach);
    const bool hasGoneBack = cursor_.node != exact.node && far.find(exactItem_) != nullptr;
    return {!isReturning && (cursor_.node == exact.node || isBare || hasGoneBack), isReturning,
            settleDues(far, cursor_.node == exact.node), addSkips(hasGoneBack ? &exact : nullptr)};
  }

 private:
  [[nodiscard]] WayAhead wayFrom(const Cursor& cursor, size_t reach) const { return {outline_, state_, cursor, reach}; }

  // Whether all that was certain to come still is. A line that is only similar has to show this.
  [[nodiscard]] bool leadsOn() const {
    const WayAhead way = wayFrom(cursor_, kNearReach);
    return std::ranges::none_of(items_, [&](const OldItem& old) {
      const WayAhead::Step* step = isComingEffect(old) && canBeOwed(old) ? way.find(old.match) : nullptr;
      return step != nullptr && !step->isSure;
    });
  }

  // Whether a node follows on from one that the player has been through, other than the subject. If something that was
  // to come is out of reach and does not, then the writer has sent play another way on purpose.
  [[nodiscard]] bool isOnWayHere(Index target) const {
    const Conversation& conversation = story_.conversations[story_.nodes[target].conversation];
    bool isOpen = conversation.nodes.contains(cursor_.node);
    for (const Index caller : cursor_.callers) isOpen |= conversation.nodes.contains(caller);
    // What leads straight to the subject has been put before it.
    Index ahead = target;
    for (size_t step = 0; step < kNearReach && ahead != kNone && story_.nodes[ahead].responses.empty(); ++step) {
      const Link* link = linkOf(story_, ahead);
      ahead = link == nullptr || link->kind == LinkKind::Call ? story_.nodes[ahead].next : link->target;
      if (ahead == cursor_.node) return true;
    }
    const auto leadsThere = [&](Index node) {
      for (Index step = 0; step < kNearItems && node != kNone && node != target && node != cursor_.node; ++step)
        node = story_.nodes[node].next;
      return node == target;
    };

    for (Index node = conversation.nodes.first; node < conversation.nodes.end(); ++node) {
      const bool isPassed = state_.mark(node).count > 0;
      if (isPassed && node != target && leadsThere(node)) return true;
      isOpen |= isPassed;
      if (isOpen && isConditional(story_, node) && node != cursor_.node && leadsThere(wayPast(story_, node)))
        return true;
    }
    return isOpen && leadsThere(conversation.start);
  }

  // Whether the subject has left what stood before it. The order of keyed elements means nothing, so one of those has
  // if it no longer leads to what it did.
  [[nodiscard]] bool isDisplaced(const WayAhead& way) const {
    // A version 1 save, whose items have no key, does not say what was to come.
    if (subject_->key.empty()) return false;
    const Item& now = outline_[subject_->match];
    if (!subject_->isKeyed() && subject_ > items_.data() && subject_ < &items_.back() && subject_->offset > 0 &&
        !subject_->isLast && subject_[-1].isMatched() && subject_[1].isMatched() &&
        subject_[-1].match + 1 == subject_[1].match)
      return true;
    // The last item before it that still stands just above it.
    Index above = kNone;
    for (const OldItem* old = items_.data(); old < subject_ && !subject_->isKeyed(); ++old) {
      if (old->isMatched() && sameText(old->key, subject_->key) && subject_->offset - old->offset <= kNearItems &&
          subject_->match - old->match <= kNearItems && outline_[old->match].conversation == now.conversation)
        above = old->match;
    }
    const bool isInCaller = !cursor_.callers.empty() && !sameText(subject_->key, story_.keyOf(now.conversation)) &&
                            story_.nodes[cursor_.callers.back()].conversation == now.conversation;
    const bool hadNeighbour = !subject_->isKeyed() && subject_->offset > 0;
    if (above == kNone && (hadNeighbour || isInCaller || now.conversation != subject_->conversation)) return true;
    size_t lost = 0;
    bool isRelinked = false;
    for (const OldItem& old : items_) {
      const bool isLost = isStart(old) && way.find(old.match) == nullptr && (above == kNone || old.match > above);
      isRelinked = isRelinked || (isLost && isOnWayHere(outline_[old.match].node));
      // One line may have been moved itself.
      if (isLost)
        lost += isConditional(story_, outline_[old.match].node) ? 2 : static_cast<size_t>(old.kind == ItemKind::Text);
    }
    return lost >= 2 && isRelinked;
  }

  // A line that has been moved alone is shown, but the effects that were to follow it are the player's due, and those
  // around its new place are not. Returns whether play is to go on where the line used to be.
  bool leaveNewPlace(bool hasLeftBefore) {
    if (cursor_.phase != Phase::Show || !story_.nodes[cursor_.node].responses.empty()) return false;
    const WayAhead way = wayFrom(cursor_, kFarReach);
    if (!hasLeftBefore && !isDisplaced(way)) return false;
    const Cursor there = bestStart(0, true);
    bool hasFollowers = false;
    bool isAtStake = !cursor_.callers.empty();
    for (const OldItem& old : items_) {
      isAtStake |= isComingEffect(old) && !(old.isMatched() && outline_[old.match].node == cursor_.node);
      const WayAhead::Step* step = old.isMatched() ? way.find(old.match) : nullptr;
      const bool isFollower = has(old, role::kSure) && old.isMatched() && sameText(old.key, subject_->key);
      hasFollowers |= isFollower;
      // With nowhere to go on from, the talk would end, and whatever could not be run at once would be lost.
      if (there.node == cursor_.node && step != nullptr &&
          (isFollower ? step->isSure : isComingEffect(old) && !canBeOwed(old) && cursor_.callers.empty()))
        return false;
    }
    const Index gate = outline_.gateOf(cursor_.node);
    isAtStake |= gate != kNone && state_.mark(gate).count == 0;
    bool hasMetAny = false;
    for (const WayAhead::Step& step : way.steps) {
      const Item& item = outline_[step.item];
      if (item.node == there.node && hasFollowers && !hasMetAny && there.node != cursor_.node) return false;
      hasMetAny |= item.node != cursor_.node && (item.kind == ItemKind::Effect || item.kind == ItemKind::Link);
      isAtStake |= item.kind == ItemKind::Effect && item.node != cursor_.node;
    }
    if (!isAtStake) return false;
    cursor_.goesOnAt = there.node;
    cursor_.actionsFired = UINT32_MAX;
    return true;
  }

  void placeAtSubject() {
    const Item& item = outline_[subject_->match];
    cursor_.node = item.node;
    cursor_.effectsDone = 0;

    const Index parent = story_.nodes[item.node].parent;
    if (cursor_.phase == Phase::Show && parent != kNone) cursor_.node = parent;
    if (item.kind == ItemKind::Effect && cursor_.phase != Phase::Test && cursor_.phase != Phase::Continue)
      cursor_.phase = item.phase;
    for (const OldItem& old : items_) {
      if (!old.isMatched() || old.rank == 0 || !isInPhase(outline_[old.match], story_, cursor_)) continue;
      uint32_t& done = cursor_.phase == Phase::Show ? cursor_.actionsFired : cursor_.effectsDone;
      done = std::max(done, outline_[old.match].ordinal + 1);
    }
  }

  // Where play has to go on from for an item to be the next thing.
  [[nodiscard]] Cursor cursorAt(Index index) const {
    const Item& item = outline_[index];
    Cursor cursor = cursor_;
    cursor.actionsFired = 0;
    cursor.node = item.node;
    cursor.phase = index == outline_.itemsOfNode(item.node).first ? Phase::Test : item.phase;
    cursor.effectsDone = cursor.phase == Phase::Test || cursor.phase == Phase::Show ? 0 : item.ordinal;
    if (const Index parent = story_.nodes[item.node].parent; parent != kNone && cursor.phase == Phase::Test) {
      cursor.node = parent;
      cursor.phase = Phase::Show;
    }
    return cursor;
  }

  // A block that has been split or moved may have left part of itself behind a gate that counts as spent.
  void openGates() {
    std::optional<WayAhead> way;
    if (cursor_.node != kNone) way.emplace(outline_, state_, cursor_, kFarReach);
    for (const OldItem& old : items_) {
      const bool isDue = isComingEffect(old) || (old.kind == ItemKind::Link && has(old, role::kSure));
      if (!isDue || !old.isMatched() || (way && way->find(old.match) != nullptr)) continue;
      for (Index gate = outline_.gateOf(outline_[old.match].node); gate != kNone; gate = outline_.outerGateOf(gate)) {
        if (state_.mark(gate).count == 0) continue;
        opened_.push_back(gate);
        state_.touch(gate).count = 0;
      }
    }
  }

  void spendGatesAround(Index node) {
    for (Index gate = node == kNone ? kNone : outline_.gateOf(node); gate != kNone; gate = outline_.outerGateOf(gate)) {
      takeOut(gate, opened_);
      if (state_.mark(gate).count == 0) state_.touch(gate).count = 1;
    }
  }

  // An effect that was certain to come can be run at once, wherever it now stands.
  [[nodiscard]] bool canBeOwed(const OldItem& old) const {
    return isUnderWay_ && old.isMatched() && has(old, role::kSure);
  }

  // The old effect that an item is, if the save accounts for it. Otherwise null.
  [[nodiscard]] const OldItem* accountOf(Index item) const {
    for (const OldItem& old : items_) {
      if (old.match == item && old.isMatched() && (old.rank != 0 || old.roles != 0)) return &old;
    }
    // One that has run may have been both moved and changed.
    for (const OldItem& old : items_) {
      if (!old.isMatched() && old.rank != 0 && isCorrection(old, outline_[item])) return &old;
    }
    return nullptr;
  }

  // Above all a start must lose no effect, and then put none off. Then it is best at the line itself, and otherwise as
  // early as can be. Null stands for a start that does all this.
  [[nodiscard]] uint64_t rate(const Cursor* cursor, bool isExact) const {
    std::optional<WayAhead> way;
    if (cursor != nullptr) way.emplace(outline_, state_, *cursor, kFarReach);
    const WayAhead::Step* line = way && !isExact ? way->find(exactItem_) : nullptr;
    if (line != nullptr && !line->isSure) return 0;
    const bool passesTheLine = isExact || !way || exactItem_ == kNone || (line != nullptr && line->distance == 0);
    uint64_t rating = isExact ? 1U << 16U : 1;
    for (const OldItem& old : items_) {
      if (!has(old, role::kComing) || !old.isMatched()) continue;
      const WayAhead::Step* step = way ? way->find(old.match) : nullptr;
      const bool isReached = !way || step != nullptr;
      rating += isReached && has(old, role::kSure) && !isExact ? 1 : 0;
      // One that is in a call is better got by making the call.
      const bool isOwable = canBeOwed(old) && sameText(old.key, subject_->key);
      if (old.kind != ItemKind::Effect || (exactItem_ != kNone && isOwable)) continue;
      // What is out of reach can be owed, but what is now behind a condition may be lost.
      if (isOwable ? step == nullptr || step->isSure : isReached) rating += uint64_t{1} << 48U;
      if (isReached && passesTheLine && (step == nullptr || step->distance <= old.distance))
        rating += uint64_t{1} << 32U;
    }
    return rating;
  }

  // Whether play can go on from what an item has become. What is in a call or beyond one cannot be gone to without
  // that, and what has moved to another conversation by itself must not take the player along.
  [[nodiscard]] bool isStart(const OldItem& old) const {
    if (!has(old, role::kSure) || !old.isMatched() || !(mayStartAnywhere_ || sameText(old.key, subject_->key)))
      return false;
    if (cursor_.node == kNone) return true;
    const Item& now = outline_[old.match];
    const bool isInCompany =
        &old == &items_.back() || old.isLast ? outline_.isLast(old.match) : (&old)[1].match == old.match + 1;
    return now.node != cursor_.node && (isInCompany || now.conversation == old.conversation ||
                                        now.conversation == story_.nodes[cursor_.node].conversation);
  }

  // Gives a start a shortcut back to the line, where a condition on the way may no longer hold, a menu has been
  // answered already, or a call has been made. Returns whether it comes back to the line.
  bool leadBack(Cursor& start) const {
    if (exactItem_ == kNone || story_.nodes[cursor_.node].parent != kNone) return false;
    std::vector<Index> stack = cursor_.callers;
    stack.push_back(cursor_.node);
    for (size_t depth = stack.size(); depth-- > 0;) {
      start.callers.resize(depth);
      Index lastSure = kNone;
      for (const WayAhead::Step& step : wayFrom(start, kFarReach).steps) {
        const Item& item = outline_[step.item];
        if (item.conversation != story_.nodes[start.node].conversation) continue;
        if (step.isSure && story_.nodes[item.node].parent == kNone) lastSure = item.node;
        if (item.node != stack[depth] || lastSure == kNone) continue;
        if (lastSure == cursor_.node) return true;
        start.shortcut = {lastSure};
        for (size_t at = depth; at < stack.size(); ++at) start.shortcut.push_back(stack[at]);
        return true;
      }
    }
    start.callers = cursor_.callers;
    return false;
  }

  // Of the places that were certain to come, the best, if it beats a rating. Otherwise the cursor as it is.
  [[nodiscard]] Cursor bestStart(uint64_t toBeat, bool needsWholeNode = false) const {
    const uint64_t ideal = rate(nullptr, toBeat != 0);
    Cursor best = cursor_;
    for (const OldItem& old : items_) {
      if (toBeat == ideal) break;
      if (!has(old, role::kSure) || !old.isMatched()) continue;
      Cursor cursor = cursorAt(old.match);
      if (!leadBack(cursor) && !isStart(old)) continue;
      const uint64_t rating = needsWholeNode && cursor.phase != Phase::Test ? 0 : rate(&cursor, false);
      if (rating <= toBeat) continue;
      toBeat = rating;
      best = cursor;
    }
    return best;
  }

  [[nodiscard]] size_t countEffects(const Cursor& cursor) const {
    if (cursor.node == kNone) return 0;
    return std::ranges::count_if(wayFrom(cursor, kFarReach).steps, [&](const WayAhead::Step& step) {
      return outline_[step.item].kind == ItemKind::Effect;
    });
  }

  [[nodiscard]] bool isSureFrom(const Cursor& cursor, Index item) const {
    const WayAhead way = wayFrom(cursor, kNearReach);
    const WayAhead::Step* step = way.find(item);
    return step != nullptr && step->isSure;
  }

  // A line that stands where the saved one stood is shown, so long as it leads to the same effects.
  void preferStandIn() {
    if (subject_->standIn == kNone || subject_->kind != ItemKind::Text) return;
    const Cursor cursor = cursorAt(subject_->standIn);
    const bool comesBefore = cursor_.node == kNone || cursor_.node == cursor.node ||
                             isSureFrom(cursor, outline_.itemsOfNode(cursor_.node).first);
    if (comesBefore && countEffects(cursor) == countEffects(cursor_)) cursor_ = cursor;
  }

  // Makes owed what was certain to come and no longer does. Returns an effect that may be missed.
  const OldItem* settleDues(const WayAhead& way, bool isAtLine) {
    const OldItem* missed = nullptr;
    for (const OldItem& old : items_) {
      if (!isComingEffect(old) || old.match == kNone) continue;
      const Item& item = outline_[old.match];
      const uint8_t distance = way.distanceTo(old.match);
      const bool isAbove = isAtLine && exactItem_ != kNone && old.match < exactItem_ &&
                           item.conversation == story_.nodes[cursor_.node].conversation &&
                           !outline_[outline_.itemsOfNode(item.node).first].isKeyed();
      const bool isCutOff =
          isAtLine && !isAbove && cursor_.goesOnAt == kNone && distance == kOutOfReach && !isOnWayHere(item.node);
      const bool isOwable = canBeOwed(old) && !isCutOff;
      // One that is behind an open gate is there for the next visit.
      const Index gate = outline_.gateOf(item.node);
      const bool isKept = gate != kNone && state_.mark(gate).count == 0;
      // One that comes only by going round a loop has been put behind, too.
      const bool isBehind = distance == kOutOfReach || (distance > old.distance && isOwable && isAbove);
      if (!isBehind || (isKept && !isOwable)) continue;
      if (!isOwable) {
        missed = &old;
        continue;
      }
      addOnce(item.effect, bookmark_.log.owed);
      const bool isElsewhere =
          item.conversation != old.conversation && item.conversation != story_.nodes[cursor_.node].conversation;
      if (isKept || isElsewhere || (!opened_.empty() && !sameText(old.key, subject_->key)))
        addOnce(item.effect, state_.given);
    }
    return missed;
  }

  // `exact` is the position that play has gone back from, if it has. Returns an effect that may run again unknown.
  const OldItem* addSkips(const Cursor* exact) {
    std::optional<WayAhead> anyway;
    if (exact != nullptr) anyway.emplace(outline_, state_, *exact, kFarReach);
    bool hasNewEffect = false;
    const WayAhead near = wayFrom(cursor_, kNearReach);
    std::vector<Index>& skips = near.spansTalks ? state_.given : bookmark_.log.skips;
    for (const WayAhead::Step& step : near.steps) {
      const Item& item = outline_[step.item];
      if (item.kind != ItemKind::Effect || contains(skips, item.effect)) continue;
      const OldItem* old = accountOf(step.item);
      const bool isSkipped = old != nullptr ? old->rank != 0 && near.distanceTo(step.item) < old->distance
                                            : contains(opened_, outline_.gateOf(item.node)) ||
                                                  (anyway && step.distance < anyway->distanceTo(step.item));
      hasNewEffect |= old == nullptr && !isSkipped;
      if (isSkipped) skips.push_back(item.effect);
    }
    for (const OldItem& old : items_) {
      if (hasNewEffect && old.rank != 0 && !old.isMatched()) return &old;
    }
    return nullptr;
  }

  const Outline& outline_;
  const Story& story_;
  const std::vector<OldItem>& items_;
  const OldItem* subject_;
  State& state_;
  Bookmark& bookmark_;
  Cursor& cursor_;
  bool isUnderWay_;
  // With nothing left of its conversation or its callers, play may go on in any other.
  bool mayStartAnywhere_ = false;
  // The first item of the node that the subject is now.
  Index exactItem_ = kNone;
  std::vector<Index> opened_;
};

}  // namespace

void takeUpPosition(const Outline& outline, const std::vector<OldItem>& items, Bookmark& bookmark) {
  std::vector<Index>& passed = bookmark.log.passed;
  passed.resize(kEffectsRemembered, kNone);
  for (const OldItem& old : items) {
    if (!old.isMatched()) continue;
    const Item& item = outline[old.match];
    if (has(old, role::kSubject)) bookmark.cursor.node = item.node;
    const bool isWayOn = has(old, role::kOwed) && has(old, role::kSure);
    if (isWayOn) bookmark.cursor.goesOnAt = item.node;
    if (item.effect == kNone) continue;
    if (has(old, role::kAwaited)) bookmark.askAgain = item.effect;
    if (has(old, role::kOwed) && !isWayOn) bookmark.log.owed.push_back(item.effect);
    if (has(old, role::kSkipped)) bookmark.log.skips.push_back(item.effect);
    if (const auto order = static_cast<size_t>(old.rank - kHasRun - 1); order < passed.size())
      passed[order] = item.effect;
  }
  takeOut(kNone, passed);
}

FoundPosition findPosition(const Outline& outline, const std::vector<OldItem>& items, State& state, Bookmark& bookmark,
                           bool isUnderWay) {
  return PositionFinder(outline, items, state, bookmark, isUnderWay).find();
}

void noteEffects(const FoundPosition& found, OpenedSave& save) {
  for (const OldItem* effect : {found.missed, found.repeated}) {
    if (effect == nullptr) continue;
    save.note("effect-moved", "{q} has moved or changed, and may {}.",
              {effect->text, effect == found.missed ? "be missed" : "run again"});
  }
}

Index findSubject(const Outline& outline, const std::vector<OldItem>& items) {
  const OldItem* subject = subjectOf(items);
  return subject != nullptr && subject->isMatched() ? outline[subject->match].node : kNone;
}

Index findCaller(const Outline& outline, const std::vector<OldItem>& items, State& state, bool& isExact) {
  const Index caller = findSubject(outline, items);
  isExact = caller != kNone;
  if (isExact) return caller;
  Bookmark after;
  after.cursor.phase = Phase::Continue;
  findPosition(outline, items, state, after, false);
  if (after.cursor.node == kNone) return kNone;
  // Any node that leads straight to what came after the call serves as well.
  const Story& story = outline.story;
  const Range& nodes = story.conversations[story.nodes[after.cursor.node].conversation].nodes;
  for (Index node = nodes.first; node < nodes.end(); ++node) {
    if (story.nodes[node].next == after.cursor.node && !outline.itemsOfNode(node).empty() &&
        groupOf(story, node) == nullptr)
      return node;
  }
  return kNone;
}

}  // namespace palaver
