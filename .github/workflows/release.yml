# A tag such as v1.0.0 builds and tries the packages of all three systems, and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm]  # the second is for a Raspberry Pi
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    # A build runs only on a glibc as new as its builder's, so the builder is an old one.
    container:
      image: python:3.11-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - name: Install the package
        run: |
          apt-get install -y --no-install-recommends ./dist/*.deb
          xvfb-run -a -s -noreset python3 packaging/smoke.py /usr/bin/ghosthouse
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: |
            dist/*.deb
            dist/*.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/build.py
      - name: Install, play and uninstall
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Ghosthouse"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          python packaging/smoke.py "$folder\Ghosthouse.exe"
          if ($LASTEXITCODE) { exit 1 }
          Start-Sleep 5  # the engine's process follows the app out
          Start-Process "$folder\Uninstall.exe" /S -Wait
          if (Test-Path "$folder\Ghosthouse.exe") { throw "The program is still there." }
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*.zip
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # pip prefers the NumPy that is built for macOS 14.
      - name: Take the NumPy that older Macs can run
        run: |
          python packaging/dev.py python -m pip download numpy -c packaging/constraints.txt \
            --no-deps --platform "macosx_12_0_$(uname -m)" --dest "$RUNNER_TEMP/wheels"
          python packaging/dev.py python -m pip install --force-reinstall --no-deps "$RUNNER_TEMP"/wheels/*.whl
      - run: python packaging/build.py
      - name: Play from the disk image
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          plutil -extract LSMinimumSystemVersion raw dist/Ghosthouse.app/Contents/Info.plist | grep -x 12.0
          codesign --verify --deep --strict "$RUNNER_TEMP/image/Ghosthouse.app"
          python packaging/smoke.py "$RUNNER_TEMP/image/Ghosthouse.app/Contents/MacOS/ghosthouse"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: test -f "ghosthouse_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum [Gg]hosthouse* >SHA256SUMS
          notes="These packages contain Qt and PySide6 under the GNU LGPL 3: 6.12.1 on x86-64 Linux, 6.8.0 on Arm Linux,
          and 6.8.3 on Windows and macOS. Their source code is at https://download.qt.io/archive/qt/ and
          https://download.qt.io/official_releases/QtForPython/."
          gh release create "$GITHUB_REF_NAME" --draft --title "Ghosthouse ${GITHUB_REF_NAME#v}" --notes "$notes" ./*
