#!/usr/bin/env bash
# Checks the direction of includes, then runs clang-format and clang-tidy on all code, or on the files named.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# A folder may include only itself and those before it.
layers=(core/base core/signal core/io core/dsp core/diagnosis core/metrics core/datasets core/learning
  core/experiments core/project widgets app tests)
for ((i = 0; i + 1 < ${#layers[@]}; ++i)); do
  later=$(IFS='|' && echo "${layers[*]:i+1}")
  if grep -rnE "#include \"($later)/" "${layers[i]}"; then
    echo "The includes above point from ${layers[i]} to a later layer." >&2
    exit 1
  fi
done

files=("$@")
((${#files[@]} > 0)) || mapfile -t files < <(find core widgets app tests -regex '.*\.\(cpp\|h\|cu\|cuh\)' | sort)
clang-format-22 --dry-run --Werror "${files[@]}"

# Clang reads GCC's standard library. The build has enforced the compiler's warnings, and Clang's differ.
clang_flags=("--gcc-install-dir=$(dirname "$(${CXX:-c++} -print-libgcc-file-name)")" -w)

# Parsing the headers of Qt and LibTorch would take most of clang-tidy's time. So each header that GCC precompiled is
# precompiled for Clang too, as HEADER.pch, which Clang then prefers to HEADER.gch.
precompile_header() {
  local command=$1 header=${2%.cxx} flags
  eval "flags=(${command%% -Winvalid-pch*})"
  clang++-22 "${flags[@]:1}" "${clang_flags[@]}" -fpch-instantiate-templates -x c++-header -o "$header.pch" \
    -Xclang -include -Xclang "$header" "$header.cxx"
}
export -f precompile_header
jq -j '.[] | select(.file | endswith("/cmake_pch.hxx.cxx")) | "\(.command)\u0000\(.file)\u0000"' build/compile_commands.json |
  xargs -0 -n 2 -P "$(nproc)" bash -c "$(declare -p clang_flags); precompile_header \"\$@\"" bash

for file in "${files[@]}"; do
  if [[ $file == *.cpp ]] && grep -qF "/$file\"" build/compile_commands.json; then printf '%s\0' "$file"; fi
done | xargs -0 -r -n 1 -P "$(nproc)" clang-tidy-22 -p build --quiet "${clang_flags[@]/#/--extra-arg=}" \
  2> >(grep -v 'warnings\? generated' >&2)
echo "Formatting, includes and clang-tidy are clean."
