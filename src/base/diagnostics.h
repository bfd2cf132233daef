#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "base/source.h"
#include "base/spelling.h"
#include "base/wording.h"

namespace palaver {

enum class Severity : uint8_t { Error, Warning };

// For passing a code on. Every code is a literal.
inline const char* literalOf(const std::string_view& code) { return code.data(); }

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string_view code;
  std::string file;
  uint32_t line = 1;
  uint32_t column = 1;
  std::string message;

  // `file:line:column: message`
  [[nodiscard]] std::string describe() const;
};

bool isSameProblem(const Diagnostic& a, const Diagnostic& b);

// Collects the problems of one load. A message is a form and its parts, as for fill().
class Diagnostics {
 public:
  void add(Severity severity, const char* code, Place place, const char* form, const Parts& parts = {});
  void error(const char* code, Place place, const char* form, const Parts& parts = {});
  void warn(const char* code, Place place, const char* form, const Parts& parts = {});
  // What a name that `names` lacks was likely meant to be, if anything. Each search reads every name, so only the first
  // few are made.
  std::string_view suggest(const NameMap& names, const std::string_view& name);
  // The same among any names, which `offer` gives to a NearestName one by one.
  template <std::invocable<NearestName&> Offer>
  std::string_view suggest(Offer offer, const std::string_view& name) {
    NearestName nearest(name);
    if (maySuggest()) offer(nearest);
    return nearest.best();
  }
  // Reports a count that is past limits::kParts. From then on it returns true, and reading should stop.
  bool isOverfull(size_t parts, Place place);
  [[nodiscard]] bool hasErrors() const { return errors_ > 0; }
  // The problems in file order, with their positions.
  std::vector<Diagnostic> locate(const SourceMap& sources) const;

  // If not, of several problems with the same place and code only the first is listed.
  bool keepsAll = false;

 private:
  struct Problem {
    Severity severity;
    std::string_view code;
    Place place;
    std::string message;
  };

  bool maySuggest();
  void insert(Severity severity, const char* code, Place place, const char* form, const Parts& parts);

  // In the order of their places.
  std::vector<Problem> problems_;
  size_t errors_ = 0;
  size_t warnings_ = 0;
  size_t suggestions_ = 0;
  bool isOverfull_ = false;
};

// Why a call was refused. Such a call has changed nothing.
struct Refusal {
  std::string_view code;
  std::string message;
  std::vector<Diagnostic> diagnostics;
};

class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(const char* code, const char* form, const Parts& parts = {});
  explicit Status(Refusal refusal) : refusal_(std::make_unique<Refusal>(std::move(refusal))) {}

  [[nodiscard]] bool ok() const { return refusal_ == nullptr; }
  [[nodiscard]] const Refusal& refusal() const { return *refusal_; }

 private:
  std::unique_ptr<Refusal> refusal_;
};

}  // namespace palaver
