#pragma once

#include <string>

#include "formats/type_checker.h"

namespace palaver {

// A type, or a set of things that must share one. The first terms stand for the values of Type, where None fits
// anything and is checked while playing. One for each enum follows. The rest are unknown until unified with these.
using Term = Index;
inline constexpr Term kAny = 0;

constexpr Term termOf(Type type) { return static_cast<Term>(type); }

class TypeTerms {
 public:
  explicit TypeTerms(const Named<EnumType>& enums);

  Term unknown();
  static Term ofEnum(Index index) { return kFirstEnum + index; }
  // Returns false if the two are known and differ.
  bool unify(Term a, Term b);
  // Lets a term that is still unknown be anything.
  void leaveOpen(Term term);
  bool isKnown(Term term) { return find(term) < firstUnknown_; }
  bool isAny(Term term) { return find(term) == kAny; }
  // Null if it is not one.
  const EnumType* enumOf(Term term);
  // What holds a term's values while playing. None if that is not known.
  Type typeOf(Term term);
  // An enum as the type of its values. Any other term as it is.
  Term plain(Term term) { return enumOf(term) != nullptr ? termOf(typeOf(term)) : term; }
  std::string nameOf(Term term);

 private:
  static constexpr Term kFirstEnum = 4;

  Term find(Term term);

  const Named<EnumType>& enums_;
  Term firstUnknown_;
  std::vector<Term> parents_;
};

}  // namespace palaver
