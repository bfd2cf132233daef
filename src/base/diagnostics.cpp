#include "base/diagnostics.h"

#include <algorithm>

#include "base/limits.h"
#include "base/spelling.h"
#include "base/text.h"

namespace palaver {

std::string Diagnostic::describe() const {
  return join({file, ":", formatNumber(line), ":", formatNumber(column), ": ", message});
}

bool isSameProblem(const Diagnostic& a, const Diagnostic& b) {
  return a.line == b.line && a.column == b.column && a.code == b.code && a.file == b.file;
}

void Diagnostics::error(std::string_view code, Place place, Message message) {
  if (errors_ < limits::kDiagnostics) problems_.push_back({Severity::Error, code, place, join(message)});
  if (errors_++ == limits::kDiagnostics) {
    problems_.push_back({Severity::Error, "too-many-errors", place, "Only the first 1,000 errors are listed."});
  }
}

void Diagnostics::warn(std::string_view code, Place place, Message message) {
  if (warnings_++ < limits::kDiagnostics) problems_.push_back({Severity::Warning, code, place, join(message)});
}

std::string Diagnostics::suggest(const NameIndex& names, std::string_view name) {
  constexpr size_t kMostSuggestions = 25;
  return suggestions_++ < kMostSuggestions ? didYouMean(names.nearest(name)) : "";
}

std::vector<Diagnostic> Diagnostics::locate(const std::vector<SourceFile>& files) {
  PositionFinder finder(files);
  std::vector<Diagnostic> located;
  Place lastPlace = kNone;
  // There are few problems, and picking the earliest each time is far less code to download than a sort.
  while (!problems_.empty()) {
    const auto first = std::ranges::min_element(problems_, {}, &Problem::place);
    // Two checks may catch the one mistake.
    if (first->place != lastPlace || first->code != located.back().code) {
      const Position at = finder.find(first->place);
      located.push_back({first->severity, first->code, std::string(at.file), at.line, at.column, first->message});
    }
    lastPlace = first->place;
    problems_.erase(first);
  }
  return located;
}

Status::Status(std::string_view code, Message message, std::vector<Diagnostic> diagnostics)
    : refusal_(std::make_unique<Refusal>(Refusal{code, join(message), std::move(diagnostics)})) {}

}  // namespace palaver
