#pragma once

#include <memory>

#include "session/callbacks.h"
#include "tools/edit/speech_document.h"

namespace palaver {

// A speech file being edited, as JavaScript sees it. Its calls work as a Session's do.
class DocumentSession {
 public:
  using Ids = std::vector<std::string>;

  DocumentSession(const std::string& name, const std::string& text, std::unique_ptr<Callbacks> callbacks)
      : document_(name, text), callbacks_(std::move(callbacks)) {}

  Json outline();
  Json graph(const std::string& conversation);
  Json search(const std::string& text);
  Json references(const std::string& conversation, const Ids& ids);
  Json locate(uint32_t line, uint32_t column);
  Json copy(const std::string& conversation, const Ids& ids);

  // The edits between beginStep() and endStep() are one step of the history. After a refusal, the caller cancels the
  // step.
  void beginStep(const std::string& group, double now);
  void set(const JsonPath& path, const std::string& json) { report(document_.set(path, json)); }
  void remove(const JsonPath& path) { report(document_.remove(path)); }
  void move(const JsonPath& path, bool later) { report(document_.move(path, later)); }
  void addConversation(const std::string& key, const std::string& name) {
    report(document_.addConversation(key, name));
  }
  void removeConversation(const std::string& key);
  void duplicateConversation(const std::string& key, const std::string& newKey);
  void addElement(const std::string& conversation, const JsonPath& from);
  void addResponse(const std::string& conversation, const JsonPath& element, bool withFollowup);
  void addMember(const std::string& conversation, const std::string& group);
  void link(const std::string& conversation, const JsonPath& path, const std::string& element);
  void unlink(const std::string& conversation, const JsonPath& path);
  void removeResponse(const std::string& conversation, const JsonPath& path);
  void tidy(const std::string& conversation) { report(document_.unplace(conversation, {})); }
  void removeElements(const std::string& conversation, const Ids& ids);
  void paste(const std::string& conversation, const std::string& copied);
  void replaceText(const std::string& text) { document_.replaceText(text); }
  void cancelStep();
  Json endStep();

  Json undo();
  Json redo();

 private:
  void report(const Status& status);

  SpeechDocument document_;
  std::unique_ptr<Callbacks> callbacks_;
};

}  // namespace palaver
