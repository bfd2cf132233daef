#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/index.h"
#include "base/source.h"

namespace palaver {

enum class Severity : uint8_t { Error, Warning };

// The parts of a sentence, joined only if it is reported.
using Message = std::initializer_list<std::string_view>;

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

// Collects the problems of one load.
class Diagnostics {
 public:
  void error(std::string_view code, Place place, Message message);
  void warn(std::string_view code, Place place, Message message);
  // ` Did you mean …?` for a name that `names` lacks. Each search reads every name, so only the first few are made.
  std::string suggest(const NameIndex& names, std::string_view name);
  [[nodiscard]] bool hasErrors() const { return errors_ > 0; }
  // The problems in file order, with their positions.
  std::vector<Diagnostic> locate(const std::vector<SourceFile>& files);

 private:
  struct Problem {
    Severity severity;
    std::string_view code;
    Place place;
    std::string message;
  };

  std::vector<Problem> problems_;
  size_t errors_ = 0;
  size_t warnings_ = 0;
  size_t suggestions_ = 0;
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
  Status(std::string_view code, Message message, std::vector<Diagnostic> diagnostics = {});
  [[nodiscard]] bool ok() const { return !refusal_; }
  [[nodiscard]] const Refusal& refusal() const { return *refusal_; }

 private:
  std::unique_ptr<Refusal> refusal_;
};

}  // namespace palaver
