#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "base/random.h"
#include "runtime/cooldowns.h"
#include "runtime/stage.h"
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

// The ids of a conversation, an element in it, and a response of that. It is how a save names things.
struct Path {
  std::array<std::string_view, 3> ids;
  uint8_t size = 0;
  // Of a script's line that is not loaded, kept from its save. See Outline.
  std::string_view description;
};

// What has been played of content that is not loaded now, such as another chapter. It goes into every save untouched.
struct Dormant {
  struct Variable {
    std::string_view name;
    Value value;
  };
  struct Record {
    // The path's ids, joined.
    std::string_view name;
    Path path;
    Mark mark;
  };
  struct Likeness {
    std::string_view key;
    std::string_view hashes;
  };

  void setVariable(std::string_view name, const Value& value);
  void addMark(Path path, const Mark& mark);
  [[nodiscard]] uint32_t countOf(const Path& path) const;

  TextStore store;
  Named<Variable> variables;
  Named<Record> marks;
  std::vector<Likeness> likenesses;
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

  void swap(Journal& other) noexcept {
    marks.swap(other.marks);
    variables.swap(other.variables);
    std::swap(irreversible, other.irreversible);
  }
  void clear() {
    marks.clear();
    variables.clear();
    irreversible = false;
  }

  std::vector<MarkBefore> marks;
  std::vector<VariableBefore> variables;
  // Whether something changed that is not noted here.
  bool irreversible = false;
};

// Everything that play changes, laid out by the indexes of one story. A save turns it back into names.
class State {
 public:
  struct Change {
    Index variable;
    Value previous;
  };

  // Where a conversation begins, if not at its start.
  struct NextStart {
    std::string_view conversation;
    Path target;
  };

  // `marks` may be what another state gave up, which spares a large story the clearing of new ones.
  State(const Story& story, Random random, std::vector<Mark> marks = {});
  // Clears the marks and hands them over. The state is then of no use.
  std::vector<Mark> giveUpMarks();

  [[nodiscard]] const Value& value(Index variable) const { return variables_[variable].value; }
  // A variable that was never assigned is left out of saves, so that it follows the writer's default.
  [[nodiscard]] bool assigned(Index variable) const { return variables_[variable].assigned; }
  void assign(Index variable, const Value& value);

  // Nodes and conversations are marked in one list, the nodes first.
  [[nodiscard]] Index markOfConversation(Index conversation) const { return nodeCount_ + conversation; }
  [[nodiscard]] const Mark& mark(Index index) const { return marks_[index]; }
  Mark& touch(Index index);
  // The marks that may be set, so that a save need not look at the rest.
  [[nodiscard]] const std::vector<Index>& touched() const { return touched_; }

  void setStage(const Stage& next) { stage = std::make_shared<const Stage>(next); }

  // Takes back the changes of a journal, and empties it.
  void undo(Journal& changes);

  // The variables written since clearChanges(), once each, if watchChanges is on.
  [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }
  void noteChange(Index variable, const Value& previous);
  void clearChanges();

  Random random;
  uint32_t clock = 0;
  // Never changed in place, so the history can share it.
  std::shared_ptr<const Stage> stage;
  Named<NextStart> nextStarts;
  Cooldowns cooldowns;
  Dormant dormant;
  Journal journal;
  bool keepJournal = false;
  bool watchChanges = false;

 private:
  struct Slot {
    Value value;
    bool assigned = false;
    bool noted = false;
  };

  Index nodeCount_;
  std::vector<Slot> variables_;
  std::vector<Mark> marks_;
  std::vector<Index> touched_;
  std::vector<Change> changes_;
};

Path pathOf(const Story& story, Index mark);
// The index of the mark at a path, or kNone if the story has nothing there.
Index findMark(const Story& story, const Path& path);
// What visited() means by its one or two arguments.
Path pathOfVisit(const Story& story, const Dormant& dormant, std::span<const Value> ids);
// The element may be kNone.
Index findResponse(const Story& story, Index element, std::string_view id);

}  // namespace palaver
