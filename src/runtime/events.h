#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/diagnostics.h"
#include "base/text.h"
#include "base/text_store.h"
#include "base/value.h"
#include "runtime/presenting/rich_text.h"
#include "runtime/presenting/stage_view.h"

namespace palaver {

enum class Waiting : uint8_t { Nothing, Advance, Choice, Host };

struct LineEvent {
  std::string_view id;
  // Empty for the narrator.
  std::string_view speaker;
  std::string_view text;
  std::string_view face;
  // The speaker's id, where `speaker` is the name to show.
  std::string_view character;
  std::span<const Span> spans;
  std::span<const Cue> cues;
  AssetView voice;
  std::span<const std::string_view> tags;
  // In Story::languages.
  Index language = kSourceLanguage;
  Index speakerLanguage = kSourceLanguage;

  // Whether the player has come to it before.
  bool seen = false;
  // Whether it is shown again by a restore, a reload, a step back or a change of language.
  bool again = false;
};

struct Choice {
  std::string_view id;
  std::string_view text;
  // Why it is locked, if the writer says.
  std::string_view reason;
  std::span<const Span> spans;
  std::span<const std::string_view> tags;
  Index language = kSourceLanguage;
  Index reasonLanguage = kSourceLanguage;

  bool enabled = true;
  bool picked = false;
  // It is not available, and the writer has not asked for a lock, so the player is not to see it.
  bool hidden = false;
};

struct ChoicesEvent {
  std::span<const Choice> choices;
};

// The story waits until the game hands the ticket back. For a ticket of zero it does not wait.
struct ActionEvent {
  uint32_t ticket = 0;
  std::string name;
  std::vector<Value> arguments;
  std::string text;
  // Whether the game was asked before, and a save was made before it had answered.
  bool isRepeat = false;
};

enum class Fade : uint8_t { None, In, Out };

// The whole stage, whenever any of it changes. Its ticket works as an action's does.
struct StageEvent {
  uint32_t ticket = 0;
  StageView view;
  Fade fade = Fade::None;
  std::vector<AssetView> sounds;
  // Whether the story should wait for the animation. It need not where a line is about to show with it.
  bool holds = false;
  // After a restore, a reload or a step back, nothing is animated.
  bool instant = false;
};

struct ChangeEvent {
  std::string_view name;
  Value value;
  Value previous;
};

struct Bubble {
  LineEvent line;
  // What `line` points to.
  std::vector<Span> spans;
  std::vector<std::string_view> tags;
  // The ids of all the NPCs who take part.
  std::vector<std::string_view> cast;
  // Milliseconds of play for which it will show.
  uint32_t duration = 0;
};

struct BubbleEvent {
  std::string_view npc;
  // Null when the NPC's bubble goes away.
  std::shared_ptr<const Bubble> bubble;
};

struct PauseEvent {};
struct ResumeEvent {};

// Removed means that a reload took away the line that was showing.
enum class EndReason : uint8_t { Finished, Stopped, Replaced, Removed, Error };
inline constexpr Keywords<EndReason, 5> kEndReasonNames{{{"finished", EndReason::Finished},
                                                         {"stopped", EndReason::Stopped},
                                                         {"replaced", EndReason::Replaced},
                                                         {"removed", EndReason::Removed},
                                                         {"error", EndReason::Error}}};
inline std::string_view nameOf(EndReason reason) { return wordFor(kEndReasonNames, reason); }

struct EndEvent {
  std::string conversation;
  EndReason reason = EndReason::Finished;
};

struct ErrorEvent {
  Diagnostic diagnostic;
};

using Event = std::variant<LineEvent, ChoicesEvent, ActionEvent, StageEvent, BubbleEvent, ChangeEvent, PauseEvent,
                           ResumeEvent, EndEvent, ErrorEvent>;

// The events of one call, and the text that was made for them.
struct Outbox {
  void clear() {
    events.clear();
    text.clear();
  }

  std::vector<Event> events;
  TextStore text;
  // The last that was given out.
  uint32_t ticket = 0;
};

}  // namespace palaver
