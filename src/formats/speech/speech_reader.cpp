#include "formats/speech/speech_reader.h"

#include "base/json_fields.h"

namespace palaver {
namespace {

class SpeechReader {
 public:
  explicit SpeechReader(StoryBuilder& builder) : builder_(builder), diagnostics_(builder.diagnostics) {}

  void readFile(JsonValue root, std::string_view stem) {
    bool recognised = root.find("elements") || root.find("start");
    if (recognised) {
      const std::optional<JsonValue> key = root.find("key");
      readPattern(root, key && key->is(JsonType::String) ? key->string() : stem, key ? key->place() : root.place());
    }
    for (const auto member : root.members()) {
      JsonField field(member, diagnostics_);
      if (field.is("conversations")) {
        for (const auto pattern : field.members()) {
          if (!JsonField(pattern, diagnostics_).expect(JsonType::Object, "an object in { }")) continue;
          readPattern(pattern.value, pattern.key.string(), pattern.key.place());
        }
      } else if (field.is("npcs")) {
        for (const auto npc : field.members()) readNpc(JsonField(npc, diagnostics_));
      } else {
        continue;
      }
      recognised = true;
    }
    if (recognised) return;
    diagnostics_.error("unknown-format", root.place(), {R"(A speech file needs "elements" or "conversations".)"});
  }

 private:
  void readNpc(const JsonField& entry) {
    NpcProfile& npc = builder_.story.npcs[builder_.story.npcs.intern(entry.name())];
    for (const auto member : entry.members()) {
      JsonField field(member, diagnostics_);
      if (field.is("conversation")) {
        npc.conversation = field.key().value_or("");
        npc.place = field.value.place();
      } else if (field.is("range")) {
        npc.range = field.number();
      } else {
        field.ignore();
      }
    }
  }

  void readPattern(JsonValue pattern, std::string_view key, Place place) {
    builder_.beginConversation(key, place);
    const std::optional<JsonValue> name = pattern.find("name");
    speaker_ = name && !name->string().empty() ? builder_.story.characters.intern(name->string()) : kNone;
    bool hasStart = false;
    for (const auto member : pattern.members()) {
      JsonField field(member, diagnostics_);
      if (field.is("start")) {
        hasStart = true;
        refer(kNone, StoryBuilder::Slot::Start, field);
      } else if (field.is("elements")) {
        builder_.conversation().elements.reserve(field.value.size());
        for (const auto element : field.members()) readElement(JsonField(element, diagnostics_));
      }
    }
    if (!hasStart)
      diagnostics_.error("missing-start", pattern.place(), {R"(Add "start" with the first element's key.)"});
    builder_.endConversation();
  }

  void readElement(const JsonField& entry) {
    const Index element = builder_.addNodes(1).first;
    builder_.nameElement(element, entry.name(), entry.keyPlace());
    builder_.node(element).speaker = speaker_;
    for (const auto member : entry.members()) {
      JsonField field(member, diagnostics_);
      if (field.is("npc")) {
        builder_.node(element).text = field.string();
      } else if (field.is("character")) {
        const Range responses = builder_.addNodes(field.value.is(JsonType::Object) ? field.value.size() : 0);
        builder_.node(element).responses = responses;
        Index index = responses.first;
        for (const auto response : field.members()) readResponse(index++, element, JsonField(response, diagnostics_));
      } else if (field.is("followup")) {
        refer(element, StoryBuilder::Slot::Next, field);
      } else {
        field.ignore();
      }
    }
  }

  void readResponse(Index response, Index element, const JsonField& entry) {
    Node& node = builder_.node(response);
    node.id = entry.name();
    node.parent = element;
    node.place = entry.keyPlace();
    for (const auto member : entry.members()) {
      JsonField field(member, diagnostics_);
      if (field.is("text")) {
        node.text = field.string();
      } else if (field.is("followup")) {
        refer(response, StoryBuilder::Slot::Next, field);
      } else {
        field.ignore();
      }
    }
    if (!node.hasText()) diagnostics_.error("missing-text", node.place, {R"(This response needs a "text".)"});
  }

  void refer(Index node, StoryBuilder::Slot slot, const JsonField& field) {
    if (const auto id = field.key()) builder_.refer(node, slot, *id, field.value.place());
  }

  StoryBuilder& builder_;
  Diagnostics& diagnostics_;
  Index speaker_ = kNone;
};

}  // namespace

void readSpeech(JsonValue root, const SourceFile& file, StoryBuilder& builder) {
  SpeechReader(builder).readFile(root, file.stem());
}

}  // namespace palaver
