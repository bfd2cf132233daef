#pragma once

#include <list>
#include <optional>
#include <string_view>

#include "base/diagnostics.h"
#include "base/index.h"
#include "base/source.h"
#include "base/text.h"
#include "base/text_store.h"
#include "story/cast.h"
#include "story/language.h"
#include "story/node.h"
#include "story/npc.h"
#include "story/text.h"

namespace palaver {

struct Conversation {
  std::string_view key;
  Index start = kNone;
  NameMap elements;
  // All of its nodes.
  Range nodes;
  // Such a key changes when the file is renamed, which a save has to survive.
  bool keyIsFileName = false;
  // One that holds a bark, and is not for the game to start.
  bool hidden = false;
  bool countsVisits = true;
  Place place = 0;
};

struct ActionProfile {
  std::string_view name;
  // An action that only shows or sounds something does not stop the player from going back.
  bool changesGame = true;
};

// What every reader produces. It does not change once loaded, and its text points into its own files and store.
struct Story {
  Story();

  std::vector<Node> nodes;
  std::vector<Logic> logic;
  std::vector<Delivery> deliveries;
  std::vector<Effect> effects;
  std::vector<Direction> directions;
  std::vector<Word> words;
  std::vector<Link> links;
  std::vector<Group> groups;
  std::vector<Piece> pieces;
  std::vector<Op> ops;
  std::vector<std::string_view> strings;

  Named<Conversation> conversations;
  Named<Character> characters;
  Named<NpcProfile> npcs;
  std::vector<Routine> routines;
  AmbientSettings ambient;
  Named<Variable> variables;
  Named<ActionProfile> actions;
  Named<Asset> backgrounds;
  Named<Asset> sounds;
  Named<Track> tracks;
  std::vector<SourceFile> files;
  TextStore store;
  // The text of the JSON documents, which views point into.
  std::list<std::string> documents;
  // The files with a `host` key, which only the tools read.
  std::vector<Index> filesWithHost;
  // The first is the one that it is written in, which is taken for English unless the story states it.
  std::vector<Language> languages;
  bool statesLanguage = false;
  // Where a story lists things of a kind, any other name is a mistake.
  bool listsBackgrounds = false;
  bool listsSounds = false;
  bool listsVariables = false;
  bool listsActions = false;

  [[nodiscard]] const Logic& logicOf(Index node) const { return logic[nodes[node].logic]; }
  [[nodiscard]] const Delivery& deliveryOf(Index node) const { return deliveries[logicOf(node).delivery]; }
  // Each text that can be translated has a slot. That of a node's own text is the node's index.
  [[nodiscard]] Index slotOfReason(Index node) const { return nextIndex(nodes) + nodes[node].logic; }
  [[nodiscard]] Index slotOfName(const Character& character) const {
    return nextIndex(nodes) + nextIndex(logic) + static_cast<Index>(&character - characters.items.data());
  }
  [[nodiscard]] size_t slotCount() const { return nodes.size() + logic.size() + characters.items.size(); }
  // Where an expression begins.
  [[nodiscard]] Place placeOf(Expression expression) const;
  // The value of an expression that is one literal, perhaps negated. Otherwise no value.
  [[nodiscard]] Value constantValue(Expression expression) const;
  // The text of an expression that is one string, or else nothing.
  [[nodiscard]] std::optional<std::string_view> constantString(Expression expression) const;
};

// The name of an action, where it is fixed. Otherwise empty.
std::string_view nameOf(const Effect& effect, const Story& story);

// The action that waits for a number of seconds. Every game has it.
inline constexpr const char* kWaitAction = "wait";

// Whether an action may change the game, or only shows or sounds something.
bool changesGame(const Story& story, std::string_view action);

// Refuses a key that is not a conversation's, naming the nearest that is.
Status checkConversation(const Story& story, std::string_view key);

// An error at a place in a loaded story.
Diagnostic errorAt(const Story& story, const char* code, Place place, const char* form, Parts parts = {});

}  // namespace palaver
