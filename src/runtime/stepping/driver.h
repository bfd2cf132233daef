#pragma once

#include "runtime/stepping/runner.h"

namespace palaver {

// All that differs between the ways in which a story is played.
struct Policy {
  // With no player, as in a bark or a talk between NPCs, the first open response is taken. The game runs on meanwhile,
  // so an action is waited for only if its result is needed, and `wait` is a delay.
  bool hasPlayer = true;
  // With no stage, directions are passed over.
  bool hasStage = true;
  // With no stage to say, who speaks the lines that name no speaker.
  Index defaultSpeaker = kNone;

  // For play that begins with this conversation. One that opens a routine has no player and no stage.
  static Policy of(const Story& story, Index conversation);
};

// The node at which starting a conversation begins now. Refuses if that is in one that is not loaded.
Status findStart(const Context& context, Index conversation, Index& node);

// Where a talk stands.
struct Bookmark {
  // The key that it was started with.
  std::string conversation;
  // The id of the NPC who leads it. Nothing for the player's talk.
  std::optional<std::string> npc;
  Cursor cursor;
  EffectLog log;
  // The name of the action that the game has yet to finish, if any.
  std::string action;
  // The action has to be handed over again if its result is needed, or it had yet to reach the game. This is then its
  // effect, which is owed or else lies ahead of the cursor.
  Index askAgain = kNone;
  bool isRepeat = false;
};

// All that is under way.
struct Progress {
  std::vector<Bookmark> bookmarks;
  // The actions that have yet to reach the game, as when the listener of an earlier event saves.
  std::vector<ActionEvent> unsent;
};

// What the driver has stopped for.
enum class Halt : uint8_t {
  // A line, or responses with no line.
  Line,
  // The game has been handed an action, and has yet to finish it.
  Action,
  // The same for directions, which the driver's owner carries out.
  Directions,
  // Some time is to pass before the next run.
  Delay,
  // The player has left, and it has come to a menu, a loop or the end. Its owner is to call finishLeaving().
  Left,
  End,
  Fault,
};

// An action in a line's markup.
struct InlineAction {
  uint32_t offset = 0;
  Index effect = kNone;
};

// Steps through a story. The player's talk, barks, talks between NPCs, a rehearsal and the playtester all go through
// this, so they cannot disagree about what a story does. Its owner makes a move and then runs it to the next halt.
// Actions, changes of variables and faults go to the outbox. Showing a line is the owner's part.
class Driver {
 public:
  Driver(Context& context, Outbox& outbox) : context_(context), outbox_(outbox), presenter_(context) {}

  void begin(Index node, Policy policy);
  // Takes up a place that it has been at before. Running from there shows the same line.
  void resume(const Cursor& cursor, Policy policy);
  // The same, but as if the line had been shown already, and so ready for a move.
  void resumeAtLine(Index node, const std::span<const Index>& callers, const std::span<const Offer>& offers,
                    const std::span<const InlineAction>& actions, Policy policy);
  // Takes up a bookmark, and runs from there. A line or an action comes again with the dice that it had.
  Halt runFrom(const Bookmark& bookmark, Policy policy);
  // Goes on waiting for the game, at the same place in a story that has been loaded again.
  void keepWaiting(const Bookmark& bookmark, Policy policy);
  // Adds a bookmark. If the action that it waits for is among the unsent, the bookmark stands for that.
  Bookmark& mark(Progress& progress, const std::string_view& conversation) const;

  // After the end or a fault, it has left every conversation that it was in.
  Halt run();

  // The moves at a line. Each fires the inline actions that have yet to fire. `offer` is a place among the offers.
  // To advance is to pick nothing: there is nothing to pick, the time has run out, or there is no player.
  void advance();
  void choose(Index offer);
  // Fires the line's inline actions up to a UTF-16 offset. Returns false after a fault, which run() then reports.
  bool reveal(uint32_t offset);
  // The player walks out. Runs from now on go as far as the next menu, loop or end, with a Halt::Delay for each line.
  void leave();
  // After Halt::Left, abandons the talk. Returns whether the next visit to a conversation has to pick it up.
  bool finishLeaving(Index conversation);
  // The moves after an action or directions.
  void finishAction(const Value& result);
  void failAction(const std::string_view& reason);
  // Leaves every conversation that it is in, which counts their visits.
  void abandon();
  // Drops its place and counts nothing, as when the state that the place was in has been replaced.
  void forget();

  // Fills the line in again with the same dice, after a change of language. Returns false after a fault.
  bool presentAgain();

  // Tests the responses again with the same dice, after a change that the game has made. Returns false after a fault.
  bool offerAgain();

  [[nodiscard]] bool canLeave() const;
  [[nodiscard]] bool isLeaving() const { return runner_.isLeaving; }
  [[nodiscard]] Waiting waiting() const { return waiting_; }
  [[nodiscard]] const Cursor& cursor() const { return runner_.cursor; }
  [[nodiscard]] const Policy& policy() const { return policy_; }
  // Whether it has come to a line or an action since it began.
  [[nodiscard]] bool hasPlayed() const { return hasPlayed_; }

  // These are blank but after Halt::Line. Null is the narrator.
  [[nodiscard]] const LineEvent& line() const { return line_; }
  [[nodiscard]] const Character* speaker() const { return speaker_; }
  [[nodiscard]] std::span<const Choice> choices() const { return choices_; }
  [[nodiscard]] std::span<const Offer> offers() const { return runner_.offers; }
  [[nodiscard]] std::span<const InlineAction> inlineActions() const { return inlineActions_; }
  // Milliseconds that the player has to pick a response. Zero is no limit.
  [[nodiscard]] uint32_t timeLimit() const;
  // The offer that advance() takes. With kNone, it dismisses the line.
  [[nodiscard]] Index defaultOffer() const;

  // What the game has been handed. A reload may take the effect away, so this is a copy.
  struct Awaited {
    uint32_t ticket = 0;
    // Empty for an action whose name is worked out while playing.
    std::string fixedName;
    std::string name;
    Index variable = kNone;
    Place place = 0;
    // As it was before the arguments were worked out.
    Random random;
    Index effect = kNone;
    // If not, it is directions.
    bool isAction = true;
    bool isRepeat = false;
  };
  [[nodiscard]] const Awaited& awaited() const { return awaited_; }
  [[nodiscard]] bool awaits(uint32_t ticket) const { return waiting_ == Waiting::Host && ticket == awaited_.ticket; }
  // After Halt::Directions.
  [[nodiscard]] std::span<const Direction> directions() const;
  // After Halt::Delay, in milliseconds.
  [[nodiscard]] double delay() const { return delay_; }

 private:
  Halt runToHalt();
  void forgetLine();
  bool present();
  [[nodiscard]] Index speakerOf(Index node) const;
  void waitAtLine();
  // Nothing if there is no need to stop for it.
  std::optional<Halt> handOver(Index index);
  // Gives the action's event a ticket, or zero, and sends it unless there has been a fault.
  void send(ActionEvent action, uint32_t ticket);
  ActionEvent actionOf(const Effect& effect);
  uint32_t await(Index index, const std::string_view& name, Random random);
  void letGameAct();

  Context& context_;
  Outbox& outbox_;
  Presenter presenter_;
  Runner runner_;
  Policy policy_;
  Waiting waiting_ = Waiting::Nothing;

  // Where it began, and that node's count before.
  Index first_ = kNone;
  uint32_t firstCount_ = 0;
  bool hasPlayed_ = false;
  bool hasLeftAtMenu_ = false;
  size_t linesPassed_ = 0;

  LineEvent line_;
  const Character* speaker_ = nullptr;
  std::vector<Choice> choices_;
  std::vector<InlineAction> inlineActions_;
  // As it was when the line's values were about to be filled in.
  Random randomAtText_;

  Awaited awaited_;
  // The effect of an action that the game was handed before a save.
  Index repeated_ = kNone;
  double delay_ = 0;
};

}  // namespace palaver
