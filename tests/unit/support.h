#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <string_view>

#include "formats/loader.h"
#include "runtime/engine.h"

namespace palaver::test {

inline LoadResult load(std::string_view text, std::string_view name = "a.json") {
  Loader loader;
  loader.addFile(name, text);
  return loader.load();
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
