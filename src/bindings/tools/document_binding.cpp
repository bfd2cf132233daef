#include <emscripten/bind.h>

#include <algorithm>
#include <vector>

#include "tools/edit/conversation_edits.h"
#include "tools/edit/speech_views.h"

namespace palaver {
namespace {

// The members of a request from web/tools/document.ts. One that is missing reads as empty.
class Request {
 public:
  explicit Request(const std::string& text) : json_(text) {}

  [[nodiscard]] JsonValue at(std::string_view key) const { return json_.root().find(key).value_or(json_.root()); }
  [[nodiscard]] std::string_view text(std::string_view key) const { return at(key).string(); }
  [[nodiscard]] bool flag(std::string_view key) const { return at(key).is(JsonType::True); }
  [[nodiscard]] uint32_t count(std::string_view key) const {
    return static_cast<uint32_t>(std::clamp(at(key).number(), 0.0, 1e9));
  }
  [[nodiscard]] std::vector<std::string> list(std::string_view key) const {
    std::vector<std::string> items;
    for (const JsonValue item : at(key).items()) items.emplace_back(keyOf(item));
    return items;
  }
  [[nodiscard]] bool isValid() const { return json_.isValid(); }

 private:
  ParsedJson json_;
};

class DocumentBinding {
 public:
  DocumentBinding(const std::string& name, const std::string& text) : document_(name, text) {}

  std::string ask(const std::string& text) {
    const Request request(text);
    JsonWriter json;
    const std::string_view what = request.isValid() ? request.text("ask") : "";
    if (what == "outline") {
      writeOutline(json, document_);
    } else if (what == "graph") {
      writeGraph(json, document_, request.text("conversation"));
    } else if (what == "search") {
      writeMatches(json, document_, request.text("text"));
    } else if (what == "references") {
      writeReferences(json, document_, request.text("conversation"), request.list("ids"));
    } else if (what == "locate") {
      writeLocation(json, document_, request.count("line"), request.count("column"));
    } else if (what == "copy") {
      json.string(document_.copy(request.text("conversation"), request.list("ids")));
    } else {
      json.null();
    }
    return std::string(json.text());
  }

  // Makes a list of edits as one step of the history, or none of them.
  std::string edit(const std::string& edits, const std::string& group, double now) {
    document_.now = now;
    document_.made.clear();
    document_.beginStep(group);
    const ParsedJson list(edits);
    Status status =
        list.isValid() ? Status() : Status("edit-refused", "An edit cannot hold half a character, or nest so deep.");
    const JsonLayout layout(list.text());
    if (list.isValid()) {
      for (const JsonValue item : list.root().items()) {
        if (status.ok()) status = apply(Request(std::string(layout.sourceOf(item))));
      }
    }
    if (!status.ok()) document_.cancelStep();
    return outcome(status);
  }

  std::string travel(bool forward) {
    document_.made.clear();
    forward ? document_.redo() : document_.undo();
    return outcome({});
  }

 private:
  Status apply(const Request& edit) {
    const std::string_view what = edit.text("do");
    const std::string_view conversation = edit.text("conversation");
    if (what == "set") return document_.set(edit.list("path"), edit.text("json"));
    if (what == "remove") return document_.remove(edit.list("path"));
    if (what == "move") return document_.move(edit.list("path"), edit.flag("later"));
    if (what == "addConversation") return document_.addConversation(conversation, edit.text("name"));
    if (what == "removeConversation") return removeConversation(document_, conversation);
    if (what == "duplicateConversation") return duplicateConversation(document_, conversation, edit.text("as"));
    if (what == "addElement") return document_.addElement(conversation, edit.list("from"));
    if (what == "addResponse")
      return document_.addResponse(conversation, edit.list("element"), edit.flag("withFollowup"));
    if (what == "removeElements") return document_.removeElements(conversation, edit.list("ids"));
    if (what == "paste") return document_.paste(conversation, edit.text("copied"));
    if (what != "replaceText") return {"edit-refused", "There is no edit called {q}.", {what}};
    document_.replaceText(edit.text("text"));
    return {};
  }

  std::string outcome(const Status& status) {
    JsonWriter json;
    json.beginObject().key("refusal").stringOrNull(status.ok() ? std::string_view() : status.refusal().message);
    json.key("canUndo").boolean(document_.canUndo()).key("canRedo").boolean(document_.canRedo());
    writePath(json.key("keys"), document_.made);
    json.key("changes").beginArray();
    for (const Splice& splice : document_.takeChanges()) {
      json.beginObject()
          .key("from")
          .number(splice.from)
          .key("to")
          .number(splice.to)
          .key("insert")
          .string(splice.insert)
          .endObject();
    }
    return std::string(json.endArray().endObject().text());
  }

  SpeechDocument document_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(palaverDocument) {
  emscripten::class_<DocumentBinding>("Document")
      .constructor<std::string, std::string>()
      .function("ask", &DocumentBinding::ask)
      .function("edit", &DocumentBinding::edit)
      .function("travel", &DocumentBinding::travel);
}

}  // namespace palaver
