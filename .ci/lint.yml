name: amrlens-lint
channels:
  - conda-forge
dependencies:
  - clang-22
  - clang-tools=22.*
  - python
  - ruff
  - mypy
