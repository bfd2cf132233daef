#include "base/json.h"

// RapidJSON can pass over a string's plain bytes sixteen at a time, which is most of what it does with a story.
#ifdef __SSE2__
#define RAPIDJSON_SSE2
#endif
#include <rapidjson/reader.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/json_errors.h"
#include "base/text.h"

namespace palaver {
namespace {

// RapidJSON's handler, which makes a token of each thing that it reads.
class TokenHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TokenHandler> {
 public:
  enum class Stop : uint8_t { TooManyTokens, TooDeep, NumberTooLarge };

  TokenHandler(JsonDocument& document, const std::string_view& text, Place start, size_t mostTokens,
               Diagnostics& diagnostics)
      : stream(document.strings.data()),
        document_(document),
        text_(text),
        start_(start),
        mostTokens_(mostTokens),
        diagnostics_(diagnostics) {}

  bool Null() { return addWord(JsonType::Null, "null"); }
  bool Bool(bool value) { return value ? addWord(JsonType::True, "true") : addWord(JsonType::False, "false"); }
  bool RawNumber(const char* digits, uint32_t size, bool /*copy*/) {
    const double number = readNumber({digits, size});
    if (!std::isfinite(number)) return halt(Stop::NumberTooLarge);
    if (!add(JsonType::Number, offsetOf(digits), size)) return false;
    document_.tokens.back().number = number;
    return true;
  }
  bool String(const char* text, uint32_t size, bool /*copy*/) {
    return add(JsonType::String, offsetOf(text) - 1, size, text);
  }
  bool StartArray() { return open(JsonType::Array); }
  bool StartObject() { return open(JsonType::Object); }
  bool EndArray(uint32_t size) {
    close(size);
    return true;
  }
  bool EndObject(uint32_t size) {
    ++document_.objectCount;
    const JsonValue object = close(size);
    // Only what people write is limited, and only they repeat a key.
    if (mostTokens_ != SIZE_MAX) reportDuplicateKeys(object);
    return true;
  }

  rapidjson::InsituStringStream stream;
  // Why the handler stopped the parser, if it did.
  Stop stop = Stop::TooManyTokens;

 private:
  [[nodiscard]] size_t offsetOf(const char* text) const { return static_cast<size_t>(text - document_.strings.data()); }

  bool halt(Stop reason) {
    stop = reason;
    return false;
  }

  bool add(JsonType type, size_t offset, uint32_t size = 0, const char* text = nullptr) {
    if (document_.tokens.size() == mostTokens_) return halt(Stop::TooManyTokens);
    document_.tokens.push_back({type, size, start_ + static_cast<Place>(offset), text_.data() + offset, {text}});
    return true;
  }

  bool addWord(JsonType type, const std::string_view& word) { return add(type, stream.Tell() - word.size()); }

  bool open(JsonType type) {
    // RapidJSON recurses, so this also protects the stack.
    if (depth_ == limits::kNesting) return halt(Stop::TooDeep);
    openTokens_[depth_++] = nextIndex(document_.tokens);
    return add(type, stream.Tell() - 1);
  }

  JsonValue close(uint32_t size) {
    const Index opening = openTokens_[--depth_];
    JsonToken& token = document_.tokens[opening];
    token.span = nextIndex(document_.tokens) - opening;
    token.size = size;
    return JsonValue(&token);
  }

  void reportDuplicateKeys(JsonValue object) {
    // Comparing a handful of keys with each other is quicker than hashing them.
    if (object.size() <= fewKeys_.size()) {
      auto* end = fewKeys_.data();
      for (const auto [key, value] : object.members()) {
        const auto isSame = [name = key.string()](const std::string_view& other) { return sameText(name, other); };
        if (std::any_of(fewKeys_.data(), end, isSame)) reportDuplicate(key);
        *end++ = key.string();
      }
      return;
    }
    ankerl::unordered_dense::set<std::string_view, TextHash, TextEqual> keys(object.size());
    for (const auto [key, value] : object.members()) {
      if (!keys.insert(key.string()).second) reportDuplicate(key);
    }
  }

  void reportDuplicate(JsonValue key) {
    diagnostics_.error("duplicate-key", key.place(), "The key {q} appears twice in this object. Rename or remove one.",
                       {key.string()});
  }

  JsonDocument& document_;
  std::string_view text_;
  Place start_;
  size_t mostTokens_;
  Diagnostics& diagnostics_;
  std::array<Index, limits::kNesting> openTokens_{};
  size_t depth_ = 0;
  std::array<std::string_view, 12> fewKeys_;
};

}  // namespace

bool JsonDocument::parse(const std::string_view& text, Place start, Diagnostics& diagnostics, size_t mostTokens) {
  using namespace rapidjson;
  constexpr unsigned kFlags =
      kParseInsituFlag | kParseNumbersAsStringsFlag | kParseCommentsFlag | kParseTrailingCommasFlag;
  constexpr size_t kTypicalBytesPerToken = 12;
  // A save is denser than a story, but small.
  tokens.reserve((text.size() / kTypicalBytesPerToken) + std::min<size_t>(text.size() / 8, 4096));
  // RapidJSON reads whole blocks, so there is one to spare after the text.
  constexpr size_t kBlock = 16;
  strings.reserve(text.size() + kBlock);
  strings.append(text).append(kBlock, '\0');
  TokenHandler handler(*this, text, start, mostTokens, diagnostics);
  ParseResult result = Reader().Parse<kFlags>(handler.stream, handler);
  // RapidJSON takes a zero byte for the end of the input.
  if (!result.IsError() && handler.stream.Tell() < text.size()) {
    result.Set(kParseErrorDocumentRootNotSingular, handler.stream.Tell());
  }
  if (!result.IsError()) return true;

  const bool wasStopped = result.Code() == kParseErrorTermination;
  if (wasStopped && handler.stop == TokenHandler::Stop::TooManyTokens) {
    diagnostics.error("too-large", start, "The file is past the limit of 8 million keys and values. Split it.");
  } else if (wasStopped && handler.stop == TokenHandler::Stop::TooDeep) {
    diagnostics.error("too-deep", start + static_cast<Place>(result.Offset()),
                      "This is past the limit of 200 levels of nesting.");
  } else {
    if (wasStopped) result.Set(kParseErrorNumberTooBig, result.Offset());
    reportJsonError(result, text, start, diagnostics);
  }
  return false;
}

std::string_view JsonValue::digits() const {
  return is(JsonType::Number) ? std::string_view(token_->source, token_->size) : std::string_view();
}

std::string_view JsonValue::string() const {
  return is(JsonType::String) ? std::string_view(token_->text, token_->size) : std::string_view();
}

std::string_view JsonValue::asKey() const {
  if (!is(JsonType::Number)) return string();
  return digits().substr(0, digits().size() - (digits().ends_with(".0") ? 2 : 0));
}

Value JsonValue::asValue() const {
  if (is(JsonType::Number)) return Value::ofNumber(number());
  if (is(JsonType::String)) return Value::ofString(string());
  return isBoolean() ? Value::ofBoolean(is(JsonType::True)) : Value{};
}

bool JsonValue::has(const char* key) const { return find(key).has_value(); }

std::optional<JsonValue> JsonValue::find(const std::string_view& key) const {
  for (const Member member : members()) {
    if (member.key.string() == key) return member.value;
  }
  return std::nullopt;
}

}  // namespace palaver
