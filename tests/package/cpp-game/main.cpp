// A game that owns its loop and draws the conversation itself: in a terminal, or in a page through Emscripten.
#include <cstdio>
#include <string>
#include <utility>

#include "formats/loader.h"
#include "runtime/engine.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#endif

namespace {

constexpr std::string_view kStory = R"(title: ferryman
---
<<declare $gold = 0>>
Ferryman: Crossing?
-> How much?
    Ferryman: More than your {$gold} coins.
-> Not today.
===
)";

void say(std::string_view label, std::string_view text) {
  std::puts((std::string(label) + ": " + std::string(text)).c_str());
}

bool succeeded(const palaver::Status& status) {
  if (!status.ok()) say("Refused", status.refusal().message);
  return status.ok();
}

class Game {
 public:
  bool load() {
    palaver::Loader loader;
    loader.addFile("ferry.yarn", kStory);
    const palaver::LoadResult loaded = loader.load();
    if (!succeeded(loaded.status()) || !succeeded(engine_.setStory(loaded.story))) return false;
    say("Keys", "T talks, a digit responds, a full stop goes on");
    return succeeded(engine_.set("gold", palaver::Value::ofNumber(3)));
  }

  void press(int key) { key_ = key; }

  void frame() {
    const int key = std::exchange(key_, 0);
    if (key == 't' || key == 'T') show(engine_.start("ferryman"));
    if (key == '.') show(engine_.advance());
    if (key >= '1' && key <= '9') show(engine_.choose(key - '1'));
  }

 private:
  // A call leaves its events to be read once it has returned.
  void show(const palaver::Status& status) {
    if (!succeeded(status)) return;
    for (const palaver::Event& event : engine_.events()) {
      if (const auto* line = std::get_if<palaver::LineEvent>(&event)) say(line->speaker, line->text);
      if (const auto* menu = std::get_if<palaver::ChoicesEvent>(&event)) {
        int number = 0;
        for (const palaver::Choice& choice : menu->choices) say(std::to_string(++number), choice.text);
      }
      if (std::holds_alternative<palaver::PauseEvent>(event)) say("Game", "paused");
      if (std::holds_alternative<palaver::ResumeEvent>(event)) say("Game", "resumed");
    }
  }

  palaver::Engine engine_;
  int key_ = 0;
};

}  // namespace

int main() {
  // In a page, the loop goes on after main() has returned.
  static Game game;
  if (!game.load()) return 1;
#ifdef __EMSCRIPTEN__
  const auto onKey = [](int, const EmscriptenKeyboardEvent* event, void*) {
    game.press(static_cast<int>(event->charCode));
    return true;
  };
  emscripten_set_keypress_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, false, onKey);
  emscripten_set_main_loop([] { game.frame(); }, 0, false);
#else
  for (int key = std::getchar(); key != EOF; key = std::getchar()) {
    game.press(key);
    game.frame();
  }
#endif
}
