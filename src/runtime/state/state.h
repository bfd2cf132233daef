#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "base/random.h"
#include "base/text_store.h"
#include "runtime/state/cooldowns.h"
#include "runtime/state/next_starts.h"
#include "runtime/state/stage.h"
#include "story/story.h"

namespace palaver {

// What the player has done with one node or conversation.
struct Mark {
  // Times entered or picked. For a conversation, times left.
  uint32_t count = 0;
  // When its group last picked it, by State::clock.
  uint32_t recency : 30 = 0;
  // Whether a shuffling group has dealt it in this round.
  uint32_t dealt : 1 = 0;
  // Whether State::touched() has it.
  uint32_t listed : 1 = 0;
};

// What has been played of content that is not loaded now, such as another chapter. It goes into every save untouched.
struct Unmatched {
  struct Variable {
    std::string_view name;
    Value value;
    // As its save had it, for one that holds an enum.
    std::string_view enumCase;
  };
  struct Record {
    // The path's ids, joined.
    std::string_view name;
    Path path;
    Mark mark;
  };
  struct Conversation {
    std::string_view key;
    std::string_view description;
  };

  void setVariable(const std::string_view& name, const Value& value, const std::string_view& enumCase = {});
  void addMark(Path path, const Mark& mark);
  [[nodiscard]] uint32_t countOf(const Path& path) const;

  TextStore store;
  Named<Variable> variables;
  Named<Record> marks;
  std::vector<Conversation> conversations;
};

// How to take changes back.
struct Journal {
  struct MarkBefore {
    Index index;
    Mark mark;
  };
  struct VariableBefore {
    Index index;
    bool assigned;
    Value value;
  };

  void clear() {
    marks.clear();
    variables.clear();
    roles.clear();
    changedNextStarts = changedGame = false;
  }
  [[nodiscard]] size_t size() const { return marks.size() + variables.size() + roles.size(); }

  std::vector<MarkBefore> marks;
  std::vector<VariableBefore> variables;
  Stage::Journal roles;
  // These two cannot be taken back.
  bool changedNextStarts = false;
  bool changedGame = false;
};

// Everything that play changes, laid out by the indexes of one story. A save turns it back into names.
class State {
 public:
  struct Change {
    Index variable;
    Value previous;
  };

  // `marks` may be what another state gave up, which spares a large story the clearing of new ones.
  State(const Story& story, Random random, std::vector<Mark> marks = {});
  // Clears the marks and hands them over. The state is then of no use.
  std::vector<Mark> giveUpMarks();

  [[nodiscard]] const Value& value(Index variable) const { return variables_[variable].value; }
  // A variable that was never assigned is left out of saves, so that it follows the writer's default.
  [[nodiscard]] bool assigned(Index variable) const { return variables_[variable].assigned; }
  void assign(Index variable, const Value& value);

  [[nodiscard]] const Mark& mark(Index index) const { return marks_[index]; }
  Mark& touch(Index index);
  // The marks that may be set, so that a save need not look at the rest.
  [[nodiscard]] const std::vector<Index>& touched() const { return touched_; }

  // Takes back the changes of a journal, and empties it.
  void undo(Journal& changes);

  // The variables written since clearChanges(), once each, if watchChanges is on.
  [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }
  void noteChange(Index variable, const Value& previous);
  void clearChanges();

  Random random;
  uint32_t clock = 0;
  Stage stage;
  NextStarts nextStarts;
  Cooldowns cooldowns;
  Unmatched unmatched;
  // The talks that the next visit picks up, by the conversation's key. Each is described as a save would, so that it
  // waits through edits and unloaded chapters as it is.
  std::vector<Unmatched::Conversation> leftTalks;
  // Effects that have run, and that an edit has put where play will come to them again. Each is passed over once.
  std::vector<Index> given;
  Journal journal;
  bool keepJournal = false;
  bool watchChanges = false;

 private:
  struct Slot {
    Value value;
    bool assigned = false;
    bool noted = false;
  };

  std::vector<Slot> variables_;
  std::vector<Mark> marks_;
  std::vector<Index> touched_;
  std::vector<Change> changes_;
};

// What visited() means by its one or two arguments.
Path pathOfVisit(const Story& story, const Unmatched& unmatched, const std::span<const Value>& ids);

}  // namespace palaver
