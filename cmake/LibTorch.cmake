# Defines LibTorch::LibTorch from Torch_ROOT: a conda prefix, the official archive, or PyTorch's own folder.
# Torch's CMake package is not used, because its CUDA builds demand a whole CUDA toolkit.

if(NOT Torch_ROOT)
  set(Torch_ROOT "$ENV{Torch_ROOT}" CACHE PATH "Folder with LibTorch's include/ and lib/" FORCE)
endif()
if(NOT EXISTS "${Torch_ROOT}/include/torch/csrc/api/include/torch/torch.h")
  message(FATAL_ERROR "No LibTorch in Torch_ROOT='${Torch_ROOT}'. Build with ./run, or point Torch_ROOT at LibTorch 2.10 to 2.14.")
endif()

macro(raceway_find_in_torch variable name)
  find_library(${variable} ${name} PATHS "${Torch_ROOT}/lib" NO_DEFAULT_PATH NO_CACHE ${ARGN})
endmacro()

raceway_find_in_torch(torch_cpu torch_cpu REQUIRED)
raceway_find_in_torch(torch_c10 c10 REQUIRED)
raceway_find_in_torch(torch_cuda torch_cuda)
raceway_find_in_torch(torch_c10_cuda c10_cuda)

add_library(LibTorch::LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch::LibTorch INTERFACE
  "${Torch_ROOT}/include" "${Torch_ROOT}/include/torch/csrc/api/include")
if(torch_cuda)
  # The CUDA kernels register themselves on load, so the linker must keep a library that nothing calls.
  target_link_libraries(LibTorch::LibTorch INTERFACE
    "-Wl,--push-state,--no-as-needed" "${torch_cuda}" "${torch_c10_cuda}" "-Wl,--pop-state")
  find_path(cuda_headers nvrtc.h NO_CACHE
    HINTS "${Torch_ROOT}/targets/${CMAKE_SYSTEM_PROCESSOR}-linux/include" "$ENV{CUDA_HOME}/include"
    PATHS /usr/local/cuda/include)
  find_library(cuda_runtime cudart NO_CACHE HINTS "${cuda_headers}/../lib" "${cuda_headers}/../lib64")
  if(cuda_headers AND cuda_runtime)
    # The module loads its kernels through an API of CUDA 12.8.
    file(STRINGS "${cuda_headers}/cuda_runtime_api.h" cuda_library_api REGEX "cudaLibraryLoadData\\(")
  endif()
  if(cuda_library_api)
    set(RACEWAY_CUDA_HEADERS ON)
    target_include_directories(LibTorch::LibTorch INTERFACE "${cuda_headers}")
    target_link_libraries(LibTorch::LibTorch INTERFACE "${cuda_runtime}")
  else()
    message(WARNING "The headers of CUDA 12.8 or later were not found: GPU training will run in float32, without CUDA graphs")
  endif()
endif()
target_link_libraries(LibTorch::LibTorch INTERFACE "${torch_cpu}" "${torch_c10}")

# The programs must start with the runtimes that LibTorch needs, because it is loaded later. The C++ runtime is the
# newer of the compiler's and a conda prefix's; the system's can be older than both. The OpenMP runtime is the prefix's,
# because with a second one (which QtCore brings) two thread pools compete for the cores. They are linked from a
# directory of their own, so that nothing else in the prefix shadows a system library, and by RPATH, which unlike
# RUNPATH also applies to Qt.
set(runtime_directory "${PROJECT_BINARY_DIR}/runtime")
find_library(compiler_runtime libstdc++.so.6 PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH NO_CACHE REQUIRED)
set(runtime_version 0)
foreach(candidate IN ITEMS "${compiler_runtime}" "${Torch_ROOT}/lib/libstdc++.so.6")
  if(NOT EXISTS "${candidate}")
    continue()
  endif()
  file(REAL_PATH "${candidate}" resolved)
  if(resolved MATCHES "\\.so\\.([0-9.]+)$" AND CMAKE_MATCH_1 VERSION_GREATER_EQUAL runtime_version)
    set(runtime_version ${CMAKE_MATCH_1})
    cmake_path(GET resolved PARENT_PATH runtime_source)
  endif()
endforeach()
file(MAKE_DIRECTORY "${runtime_directory}")
foreach(library IN ITEMS "${runtime_source}/libstdc++.so.6" "${runtime_source}/libgcc_s.so.1" "${Torch_ROOT}/lib/libgomp.so.1")
  cmake_path(GET library FILENAME name)
  if(EXISTS "${library}")
    file(CREATE_LINK "${library}" "${runtime_directory}/${name}" SYMBOLIC)
  elseif(IS_SYMLINK "${runtime_directory}/${name}")
    file(REMOVE "${runtime_directory}/${name}")
  endif()
endforeach()
link_libraries("${runtime_directory}/libstdc++.so.6")
add_link_options(-Wl,--disable-new-dtags)
