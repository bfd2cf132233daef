#include "bindings/conversions.h"

#include <emscripten/em_js.h>

EM_JS_DEPS(palaver_conversions, "$Emval,$UTF8ToString")
// JSON has no zero byte and no byte-order mark, at which this decoding would go wrong.
EM_JS(emscripten::EM_VAL, palaverFromJson, (const char* json, size_t size, bool isParsed), {
  const text = UTF8ToString(json, size);
  return Emval.toHandle(isParsed ? JSON.parse(text) : text);
})

namespace palaver::bindings {
namespace {

class JavaScriptCallbacks : public Callbacks {
 public:
  explicit JavaScriptCallbacks(val target) : target_(std::move(target)) {}

  void onTurn(std::span<const uint32_t> numbers, std::string_view text) override {
    if (onTurn_.isUndefined()) onTurn_ = target_["onTurn"].call<val>("bind", target_);
    onTurn_(emscripten::typed_memory_view(numbers.size(), numbers.data()),
            emscripten::typed_memory_view(text.size(), reinterpret_cast<const uint8_t*>(text.data())));
  }

  void onEvent(std::string_view name, const Json& payload, uint32_t ticket) override {
    target_.call<void>("onEvent", std::string(name), toValue(payload), ticket);
  }

  void onRefusal(const Json& refusal) override { target_.call<void>("onRefusal", toValue(refusal)); }

  Status callFunction(std::string_view name, const Json& arguments, Value& result) override {
    const val answer = target_.call<val>("callFunction", std::string(name), toValue(arguments));
    result = fromValue(answer["result"]);
    const Value failure = fromValue(answer["failure"]);
    return failure.type == Type::None ? Status() : Status("function-failed", "{}", {failure.text});
  }

  std::string pluralCategory(std::string_view language, double number, bool ordinal) override {
    return fromValue(target_.call<val>("pluralCategory", std::string(language), number, ordinal)).text;
  }

  std::string likelyTag(std::string_view tag) override {
    return fromValue(target_.call<val>("likelyTag", std::string(tag))).text;
  }

 private:
  val target_;
  // Finding a method by its name would be a twentieth of a turn.
  val onTurn_;
};

}  // namespace

val toString(std::string_view text) { return val::take_ownership(palaverFromJson(text.data(), text.size(), false)); }

val toValue(const Json& json) {
  return json.text.empty() ? val::undefined()
                           : val::take_ownership(palaverFromJson(json.text.data(), json.text.size(), true));
}

Value fromValue(const val& value) {
  if (value.isNumber()) return Value::ofNumber(value.as<double>());
  if (value.isString()) return {Type::String, 0, value.as<std::string>()};
  return value.isTrue() || value.isFalse() ? Value::ofBoolean(value.isTrue()) : Value{};
}

std::unique_ptr<Callbacks> fromCallbacks(const val& callbacks) {
  return std::make_unique<JavaScriptCallbacks>(callbacks);
}

}  // namespace palaver::bindings
