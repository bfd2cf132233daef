cmake_minimum_required(VERSION 3.25)
project(palaver LANGUAGES CXX)

option(PALAVER_TESTS "Build the Catch2 tests, with everything under ASan and UBSan" OFF)
option(PALAVER_FUZZERS "Build the libFuzzer targets, likewise" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/dependencies.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/base/*.cpp src/story/*.cpp src/formats/*.cpp src/runtime/*.cpp)
add_library(palaver_core STATIC ${core_sources})
add_library(palaver::core ALIAS palaver_core)
target_compile_features(palaver_core PUBLIC cxx_std_20)
target_include_directories(palaver_core PUBLIC src)
target_include_directories(palaver_core SYSTEM PUBLIC ${PALAVER_DEPENDENCY_HEADERS})
set(warnings -Wall -Wextra -Wno-missing-field-initializers)
target_compile_options(palaver_core PRIVATE ${warnings} -fno-exceptions)
if(EMSCRIPTEN)
  # A story nested to the limit would overflow Emscripten's default stack, and silently in a release build.
  target_link_options(palaver_core INTERFACE -sSTACK_SIZE=1MB)
endif()

file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS src/tools/*.cpp)
add_library(palaver_tools STATIC ${tool_sources})
add_library(palaver::tools ALIAS palaver_tools)
target_link_libraries(palaver_tools PUBLIC palaver::core)
target_compile_options(palaver_tools PRIVATE ${warnings} -fno-exceptions)

if(NOT PROJECT_IS_TOP_LEVEL)
  # A game builds the tools only if it links them.
  set_target_properties(palaver_tools PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  include(cmake/wasm.cmake)
endif()

if(PALAVER_TESTS OR PALAVER_FUZZERS)
  include(cmake/tests.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/example.cmake)
endif()
