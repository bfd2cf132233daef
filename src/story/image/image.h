#pragma once

#include <memory>

#include "story/story.h"

// A story as one run of bytes: a header, and then each of its tables as it lies in memory. Reading one back is a copy
// and a check, with no parsing. Images are little-endian, and the same natively and in WebAssembly.

namespace palaver {

// It goes up with any change to the records, or to what they mean.
inline constexpr uint32_t kImageVersion = 4;

// The same story always gives the same bytes.
std::string writeImage(const Story& story);

// Refuses an image that is damaged, or of another version. One that it takes is safe to play, whoever made it.
Status readImage(std::string_view image, std::shared_ptr<const Story>& story);

}  // namespace palaver
