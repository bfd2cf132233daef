#include "formats/act/act_reader.h"

#include <array>

#include "base/json_fields.h"
#include "formats/action_parser.h"
#include "formats/text_parser.h"

namespace palaver {
namespace {

// By `dialog_position`.
constexpr std::array kBoxes{BoxPosition::Top, BoxPosition::Right, BoxPosition::Left};
constexpr std::array kSides{Side::Center, Side::Right, Side::Left};

std::string_view stringAt(JsonValue entry, const char* key) {
  const std::optional<JsonValue> value = entry.find(key);
  return value ? value->string() : std::string_view{};
}

class ActReader {
 public:
  ActReader(StoryBuilder& builder, const Range& nodes)
      : builder_(builder), story_(builder.story), nodes_(nodes), nameless_(builder.namelessCharacter()) {}

  // An entry may point to the one after it, so all are named before any is read.
  void nameEntry(Index node, JsonValue entry) {
    const std::optional<JsonValue> text = entry.find("text");
    if (text && text->is(JsonType::String)) readNodeText(node, Scanner(*text), builder_);
    const bool hasText = builder_.node(node).hasText;
    builder_.nameByContent(node, hasText ? story_.textOf(node) : stringAt(entry, "action"), entry.place());
    if (!entry.is(JsonType::Object)) {
      builder_.diagnostics.error("wrong-type", entry.place(), R"(An act's entry should be like { "text": "Hi." }.)");
    } else if ((!text || text->is(JsonType::Null)) && stringAt(entry, "action").empty() &&
               stringAt(entry, "next_act").empty()) {
      builder_.diagnostics.error("missing-text", entry.place(), R"(This entry needs a "text".)");
    }
  }

  void readEntry(Index node, JsonValue entry) {
    builder_.node(node).speaker = nameless_;
    std::optional<JsonValue> action;
    std::optional<JsonValue> nextAct;
    for (JsonField& field : JsonField(entry, builder_.diagnostics).membersIfAny()) {
      if (field.is("text")) {
        static_cast<void>(field.isString());
      } else if (field.is("dialog_position")) {
        const auto position = static_cast<size_t>(field.integer(0, 2));
        box_ = kBoxes[position];
        side_ = kSides[position];
      } else if (field.is("face")) {
        builder_.delivery(node).face = builder_.keep(indexIn(field));
        builder_.delivery(node).facePlace = field.value.place();
      } else if (field.is("sound")) {
        builder_.delivery(node).voice = builder_.keep(indexIn(field));
        builder_.delivery(node).voicePlace = field.value.place();
      } else if (field.is("action")) {
        if (!field.string().empty()) action = field.value;
      } else if (field.is("leavable")) {
        builder_.isLeavable = field.boolean();
      } else if (field.is("next_act")) {
        if (!field.string().empty()) nextAct = field.value;
      } else {
        field.ignore();
      }
    }
    builder_.node(node).isLeavable = builder_.isLeavable;
    direct(node);
    dismiss(node, action, nextAct);
  }

 private:
  // -1 is the usual way to say none.
  static std::string_view indexIn(const JsonField& field) {
    const std::string_view index = field.keyOrEmpty();
    return isWord(index, "-1") ? "" : index;
  }

  // Each entry states the box's place anew, as a talk may begin at any of them.
  void direct(Index node) {
    const Delivery& delivery = story_.deliveryOf(node);
    const Index firstEffect = nextIndex(story_.effects);
    const Index first = nextIndex(story_.directions);
    if (box_ != BoxPosition::Default) story_.directions.push_back({.kind = DirectionKind::Box, .box = box_});
    if (!delivery.face.empty()) {
      story_.directions.push_back({DirectionKind::PassingFace, {}, {}, nameless_, delivery.face, delivery.facePlace});
      story_.directions.push_back({DirectionKind::Enter, side_, {}, nameless_});
    } else if (showsFace_) {
      story_.directions.push_back({.kind = DirectionKind::Leave, .character = nameless_});
    }
    showsFace_ = !delivery.face.empty();
    builder_.addStageEffect(first, builder_.node(node).place);
    builder_.logic(node).onEnter = since(firstEffect, story_.effects);
  }

  void dismiss(Index node, std::optional<JsonValue> action, std::optional<JsonValue> nextAct) {
    const std::string_view name = action ? action->string() : "";
    const bool closes = isWord(name, "close_dialog");
    const bool isLast = node + 1 == nodes_.end();
    const Index first = nextIndex(story_.effects);
    if (nextAct) {
      builder_.addNextStart(nextAct->string(), std::nullopt, nextAct->place());
    } else if (isLast ? hasClosed_ : closes) {
      const std::string_view resumeAt = story_.idOf(isLast ? nodes_.first : node + 1);
      builder_.addNextStart(builder_.conversationKey(), resumeAt, builder_.node(node).place);
      hasClosed_ = true;
    } else if (!isLast) {
      builder_.node(node).next = node + 1;
    }
    if (action && isWord(name, "next_act")) {
      if (!nextAct) builder_.diagnostics.error("missing-key", action->place(), R"(Name the act in a "next_act".)");
    } else if (action && !closes) {
      const Range words = readActionWords(Scanner(*action), builder_);
      builder_.addEffect({.kind = EffectKind::Action, .parts = words, .place = action->place()});
    }
    builder_.logic(node).onDismiss = since(first, story_.effects);
  }

  StoryBuilder& builder_;
  Story& story_;
  Range nodes_;
  Index nameless_;
  BoxPosition box_ = BoxPosition::Default;
  Side side_ = Side::None;
  bool showsFace_ = false;
  // Whether an earlier entry moves the start, which the last must then move back.
  bool hasClosed_ = false;
};

}  // namespace

void readAct(JsonValue root, const SourceFile& file, StoryBuilder& builder) {
  builder.beginConversation(file);
  const Range nodes = builder.addNodes(root.size());
  if (nodes.empty()) {
    builder.diagnostics.error("missing-start", root.place(), R"(An act needs an entry, such as { "text": "Hi." }.)");
  } else {
    builder.conversation().start = nodes.first;
  }
  if (builder.isOverfull(root.place())) return;
  ActReader reader(builder, nodes);
  Index node = nodes.first;
  for (const JsonValue entry : root.items()) reader.nameEntry(node++, entry);
  node = nodes.first;
  for (const JsonValue entry : root.items()) reader.readEntry(node++, entry);
  builder.endConversation();
}

}  // namespace palaver
