# Compiler settings and the helpers that every folder uses.

# Clang is accepted only for the fuzzer, which needs libFuzzer.
if(NOT RACEWAY_FUZZ AND (NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
  message(FATAL_ERROR "Raceway requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
                      "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CC and CXX to GCC 16.")
endif()

set(CMAKE_CXX_STANDARD 26)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# The linker's dependency file does not escape spaces, so under such a path every build would link again.
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE_PROGRAM}")
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -fopenmp-simd -fno-math-errno)
if(RACEWAY_WERROR)
  add_compile_options(-Werror)
endif()
if(RACEWAY_SANITIZE)
  set(CMAKE_CXX_FLAGS_DEBUG "-O1 -g1")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# Defines NAME::NAME for a library that ships no usable CMake package. No library names: header only.
function(raceway_import_library name header)
  add_library(${name}::${name} INTERFACE IMPORTED GLOBAL)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  target_include_directories(${name}::${name} INTERFACE "${${name}_INCLUDE_DIR}")
  if(ARGN)
    find_library(${name}_LIBRARY NAMES ${ARGN} REQUIRED)
    target_link_libraries(${name}::${name} INTERFACE "${${name}_LIBRARY}")
  endif()
endfunction()

# Defines the static library raceway_NAME from every source file in FOLDER.
function(raceway_add_library name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
  add_library(raceway_${name} STATIC ${sources})
  target_link_libraries(raceway_${name} ${ARGN})
endfunction()
