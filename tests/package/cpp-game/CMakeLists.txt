cmake_minimum_required(VERSION 3.25)
project(ferry LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(../../.. palaver) # Palaver's checkout
endif()

add_executable(ferry main.cpp)
target_link_libraries(ferry PRIVATE palaver::core)

if(EMSCRIPTEN)
  target_link_options(ferry PRIVATE -sALLOW_MEMORY_GROWTH)
  configure_file(index.html index.html COPYONLY)
endif()
