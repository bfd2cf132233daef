#include "story/story.h"

#include <algorithm>

namespace palaver {

namespace {

template <typename Item>
const Item* findOrFirst(const Story& story, std::span<const Item> items, std::string_view name) {
  for (const Item& item : items) {
    if (name.empty() || story.view(item.name) == name) return &item;
  }
  return nullptr;
}

}  // namespace

// The set holds only the nodes' indexes, and reads each one's conversation and id from the story.
struct Story::Elements {
  struct Key {
    Index conversation;
    std::string_view id;
  };

  struct ByKey {
    using is_transparent = void;
    using is_avalanching = void;

    [[nodiscard]] Key keyOf(Index node) const { return {story->nodes[node].conversation, story->idOf(node)}; }

    uint64_t operator()(const Key& key) const { return TextHash()(key.id) ^ TextHash::spread(key.conversation); }
    uint64_t operator()(Index node) const { return (*this)(keyOf(node)); }
    bool operator()(const Key& key, Index node) const {
      return key.conversation == story->nodes[node].conversation && key.id == story->idOf(node);
    }
    bool operator()(Index a, Index b) const { return (*this)(keyOf(a), b); }

    const Story* story;
  };

  explicit Elements(const Story* story) : nodes(0, ByKey{story}, ByKey{story}) {}

  ankerl::unordered_dense::set<Index, ByKey, ByKey> nodes;
};

Story::Story() : logic(1), deliveries(1), languages{{pool.add("en")}}, elements_(std::make_unique<Elements>(this)) {}
Story::~Story() = default;

Index Story::findElement(Index conversation, std::string_view id) const {
  const auto found = elements_->nodes.find(Elements::Key{conversation, id});
  return found == elements_->nodes.end() ? kNone : *found;
}

bool Story::addElement(Index node) { return elements_->nodes.insert(node).second; }

void Story::reserveElements(size_t count) { elements_->nodes.reserve(count); }

const Face* Story::findFace(const Character& character, std::string_view face) const {
  return findOrFirst(*this, character.faces.of(faces), face);
}

const Asset* Story::findMix(const Track& track, std::string_view mix) const {
  return findOrFirst(*this, track.mixes.of(mixes), mix);
}

Place Story::placeOf(Expression expression) const {
  return expression.empty() ? 0 : std::ranges::min(expression.of(ops), {}, &Op::place).place;
}

Value Story::valueOf(const Constant& constant) const {
  return {constant.type, constant.number, std::string(view(constant.text))};
}

Value Story::constantValue(Expression expression) const {
  if (const auto text = constantString(expression)) return Value::ofString(*text);
  const bool isNegated = expression.count == 2 && ops[expression.first + 1].code == OpCode::Negate;
  if (expression.count != 1 && !isNegated) return {};
  const Op& op = ops[expression.first];
  if (op.code == OpCode::Number) return Value::ofNumber(isNegated ? -op.number : op.number);
  return op.code == OpCode::Boolean ? Value::ofBoolean(op.number != 0) : Value{};
}

std::optional<std::string_view> Story::constantString(Expression expression) const {
  if (expression.count != 1 || ops[expression.first].code != OpCode::String) return std::nullopt;
  return view(strings[ops[expression.first].operand]);
}

std::string_view nameOf(const Effect& effect, const Story& story) {
  if (effect.kind != EffectKind::Action) return {};
  return story.constantString(story.words[effect.parts.first].value).value_or("");
}

bool changesGame(const Story& story, std::string_view action) {
  const Index profile = story.actions.find(action);
  return profile == kNone ? action != kWaitAction : story.actions[profile].changesGame;
}

Status checkConversation(const Story& story, std::string_view key) {
  if (story.conversations.find(key) != kNone) return {};
  return {"unknown-conversation",
          story.isEmpty() ? "There is no conversation {q}. No story is loaded." : "There is no conversation {q}.{?}",
          {key, nearestName(story.conversations.names, key)}};
}

Diagnostic errorAt(const Story& story, const char* code, Place place, const char* form, Parts parts) {
  const Position at = story.sources.find(place);
  return {Severity::Error, code, std::string(at.file), at.line, at.column, fill(form, parts)};
}

}  // namespace palaver
