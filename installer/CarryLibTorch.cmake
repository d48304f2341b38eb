# Runs while installing: copies the libraries that `module` takes from `torchRoot`, with their licences, and links the
# programs into `programFolder`.

set(target "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${private}")
file(GET_RUNTIME_DEPENDENCIES MODULES "${module}" DIRECTORIES "${torchRoot}/lib"
  RESOLVED_DEPENDENCIES_VAR needed UNRESOLVED_DEPENDENCIES_VAR ignored CONFLICTING_DEPENDENCIES_PREFIX ambiguous)
file(GLOB runtimes "${runtimeFolder}/*")
# cuDNN and the run-time compiler are opened by name, so no library lists them.
file(GLOB openedLater "${torchRoot}/lib/libcudnn*.so.?" "${torchRoot}/lib/libnvrtc*.so.*" "${torchRoot}/lib/lib*_nvrtc.so"
  "${torchRoot}/lib/libtorch_cuda_linalg.so")
file(REAL_PATH "${torchRoot}" realRoot)
file(MAKE_DIRECTORY "${target}/torch" "${target}/runtime")

foreach(library IN LISTS needed runtimes openedLater ambiguous_FILENAMES)
  cmake_path(GET library FILENAME name)
  if(NOT IS_ABSOLUTE "${library}")
    set(library "${torchRoot}/lib/${name}")
  endif()
  file(REAL_PATH "${library}" real)
  cmake_path(IS_PREFIX realRoot "${real}" isCarried)
  if(isCarried AND EXISTS "${real}")
    cmake_path(GET real FILENAME realName)
    file(INSTALL "${real}" DESTINATION "${CMAKE_INSTALL_PREFIX}/${private}/torch")
    if(NOT name STREQUAL realName)
      file(CREATE_LINK "${realName}" "${target}/torch/${name}" SYMBOLIC)
    endif()
  endif()
endforeach()
foreach(library IN LISTS runtimes)
  cmake_path(GET library FILENAME name)
  file(CREATE_LINK "../torch/${name}" "${target}/runtime/${name}" SYMBOLIC)
endforeach()

# A conda prefix records each package's licence and source. The official archive has none to copy.
file(GLOB records "${torchRoot}/conda-meta/*.json")
set(notice "The libraries in this folder come from these packages, under these licences.\n\n")
foreach(record IN LISTS records)
  file(STRINGS "${record}" licence REGEX "^ *\"license\":" LIMIT_COUNT 1)
  string(REGEX REPLACE ".*: \"(.*)\".*" "\\1" licence "${licence}")
  cmake_path(GET record STEM LAST_ONLY package)
  string(APPEND notice "${package} (conda-forge): ${licence}\n")
endforeach()
if(records)
  file(WRITE "${target}/torch/LICENCES" "${notice}")
endif()

cmake_path(ABSOLUTE_PATH programFolder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
file(MAKE_DIRECTORY "$ENV{DESTDIR}${programFolder}")
foreach(program raceway raceway-cli)
  file(RELATIVE_PATH link "$ENV{DESTDIR}${programFolder}" "${target}/${program}")
  file(CREATE_LINK "${link}" "$ENV{DESTDIR}${programFolder}/${program}" SYMBOLIC)
endforeach()
