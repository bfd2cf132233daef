#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <utility>

#include <bit>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

#include "base/json.h"
#include "base/json_output.h"
#include "support.h"

namespace palaver::test {
namespace {

Value parseValue(const std::vector<std::string>& words, size_t first) {
  std::string text;
  for (size_t i = first; i < words.size(); ++i) text += (i > first ? " " : "") + words[i];

  Diagnostics diagnostics;
  JsonDocument document;
  REQUIRE(document.parse(text, 0, diagnostics));
  return document.root().asValue();
}

// tests/transcripts/README.md describes the format.
class Player {
 public:
  Player(const std::filesystem::path& path, bool usesImage) : usesImage_(usesImage) {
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
    settle(engine_.defineFunction({"twice"}, [](std::span<const Value> arguments, Value& result) {
      result = Value::ofNumber(2 * arguments.front().number);
      return Status();
    }));
    settle(engine_.defineFunction({"broken"},
                                  [](auto /*arguments*/, Value& /*result*/) { return Status("", "on purpose"); }));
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
    if (command == "reveal") return engine_.reveal(std::stoul(args.at(0)));
    if (command == "timeOut") return engine_.timeOut();
    if (command == "stop") return engine_.stop();
    if (command == "resolve") return engine_.finishAction(slowTicket_, parseValue(args, 0));
    if (command == "reject") return engine_.failAction(slowTicket_, "on purpose");
    if (command == "set") return engine_.set(args.at(0), parseValue(args, 1));
    if (command == "save") return engine_.save(saved_);
    if (command == "restore") return restore();
    Status status;
    if (command == "get") {
      Value value;
      status = engine_.get(args.at(0), value);
      if (status.ok()) out_ << toJson(value) << '\n';
    } else if (command == "back") {
      bool went = false;
      status = engine_.back(went);
      if (!went) out_ << "stayed\n";
    } else {
      REQUIRE(command == "watch");
      engine_.watchChanges(true);
    }
    return status;
  }

  Status restore() {
    Restored restored;
    Status status = engine_.restore(saved_, restored);
    printEvents();
    out_ << wordFor(kOutcomeNames, restored.outcome);
    for (const SaveNote& note : restored.notes) out_ << ' ' << note.code;
    out_ << '\n';
    return status;
  }

  Status loadFiles(const std::vector<std::string>& names) {
    Loader loader;
    for (const std::string& name : names) loader.addFile(name, sections_.at(name));
    const LoadResult result = loader.load(engine_.signatures());
    if (result.story) REQUIRE(engine_.setStory(usesImage_ ? throughImage(*result.story) : result.story).ok());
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
    if (quickTicket_ != 0) settle(engine_.finishAction(std::exchange(quickTicket_, 0), {}));
  }

  void print(const LineEvent& line) {
    out_ << "line " << line.id << (line.speaker.empty() ? "" : " ") << line.speaker << (line.face.empty() ? "" : "/")
         << line.face << ": " << line.text << '\n';
  }
  void print(const ChoicesEvent& event) {
    std::string_view separator = "choices ";
    for (const Choice& choice : event.choices) {
      out_ << std::exchange(separator, " | ") << choice.text << (choice.picked ? " (picked)" : "");
      if (!choice.enabled) out_ << " (locked" << (choice.reason.empty() ? "" : ": ") << choice.reason << ')';
    }
    out_ << '\n';
  }
  void print(const ActionEvent& action) {
    std::string_view separator;
    out_ << "action " << action.name << " [";
    for (const Value& argument : action.arguments) out_ << std::exchange(separator, ",") << toJson(argument);
    out_ << "]: " << action.text << '\n';
    if (action.ticket != 0) (action.name.starts_with("slow") ? slowTicket_ : quickTicket_) = action.ticket;
  }
  void print(const StageEvent& stage) {
    const StageView& view = stage.view;
    out_ << "stage" << (stage.fade == Fade::In ? " fade-in" : "") << (stage.fade == Fade::Out ? " fade-out" : "")
         << (view.dark ? " dark" : "");
    if (!view.background.empty()) out_ << " in=" << view.background;
    if (view.box != BoxPosition::Default) out_ << " box=" << wordFor(kBoxPositionNames, view.box);
    for (const Actor& actor : view.actors) {
      out_ << ' ' << wordFor(kSideNames, actor.side) << '=' << actor.id << ':' << actor.face
           << (actor.speaking ? "*" : "");
    }
    if (!view.musicUrl.empty()) out_ << " music=" << view.musicUrl << (view.musicPaused ? " paused" : "");
    for (const AssetView& sound : stage.sounds) out_ << " sound=" << sound.name;
    out_ << '\n';
    if (stage.ticket != 0) quickTicket_ = stage.ticket;
  }
  void print(const BubbleEvent& event) { out_ << "bubble " << event.npc << '\n'; }
  void print(const ChangeEvent& change) { out_ << "change " << change.name << ' ' << toJson(change.value) << '\n'; }
  void print(const PauseEvent& /*event*/) { out_ << "pause\n"; }
  void print(const ResumeEvent& /*event*/) { out_ << "resume\n"; }
  void print(const EndEvent& end) {
    out_ << "end " << end.conversation << ' ' << wordFor(kEndReasonNames, end.reason) << '\n';
  }
  void print(const ErrorEvent& error) {
    const Diagnostic& problem = error.diagnostic;
    out_ << (problem.severity == Severity::Error ? "error " : "warning ") << problem.code << ' ' << problem.file << ':'
         << problem.line << ':' << problem.column << '\n';
  }

  bool usesImage_;
  std::map<std::string, std::string> sections_;
  Engine engine_{std::bit_cast<uint64_t>(1.0)};
  uint32_t quickTicket_ = 0;
  uint32_t slowTicket_ = 0;
  std::string saved_;
  std::ostringstream out_;
};

}  // namespace

TEST_CASE("every transcript plays as written, from its sources and from its image") {
  const bool usesImage = GENERATE(false, true);
  CAPTURE(usesImage);
  size_t played = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(PALAVER_TESTS_FOLDER "/transcripts")) {
    if (entry.path().extension() != ".txt") continue;
    INFO(entry.path().string());
    Player player(entry.path(), usesImage);
    CHECK(player.play() == player.expected());
    ++played;
  }
  CHECK(played > 0);
}

}  // namespace palaver::test
