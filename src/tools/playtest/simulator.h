#pragma once

#include <utility>
#include <vector>

#include "runtime/stepping/driver.h"
#include "tools/playtest/budget.h"
#include "tools/playtest/search_states.h"

namespace palaver {

// A moment at which the story waits for the player: at a line, or between conversations.
struct Spot {
  Index state = 0;
  // kNone between conversations.
  Index node = kNone;
  // The rest of where the driver is. Zero is the usual: a player, no calls, every response open, and nothing left.
  Index situation = 0;

  bool operator==(const Spot&) const = default;
};

struct Move {
  enum class Kind : uint8_t { Start, Advance, Choose, TimeOut, Leave };
  Kind kind = Kind::Advance;
  // The conversation to start, or the place of the response among those shown.
  Index index = 0;
  Index response = kNone;

  [[nodiscard]] bool isTurn() const { return kind != Kind::Start && kind != Kind::Leave; }
};

// What stays the same for all the playing of one story.
struct PlaytestSetup {
  PlaytestSetup(std::shared_ptr<const Story> story, const HostValues& host, Budget budget);
  // Makes the order of picks part of the state, for the groups in which a simulator has seen it matter.
  void learnRotations(const ScriptedStandIn& standIn);
  // The same for every group in which it could.
  void rotateAll();

  std::shared_ptr<const Story> story;
  const HostValues& host;
  Relevance relevance;
  Budget budget;
  std::vector<Index> starts;
  // By group. See SearchStates.
  std::vector<uint8_t> rotating;
  size_t rotationsLearnt = 0;

  // By node: whether any play has come to it.
  std::vector<uint8_t> reached;
  // A node that the steps to are wanted, or kNone.
  Index wanted = kNone;
};

// Makes one move at a time from any spot, on the driver that games use.
class Simulator {
 public:
  explicit Simulator(PlaytestSetup& setup);

  void listMoves(Spot spot, std::vector<Move>& moves);
  // A fault ends the conversation, and is left in `fault` until the next move.
  Spot play(Spot from, Move move, std::span<const uint32_t> outcomes);
  // Gives the nodes that have made calls at a line, and returns whether there is a player.
  bool readSituation(Spot spot, std::vector<Index>& callers);
  // At the spot whose moves were last listed.
  [[nodiscard]] bool hasPlayer() const { return driver_.policy().hasPlayer; }
  size_t countLeftTalks(Spot spot);
  [[nodiscard]] bool hasEnteredWanted() const { return !isVoid && contains(entered, setup_.wanted); }

  [[nodiscard]] const SearchStates& states() const { return states_; }
  [[nodiscard]] Budget& budget() const { return setup_.budget; }

  [[nodiscard]] size_t bytesInUse() const { return states_.bytesInUse() + situations_.bytesInUse(); }
  // If so, its states lack some of the state, and another simulator has to take over.
  [[nodiscard]] bool foundRotation() const { return standIn.foundRotation; }

 private:
  PlaytestSetup& setup_;
  const Story& story_;
  Context context_;

 public:
  ScriptedStandIn standIn;
  std::optional<Diagnostic> fault;
  // The nodes that the last move entered, and the responses that it came to.
  std::vector<Index> entered;
  // Whether the last move was a leaving that is not allowed, or need not be searched. Its spot then means nothing.
  bool isVoid = false;
  // If so, leaving is void where it passes another line, as it comes to the same as leaving at that one.
  bool leavesLate = false;

 private:
  // Puts the driver at the spot's line.
  void unpack(Spot spot);
  Index packSituation(bool atLine);
  void start(Index conversation, Index node);
  void finishLeaving();
  // Returns false if there is nothing to start.
  bool makeMove(Spot from, Move move);
  // Returns whether it came to a line.
  bool runToLine();

  SearchStates states_;
  Outbox outbox_;
  Driver driver_;
  Interner<Index> situations_;
  // The conversation that was started, and the list of talks that are to be picked up, which is among the situations.
  Index origin_ = kNone;
  Index leftTalks_ = 0;
  // These keep their room from move to move.
  std::vector<Index> packed_;
  std::vector<Offer> offers_;
  std::vector<InlineAction> actions_;
};

}  // namespace palaver
