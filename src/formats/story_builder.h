#pragma once

#include <string_view>

#include "base/diagnostics.h"
#include "formats/cast_checker.h"
#include "formats/type_checker.h"
#include "story/story.h"

namespace palaver {

// What the readers share: it makes nodes, and ties up the names by which they point to each other.
class StoryBuilder {
 public:
  StoryBuilder(Story& story, Diagnostics& diagnostics) : story(story), diagnostics(diagnostics) {}

  // The nodes added from here on belong to this conversation.
  void beginConversation(std::string_view key, Place place);
  // The same, for a conversation that takes its key from its file's name.
  void beginConversation(const SourceFile& file);
  Conversation& conversation() { return story.conversations[conversation_]; }
  // Ties up the references to the conversation's elements.
  void endConversation();

  // Whether the story has grown past the limit, which is reported. A reader asks in each loop that adds to it.
  bool isOverfull(Place place) {
    return diagnostics.isOverfull(story.nodes.size() + story.ops.size() + story.pieces.size(), place);
  }
  void reserveNodes(size_t count);
  // Adds nodes side by side. References to earlier nodes do not survive this.
  Range addNodes(Index count);
  Node& node(Index index) { return story.nodes[index]; }
  // The node's own logic, made on first use. The reference lasts until another node's is made.
  Logic& logic(Index node);
  // The same for its delivery.
  Delivery& delivery(Index node);
  // Gives a node the id by which its conversation finds it. Returns false if the id is taken.
  bool nameElement(Index node, std::string_view id, Place place);

  // For a format without keys: makes the id from `content`, which is the node's text or else its statement as typed.
  // Every node with text, responses, effects, a call, `once` or a place in a group needs an id for saves.
  void nameByContent(Index node, std::string_view content, Place place);

  // Gives an element that many responses, and returns the first.
  Index addResponses(Index element, Index count);
  // The same for the candidates of a group.
  Index addGroup(Index node, Strategy strategy, Index count);
  // Makes a response's id from its text and its element's id, so that a "Yes" elsewhere does not move it.
  void nameResponse(Index response, Place place);

  enum class Slot : uint8_t { Start, Next, Otherwise, Link };
  // Points a slot of `node` at an element of this conversation, which may be yet to come.
  void refer(Index node, Slot slot, std::string_view id, Place place) {
    references_.push_back({node, slot, id, place});
  }
  // Gives a node its link. `link.key` names the conversation, and `element` where to enter it if not at its start.
  void link(Index node, Link link, std::optional<std::string_view> element = std::nullopt);
  // Each of these makes the node more specific.
  void setCondition(Index node, Expression condition);
  void setOnce(Index node);

  Expression addOp(const Op& op);
  Expression addString(std::string_view text, Place place);
  Expression addConstant(const Value& value, Place place);
  // Queues an expression's type check. Type::None takes any type.
  Expression checked(Expression expression, Type type);
  // Adds to the end of Story::effects, and queues the checks of its names and types.
  void addEffect(const Effect& effect);
  // Adds the directions from `first` on as one effect, if there are any.
  void addStageEffect(Index first, Place place);
  // The element is in the conversation `key`. With none, the next start goes wherever that conversation's would.
  void addNextStart(std::string_view key, std::optional<std::string_view> element, Place place);
  // Queues the check that the story lists the character.
  Index useCharacter(std::string_view id, Place place);
  // A variable with no initial value takes any type.
  void declareVariable(std::string_view name, const Value& initial, Place place);

  // Declares a variable by an assignment. `typeName` may be empty.
  void declareFormula(const Effect& declaration, std::string_view typeName);

  // Checks what only the whole story shows.
  void finish();

  Story& story;
  Diagnostics& diagnostics;
  TypeFacts types;
  // Of the file being read.
  Dialect dialect = Dialect::Palaver;

 private:
  struct Reference {
    Index node;
    Slot slot;
    std::string_view id;
    Place place;
  };

  struct FarLink {
    Index link;
    std::string_view key;
    std::optional<std::string_view> element;
  };

  Index& slotOf(const Reference& reference);
  Index findConversation(std::string_view key, Place place);
  Index findElement(const Conversation& conversation, std::string_view id, Place place, bool isStart = false);
  void checkNpcs();
  void checkActions();
  void checkNextStarts();
  void checkVisits();

  Index conversation_ = kNone;
  std::vector<Reference> references_;
  std::vector<FarLink> farLinks_;
  std::vector<CharacterUse> characterUses_;
  // For the first node of some content, how many others have it.
  std::vector<Index> twins_;
};

}  // namespace palaver
