#pragma once

#include <deque>
#include <functional>

#include "runtime/engine.h"

namespace palaver {

// The moves of a rehearsal. A script's line is known by its words, so rewriting the one that shows ends the talk.
// Making the last move again leads to the line that now stands in its place.
class MoveLog {
 public:
  using Call = std::function<Status(Engine&)>;

  // A start that can be made again once its line has been reworded: it then starts at the line in its place.
  static Call startAt(const Story& story, const std::string& key, const std::string& element);

  // These two make a call, and note it unless it is refused. The first move of a play takes the place of all before it.
  Status move(const Call& call, bool isFirst, Engine& engine);
  // For a change that the writer makes by hand, which belongs to the line that shows.
  Status amend(const Call& call, Engine& engine);
  // The engine has gone back a line.
  void dropLast();

  // Makes one call of the last move again, after a reload: number 0 goes back to before it. The game has to hear of
  // each before the next is made. `isDone` is set where there is no such call, or nowhere to go back to.
  Status retrace(size_t number, Engine& engine, bool& isDone) const;

 private:
  struct Move {
    std::string saveBefore;
    // The move, and then each change by hand.
    std::vector<Call> calls;
  };

  std::deque<Move> moves_;
};

}  // namespace palaver
