#include "story/cast.h"

namespace palaver {
namespace {

template <typename Item>
const Item* findOrFirst(const std::vector<Item>& items, std::string_view name) {
  for (const Item& item : items) {
    if (name.empty() || item.name == name) return &item;
  }
  return nullptr;
}

}  // namespace

const Face* Character::findFace(std::string_view face) const { return findOrFirst(faces, face); }

const Asset* Track::findMix(std::string_view mix) const { return findOrFirst(mixes, mix); }

}  // namespace palaver
