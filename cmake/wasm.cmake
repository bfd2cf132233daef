# The two WASM files, each with its glue: the player, and the tools, which a game never downloads.
target_compile_options(palaver_core PUBLIC -flto -fno-exceptions -fno-rtti)
target_compile_definitions(palaver_core PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# Everything is built for size, but for the few files in which a load or a turn spends its time.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
set_source_files_properties(src/base/text.cpp src/runtime/state.cpp src/base/index.cpp src/base/json_writer.cpp src/formats/yarn/lexer.cpp
  src/runtime/save/saved_marks.cpp src/bindings/wire.cpp
  PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(src/base/json.cpp PROPERTIES COMPILE_OPTIONS "-O2;-mllvm;-inline-threshold=600")

target_compile_options(palaver_tools PRIVATE -O2)

# conda-forge pairs Emscripten 4.0.9 with a Binaryen too old to link optimised builds, so npm supplies the right one.
if(EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9)
  set(binaryen "${PROJECT_SOURCE_DIR}/node_modules/binaryen")
  if(NOT EXISTS ${binaryen})
    execute_process(COMMAND npm ci --include=dev WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
  endif()
  set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env EM_BINARYEN_ROOT=${binaryen})
endif()

file(GLOB binding_sources CONFIGURE_DEPENDS src/bindings/*.cpp)
add_library(palaver_bindings OBJECT ${binding_sources})
target_link_libraries(palaver_bindings PUBLIC palaver::core embind)
target_link_options(palaver_bindings PUBLIC
  -flto -fno-exceptions -fno-rtti
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sMALLOC=emmalloc -sSTACK_SIZE=1MB
  -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32
  # No eval, so that pages can keep a strict content security policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)

add_executable(palaver)
target_link_libraries(palaver PRIVATE palaver_bindings)

file(GLOB tool_binding_sources CONFIGURE_DEPENDS src/bindings/tools/*.cpp)
add_executable(palaver-tools ${tool_binding_sources})
target_link_libraries(palaver-tools PRIVATE palaver_bindings palaver::tools)

set_target_properties(palaver palaver-tools PROPERTIES SUFFIX .mjs)
