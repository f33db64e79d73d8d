# ./run creates this environment. Where an NVIDIA driver is present it swaps LibTorch for a CUDA build.
name: amrlens
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - ccache
  - pkg-config
  - libtorch=2.14.*=cpu_mkl*
  - onednn=3.*=omp*
  - qt6-main=6.12.*
  - libgl-devel
  - graphviz=14.*
  - libsqlite
  - libcurl
  - openssl
  - icu
  - libsentencepiece
  - nlohmann_json
  - cli11
  - zlib
