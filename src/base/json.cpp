#include "base/json.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/json_errors.h"
#include "base/json_stream.h"
#include "base/limits.h"

namespace palaver {

// RapidJSON's handler.
class JsonTokenWriter : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonTokenWriter> {
 public:
  JsonTokenWriter(JsonDocument& document, const JsonStream& stream, Place start, TextStore& store,
                  Diagnostics& diagnostics)
      : document_(document), stream_(stream), start_(start), store_(store), diagnostics_(diagnostics) {}

  bool Null() { return add(JsonType::Null); }
  bool Bool(bool value) { return add(value ? JsonType::True : JsonType::False); }

  bool RawNumber(const char* digits, uint32_t size, bool /*copy*/) {
    constexpr size_t kShortestTooLarge = std::string_view("9e308").size();
    return (size < kShortestTooLarge || std::isfinite(readNumber({digits, size}))) && add(JsonType::Number, size);
  }

  bool String(const char* /*text*/, uint32_t size, bool /*copy*/) {
    if (!add(JsonType::String, size)) return false;
    if (stream_.hasEscapes()) document_.tokens_.back().text = store_.keep({stream_.unescaped(), size}).data();
    return true;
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
  bool add(JsonType type, uint32_t size = 0) {
    if (document_.tokens_.size() == limits::kJsonTokens) return false;
    const char* source = stream_.token();
    *document_.tokens_.spare(1) = {type, size, start_ + stream_.tokenOffset(), source, {source + 1}};
    document_.tokens_.claim(1);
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
    JsonToken& token = document_.tokens_[opening];
    token.span = nextIndex(document_.tokens_) - opening;
    token.size = size;
    return JsonValue(&token);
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

  [[gnu::cold, gnu::noinline]] void reportDuplicate(JsonValue key) {
    diagnostics_.error("duplicate-key", key.place(), "The key {q} appears twice in this object. Rename or remove one.",
                       {key.string()});
  }

  JsonDocument& document_;
  const JsonStream& stream_;
  Place start_;
  TextStore& store_;
  Diagnostics& diagnostics_;
  std::array<Index, limits::kNesting> openTokens_{};
  size_t depth_ = 0;
  std::array<std::string_view, 12> fewKeys_;
};

bool JsonDocument::parse(const SourceFile& file, std::string_view bytes, TextStore& store, Diagnostics& diagnostics) {
  constexpr unsigned kFlags =
      rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseTrailingCommasFlag;
  constexpr size_t kTypicalBytesPerToken = 12;
  const std::string_view text = file.text();
  // A save is denser, but small.
  tokens_.reserve((text.size() / kTypicalBytesPerToken) + std::min<size_t>(text.size() / 8, 4096));

  JsonStream stream(bytes);
  JsonTokenWriter writer(*this, stream, file.start, store, diagnostics);
  rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, writer);
  // RapidJSON takes a zero byte for the end of the input.
  if (!result.IsError() && stream.Tell() < text.size()) {
    result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
  }
  // The handler stops the parser at one token too many, a number that is too large, or a bracket that is too deep.
  if (result.Code() == rapidjson::kParseErrorTermination && tokens_.size() == limits::kJsonTokens) {
    diagnostics.error("too-large", file.start, "The file is past the limit of 8 million keys and values. Split it.");
    return false;
  }
  if (result.Code() == rapidjson::kParseErrorTermination && stream.isAtNumber()) {
    result.Set(rapidjson::kParseErrorNumberTooBig, result.Offset());
  }
  if (result.IsError()) reportJsonError(result, file, diagnostics);
  return !result.IsError();
}

bool JsonValue::has(const char* key) const { return find(key).has_value(); }

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  for (const Member member : members()) {
    if (sameText(member.key.string(), key)) return member.value;
  }
  return std::nullopt;
}

}  // namespace palaver
