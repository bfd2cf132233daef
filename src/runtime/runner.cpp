#include "runtime/runner.h"

#include <algorithm>

#include "base/limits.h"
#include "runtime/picker.h"

namespace palaver {
namespace {

// The last steps before the limit are noted, to name the loop.
constexpr size_t kStepsNoted = 64;
constexpr size_t kLoopNodesNamed = 8;

void setNextStart(Index node, const Effect& effect, Context& context) {
  const Story& story = *context.story;
  const auto ids = effect.parts.of(story.strings);
  Named<State::NextStart>& starts = context.state.nextStarts;
  const Index index = starts.intern(story.conversations[story.nodes[node].conversation].key);
  context.state.journal.irreversible = true;
  starts[index].target = {{ids.front(), ids.back()}, static_cast<uint8_t>(ids.size())};
  // Where acts now lead to each other in a ring, the one that is named starts over.
  const Index named = starts.find(ids.front());
  Index next = named;
  for (size_t hops = 0; next != kNone && next != index && starts[next].target.size == 1 && hops < starts.items.size();
       ++hops) {
    next = starts.find(starts[next].target.ids[0]);
  }
  if (ids.size() == 1 && next == index) starts[named].target = {{ids.front()}, 1};
}

}  // namespace

Status findStart(const Context& context, Index conversation, Index& node) {
  const Story& story = *context.story;
  const Named<State::NextStart>& starts = context.state.nextStarts;
  // An act may lead to itself, and a save may hold any ring, so the hops are counted.
  for (size_t hops = 0; hops < starts.items.size(); ++hops) {
    const Index next = starts.find(story.conversations[conversation].key);
    if (next == kNone) break;
    const Path& target = starts[next].target;
    if (Status status = checkConversation(story, target.ids[0]); !status.ok()) return status;
    conversation = story.conversations.find(target.ids[0]);
    if (target.size == 1) continue;
    node = findMark(story, target);
    if (node != kNone) return {};
    break;
  }
  node = story.conversations[conversation].start;
  return {};
}

Range effectsAt(const Story& story, Index node, Phase phase) {
  if (phase == Phase::Enter) return story.logicOf(node).onEnter;
  const Index parent = story.nodes[node].parent;
  return story.logicOf(parent == kNone ? node : parent).onDismiss;
}

void Runner::begin(Index node) {
  cursor.callers.clear();
  silentSteps_ = 0;
  moveTo(node, Phase::Test);
}

void Runner::moveTo(Index node, Phase phase) {
  cursor.node = node;
  cursor.phase = phase;
  cursor.effectsDone = 0;
  cursor.actionsFired = 0;
}

Halt Runner::run(Context& context) {
  const Story& story = *context.story;
  while (!context.failed()) {
    const Index index = cursor.node;
    if (index == kNone) return Halt::End;
    const Node& node = story.nodes[index];
    const bool isResponse = node.parent != kNone;
    switch (cursor.phase) {
      case Phase::Test: test(context); break;
      case Phase::Enter:
        if (runEffects(context)) return Halt::Effect;
        moveTo(index, isResponse ? Phase::Link : Phase::Show);
        break;
      case Phase::Show:
        if (offer(context)) return Halt::Line;
        dismiss();
        break;
      case Phase::Dismiss:
        if (runEffects(context)) return Halt::Effect;
        moveTo(index, isResponse ? Phase::Enter : Phase::Link);
        break;
      case Phase::Link: followLink(context); break;
      case Phase::Continue: {
        const Index group = story.logicOf(index).group;
        const Index picked = group == kNone ? kNone : pick(story.groups[group], context);
        if (picked != kNone) {
          enter(picked, context.state);
        } else {
          goOn(node.next, context);
        }
      }
    }
  }
  return Halt::Fault;
}

void Runner::test(Context& context) {
  if (++silentSteps_ > limits::kSilentSteps - kStepsNoted) watchForLoop(context);
  if (context.isAvailable(cursor.node)) {
    if (!context.story->nodes[cursor.node].hasId()) return moveTo(cursor.node, Phase::Enter);
    return enter(cursor.node, context.state);
  }
  const Logic& logic = context.story->logicOf(cursor.node);
  goOn(logic.hasOtherwise ? logic.otherwise : context.story->nodes[cursor.node].next, context);
}

void Runner::enter(Index node, State& state) {
  ++state.touch(node).count;
  moveTo(node, Phase::Enter);
}

void Runner::choose(Index response, State& state) {
  ++state.touch(response).count;
  moveTo(response, Phase::Dismiss);
}

bool Runner::runEffects(Context& context) {
  const Range effects = effectsAt(*context.story, cursor.node, cursor.phase);
  while (cursor.effectsDone < effects.count && !context.failed()) {
    const Effect& effect = context.story->effects[effects.first + cursor.effectsDone++];
    if (effect.isForGame()) return true;
    if (effect.kind == EffectKind::NextStart) {
      setNextStart(cursor.node, effect, context);
    } else {
      const Value& value = context.evaluate(effect.value);
      if (effect.variable != kNone) context.assign(effect.variable, value, effect.place);
    }
  }
  return false;
}

bool Runner::offer(Context& context) {
  const Story& story = *context.story;
  const Node& node = story.nodes[cursor.node];
  cursor.randomAtLine = context.state.random;
  offers_.clear();
  for (Index response = node.responses.first; response < node.responses.end(); ++response) {
    const bool enabled = context.isAvailable(response);
    const Logic& logic = story.logicOf(response);
    const bool isSpent = logic.once && context.state.mark(response).count > 0;
    if (enabled || logic.whenLocked == WhenLocked::Show ||
        (logic.whenLocked == WhenLocked::ShowUnlessSpent && !isSpent)) {
      offers_.push_back({response, enabled});
    }
  }
  if (context.failed() || (!node.hasText() && offers_.empty())) return false;
  silentSteps_ = 0;
  return true;
}

void Runner::followLink(Context& context) {
  const Story& story = *context.story;
  const Index index = story.logicOf(cursor.node).link;
  if (index == kNone) return moveTo(cursor.node, Phase::Continue);
  const Link& link = story.links[index];
  if (link.kind == LinkKind::End) return abandon(context);
  if (link.kind == LinkKind::Return) return goOn(kNone, context);

  Index target = link.target;
  if (!link.key.empty()) {
    const Index conversation = context.findConversation(context.evaluate(link.key).display(), link.place);
    if (conversation == kNone) return;
    target = story.conversations[conversation].start;
  }
  if (link.kind == LinkKind::Call) {
    if (cursor.callers.size() == limits::kNestedCalls) {
      return context.fail("too-many-calls", link.place, "This is past the limit of 1,000 nested calls. Jump instead.");
    }
    cursor.callers.push_back(cursor.node);
  } else if (link.kind == LinkKind::Leave) {
    abandon(context);
  } else if (!link.local) {
    leaveConversation(context);
  }
  moveTo(target, Phase::Test);
}

void Runner::goOn(Index node, Context& context) {
  if (node != kNone) return moveTo(node, Phase::Test);
  if (cursor.callers.empty()) {
    leaveConversation(context);
    return moveTo(kNone, Phase::Test);
  }
  const Story& story = *context.story;
  const Index caller = cursor.callers.back();
  cursor.callers.pop_back();
  const Index link = story.logicOf(caller).link;
  const bool stayed = story.nodes[caller].conversation == story.nodes[cursor.node].conversation;
  if (!stayed || link == kNone || !story.links[link].local) leaveConversation(context);
  moveTo(caller, Phase::Continue);
}

void Runner::abandon(Context& context) {
  while (cursor.node != kNone) goOn(kNone, context);
}

void Runner::leaveConversation(Context& context) const {
  State& state = context.state;
  const Index conversation = context.story->nodes[cursor.node].conversation;
  if (context.story->conversations[conversation].countsVisits)
    ++state.touch(state.markOfConversation(conversation)).count;
}

void Runner::watchForLoop(Context& context) {
  const Story& story = *context.story;
  if (silentSteps_ == limits::kSilentSteps - kStepsNoted + 1) loop_.clear();
  if (story.nodes[cursor.node].hasId() && std::ranges::find(loop_, cursor.node) == loop_.end())
    loop_.push_back(cursor.node);
  if (silentSteps_ <= limits::kSilentSteps) return;

  const Node& first = story.nodes[loop_.empty() ? cursor.node : std::ranges::min(loop_)];
  std::string names;
  for (size_t i = 0; i < std::min(loop_.size(), kLoopNodesNamed); ++i) {
    const Path path = pathOf(story, loop_[i]);
    names += fill("{}{q} in {q}", {i == 0 ? " It goes through " : ", ", path.ids[1], path.ids[0]});
  }
  context.fail("silent-loop", first.place, "A loop in {q} is past the limit of a million steps with nothing shown.{}{}",
               {story.conversations[first.conversation].key, names, names.empty() ? "" : "."});
}

}  // namespace palaver
