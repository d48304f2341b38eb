# shellcheck shell=bash
# What ./run installs: Debian packages, and in a cache folder outside the checkout LibTorch and the benchmarks' peers.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/raceway
torch_version=2.14

build_packages=(
  libc6-dev ninja-build ccache curl ca-certificates unzip
  qt6-base-dev qt6-svg-dev qt6-charts-dev libqt6opengl6-dev qt6-qpa-plugins libgl-dev libqcustomplot-dev
  qt6-multimedia-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
  libfftw3-dev libeigen3-dev libmatio-dev libhdf5-dev zlib1g-dev libdeflate-dev libsoxr-dev libsndfile1-dev
  libfast-float-dev libdragonbox-dev libxgboost-dev fonts-inter fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(poppler-utils)
fuzz_packages=(clang-22 libclang-rt-22-dev)
package_packages=(dpkg-dev file)
lint_packages=(clang-22 clang-format-22 clang-tidy-22 jq)

install_packages() {
  # Elsewhere than on Debian and its relatives, CMake names whatever is missing.
  command -v dpkg-query >/dev/null || return 0
  local installed package missing=() elevate=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing Debian packages: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    elevate=(sudo)
  fi
  "${elevate[@]}" apt-get update -qq
  "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# require_version NAME MINIMUM FOUND REMEDY
require_version() {
  if [[ -z $3 || $(printf '%s\n' "$2" "$3" | sort -V | head -n 1) != "$2" ]]; then
    echo "Raceway requires $1 $2 or later, but found ${3:-none}. $4"
    return 1
  fi
}

# Debian 12's own GCC and CMake are too old, so they are checked, not installed. Names each one that is missing.
check_toolchain() {
  local status=0 gcc_version cmake_version
  gcc_version=$(${CXX:-c++} -dumpfullversion 2>/dev/null || true)
  cmake_version=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p' || true)
  require_version GCC 16 "$gcc_version" \
    "Put it first on PATH as cc and c++, or set CC and CXX. See docs/install.md#toolchain." || status=1
  require_version CMake 4.4 "$cmake_version" "Put it first on PATH. See docs/install.md#toolchain." || status=1
  return $status
}

# Prints cpu or cuda. An installed CUDA build stays in use without a driver, because it also runs on the CPU and a
# cluster's login node shares its build with the GPU nodes.
select_torch_variant() {
  case ${RACEWAY_TORCH:-auto} in
    cpu | cuda) echo "$RACEWAY_TORCH" ;;
    auto)
      if [[ -f $(get_torch_prefix cuda)/.complete ]] || nvidia-smi -L >/dev/null 2>&1; then echo cuda; else echo cpu; fi
      ;;
    *)
      echo "RACEWAY_TORCH is \"$RACEWAY_TORCH\"; expected auto, cpu or cuda." >&2
      return 1
      ;;
  esac
}

# get_torch_prefix VARIANT
get_torch_prefix() {
  echo "$cache/libtorch-$torch_version-$1"
}

# Prints the newest CUDA major version that the driver and every GPU support, or 12 without a driver.
# CUDA 13 needs driver 580 and compute capability 7.5.
select_cuda_major() {
  { nvidia-smi --query-gpu=driver_version,compute_cap --format=csv,noheader 2>/dev/null || true; } |
    awk -F ', *' '$1 + 0 < 580 || $2 + 0 < 7.5 { is_old = 1 } END { print (NR == 0 || is_old ? 12 : 13) }'
}

find_conda() {
  command -v micromamba || command -v mamba || command -v conda
}

# install_from_conda_forge PREFIX PACKAGE...
install_from_conda_forge() {
  "$(find_conda)" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

# install_torch_from_conda_forge PREFIX VARIANT TORCH_PACKAGE [PACKAGE...]
# The CUDA variant is the channel's newest, which can be older than the CPU one.
install_torch_from_conda_forge() {
  if [[ $2 == cpu ]]; then
    install_from_conda_forge "$1" "$3=$torch_version.*=cpu_mkl*" "${@:4}"
  else
    local cuda_major
    cuda_major=$(select_cuda_major)
    CONDA_OVERRIDE_CUDA=$cuda_major.9 install_from_conda_forge "$1" "$3[version='>=2.10',build='cuda$cuda_major*']" "${@:4}"
  fi
}

# Prints the directory of a LibTorch: the user's, conda-forge's, or else the official archive.
find_or_install_libtorch() {
  if [[ -n ${Torch_ROOT:-} ]]; then
    readlink -m "$Torch_ROOT"
    return
  fi
  local variant prefix
  variant=$(select_torch_variant) || return
  prefix=$(get_torch_prefix "$variant")
  if [[ ! -f $prefix/.complete ]]; then
    install_libtorch "$variant" "$prefix" >&2 || return
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

install_libtorch() {
  local variant=$1 prefix=$2
  rm -rf "$prefix"
  mkdir -p "$(dirname "$prefix")"
  if find_conda >/dev/null; then
    local header_packages=()
    if [[ $variant == cuda ]]; then
      header_packages=(cuda-cudart-dev cuda-crt-dev_linux-64 cuda-nvrtc-dev libcublas-dev libcusparse-dev libcusolver-dev)
    fi
    echo "Installing LibTorch ($variant) from conda-forge into $prefix"
    install_torch_from_conda_forge "$prefix" "$variant" libtorch "${header_packages[@]}"
    return
  fi

  local build=cpu
  if [[ $variant == cuda ]]; then build=$([[ $(select_cuda_major) == 13 ]] && echo cu130 || echo cu126); fi
  echo "Downloading LibTorch ($variant) from pytorch.org into $prefix"
  if ! curl --fail --location --progress-bar --output "$prefix.zip" \
    "https://download.pytorch.org/libtorch/$build/libtorch-shared-with-deps-$torch_version.1%2B$build.zip"; then
    echo "LibTorch could not be downloaded. Install micromamba, or set Torch_ROOT to a LibTorch 2.10 to $torch_version."
    return 1
  fi
  unzip -q -o "$prefix.zip" -d "$prefix.unpacked" && mv "$prefix.unpacked/libtorch" "$prefix" &&
    rm -r "$prefix.zip" "$prefix.unpacked"
}

# Prints a Python that has the benchmarks' peers, or nothing when they cannot be had.
find_or_install_peers() {
  local variant prefix
  variant=$(select_torch_variant) || return
  prefix=$cache/peers-$torch_version-$variant
  if [[ ! -f $prefix/.complete ]]; then
    if ! find_conda >/dev/null; then
      echo "The Python peers are left out: install micromamba to compare with them." >&2
      return
    fi
    echo "Installing the peers from conda-forge into $prefix" >&2
    rm -rf "$prefix"
    install_torch_from_conda_forge "$prefix" "$variant" pytorch 'python>=3.12' pywavelets scipy sktime scikit-learn \
      opentsne polars matplotlib-base >&2 || return
    touch "$prefix/.complete"
  fi
  echo "$prefix/bin/python"
}
