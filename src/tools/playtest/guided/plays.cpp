#include "tools/playtest/guided/plays.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kMostMovesOnShortening = 1'500'000;
constexpr size_t kMostNewLines = 200;

// Makes some steps again from another spot, where the menus may have other responses and the talks other lines.
bool follow(Spot& spot, std::span<const Step> steps, Simulator& simulator, Trail& followed) {
  std::vector<Move> moves;
  const auto play = [&](Move move, const std::vector<uint32_t>& outcomes) {
    const Spot from = spot;
    spot = simulator.play(from, move, outcomes);
    followed.push_back({from, move, simulator.standIn.outcomes()});
    return !simulator.isVoid;
  };
  for (const Step& step : steps) {
    if (step.move.kind == Move::Kind::Advance && spot.node != step.from.node) continue;
    for (size_t lines = 0; spot.node != step.from.node; ++lines) {
      if (spot.node == kNone || lines == kMostNewLines) return false;
      simulator.listMoves(spot, moves);
      if (moves.front().kind != Move::Kind::Advance || !play(moves.front(), {})) return false;
    }
    Move move = step.move;
    if (spot.node != kNone) {
      simulator.listMoves(spot, moves);
      const auto same =
          std::ranges::find_if(moves, [&](Move own) { return own.kind == move.kind && own.response == move.response; });
      if (same == moves.end()) return false;
      move = *same;
    }
    if (!play(move, step.outcomes)) return false;
  }
  return !followed.empty();
}

}  // namespace

Index Plays::add(Index before, Move move, std::span<const uint32_t> outcomes, Spot spot) {
  moves_.emplace_back(Played{spot, before, move, outcomes.empty() ? 0 : outcomeLists_.intern(outcomes)});
  return static_cast<Index>(moves_.size() - 1);
}

Trail Plays::trailOf(Index play) const {
  Trail trail;
  for (; play != 0; play = moves_[play].before) {
    trail.push_back({spotOf(moves_[play].before), moves_[play].move});
    outcomeLists_.read(moves_[play].outcomes, trail.back().outcomes);
  }
  std::ranges::reverse(trail);
  return trail;
}

// It works from the end, so that each try has only the steps to make that are already known to be needed.
Trail shorten(Trail trail, Simulator& simulator, const std::function<bool(Spot)>& arrives) {
  const size_t deadline = simulator.budget().movesSpent() + kMostMovesOnShortening;
  size_t stride = 1;
  for (size_t cut = trail.size() - 1;
       cut > 0 && simulator.budget().movesSpent() < deadline && !simulator.budget().isSpent();) {
    // The stretch to drop begins at the same node, up to `stride` rounds earlier.
    const Index node = trail[cut].from.node;
    size_t from = cut;
    size_t rounds = 0;
    for (size_t at = cut; at > 0 && rounds < stride && (node == kNone || trail[at - 1].from.node != kNone);) {
      if (trail[--at].from.node != node) continue;
      from = at;
      ++rounds;
    }
    Spot spot = trail[from].from;
    Trail rest;
    if (rounds > 0 && follow(spot, std::span(trail).subspan(cut), simulator, rest) && arrives(spot)) {
      trail.resize(from);
      trail.insert(trail.end(), std::move_iterator(rest.begin()), std::move_iterator(rest.end()));
      cut = from;
      stride *= 2;
    } else {
      if (rounds <= 1) --cut;
      stride = 1;
    }
  }
  return trail;
}

}  // namespace palaver
