#include "runtime/ambient/ambient_talk.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/presenting/typing.h"

namespace palaver {

AmbientTalk::AmbientTalk(const Routine& routine, std::vector<Index> cast, Context& context, const World& world,
                         Outbox& outbox)
    : routine(routine),
      cast(std::move(cast)),
      context_(context),
      world_(world),
      outbox_(outbox),
      driver_(context, outbox) {
  driver_.begin(routine.start, Policy::of(*context.story, context.story->nodes[routine.start].conversation));
}

bool AmbientTalk::isDue() const {
  return halt_ == Halt::Action ? answer_.has_value() : until_ <= context_.state.cooldowns.now;
}

bool AmbientTalk::noteAnswer(uint32_t ticket, const Value& result, const std::optional<std::string_view>& failure) {
  if (!driver_.awaits(ticket) || answer_) return false;
  answer_ = {result, std::optional<std::string>(failure)};
  return true;
}

bool AmbientTalk::goOn() {
  hide();
  if (halt_ == Halt::Line) driver_.advance();
  if (const std::optional<Answer> answer = std::exchange(answer_, std::nullopt)) {
    answer->failure ? driver_.failAction(*answer->failure) : driver_.finishAction(answer->result);
  }
  return run();
}

bool AmbientTalk::resume(const Bookmark& bookmark) { return stopAt(driver_.runFrom(bookmark, driver_.policy())); }

void AmbientTalk::mark(Progress& progress) const {
  const Story& story = *context_.story;
  driver_.mark(progress, story.keyOf(story.nodes[routine.start].conversation)).npc = world_[cast.front()].options.id;
}

bool AmbientTalk::stopAt(Halt halt) {
  halt_ = halt;
  // Responses with no line take a tick, so that a loop of them cannot hang the game.
  until_ = context_.state.cooldowns.now + (halt_ == Halt::Delay ? driver_.delay() : 0);
  return halt_ != Halt::End && halt_ != Halt::Fault;
}

bool AmbientTalk::show() {
  if (halt_ != Halt::Line || !context_.story->nodes[driver_.cursor().node].hasText) return true;
  until_ += readingTime(driver_.line().text);
  showBubble();
  // A bubble is not typed out, so its inline actions fire at once.
  return driver_.reveal(UINT32_MAX) || run();
}

bool AmbientTalk::showAgain() {
  if (speaking_ == kNone) return true;
  hide();
  if (!driver_.presentAgain()) return run();
  showBubble();
  return true;
}

void AmbientTalk::showBubble() {
  speaking_ = npcOf(driver_.speaker());
  // The event may outlive this talk and its driver, so it has copies of all that the story does not hold.
  const auto bubble = std::make_shared<Bubble>();
  LineEvent& line = bubble->line = driver_.line();
  bubble->spans.assign(line.spans.begin(), line.spans.end());
  bubble->tags.assign(line.tags.begin(), line.tags.end());
  line.text = outbox_.text.keep(line.text);
  line.speaker = outbox_.text.keep(line.speaker);
  line.spans = bubble->spans;
  line.tags = bubble->tags;
  line.cues = {};
  bubble->duration = static_cast<uint32_t>(std::round(std::max(until_ - context_.state.cooldowns.now, 0.0)));
  for (const Index member : cast) bubble->cast.push_back(outbox_.text.keep(world_[member].options.id));
  outbox_.events.emplace_back(BubbleEvent{outbox_.text.keep(world_[speaking_].options.id), bubble});
}

void AmbientTalk::hide() {
  if (speaking_ == kNone) return;
  outbox_.events.emplace_back(BubbleEvent{outbox_.text.keep(world_[std::exchange(speaking_, kNone)].options.id)});
}

// A script writes `Ada:` where a game's id is `ada`.
Index AmbientTalk::npcOf(const Character* speaker) const {
  const Story& story = *context_.story;
  if (speaker == nullptr || routine.partners.empty()) return cast.front();
  const std::string written = sourceNameOf(*speaker, context_);
  for (Index part = 0; part < routine.partners.count; ++part) {
    const std::string_view name = story.view(story.parts[routine.partners.first + part].speaker);
    if (equalsIgnoringCase(name, story.view(speaker->id)) || equalsIgnoringCase(name, written)) return cast[part + 1];
  }
  return cast.front();
}

}  // namespace palaver
