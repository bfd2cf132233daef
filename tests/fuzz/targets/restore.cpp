#include <fstream>
#include <sstream>

#include "../exercise.h"

using namespace palaver;

namespace {

// The stories of the saves that are kept as fixtures, which are also this target's seeds.
std::shared_ptr<const Story> loadStory() {
  Loader loader;
  for (const char* name : {"ferry.json", "gift.json", "lock.yarn", "market.json", "market.yarn"}) {
    std::ostringstream text;
    text << std::ifstream(join({PALAVER_TESTS_FOLDER "/fixtures/saves/", name})).rdbuf();
    loader.addFile(name, text.str());
  }
  return loader.load().story;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const std::shared_ptr<const Story> kStory = loadStory();
  Engine engine;
  fuzz::require(kStory && engine.setStory(kStory).ok());
  std::string before;
  std::string after;
  Restored restored;
  fuzz::require(engine.save(before).ok());
  if (!engine.restore(fuzz::textOf(data, size), restored).ok()) {
    fuzz::require(engine.save(after).ok() && after == before);
    return 0;
  }
  fuzz::playOn(engine);
  // Whatever was taken in must go out again as a save that opens.
  fuzz::require(engine.setStory(kStory).ok());
  for (const Conversation& conversation : kStory->conversations.items) {
    if (engine.start(kStory->view(conversation.key)).ok()) fuzz::playOn(engine);
  }
  return 0;
}
