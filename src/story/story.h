#pragma once

#include <optional>

#include "base/diagnostics.h"
#include "base/names.h"
#include "base/source.h"
#include "base/text.h"
#include "story/cast.h"
#include "story/language.h"
#include "story/node.h"
#include "story/npc.h"
#include "story/text.h"

namespace palaver {

struct Conversation {
  StringRef key;
  Index start = kNone;
  // All of its nodes.
  Range nodes;
  // In Story::routines, for one that opens a bark or a talk between NPCs.
  Index routine = kNone;
  Place place = 0;
  // Such a key changes when the file is renamed, which a save has to survive.
  bool keyIsFileName = false;
  bool countsVisits = true;

  // Such a conversation is not for the game to start.
  [[nodiscard]] bool isRoutine() const { return routine != kNone; }
};

// An action that the story fires or declares.
struct ActionProfile {
  StringRef name;
  // An action that only shows or sounds something does not stop the player from going back.
  bool changesGame = true;
};

// One name by which a jump can lead to an element, and visited() can ask about it. It need not be loaded.
struct Alias {
  StringRef name;
  StringRef conversation;
  StringRef element;
};

// A name that saves may hold, and what has taken its place. Each is `$variable`, `Enum.Case`, `conversation`,
// `conversation/element` or `conversation/element/response`.
struct Rename {
  StringRef former;
  // Empty for what has been removed on purpose.
  StringRef current;
  Place place = 0;
};

// What a story says of itself as a whole.
struct StorySettings {
  AmbientSettings ambient;
  // If not, it is taken to be in English.
  bool statesLanguage = false;
  // Where a story lists its variables or its actions, any other name is a mistake.
  bool listsVariables = false;
  bool listsActions = false;
};

// What every reader produces, and all that the runtime knows. It is tables of plain records, which point to each other
// by index and into one pool of strings, so story/image can write it and read it back as it is. Once loaded, it does
// not change.
class Story {
 public:
  Story();
  Story(const Story&) = delete;
  Story& operator=(const Story&) = delete;
  ~Story();

  [[nodiscard]] std::string_view view(const StringRef& string) const;
  [[nodiscard]] bool isEmpty() const { return sources.files.empty(); }

  [[nodiscard]] const Logic& logicOf(Index node) const;
  [[nodiscard]] const Delivery& deliveryOf(Index node) const;
  [[nodiscard]] std::string_view idOf(Index node) const;
  [[nodiscard]] std::string_view textOf(Index node) const;
  [[nodiscard]] std::string_view keyOf(Index conversation) const;

  // The node of a conversation that has this id as its own, or kNone.
  [[nodiscard]] Index findElement(Index conversation, const std::string_view& id) const;
  // Where a jump by this name leads: to the start of a conversation, or to the element of an alias. kNone if neither.
  [[nodiscard]] Index findTarget(const std::string_view& name) const;
  // Lets findElement() find a node. Returns false if its id is taken.
  bool addElement(Index node);
  void reserveElements(size_t count);
  // Gives back the room that was needed only while it was being built.
  void finish();

  // What a name has become, through any number of renames. Empty if it has not been renamed.
  [[nodiscard]] std::string_view renamed(const std::string_view& former) const;
  // In `cases`: the one that a variable holds when it has this value, or kNone.
  [[nodiscard]] Index caseOf(Index variable, const Value& value) const;

  // These two give null if there is no such face or mix. An empty name is the first.
  [[nodiscard]] const Face* findFace(const Character& character, const std::string_view& face) const;
  [[nodiscard]] const Asset* findMix(const Track& track, const std::string_view& mix) const;

  // Each text that can be translated has a slot. That of a node's own text is the node's index.
  [[nodiscard]] Index slotOfReason(Index node) const { return nextIndex(nodes) + nodes[node].logic; }
  [[nodiscard]] Index slotOfName(const Character& character) const {
    return nextIndex(nodes) + nextIndex(logic) + static_cast<Index>(&character - characters.items.data());
  }
  [[nodiscard]] size_t slotCount() const { return nodes.size() + logic.size() + characters.items.size(); }
  // In `pieces`. Empty where the language has no translation.
  [[nodiscard]] Range translationOf(Index slot, Index language) const {
    const Range texts = languages[language].texts;
    return texts.empty() ? Range{} : translations[texts.first + slot];
  }

  // Where an expression begins.
  [[nodiscard]] Place placeOf(const Expression& expression) const;
  [[nodiscard]] Value valueOf(const Constant& constant) const;
  // The value of an expression that is one literal, perhaps negated. Otherwise no value.
  [[nodiscard]] Value constantValue(const Expression& expression) const;
  // The text of an expression that is one string, or else nothing.
  [[nodiscard]] std::optional<std::string_view> constantString(const Expression& expression) const;

  StringPool pool;
  SourceMap sources;
  StorySettings settings;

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
  std::vector<StringRef> strings;
  Named<Conversation> conversations;
  Named<Alias> aliases;
  Named<Variable> variables;
  std::vector<EnumValue> cases;
  Named<Rename> renames;

  // What the story asks of the game.
  Named<FunctionProfile> functions;
  Named<ActionProfile> actions;

  Named<Character> characters;
  std::vector<Face> faces;
  Named<Asset> backgrounds;
  Named<Asset> sounds;
  Named<Track> tracks;
  std::vector<Asset> mixes;

  Named<NpcProfile> npcs;
  std::vector<Routine> routines;
  std::vector<Part> parts;

  // The first is the one that it is written in.
  std::vector<Language> languages;
  // In `pieces`. A translation's actions are the source's own, and so are its expressions, but for constants and lone
  // variables.
  std::vector<Range> translations;

 private:
  struct Elements;
  std::unique_ptr<Elements> elements_;
};

// What an answer's id is made from: its text and its element's id, so that a "Yes" elsewhere does not move it.
std::string contentOfAnswer(const std::string_view& elementId, const std::string_view& text);

// The name of an action, where it is fixed. Otherwise empty.
std::string_view nameOf(const Effect& effect, const Story& story);

// The action that waits for a number of seconds. Every game has it.
inline constexpr const char* kWaitAction = "wait";

// Whether an action may change the game, or only shows or sounds something.
bool changesGame(const Story& story, const std::string_view& action);

// Refuses a key that is not a conversation's, naming the nearest that is.
Status checkConversation(const Story& story, const std::string_view& key);

// An error at a place in a loaded story.
Diagnostic errorAt(const Story& story, const char* code, Place place, const char* form, const Parts& parts = {});

}  // namespace palaver
