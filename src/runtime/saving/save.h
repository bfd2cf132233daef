#pragma once

#include <string>
#include <string_view>

#include "base/json_fields.h"
#include "base/json_output.h"
#include "runtime/saving/story_index.h"
#include "runtime/stepping/driver.h"

// A save names things by id and quotes what it depends on, so it opens on a story that has since been edited.
// docs/save-format.md gives the format.

namespace palaver {

inline constexpr int kSaveVersion = 2;

inline constexpr Keywords<Phase, 6> kPhaseNames{{{"test", Phase::Test},
                                                 {"enter", Phase::Enter},
                                                 {"show", Phase::Show},
                                                 {"dismiss", Phase::Dismiss},
                                                 {"link", Phase::Link},
                                                 {"continue", Phase::Continue}}};

// Here and below, the index is the story's.
std::string writeSave(const Story& story, const State& state, const Progress& progress, StoryIndex& index);

// Something that a save could not carry over as it was.
struct SaveNote {
  std::string_view code;
  std::string message;
};

// A save as it applies to one story.
struct OpenedSave {
  void note(const char* code, const char* form, const Parts& parts = {});

  State state;
  // Whether it was made in a conversation. If so and there is no bookmark, nothing of that is left to go on from.
  bool wasTalking = false;
  std::optional<Bookmark> bookmark;
  // Barks and talks between NPCs, and the actions that had yet to reach the game.
  Progress others;
  std::vector<SaveNote> notes;

  [[nodiscard]] const Bookmark* place() const { return bookmark ? &*bookmark : nullptr; }
};

// `opened` starts with a fresh state of the story. After a refusal it means nothing.
Status readSave(std::string_view text, const Story& story, StoryIndex& index, OpenedSave& opened);

// Adds a talk to the state's left ones, with the scene as it is now.
void keepLeftTalk(const Story& story, StoryIndex& index, Bookmark bookmark, State& state);
// Takes a conversation's out again, and sets its scene. Returns false if there is none, or nothing is left of it.
bool takeLeftTalk(const Story& story, StoryIndex& index, const std::string_view& key, State& state, Bookmark& bookmark);

// An action is the same JSON in a save as in an event.
void write(JsonOutput& json, const ActionEvent& action);
void readActions(const JsonField& list, std::vector<ActionEvent>& actions);

}  // namespace palaver
