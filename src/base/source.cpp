#include "base/source.h"

#include <algorithm>
#include <bit>

#include "base/text.h"

namespace palaver {

namespace {

constexpr uint32_t kBlockPlaces = 32;

uint32_t continuationsBefore(const std::vector<SourceMap::Continuations>& blocks, Place place) {
  const auto after = std::ranges::upper_bound(blocks, place, {}, &SourceMap::Continuations::start);
  if (after == blocks.begin()) return 0;
  const auto [start, bits, before] = after[-1];
  return before + std::popcount(place - start < kBlockPlaces ? bits & ((1U << (place - start)) - 1) : bits);
}

SourceMap::File fileOf(const std::vector<SourceMap::File>& files, Place place) {
  const auto after = std::ranges::upper_bound(files, place, {}, &SourceMap::File::start);
  return after == files.begin() ? SourceMap::File{} : after[-1];
}

std::string_view baseNameOf(const std::string_view& name) { return name.substr(name.find_last_of("/\\") + 1); }

}  // namespace

std::string_view stemOf(const std::string_view& name) {
  return baseNameOf(name).substr(0, baseNameOf(name).rfind('.'));
}

bool hasExtension(const std::string_view& name, const char* extension) {
  const std::string_view base = baseNameOf(name);
  return equalsIgnoringCase(base.substr(std::min(stemOf(name).size() + 1, base.size())), extension);
}

std::string_view SourceFile::text() const { return withoutByteOrderMarks({bytes.get(), size}); }

void SourceFile::allocate(size_t capacity, const std::string_view& content) {
  auto fresh = std::make_unique_for_overwrite<char[]>(capacity);  // NOLINT(modernize-avoid-c-arrays)
  size = content.copy(fresh.get(), capacity);
  bytes = std::move(fresh);
}

void SourceMap::add(const SourceFile& file) {
  files.push_back({names.add(file.name), file.start});
  unindexed_.push_back(file);
}

void SourceMap::index() const {
  std::call_once(indexed_, [this] {
    for (const SourceFile& file : unindexed_) {
      const std::string_view text = file.text();
      for (size_t at = 0; (at = findAny(text, "\n\r", at)) < text.size();) {
        at += startsWith(text.substr(at), "\r\n") ? 2 : 1;
        lineStarts.push_back(file.start + static_cast<Place>(at));
      }
      indexContinuations(text, file.start);
    }
    unindexed_.clear();
  });
}

void SourceMap::indexContinuations(const std::string_view& text, Place start) const {
  for (size_t offset = findNonAscii(text); offset < text.size(); ++offset) {
    if (!isUtf8Continuation(text[offset])) {
      if (static_cast<int8_t>(text[offset]) >= 0) offset = findNonAscii(text, offset) - 1;
      continue;
    }
    const Place place = start + static_cast<Place>(offset);
    if (continuations.empty() || place - continuations.back().start >= kBlockPlaces) {
      continuations.push_back({place, 0, continuationsBefore(continuations, place)});
    }
    continuations.back().bits |= 1U << (place - continuations.back().start);
  }
}

std::string_view SourceMap::fileAt(Place place) const { return names[fileOf(files, place).name]; }

Position SourceMap::find(Place place) const {
  index();
  const File file = fileOf(files, place);
  const auto firstLine = std::ranges::upper_bound(lineStarts, file.start);
  const auto nextLine = std::ranges::upper_bound(lineStarts, place);
  const Place lineStart = nextLine > firstLine ? nextLine[-1] : file.start;
  const uint32_t skipped = continuationsBefore(continuations, place) - continuationsBefore(continuations, lineStart);
  return {names[file.name], static_cast<uint32_t>(nextLine - firstLine) + 1, place - lineStart - skipped + 1};
}

}  // namespace palaver
