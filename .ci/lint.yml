name: amrlens-lint
channels:
  - conda-forge
dependencies:
  - clang-tools=22.*
  - python
  - ruff
  - mypy
