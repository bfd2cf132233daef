#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <string_view>

#include "formats/loader.h"
#include "runtime/engine.h"
#include "story/image/image.h"

namespace palaver::test {

inline LoadResult load(std::string_view text, std::string_view name = "a.json") {
  Loader loader;
  loader.addFile(name, text);
  return loader.load();
}

// The story as it is once its image has been written and read again.
inline std::shared_ptr<const Story> throughImage(const Story& story) {
  std::shared_ptr<const Story> read;
  const Status status = readImage(writeImage(story), read);
  if (!status.ok()) FAIL(status.refusal().message);
  return read;
}

inline std::shared_ptr<const Story> storyOf(std::string_view text, std::string_view name = "a.json") {
  const LoadResult result = load(text, name);
  if (!result.story) FAIL(result.status().refusal().message);
  return result.story;
}

// Each diagnostic as `code line:column`, joined with ", ".
inline std::string problemsIn(std::string_view text, std::string_view name = "a.json") {
  std::string problems;
  for (const Diagnostic& diagnostic : load(text, name).diagnostics) {
    if (!problems.empty()) problems += ", ";
    problems += fill("{} {}:{}", {diagnostic.code, formatNumber(diagnostic.line), formatNumber(diagnostic.column)});
  }
  return problems;
}

// Whether the first diagnostic's message has these words.
inline bool says(std::string_view text, std::string_view words, std::string_view name = "a.json") {
  const LoadResult result = load(text, name);
  const std::string message = result.diagnostics.empty() ? "no diagnostic" : result.diagnostics.front().message;
  UNSCOPED_INFO(message);
  return message.find(words) != std::string::npos;
}

}  // namespace palaver::test
