#pragma once

#include "story/matching/matcher.h"

// A save quotes the stretches of the story that it depends on, so that the matcher can find them after an edit.
// docs/save-format.md gives the form of an excerpt.

namespace palaver {

// What an item is to the save. It may be several of these.
namespace role {
// The item that the excerpt is about.
inline constexpr uint8_t kSubject = 1;
// An action that the game is to be handed again.
inline constexpr uint8_t kAwaited = 2;
// An effect that is to be passed over.
inline constexpr uint8_t kSkipped = 4;
// It is still to come, or else the subject's `once` guards it.
inline constexpr uint8_t kComing = 8;
inline constexpr uint8_t kGuarded = kComing;
// Play comes to it whichever way it goes.
inline constexpr uint8_t kSure = 16;
// An effect that is to run before anything else. With kSure, the place where play goes on after the subject.
inline constexpr uint8_t kOwed = 32;
}  // namespace role

// As an item's distance: it is not among what is to come.
inline constexpr uint8_t kOutOfReach = 9;
// As its rank: an effect that has run. The last few have the letters after this, in their order.
inline constexpr char kHasRun = 'a';

class ExcerptWriter {
 public:
  struct Entry {
    Index item;
    uint8_t roles = 0;
    uint8_t distance = kOutOfReach;
    char rank = 0;
    // If not, only its hash is written.
    bool hasText = false;
  };

  explicit ExcerptWriter(const Outline& outline) : outline_(outline) {}

  // Adds an item alone, or with its neighbours. The reference lasts until another is added.
  Entry& add(Index item);
  Entry& addInContext(Index item, uint8_t roles, bool hasText, Index neighbours = 2);
  // The key of the conversation `home` goes without saying.
  [[nodiscard]] std::string text(Index home) const;

 private:
  const Outline& outline_;
  // In the outline's order.
  std::vector<Entry> entries_;
};

// Whether a description is an excerpt. If not, it is from a version 1 save.
inline bool isExcerpt(const std::string_view& description) { return description.starts_with('!'); }
// The version that the first conversation in an excerpt had. See Outline::versionOf.
std::string_view versionIn(const std::string_view& excerpt);

// Reads an excerpt an item at a time. Any line that is damaged is left out.
class ExcerptReader {
 public:
  ExcerptReader(const std::string_view& excerpt, const std::string_view& homeKey) : rest_(excerpt), key_(homeKey) {}

  // Returns false at the end.
  bool next(OldItem& item);

  // That of the last item's conversation, if it is the first item of that. Otherwise empty.
  std::string_view version;

 private:
  std::string_view rest_;
  std::string_view key_;
  Index offset_ = 0;
};

}  // namespace palaver
