#pragma once

#include <functional>

#include "session/source_session.h"
#include "tools/rehearsal.h"
#include "tools/strings/string_table.h"

namespace palaver {

// A session with the writer's tools.
class ToolSession : public SourceSession {
 public:
  using SourceSession::SourceSession;

  // These three read the files that have been added, and leave the engine's own story as it is.
  // No moves means no playtest.
  Json check(double moves, double megabytes, double seed, const std::function<void(double)>& progress);
  Json survey(const std::string& mappedFile);
  // A file past the limit is for a load to refuse.
  bool isOtherJson();

  [[nodiscard]] Json updateStrings(const std::vector<OldEntry>& entries) const;
  [[nodiscard]] Json fixedAnswers() const;
  void rehearse(const std::vector<uint32_t>& luck);

 private:
  std::optional<Rehearsal> rehearsal_;
};

}  // namespace palaver
