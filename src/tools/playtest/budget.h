#pragma once

#include <algorithm>
#include <functional>

namespace palaver {

// Bounds the time and the memory of a check. Time is counted in work and not by a clock, so that the same story always
// gets the same report.
class Budget {
 public:
  // A plain move takes about as long as this many tests of a condition.
  static constexpr uint64_t kWorkAMove = 16;

  Budget(size_t moves, size_t bytes, std::function<void(double)> progress = {})
      : all_(moves * kWorkAMove), limit_(all_), bytes_(bytes), progress_(std::move(progress)) {}

  void work(uint64_t amount) {
    constexpr uint64_t kReports = 100;
    spent_ += amount;
    if (spent_ < nextReport_ || !progress_) return;
    nextReport_ = spent_ + (all_ / kReports);
    progress_(std::min(1.0, static_cast<double>(spent_) / static_cast<double>(all_)));
  }
  // From now on it counts as spent once this share of it is.
  void allow(double share) { limit_ = static_cast<uint64_t>(share * static_cast<double>(all_)); }
  // Or once this many more moves have been made.
  void allowMoves(size_t moves) { limit_ = spent_ + (moves * kWorkAMove); }

  [[nodiscard]] bool isSpent() const { return spent_ > limit_; }
  [[nodiscard]] size_t movesSpent() const { return static_cast<size_t>(spent_ / kWorkAMove); }
  // Whether there is room for this much beside `bytesKept`.
  bool fits(size_t bytes) {
    const bool isRoom = bytesKept + bytes <= bytes_;
    hasLackedMemory |= !isRoom;
    return isRoom;
  }
  [[nodiscard]] size_t bytes() const { return bytes_; }

  size_t bytesKept = 0;
  bool hasLackedMemory = false;

 private:
  uint64_t all_;
  uint64_t limit_;
  uint64_t spent_ = 0;
  uint64_t nextReport_ = 0;
  size_t bytes_;
  std::function<void(double)> progress_;
};

}  // namespace palaver
