#include "runtime/stepping/runner.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "runtime/stepping/leaving.h"
#include "runtime/stepping/picker.h"
#include "story/flow.h"

namespace palaver {
namespace {

// The last steps before the limit are noted, to name the loop.
constexpr size_t kStepsNoted = 64;
constexpr size_t kLoopNodesNamed = 8;

void setNextStart(Index node, const Effect& effect, Context& context) {
  const Story& story = *context.story;
  const Path target = targetOf(story, effect);
  context.state.journal.changedNextStarts = true;
  context.state.nextStarts.set(story.keyOf(story.nodes[node].conversation), target);
  if (effect.restartsTarget) context.state.nextStarts.takeBack(target.ids[0]);
}

void remember(Index effect, std::vector<Index>& passed) {
  if (!takeOut(effect, passed) && passed.size() >= kEffectsRemembered) passed.erase(passed.begin());
  passed.push_back(effect);
}

// Faults and gives kNone if there is no such conversation.
Index startOfComputed(const Link& link, Context& context) {
  const Story& story = *context.story;
  const std::string key = context.evaluator.evaluate(link.key).display();
  if (const Index target = story.findTarget(key); target != kNone) return target;
  const Status status = checkConversation(story, key);
  context.fault.raise(literalOf(status.refusal().code), link.place, "{}", {status.refusal().message});
  return kNone;
}

}  // namespace

Range effectsAt(const Story& story, Index node, Phase phase) {
  if (phase == Phase::Enter) return story.logicOf(node).onEnter;
  const Index parent = story.nodes[node].parent;
  return story.logicOf(parent == kNone ? node : parent).onDismiss;
}

void Runner::begin(Index node) {
  cursor.callers.clear();
  isLeaving = false;
  cursor.shortcut.clear();
  cursor.goesOnAt = kNone;
  log.passed.clear();
  log.skips.clear();
  log.owed.clear();
  silentSteps_ = 0;
  moveTo(node, Phase::Test);
}

void Runner::moveTo(Index node, Phase phase) {
  previous_ = std::exchange(cursor.node, node);
  cursor.phase = phase;
  cursor.effectsDone = 0;
  cursor.actionsFired = 0;
}

Runner::Stop Runner::run(Context& context) {
  const Story& story = *context.story;
  while (!log.owed.empty() && !context.fault.isRaised()) {
    const Index effect = log.owed.front();
    takeOut(effect, log.owed);
    remember(effect, log.passed);
    if (runEffect(effect, context)) return Stop::Effect;
  }
  while (!context.fault.isRaised()) {
    const Index index = cursor.node;
    if (index == kNone) return Stop::End;
    const Node& node = story.nodes[index];
    const bool isResponse = node.parent != kNone;
    switch (cursor.phase) {
      case Phase::Test:
        if (isLeaving && closesLoop(story, previous_, index)) return Stop::Loop;
        test(context);
        break;
      case Phase::Enter:
        isLeaving &= node.isLeavable;
        if (runEffects(context)) return Stop::Effect;
        moveTo(index, isResponse ? Phase::Link : Phase::Show);
        break;
      case Phase::Show:
        if (offer(context)) return Stop::Line;
        dismiss();
        break;
      case Phase::Dismiss:
        if (const Index next = std::exchange(cursor.goesOnAt, kNone); next != kNone) {
          goOn(next == index ? kNone : next, context);
          break;
        }
        if (runEffects(context)) return Stop::Effect;
        moveTo(index, isResponse ? Phase::Enter : Phase::Link);
        break;
      case Phase::Link: followLink(context); break;
      case Phase::Continue: {
        const Group* group = groupOf(story, index);
        const Index picked = group == nullptr ? kNone : pick(*group, context);
        if (picked != kNone) {
          enter(picked, context.state);
        } else {
          goOn(node.next, context);
        }
      }
    }
  }
  return Stop::Fault;
}

void Runner::test(Context& context) {
  if (++silentSteps_ > limits::kSilentSteps - kStepsNoted) watchForLoop(context);
  if (!cursor.shortcut.empty() && cursor.node == cursor.shortcut.front()) {
    for (size_t at = 1; at + 1 < cursor.shortcut.size(); ++at) cursor.callers.push_back(cursor.shortcut[at]);
    moveTo(cursor.shortcut.back(), Phase::Enter);
    return cursor.shortcut.clear();
  }
  if (context.evaluator.isAvailable(cursor.node)) {
    if (!context.story->nodes[cursor.node].hasId) return moveTo(cursor.node, Phase::Enter);
    return enter(cursor.node, context.state);
  }
  goOn(wayPast(*context.story, cursor.node), context);
}

void Runner::enter(Index node, State& state) {
  ++state.touch(node).count;
  moveTo(node, Phase::Enter);
}

void Runner::choose(Index response, State& state) {
  cursor.goesOnAt = kNone;
  ++state.touch(response).count;
  moveTo(response, Phase::Dismiss);
}

bool Runner::comeTo(Index effect, Context& context) {
  const EffectKind kind = context.story->effects[effect].kind;
  if (kind != EffectKind::Set && kind != EffectKind::Action) return true;
  remember(effect, log.passed);
  if (log.skips.empty() && context.state.given.empty()) return true;
  const bool wasGiven = takeOut(effect, context.state.given);
  if (!takeOut(effect, log.skips) && !wasGiven) return true;
  // Going back would not bring the skip back.
  context.state.journal.changedGame = true;
  return false;
}

bool Runner::runEffects(Context& context) {
  const Range effects = effectsAt(*context.story, cursor.node, cursor.phase);
  while (cursor.effectsDone < effects.count && !context.fault.isRaised()) {
    const Index index = effects.first + cursor.effectsDone++;
    if (comeTo(index, context) && runEffect(index, context)) return true;
  }
  return false;
}

bool Runner::runEffect(Index index, Context& context) {
  const Effect& effect = context.story->effects[effect_ = index];
  if (effect.kind == EffectKind::NextStart) {
    setNextStart(cursor.node, effect, context);
  } else if (effect.kind == EffectKind::Set) {
    const Value& value = context.evaluator.evaluate(effect.value);
    if (effect.variable != kNone) context.evaluator.assign(effect.variable, value, effect.place);
  }
  return effect.isForGame();
}

bool Runner::offer(Context& context) {
  const Story& story = *context.story;
  const Node& node = story.nodes[cursor.node];
  cursor.randomAtLine = context.state.random;
  offers.clear();
  for (Index response = node.responses.first; response < node.responses.end(); ++response) {
    const bool enabled = context.evaluator.isAvailable(response);
    const Logic& logic = story.logicOf(response);
    const bool isSpent = logic.once && context.state.mark(response).count > 0;
    if (enabled || logic.whenLocked >= (isSpent ? WhenLocked::Listed : WhenLocked::ShownUnlessSpent)) {
      offers.push_back({response, enabled});
    }
  }
  if (context.fault.isRaised() || (!node.hasText && offers.empty())) return false;
  silentSteps_ = 0;
  return true;
}

void Runner::followLink(Context& context) {
  const Link* found = linkOf(*context.story, cursor.node);
  if (found == nullptr) return moveTo(cursor.node, Phase::Continue);
  const Link& link = *found;
  if (link.kind == LinkKind::End) return abandon(context);
  if (link.kind == LinkKind::Return) return goOn(kNone, context);

  const Index target = link.key.empty() ? link.target : startOfComputed(link, context);
  if (target == kNone) return;
  const Index from = cursor.node;
  if (link.kind == LinkKind::Call) {
    if (cursor.callers.size() >= limits::kNestedCalls) {
      return context.fault.raise("too-many-calls", link.place,
                                 "This is past the limit of 1,000 nested calls. Jump instead.");
    }
    cursor.callers.push_back(cursor.node);
  } else if (link.kind == LinkKind::Leave) {
    abandon(context);
  } else if (!link.local) {
    leaveConversation(context);
  }
  moveTo(target, Phase::Test);
  previous_ = from;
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
  const Link* link = linkOf(story, caller);
  const bool stayed = story.nodes[caller].conversation == story.nodes[cursor.node].conversation;
  if (!stayed || link == nullptr || !link->local) leaveConversation(context);
  moveTo(caller, Phase::Continue);
}

void Runner::abandon(Context& context) {
  while (cursor.node != kNone) goOn(kNone, context);
}

void Runner::leaveConversation(Context& context) const {
  State& state = context.state;
  const Index conversation = context.story->nodes[cursor.node].conversation;
  if (context.story->conversations[conversation].countsVisits)
    ++state.touch(markOfConversation(*context.story, conversation)).count;
}

void Runner::watchForLoop(Context& context) {
  const Story& story = *context.story;
  if (silentSteps_ == limits::kSilentSteps - kStepsNoted + 1) loop_.clear();
  if (story.nodes[cursor.node].hasId && std::ranges::find(loop_, cursor.node) == loop_.end())
    loop_.push_back(cursor.node);
  if (silentSteps_ <= limits::kSilentSteps) return;

  const Node& first = story.nodes[loop_.empty() ? cursor.node : std::ranges::min(loop_)];
  std::string names;
  for (size_t i = 0; i < std::min(loop_.size(), kLoopNodesNamed); ++i) {
    const Path path = pathOf(story, loop_[i]);
    names += fill("{}{q} in {q}", {i == 0 ? " It goes through " : ", ", path.ids[1], path.ids[0]});
  }
  context.fault.raise("silent-loop", first.place,
                      "A loop in {q} is past the limit of a million steps with nothing shown.{}{}",
                      {story.keyOf(first.conversation), names, names.empty() ? "" : "."});
}

}  // namespace palaver
