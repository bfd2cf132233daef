#pragma once

#include <string_view>

#include "base/index.h"
#include "base/names.h"
#include "base/text.h"
#include "base/text_store.h"

namespace palaver {

// When each NPC may next do each of its routines. They go by name, so they outlast the NPC's removal and a reload.
class Cooldowns {
 public:
  struct Entry {
    // The NPC's id, a zero byte, and the routine's name.
    std::string_view name;
    double readyAt = 0;

    [[nodiscard]] std::string_view npc() const { return name.substr(0, name.rfind('\0')); }
    [[nodiscard]] std::string_view routine() const { return name.substr(name.rfind('\0') + 1); }
  };

  // In milliseconds. Zero if it is ready.
  [[nodiscard]] double remaining(std::string_view npc, std::string_view routine) const;
  void start(std::string_view npc, std::string_view routine, double duration);
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_.items; }

  // Milliseconds of play, which stands still during a conversation.
  double now = 0;

 private:
  void dropExpired();

  Named<Entry> entries_;
  TextStore names_;
  size_t dropAt_ = 0;
};

}  // namespace palaver
