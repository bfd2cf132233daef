#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <utility>

#include "support.h"

namespace palaver::test {
namespace {

// tests/transcripts/README.md describes the format.
class Player {
 public:
  explicit Player(const std::filesystem::path& path) {
    std::ifstream input(path);
    std::string section;
    std::vector<std::string> loadedFirst;
    for (std::string line; std::getline(input, line);) {
      if (!line.starts_with("=== ")) {
        sections_[section] += line + "\n";
        continue;
      }
      section = line.substr(4);
      if (section != "play" && section.find('/') == std::string::npos) loadedFirst.push_back(section);
    }
    settle(loadFiles(loadedFirst));
  }

  const std::string& expected() { return sections_["play"]; }

  std::string play() {
    std::istringstream script(expected());
    for (std::string line; std::getline(script, line);) {
      if (!line.starts_with("> ")) continue;
      out_ << line << '\n';
      std::istringstream stream(line.substr(2));
      std::string command;
      stream >> command;
      settle(call(command, {std::istream_iterator<std::string>(stream), {}}));
    }
    return out_.str();
  }

 private:
  Status call(const std::string& command, const std::vector<std::string>& args) {
    if (command == "start") return engine_.start(args.at(0));
    if (command == "advance") return engine_.advance();
    if (command == "choose") return engine_.choose(std::stod(args.at(0)));
    if (command == "load") return loadFiles(args);
    REQUIRE(command == "stop");
    engine_.stop();
    return {};
  }

  Status loadFiles(const std::vector<std::string>& names) {
    Loader loader;
    for (const std::string& name : names) loader.addFile(name, sections_.at(name));
    const LoadResult result = loader.load();
    if (result.story) engine_.setStory(result.story);
    printEvents();
    for (const Diagnostic& diagnostic : result.diagnostics) print(ErrorEvent{diagnostic});
    return result.status();
  }

  void settle(const Status& status) {
    if (!status.ok()) out_ << "refused " << status.refusal().code << '\n';
    printEvents();
  }

  void printEvents() {
    for (const Event& event : engine_.events()) std::visit([this](const auto& payload) { print(payload); }, event);
    engine_.clearEvents();
  }

  void print(const LineEvent& line) {
    out_ << "line " << line.id << (line.speaker.empty() ? "" : " ") << line.speaker << ": " << line.text << '\n';
  }
  void print(const ChoicesEvent& event) {
    std::string_view separator = "choices ";
    for (const Choice& choice : event.choices) out_ << std::exchange(separator, " | ") << choice.text;
    out_ << '\n';
  }
  void print(const PauseEvent& /*event*/) { out_ << "pause\n"; }
  void print(const ResumeEvent& /*event*/) { out_ << "resume\n"; }
  void print(const EndEvent& end) { out_ << "end " << end.conversation << ' ' << nameOf(end.reason) << '\n'; }
  void print(const ErrorEvent& error) {
    const Diagnostic& problem = error.diagnostic;
    out_ << (problem.severity == Severity::Error ? "error " : "warning ") << problem.code << ' ' << problem.file << ':'
         << problem.line << ':' << problem.column << '\n';
  }

  std::map<std::string, std::string> sections_;
  Engine engine_;
  std::ostringstream out_;
};

}  // namespace

TEST_CASE("every transcript plays as written") {
  size_t played = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(PALAVER_TESTS_FOLDER "/transcripts")) {
    if (entry.path().extension() != ".txt") continue;
    INFO(entry.path().string());
    Player player(entry.path());
    CHECK(player.play() == player.expected());
    ++played;
  }
  CHECK(played > 0);
}

}  // namespace palaver::test
