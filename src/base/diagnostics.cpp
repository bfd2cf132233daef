#include "base/diagnostics.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"

namespace palaver {

std::string Diagnostic::describe() const {
  return fill("{}:{}:{}: {}", {file, formatNumber(line), formatNumber(column), message});
}

bool isSameProblem(const Diagnostic& a, const Diagnostic& b) {
  return a.line == b.line && a.column == b.column && a.code == b.code && a.file == b.file;
}

void Diagnostics::add(Severity severity, const char* code, Place place, const char* form, Parts parts) {
  problems_.emplace_back(severity, code, place).message = fill(form, parts);
}

void Diagnostics::error(const char* code, Place place, const char* form, Parts parts) {
  if (errors_ < limits::kDiagnostics) add(Severity::Error, code, place, form, parts);
  if (errors_++ == limits::kDiagnostics) {
    add(Severity::Error, "too-many-errors", place, "Only the first 1,000 errors are listed.", {});
  }
}

void Diagnostics::warn(const char* code, Place place, const char* form, Parts parts) {
  if (warnings_++ < limits::kDiagnostics) add(Severity::Warning, code, place, form, parts);
}

bool Diagnostics::isOverfull(size_t parts, Place place) {
  if (parts > limits::kParts && !std::exchange(isOverfull_, true)) {
    error("too-large", place, "The story is past the limit of 4 million parts. Load it in chapters.");
  }
  return isOverfull_;
}

std::string_view Diagnostics::suggest(const NameIndex& names, std::string_view name) {
  constexpr size_t kMostSuggestions = 25;
  return suggestions_++ < kMostSuggestions ? names.nearest(name) : "";
}

List<Diagnostic> Diagnostics::locate(const List<SourceFile>& files) {
  PositionFinder finder(files);
  List<Diagnostic> located;
  Place lastPlace = kNone;
  // There are few problems, and picking the earliest each time is far less code to download than a sort.
  while (!problems_.empty()) {
    const auto first = std::ranges::min_element(problems_, {}, &Problem::place);
    // Two checks may catch the one mistake.
    if (first->place != lastPlace || first->code != located.back().code) {
      const Position at = finder.find(first->place);
      located.emplace_back(first->severity, first->code, std::string(at.file), at.line, at.column, first->message);
    }
    lastPlace = first->place;
    problems_.erase(first);
  }
  return located;
}

Status::Status(const char* code, const char* form, Parts parts, const List<Diagnostic>& diagnostics)
    : Status(code, form, parts) {
  refusal_->diagnostics = diagnostics;
}

Status::Status(const char* code, const char* form, Parts parts) : refusal_(new Refusal{code, fill(form, parts)}) {}

}  // namespace palaver
