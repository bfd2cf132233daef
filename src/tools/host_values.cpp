#include "tools/host_values.h"

#include "base/json_fields.h"

namespace palaver {
namespace {

class HostReader {
 public:
  HostReader(const Story& story, HostValues& host, Diagnostics& diagnostics)
      : story_(story), host_(host), diagnostics_(diagnostics) {}

  void read(const JsonField& declarations) {
    for (const auto member : declarations.members()) {
      JsonField field(member, diagnostics_);
      if (field.is("variables")) {
        for (const auto entry : field.members()) readVariable({entry, diagnostics_});
      } else if (field.is("functions")) {
        for (const auto entry : field.members())
          readValues({entry, diagnostics_}, entry.key.string(), host_.functions, Type::None);
      } else if (field.is("actions")) {
        for (const auto entry : field.members())
          readValues({entry, diagnostics_}, entry.key.string(), host_.actions, Type::None);
      } else if (field.is("starts")) {
        for (const JsonValue item : field.oneOrMany()) readStart(field.withValue(item));
      } else {
        field.ignore();
      }
    }
  }

 private:
  void readValues(const JsonField& entry, std::string_view name, Named<HostValues::Entry>& list, Type type) {
    std::vector<Value> values;
    for (const JsonValue item : entry.oneOrMany()) {
      const Value& value = values.emplace_back(Value::ofJson(item));
      if (value.type != Type::None && (type == Type::None || type == value.type)) continue;
      entry.withValue(item).reject(type == Type::None ? "numbers, strings or booleans" : describe(type));
    }
    if (values.empty()) return entry.reject("one value or more");
    list[list.intern(name)].values = std::move(values);
  }

  void readVariable(const JsonField& entry) {
    const std::string_view name = entry.name().substr(entry.name().starts_with('$') ? 1 : 0);
    const Index variable = story_.variables.find(name);
    if (variable != kNone) return readValues(entry, name, host_.variables, story_.variables[variable].initial.type);
    diagnostics_.error("unknown-variable", entry.keyPlace(),
                       {"The story has no variable $", name, ".", diagnostics_.suggest(story_.variables.names, name)});
  }

  void readStart(const JsonField& start) {
    const std::string_view key = start.key().value_or("");
    if (const Status status = checkConversation(story_, key); !status.ok()) {
      return diagnostics_.error(status.refusal().code, start.value.place(), {status.refusal().message});
    }
    host_.starts.push_back(story_.conversations.find(key));
  }

  const Story& story_;
  HostValues& host_;
  Diagnostics& diagnostics_;
};

}  // namespace

HostValues readHostValues(const Story& story, Diagnostics& diagnostics) {
  HostValues host;
  for (const Index index : story.filesWithHost) {
    JsonDocument document;
    if (!document.parse(story.files[index], host.names, diagnostics)) continue;
    for (const auto member : document.root().members()) {
      if (member.key.string() == "host") HostReader(story, host, diagnostics).read({member, diagnostics});
    }
  }
  return host;
}

}  // namespace palaver
