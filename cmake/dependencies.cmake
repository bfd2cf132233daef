# The two header-only libraries come from the toolchain that `npm start` installs, or else from their repositories.
include(FetchContent)

set(cache_home "$ENV{XDG_CACHE_HOME}")
if(NOT cache_home)
  set(cache_home "$ENV{HOME}/.cache")
endif()
set(PALAVER_TOOLCHAIN "${cache_home}/palaver/toolchain-2")

# A prefix's whole include folder would shadow Emscripten's own headers, so each library is linked in by itself.
set(PALAVER_DEPENDENCY_HEADERS "${PROJECT_BINARY_DIR}/dependencies")
file(MAKE_DIRECTORY ${PALAVER_DEPENDENCY_HEADERS})

function(palaver_use_headers folder header repository tag)
  find_path(${folder}_INCLUDE_DIR ${folder}/${header}
    PATHS "${PALAVER_TOOLCHAIN}/include" "$ENV{CONDA_PREFIX}/include" NO_CMAKE_FIND_ROOT_PATH NO_CMAKE_SYSTEM_PATH)
  set(headers "${${folder}_INCLUDE_DIR}")
  if(NOT headers)
    FetchContent_Declare(${folder} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SUBMODULES "" SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(${folder})
    set(headers "${${folder}_SOURCE_DIR}/include")
  endif()
  file(CREATE_LINK "${headers}/${folder}" "${PALAVER_DEPENDENCY_HEADERS}/${folder}" SYMBOLIC)
endfunction()

palaver_use_headers(rapidjson reader.h https://github.com/Tencent/rapidjson 24b5e7a8b27f42fa16b96fc70aade9106cf7102f)
palaver_use_headers(ankerl unordered_dense.h https://github.com/martinus/unordered_dense v4.8.1)
