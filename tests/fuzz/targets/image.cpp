#include "../exercise.h"

using namespace palaver;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  fuzz::playAsImage(std::string(fuzz::textOf(data, size)));
  return 0;
}
