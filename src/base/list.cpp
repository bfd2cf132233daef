#include "base/list.h"

#include <cstring>

namespace palaver {

void ListStorage::move(void* from, void* to, size_t count, size_t itemSize, Mover mover) {
  if (mover != nullptr) return mover(from, to, count);
  if (count > 0) std::memmove(to, from, count * itemSize);
}

ListStorage::ListStorage(ListStorage&& other) noexcept { swapStorage(other); }

void ListStorage::swapStorage(ListStorage& other) {
  std::swap(items_, other.items_);
  std::swap(size_, other.size_);
  std::swap(capacity_, other.capacity_);
}

void ListStorage::reserveItems(size_t count, size_t itemSize, Mover mover) {
  if (count <= capacity_) return;
  void* block = count > SIZE_MAX / 2 / itemSize ? nullptr : std::malloc(count * itemSize);
  if (block == nullptr) std::abort();
  move(items_, block, size_, itemSize, mover);
  std::free(items_);
  items_ = block;
  capacity_ = count;
}

[[gnu::noinline]] void ListStorage::grow(size_t added, size_t itemSize, Mover mover) {
  reserveItems(size_ + std::max<size_t>(added, size_ + 2), itemSize, mover);
}

void ListStorage::closeGap(void* from, void* to, size_t itemSize, Mover mover) {
  if (from == to) return;
  const auto offsetOf = [this](void* item) {
    return static_cast<size_t>(static_cast<char*>(item) - static_cast<char*>(items_));
  };
  const size_t following = size_ - (offsetOf(from) / itemSize);
  move(from, to, following, itemSize, mover);
  size_ = (offsetOf(to) / itemSize) + following;
}

}  // namespace palaver
