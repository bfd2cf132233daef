#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "base/diagnostics.h"

namespace palaver {

enum class Waiting : uint8_t { Nothing, Advance, Choice, Host };

struct LineEvent {
  std::string_view id;
  // Empty for the narrator.
  std::string_view speaker;
  std::string_view text;
  std::string_view face;
};

struct Choice {
  Index node = kNone;
  std::string_view id;
  std::string_view text;
  bool enabled = true;
};

struct ChoicesEvent {
  std::span<const Choice> choices;
};

struct PauseEvent {};
struct ResumeEvent {};

enum class EndReason : uint8_t { Finished, Stopped, Replaced, Error };
std::string_view nameOf(EndReason reason);

struct EndEvent {
  std::string conversation;
  EndReason reason = EndReason::Finished;
};

struct ErrorEvent {
  Diagnostic diagnostic;
};

// The views in an event last until the next call that changes the engine.
using Event = std::variant<LineEvent, ChoicesEvent, PauseEvent, ResumeEvent, EndEvent, ErrorEvent>;

}  // namespace palaver
