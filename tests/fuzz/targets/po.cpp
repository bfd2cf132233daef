#include "../exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  constexpr std::string_view kShop = R"({"variables": {"gold": 2}, "start": "a", "elements": {"a": {
    "npc": "[b]Only[/b] {$gold}[action ring/]?",
    "character": {"yes": {"text": "Yes", "followup": "a"}, "no": {"text": "No", "if": false, "locked": "Shut"}}}}})";
  palaver::fuzz::loadAndPlay({{"shop.json", kShop}, {"de.po", palaver::fuzz::textOf(data, size)}});
  return 0;
}
