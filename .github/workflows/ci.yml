name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/papermachine
          key: linux-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - run: .ci/run
      - name: Check that all that is built into a package has a licence notice
        run: >-
          python3 scripts/licences.py --target x86_64-unknown-linux-gnu --target x86_64-pc-windows-gnu
          --target aarch64-apple-darwin >/dev/null

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --release --locked --no-fail-fast

  packages:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    strategy:
      matrix:
        include:
          # The container is the oldest system that docs/using/install.md names, so that the program needs no newer C library.
          - { name: linux, system: ubuntu-24.04, container: "ubuntu:22.04", forms: debian linux }
          - { name: windows, system: ubuntu-24.04, forms: windows }
          - { name: macos, system: macos-latest, forms: macos }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      # With no git in the container, this downloads the files instead.
      - uses: actions/checkout@v4
      # In the container, scripts/package installs Rust, Python and the rest.
      - if: ${{ !matrix.container }}
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: runner.os == 'macOS'
        run: brew install librsvg
      - name: Build the packages
        shell: bash
        env:
          FORMS: ${{ matrix.forms }}
        run: |
          mkdir packages
          for form in $FORMS; do
            package=$(scripts/package "$form" | tail -n 1)
            cp "$package" packages
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packages
          if-no-files-found: error

  release:
    needs: packages
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Install the Debian package on each system
        run: |
          for image in ubuntu:22.04 ubuntu:24.04 debian:12 debian:13; do
            docker run --rm --volume "$PWD/packages:/packages:ro" --env DEBIAN_FRONTEND=noninteractive "$image" sh -ec '
              apt-get update -qq
              apt-get install -qq -y --no-install-recommends /packages/*.deb
              papermachine --version'
          done
      - name: Add the packages to a draft release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --draft --notes ""
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
