#pragma once

#include <map>
#include <utility>
#include <vector>

#include "runtime/presenter.h"
#include "tools/playtest/worlds.h"

namespace palaver {

// A moment at which the story waits for the player: at a line, or between conversations.
struct Spot {
  Index world = 0;
  // kNone between conversations.
  Index node = kNone;
  // The calls under way and the responses on offer. Zero is no calls, with every response open.
  Index situation = 0;

  bool operator==(const Spot&) const = default;
};

struct Move {
  enum class Kind : uint8_t { Start, Advance, Choose, TimeOut, Leave };
  Kind kind = Kind::Advance;
  // The conversation to start, or the place of the response among those shown.
  Index index = 0;

  [[nodiscard]] bool isTurn() const { return kind != Kind::Start && kind != Kind::Leave; }
};

// What stays the same for all the playing of one story.
struct Playbook {
  Playbook(std::shared_ptr<const Story> story, const HostValues& host);
  // Makes the order of picks part of the state, for the groups in which a simulator has seen it matter.
  void learnRotations(const StandIn& standIn);

  std::shared_ptr<const Story> story;
  const HostValues& host;
  Relevance relevance;
  // The conversations that the game, or an NPC of its own accord, may start.
  std::vector<Index> starts;
  // By group. See Worlds.
  std::vector<uint8_t> rotating;
  size_t rotationsLearnt = 0;
  // In moves. Working out a fault's line and column reads its file.
  size_t costOfFault = 0;
  // By place and code, so that each is located once.
  std::map<std::pair<Place, std::string_view>, Diagnostic> faults;
  // By node: whether any play has come to it.
  std::vector<uint8_t> reached;
};

// Makes one move at a time from any spot, on the runner that games use.
class Simulator {
 public:
  explicit Simulator(Playbook& playbook);

  void listMoves(Spot spot, std::vector<Move>& moves);
  // A fault ends the conversation, and is left in `fault` until the next move.
  Spot play(Spot from, Move move, std::span<const uint32_t> luck);
  // The response that a Choose move picks.
  Index responseOf(Spot spot, Move move);

  [[nodiscard]] size_t bytesInUse() const { return worlds_.bytesInUse() + situations_.bytesInUse(); }
  // If so, its worlds lack some of the state, and another simulator has to take over.
  [[nodiscard]] bool foundRotation() const { return standIn.foundRotation; }

 private:
  Playbook& playbook_;
  const Story& story_;
  Context context_;

 public:
  StandIn standIn;
  std::optional<Diagnostic> fault;
  // What the last move counts for against a budget: more than one if it went through many nodes.
  size_t cost = 0;

 private:
  void unpack(Spot spot);
  Index packSituation();
  void makeMove(Move move);
  // Returns whether it came to a line.
  bool runToLine();
  void carryOut(const Effect& effect);
  void fillInText();
  void tryInlineActions(Index node);

  Worlds worlds_;
  Runner runner_;
  Presenter presenter_;
  Interner<Index> situations_;
  std::vector<Index> packed_;
  // Of the spot last unpacked.
  std::vector<Offer> offers_;
};

}  // namespace palaver
