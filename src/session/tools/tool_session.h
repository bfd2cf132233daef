#pragma once

#include <functional>

#include "session/source_session.h"
#include "tools/rehearsal.h"
#include "tools/route_walk.h"
#include "tools/start_point.h"
#include "tools/strings/string_table.h"

namespace palaver {

// A session with the writer's tools.
class ToolSession : public SourceSession {
 public:
  ToolSession(double seed, std::unique_ptr<Callbacks> callbacks) : SourceSession(seed, std::move(callbacks)) {}

  // These three read the files that have been added, and leave the engine's own story as it is.
  // No moves means no playtest. The report has the verdict on the line at a position, if there is one.
  Json check(double moves, double megabytes, double seed, const std::function<void(double)>& progress,
             const std::string& file, uint32_t line, uint32_t column, bool searchesAll);
  Json survey(const std::string& mappedFile);
  // A file past the limit is for a load to refuse.
  bool isOtherJson();

  // The same as load(), but it leaves out the lines of Yarn that have errors, and lists those.
  Json loadAsFarAsItGoes();
  [[nodiscard]] Json updateStrings(const std::vector<OldEntry>& entries, const std::vector<std::string>& files) const;
  [[nodiscard]] Json importYarnStrings(const std::vector<std::string>& ids,
                                       const std::vector<std::string>& texts) const;
  [[nodiscard]] Json fixedAnswers() const;
  // Of the engine's story. The bytes last until the next call of this.
  std::span<char> writeImage();
  void rehearse(const std::vector<uint32_t>& outcomes);

  // See RouteWalk. There is one walk at a time.
  void beginWalk(const std::vector<std::string>& starts, const std::vector<uint32_t>& choices,
                 const std::vector<uint32_t>& leaves);
  [[nodiscard]] Json nextMove() const;
  void makeMove(const std::string& kind, const std::string& key, uint32_t choice);
  [[nodiscard]] Json playedRoute() const;
  [[nodiscard]] Json remainingRoute() const;

  // See StartPoint. There is one at a time.
  void pinStart(const std::string& key, const std::string& element);
  void startAtPin();

  // Reads the files that have been added as the story that was released, for the next two. No files is no such story.
  void loadReleased();
  // These two read the files that have been added.
  Json checkPatch();
  Json tag(double seed);

 private:
  bool adopt(LoadResult& loaded) override;

  // Of the engine's story.
  LoadResult loaded_{engine_.context().story};
  bool isPartial_ = false;
  std::optional<Rehearsal> rehearsal_;
  std::string image_;
  RouteWalk walk_;
  std::optional<StartPoint> pin_;
  std::shared_ptr<const Story> released_;
};

}  // namespace palaver
