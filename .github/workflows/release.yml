# Builds the tarball and the .deb for a tag such as v0.2.0, and publishes them with their checksums.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: Packages for ${{ matrix.architecture }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    # A package needs libraries at least as new as those that it was built with, so build on the oldest system.
    container: swift:6.3-bookworm
    strategy:
      matrix:
        include:
          - { architecture: amd64, runner: ubuntu-24.04 }
          - { architecture: arm64, runner: ubuntu-24.04-arm }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Refuse a tag that is not the version
        run: scripts/check-tag "$GITHUB_REF_NAME"
      - run: apt-get update && apt-get install -y --no-install-recommends make
      - run: make dist
      - name: Install the .deb, and ask for its version
        run: |
          apt-get install -y --no-install-recommends ./.build/dist/*.deb
          test "$(latchkey --version)" = "latchkey ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.architecture }}
          path: .build/dist/latchkey*
          include-hidden-files: true
          if-no-files-found: error

  publish:
    name: Publish
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum latchkey* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" latchkey* SHA256SUMS --verify-tag --title "Latchkey ${GITHUB_REF_NAME#v}" \
            --notes "docs/guides/deploying.md says how to install this, and docs/guides/upgrading.md what has changed."
