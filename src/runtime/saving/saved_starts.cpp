#include "runtime/saving/saved_starts.h"

#include <algorithm>

#include "runtime/saving/position_finder.h"

namespace palaver {
namespace {

// What the conversation's own next starts say of one that has not been found.
struct Setters {
  bool stillNamesIt = false;
  // The one that was played last, or else the only one.
  const Effect* likeliest = nullptr;
};

Setters findSetters(const Story& story, const State& state, Index owner, const std::string_view& key) {
  Setters setters;
  size_t count = 0;
  size_t latest = 0;
  const std::vector<Index>& played = state.touched();
  const Range& nodes = story.conversations[owner].nodes;
  for (Index node = nodes.first; node < nodes.end(); ++node) {
    for (const Range& effects : {story.logicOf(node).onEnter, story.logicOf(node).onDismiss}) {
      for (const Effect& effect : effects.of(story.effects)) {
        if (effect.kind != EffectKind::NextStart) continue;
        setters.stillNamesIt |= sameText(targetOf(story, effect).ids[0], key);
        const size_t when = state.mark(node).count == 0 ? 0 : 1 + (std::ranges::find(played, node) - played.begin());
        if (count++ == 0 || when > latest) setters.likeliest = &effect;
        latest = std::max(latest, when);
      }
    }
  }
  if (latest == 0 && count > 1) setters.likeliest = nullptr;
  return setters;
}

}  // namespace

void restoreStart(const std::string_view& owner, Path target, Finder& finder, OpenedSave& save) {
  const Story& story = finder.story;
  State& state = save.state;
  const std::string_view ownKey = state.unmatched.store.keep(finder.currentKey(owner));
  const Index conversation = finder.conversation(target.ids[0]);
  if (target.size == 1 && conversation != kNone) return state.nextStarts.set(ownKey, {{story.keyOf(conversation)}, 1});

  Bookmark start;
  FoundPosition found;
  if (target.size > 1 && !story.isEmpty()) {
    if (finder.match(target)) {
      takeUpPosition(finder.outline(), finder.items, start);
      found.isExact = true;
    } else {
      found = findPosition(finder.outline(), finder.items, state, start, false);
    }
  }
  if (const Index node = start.cursor.node; node != kNone && story.nodes[node].idIsOwn) {
    state.nextStarts.set(ownKey, pathOf(story, node));
    for (const Index effect : start.log.skips) addOnce(effect, state.given);
    noteEffects(found, save);
    if (found.isExact) return;
  } else {
    target.ids[0] = finder.currentKey(target.ids[0]);
    const Index own = finder.conversation(owner);
    const Setters setters = own == kNone ? Setters{true} : findSetters(story, state, own, target.ids[0]);
    if (conversation == kNone && setters.stillNamesIt) {
      // It is in a chapter that is not loaded.
      for (std::string_view& id : target.ids) id = state.unmatched.store.keep(id);
      target.description = state.unmatched.store.keep(target.description);
      return state.nextStarts.set(ownKey, target);
    }
    if (setters.likeliest != nullptr) state.nextStarts.set(ownKey, targetOf(story, *setters.likeliest));
  }
  save.note("start-moved", "The place at which {q} was to begin has changed, so it begins at the likeliest.", {ownKey});
}

}  // namespace palaver
