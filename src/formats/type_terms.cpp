#include "formats/type_terms.h"

namespace palaver {

TypeTerms::TypeTerms(const Named<EnumType>& enums) : enums_(enums), firstUnknown_(ofEnum(nextIndex(enums.items))) {
  while (parents_.size() < firstUnknown_) unknown();
}

Term TypeTerms::unknown() {
  parents_.push_back(nextIndex(parents_));
  return parents_.back();
}

Term TypeTerms::find(Term term) {
  while (parents_[term] != term) term = parents_[term] = parents_[parents_[term]];
  return term;
}

bool TypeTerms::unify(Term a, Term b) {
  a = find(a);
  b = find(b);
  if (a == b || a == kAny || b == kAny) return true;
  if (a < b) std::swap(a, b);
  if (a < firstUnknown_) return false;
  parents_[a] = b;
  return true;
}

void TypeTerms::leaveOpen(Term term) {
  if (!isKnown(term)) parents_[find(term)] = kAny;
}

const EnumType* TypeTerms::enumOf(Term term) {
  term = find(term);
  return term >= kFirstEnum && term < firstUnknown_ ? &enums_[term - kFirstEnum] : nullptr;
}

Type TypeTerms::typeOf(Term term) {
  if (const EnumType* type = enumOf(term)) return type->cases.items.empty() ? Type::None : type->cases[0].value.type;
  return isKnown(term) ? static_cast<Type>(find(term)) : Type::None;
}

std::string TypeTerms::nameOf(Term term) {
  const EnumType* type = enumOf(term);
  return type != nullptr ? fill("a case of {}", {type->name}) : std::string(describe(typeOf(term)));
}

}  // namespace palaver
