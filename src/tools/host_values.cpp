#include "tools/host_values.h"

#include <algorithm>

#include "base/json_fields.h"
#include "tools/yarn/definitions.h"

namespace palaver {
namespace {

class HostReader {
 public:
  HostReader(const Story& story, HostValues& host, Diagnostics& diagnostics)
      : story_(story), host_(host), diagnostics_(diagnostics) {}

  void read(const JsonField& declarations) {
    for (JsonField& field : declarations.members()) {
      if (field.is("variables")) {
        for (JsonField& entry : field.members()) readVariable(entry);
      } else if (field.is("functions")) {
        for (JsonField& entry : field.members()) readCallee(entry, host_.functions, host_.functionSignatures);
      } else if (field.is("actions")) {
        for (JsonField& entry : field.members()) readCallee(entry, host_.actions, host_.actionSignatures);
      } else if (field.is("starts")) {
        for (const JsonField& item : field.oneOrMany()) readStart(item);
      } else {
        field.ignore();
      }
    }
  }

 private:
  static std::vector<Value> readValues(const JsonField& entry, Type type = Type::None) {
    std::vector<Value> values;
    for (const JsonField& item : entry.oneOrMany()) {
      const Value& value = values.emplace_back(item.value.asValue());
      if (value.type != Type::None && (type == Type::None || type == value.type)) continue;
      item.reject(type == Type::None ? "numbers, strings or booleans" : std::string(describe(type)).c_str());
    }
    if (values.empty()) entry.reject("one value or more");
    return values;
  }

  void add(std::string_view name, std::vector<Value> values, Named<HostValues::Entry>& list) {
    if (!values.empty()) list.named(host_.names.keep(name)).values = std::move(values);
  }

  static HostValues::Parameter readParameter(const JsonField& field) {
    if (field.value.is(JsonType::Array)) return {.values = readValues(field)};
    const std::string_view typed = field.string();
    const bool isOptional = typed.ends_with('?');
    const std::optional<Type> type = meaningOf(kTypeNames, typed.substr(0, typed.size() - (isOptional ? 1 : 0)));
    if (!type) field.reject(R"("number", "string", "boolean", "any" or a list of values)");
    return {type.value_or(Type::None), isOptional};
  }

  void readCallee(const JsonField& entry, Named<HostValues::Entry>& results, Named<HostValues::Signature>& signatures) {
    if (!entry.value.is(JsonType::Object)) return add(entry.name(), readValues(entry), results);
    for (JsonField& field : entry.members()) {
      if (field.is("values")) {
        add(entry.name(), readValues(field), results);
      } else if (field.is("parameters")) {
        std::vector<HostValues::Parameter> parameters;
        for (const JsonField& item : field.oneOrMany()) parameters.push_back(readParameter(item));
        signatures.named(host_.names.keep(entry.name())).parameters = std::move(parameters);
      } else {
        field.ignore();
      }
    }
  }

  void readVariable(const JsonField& entry) {
    const std::string_view name = entry.name().substr(entry.name().starts_with('$') ? 1 : 0);
    const Index variable = story_.variables.find(name);
    if (variable != kNone)
      return add(name, readValues(entry, story_.variables[variable].initial.type), host_.variables);
    diagnostics_.error("unknown-variable", entry.keyPlace(), "The story has no variable ${}.{?}",
                       {name, diagnostics_.suggest(story_.variables.names, name)});
  }

  void readStart(const JsonField& start) {
    const std::string_view key = start.keyOrEmpty();
    if (const Status status = checkConversation(story_, key); !status.ok()) {
      return diagnostics_.error(literalOf(status.refusal().code), start.value.place(), "{}",
                                {status.refusal().message});
    }
    host_.starts.push_back(story_.conversations.find(key));
  }

  const Story& story_;
  HostValues& host_;
  Diagnostics& diagnostics_;
};

}  // namespace

HostValues readHostValues(const LoadResult& loaded, Diagnostics& diagnostics) {
  HostValues host;
  for (const SourceFile& file : loaded.files) {
    JsonDocument document;
    if (!std::ranges::binary_search(loaded.hostFiles, file.start) ||
        !document.parse(file.text(), file.start, diagnostics))
      continue;
    if (isYarnDefinitions(document.root())) readYarnDefinitions(document.root(), host);
    for (const JsonField& member : JsonField(document.root(), diagnostics).membersIfAny()) {
      if (member.name() == "host") HostReader(*loaded.story, host, diagnostics).read(member);
    }
  }
  return host;
}

}  // namespace palaver
