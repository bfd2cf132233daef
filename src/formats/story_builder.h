#pragma once

#include <string_view>
#include <utility>

#include "base/diagnostics.h"
#include "base/text_store.h"
#include "formats/cast_checker.h"
#include "formats/speech/speech_part.h"
#include "formats/type_checker.h"
#include "story/story.h"

namespace palaver {

// What the readers share: it makes nodes, and ties up the names by which they point to each other.
class StoryBuilder {
 public:
  StoryBuilder(Story& story, Diagnostics& diagnostics) : story(story), diagnostics(diagnostics) {}

  // Copies text into the story's pool.
  StringRef keep(const std::string_view& text) { return story.pool.add(text); }
  // The index of the record with this name, which is made if there is none. A record's first member is its name.
  template <typename Record>
  Index intern(Named<Record>& table, const std::string_view& name) {
    const Index known = addName(table.names, name, nextIndex(table.items));
    if (known != kNone) return known;
    table.items.push_back({keep(name)});
    return nextIndex(table.items) - 1;
  }
  // The same, giving the record.
  template <typename Record>
  Record& named(Named<Record>& table, const std::string_view& name) {
    return table[intern(table, name)];
  }
  // Adds a record to a range of a table. The range moves to the table's end if others have been added since.
  template <typename Record>
  static void append(Range& range, std::vector<Record>& table, const Record& record) {
    if (range.end() != table.size()) {
      const Index old = std::exchange(range.first, nextIndex(table));
      for (Index offset = 0; offset < range.count; ++offset) table.push_back(table[old + offset]);
    }
    table.push_back(record);
    ++range.count;
  }

  void setLanguage(const std::string_view& tag);

  // The nodes added from here on belong to this conversation.
  void beginConversation(const std::string_view& key, Place place);
  // The same, for a conversation that takes its key from its file's name.
  void beginConversation(const SourceFile& file);
  Conversation& conversation() { return story.conversations[conversation_]; }
  [[nodiscard]] std::string_view conversationKey() const { return story.keyOf(conversation_); }
  // Ties up the references to the conversation's elements.
  void endConversation();

  // Whether the story has grown past the limit, which is reported. A reader asks in each loop that adds to it.
  bool isOverfull(Place place) {
    return diagnostics.isOverfull(story.nodes.size() + story.ops.size() + story.pieces.size(), place);
  }
  void reserveNodes(size_t count);
  // Adds nodes side by side. References to earlier nodes do not survive this.
  Range addNodes(Index count);
  // From a script's word for it. See `isLeavable`.
  void setLeavable(const std::string_view& typed, Place place);
  Node& node(Index index) { return story.nodes[index]; }
  // The node's own logic, made on first use. The reference lasts until another node's is made.
  Logic& logic(Index node);
  // The same for its delivery.
  Delivery& delivery(Index node);
  // Gives a node the id by which its conversation finds it. Returns false if the id is taken.
  bool nameElement(Index node, const std::string_view& id, Place place);

  // The same with a script's `#line:` tag.
  bool nameByTag(Index node, const std::string_view& tag, Place place);
  // For a format without keys: makes the id from `content`, which is the node's text or else its statement as typed.
  // Every node with text, responses, effects, a call, `once` or a place in a group needs an id for saves.
  void nameByContent(Index node, const std::string_view& content, Place place);

  // Gives an element that many responses, and returns the first.
  Index addResponses(Index element, Index count);
  // The same for the candidates of a group. With no rule, it follows the game's.
  Index addGroup(Index node, std::optional<PickRule> rule, Index count);
  // Makes a response's id from its text and its element's id.
  void nameResponse(Index response, Place place);

  enum class Slot : uint8_t { Start, Next, Otherwise, Link };
  // Points a slot of `node` at an element of this conversation, which may be yet to come.
  void refer(Index node, Slot slot, const std::string_view& id, Place place) {
    references_.push_back({node, slot, referenceIds_.add(id), place});
  }
  // Gives a node its link. `link.key` names the conversation, and `element` where to enter it if not at its start.
  void link(Index node, Link link, const std::optional<std::string_view>& element = std::nullopt);
  // Each of these makes the node more specific.
  void setCondition(Index node, const Expression& condition);
  void setOnce(Index node);

  Expression addOp(const Op& op);
  Expression addString(const std::string_view& text, Place place);
  Expression addConstant(const Value& value, Place place);
  // Queues an expression's type check. Type::None takes any type.
  Expression checked(const Expression& expression, Type type);
  // Adds to the end of Story::effects, and queues the checks of its names and types.
  void addEffect(const Effect& effect);
  // Adds the directions from `first` on as one effect, if there are any.
  void addStageEffect(Index first, Place place);
  // The element is in the conversation `key`. With none, the next start goes wherever that conversation's would.
  void addNextStart(const std::string_view& key, const std::optional<std::string_view>& element, Place place);
  // The character speaks the lines that name no speaker, which ends the others' passing faces.
  void addDefaultSpeaker(Index character, Place place);
  // Lets visited() ask about an element by one name.
  void addAlias(const std::string_view& name, const std::string_view& conversation, const std::string_view& element);
  void addRename(const std::string_view& former, const std::string_view& current, Place place);
  // The character that owns the portraits which acts show by number.
  Index namelessCharacter();
  // Queues the check that the story lists the character.
  Index useCharacter(const std::string_view& id, Place place);
  // A variable with no initial value takes any type.
  void declareVariable(const std::string_view& name, const Value& initial, Place place);

  // Declares a variable by an assignment. `typeName` may be empty.
  void declareFormula(const Effect& declaration, const std::string_view& typeName);

  // Checks what only the whole story shows.
  void finish();

  // Does nothing unless someone has asked for the parts.
  void note(const SpeechPart& part) const {
    if (speechParts != nullptr) speechParts->push_back(part);
  }

  Story& story;
  Diagnostics& diagnostics;
  // Set while a pattern is read for the editor.
  std::vector<SpeechPart>* speechParts = nullptr;
  TypeFacts types;
  // For text that a reader makes up, and needs only until the load ends.
  TextStore scratch;
  // Where a story lists things of a kind, any other name is a mistake.
  bool listsBackgrounds = false;
  bool listsSounds = false;

  // Where each file with a `host` key begins. Only the tools read that key.
  std::vector<Place> hostFiles;
  // Of the file being read.
  Dialect dialect = Dialect::Palaver;
  // For the nodes that are added from now on, until the next conversation.
  bool isLeavable = true;
  // `Title.Subtitle`, while the body of such a node of a Yarn group is read.
  std::string memberName;

 private:
  struct Reference {
    Index node;
    Slot slot;
    StringRef id;
    Place place;
  };

  struct FarLink {
    Index link;
    std::string_view key;
    std::optional<std::string> element;
    bool isFromYarn;
  };

  Index& slotOf(const Reference& reference);
  Index findConversation(const std::string_view& key, Place place, Severity severity = Severity::Error);
  Index findElement(Index conversation, const std::string_view& id, Place place, bool isStart = false);
  std::string_view suggestElement(Index conversation, const std::string_view& id);
  void checkNpcs();
  void listActions();
  void checkNextStarts();
  void checkVisits();

  Index conversation_ = kNone;
  std::vector<Reference> references_;
  // Copied side by side, as by the end of a long conversation its text has left the processor's cache.
  StringPool referenceIds_;
  std::vector<FarLink> farLinks_;
  std::vector<CharacterUse> characterUses_;
  // For the first node of some content, how many others have it.
  std::vector<Index> repeats_;
};

}  // namespace palaver
