#include "../exercise.h"
#include "tools/edit/graph_edits.h"
#include "tools/edit/speech_views.h"

#include <vector>

using namespace palaver;

// Edits to any file that is valid JSON must leave it so, and undoing them must give the same bytes back.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (findInvalidUtf8(fuzz::textOf(data, size)) != std::string_view::npos) return 0;
  SpeechDocument document("a.json", fuzz::textOf(data, size));
  const std::string original = document.text();
  toJson([&](JsonOutput& json) { writeOutline(json, document); });
  toJson([&](JsonOutput& json) { writeLocation(json, document, 2, 9); });
  if (document.patterns().empty()) return 0;

  const std::string key = document.patterns().front().key;
  toJson([&](JsonOutput& json) { writeGraph(json, document, key); });
  const std::vector<WrittenElement> elements = document.pattern(key)->elements;
  const std::vector<std::string> ids{elements.empty() ? "" : std::string(elements.front().id)};
  const JsonPath path = elements.empty() ? JsonPath{"name"} : document.json().pathOf(elements.front().value);
  const auto edit = [&](auto change) {
    document.beginStep("");
    if (!change().ok()) document.cancelStep();
    fuzz::require(document.json().isValid());
  };
  edit([&] { return document.set(path / "tags", R"(["a", {"b": 1}])"); });
  edit([&] { return document.addResponse(key, path, true); });
  edit([&] { return document.move(path, true); });
  edit([&] { return pasteUnplaced(document, key, document.copy(key, ids)); });
  edit([&] { return document.addMember(key, ids.front()); });
  edit([&] { return relink(document, key, path / "followup", ids.front()); });
  edit([&] { return removeResponse(document, key, path / "character" / "1"); });
  edit([&] { return document.remove(path / "npc"); });
  edit([&] { return document.removeElements(key, ids); });
  while (document.undo()) continue;
  fuzz::require(document.text() == original);
  return 0;
}
