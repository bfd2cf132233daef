#include "tools/yarn/definitions.h"

namespace palaver {
namespace {

// Gives the object itself if it has no such member, which is neither a string nor a list.
JsonValue memberOf(JsonValue object, std::string_view name) {
  for (const auto [key, value] : object.members()) {
    if (equalsIgnoringCase(key.string(), name)) return value;
  }
  return object;
}

Type typeNamed(std::string_view name) {
  if (equalsIgnoringCase(name, "number")) return Type::Number;
  if (equalsIgnoringCase(name, "string")) return Type::String;
  return equalsIgnoringCase(name, "bool") ? Type::Boolean : Type::None;
}

void readSignature(JsonValue definition, std::string_view name, bool isCommand,
                   Named<HostValues::Signature>& signatures) {
  if (signatures.find(name) != kNone) return;
  std::vector<HostValues::Parameter>& parameters = signatures.named(name).parameters;
  const JsonValue listed = memberOf(definition, "parameters");
  // With no list, nothing is known of them.
  if (!listed.is(JsonType::Array)) parameters.push_back({.isOptional = true, .repeats = true});
  for (const JsonValue parameter : listed.items()) {
    const Type type = typeNamed(memberOf(parameter, "type").string());
    const JsonValue fallback = memberOf(parameter, "defaultValue");
    const bool repeats = memberOf(parameter, "isParamsArray").is(JsonType::True);
    // Yarn gives a command words, and any word will do for a string. A boolean may be given as its own name.
    parameters.push_back({.type = isCommand && type != Type::Number ? Type::None : type,
                          .isOptional = repeats || fallback.asValue().type != Type::None,
                          .repeats = repeats});
  }
}

}  // namespace

void readYarnDefinitions(JsonValue root, HostValues& host) {
  host.listsEveryCall = true;
  for (const bool isCommand : {true, false}) {
    for (const JsonValue definition : memberOf(root, isCommand ? "commands" : "functions").items()) {
      const std::string_view name = host.names.keep(memberOf(definition, "yarnName").string());
      if (name.empty()) continue;
      readSignature(definition, name, isCommand, isCommand ? host.actionSignatures : host.functionSignatures);
      if (isCommand) continue;
      const JsonValue older = memberOf(definition, "returnType");
      const JsonValue result = older.is(JsonType::String) ? older : memberOf(memberOf(definition, "return"), "type");
      host.functionSignatures.named(name).result = typeNamed(result.string());
    }
  }
}

}  // namespace palaver
