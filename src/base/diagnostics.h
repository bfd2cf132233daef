#pragma once

#include <string>
#include <string_view>

#include "base/index.h"
#include "base/source.h"
#include "base/wording.h"

namespace palaver {

enum class Severity : uint8_t { Error, Warning };

// For passing a code on. Every code is a literal.
inline const char* literalOf(std::string_view code) { return code.data(); }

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
  void error(const char* code, Place place, const char* form, Parts parts = {});
  void warn(const char* code, Place place, const char* form, Parts parts = {});
  // What a name that `names` lacks was likely meant to be, if anything. Each search reads every name, so only the first
  // few are made.
  std::string_view suggest(const NameIndex& names, std::string_view name);
  // Reports a count that is past limits::kParts. From then on it returns true, and reading should stop.
  bool isOverfull(size_t parts, Place place);
  [[nodiscard]] bool hasErrors() const { return errors_ > 0; }
  // The problems in file order, with their positions.
  List<Diagnostic> locate(const List<SourceFile>& files);

 private:
  struct Problem {
    Severity severity;
    std::string_view code;
    Place place;
    std::string message;
  };

  void add(Severity severity, const char* code, Place place, const char* form, Parts parts);

  List<Problem> problems_;
  size_t errors_ = 0;
  size_t warnings_ = 0;
  size_t suggestions_ = 0;
  bool isOverfull_ = false;
};

// Why a call was refused. Such a call has changed nothing.
struct Refusal {
  std::string_view code;
  std::string message;
  List<Diagnostic> diagnostics;
};

#ifdef __clang__
// It then travels in a register, which is less code at every call.
#define PALAVER_IN_REGISTER [[clang::trivial_abi]]
#else
#define PALAVER_IN_REGISTER
#endif

class [[nodiscard]] PALAVER_IN_REGISTER Status {
 public:
  Status() = default;
  Status(const char* code, const char* form, Parts parts = {});
  Status(const char* code, const char* form, Parts parts, const List<Diagnostic>& diagnostics);
  Status(Status&& other) noexcept : refusal_(std::exchange(other.refusal_, nullptr)) {}
  Status& operator=(Status&& other) noexcept {
    std::swap(refusal_, other.refusal_);
    return *this;
  }
  ~Status() { delete refusal_; }

  [[nodiscard]] bool ok() const { return refusal_ == nullptr; }
  [[nodiscard]] const Refusal& refusal() const { return *refusal_; }

 private:
  Refusal* refusal_ = nullptr;
};

}  // namespace palaver
