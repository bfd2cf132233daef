#include "../exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  palaver::fuzz::loadAndPlay({{"a.talk", palaver::fuzz::textOf(data, size)}});
  return 0;
}
