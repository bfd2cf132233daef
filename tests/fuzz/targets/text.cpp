#include "../exercise.h"
#include "base/json_output.h"

using namespace palaver;

// The input as a line, a condition, an assignment and an action, which reaches the markup and expression parsers
// without having to be good JSON first.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string text = toJson(fuzz::textOf(data, size));
  for (const std::string_view key : {"npc", "if", "set", "action"}) {
    fuzz::loadAndPlay({{"a.json", fill(R"({"start": "1", "elements": {"1": {"{}": {}}}})", {key, text})}});
  }
  return 0;
}
