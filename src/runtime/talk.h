#pragma once

#include <optional>
#include <string>

#include "runtime/history.h"
#include "runtime/presenter.h"
#include "runtime/stage_manager.h"

namespace palaver {

// Where a conversation stands.
struct Bookmark {
  // The key that it was started with.
  std::string conversation;
  Cursor cursor;
  // Set if the awaited action has yet to reach the game: the random state that its arguments were worked out from.
  std::optional<Random> unsentAction;
};

// The one conversation that pauses the game. Every way in and out of it goes through open() and close(), so each
// pause has exactly one resume.
class Talk {
 public:
  Talk(Context& context, Outbox& outbox)
      : context_(context), outbox_(outbox), presenter_(context), stage_(context, outbox) {}

  [[nodiscard]] bool isOpen() const { return open_; }
  [[nodiscard]] Waiting waiting() const { return waiting_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Cursor& cursor() const { return runner_.cursor; }
  [[nodiscard]] Bookmark bookmark(uint32_t unsentTicket) const {
    return {conversation_, runner_.cursor, awaits(unsentTicket) ? std::optional(awaited_.random) : std::nullopt};
  }

  // The line that is showing. It is blank while none is.
  [[nodiscard]] const LineEvent& line() const { return line_; }
  // Milliseconds that the player has to pick a response. Zero is no limit.
  [[nodiscard]] uint32_t timeLimit() const;

  // The key of the conversation that it is in now, which a jump or a call changes. Empty while it is closed.
  [[nodiscard]] std::string_view whereabouts() const;

  // With kNone, at the node where the conversation begins.
  Status start(Index conversation, Index node = kNone);
  // Fires the line's inline actions up to a UTF-16 offset. Leaving the line fires the rest.
  void reveal(uint32_t offset);
  Status timeOut();
  // A change of music by the game.
  void direct(std::span<const Direction> directions);
  Status advance();
  Status choose(double index);
  // A ticket that the story has moved on from changes nothing.
  void finishAction(uint32_t ticket, const Value& result);
  void failAction(uint32_t ticket, std::string_view reason);
  void stop(EndReason reason);

  [[nodiscard]] bool canGoBack() const { return waiting_ != Waiting::Host && history_.canGoBack(); }
  bool back();
  // The game has changed the state, which going back must not undo.
  void noteOutsideChange();

  // Before the story is replaced.
  void leaveStory() { history_.copyOutOfStory(); }
  // These two follow a change of the context's state, and take the place in it, if there is one.
  void restore(const Bookmark* bookmark);
  void reload(const Bookmark* bookmark);
  // Shows the line and its responses again, after a change of language. The story does not run.
  void retell();

 private:
  void open(std::string_view conversation);
  void close(EndReason reason);
  void play(bool again = false);
  void playAgain();
  void showLine(bool again);
  // Returns false after a fault.
  bool present(bool again);
  // With a choice, or with kNone to dismiss it.
  void leaveLine(Index choice);
  void handOver();
  ActionEvent prepareAction(const Effect& effect);
  // Ends the conversation if there has been a fault, and returns whether it did.
  bool settleFault();
  [[nodiscard]] bool awaits(uint32_t ticket) const { return waiting_ == Waiting::Host && ticket == ticket_; }
  Status refuse(const char* call) const;

  Context& context_;
  Outbox& outbox_;
  Presenter presenter_;
  StageManager stage_;
  Runner runner_;
  History history_;
  bool open_ = false;
  std::string conversation_;
  Waiting waiting_ = Waiting::Nothing;
  uint32_t ticket_ = 0;
  // Of the action that is awaited. A reload may take the action away.
  struct Awaited {
    std::string name;
    Index variable = kNone;
    Place place = 0;
    Random random;
  } awaited_;
  // As it was when the line's values were about to be filled in.
  Random randomAtText_;
  LineEvent line_;
  std::vector<Choice> choices_;
};

}  // namespace palaver
