# shellcheck shell=bash
# Makes and uses the conda environment that amrlens is built in. Sourced by ./run and .ci/run, which set $root.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/amrlens
micromamba_version=2.9.0-0
micromamba_sha256=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3

# AMRLENS_CUDA=0 or 1 overrides the look for a driver.
flavour=cpu
[[ ${AMRLENS_CUDA:-$([[ -e /proc/driver/nvidia/version || -e /dev/dxg ]] && echo 1)} != 1 ]] || flavour=cuda
build_environment=$cache/$flavour-$(cksum <"$root/environment.yml" | cut -d' ' -f1)
build_identity="$build_environment $root"

# Prints the path of micromamba, mamba or conda, downloading micromamba where there is none.
find_conda() {
    local own=$cache/micromamba-$micromamba_version/micromamba
    type -P micromamba || type -P mamba || type -P conda || {
        if [[ ! -x $own ]]; then
            if [[ $(uname -sm) != "Linux x86_64" ]]; then
                echo "amrlens: install micromamba, mamba or conda, and try again" >&2
                return 1
            fi
            echo "amrlens: downloading micromamba $micromamba_version" >&2
            local url=https://github.com/mamba-org/micromamba-releases/releases/download/$micromamba_version/micromamba-linux-64
            mkdir -p "${own%/*}"
            if ! { if type -P curl >/dev/null; then curl -fsSL "$url"; else wget -qO- "$url"; fi; } >"$own.part" ||
                ! sha256sum --check --status <<<"$micromamba_sha256  $own.part"; then
                echo "amrlens: could not get micromamba; install micromamba, mamba or conda, and try again" >&2
                return 1
            fi
            chmod +x "$own.part"
            mv "$own.part" "$own"
        fi
        echo "$own"
    }
}

# create_environment FOLDER: from the specification on standard input, unless it is there already.
create_environment() (
    mkdir -p "$cache"
    cat >"$1.$$.yml"
    trap 'rm -f "$1.$$.yml"' EXIT
    exec 9>"$1.lock"
    flock 9
    [[ ! -f $1/complete ]] || exit 0
    conda=$(find_conda) || exit 1
    echo "amrlens: creating $1" >&2
    rm -rf "$1"
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$conda" env create --quiet --prefix "$1" --file "$1.$$.yml" >&2 || exit 1
    touch "$1/complete"
)

use_build_environment() {
    local swap=
    # conda-forge's CUDA builds of LibTorch stop at 2.10.
    [[ $flavour == cpu ]] || swap='s/- libtorch=.*/- libtorch=2.10.*=cuda*mkl*/'
    sed "$swap" "$root/environment.yml" | create_environment "$build_environment" || {
        [[ $flavour == cpu ]] || echo "amrlens: to build for the CPU instead, set AMRLENS_CUDA=0" >&2
        return 1
    }
    export CONDA_PREFIX=$build_environment PATH=$build_environment/bin:$PATH CXX=$build_environment/bin/g++
    export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root
}

# build TARGET [CMAKE OPTION]...
build() {
    local folder=$root/build/default
    use_build_environment
    cd "$root" || return 1
    mkdir -p "$folder"
    exec 9>"$folder.lock"
    flock 9
    if [[ ! -f $folder/configured-with || $(<"$folder/configured-with") != "$build_identity" ]]; then
        echo "amrlens: building; the first time takes several minutes" >&2
        cmake --preset default --fresh --log-level=WARNING
        echo "$build_identity" >"$folder/configured-with"
    fi
    (($# == 1)) || cmake --preset default --log-level=WARNING "${@:2}"
    # The stamp is dated before the build, so that a file saved during it counts as changed.
    echo "$build_identity" >"$folder/building-with"
    # A compiler needs up to 2 GB.
    local by_memory=$(($(getconf _PHYS_PAGES) * $(getconf PAGESIZE) / 2000000000 + 1)) cores
    cores=$(nproc)
    cmake --build --preset default --target "$1" --parallel $((cores < by_memory ? cores : by_memory))
    mv "$folder/building-with" "$folder/built-with"
}
