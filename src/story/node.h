#pragma once

#include <string_view>

#include "story/expression.h"

namespace palaver {

// An element or a response. Both are a step with an id, some text and a way on, so one type serves for both.
struct Node {
  // Empty for a step that a reader made up, such as an arm of a branch. No save points to one.
  std::string_view id;
  // As typed. A node with nothing to show has no data here, which differs from an empty line.
  std::string_view text;
  Index speaker = kNone;
  // kNone returns from a call, or else ends the conversation.
  Index next = kNone;
  Range responses;
  // For a response, its element.
  Index parent = kNone;
  Index conversation = kNone;
  // In Story::logic. Plain nodes, which are most, share the first entry.
  Index logic = 0;
  Place place = 0;

  [[nodiscard]] bool hasText() const { return text.data() != nullptr; }
  [[nodiscard]] bool hasId() const { return id.data() != nullptr; }
};

// Whether a response that cannot be picked is still listed.
enum class WhenLocked : uint8_t { Hide, ShowUnlessSpent, Show };

// Whatever a node does beyond showing fixed text and going on.
struct Logic {
  Expression condition;
  bool once = false;
  WhenLocked whenLocked = WhenLocked::Hide;
  // Whether `otherwise` applies. If not, an element that is not available is passed over.
  bool hasOtherwise = false;
  Index otherwise = kNone;
  // A group looks only at its available candidates of the highest priority.
  int32_t priority = 0;
  // How many things must hold for the node to be available.
  uint32_t specificity = 0;

  // In Story::pieces. Text without pieces shows as typed.
  Range text;
  Range lockedReason;

  // In Story::effects.
  Range onEnter;
  Range onDismiss;

  // On leaving, the link comes first, then the group, then Node::next.
  Index link = kNone;
  Index group = kNone;
};

enum class EffectKind : uint8_t { Set, Action };

struct Effect {
  EffectKind kind = EffectKind::Set;
  // What is set, or what takes an action's result.
  Index variable = kNone;
  Expression value;
  // An action's name and then its arguments, in Story::words.
  Range words;
  Place place = 0;
};

struct Word {
  Expression value;
  // How the word reads in the action's text. Empty if that depends on its value.
  std::string_view typed;
};

// A jump keeps the calls that led to it, so its target returns where the jumper would have.
enum class LinkKind : uint8_t { Jump, Call, Return, End };

struct Link {
  LinkKind kind = LinkKind::End;
  // Whether it stays within its conversation, and so counts no visit.
  bool local = false;
  Index target = kNone;
  // Gives a conversation's key, where the target is known only while playing.
  Expression key;
  Place place = 0;
};

enum class Strategy : uint8_t { First, Specific, LeastRecent, Shuffle };

// Nodes of which one is picked. A line, a greeting and a bark are all picked in this way.
struct Group {
  Strategy strategy = Strategy::First;
  Range candidates;
};

}  // namespace palaver
