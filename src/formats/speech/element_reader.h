#pragma once

#include "base/json_fields.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads the elements of one speech pattern, with their responses and their logic.
class ElementReader {
 public:
  ElementReader(StoryBuilder& builder, Index speaker)
      : builder_(builder), diagnostics_(builder.diagnostics), speaker_(speaker) {}

  void readElements(const JsonField& elements);
  // Makes `node` pick one of these: a line, a list of lines or elements, or an object of elements.
  void readBarks(Index node, const JsonField& lines);
  // Reads `if` or `once`, and returns whether it was one.
  bool readAvailabilityKey(Index node, JsonField& field);

 private:
  // The keys that are read after the rest, so that a node's own effects lie side by side.
  struct Postponed {
    Index firstEffect;
    JsonEntry followup;
    JsonEntry branch;
    JsonEntry text;
  };

  // `sharedFollowup` is that of the group whose candidate this is.
  void readElement(Index element, const JsonField& entry, JsonEntry sharedFollowup);
  void nameElement(Index element, const JsonField& entry);
  void readResponses(Index element, const JsonField& responses);
  void readResponse(Index response, const JsonField& entry);
  void readCandidates(Index element, PickRule rule, const JsonField& candidates, const Postponed& postponed);
  // Reads a key that elements and responses share, and returns whether it was one.
  bool readSharedKey(Index node, JsonField& field, Postponed& postponed);
  bool readDeliveryKey(Index element, JsonField& field);
  void readDefaultResponse(Index element, const JsonField& field);
  bool readLink(Index node, JsonField& field);
  void finishNode(Index node, const Postponed& postponed);
  // Returns the node after the last arm.
  Index readBranch(Index node, const JsonField& branch);
  void refer(Index node, StoryBuilder::Slot slot, const JsonField& field);
  [[nodiscard]] JsonField fieldOf(JsonEntry entry) const { return {entry, diagnostics_}; }

  StoryBuilder& builder_;
  Diagnostics& diagnostics_;
  Index speaker_;
};

}  // namespace palaver
