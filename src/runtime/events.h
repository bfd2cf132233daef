#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/diagnostics.h"
#include "base/text.h"
#include "base/value.h"

namespace palaver {

enum class Waiting : uint8_t { Nothing, Advance, Choice, Host };

struct LineEvent {
  std::string_view id;
  // Empty for the narrator.
  std::string_view speaker;
  std::string_view text;
  std::string_view face;
  // Whether the player has come to it before.
  bool seen = false;
  // Whether it is shown again by a restore, a reload or a step back.
  bool again = false;
};

struct Choice {
  std::string_view id;
  std::string_view text;
  // Why it is locked, if the writer says.
  std::string_view reason;
  bool enabled = true;
  bool picked = false;
};

struct ChoicesEvent {
  std::span<const Choice> choices;
};

// The story waits until the game hands the ticket back.
struct ActionEvent {
  uint32_t ticket = 0;
  std::string name;
  std::vector<Value> arguments;
  std::string text;
};

struct ChangeEvent {
  std::string_view name;
  Value value;
  Value previous;
};

struct PauseEvent {};
struct ResumeEvent {};

// Removed means that a reload took away the line that was showing.
enum class EndReason : uint8_t { Finished, Stopped, Replaced, Removed, Error };
std::string_view nameOf(EndReason reason);

struct EndEvent {
  std::string conversation;
  EndReason reason = EndReason::Finished;
};

struct ErrorEvent {
  Diagnostic diagnostic;
};

using Event =
    std::variant<LineEvent, ChoicesEvent, ActionEvent, ChangeEvent, PauseEvent, ResumeEvent, EndEvent, ErrorEvent>;

// The events of one call, and the text that was made for them.
struct Outbox {
  void clear() {
    events.clear();
    text.clear();
  }

  std::vector<Event> events;
  TextStore text;
};

}  // namespace palaver
