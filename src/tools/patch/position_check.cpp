#include <algorithm>
#include <utility>

#include "base/number.h"
#include "runtime/saving/excerpt.h"
#include "runtime/saving/once_marks.h"
#include "runtime/saving/position_finder.h"
#include "runtime/saving/saved_position.h"
#include "story/flow.h"
#include "story/matching/ids.h"
#include "tools/patch/patch_check.h"

namespace palaver {
namespace {

// A save made further than this many steps from any change fares no worse than one made nearer.
constexpr size_t kStepsFromAChange = 6;
// How many nodes back the effects that led up to a position are looked for.
constexpr size_t kStepsBack = 48;

class PositionCheck {
 public:
  explicit PositionCheck(Patch& patch)
      : patch_(patch),
        released_(patch.released),
        before_(patch.before),
        after_(patch.after),
        predecessors_(released_.nodes.size()) {
    for (Index node = 0; node < released_.nodes.size(); ++node)
      forEachSuccessor(released_, node, [&](Index next) { predecessors_[next].push_back(node); });
  }

  void run() {
    const std::vector<uint8_t> isNear = findNodesNearChanges();
    for (Index node = 0; node < released_.nodes.size(); ++node) {
      if ((isNear[node] != 0 || isHardToFind(node)) &&
          !patch_.isRemoved(released_.keyOf(released_.nodes[node].conversation)))
        checkNode(node);
    }
    flushLines();
  }

 private:
  // The first items of the nodes that play comes to next, passing through those that have none.
  static std::vector<Index> itemsAfter(const Outline& outline, Index node) {
    std::vector<Index> items;
    std::vector<Index> nodes{node};
    for (size_t at = 0; at < nodes.size() && at < kStepsBack; ++at) {
      forEachSuccessor(outline.story, nodes[at], [&](Index next) {
        const Range own = outline.itemsOfNode(next);
        own.empty() ? nodes.push_back(next) : items.push_back(own.first);
      });
    }
    return items;
  }

  // Whether a node is what it was, but for its words, and leads where it did.
  [[nodiscard]] bool isUndisturbed(Index node) const {
    const Range items = before_.itemsOfNode(node);
    if (items.empty()) return true;
    const Index first = patch_.successorOf(items.first);
    if (first == kNone || after_.itemsOfNode(after_[first].node).count != items.count) return false;
    for (Index offset = 0; offset < items.count; ++offset) {
      const OldItem& item = patch_.items[items.first + offset];
      const Likeness least = item.kind == ItemKind::Text ? Likeness::Similar : Likeness::Same;
      if (item.likeness > least || item.match != first + offset) return false;
    }
    std::vector<Index> next = itemsAfter(before_, node);
    for (Index& item : next) item = patch_.successorOf(item);
    return next == itemsAfter(after_, after_[first].node);
  }

  // A save knows less than the whole release does, and so may not know a reworded line.
  bool isHardToFind(Index node) {
    const Range items = before_.itemsOfNode(node);
    if (items.empty() || patch_.items[items.first].likeness == Likeness::Same) return false;
    ExcerptWriter excerpt(before_);
    excerpt.addInContext(items.first, role::kSubject, true, kNeighboursOfAPosition);
    patch_.match(node, excerpt.text(released_.nodes[node].conversation));
    return std::ranges::any_of(patch_.finder.items, [&](const OldItem& old) {
      return old.roles != 0 && (old.likeness > Likeness::Similar || old.match != patch_.successorOf(items.first));
    });
  }

  std::vector<uint8_t> findNodesNearChanges() const {
    std::vector<uint8_t> isNear(released_.nodes.size());
    std::vector<Index> changed;
    for (Index node = 0; node < released_.nodes.size(); ++node) {
      if (!isUndisturbed(node)) changed.push_back(node);
    }
    for (const bool goesBack : {true, false}) {
      std::vector<uint8_t> isSeen(isNear.size());
      std::vector<Index> layer = changed;
      for (size_t step = 0; step <= kStepsFromAChange; ++step) {
        std::vector<Index> next;
        for (const Index node : layer) {
          if (std::exchange(isSeen[node], 1) != 0) continue;
          isNear[node] = 1;
          // Where many ways meet or part, the nearest positions speak for the rest.
          if (step >= 2 && (predecessors_[node].size() > 1 || released_.nodes[node].responses.count > 1) &&
              isStop(node))
            continue;
          if (goesBack) next.insert(next.end(), predecessors_[node].begin(), predecessors_[node].end());
          if (!goesBack) forEachSuccessor(released_, node, [&](Index successor) { next.push_back(successor); });
        }
        layer = std::move(next);
      }
    }
    return isNear;
  }

  [[nodiscard]] bool isStop(Index index) const {
    const Node& node = released_.nodes[index];
    return node.parent == kNone && (node.hasText || !node.responses.empty());
  }

  // Each place in a node at which a save can be made.
  void checkNode(Index node) {
    for (const Phase phase : {Phase::Enter, Phase::Dismiss}) {
      const Range effects = effectsAt(released_, node, phase);
      for (Index done = 1; done <= effects.count; ++done) {
        const Effect& effect = released_.effects[effects.first + done - 1];
        if (effect.kind == EffectKind::Action) checkPosition({node, phase, done}, node);
      }
    }
    if (isStop(node)) checkPosition({node, Phase::Show}, node);
    const Link* link = linkOf(released_, node);
    if (link != nullptr && link->kind == LinkKind::Call) checkCall(node, *link);
  }

  void checkCall(Index node, const Link& link) {
    State state = take(patch_.story, marks_);
    State releasedState = take(released_, releasedMarks_);
    patch_.match(node, describeCaller(before_, releasedState, node));
    bool isExact = false;
    const Index caller = findCaller(after_, patch_.finder.items, state, isExact);
    marks_ = state.giveUpMarks();
    releasedMarks_ = releasedState.giveUpMarks();
    if (!isExact && !patch_.isGone(released_.nodes[node].conversation) && !patch_.isRemoved(node)) {
      const bool losesRest = caller == kNone && released_.nodes[node].next != kNone;
      patch_.report(
          losesRest ? Severity::Error : Severity::Warning, "caller-gone", node,
          fill("The call {} is gone, so a save made inside it {}.",
               {patch_.describe(node), losesRest ? "never returns. Keep the call, even to an empty conversation"
                                                 : "returns to what came after it"}));
    }
    Index entry = link.target;
    while (entry != kNone && before_.itemsOfNode(entry).empty() && released_.nodes[entry].next > entry)
      entry = released_.nodes[entry].next;
    if (caller != kNone && entry != kNone && !before_.itemsOfNode(entry).empty())
      checkPosition({entry, Phase::Test, 0, {node}}, node, caller);
  }

  static State take(const Story& story, std::vector<Mark>& marks) { return {story, {}, std::move(marks)}; }

  // Those that play may have been through last, nearest first.
  [[nodiscard]] std::vector<Index> nodesBefore(Index start) const {
    std::vector<Index> nodes{start};
    for (size_t at = 0; at < nodes.size(); ++at) {
      for (const Index node : predecessors_[nodes[at]]) {
        if (nodes.size() <= kStepsBack && !contains(nodes, node)) nodes.push_back(node);
      }
    }
    nodes.erase(nodes.begin());
    return nodes;
  }

  // `within` is the node whose gates have been passed: the cursor's, or its caller, which is now `caller`.
  void checkPosition(const Cursor& cursor, Index within, Index caller = kNone) {
    State state = take(patch_.story, marks_);
    State releasedState = take(released_, releasedMarks_);
    for (Index gate = before_.gateOf(within); gate != kNone; gate = before_.outerGateOf(gate)) {
      releasedState.touch(gate).count = 1;
      patch_.match(gate, patch_.releasedIndex.gate(released_, gate));
      for (const Index heir : findHeirs(after_, patch_.finder.items).nodes) state.touch(heir).count = 1;
    }
    Bookmark saved{.cursor = cursor};
    for (const Index node : nodesBefore(within)) {
      for (const Item& item : before_.itemsOfNode(node).of(before_.items)) {
        if (item.effect != kNone && saved.log.passed.size() < kEffectsRemembered)
          saved.log.passed.push_back(item.effect);
      }
      const Index successor =
          before_.itemsOfNode(node).empty() ? kNone : patch_.successorOf(before_.itemsOfNode(node).first);
      if (successor != kNone && !patch_.story.logicOf(after_[successor].node).once)
        state.touch(after_[successor].node).count = 1;
    }
    if (cursor.phase == Phase::Show) {
      for (const Item& item : before_.itemsOfNode(within).of(before_.items)) {
        if (item.phase == Phase::Enter) saved.log.passed.push_back(item.effect);
      }
    }
    const std::string description = describePosition(before_, releasedState, saved);
    if (!patch_.match(cursor.node, description)) {
      Bookmark restored;
      restored.cursor.phase = cursor.phase;
      if (caller != kNone) restored.cursor.callers.push_back(caller);
      const FoundPosition found = findPosition(after_, patch_.finder.items, state, restored, true);
      if (!found.isExact && caller == kNone) noteLine(cursor.node, restored.cursor.node == kNone);
      reportEffect(found.missed, within, true);
      reportEffect(found.repeated, within, false);
    }
    marks_ = state.giveUpMarks();
    releasedMarks_ = releasedState.giveUpMarks();
  }

  void reportEffect(const OldItem* effect, Index position, bool isMissed) {
    if (effect == nullptr) return;
    const Index item = before_.itemsOf(released_.conversations.find(effect->key)).first + effect->offset;
    if (item >= before_.items.size() || contains(reportedEffects_, item)) return;
    reportedEffects_.push_back(item);
    // One that is gone without a likeness has most likely been removed, and the new one is another.
    const bool isHarmless = !isMissed && patch_.items[item].match == kNone && patch_.items[item].standIn == kNone;
    patch_.report(
        isHarmless ? Severity::Warning : Severity::Error, "effect-moved", before_[item].node,
        fill(isMissed ? "A save made at {} still has {q} to come, and no longer leads to it. Keep it after that "
                        "place, or put it in a once of its own."
                      : "A save made at {} has had {q}, and cannot tell whether a new effect ahead is the same. "
                        "If it is, move it or change it, but not both in one patch.",
             {patch_.describe(position), effect->text}));
  }

  // Lines in a row make one finding.
  void noteLine(Index node, bool closes) {
    if (patch_.isGone(released_.nodes[node].conversation) || patch_.isRemoved(node) || node == lastLine_) return;
    const bool isNext = lines_ > 0 && released_.nodes[node].conversation == released_.nodes[lastLine_].conversation &&
                        released_.nodes[node].idSource != IdSource::Key && node - lastLine_ <= 2;
    if (!isNext) flushLines();
    if (lines_++ == 0) firstLine_ = node;
    lastLine_ = node;
    // A tag that is gone was removed on purpose, and an action that was the last thing had been fired.
    losesPlace_ |= closes && released_.nodes[node].idSource != IdSource::Tag && isStop(node);
    closes_ |= closes;
  }

  void flushLines() {
    if (lines_ == 0) return;
    std::string fix = "A #line: tag would follow it through any rewording.";
    if (released_.nodes[firstLine_].idSource == IdSource::Tag) fix = "If it is still there, put its tag back.";
    if (released_.nodes[firstLine_].idSource == IdSource::Key) {
      fix = fill(R"(If it was renamed, add {}. If it was removed, put "" as the new name.)",
                 {renameEntry(pathText(released_, firstLine_), "")});
    }
    patch_.report(
        losesPlace_ ? Severity::Error : Severity::Warning, "line-gone", firstLine_,
        fill("{}{} gone or changed too much to be known, so a save made there {}. {}",
             {patch_.describe(firstLine_), lines_ == 1 ? " is" : fill(" and {} more are", {formatNumber(lines_ - 1)}),
              closes_ ? "closes the conversation" : "goes on from the nearest place", fix}));
    lines_ = 0;
    losesPlace_ = closes_ = false;
  }

  Patch& patch_;
  const Story& released_;
  const Outline& before_;
  const Outline& after_;
  std::vector<std::vector<Index>> predecessors_;
  // Cleared marks, which spare each position the making of new ones.
  std::vector<Mark> marks_;
  std::vector<Mark> releasedMarks_;
  std::vector<Index> reportedEffects_;
  // The lines in a row that have yet to be reported.
  uint32_t lines_ = 0;
  Index firstLine_ = kNone;
  Index lastLine_ = kNone;
  bool closes_ = false;
  bool losesPlace_ = false;
};

}  // namespace

void checkPositions(Patch& patch) { PositionCheck(patch).run(); }

}  // namespace palaver
