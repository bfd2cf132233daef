#include "runtime/performance.h"

#include <algorithm>
#include <utility>

#include "runtime/typing.h"

namespace palaver {

bool Performance::prepare(Context& context, Outbox& outbox) {
  const Story& story = *context.story;
  for (;;) {
    if (std::exchange(atLine_, false)) {
      // There is nobody to ask, so the first response that is open is taken.
      const auto open = std::ranges::find(runner_.offers(), true, &Offer::enabled);
      if (open == runner_.offers().end()) {
        runner_.dismiss();
      } else {
        runner_.choose(open->response, context.state);
      }
    }
    const Halt halt = runner_.run(context);
    if (settleFault(context, outbox) || halt == Halt::End) return false;
    if (halt == Halt::Line) {
      atLine_ = true;
      // Responses with no line take a tick, so that a loop of them cannot hang the game.
      until = context.state.cooldowns.now;
      return true;
    }
    // The stage belongs to the conversation that pauses the game.
    if (runner_.effect(story).kind != EffectKind::Action) continue;
    ActionEvent action = Presenter(context).action(runner_.effect(story));
    if (settleFault(context, outbox)) return false;
    if (action.name == kWaitAction) {
      until = context.state.cooldowns.now + (action.arguments.empty() ? 0 : 1000 * action.arguments.front().number);
      return true;
    }
    announceChanges(context, outbox);
    outbox.events.emplace_back(std::move(action));
  }
}

void Performance::retell(Context& context, const World& world, Outbox& outbox) {
  if (speaking_ == kNone) return;
  hide(world, outbox);
  const Random afterLine = std::exchange(context.state.random, randomAtText_);
  present(context, world, outbox, true);
  context.state.random = afterLine;
}

bool Performance::present(Context& context, const World& world, Outbox& outbox, bool again) {
  const Story& story = *context.story;
  const Index node = runner_.cursor.node;
  if (!atLine_ || !story.nodes[node].hasText()) return true;
  randomAtText_ = context.state.random;
  Index speaker = story.nodes[node].speaker;
  if (speaker == kFloorHolder) speaker = story.characters.find(world[cast.front()].profileId());
  const Character* character = castOf(speaker, context);
  const Index npc = npcOf(character, context);

  Presenter presenter(context);
  const LineEvent line = presenter.line(node, character);
  std::vector<ActionEvent> actions;
  for (const Cue& cue : line.cues) {
    if (cue.kind == Cue::Kind::Action && !again) actions.push_back(presenter.action(story.effects[cue.effect]));
  }
  if (settleFault(context, outbox)) return false;

  speaking_ = npc;
  const double now = context.state.cooldowns.now;
  const uint32_t duration = again ? static_cast<uint32_t>(std::max(until - now, 0.0)) : readingTime(line.text);
  if (!again) until = now + duration;
  auto bubble = std::make_shared<Bubble>();
  bubble->line = line;
  bubble->spans.assign(line.spans.begin(), line.spans.end());
  bubble->duration = duration;
  bubble->line.text = outbox.text.keep(line.text);
  bubble->line.speaker = outbox.text.keep(line.speaker);
  bubble->line.spans = bubble->spans;
  bubble->line.cues = {};
  for (const Index member : cast) bubble->cast.push_back(outbox.text.keep(world[member].options.id));
  announceChanges(context, outbox);
  outbox.events.emplace_back(BubbleEvent{outbox.text.keep(world[speaking_].options.id), std::move(bubble)});
  for (ActionEvent& action : actions) outbox.events.emplace_back(std::move(action));
  return true;
}

void Performance::hide(const World& world, Outbox& outbox) {
  if (speaking_ == kNone) return;
  outbox.events.emplace_back(BubbleEvent{outbox.text.keep(world[std::exchange(speaking_, kNone)].options.id)});
}

// A script writes `Ada:` where a game's id is `ada`.
Index Performance::npcOf(const Character* speaker, Context& context) const {
  if (speaker == nullptr) return cast.front();
  const std::string written = sourceNameOf(*speaker, context);
  for (size_t part = 0; part < routine.partners.size(); ++part) {
    const std::string_view name = routine.partners[part].speaker;
    if (equalsIgnoringCase(name, speaker->id) || equalsIgnoringCase(name, written)) return cast[part + 1];
  }
  return cast.front();
}

bool Performance::settleFault(Context& context, Outbox& outbox) {
  if (!context.failed()) return false;
  outbox.events.emplace_back(ErrorEvent{context.takeFault()});
  return true;
}

}  // namespace palaver
