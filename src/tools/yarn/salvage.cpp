#include "tools/yarn/salvage.h"

#include <algorithm>
#include <map>
#include <set>

#include "formats/scanner.h"

namespace palaver {
namespace {

// A Yarn file from which lines can be blanked.
class Script {
 public:
  explicit Script(const SourceFile& file) : text(file.text()) {
    bool isInBody = false;
    nodeStarts_.push_back(0);
    for (size_t start = 0; start < text.size();) {
      const size_t end = findAny(text, "\r\n", start);
      const std::string_view content = trimAnySpace(std::string_view(text).substr(start, end - start));
      const bool isLast = startsWith(content, "===");
      const bool declares = std::ranges::any_of(std::array{"<<declare", "<<enum", "<<case", "<<endenum"},
                                                [&](const char* word) { return startsWith(content, word); });
      lines_.push_back({start, end, nextIndex(nodeStarts_) - 1, isInBody && !isLast, declares});
      isInBody = !isLast && (isInBody || startsWith(content, "---"));
      if (isLast) nodeStarts_.push_back(nextIndex(lines_));
      start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    nodeStarts_.push_back(nextIndex(lines_));
    attempts_.resize(nodeStarts_.size());
  }

  // Lines are counted from 1.
  void leaveOut(const std::set<uint32_t>& faulty, std::string& leftOut) {
    std::set<Index> nodes;
    for (const uint32_t number : lines_.empty() ? std::set<uint32_t>() : faulty) {
      const Line& line = lines_[std::min<size_t>(number, lines_.size()) - 1];
      if (line.isInBody) blank(line, leftOut);
      nodes.insert(line.node);
    }
    for (const Index node : nodes) {
      const int attempt = attempts_[node]++;
      for (Index index = nodeStarts_[node]; attempt > 0 && index < nodeStarts_[node + 1]; ++index) {
        // Other nodes may need what it declares.
        if (attempt > 1 || (lines_[index].isInBody && !lines_[index].declares)) blank(lines_[index], leftOut);
      }
    }
  }

  std::string text;

 private:
  struct Line {
    size_t start;
    size_t end;
    Index node;
    bool isInBody;
    bool declares;
  };

  // A line of spaces under an option would be an error of its own, so it becomes a comment.
  void blank(const Line& line, std::string& leftOut) {
    const size_t size = line.end - line.start;
    leftOut.append(text, line.start, size).push_back('\n');
    text.replace(line.start, size, size, size > 1 ? '/' : ' ');
  }

  std::vector<Line> lines_;
  std::vector<Index> nodeStarts_;
  std::vector<int> attempts_;
};

}  // namespace

Salvage salvage(const LoadResult& failed, std::span<const FunctionSignature> functions) {
  // Leaving out a declaration can put errors into other nodes, which then have their own three attempts.
  constexpr int kMostRounds = 6;
  Salvage result;
  std::map<std::string_view, Script> scripts;
  for (const SourceFile& file : failed.files) {
    if (dialectOf(file.name) == Dialect::Yarn) scripts.emplace(file.name, file);
  }
  for (int round = 0; round < kMostRounds && !result.loaded.story; ++round) {
    std::map<std::string, std::set<uint32_t>> faulty;
    for (const Diagnostic& error : (round == 0 ? failed : result.loaded).diagnostics) {
      if (error.severity != Severity::Error) continue;
      if (!scripts.contains(error.file) || isOneOf(error.code, {"too-large", "too-many-errors", "invalid-utf8"}))
        return {};
      faulty[error.file].insert(error.line);
    }
    for (const auto& [name, lines] : faulty) scripts.at(name).leaveOut(lines, result.leftOut);
    Loader loader;
    for (const SourceFile& file : failed.files) {
      const auto script = scripts.find(file.name);
      loader.addFile(file.name, script == scripts.end() ? file.text() : script->second.text);
    }
    result.loaded = loader.load(functions);
  }
  return result;
}

bool Salvage::holdsForWhole(const Finding& finding) const {
  const auto& [severity, code, file, line, column, message] = finding.diagnostic;
  // These say that something is not there, and it may be among what was left out.
  if (isOneOf(code, {"trap", "no-ending", "unreachable", "unknown-conversation", "unknown-rename", "unknown-visit",
                     "stale-translation"}))
    return false;
  // Play may have gone another way, with a variable set or a jump taken.
  if (finding.replay && leftOut.find("<<") != std::string::npos) return false;
  bool namesVariable = false;
  for (Scanner scanner(message, 0); !scanner.atEnd(); ++scanner.offset) {
    const std::string_view name = scanner.take("$") ? scanner.takeName() : "";
    if (!name.empty() && leftOut.find(join({"$", name})) != std::string::npos) return false;
    namesVariable |= !name.empty();
  }
  return namesVariable || code != "never-played";
}

}  // namespace palaver
