#include "runtime/ambient/ambient.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace palaver {
namespace {

// Someone has to go this much further than the range to have left it, so that standing on its edge changes nothing.
constexpr double kLeavingMargin = 1.5;
// By default NPCs greet the player, and each other, from a little further than talking distance.
constexpr double kApproachReach = 1.5;
// Milliseconds before an NPC with nothing to say, or no room to say it, is asked again.
constexpr double kRetryDelay = 1000;
// Looking up a cooldown costs about as much as measuring this many distances.
constexpr size_t kWorkOfATry = 16;

double squared(double number) { return number * number; }

}  // namespace

void Ambient::bind(const Story& story) {
  routines_.assign(story.npcs.items.size(), {});
  for (Index index = 0; index < story.routines.size(); ++index) {
    const Routine& routine = story.routines[index];
    Routines& own = routines_[routine.lead];
    (routine.partners.empty() ? own.barks : own.talks).push_back(index);
    if (routine.partners.empty() && isWord(story.view(routine.name), kApproachCue)) own.approach = index;
    if (routine.partners.empty() && isWord(story.view(routine.name), kIdleCue)) own.idle = index;
  }
}

void Ambient::tick(double milliseconds) {
  context_.state.cooldowns.now += milliseconds;
  carryOn();
  updatePriorityToBeat();
  for (const LateCue& late : std::exchange(lateCues_, {})) cue(late.name, late.npc);
  gatherRequests();
  resumeTalks();
  grantRequests();
  lookForTalks();
}

void Ambient::cue(const std::string_view& name, Index npc) {
  updatePriorityToBeat();
  if (npc != kNone) requestCue(name, npc);
  for (Index slot = 0; npc == kNone && slot < world_.size(); ++slot) requestCue(name, slot);
  grantRequests();
}

void Ambient::cueLater(const std::string_view& name, Index npc) {
  const auto isSame = [&](const LateCue& late) { return late.npc == npc && sameText(late.name, name); };
  if (std::ranges::none_of(lateCues_, isSame)) lateCues_.emplace_back(npc).name = name;
}

void Ambient::silence(Index npc) {
  if (const AmbientTalk* talk = world_[npc].talk) end(*talk);
}

void Ambient::silenceAll(std::vector<Bookmark> suspended) {
  suspended_.swap(suspended);
  for (const auto& talk : talks_) {
    talk->hide();
    for (const Index npc : talk->cast) world_[npc].talk = nullptr;
  }
  talks_.clear();
}

void Ambient::mark(Progress& progress) const {
  for (const auto& talk : talks_) talk->mark(progress);
  for (const Bookmark& bookmark : suspended_) progress.bookmarks.emplace_back() = bookmark;
}

void Ambient::forget(Index npc) {
  silence(npc);
  std::erase_if(lateCues_, [npc](const LateCue& late) { return late.npc == npc; });
}

void Ambient::showAgain() {
  for (size_t index = 0; index < talks_.size();) {
    if (talks_[index]->showAgain()) {
      ++index;
    } else {
      end(*talks_[index]);
    }
  }
}

void Ambient::answer(uint32_t ticket, const Value& result, const std::optional<std::string_view>& failure,
                     bool isFrozen) {
  const auto talk =
      std::ranges::find_if(talks_, [&](const auto& own) { return own->noteAnswer(ticket, result, failure); });
  if (talk != talks_.end() && !isFrozen) step(**talk);
}

void Ambient::carryOn() {
  for (size_t index = 0; index < talks_.size();) index += step(*talks_[index]) ? 1 : 0;
}

bool Ambient::step(AmbientTalk& talk) {
  // A talk that the player walks away from waits at its line, as it does in a save.
  const bool isUnheard =
      talk.cast.size() > 1 && talk.isAtLine() &&
      world_.squaredDistanceToPlayer(world_[talk.cast.front()]) > squared(kLeavingMargin) * squaredHearing();
  if (isUnheard) {
    Progress progress;
    progress.bookmarks.swap(suspended_);
    talk.mark(progress);
    progress.bookmarks.swap(suspended_);
  }
  const bool goesOn = !isUnheard && !isScattered(talk) && (!talk.isDue() || (talk.goOn() && talk.show()));
  if (!goesOn) end(talk);
  return goesOn;
}

void Ambient::gatherRequests() {
  const Story& story = *context_.story;
  const double earshot = squaredHearing();
  leads_.clear();
  freeByProfile_.resize(story.npcs.items.size());
  for (std::vector<Index>& free : freeByProfile_) free.clear();
  for (Index slot = 0; slot < world_.size(); ++slot) {
    World::Npc& npc = world_[slot];
    if (npc.profile == kNone) continue;
    const Routines& profile = routines_[npc.profile];
    const double distance = world_.squaredDistanceToPlayer(npc);
    if (profile.approach != kNone && world_.hasPlayer()) {
      const double reach = rangeOf(story.routines[profile.approach], slot);
      if (distance > squared(reach * kLeavingMargin)) npc.hasGreeted = false;
      if (!npc.hasGreeted && distance <= squared(reach)) request(slot, profile.approach, distance);
    }
    if (distance > earshot) npc.idleAt = 0;
    if (distance > earshot || npc.talk != nullptr) continue;
    if (profile.idle != kNone && npc.idleAt <= now()) requestIdle(slot, profile.idle, distance);
    if (!profile.talks.empty() && npc.talkAt <= now()) leads_.push_back(slot);
    freeByProfile_[npc.profile].push_back(slot);
  }
}

void Ambient::resumeTalks() {
  const Story& story = *context_.story;
  for (size_t index = suspended_.size(); index-- > 0;) {
    const Bookmark& bookmark = suspended_[index];
    const Routine& routine =
        story.routines[story.conversations[story.conversations.find(bookmark.conversation)].routine];
    const Index lead = world_.find(bookmark.npc.value_or(""));
    if (lead == kNone || world_[lead].talk != nullptr || routine.priority <= priorityToBeat_) continue;
    size_t work = 0;
    std::vector<Index> cast = castFor(routine, lead, work);
    if (cast.empty()) continue;
    begin(routine, std::move(cast), &bookmark);
    suspended_.erase(suspended_.begin() + static_cast<ptrdiff_t>(index));
  }
}

// An NPC that has just come within hearing waits a while first, so that a crowd does not all speak at once.
void Ambient::requestIdle(Index slot, Index index, double squaredDistance) {
  World::Npc& npc = world_[slot];
  const Routine& routine = context_.story->routines[index];
  const double cooling = context_.state.cooldowns.remaining(npc.options.id, nameOf(routine));
  const bool isDue = npc.idleAt != 0 && cooling == 0;
  if (isDue) request(slot, index, squaredDistance);
  const double spread = isDue ? 2 * kRetryDelay : routine.cooldown / 2;
  npc.idleAt = now() + cooling + kRetryDelay + (context_.state.random.fraction() * spread);
}

void Ambient::requestCue(const std::string_view& name, Index slot) {
  const World::Npc& npc = world_[slot];
  const double distance = world_.squaredDistanceToPlayer(npc);
  if (npc.profile == kNone || distance > squaredHearing()) return;
  for (const Index routine : routines_[npc.profile].barks) {
    if (sameText(nameOf(context_.story->routines[routine]), name)) request(slot, routine, distance);
  }
}

void Ambient::request(Index npc, Index routine, double squaredDistance) {
  const int32_t priority = context_.story->routines[routine].priority;
  const AmbientTalk* current = world_[npc].talk;
  if (current != nullptr && current->routine.priority >= priority) return;
  if (priority > priorityToBeat_) requests_.push_back({npc, routine, priority, squaredDistance});
}

// The highest priority goes first, and within it the NPC nearest the player.
void Ambient::grantRequests() {
  const auto comesLater = [](const Request& a, const Request& b) {
    if (a.priority != b.priority) return a.priority < b.priority;
    return a.squaredDistance != b.squaredDistance ? a.squaredDistance > b.squaredDistance : a.npc > b.npc;
  };
  for (Request& request : requests_) std::push_heap(requests_.data(), &request + 1, comesLater);
  for (; !requests_.empty() && requests_.front().priority > priorityToBeat_; requests_.pop_back()) {
    std::pop_heap(requests_.begin(), requests_.end(), comesLater);
    const Request& request = requests_.back();
    const Routine& routine = context_.story->routines[request.routine];
    World::Npc& npc = world_[request.npc];
    if (npc.talk != nullptr && npc.talk->routine.priority >= routine.priority) continue;
    if (isWord(nameOf(routine), kApproachCue)) npc.hasGreeted = true;
    if (!isCooling(request.npc, routine)) begin(routine, {request.npc});
  }
  requests_.clear();
}

// Leads take turns from tick to tick, within work that is in step with the number of NPCs.
void Ambient::lookForTalks() {
  const Story& story = *context_.story;
  size_t work = 0;
  for (size_t tried = 0; tried < leads_.size() && work <= world_.size(); ++tried) {
    const Index lead = leads_[nextLead_++ % leads_.size()];
    World::Npc& npc = world_[lead];
    npc.talkAt = now() + kRetryDelay;
    const std::vector<Index>& talks = routines_[npc.profile].talks;
    const uint32_t first = talks.size() > 1 ? context_.state.random.below(nextIndex(talks)) : 0;
    for (size_t turn = 0; turn < talks.size() && npc.talk == nullptr; ++turn) {
      const Routine& routine = story.routines[talks[(first + turn) % talks.size()]];
      if (routine.priority <= priorityToBeat_) continue;
      work += kWorkOfATry;
      if (isCooling(lead, routine)) continue;
      std::vector<Index> cast = castFor(routine, lead, work);
      if (!cast.empty()) begin(routine, std::move(cast));
    }
  }
}

std::vector<Index> Ambient::castFor(const Routine& routine, Index lead, size_t& work) const {
  std::vector<Index> cast{lead};
  for (const Part& part : routine.partners.of(context_.story->parts)) {
    Index nearest = kNone;
    double nearestDistance = squared(rangeOf(routine, lead));
    work += freeByProfile_[part.profile].size();
    for (const Index slot : freeByProfile_[part.profile]) {
      const double distance = squaredDistance(world_[lead].options.position, world_[slot].options.position);
      if (distance > nearestDistance || world_[slot].talk != nullptr) continue;
      if (std::ranges::find(cast, slot) != cast.end()) continue;
      nearest = slot;
      nearestDistance = distance;
    }
    if (nearest == kNone) return {};
    cast.push_back(nearest);
  }
  return cast;
}

// Nothing is interrupted until the newcomer is known to have something to say.
void Ambient::begin(const Routine& routine, std::vector<Index> cast, const Bookmark* bookmark) {
  auto talk = std::make_unique<AmbientTalk>(routine, std::move(cast), context_, world_, outbox_);
  const World::Npc& lead = world_[talk->cast.front()];
  if (!(bookmark == nullptr ? talk->goOn() : talk->resume(*bookmark))) {
    // One that only fired an action, or failed, must not do so again at once.
    if (talk->hasPlayed()) context_.state.cooldowns.start(lead.options.id, nameOf(routine), routine.cooldown);
    return;
  }
  silence(talk->cast.front());
  if (talks_.size() >= capacity()) end(*lowest());
  for (const Index npc : talk->cast) world_[npc].talk = talk.get();
  context_.state.cooldowns.start(lead.options.id, nameOf(routine), routine.cooldown);
  AmbientTalk& begun = *talks_.emplace_back(std::move(talk));
  updatePriorityToBeat();
  if (!begun.show()) end(begun);
}

void Ambient::end(const AmbientTalk& talk) {
  const auto owner = std::ranges::find_if(talks_, [&](const auto& own) { return own.get() == &talk; });
  (*owner)->hide();
  (*owner)->abandon();
  for (const Index npc : talk.cast) {
    world_[npc].talk = nullptr;
    world_[npc].talkAt = now() + kRetryDelay;
  }
  const Routine& routine = talk.routine;
  context_.state.cooldowns.start(world_[talk.cast.front()].options.id, nameOf(routine), routine.cooldown);
  talks_.erase(owner);
  updatePriorityToBeat();
}

const AmbientTalk* Ambient::lowest() const {
  const AmbientTalk* lowest = nullptr;
  for (const auto& talk : talks_) {
    if (lowest == nullptr || talk->routine.priority < lowest->routine.priority) lowest = talk.get();
  }
  return lowest;
}

void Ambient::updatePriorityToBeat() {
  if (talks_.size() < capacity()) {
    priorityToBeat_ = INT32_MIN;
  } else {
    priorityToBeat_ = talks_.empty() ? INT32_MAX : lowest()->routine.priority;
  }
}

bool Ambient::isScattered(const AmbientTalk& talk) const {
  const Index lead = talk.cast.front();
  const double limit = squared(rangeOf(talk.routine, lead) * kLeavingMargin);
  return std::ranges::any_of(talk.cast, [&](Index npc) {
    return squaredDistance(world_[lead].options.position, world_[npc].options.position) > limit;
  });
}

bool Ambient::isCooling(Index npc, const Routine& routine) const {
  return context_.state.cooldowns.remaining(world_[npc].options.id, nameOf(routine)) > 0;
}

// A game that never says where the player is hears everyone.
double Ambient::squaredHearing() const {
  return world_.hasPlayer() ? squared(hearing.value_or(context_.story->settings.ambient.hearing)) : INFINITY;
}

double Ambient::rangeOf(const Routine& routine, Index lead) const {
  return routine.range == kNoRange ? world_[lead].range * kApproachReach : routine.range;
}

}  // namespace palaver
