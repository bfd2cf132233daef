#pragma once

#include "runtime/presenting/stage_manager.h"
#include "runtime/saving/story_index.h"
#include "runtime/stepping/driver.h"
#include "runtime/stepping/history.h"

namespace palaver {

// The one conversation that pauses the game: it shows the driver's lines, keeps their history and runs the stage.
// Every way in and out of it goes through open() and close(), so each pause has exactly one resume.
class PlayerTalk {
 public:
  PlayerTalk(Context& context, Outbox& outbox, StoryIndex& index)
      : context_(context), outbox_(outbox), index_(index), driver_(context, outbox), stage_(context, outbox) {}

  [[nodiscard]] bool isOpen() const { return open_; }
  [[nodiscard]] Waiting waiting() const { return driver_.waiting(); }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Cursor& cursor() const { return driver_.cursor(); }
  // Adds its bookmark, if it is open.
  void mark(Progress& progress) const;
  // The line that is showing. It is blank while none is.
  [[nodiscard]] const LineEvent& line() const { return driver_.line(); }
  // Milliseconds that the player has to pick a response. Zero is no limit.
  [[nodiscard]] uint32_t timeLimit() const { return driver_.timeLimit(); }
  // The key of the conversation that it is in now, which a jump or a call changes. Empty while it is closed.
  [[nodiscard]] std::string_view currentConversation() const;

  [[nodiscard]] std::string_view startedConversation() const { return conversation_; }

  // With kNone, where the player last left it if that is to be picked up, or else where it begins.
  Status start(Index conversation, Index node = kNone);
  Status advance();
  Status choose(double index);
  Status timeOut();
  // Fires the line's inline actions up to a UTF-16 offset. Leaving the line fires the rest.
  void reveal(uint32_t offset);
  // A ticket that the story has moved on from changes nothing.
  void finishAction(uint32_t ticket, const Value& result);
  void failAction(uint32_t ticket, const std::string_view& reason);
  void stop(EndReason reason);
  [[nodiscard]] bool canLeave() const { return open_ && driver_.canLeave(); }
  // Carries out what lies before the next menu or the end, and closes. Returns false where the player may not leave.
  bool leave();

  [[nodiscard]] bool canGoBack() const { return waiting() != Waiting::Host && history_.canGoBack(context_.state); }
  bool back();

  // A change of music by the game.
  void direct(const std::span<const Direction>& directions);
  // The game has changed the state, which going back must not undo.
  void noteOutsideChange();
  // Tests the responses again, and lists them again if any has changed.
  void refreshMenu();

  // These two follow a change of the context's state, and take the place in it, if there is one.
  void restore(const Bookmark* bookmark);
  void reload(const Bookmark* bookmark);
  // Shows the line and its responses again, after a change of language. The story does not run.
  void showAgain();

 private:
  void open(const std::string_view& conversation);
  void close(EndReason reason);
  void play() { show(driver_.run(), false); }
  void playFrom(const Bookmark& bookmark);
  void show(Halt halt, bool again);
  void showLine(bool again);
  void finishLeaving();
  [[nodiscard]] std::string describeMenu() const;
  [[nodiscard]] Policy policy() const;
  Status refuse(const char* call) const;

  Context& context_;
  Outbox& outbox_;
  StoryIndex& index_;
  Driver driver_;
  StageManager stage_;
  History history_;
  bool open_ = false;
  std::string conversation_;
};

}  // namespace palaver
