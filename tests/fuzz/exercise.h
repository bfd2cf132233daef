#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "formats/loader.h"
#include "runtime/engine.h"

namespace palaver::fuzz {

inline std::string_view textOf(const uint8_t* data, size_t size) { return {reinterpret_cast<const char*>(data), size}; }

inline void require(bool holds) {
  if (!holds) std::abort();
}

// Loads a story of these files. If it loads, plays it, saving and restoring on the way.
void loadAndPlay(std::initializer_list<std::pair<std::string, std::string_view>> files);

// Plays some conversations, barks and talks of a story. `isFromSource` adds what only a reader's stories promise.
void playStory(const std::shared_ptr<const Story>& story, bool isFromSource);

// Plays on for a few steps from wherever the engine is.
void playOn(Engine& engine, bool isFromSource = true);

// Reads any bytes as an image, after making its size and its checksum right so that the validator is reached, and plays
// it if it is taken. Returns whether it was.
bool playAsImage(std::string bytes);

}  // namespace palaver::fuzz
