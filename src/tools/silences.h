#pragma once

#include <set>

#include "formats/loader.h"

namespace palaver {

// The findings that a writer has said not to be told of, with `palaver-ignore CODE` in a comment. One after something
// else is for its own line, and one by itself is for the next.
class Silences {
 public:
  explicit Silences(const LoadResult& loaded);

  [[nodiscard]] bool cover(const Diagnostic& finding) const {
    return silenced_.contains({finding.file, finding.line, finding.code});
  }

 private:
  std::set<std::tuple<std::string_view, uint32_t, std::string_view>> silenced_;
};

}  // namespace palaver
