#include "session/tools/document_session.h"

#include "session/payloads.h"
#include "tools/edit/conversation_edits.h"
#include "tools/edit/graph_edits.h"
#include "tools/edit/speech_views.h"

namespace palaver {

static void write(JsonOutput& json, const Splice& splice) {
  JsonObject(json).add("from", splice.from).add("to", splice.to).add("insert", splice.insert);
}

Json DocumentSession::outline() {
  return {toJson([&](JsonOutput& json) { writeOutline(json, document_); })};
}

Json DocumentSession::graph(const std::string& conversation) {
  return {toJson([&](JsonOutput& json) { writeGraph(json, document_, conversation); })};
}

Json DocumentSession::search(const std::string& text) {
  return {toJson([&](JsonOutput& json) { writeMatches(json, document_, text); })};
}

Json DocumentSession::references(const std::string& conversation, const Ids& ids) {
  return {toJson([&](JsonOutput& json) { writeReferences(json, document_, conversation, ids); })};
}

Json DocumentSession::locate(uint32_t line, uint32_t column) {
  return {toJson([&](JsonOutput& json) { writeLocation(json, document_, line, column); })};
}

Json DocumentSession::copy(const std::string& conversation, const Ids& ids) {
  return {toJson(document_.copy(conversation, ids))};
}

void DocumentSession::beginStep(const std::string& group, double now) {
  document_.now = now;
  document_.beginStep(group);
}

void DocumentSession::removeConversation(const std::string& key) {
  report(palaver::removeConversation(document_, key));
}

void DocumentSession::duplicateConversation(const std::string& key, const std::string& newKey) {
  report(palaver::duplicateConversation(document_, key, newKey));
}

void DocumentSession::addElement(const std::string& conversation, const JsonPath& from) {
  report(document_.addElement(conversation, from));
}

void DocumentSession::addResponse(const std::string& conversation, const JsonPath& element, bool withFollowup) {
  report(document_.addResponse(conversation, element, withFollowup));
}

void DocumentSession::addMember(const std::string& conversation, const std::string& group) {
  report(document_.addMember(conversation, group));
}

void DocumentSession::link(const std::string& conversation, const JsonPath& path, const std::string& element) {
  report(relink(document_, conversation, path, element));
}

void DocumentSession::unlink(const std::string& conversation, const JsonPath& path) {
  report(relink(document_, conversation, path, std::nullopt));
}

void DocumentSession::removeResponse(const std::string& conversation, const JsonPath& path) {
  report(palaver::removeResponse(document_, conversation, path));
}

void DocumentSession::removeElements(const std::string& conversation, const Ids& ids) {
  report(document_.removeElements(conversation, ids));
}

void DocumentSession::paste(const std::string& conversation, const std::string& copied) {
  report(pasteUnplaced(document_, conversation, copied));
}

void DocumentSession::cancelStep() {
  document_.cancelStep();
  // The changes and those that take them back come to nothing.
  document_.takeChanges();
  document_.made.clear();
}

Json DocumentSession::endStep() {
  return {toJson([&](JsonOutput& json) {
    JsonObject outcome(json);
    outcome.add("canUndo", document_.canUndo()).add("canRedo", document_.canRedo());
    outcome.add("keys", std::exchange(document_.made, {})).add("changes", document_.takeChanges());
  })};
}

Json DocumentSession::undo() {
  document_.undo();
  return endStep();
}

Json DocumentSession::redo() {
  document_.redo();
  return endStep();
}

void DocumentSession::report(const Status& status) {
  if (!status.ok()) callbacks_->onRefusal({toJson(status.refusal())});
}

}  // namespace palaver
