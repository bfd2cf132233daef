#pragma once

#include "story/matching/outline.h"

// The one way in which saves, hot reload, translations and the editor find content again after an edit.

namespace palaver {

// From the surest down.
enum class Likeness : uint8_t {
  // By its id, or by its words where they leave no doubt.
  Same,
  // All but a few characters are the same.
  Corrected,
  // Half of it is the same, or it is one of several alike and has kept only one of its neighbours.
  Similar,
  // It has other words, but stands between the same neighbours.
  Replaced,
  // It is the likeliest of several, and another item may have been matched to it.
  Doubtful,
  None,
};

// An item of the story as it was. Its `conversation` is the one that `key` is now, or kNone.
struct OldItem : Item {
  [[nodiscard]] bool isMatched() const { return likeness <= Likeness::Replaced; }

  std::string_view key;
  // Its place among its conversation's items.
  Index offset = 0;
  bool isLast = false;
  // If not, it may be in a chapter that is not loaded, and the same words elsewhere prove nothing.
  bool mayHaveMoved = true;

  // What it was to a save. See Excerpt.
  uint8_t roles = 0;
  uint8_t distance = 0;
  char rank = 0;

  // In the outline.
  Index match = kNone;
  Likeness likeness = Likeness::None;
  // What now stands where it stood, however unlike it.
  Index standIn = kNone;
  // Whether it was matched by a few words alone, away from its neighbours.
  bool isStray = false;
};

// Whether all but a few characters of two items are the same.
bool isCorrection(const Item& old, const Item& now);

class Matcher {
 public:
  explicit Matcher(const Outline& outline) : outline_(outline) {}

  // The items are stretches of the old story, each in its order. Any that has a match already keeps it.
  void match(std::span<OldItem> items);

 private:
  // Old items that are side by side, and the outline's items that may be what has become of them.
  struct Gap {
    Range old;
    std::vector<Index> candidates;
    // Whether the same neighbours stand on both sides, so that nothing else of the old story is among the candidates.
    bool isClosed = false;
  };
  using Pairing = void (Matcher::*)(const Gap&);

  void pair(OldItem& item, Index match, Likeness likeness);
  void unpair(OldItem& item);
  [[nodiscard]] bool isFree(const OldItem& item, Index candidate) const;
  [[nodiscard]] bool follows(Index index) const;

  void matchById();
  void matchUnique(OldItem& item);
  void reviewMove(Index index);
  [[nodiscard]] Range stretchFrom(Index first) const;
  void alignRepeated(const Range& stretch);
  void forEachGap(Pairing pairing);
  void forEachStretch(Pairing pairing);
  void tryGap(const Range& old, Pairing pairing);
  void pairInOrder(const Gap& gap, bool byHash);
  void pairAlike(const Gap& gap) { pairInOrder(gap, true); }
  void pairReplaced(const Gap& gap) { pairInOrder(gap, false); }
  void pairSimilar(const Gap& gap);
  void guess(OldItem& item) const;

  const Outline& outline_;
  std::span<OldItem> old_;
  // By the outline's item.
  std::vector<uint8_t> isTaken_;
};

// The conversation that now holds the lines of one that has lost its key, or kNone. It takes less to be sure if the old
// one's file is still loaded, as it then cannot be another chapter.
Index findHolder(const Outline& outline, std::span<const OldItem> lines, bool isFileLoaded);

}  // namespace palaver
