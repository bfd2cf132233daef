#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <type_traits>

#include "session/callbacks.h"

// How a session's arguments and results cross into JavaScript, and what TypeScript calls their types.

namespace palaver::bindings {

using emscripten::val;

// A TypeScript type, as a template's argument.
template <size_t kSize>
struct TypeName {
  constexpr TypeName(const char (&literal)[kSize]) { std::copy_n(literal, kSize, text); }  // NOLINT(*-explicit-*)
  char text[kSize]{};
};

// A JavaScript value that the generated declarations give this type. Those of the tools serve for the players too,
// which therefore need not carry the names.
#ifdef PALAVER_DECLARATIONS
template <TypeName kType>
struct Typed : val {
  explicit Typed(const val& value) : val(value) {}

  static void declare() {
    static bool isDeclared = false;
    if (!std::exchange(isDeclared, true)) emscripten::register_type<Typed>(kType.text);
  }
};
#else
template <TypeName kType>
using Typed = val;
#endif

// Only for JSON, such as a save.
val toString(std::string_view text);
val toValue(const Json& json);
// Anything but a number, a string or a boolean is no value.
Value fromValue(const val& value);
std::unique_ptr<Callbacks> fromCallbacks(const val& callbacks);

// What JavaScript passes for a parameter. Embind converts numbers, booleans and strings itself.
template <typename Parameter>
struct Argument {
  using Given = Parameter;
  static Parameter& convert(Parameter& given) { return given; }
};

template <>
struct Argument<Value> {
  using Given = Typed<"unknown">;
  static Value convert(const Given& given) { return fromValue(given); }
};

template <>
struct Argument<std::optional<double>> {
  using Given = Typed<"number | undefined">;
  static std::optional<double> convert(const Given& given) {
    return given.isNumber() ? std::optional(given.as<double>()) : std::nullopt;
  }
};

template <>
struct Argument<std::vector<uint32_t>> {
  using Given = Typed<"readonly number[]">;
  static std::vector<uint32_t> convert(const Given& given) {
    return emscripten::convertJSArrayToNumberVector<uint32_t>(given);
  }
};

template <>
struct Argument<std::vector<std::string>> {
  using Given = Typed<"readonly string[]">;
  static std::vector<std::string> convert(const Given& given) { return emscripten::vecFromJSArray<std::string>(given); }
};

using CallbacksArgument = Typed<"import('web/engine/callbacks.js').Callbacks">;

// The same for a result. `kType` names that of JSON.
template <typename Returned, TypeName kType>
struct Result {
  using Given = Returned;
  static Returned convert(auto call) { return call(); }
};

template <TypeName kType>
struct Result<Json, kType> {
  using Given = Typed<kType>;
  static Given convert(auto call) { return Given(toValue(call())); }
};

// Embind's own conversion of a string goes a byte at a time, and a save is long.
template <TypeName kType>
struct Result<std::string, kType> {
  using Given = Typed<"string">;
  static Given convert(auto call) { return Given(toString(call())); }
};

// A view of the WASM's memory, which is good until the next call.
template <TypeName kType>
struct Result<std::span<char>, kType> {
  using Given = Typed<"Uint8Array">;
  static Given convert(auto call) {
    const std::span<char> bytes = call();
    return Given(val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<uint8_t*>(bytes.data()))));
  }
};

template <typename Given>
void declare() {
  if constexpr (requires { Given::declare(); }) Given::declare();
}

template <auto kMethod, TypeName kType, typename Self, typename Returned, typename... Parameters>
auto convertCalls() {
  using Outcome = Result<Returned, kType>;
  declare<typename Outcome::Given>();
  (declare<typename Argument<Parameters>::Given>(), ...);
  return +[](Self& self, typename Argument<Parameters>::Given... arguments) -> typename Outcome::Given {
    return Outcome::convert([&] { return (self.*kMethod)(Argument<Parameters>::convert(arguments)...); });
  };
}

template <auto kMethod, TypeName kType, typename Self, typename Returned, typename... Parameters>
auto convertCalls(Returned (Self::* /*method*/)(Parameters...)) {
  return convertCalls<kMethod, kType, Self, Returned, std::remove_cvref_t<Parameters>...>();
}

template <auto kMethod, TypeName kType, typename Self, typename Returned, typename... Parameters>
auto convertCalls(Returned (Self::* /*method*/)(Parameters...) const) {
  return convertCalls<kMethod, kType, Self, Returned, std::remove_cvref_t<Parameters>...>();
}

// A method with its arguments and its result converted, for class_::function.
template <auto kMethod, TypeName kType = "">
auto method() {
  return convertCalls<kMethod, kType>(kMethod);
}

// For class_::constructor.
template <typename Session>
auto sessionConstructor() {
  declare<CallbacksArgument>();
  return +[](double seed, const CallbacksArgument& callbacks) { return new Session(seed, fromCallbacks(callbacks)); };
}

}  // namespace palaver::bindings
