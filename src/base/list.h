#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace palaver {

// The part of a List that does not depend on what it holds.
class ListStorage {
 public:
  ListStorage(const ListStorage&) = delete;
  ListStorage& operator=(const ListStorage&) = delete;

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] size_t capacity() const { return capacity_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

 protected:
  // Moves items to a place further down, or in another block. Null where their bytes can simply be copied.
  using Mover = void (*)(void* from, void* to, size_t count);

  ListStorage() = default;
  ListStorage(ListStorage&& other) noexcept;
  ~ListStorage() { std::free(items_); }

  static void move(void* from, void* to, size_t count, size_t itemSize, Mover mover);
  void swapStorage(ListStorage& other);
  void reserveItems(size_t count, size_t itemSize, Mover mover);
  void grow(size_t added, size_t itemSize, Mover mover);
  // Room for `count` more items, which are then part of the list.
  void* extend(size_t count, size_t itemSize, Mover mover) {
    if (count > capacity_ - size_) grow(count, itemSize, mover);
    size_ += count;
    return static_cast<char*>(items_) + ((size_ - count) * itemSize);
  }
  void* extend(size_t itemSize, Mover mover) {
    if (size_ == capacity_) grow(1, itemSize, mover);
    return static_cast<char*>(items_) + (size_++ * itemSize);
  }
  // Closes the gap that destroyed items have left.
  void closeGap(void* from, void* to, size_t itemSize, Mover mover);

  void* items_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

// Like std::vector, but all lists share one copy of the code that grows them. A copy for each type of item would add
// about a tenth to the player's download. An item must not point into itself, as std::function may.
template <typename Item>
class List : public ListStorage {
 public:
  using value_type = Item;

  List() = default;
  explicit List(size_t count) { resize(count); }
  List(std::initializer_list<Item> items) { append(items); }
  List(const List& other) : ListStorage() { append(other); }
  List(List&& other) noexcept : ListStorage(std::move(other)) {}
  ~List() { clear(); }

  List& operator=(const List& other) {
    if (&other == this) return *this;
    clear();
    append(other);
    return *this;
  }
  List& operator=(List&& other) noexcept {
    swapStorage(other);
    other.clear();
    return *this;
  }

  [[nodiscard]] Item* data() { return static_cast<Item*>(items_); }
  [[nodiscard]] const Item* data() const { return static_cast<const Item*>(items_); }
  [[nodiscard]] Item* begin() { return data(); }
  [[nodiscard]] const Item* begin() const { return data(); }
  [[nodiscard]] Item* end() { return data() + size_; }
  [[nodiscard]] const Item* end() const { return data() + size_; }
  Item& operator[](size_t index) { return data()[index]; }
  const Item& operator[](size_t index) const { return data()[index]; }
  [[nodiscard]] Item& front() { return *data(); }
  [[nodiscard]] const Item& front() const { return *data(); }
  [[nodiscard]] Item& back() { return end()[-1]; }
  [[nodiscard]] const Item& back() const { return end()[-1]; }
  bool operator==(const List& other) const { return std::ranges::equal(*this, other); }

  // A plain item is taken by value, so it may be a copy of one in the list.
  void push_back(Item item)
    requires std::is_trivially_copyable_v<Item>
  {
    new (extend(sizeof(Item), mover())) Item(item);
  }
  // These must not be given anything that is in the list.
  void push_back(Item&& item)
    requires(!std::is_trivially_copyable_v<Item>)
  {
    emplace_back(std::move(item));
  }
  void push_back(const Item& item)
    requires(!std::is_trivially_copyable_v<Item>)
  {
    emplace_back(item);
  }
  template <typename... Arguments>
  Item& emplace_back(Arguments&&... arguments) {
    return *new (extend(sizeof(Item), mover())) Item{std::forward<Arguments>(arguments)...};
  }
  void append(std::span<const Item> items) {
    std::uninitialized_copy_n(items.data(), items.size(),
                              static_cast<Item*>(extend(items.size(), sizeof(Item), mover())));
  }

  // Room past the end to write plain items into. They join the list once they are claimed.
  [[gnu::always_inline]] Item* spare(size_t count) {
    if (count > capacity_ - size_) grow(count, sizeof(Item), mover());
    return end();
  }
  void claim(size_t count) { size_ += count; }

  void pop_back() { std::destroy_at(data() + --size_); }
  void erase(Item* item) { erase(item, item + 1); }
  void erase(Item* first, Item* last) {
    std::destroy(first, last);
    closeGap(last, first, sizeof(Item), mover());
  }
  void clear() { truncate(0); }
  void truncate(size_t count) {
    if constexpr (std::is_trivially_destructible_v<Item>) {
      size_ = count;
    } else {
      while (size_ > count) pop_back();
    }
  }
  void resize(size_t count) {
    if (count <= size_) return truncate(count);
    const size_t added = count - size_;
    std::uninitialized_value_construct_n(static_cast<Item*>(extend(added, sizeof(Item), mover())), added);
  }
  void reserve(size_t count) { reserveItems(count, sizeof(Item), mover()); }
  void swap(List& other) noexcept { swapStorage(other); }

 private:
  static constexpr Mover mover() {
#ifndef __wasm__
    // Elsewhere, a standard library's strings may point into themselves.
    if constexpr (!std::is_trivially_copyable_v<Item>) {
      return [](void* from, void* to, size_t count) {
        for (size_t index = 0; index < count; ++index) {
          std::construct_at(static_cast<Item*>(to) + index, std::move(static_cast<Item*>(from)[index]));
          std::destroy_at(static_cast<Item*>(from) + index);
        }
      };
    }
#endif
    return nullptr;
  }
};

}  // namespace palaver
