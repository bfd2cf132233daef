#include "base/json.h"

#include <algorithm>
#include <array>

#include "base/json_errors.h"
#include "base/json_stream.h"
#include "base/limits.h"

namespace palaver {

// RapidJSON's handler.
class JsonTokenWriter : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonTokenWriter> {
 public:
  JsonTokenWriter(JsonDocument& document, const JsonStream& stream, TextStore& store, Diagnostics& diagnostics)
      : document_(document), stream_(stream), store_(store), diagnostics_(diagnostics) {}

  bool Null() { return add(JsonType::Null); }
  bool Bool(bool value) { return add(value ? JsonType::True : JsonType::False); }
  bool Int(int value) { return Double(value); }
  bool Uint(unsigned value) { return Double(value); }
  bool Int64(int64_t value) { return Double(static_cast<double>(value)); }
  bool Uint64(uint64_t value) { return Double(static_cast<double>(value)); }

  bool Double(double value) {
    document_.numbers_.push_back(value);
    return add(JsonType::Number, nextIndex(document_.numbers_) - 1);
  }

  bool String(const char* /*text*/, uint32_t size, bool /*copy*/) {
    if (!stream_.hasEscapes()) return add(JsonType::String, kNone, size);
    document_.unescaped_.push_back(store_.keep({stream_.unescaped(), size}).data());
    return add(JsonType::String, nextIndex(document_.unescaped_) - 1, size);
  }

  bool StartArray() { return open(JsonType::Array); }
  bool StartObject() { return open(JsonType::Object); }

  bool EndArray(uint32_t size) {
    close(size);
    return true;
  }

  bool EndObject(uint32_t size) {
    ++document_.objectCount_;
    reportDuplicateKeys(close(size));
    return true;
  }

 private:
  bool add(JsonType type, uint32_t link = kNone, uint32_t size = 0) {
    document_.tokens_.push_back({stream_.tokenOffset(), link, size, static_cast<uint32_t>(type)});
    return true;
  }

  bool open(JsonType type) {
    // RapidJSON recurses, so this also protects the stack.
    if (depth_ == limits::kNesting) return false;
    openTokens_[depth_++] = nextIndex(document_.tokens_);
    return add(type);
  }

  JsonValue close(uint32_t size) {
    const Index opening = openTokens_[--depth_];
    JsonDocument::Token& token = document_.tokens_[opening];
    token.link = nextIndex(document_.tokens_) - opening;
    token.size = size;
    return {&document_, &token};
  }

  void reportDuplicateKeys(JsonValue object) {
    // Comparing a handful of keys with each other is quicker than hashing them.
    if (object.size() <= fewKeys_.size()) {
      auto* end = fewKeys_.data();
      for (const auto [key, value] : object.members()) {
        const auto isTwin = [name = key.string()](std::string_view other) { return sameText(name, other); };
        if (std::any_of(fewKeys_.data(), end, isTwin)) reportDuplicate(key);
        *end++ = key.string();
      }
      return;
    }
    NameIndex keys;
    keys.reserve(object.size());
    for (const auto [key, value] : object.members()) {
      if (keys.add(key.string(), 0) != kNone) reportDuplicate(key);
    }
  }

  void reportDuplicate(JsonValue key) {
    diagnostics_.error("duplicate-key", key.place(),
                       {"The key ", quote(key.string()), " appears twice in this object. Rename or remove one."});
  }

  JsonDocument& document_;
  const JsonStream& stream_;
  TextStore& store_;
  Diagnostics& diagnostics_;
  std::array<Index, limits::kNesting> openTokens_{};
  size_t depth_ = 0;
  std::array<std::string_view, 12> fewKeys_;
};

bool JsonDocument::parse(const SourceFile& file, std::string_view bytes, TextStore& store, Diagnostics& diagnostics) {
  constexpr unsigned kFlags = rapidjson::kParseInsituFlag | rapidjson::kParseFullPrecisionFlag |
                              rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
  constexpr size_t kTypicalBytesPerToken = 12;
  const std::string_view text = file.text();
  text_ = bytes.data();
  start_ = file.start;
  tokens_.reserve(text.size() / kTypicalBytesPerToken);

  JsonStream stream(text_);
  JsonTokenWriter writer(*this, stream, store, diagnostics);
  rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, writer);
  // RapidJSON takes a zero byte for the end of the input.
  if (!result.IsError() && stream.Tell() < text.size()) {
    result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
  }
  if (result.IsError()) reportJsonError(result, file, diagnostics);
  return !result.IsError();
}

std::string_view JsonValue::digits() const {
  if (!is(JsonType::Number)) return {};
  const char* first = source();
  const char* last = first;
  while (isDigit(*last) || *last == '-' || *last == '+' || *last == '.' || toLower(*last) == 'e') ++last;
  return {first, last};
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  for (const Member member : members()) {
    if (member.key.string() == key) return member.value;
  }
  return std::nullopt;
}

}  // namespace palaver
