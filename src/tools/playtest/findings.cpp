#include "tools/playtest/findings.h"

#include <algorithm>
#include <utility>

namespace palaver {
namespace {

constexpr std::string_view kGuessNote =
    R"( This rests on a guess at what the game gives. List its values under "host".)";

Index conversationOf(const Trail& trail) {
  const auto isStart = [](const Step& step) { return step.move.kind == Move::Kind::Start; };
  return std::find_if(trail.rbegin(), trail.rend(), isStart)->move.index;
}

bool isAt(const Story& story, const Diagnostic& diagnostic, Place place) {
  const Position position = story.sources.find(place);
  return position.line == diagnostic.line && position.column == diagnostic.column && position.file == diagnostic.file;
}

// The nodes of the stuck spots that follow from one. `isSeen` is by spot, and those that it has are not gone through
// again.
std::vector<Index> nodesAfter(const Search& search, Index first, std::vector<uint8_t>& isSeen) {
  std::vector<Index> nodes;
  std::vector<Index> pending{first};
  for (size_t next = 0; next < pending.size(); ++next) {
    nodes.push_back(search.spots[pending[next]].node);
    if (std::exchange(isSeen[pending[next]], 1) != 0) continue;
    const Range edges = search.edgesOf(pending[next]);
    for (Index edge = edges.first; edge < edges.end(); ++edge) {
      if (search.edges[edge].move.isTurn()) pending.push_back(search.edges[edge].to);
    }
  }
  return nodes;
}

Finding findingOf(Diagnostic diagnostic, Index node, Replay replay, bool restsOnGuess) {
  if (restsOnGuess) {
    diagnostic.severity = Severity::Warning;
    diagnostic.message += kGuessNote;
  }
  return {std::move(diagnostic), std::move(replay), {}, node};
}

}  // namespace

Replay Findings::narrate(const Trail& trail, Simulator& simulator, bool& restsOnGuess) const {
  Replay replay;
  simulator.standIn.narration = &replay.steps;
  uint32_t lines = 0;
  for (const auto& [from, move, outcomes] : trail) {
    if (move.kind == Move::Kind::Start) {
      replay.starts.emplace_back(story_.keyOf(move.index));
      replay.steps.push_back(fill("start {q}", {replay.starts.back()}));
    } else if (move.kind == Move::Kind::Choose) {
      replay.choices.push_back(move.index + 1);
      replay.steps.push_back(fill("choose {q}", {story_.textOf(move.response)}));
    } else if (move.kind == Move::Kind::TimeOut) {
      replay.choices.push_back(0);
      replay.steps.emplace_back("let the time run out");
    } else if (move.kind == Move::Kind::Leave) {
      replay.leaves.push_back(lines);
      replay.steps.push_back(fill("walk out at {q}", {labelOf(story_, from.node)}));
    }
    lines += simulator.play(from, move, outcomes).node == kNone ? 0 : 1;
    replay.outcomes.insert(replay.outcomes.end(), outcomes.begin(), outcomes.end());
    restsOnGuess = restsOnGuess || simulator.standIn.guessed;
  }
  simulator.standIn.narration = nullptr;
  return replay;
}

bool Findings::wantsFailure(const Diagnostic& fault) const {
  const auto isSame = [&](const Diagnostic& known) { return isSameProblem(known, fault); };
  return std::max(failures_.size(), dismissed_.size()) < kMostFindings && std::ranges::none_of(dismissed_, isSame) &&
         std::ranges::none_of(failures_, isSame, &Finding::diagnostic);
}

void Findings::addFailure(Diagnostic fault, const Trail& trail, Simulator& simulator) {
  bool restsOnGuess = false;
  Replay replay = narrate(trail, simulator, restsOnGuess);
  if (fault.code == "silent-loop") {
    for (const Index node : simulator.entered)
      isDeadEnd_[node] |= isAt(story_, fault, story_.nodes[node].place) ? 1 : 0;
  }
  // A guess of the wrong type says nothing about the story.
  if (restsOnGuess && fault.code == "type-mismatch") return dismissed_.push_back(std::move(fault));
  const Step& last = trail.back();
  const Index node = last.from.node != kNone ? last.from.node : story_.conversations[last.move.index].start;
  failures_.push_back(findingOf(std::move(fault), node, std::move(replay), restsOnGuess));
}

bool Findings::hasFaultAt(Place place) const {
  const auto isHere = [&](const Diagnostic& known) { return isAt(story_, known, place); };
  return std::ranges::any_of(dismissed_, isHere) || std::ranges::any_of(failures_, isHere, &Finding::diagnostic);
}

void Findings::addWay(const Trail& trail, Simulator& simulator) {
  bool restsOnGuess = false;
  way = narrate(trail, simulator, restsOnGuess);
}

// Several ways into one trap are one finding.
bool Findings::wantsDeadEnd(std::span<const Index> nodes, Index conversation, bool wasOpen) const {
  if (wasOpen || canEnd_[conversation] != 0)
    return traps_.size() < kMostFindings &&
           std::ranges::none_of(nodes, [&](Index node) { return isDeadEnd_[node] >= 2; });
  return endless_.size() < kMostFindings &&
         std::ranges::find(endless_, conversation, &DeadEnd::conversation) == endless_.end();
}

void Findings::addDeadEnd(Spot stuck, std::span<const Index> nodes, bool wasOpen, const Trail& trail,
                          Simulator& simulator) {
  const Index conversation = conversationOf(trail);
  const bool isWanted = wantsDeadEnd(nodes, conversation, wasOpen);
  for (const Index node : nodes) isDeadEnd_[node] |= wasOpen || canEnd_[conversation] != 0 ? 2 : 1;
  if (!isWanted) return;
  bool restsOnGuess = false;
  Replay replay = narrate(trail, simulator, restsOnGuess);
  std::vector<DeadEnd>& list = wasOpen || canEnd_[conversation] != 0 ? traps_ : endless_;
  list.push_back({stuck.node, conversation, std::move(replay), restsOnGuess});
}

void Findings::addFrom(const Search& search, Simulator& simulator) {
  const Routes routes(search);
  for (const Search::Failure& failure : search.failures) {
    const Index nearest = std::ranges::min(failure.edges, {}, [&](Index edge) { return routes.costThrough(edge); });
    if (wantsFailure(failure.diagnostic)) addFailure(failure.diagnostic, routes.through(nearest), simulator);
  }
  addDeadEnds(search, routes, simulator);
  if (search.wayToWanted != kNone) addWay(routes.through(search.wayToWanted), simulator);
}

// A dead end is told by the cheapest move that leads into it from outside.
void Findings::addDeadEnds(const Search& search, const Routes& routes, Simulator& simulator) {
  const Exits exits(search, routes);
  std::vector<Index> entrances;
  for (Index index = 0; index < search.edges.size(); ++index) {
    const Search::Edge& edge = search.edges[index];
    if (edge.move.kind == Move::Kind::Start && exits.ends[edge.to] != 0) noteEnding(edge.move.index);
    if (exits.isStuck(edge.to) && !exits.isStuck(routes.sourceOf(index))) entrances.push_back(index);
  }
  std::ranges::stable_sort(entrances, {}, [&](Index edge) { return routes.costThrough(edge); });
  std::vector<uint8_t> isSeen(search.spots.size());
  for (const Index edge : entrances) {
    const Spot stuck = search.spots[search.edges[edge].to];
    const bool wasOpen = search.edges[edge].move.kind != Move::Kind::Start && exits.ends[routes.sourceOf(edge)] != 0;
    const std::vector<Index> nodes = nodesAfter(search, search.edges[edge].to, isSeen);
    // Only its start is wanted of the way into one that has been told.
    const Index conversation = routes.conversationAt(edge);
    const bool isWanted = wantsDeadEnd(nodes, conversation, wasOpen);
    addDeadEnd(stuck, nodes, wasOpen, isWanted ? routes.through(edge) : Trail{{{}, {Move::Kind::Start, conversation}}},
               simulator);
  }
}

std::vector<Finding> Findings::take(bool complete) {
  std::vector<Finding> findings = std::move(failures_);
  const auto add = [&](DeadEnd& dead, bool isTrap) {
    const std::string key = quote(story_.keyOf(dead.conversation));
    const Place place = story_.nodes[dead.node].place;
    Diagnostic diagnostic =
        isTrap ? errorAt(story_, "trap", place,
                         "{} could have ended, but from here every way out is closed. Keep one open.", {key})
               : errorAt(story_, "no-ending", place, "{}{}: the player can only walk out.",
                         {key, complete ? " has no ending" : " has no ending that was found"});
    if (!isTrap) diagnostic.severity = Severity::Warning;
    findings.push_back(findingOf(std::move(diagnostic), dead.node, std::move(dead.replay), dead.restsOnGuess));
  };
  for (DeadEnd& dead : traps_) add(dead, true);
  for (DeadEnd& dead : endless_) {
    // A later play may have found an ending since.
    const bool isTrap = canEnd_[dead.conversation] != 0;
    if (!isTrap || std::ranges::find(traps_, dead.node, &DeadEnd::node) == traps_.end()) add(dead, isTrap);
  }
  return findings;
}

}  // namespace palaver
