#include "session/source_session.h"

#include <algorithm>

#include "base/limits.h"
#include "session/payloads.h"

namespace palaver {
namespace {

// JavaScript's sizes may not fit in 32 bits. Any past the limit is refused alike.
size_t clampSize(double size) { return static_cast<size_t>(std::clamp<double>(size, 0, limits::kFileBytes + 1)); }

}  // namespace

std::span<char> SourceSession::addFile(const std::string& name, double size) {
  return loader_.addFile(name, clampSize(size));
}

std::span<char> SourceSession::resizeFile(double size) { return loader_.resizeFile(clampSize(size)); }

Json SourceSession::load() {
  LoadResult loaded = loader_.load(engine_.signatures());
  Json warnings{toJson(loaded.diagnostics)};
  adopt(loaded);
  return warnings;
}

bool SourceSession::adopt(LoadResult& loaded) {
  return report(loaded.story ? engine_.setStory(loaded.story) : loaded.status());
}

}  // namespace palaver
