#include "runtime/ambient.h"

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

void Ambient::tick(double milliseconds) {
  context_.state.cooldowns.now += milliseconds;
  carryOn();
  updateFloor();
  for (const LateCue& late : std::exchange(lateCues_, {})) cue(late.name, late.npc);
  gatherRequests();
  grantRequests();
  lookForTalks();
  announceChanges(context_, outbox_);
}

void Ambient::cue(std::string_view name, Index npc) {
  updateFloor();
  if (npc != kNone) requestCue(name, npc);
  for (Index slot = 0; npc == kNone && slot < world_.size(); ++slot) requestCue(name, slot);
  grantRequests();
  announceChanges(context_, outbox_);
}

void Ambient::cueLater(std::string_view name, Index npc) {
  const auto isSame = [&](const LateCue& late) { return late.npc == npc && late.name == name; };
  if (std::ranges::none_of(lateCues_, isSame)) lateCues_.emplace_back(npc).name = name;
}

void Ambient::silence(Index npc) {
  if (const Performance* performance = world_[npc].performance) end(*performance);
}

void Ambient::silenceAll() {
  for (const auto& performance : performances_) {
    performance->hide(world_, outbox_);
    for (const Index npc : performance->cast) world_[npc].performance = nullptr;
  }
  performances_.clear();
}

void Ambient::forget(Index npc) {
  silence(npc);
  for (size_t index = lateCues_.size(); index-- > 0;) {
    if (lateCues_[index].npc == npc) lateCues_.erase(lateCues_.begin() + index);
  }
}

void Ambient::carryOn() {
  for (size_t index = 0; index < performances_.size();) {
    Performance& performance = *performances_[index];
    bool goesOn = !isScattered(performance);
    if (goesOn && performance.until <= now()) {
      performance.hide(world_, outbox_);
      goesOn = performance.prepare(context_, outbox_) && performance.show(context_, world_, outbox_);
    }
    if (goesOn) {
      ++index;
    } else {
      end(performance);
    }
  }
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
    const NpcProfile& profile = story.npcs[npc.profile];
    const double distance = world_.squaredDistanceToPlayer(npc);
    if (profile.approach != kNone && world_.hasPlayer()) {
      const double reach = rangeOf(story.routines[profile.approach], slot);
      if (distance > squared(reach * kLeavingMargin)) npc.hasGreeted = false;
      if (!npc.hasGreeted && distance <= squared(reach)) request(slot, profile.approach, distance);
    }
    if (distance > earshot) npc.idleAt = 0;
    if (distance > earshot || npc.performance != nullptr) continue;
    if (profile.idle != kNone && npc.idleAt <= now()) requestIdle(slot, profile.idle, distance);
    if (!profile.talks.empty() && npc.talkAt <= now()) leads_.push_back(slot);
    freeByProfile_[npc.profile].push_back(slot);
  }
}

// An NPC that has just come within hearing waits a while first, so that a crowd does not all speak at once.
void Ambient::requestIdle(Index slot, Index index, double squaredDistance) {
  World::Npc& npc = world_[slot];
  const Routine& routine = context_.story->routines[index];
  const double cooling = context_.state.cooldowns.remaining(npc.options.id, routine.name);
  const bool isDue = npc.idleAt != 0 && cooling == 0;
  if (isDue) request(slot, index, squaredDistance);
  const double spread = isDue ? 2 * kRetryDelay : routine.cooldown / 2;
  npc.idleAt = now() + cooling + kRetryDelay + (context_.state.random.fraction() * spread);
}

void Ambient::requestCue(std::string_view name, Index slot) {
  const World::Npc& npc = world_[slot];
  const double distance = world_.squaredDistanceToPlayer(npc);
  if (npc.profile == kNone || distance > squaredHearing()) return;
  for (const Index routine : context_.story->npcs[npc.profile].onEvents) {
    if (context_.story->routines[routine].name == name) request(slot, routine, distance);
  }
}

void Ambient::request(Index npc, Index routine, double squaredDistance) {
  const int32_t priority = context_.story->routines[routine].priority;
  const Performance* current = world_[npc].performance;
  if (current != nullptr && current->routine.priority >= priority) return;
  if (priority > floor_) requests_.push_back({npc, routine, priority, squaredDistance});
}

// The highest priority goes first, and within it the NPC nearest the player.
void Ambient::grantRequests() {
  const auto comesLater = [](const Request& a, const Request& b) {
    if (a.priority != b.priority) return a.priority < b.priority;
    return a.squaredDistance != b.squaredDistance ? a.squaredDistance > b.squaredDistance : a.npc > b.npc;
  };
  for (Request& request : requests_) std::push_heap(requests_.data(), &request + 1, comesLater);
  for (; !requests_.empty() && requests_.front().priority > floor_; requests_.pop_back()) {
    std::pop_heap(requests_.begin(), requests_.end(), comesLater);
    const Request& request = requests_.back();
    const Routine& routine = context_.story->routines[request.routine];
    World::Npc& npc = world_[request.npc];
    if (npc.performance != nullptr && npc.performance->routine.priority >= routine.priority) continue;
    if (routine.name == kApproachCue) npc.hasGreeted = true;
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
    const std::vector<Index>& talks = story.npcs[npc.profile].talks;
    const uint32_t first = talks.size() > 1 ? context_.state.random.below(nextIndex(talks)) : 0;
    for (size_t turn = 0; turn < talks.size() && npc.performance == nullptr; ++turn) {
      const Routine& routine = story.routines[talks[(first + turn) % talks.size()]];
      if (routine.priority <= floor_) continue;
      work += kWorkOfATry;
      if (isCooling(lead, routine)) continue;
      std::vector<Index> cast = castFor(routine, lead, work);
      if (!cast.empty()) begin(routine, std::move(cast));
    }
  }
}

std::vector<Index> Ambient::castFor(const Routine& routine, Index lead, size_t& work) const {
  std::vector<Index> cast{lead};
  for (const Part& part : routine.partners) {
    Index nearest = kNone;
    double nearestDistance = squared(rangeOf(routine, lead));
    work += freeByProfile_[part.profile].size();
    for (const Index slot : freeByProfile_[part.profile]) {
      const double distance = squaredDistance(world_[lead].options.position, world_[slot].options.position);
      if (distance > nearestDistance || world_[slot].performance != nullptr) continue;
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
void Ambient::begin(const Routine& routine, std::vector<Index> cast) {
  auto performance = std::make_unique<Performance>(routine, std::move(cast));
  const World::Npc& lead = world_[performance->cast.front()];
  const uint32_t timesBefore = context_.state.mark(routine.start).count;
  const size_t eventsBefore = outbox_.events.size();
  if (!performance->prepare(context_, outbox_)) {
    // One that only fired an action, or failed, must not do so again at once. One with no line has not been used up.
    if (outbox_.events.size() > eventsBefore) {
      context_.state.cooldowns.start(lead.options.id, routine.name, routine.cooldown);
    } else {
      context_.state.touch(routine.start).count = timesBefore;
    }
    return;
  }
  silence(performance->cast.front());
  if (performances_.size() >= capacity()) end(*lowest());
  for (const Index npc : performance->cast) world_[npc].performance = performance.get();
  context_.state.cooldowns.start(lead.options.id, routine.name, routine.cooldown);
  Performance& begun = *performances_.emplace_back(std::move(performance));
  updateFloor();
  if (!begun.show(context_, world_, outbox_)) end(begun);
}

void Ambient::end(const Performance& performance) {
  const auto owner = std::ranges::find_if(performances_, [&](const auto& own) { return own.get() == &performance; });
  (*owner)->hide(world_, outbox_);
  (*owner)->abandon(context_);
  for (const Index npc : performance.cast) {
    world_[npc].performance = nullptr;
    world_[npc].talkAt = now() + kRetryDelay;
  }
  const Routine& routine = performance.routine;
  context_.state.cooldowns.start(world_[performance.cast.front()].options.id, routine.name, routine.cooldown);
  performances_.erase(owner);
  updateFloor();
}

const Performance* Ambient::lowest() const {
  const Performance* lowest = nullptr;
  for (const auto& performance : performances_) {
    if (lowest == nullptr || performance->routine.priority < lowest->routine.priority) lowest = performance.get();
  }
  return lowest;
}

void Ambient::updateFloor() {
  if (performances_.size() < capacity()) {
    floor_ = INT32_MIN;
  } else {
    floor_ = performances_.empty() ? INT32_MAX : lowest()->routine.priority;
  }
}

bool Ambient::isScattered(const Performance& performance) const {
  const Index lead = performance.cast.front();
  const double limit = squared(rangeOf(performance.routine, lead) * kLeavingMargin);
  return std::ranges::any_of(performance.cast, [&](Index npc) {
    return squaredDistance(world_[lead].options.position, world_[npc].options.position) > limit;
  });
}

bool Ambient::isCooling(Index npc, const Routine& routine) const {
  return context_.state.cooldowns.remaining(world_[npc].options.id, routine.name) > 0;
}

// A game that never says where the player is hears everyone.
double Ambient::squaredHearing() const {
  return world_.hasPlayer() ? squared(hearing.value_or(context_.story->ambient.hearing)) : INFINITY;
}

double Ambient::rangeOf(const Routine& routine, Index lead) const {
  return routine.range.value_or(world_[lead].range * kApproachReach);
}

}  // namespace palaver
