#pragma once

#include <cstddef>

// Past one of these comes a quick error that names it. docs/speech-json.md lists them for users.
namespace palaver::limits {

inline constexpr size_t kFileBytes = size_t{64} << 20U;
// These three keep the worst case of a load inside the 4 GiB that WebAssembly can address.
inline constexpr size_t kStoryBytes = size_t{128} << 20U;
inline constexpr size_t kJsonTokens = 8'000'000;
// Of a story's nodes, ops and pieces together, and of the statements that they are made from.
inline constexpr size_t kParts = 4'000'000;
inline constexpr size_t kNesting = 200;
inline constexpr size_t kNestedCalls = 1'000;
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// Many random stories loop, and a fuzzer would spend all its time in them.
inline constexpr size_t kSilentSteps = 200;
#else
inline constexpr size_t kSilentSteps = 1'000'000;
#endif
inline constexpr size_t kDiagnostics = 1'000;
// Of a string that an expression builds, which a loop could otherwise double until memory ran out.
inline constexpr size_t kStringBytes = size_t{1} << 20U;
inline constexpr size_t kHistoryLines = 200;

}  // namespace palaver::limits
