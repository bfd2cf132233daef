#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/state.h"
#include "runtime/talk.h"

// A save names things by id, so it opens on a story that has since been edited. docs/saves.md gives the format.
namespace palaver {

inline constexpr int kSaveVersion = 1;

std::string writeSave(const Story& story, const State& state, const std::optional<Bookmark>& bookmark);

// Something that a save could not carry over as it was.
struct SaveNote {
  std::string_view code;
  std::string message;
};

// A save as it applies to one story.
struct OpenedSave {
  State state;
  // Whether it was made in a conversation. If so and there is no bookmark, its line is gone.
  bool wasTalking = false;
  std::optional<Bookmark> bookmark;
  std::vector<SaveNote> notes;
};

// `opened` starts with a fresh state of the story. After a refusal it means nothing.
Status readSave(std::string_view text, const Story& story, OpenedSave& opened);

}  // namespace palaver
