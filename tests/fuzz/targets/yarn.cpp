#include "../exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  palaver::fuzz::loadAndPlay({{"a.yarn", palaver::fuzz::textOf(data, size)}});
  return 0;
}
