#include "formats/scene/scene_reader.h"

#include "base/json_fields.h"
#include "formats/text_parser.h"

namespace palaver {
namespace {

constexpr const char* kEnd = "-1";
constexpr const char* kRestart = "-2";

constexpr Keywords<Side, 3> kSides{{{"left", Side::Left}, {"right", Side::Right}, {"center", Side::Center}}};
constexpr Keywords<DirectionKind, 2> kAnimations{{{"enter", DirectionKind::Enter}, {"leave", DirectionKind::Leave}}};
constexpr Keywords<DirectionKind, 2> kTransitions{
    {{"fade_in", DirectionKind::FadeIn}, {"fade_out", DirectionKind::FadeOut}}};

bool isNumbered(const std::string_view& key) { return parseNumber(key).has_value(); }

// A node's keys, which take effect in a fixed order whichever way they were typed.
struct Step {
  std::optional<JsonValue> line;
  JsonEntry choices;
  JsonEntry next;
  std::optional<Direction> background;
  std::optional<Direction> face;
  std::optional<Direction> fade;
  Direction move{DirectionKind::Enter};
};

class SceneReader {
 public:
  explicit SceneReader(StoryBuilder& builder) : builder_(builder), diagnostics_(builder.diagnostics) {}

  void readNode(const JsonField& entry) {
    const Index node = builder_.addNodes(1).first;
    if (builder_.conversation().start == kNone) builder_.conversation().start = node;
    if (isWord(entry.name(), kEnd) || isWord(entry.name(), kRestart)) {
      diagnostics_.error("invalid-name", entry.keyPlace(), "-1 ends a scene and -2 restarts it. Renumber this node.");
    } else if (!builder_.nameElement(node, entry.name(), entry.keyPlace())) {
      diagnostics_.error("duplicate-key", entry.keyPlace(), "The scene already has a node {q}. Renumber or remove one.",
                         {entry.name()});
    }
    Step step;
    for (JsonField& member : entry.members()) readKey(member, step);
    builder_.node(node).speaker = step.move.character;
    builder_.node(node).isLeavable = builder_.isLeavable;
    if (step.line) readNodeText(node, Scanner(*step.line), builder_);
    if (step.choices) readChoices(node, {step.choices, diagnostics_}, step);
    if (step.next) goTo(node, {step.next, diagnostics_});
    direct(node, step);
  }

  void finish(Place place) {
    if (builder_.conversation().start == kNone) {
      return diagnostics_.error("missing-start", place, R"(A scene needs a node, such as 0: { "line": "Hello." }.)");
    }
    if (!restarts_) return;
    const Index node = builder_.addNodes(1).first;
    builder_.nameElement(node, kRestart, place);
    builder_.node(node).next = builder_.conversation().start;
    const Index first = nextIndex(builder_.story.directions);
    builder_.story.directions.push_back({.kind = DirectionKind::Clear, .place = place});
    builder_.logic(node).onEnter = effectsOf(first, place);
  }

 private:
  void readKey(JsonField& field, Step& step) {
    const Place place = field.value.place();
    if (field.is("line")) {
      if (field.isString()) step.line = field.value;
    } else if (field.is("next")) {
      step.next = field.entry();
    } else if (field.is("character")) {
      if (const std::string_view id = field.string(); !id.empty())
        step.move.character = builder_.useCharacter(id, place);
    } else if (field.is("expression")) {
      step.face = {.kind = DirectionKind::Face, .name = builder_.keep(field.keyOrEmpty()), .place = place};
    } else if (field.is("side")) {
      step.move.side = field.oneOf(kSides);
      step.move.place = place;
    } else if (field.is("animation")) {
      step.move.kind = field.oneOf(kAnimations);
      step.move.place = place;
    } else if (field.is("background")) {
      step.background = {.kind = DirectionKind::Background, .name = builder_.keep(field.keyOrEmpty()), .place = place};
    } else if (field.is("transition")) {
      step.fade = {field.oneOf(kTransitions)};
    } else if (field.is("leavable")) {
      builder_.isLeavable = field.boolean();
    } else if (field.is("choices")) {
      step.choices = field.entry();
    } else {
      field.ignore();
    }
  }

  void direct(Index node, Step& step) {
    std::vector<Direction>& directions = builder_.story.directions;
    const Place place = builder_.node(node).place;
    const Index first = nextIndex(directions);
    if (step.background) directions.push_back(*step.background);
    if (step.move.character != kNone) {
      if (step.face) {
        step.face->character = step.move.character;
        directions.push_back(*step.face);
      }
      directions.push_back(step.move);
    } else if (step.face || step.move.place != 0) {
      diagnostics_.warn("ignored-key", step.face ? step.face->place : step.move.place,
                        R"(This does nothing, as the node has no "character".)");
    }
    // A line is read before the lights go down.
    const bool fadesAfter = step.fade && step.fade->kind == DirectionKind::FadeOut && (step.line || step.choices);
    if (step.fade && !fadesAfter) directions.push_back(*step.fade);
    if (first < directions.size()) builder_.logic(node).onEnter = effectsOf(first, place);
    if (!fadesAfter) return;
    directions.push_back(*step.fade);
    builder_.logic(node).onDismiss = effectsOf(nextIndex(directions) - 1, place);
  }

  Range effectsOf(Index firstDirection, Place place) {
    builder_.addStageEffect(firstDirection, place);
    return {nextIndex(builder_.story.effects) - 1, 1};
  }

  void readChoices(Index node, const JsonField& choices, const Step& step) {
    Index response = builder_.addResponses(node, choices.value.is(JsonType::Array) ? choices.value.size() : 0);
    for (const JsonField& item : choices.items()) {
      JsonEntry target = step.next;
      for (JsonField& field : item.members()) {
        if (field.is("label")) {
          readNodeText(response, field.isString() ? Scanner(field.value) : Scanner("", item.value.place()), builder_);
        } else if (field.is("target")) {
          target = field.entry();
        } else {
          field.ignore();
        }
      }
      if (!builder_.node(response).hasText && item.value.is(JsonType::Object)) {
        diagnostics_.error("missing-text", item.value.place(), R"(This choice needs a "label".)");
      }
      builder_.nameResponse(response, item.value.place());
      if (target) goTo(response, {target, diagnostics_});
      ++response;
    }
  }

  void goTo(Index node, const JsonField& target) {
    const std::string_view id = target.key().value_or(kEnd);
    if (isWord(id, kRestart)) restarts_ = true;
    if (!isWord(id, kEnd)) builder_.refer(node, StoryBuilder::Slot::Next, id, target.value.place());
  }

  StoryBuilder& builder_;
  Diagnostics& diagnostics_;
  bool restarts_ = false;
};

}  // namespace

bool isScene(JsonValue root) {
  if (root.has("elements") || root.has("conversations")) return false;
  bool hasNode = false;
  for (const auto [key, value] : root.members())
    hasNode = hasNode || (isNumbered(key.string()) && value.is(JsonType::Object));
  return hasNode;
}

void readScene(JsonValue root, const SourceFile& file, StoryBuilder& builder) {
  builder.beginConversation(file);
  SceneReader reader(builder);
  for (const JsonField& member : JsonField(root, builder.diagnostics).membersIfAny()) {
    // A title or a tool's notes may stand beside the nodes.
    const bool isNode = isNumbered(member.name()) || member.value.has("line") || member.value.has("next") ||
                        member.value.has("choices");
    if (isNode) reader.readNode(member);
  }
  reader.finish(root.place());
  builder.endConversation();
}

}  // namespace palaver
