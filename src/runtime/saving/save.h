#pragma once

#include <string>
#include <string_view>

#include "runtime/saving/outline.h"
#include "runtime/state/state.h"
#include "runtime/stepping/player_talk.h"

// A save names things by id, so it opens on a story that has since been edited. docs/saves.md gives the format.
namespace palaver {

inline constexpr int kSaveVersion = 1;

// The phases in which a save can be waiting for the game.
inline constexpr Keywords<Phase, 2> kPhaseNames{{{"enter", Phase::Enter}, {"dismiss", Phase::Dismiss}}};

// The bookmark is null outside a conversation. Here and below, the outlines are the story's.
std::string writeSave(const Story& story, const State& state, const Bookmark* bookmark, Outlines& outlines);

// Something that a save could not carry over as it was.
struct SaveNote {
  std::string_view code;
  std::string message;
};

// A save as it applies to one story.
struct OpenedSave {
  State state;
  // Whether it was made in a conversation. If so and it does not resume, its line is gone.
  bool wasTalking = false;
  bool resumes = false;
  Bookmark bookmark;
  std::vector<SaveNote> notes;

  [[nodiscard]] const Bookmark* place() const { return resumes ? &bookmark : nullptr; }
};

// `opened` starts with a fresh state of the story. After a refusal it means nothing.
Status readSave(std::string_view text, const Story& story, Outlines& outlines, OpenedSave& opened);

}  // namespace palaver
