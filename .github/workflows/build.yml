name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 180
    env:
      XDG_CACHE_HOME: /cache
    steps:
      # Without git the checkout is a bare download, and without zstd the cache is slow.
      - name: Prepare Debian
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git zstd

      - uses: actions/checkout@v4

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "project(SmartMaze VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt

      - name: Keep the libraries and the compiler's cache
        uses: actions/cache@v4
        with:
          path: /cache
          key: debian-12-${{ github.sha }}
          restore-keys: debian-12-

      - name: Build, test and lint
        run: .ci/run

      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows

      - name: Attach the MSI and the zip to the release
        run: |
          sha256sum SmartMaze-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber SmartMaze-* SHA256SUMS
