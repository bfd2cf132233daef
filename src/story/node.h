#pragma once

#include <string_view>

#include "story/expression.h"

namespace palaver {

// As a node's speaker: whoever a direction has made the default speaker, or in a bubble its NPC, or else the narrator.
inline constexpr Index kDefaultSpeaker = kNone - 1;

// Where a node's id comes from. A key holds within its conversation, and a tag throughout the story.
enum class IdSource : uint8_t { Key, Tag, Content };

// How far play is through a node. An element goes through these in order. A response starts at Dismiss, with its
// element's effects, and goes from there to its own.
enum class Phase : uint8_t { Test, Enter, Show, Dismiss, Link, Continue };

// An element or a response. Both are a step with an id, some text and a way on, so one type serves for both.
struct Node {
  StringRef id;
  // As typed.
  StringRef text;
  // kNone is the narrator.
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
  // A step that a reader made up, such as an arm of a branch, has no id. No save points to one.
  bool hasId = false;
  // Having nothing to show differs from showing an empty line.
  bool hasText = false;
  IdSource idSource = IdSource::Key;
  // Whether the conversation finds it by id. A response in speech JSON is found through its element instead.
  bool idIsOwn = false;
  // Whether the player may walk out here, or inside a call that is made here.
  bool isLeavable = true;
};

// What becomes of a response that cannot be picked. Yarn lists every option, for the game to show or not.
enum class WhenLocked : uint8_t { Unlisted, ShownUnlessSpent, Listed, ListedAndShown };

// Whatever a node does beyond showing fixed text and going on.
struct Logic {
  Expression condition;
  bool once = false;
  WhenLocked whenLocked = WhenLocked::Unlisted;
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
  // The reason as typed.
  StringRef lockedText;

  // In Story::effects.
  Range onEnter;
  Range onDismiss;

  // On leaving, the link comes first, then the group, then Node::next.
  Index link = kNone;
  Index group = kNone;

  // In Story::deliveries.
  Index delivery = 0;
  // What the node's id was made from, if not from its text.
  StringRef content;
  // In a script, the nodes of the block that its `once` guards.
  Range block;
};

// How a line is performed.
struct Delivery {
  Index node = kNone;
  // For this line only.
  StringRef face;
  Place facePlace = 0;
  // A sound's name.
  StringRef voice;
  Place voicePlace = 0;
  // For the game, in Story::strings.
  Range tags;
  // Likewise, for the first step of a Yarn node: each header's name and then its value.
  Range headers;
  // Milliseconds to pick a response in. Zero is no limit.
  uint32_t timeLimit = 0;
  // What is picked when time runs out. With none, the element's followup is taken.
  Index defaultResponse = kNone;
  // The line whose translation and voice this one shares.
  Index shadowOf = kNone;
};

// NextStart sets where the conversation begins from now on.
enum class EffectKind : uint8_t { Set, NextStart, Action, Stage };

struct Effect {
  EffectKind kind = EffectKind::Set;
  // What is set, or what takes an action's result. A Set with none only works its value out.
  Index variable = kNone;
  Expression value;
  // Action: its name and arguments, in Story::words. Stage: in Story::directions.
  // NextStart: a conversation's key and perhaps an element's id, in Story::strings.
  Range parts;
  Place place = 0;
  // NextStart to a conversation: whether that one starts over, if it had handed on to another in its turn.
  bool restartsTarget = false;

  // Whether the story stops for the game to carry it out.
  [[nodiscard]] bool isForGame() const { return kind >= EffectKind::Action; }
};

struct Word {
  Expression value;
  // How the word reads in the action's text. Empty if that depends on its value.
  StringRef typed;
};

// A jump keeps the calls that led to it, so its target returns where the jumper would have.
// Leave is a jump that drops them.
enum class LinkKind : uint8_t { Jump, Leave, Call, Return, End };

struct Link {
  LinkKind kind = LinkKind::End;
  // Whether it stays within its conversation, and so counts no visit.
  bool local = false;
  Index target = kNone;
  // Gives a conversation's key, where the target is known only while playing.
  Expression key;
  Place place = 0;
};

enum class Preference : uint8_t {
  None,
  MostSpecific,
  LeastPlayed,
  LeastRecent,
  // Like cards: each comes up once a round, and a round never opens with the one that closed the last.
  NotYetDealt,
};

// How to pick among the available candidates of the highest priority. Each preference narrows them in turn.
struct PickRule {
  Preference first = Preference::None;
  Preference second = Preference::None;
  // Otherwise the first that is left is picked.
  bool atRandom = false;

  [[nodiscard]] bool prefers(Preference preference) const { return first == preference || second == preference; }
};

// Nodes of which one is picked. A line, a greeting and a bark are all picked in this way.
struct Group {
  PickRule rule;
  // Whether the rule that the game has set takes the place of this one.
  bool followsGameRule = false;
  // They come after their owner in Story::nodes.
  Range candidates;
};

}  // namespace palaver
