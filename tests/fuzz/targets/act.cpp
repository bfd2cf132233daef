#include "../exercise.h"

// The input is the entries, as it is the brackets around them that make a file an act.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  palaver::fuzz::loadAndPlay({{"a.json", palaver::fill("[{}]", {palaver::fuzz::textOf(data, size)})}});
  return 0;
}
