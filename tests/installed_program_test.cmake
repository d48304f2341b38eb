# Installs `build_directory` to a temporary prefix and trains with the installed program, which must find every library
# that LibTorch opens by name. The default model's FFT and the costs' matrix products both call MKL in a build with it.

set(prefix "${build_directory}/tests/installed")
file(REMOVE_RECURSE "${prefix}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${build_directory}" --prefix "${prefix}"
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
foreach(arguments IN ITEMS "train;demo;--train-per-class;8;--epochs;1" "experiment;costs;demo")
  execute_process(COMMAND "${prefix}/bin/raceway-cli" ${arguments} --json
    OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  string(JSON caveat GET "${output}" caveat)
endforeach()
file(REMOVE_RECURSE "${prefix}")
