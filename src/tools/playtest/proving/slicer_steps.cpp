#include <algorithm>

#include "runtime/stepping/leaving.h"
#include "story/flow.h"
#include "tools/playtest/proving/slicer.h"

namespace palaver {
namespace {

constexpr size_t kDeepestCalls = 8;

// Answers for every play that a point stands for, taking what is in doubt to be open or shut.
class BoundingGates final : public Gates {
 public:
  BoundingGates(const Model& model, Estimator& estimator, bool isHopeful)
      : model_(model), estimator_(estimator), isHopeful_(isHopeful) {}

  Ways waysAt(Index node, bool testsCondition) override {
    ++asked;
    Estimator::Truth truth;
    if (testsCondition) {
      truth = estimator_.availability(node);
    } else if (model_.story.logicOf(node).once) {
      const Interval count = estimator_.read(model_.cells.ofMark(node)).numbers();
      truth = {count.least < 1, count.most >= 1};
    }
    return isHopeful_ ? Ways{truth.mayHold, truth.mayFail} : Ways{!truth.mayFail, !truth.mayHold};
  }

  size_t asked = 0;

 private:
  const Model& model_;
  Estimator& estimator_;
  bool isHopeful_;
};

}  // namespace

void Slicer::start(Walk walk, Index conversation) {
  origin_ = conversation;
  estimator_.doubts.clear();
  doubt({}, false);
  const bool isRoutine = story_.conversations[conversation].isRoutine();
  walk.company = isRoutine ? Company::SilentNpcs : Company::Player;
  walk.origin = keepsLeftTalks_ || isRoutine ? conversation : kNone;
  if (keepsLeftTalks_) {
    const auto place = std::ranges::find(plan_.origins, conversation) - plan_.origins.begin();
    if (const Index left = std::exchange(walk.row[plan_.tracked.size() + place], 0); left != 0)
      return pickUp(walk, left);
  }
  const std::vector<Index> nodes =
      isRoutine ? std::vector{story_.conversations[conversation].start} : findStarts(conversation);
  doubt(estimator_.doubts, false);
  for (const Index node : nodes) goTo(walk, kNone, node);
  // It may have been left on the way to one.
  goToHubs(std::move(walk));
}

std::vector<Index> Slicer::findStarts(Index first) {
  std::vector<Index> nodes;
  std::vector<Index> passed{first};
  for (size_t next = 0; next < passed.size(); ++next) {
    const Conversation& conversation = story_.conversations[passed[next]];
    const Values& targets = estimator_.read(model_.cells.ofNextStart(passed[next]));
    for (const Value& value : targets.listed) {
      const NextStart target = NextStart::of(value);
      target.conversation != kNone ? addOnce(target.conversation, passed)
                                   : addOnce(target.node == kNone ? conversation.start : target.node, nodes);
    }
    model_.budget.work(passed.size());
    // There were too many to list.
    for (Index any = 0; targets.hasAnyString && any < story_.nodes.size(); ++any) {
      if (story_.nodes[any].idIsOwn) nodes.push_back(any);
    }
  }
  return nodes;
}

void Slicer::test(const Walk& walk) {
  const Estimator::Truth truth = estimator_.availability(walk.node);
  if (!commit(walk)) return;
  doubt(estimator_.doubts, truth.isExact);
  if (truth.mayHold) enter(walk, walk.node, Phase::Enter);
  if (!truth.mayFail) return;
  Walk past = walk;
  // An NPC that was refused at its first node has no `once` to be given back.
  if (walk.company == Company::SilentNpcs && walk.node == story_.conversations[walk.origin].start) {
    past.company = Company::Npcs;
    past.origin = kNone;
  }
  goOn(std::move(past), wayPast(story_, walk.node));
}

void Slicer::enter(Walk walk, Index node, Phase phase) {
  if (ranges_.isBlocked[node] != 0) {
    if (growing_ == nullptr)
      slice_.events.push_back({Slice::Event::Kind::Blocked, node, from_, internDoubts(), origin_});
    return;
  }
  walk.node = node;
  count(walk, node);
  // A talk that goes on for ever can still be left, which counts as a visit.
  if (growing_ != nullptr) count(walk, markOfConversation(story_, story_.nodes[node].conversation));
  arrive(walk, phase, 0, story_.logicOf(node).once);
}

void Slicer::runEffect(Walk walk, Phase phase, uint32_t done) {
  const Range effects = effectsAt(story_, walk.node, phase);
  if (done == effects.count) {
    const bool isResponse = story_.nodes[walk.node].parent != kNone;
    if (isResponse && phase == Phase::Dismiss) return arrive(walk, Phase::Enter);
    if (!isResponse && phase == Phase::Enter) {
      const Node& node = story_.nodes[walk.node];
      return node.hasText || !node.responses.empty() ? arrive(walk, Phase::Show) : arrive(walk, Phase::Dismiss);
    }
    const Link* link = linkOf(story_, walk.node);
    return link != nullptr && !link->key.empty() ? arrive(walk, Phase::Link) : followLink(std::move(walk));
  }

  const Effect& effect = story_.effects[effects.first + done];
  if (effect.kind == EffectKind::Set) {
    Values values = estimator_.evaluate(effect.value);
    if (estimator_.faults.empty() && columnOf(effect.variable) == kNone) estimator_.doubts.clear();
    if (commit(walk)) assign(walk, effect, std::move(values), phase, done + 1);
    return;
  }
  if (effect.kind == EffectKind::NextStart) setNextStart(walk, effect);
  if (effect.kind != EffectKind::Action) return arrive(walk, phase, done + 1);

  const bool alwaysFails = estimator_.checkArguments(effect);
  if (!commit(walk) || alwaysFails) return;
  const std::string_view name = nameOf(effect, story_);
  if (changesGame(story_, name) || walk.company != Company::Player) letGameAct(walk);
  if (walk.company == Company::SilentNpcs) walk = {walk.node, Company::Npcs, kNone, walk.callers, walk.row};
  if (effect.variable == kNone) return arrive(walk, phase, done + 1);
  const Index listed = model_.host.actions.find(name);
  Values results = listed == kNone ? anyLike(model_.relevance.guessesFor(effect.variable)) : Values();
  if (listed != kNone) {
    for (const Value& value : model_.host.actions[listed].values) results.add(value);
  }
  results.isChance = listed == kNone || results.isListed();
  assign(walk, effect, std::move(results), phase, done + 1);
}

void Slicer::assign(const Walk& walk, const Effect& effect, Values values, Phase phase, uint32_t done) {
  if (effect.variable == kNone) return arrive(walk, phase, done);
  const Type type = story_.variables[effect.variable].initial.type;
  if (values.has(Type::None) || (type != Type::None && !values.hasOnly(type))) {
    fail(walk, effect.place);
    std::erase_if(values.listed,
                  [&](const Value& value) { return type == Type::None ? value.type == type : value.type != type; });
  }
  if (values.empty()) return;
  // Luck is taken as it comes, since it cannot be had again by the time that the variable is read.
  isSure_ = values.isChance && columnOf(effect.variable) != kNone;
  const std::vector<Values> parts = isSure_ ? values.parts(NAN) : std::vector{std::move(values)};
  for (const Values& part : parts) {
    Walk after = walk;
    write(after, effect.variable, part);
    arrive(after, phase, done);
  }
}

void Slicer::setNextStart(Walk& walk, const Effect& effect) {
  const Index own = story_.nodes[walk.node].conversation;
  const Path path = targetOf(story_, effect);
  const Index other = story_.conversations.find(path.ids[0]);
  const Index element = path.size > 1 ? findMark(story_, path) : kNone;
  // Where the target is not loaded there is nothing to start, so to allow for a start only errs on the safe side.
  NextStart target{other == own ? kNone : other};
  if (path.size > 1 && other != kNone) target = {kNone, element != kNone ? element : story_.conversations[other].start};
  write(walk, model_.cells.ofNextStart(own), Values(target.value()));
  if (!effect.restartsTarget || other == kNone || other == own) return;
  Values restarted;
  for (const Value& before : read(model_.cells.ofNextStart(other)).listed)
    restarted.add(NextStart::of(before).conversation != kNone ? NextStart{}.value() : before);
  write(walk, model_.cells.ofNextStart(other), restarted);
}

std::vector<Slicer::Option> Slicer::listOptions(Range nodes) {
  std::vector<Option> options;
  for (Index node = nodes.first; node < nodes.end(); ++node) {
    const Index first = nextIndex(estimator_.doubts);
    const Estimator::Truth truth = estimator_.availability(node);
    if (truth.mayHold) options.push_back({node, truth, since(first, estimator_.doubts)});
  }
  return options;
}

void Slicer::show(Walk walk) {
  const Node& node = story_.nodes[walk.node];
  const bool hasPlayer = walk.company == Company::Player;
  const std::vector<Option> options = listOptions(node.responses);
  const bool alwaysFails =
      model_.relevance.textMayFail(walk.node) && estimator_.checkText(story_.logicOf(walk.node).text);
  if (node.speaker < kDefaultSpeaker && model_.relevance.nameMayFail(node.speaker))
    estimator_.checkText(story_.characters[node.speaker].namePieces);
  for (Index response = node.responses.first; hasPlayer && response < node.responses.end(); ++response) {
    const Logic& logic = story_.logicOf(response);
    const bool mayShow =
        logic.whenLocked != WhenLocked::Unlisted || std::ranges::binary_search(options, response, {}, &Option::node);
    if (!mayShow || !model_.relevance.textMayFail(response)) continue;
    for (const Range pieces : {logic.text, logic.lockedReason}) estimator_.checkText(pieces);
  }
  if (!commit(walk, alwaysFails)) return;
  const std::vector<Estimator::Doubt> doubts = estimator_.doubts;

  const Walk unsaid = walk;
  if (!hasPlayer) {
    walk = {walk.node, Company::Npcs, kNone, walk.callers, walk.row};
    letGameAct(walk);
  }
  bool hasSure = false;
  // One that skips ahead stands for all of them, unless they may be shut.
  bool hasSkipped = false;
  const bool maySkip = hasPlayer && story_.logicOf(walk.node).onDismiss.empty();
  for (const Option& option : options) {
    if (!hasPlayer && hasSure) break;
    // With no player the first is taken, so the doubts about those before it count too.
    doubt(hasPlayer ? option.doubts.of(doubts) : std::span(doubts).first(option.doubts.end()),
          hasPlayer && option.truth.isExact);
    hasSure |= option.truth.isSure();
    if (!maySkip || !isBeyondRegion(walk, option.node) || ranges_.isBlocked[option.node] != 0) {
      enter(walk, option.node, Phase::Dismiss);
    } else if (!hasSkipped) {
      skipAhead(walk);
      hasSkipped = option.truth.isSure();
    }
  }
  const Delivery& delivery = story_.deliveryOf(walk.node);
  const auto fallback = std::ranges::find(options, delivery.defaultResponse, &Option::node);
  const bool mayTimeOut = hasPlayer && delivery.timeLimit > 0 && (fallback == options.end() || fallback->truth.mayFail);
  if (!hasSure || mayTimeOut) {
    doubt(doubts, mayTimeOut && fallback == options.end());
    arrive(walk, Phase::Dismiss);
    if (unsaid.company == Company::SilentNpcs && !node.hasText) arrive(unsaid, Phase::Dismiss);
  }
  doubt({}, false);
  // A player who leaves at a line goes on to a menu just as one who reads on does.
  if (!hasPlayer || (!options.empty() && node.isLeavable)) leave(walk, Phase::Show);
}

void Slicer::followLink(Walk walk) {
  const Link* link = linkOf(story_, walk.node);
  if (link == nullptr) return carryOn(walk);
  if (link->kind == LinkKind::Return) return goOn(std::move(walk), kNone);
  if (link->kind == LinkKind::End) {
    abandon(walk);
    return end(std::move(walk));
  }
  if (link->key.empty()) return jump(std::move(walk), *link, link->target);

  const Values keys = estimator_.evaluate(link->key);
  std::vector<Index> targets;
  targets.reserve(keys.listed.size());
  for (const Value& key : keys.listed) targets.push_back(story_.findTarget(key.display()));
  if (!keys.isListed() || contains(targets, kNone)) estimator_.faults.push_back(link->place);
  if (!keys.isListed()) {
    for (const Conversation& any : story_.conversations.items) targets.push_back(any.start);
    for (const Alias& any : story_.aliases.items) addOnce(story_.findTarget(story_.view(any.name)), targets);
  }
  if (!commit(walk)) return;
  isSure_ = keys.isExact() && keys.isListed();
  for (const Index target : targets) {
    if (target != kNone) jump(walk, *link, target);
  }
}

void Slicer::jump(Walk walk, const Link& link, Index target) {
  const Index from = walk.node;
  if (link.kind == LinkKind::Call) {
    // Calls that may pile up without end are not followed one by one.
    const auto callsAlike = [&](Index caller) {
      return caller != kAnyCallers && linkOf(story_, caller)->target == link.target;
    };
    if (walk.callers.size() == kDeepestCalls || std::ranges::any_of(walk.callers, callsAlike)) {
      isSure_ = false;
      fail(walk, link.place);
      walk.callers = {kAnyCallers};
    }
    walk.callers.push_back(from);
  } else if (link.kind == LinkKind::Leave) {
    abandon(walk);
  } else if (!link.local) {
    leaveConversation(walk);
  }
  goTo(std::move(walk), from, target);
}

void Slicer::carryOn(const Walk& walk) {
  groupOf(story_, walk.node) != nullptr ? arrive(walk, Phase::Continue) : goOn(walk, story_.nodes[walk.node].next);
}

void Slicer::pick(const Walk& walk, const Group& group) {
  const std::vector<Option> options = listOptions(group.candidates);
  if (!commit(walk)) return;
  const std::vector<Estimator::Doubt> doubts = estimator_.doubts;
  const bool isFree = group.followsGameRule || group.rule.first != Preference::None || group.rule.atRandom;
  const auto rankOf = [&](Index node) {
    const Logic& logic = story_.logicOf(node);
    return std::tuple(logic.priority, group.rule.first == Preference::MostSpecific ? logic.specificity : 0,
                      isFree ? 0 : kNone - node);
  };
  using Rank = decltype(rankOf(0));
  std::optional<Rank> bestSure;
  std::optional<Rank> best;
  for (const Option& option : options) {
    best = std::max(best, std::optional(rankOf(option.node)));
    if (option.truth.isSure()) bestSure = std::max(bestSure, std::optional(rankOf(option.node)));
  }
  for (const Option& option : options) {
    if (rankOf(option.node) < bestSure) continue;
    const bool isTop = rankOf(option.node) == best;
    doubt(isTop ? option.doubts.of(doubts) : doubts,
          isTop && option.truth.isExact && !model_.relevance.mayRotate(group));
    enter(walk, option.node, Phase::Enter);
  }
  doubt(doubts, false);
  if (!bestSure) goOn(walk, story_.nodes[walk.node].next);
}

void Slicer::goOn(Walk walk, Index node) {
  if (node != kNone) return goTo(walk, walk.node, node);
  if (walk.callers.empty()) {
    leaveConversation(walk);
    return end(std::move(walk));
  }
  const Index caller = walk.callers.back();
  if (caller != kAnyCallers) {
    walk.callers.pop_back();
    return goBackTo(std::move(walk), caller);
  }
  isSure_ = false;
  model_.budget.work(story_.nodes.size() / 4);
  Walk ended = walk;
  abandon(ended);
  end(std::move(ended));
  for (Index any = 0; any < story_.nodes.size(); ++any) {
    const Link* link = linkOf(story_, any);
    // One with nothing after it only returns in its turn.
    const bool goesOn = story_.nodes[any].next != kNone || groupOf(story_, any) != nullptr;
    if (link == nullptr || link->kind != LinkKind::Call || !goesOn || ranges_.isBlocked[any] != 0) continue;
    Walk back = walk;
    abandon(back);
    back.node = any;
    back.callers = {kAnyCallers};
    carryOn(back);
  }
}

void Slicer::goBackTo(Walk walk, Index caller) {
  const bool stayed = story_.nodes[caller].conversation == story_.nodes[walk.node].conversation;
  if (!stayed || !linkOf(story_, caller)->local) leaveConversation(walk);
  walk.node = caller;
  carryOn(walk);
}

bool Slicer::closesLoop(Index from, Index to) const {
  if (from == kNone || to > from) return false;
  const auto [known, isNew] = model_.loops.try_emplace((uint64_t{from} << 32U) | to, false);
  if (isNew) {
    known->second = palaver::closesLoop(story_, from, to);
    model_.budget.work(story_.nodes.size() / 64);
  }
  return known->second;
}

bool Slicer::isBeyondRegion(const Walk& walk, Index node) const {
  const auto isInRegion = [&](Index caller) { return caller == kAnyCallers || plan_.region[caller] != 0; };
  return !plan_.region.empty() && plan_.region[node] == 0 && std::ranges::none_of(walk.callers, isInRegion) &&
         walk.company != Company::SilentNpcs;
}

void Slicer::skipAhead(Walk walk) {
  isSkipping_ = true;
  Walk ended = walk;
  abandon(ended);
  end(std::move(ended));
  goToHubs(std::move(walk));
  isSkipping_ = false;
}

void Slicer::goToHubs(Walk walk) {
  walk.callers.clear();
  for (const Index hub : walk.company == Company::Player ? std::span(plan_.hubs) : std::span<const Index>())
    goTo(walk, kNone, hub);
}

void Slicer::goTo(Walk walk, Index from, Index node) {
  walk.node = node;
  if (isBeyondRegion(walk, node)) return skipAhead(std::move(walk));
  if (remembers_ && walk.company == Company::Player && closesLoop(from, node)) leave(walk, Phase::Test);
  isConditional(story_, node) ? arrive(walk, Phase::Test) : enter(std::move(walk), node, Phase::Enter);
}

void Slicer::leaveConversation(Walk& walk) {
  const Index conversation = story_.nodes[walk.node].conversation;
  if (story_.conversations[conversation].countsVisits) count(walk, markOfConversation(story_, conversation));
}

void Slicer::abandon(Walk& walk) {
  for (; !walk.callers.empty() && walk.callers.back() != kAnyCallers; walk.callers.pop_back()) {
    const Index caller = walk.callers.back();
    const bool stayed = story_.nodes[caller].conversation == story_.nodes[walk.node].conversation;
    if (!stayed || !linkOf(story_, caller)->local) leaveConversation(walk);
    walk.node = caller;
  }
  if (walk.callers.empty()) return leaveConversation(walk);
  walk.callers.clear();
  for (Index column = 0; column < plan_.tracked.size(); ++column) {
    const Index cell = plan_.tracked[column].cell;
    const Index mark = model_.cells.markOf(cell);
    if (mark != kNone && mark >= story_.nodes.size()) walk.row[column] = internValues(ranges_[cell]);
  }
}

void Slicer::end(Walk walk) {
  if (walk.company == Company::SilentNpcs) {
    const Index first = story_.conversations[walk.origin].start;
    const Index cell = model_.cells.ofMark(first);
    if (columnOf(cell) != kNone) write(walk, cell, story_.logicOf(first).once ? ranges_.firstOf(cell) : ranges_[cell]);
  }
  for (Index column = 0; column < plan_.tracked.size(); ++column) {
    if (plan_.tracked[column].isLocal) walk.row[column] = internValues(ranges_[plan_.tracked[column].cell]);
  }
  // The game acts before the next start anyway, so what it did before tells no two states apart.
  letGameAct(walk);
  arrive({.row = std::move(walk.row)}, Phase::Test);
}

// A left talk is a list: its node, its phase and its callers.
void Slicer::leave(const Walk& walk, Phase phase) {
  const auto forbids = [&](Index caller) { return caller != kAnyCallers && !story_.nodes[caller].isLeavable; };
  if (!remembers_ ||
      (phase == Phase::Show && walk.company == Company::Player && std::ranges::any_of(walk.callers, forbids)))
    return;
  const EdgeKind kind = std::exchange(kind_, EdgeKind::Leave);
  std::vector<Index> talk{walk.node, static_cast<Index>(phase)};
  talk.insert(talk.end(), walk.callers.begin(), walk.callers.end());
  Walk after = walk;
  abandon(after);

  bool mayBeKept = walk.company == Company::Player;
  bool mayBeDropped = true;
  if (mayBeKept && keepsLeftTalks_ && !contains(walk.callers, kAnyCallers)) {
    const std::vector<Index> row = std::exchange(row_, after.row);

    mayBeKept = mayBeDropped = false;
    for (const Index start : findStarts(walk.origin)) {
      const Cursor cursor{.node = walk.node, .phase = phase, .callers = walk.callers};
      BoundingGates hopeful(model_, estimator_, true);
      BoundingGates wary(model_, estimator_, false);
      const bool isKept = wouldLose(story_, hopeful, start, cursor);
      // A search that is cut short bounds nothing.
      const bool isCutShort = hopeful.asked >= kMostSearched;
      mayBeDropped |= !isKept || isCutShort;
      mayBeKept |= isKept || isCutShort || wouldLose(story_, wary, start, cursor);
      model_.budget.work(story_.nodes.size() / 128);
    }
    row_ = row;
  }
  if (mayBeDropped) end(after);
  if (mayBeKept && keepsLeftTalks_) {
    const auto place = std::ranges::find(plan_.origins, walk.origin) - plan_.origins.begin();
    after.row[plan_.tracked.size() + place] = slice_.lists.intern(talk);
    end(std::move(after));
  } else if (mayBeKept) {
    addOnce(slice_.lists.intern(talk), leftTalks_);
  }
  kind_ = kind;
}

void Slicer::pickUp(Walk walk, Index leftTalk) {
  const std::vector<Index> talk = slice_.list(leftTalk);
  walk.node = talk[0];
  walk.callers.assign(talk.begin() + 2, talk.end());
  arrive(walk, static_cast<Phase>(talk[1]));
}

}  // namespace palaver
