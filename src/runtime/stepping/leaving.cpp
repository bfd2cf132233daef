#include "runtime/stepping/leaving.h"

#include <algorithm>

#include "story/flow.h"

namespace palaver {
namespace {

// A breadth-first search of numbers below a limit.
class Flood {
 public:
  explicit Flood(size_t limit) : isSeen_(limit) {}

  void add(Index item) {
    if (item >= isSeen_.size() || has(item)) return;
    isSeen_[item] = 1;
    queue_.push_back(item);
  }
  // kNone at the end.
  Index next() { return taken_ < std::min(queue_.size(), kMostSearched) ? queue_[taken_++] : kNone; }
  [[nodiscard]] bool has(Index item) const { return isSeen_[item] != 0; }

 private:
  std::vector<uint8_t> isSeen_;
  std::vector<Index> queue_;
  size_t taken_ = 0;
};

// To run these twice is to pay or be paid twice, unless all that they do is set variables to constants.
bool hasEffect(const Story& story, const Range& effects, bool countsConstants) {
  return std::ranges::any_of(effects.of(story.effects), [&](const Effect& effect) {
    if (effect.kind == EffectKind::Action) return changesGame(story, nameOf(effect, story));
    return effect.kind == EffectKind::Set && (countsConstants || story.constantValue(effect.value).type == Type::None);
  });
}

// Whether working a condition out asks nothing of the game or of chance.
bool isCertain(const Story& story, const Expression& condition) {
  return std::ranges::none_of(condition.of(story.ops), [&](const Op& op) {
    if (op.code == OpCode::Variable) return !story.variables[op.operand].formula.empty();
    return op.code == OpCode::HostCall ||
           (op.code == OpCode::Builtin && op.operand > static_cast<Index>(Builtin::VisitedCount) &&
            op.operand <= static_cast<Index>(Builtin::Dice));
  });
}

// The nodes that a new visit can enter. With `isFree`, only by conditions that hold now and past no effect.
// It stops once it has come to the cursor.
std::vector<uint8_t> findEntered(const Story& story, Gates& gates, Index start, const Cursor& cursor, bool isFree) {
  std::vector<uint8_t> isEntered(story.nodes.size());
  Flood flood(story.nodes.size());
  flood.add(start);
  for (Index node = 0; (node = flood.next()) != kNone;) {
    const Logic& logic = story.logicOf(node);
    const bool isKnown = isFree && isCertain(story, logic.condition);
    const auto [isOpen, isShut] = gates.waysAt(node, isKnown);
    if (story.nodes[node].parent == kNone && isConditional(story, node) && (isShut || !isKnown))
      flood.add(wayPast(story, node));
    if (!isOpen || (isFree && hasEffect(story, logic.onEnter, false))) continue;
    isEntered[node] = 1;
    if (node == cursor.node && cursor.callers.empty()) break;
    if (isFree && hasEffect(story, logic.onDismiss, false)) continue;
    forEachWayOn(story, node, [&](Index next) { flood.add(next); });
  }
  return isEntered;
}

class PresentGates final : public Gates {
 public:
  explicit PresentGates(Context& context) : context_(context) {}

  Ways waysAt(Index node, bool testsCondition) override {
    const bool isOpen = testsCondition ? context_.evaluator.isAvailable(node)
                                       : !context_.story->logicOf(node).once || context_.state.mark(node).count == 0;
    context_.fault.clear();
    return {isOpen, !isOpen};
  }

 private:
  Context& context_;
};

}  // namespace

// Every loop has a step that goes backwards, so no other needs a search.
bool closesLoop(const Story& story, Index from, Index to) {
  if (to > from) return false;
  // Each node is searched twice: before a line has been passed, and after.
  Flood flood(2 * story.nodes.size());
  flood.add(2 * to);
  for (Index item = 0; (item = flood.next()) != kNone;) {
    const Node& node = story.nodes[item / 2];
    // A menu stops the player only while it has something to pick.
    bool isMenu = false;
    for (Index response = node.responses.first; response < node.responses.end(); ++response)
      isMenu |= !isConditional(story, response);
    if (isMenu) {
      if (isConditional(story, item / 2)) flood.add((2 * wayPast(story, item / 2)) + (item % 2));
      continue;
    }
    // What is called may have a line, and a jump that is worked out while playing may lead anywhere.
    const Link* link = linkOf(story, item / 2);
    const bool isCall = link != nullptr && link->kind == LinkKind::Call;
    const Index hasLine = node.hasText || !node.responses.empty() || isCall ? 1 : item % 2;
    if (hasLine == 1 && (item / 2 == from || (link != nullptr && !link->key.empty()))) return true;
    forEachSuccessor(story, item / 2, [&](Index next) {
      if (!node.responses.contains(next)) flood.add((2 * next) + hasLine);
    });
  }
  return false;
}

bool wouldLose(Context& context, Index start, const Cursor& cursor) {
  PresentGates gates(context);
  return wouldLose(*context.story, gates, start, cursor);
}

bool wouldLose(const Story& story, Gates& gates, Index start, const Cursor& cursor) {
  const auto hasCursor = [&](const std::vector<uint8_t>& isEntered) {
    return isEntered[cursor.node] != 0 &&
           std::ranges::all_of(cursor.callers, [&](Index caller) { return isEntered[caller] != 0; });
  };
  const std::vector<uint8_t> isFree = findEntered(story, gates, start, cursor, true);
  if (hasCursor(isFree)) return false;
  if (hasEffect(story, story.logicOf(cursor.node).onDismiss, true)) return true;

  Flood ahead(story.nodes.size());
  const auto add = [&](Index next) { ahead.add(next); };
  forEachSuccessor(story, cursor.node, add);
  for (const Index caller : cursor.callers) add(story.nodes[caller].next);
  for (Index node = 0; (node = ahead.next()) != kNone;) {
    if (isFree[node] != 0) continue;
    const Logic& logic = story.logicOf(node);
    if (hasEffect(story, logic.onEnter, true) || hasEffect(story, logic.onDismiss, true)) return true;
    forEachSuccessor(story, node, add);
  }
  // Words alone are worth coming back for only if they can never be had again.
  return !hasCursor(findEntered(story, gates, start, cursor, false));
}

}  // namespace palaver
