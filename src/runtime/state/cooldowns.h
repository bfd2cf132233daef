#pragma once

#include <string_view>

#include "base/index.h"
#include "base/names.h"
#include "base/text.h"

namespace palaver {

// When each NPC may next do each of its routines. They go by name, so they outlast the NPC's removal and a reload.
class Cooldowns {
 public:
  struct Entry {
    std::string_view npc;
    std::string_view routine;
    double remaining = 0;
  };

  // In milliseconds. Zero if it is ready.
  [[nodiscard]] double remaining(const std::string_view& npc, const std::string_view& routine) const;
  void start(const std::string_view& npc, const std::string_view& routine, double duration);
  // Those that are still running.
  [[nodiscard]] std::vector<Entry> running() const;

  // Milliseconds of play, which stands still during a conversation.
  double now = 0;

 private:
  void dropExpired();

  // By the NPC's id, a zero byte and the routine's name: an index into readyAt_.
  NameMap names_;
  std::vector<double> readyAt_;
  size_t dropAt_ = 0;
};

}  // namespace palaver
