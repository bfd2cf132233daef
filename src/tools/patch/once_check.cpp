#include <algorithm>

#include "runtime/saving/once_marks.h"
#include "story/flow.h"
#include "story/matching/ids.h"
#include "tools/patch/patch_check.h"

namespace palaver {
namespace {

class OnceCheck {
 public:
  explicit OnceCheck(Patch& patch)
      : patch_(patch),
        before_(patch.before),
        after_(patch.after),
        isHeir_(patch.story.nodes.size()),
        origins_(after_.items.size(), kNone) {}

  void run() {
    const Story& released = patch_.released;
    for (Index item = 0; item < before_.items.size(); ++item) {
      if (patch_.successorOf(item) != kNone) origins_[patch_.successorOf(item)] = item;
    }
    for (Index node = 0; node < released.nodes.size(); ++node) {
      if (patch_.releasedIndex.steersPlay(released, node)) follow(node);
    }
    for (Index node = 0; node < patch_.story.nodes.size(); ++node) {
      if (isHeir_[node] == 0 && patch_.index.steersPlay(patch_.story, node)) newGates_.push_back(node);
    }
    for (const auto& [gate, isFound] : doubtful_) reportDoubt(gate, isFound);
  }

 private:
  void follow(Index gate) {
    if (!patch_.isChanged(patch_.released.nodes[gate].conversation)) {
      isHeir_[after_[patch_.successorOf(before_.itemsOfNode(gate).first)].node] = 1;
      return;
    }
    patch_.match(gate, describeGate(before_, gate));
    const Heirs heirs = findHeirs(after_, patch_.finder.items);
    for (const Index heir : heirs.nodes) isHeir_[heir] = 1;
    if (patch_.isRemoved(gate)) return;
    const Index conversation = patch_.released.nodes[gate].conversation;
    if (heirs.isInDoubt && !patch_.isGone(conversation)) doubtful_.emplace_back(gate, !heirs.nodes.empty());
    if (!patch_.released.logicOf(gate).once) return;
    findRepeats(gate, heirs);
    for (const Index heir : heirs.nodes) findLosses(gate, heir);
  }

  // Whether a spent gate leads to a conversation, which is then as good as behind it.
  [[nodiscard]] bool leadsTo(const Heirs& heirs, Index conversation) const {
    const Story& story = patch_.story;
    return std::ranges::any_of(heirs.nodes, [&](Index heir) {
      const Range& block = story.logicOf(heir).block;
      for (Index node = block.empty() ? heir : block.first; node < std::max(block.end(), heir + 1); ++node) {
        const Link* link = linkOf(story, node);
        if (link != nullptr && link->target != kNone && story.nodes[link->target].conversation == conversation)
          return true;
      }
      return false;
    });
  }

  void findRepeats(Index gate, const Heirs& heirs) {
    for (const Range& nodes : {Range{gate, 1}, patch_.released.logicOf(gate).block}) {
      const Range items = before_.itemsOfNodes(nodes);
      for (Index item = items.first; item < items.end(); ++item) {
        const OldItem& old = patch_.items[item];
        if (old.kind != ItemKind::Effect || old.likeness > Likeness::Corrected || before_.gateOf(old.node) != gate)
          continue;
        const Item& now = after_[old.match];
        Index holder = after_.gateOf(now.node);
        const bool isGuarded = holder != kNone;
        while (holder != kNone && !contains(heirs.nodes, holder)) holder = after_.outerGateOf(holder);
        if (holder != kNone || contains(heirs.given, now.effect) || (isGuarded && heirs.isInDoubt) ||
            leadsTo(heirs, now.conversation))
          continue;
        patch_.report(
            Severity::Error, "effect-moved", old.node,
            fill("{q} is no longer behind the once that players have used up, so they get it again. Put it back, or "
                 "guard it with a variable.",
                 {old.text}));
        return;
      }
    }
  }

  // Whether one released gate is the other, or stands inside it.
  [[nodiscard]] bool isWithin(Index inner, Index outer) const {
    while (inner != kNone && inner != outer) inner = before_.outerGateOf(inner);
    return inner != kNone;
  }

  void findLosses(Index gate, Index heir) {
    if (!patch_.story.logicOf(heir).once) return;
    for (const Range& nodes : {Range{heir, 1}, patch_.story.logicOf(heir).block}) {
      const Range items = after_.itemsOfNodes(nodes);
      for (Index item = items.first; item < items.end(); ++item) {
        const Index origin = origins_[item];
        if (after_[item].kind != ItemKind::Effect || origin == kNone ||
            patch_.items[origin].likeness > Likeness::Corrected)
          continue;
        const Index other = before_.gateOf(before_[origin].node);
        if (other == kNone || isWithin(other, gate) || isWithin(gate, other) ||
            wasGuardedBy(gate, before_[origin].hash))
          continue;
        patch_.report(
            Severity::Error, "effect-moved", before_[origin].node,
            fill("{q} is now behind the same once as {}, so players who have had only that never get it. Give it a "
                 "once of its own.",
                 {after_[item].text, patch_.describe(gate)}));
        return;
      }
    }
  }

  // Of two gifts that are alike, either may be the gate's own.
  [[nodiscard]] bool wasGuardedBy(Index gate, const std::string_view& hash) const {
    Index alike = before_.firstWith(hash);
    while (alike != kNone && before_.gateOf(before_[alike].node) != gate) alike = before_[alike].nextAlike;
    return alike != kNone;
  }

  // If the story has no gate that is unaccounted for, it can only have been removed.
  void reportDoubt(Index gate, bool isFound) {
    const Story& released = patch_.released;
    const Index home = patch_.finder.conversation(released.keyOf(released.nodes[gate].conversation));
    const auto near =
        std::ranges::find(newGates_, home, [&](Index node) { return patch_.story.nodes[node].conversation; });
    const bool isKeyed = before_[before_.itemsOfNode(gate).first].isKeyed();
    const bool mayRepeat = !isFound && !newGates_.empty();
    std::string fix = "Run palaver tag on the release, and ship that before changing it this much.";
    if (isKeyed) {
      const bool hasGuess = near != newGates_.end() && patch_.story.nodes[*near].hasId;
      fix = fill(R"(If it was renamed, add {}. If it was removed, put "" as the new name.)",
                 {renameEntry(pathText(released, gate), hasGuess ? pathText(patch_.story, *near) : "")});
    } else if (!mayRepeat) {
      fix = isFound ? "If it is the same, put a tag back. If it is new, move it." : "If it was removed, all is well.";
    } else if (released.nodes[gate].idSource == IdSource::Tag) {
      fix = "Put its #line: tag back.";
    }
    patch_.report(
        mayRepeat ? Severity::Error : Severity::Warning, "mark-lost", gate,
        fill(isFound ? "{} has lost its tags, and players who have had it skip what stands in its place. {}"
                     : "{} is gone or has changed too much to be known, so saves forget that it was played. {}",
             {patch_.describe(gate), fix}));
  }

  Patch& patch_;
  const Outline& before_;
  const Outline& after_;
  // By node of the story.
  std::vector<uint8_t> isHeir_;
  // By item of the story, the released one.
  std::vector<Index> origins_;
  std::vector<Index> newGates_;
  // Released gates, and whether anything was found for each.
  std::vector<std::pair<Index, bool>> doubtful_;
};

}  // namespace

void checkOnceMarks(Patch& patch) { OnceCheck(patch).run(); }

}  // namespace palaver
