#include "story/story.h"

#include <algorithm>

namespace palaver {

namespace {

template <typename Item>
const Item* findOrFirst(const Story& story, const std::span<const Item>& items, const std::string_view& name) {
  for (const Item& item : items) {
    if (name.empty() || sameText(story.view(item.name), name)) return &item;
  }
  return nullptr;
}

}  // namespace

// The ids are copied side by side, as a lookup among a large story's text would mostly wait for memory.
struct Story::Elements {
  struct Entry {
    Index conversation;
    StringRef id;
    Index node;
  };
  struct Key {
    Index conversation;
    std::string_view id;
  };

  struct ByKey {
    using is_transparent = void;
    using is_avalanching = void;

    [[nodiscard]] Key keyOf(const Entry& entry) const { return {entry.conversation, (*pool)[entry.id]}; }

    uint64_t operator()(const Key& key) const { return hashText(key.id) * ((2 * uint64_t{key.conversation}) + 1); }
    uint64_t operator()(const Entry& entry) const { return (*this)(keyOf(entry)); }
    bool operator()(const Key& key, const Entry& entry) const {
      return key.conversation == entry.conversation && sameText(key.id, (*pool)[entry.id]);
    }
    bool operator()(const Entry& a, const Entry& b) const { return (*this)(keyOf(a), b); }

    const StringPool* pool;
  };

  StringPool ids;

  ankerl::unordered_dense::set<Entry, ByKey, ByKey> entries{0, ByKey{&ids}, ByKey{&ids}};
};

Story::Story() : logic(1), deliveries(1), languages{{pool.add("en")}}, elements_(std::make_unique<Elements>()) {}
Story::~Story() = default;

std::string_view Story::view(const StringRef& string) const { return pool[string]; }
const Logic& Story::logicOf(Index node) const { return logic[nodes[node].logic]; }
const Delivery& Story::deliveryOf(Index node) const { return deliveries[logicOf(node).delivery]; }
std::string_view Story::idOf(Index node) const { return pool[nodes[node].id]; }
std::string_view Story::textOf(Index node) const { return pool[nodes[node].text]; }
std::string_view Story::keyOf(Index conversation) const { return pool[conversations[conversation].key]; }

Index Story::findElement(Index conversation, const std::string_view& id) const {
  const auto found = elements_->entries.find(Elements::Key{conversation, id});
  return found == elements_->entries.end() ? kNone : found->node;
}

Index Story::findTarget(const std::string_view& name) const {
  if (const Index conversation = conversations.find(name); conversation != kNone)
    return conversations[conversation].start;
  const Index alias = aliases.find(name);
  const Index conversation = alias == kNone ? kNone : conversations.find(view(aliases[alias].conversation));
  return conversation == kNone ? kNone : findElement(conversation, view(aliases[alias].element));
}

bool Story::addElement(Index node) {
  return elements_->entries.insert({nodes[node].conversation, elements_->ids.add(idOf(node)), node}).second;
}

void Story::reserveElements(size_t count) {
  // Later files grow the table in its own way, which keeps a story of many files linear.
  if (elements_->entries.empty()) elements_->entries.reserve(count);
}

void Story::finish() {
  pool.finish();
  elements_->ids.finish();
}

std::string_view Story::renamed(const std::string_view& former) const {
  std::string_view current;
  Index rename = renames.find(former);
  // Renames may form a ring, so the hops are counted.
  for (size_t hops = 0; rename != kNone && hops < renames.items.size(); ++hops) {
    current = view(renames[rename].current);
    rename = renames.find(current);
  }
  return current;
}

Index Story::caseOf(Index variable, const Value& value) const {
  const Range& own = variables[variable].cases;
  for (Index index = own.first; index < own.end(); ++index) {
    if (valueOf(cases[index].value) == value) return index;
  }
  return kNone;
}

const Face* Story::findFace(const Character& character, const std::string_view& face) const {
  return findOrFirst(*this, character.faces.of(faces), face);
}

const Asset* Story::findMix(const Track& track, const std::string_view& mix) const {
  return findOrFirst(*this, track.mixes.of(mixes), mix);
}

Place Story::placeOf(const Expression& expression) const {
  return expression.empty() ? 0 : std::ranges::min(expression.of(ops), {}, &Op::place).place;
}

Value Story::valueOf(const Constant& constant) const {
  return {constant.type, constant.number, std::string(view(constant.text))};
}

Value Story::constantValue(const Expression& expression) const {
  if (const auto text = constantString(expression)) return Value::ofString(*text);
  const bool isNegated = expression.count == 2 && ops[expression.first + 1].code == OpCode::Negate;
  if (expression.count != 1 && !isNegated) return {};
  const Op& op = ops[expression.first];
  if (op.code == OpCode::Number) return Value::ofNumber(isNegated ? -op.number : op.number);
  return op.code == OpCode::Boolean ? Value::ofBoolean(op.number != 0) : Value{};
}

std::optional<std::string_view> Story::constantString(const Expression& expression) const {
  if (expression.count != 1 || ops[expression.first].code != OpCode::String) return std::nullopt;
  return view(strings[ops[expression.first].operand]);
}

std::string contentOfAnswer(const std::string_view& elementId, const std::string_view& text) {
  // Saves hold these ids, so how much of the element's id counts must never change.
  return fill("{} {}", {stableHash(elementId.substr(0, 64)), text});
}

std::string_view nameOf(const Effect& effect, const Story& story) {
  if (effect.kind != EffectKind::Action) return {};
  return story.constantString(story.words[effect.parts.first].value).value_or("");
}

bool changesGame(const Story& story, const std::string_view& action) {
  const Index profile = story.actions.find(action);
  return profile == kNone ? !isWord(action, kWaitAction) : story.actions[profile].changesGame;
}

Status checkConversation(const Story& story, const std::string_view& key) {
  if (story.conversations.find(key) != kNone) return {};
  return {"unknown-conversation",
          story.isEmpty() ? "There is no conversation {q}. No story is loaded." : "There is no conversation {q}.{?}",
          {key, nearestName(story.conversations.names, key)}};
}

Diagnostic errorAt(const Story& story, const char* code, Place place, const char* form, const Parts& parts) {
  const Position at = story.sources.find(place);
  return {Severity::Error, code, std::string(at.file), at.line, at.column, fill(form, parts)};
}

}  // namespace palaver
