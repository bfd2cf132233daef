#include "base/diagnostics.h"

#include <algorithm>

#include "base/limits.h"
#include "base/number.h"
#include "base/text.h"

namespace palaver {

std::string Diagnostic::describe() const {
  return fill("{}:{}:{}: {}", {file, formatNumber(line), formatNumber(column), message});
}

bool isSameProblem(const Diagnostic& a, const Diagnostic& b) {
  return a.line == b.line && a.column == b.column && a.code == b.code && a.file == b.file;
}

void Diagnostics::insert(Severity severity, const char* code, Place place, const char* form, const Parts& parts) {
  problems_.insert(std::ranges::upper_bound(problems_, place, {}, &Problem::place),
                   {severity, code, place, fill(form, parts)});
}

void Diagnostics::add(Severity severity, const char* code, Place place, const char* form, const Parts& parts) {
  severity == Severity::Error ? error(code, place, form, parts) : warn(code, place, form, parts);
}

void Diagnostics::error(const char* code, Place place, const char* form, const Parts& parts) {
  if (errors_ < limits::kDiagnostics) insert(Severity::Error, code, place, form, parts);
  if (errors_++ == limits::kDiagnostics) {
    insert(Severity::Error, "too-many-errors", place, "Only the first 1,000 errors are listed.", {});
  }
}

void Diagnostics::warn(const char* code, Place place, const char* form, const Parts& parts) {
  if (warnings_++ < limits::kDiagnostics) insert(Severity::Warning, code, place, form, parts);
}

bool Diagnostics::isOverfull(size_t parts, Place place) {
  if (parts > limits::kParts && !std::exchange(isOverfull_, true)) {
    error("too-large", place, "The story is past the limit of 4 million parts. Load it in chapters.");
  }
  return isOverfull_;
}

bool Diagnostics::maySuggest() {
  constexpr size_t kMostSuggestions = 25;
  return suggestions_++ < kMostSuggestions;
}

std::string_view Diagnostics::suggest(const NameMap& names, const std::string_view& name) {
  return maySuggest() ? nearestName(names, name) : "";
}

std::vector<Diagnostic> Diagnostics::locate(const SourceMap& sources) const {
  std::vector<Diagnostic> located;
  Place lastPlace = kNone;
  for (const Problem& problem : problems_) {
    // Two checks may catch the one mistake.
    if (std::exchange(lastPlace, problem.place) == problem.place && problem.code == located.back().code && !keepsAll)
      continue;
    const Position at = sources.find(problem.place);
    located.push_back({problem.severity, problem.code, std::string(at.file), at.line, at.column, problem.message});
  }
  return located;
}

Status::Status(const char* code, const char* form, const Parts& parts) : Status(Refusal{code, fill(form, parts)}) {}

}  // namespace palaver
