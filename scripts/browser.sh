# shellcheck shell=bash
# Getting a browser, for ./porthole and ./check. Nothing else in Porthole downloads one or installs a system package.
# The places searched here are those of InstalledBrowsers, which finds the browser again when the program runs.

# The status of a download that is whole, and cannot run yet.
lacks_libraries=4

# Whether these arguments of the porthole command start a local browser of the Chromium family.
launches_chromium() {
  [[ ${1-} =~ ^(run|try|mcp|browser|serve|record|conformance)$ && "$*" != "browser close" ]] || return 1
  local flags=" ${*//=/ } "
  [[ ! $flags =~ \ (-h|--help|--dry-run|--attach|--grid|--browser-path|--browser\ (firefox|webkit))\  ]]
}

# The arguments are those of the porthole command, for the settings files near any paths among them.
ensure_browser() {
  if browser_is_installed || browser_is_set "$@" || browser_is_downloaded; then
    return
  fi
  echo "No Chromium, Chrome or Edge was found. Downloading Chrome for Testing into $(browser_cache)."
  download_browser && return
  # It lacks only libraries, and the command for them has been shown.
  browser_is_downloaded && exit 3
  if can_install_packages; then
    echo "That did not work. Installing the chromium package instead, since this is root on Debian or Ubuntu."
    # Ubuntu has no package of the headless shell, and the full browser will do.
    { apt_install chromium chromium-headless-shell || apt_install chromium; } && browser_is_installed && return
  fi
  echo "Porthole could not get a browser. Install one with this command, or name yours with --browser-path:"
  echo "  $(browser_install_command)"
  exit 3
}

browser_is_installed() {
  local candidate
  for candidate in chromium chromium-browser google-chrome google-chrome-stable microsoft-edge microsoft-edge-stable \
    /snap/bin/chromium /opt/google/chrome/chrome /opt/microsoft/msedge/msedge \
    {,"$HOME"}/Applications/{Chromium,"Google Chrome","Microsoft Edge"}.app/Contents/MacOS/* \
    {"${LOCALAPPDATA-}","${PROGRAMFILES-}"{," (x86)"}}/{Chromium,Google/Chrome,Microsoft/Edge}/Application/{chrome,msedge}.exe; do
    command -v "$candidate" >/dev/null && ! is_snap_stub "$candidate" && return
  done
  return 1
}

# Ubuntu's package holds only a script that starts the snap, which a container cannot have.
is_snap_stub() {
  [[ $1 == chromium-browser && ! -x /snap/bin/chromium ]] && grep -qsI /snap/bin/chromium "$(command -v "$1")"
}

browser_is_set() {
  [[ -n ${PORTHOLE_BROWSER_PATH-}${PORTHOLE_GRID-} || ${PORTHOLE_ATTACH-} == true ]] && return
  [[ ${PORTHOLE_BROWSER-} =~ firefox|webkit ]] && return
  local path directory
  local setting='^ *(porthole\.)?((browser-path|grid) *[=:] *[^ ]|attach *[=:] *true|browser *[=:] *(firefox|webkit))'
  for path in . "$@"; do
    [[ -d $path ]] || path=$(dirname -- "$path")
    directory=$(CDPATH='' cd -- "$path" 2>/dev/null && pwd) || continue
    while [[ -n $directory && ! -f $directory/porthole.properties ]]; do
      directory=${directory%/*}
    done
    grep -Eqs "$setting" "$directory/porthole.properties" && return
  done
  return 1
}

browser_cache() {
  case $(uname -s) in
    Darwin) echo "$HOME/Library/Caches/porthole/browsers" ;;
    MINGW* | MSYS* | CYGWIN*) echo "$LOCALAPPDATA/porthole/browsers" ;;
    *) echo "${XDG_CACHE_HOME:-$HOME/.cache}/porthole/browsers" ;;
  esac
}

browser_is_downloaded() {
  [[ -n $(executable_in "$(browser_cache)" chrome) ]]
}

# The name is that of a download of Chrome for Testing: chrome or chrome-headless-shell.
executable_in() {
  local directory=$1 name=$2
  find "$directory" -type f \( -name "$name" -o -name "$name.exe" -o -name "${name/%chrome/Google Chrome for Testing}" \) \
    -print -quit 2>/dev/null
}

# The headless shell only makes runs faster, so a failure to get it is no failure.
download_browser() {
  local url file
  url=${CHROME_DOWNLOAD_URL:-$(stable_chrome_url)} && download chrome "$url" || return
  file=${url##*/}
  download chrome-headless-shell "${url%/*}/${file/chrome/chrome-headless-shell}" ||
    echo "Its headless shell could not be downloaded, so the full browser will be used."
}

# Unpacks beside the cache and moves in only a browser that starts, so that a broken one is never found later. One that
# lacks only libraries is kept too, since it will start once they are installed.
download() {
  local name=$1 url=$2 cache work status=0
  cache=$(browser_cache)
  mkdir -p "$cache" && work=$(mktemp -d "$cache.XXXXXX") || return
  unpack_browser "$name" "$url" "$work" || status=$?
  if ((status == 0 || status == lacks_libraries)); then
    mv "$work"/chrome-* "$cache/" || status=1
  fi
  rm -rf "$work"
  return $status
}

unpack_browser() {
  local name=$1 url=$2 work=$3 executable
  fetch "$url" >"$work/chrome.zip" || return 1
  if command -v unzip >/dev/null; then
    unzip -q "$work/chrome.zip" -d "$work" || return 1
  else
    (cd "$work" && "${JAVA_HOME:+$JAVA_HOME/bin/}jar" xf chrome.zip) || return 1
  fi
  # jar drops the permissions, and so may whoever repacked a copy.
  chmod -R +x "$work"
  executable=$(executable_in "$work" "$name")
  [[ -n $executable ]] || { echo "There is no $name in $url." && return 1; }
  # On Windows, --version would open a window.
  [[ $executable == *.exe ]] || check_browser "$executable"
}

# A bare Linux lacks libraries that Chrome needs. The download lists their Debian packages in deb.deps.
check_browser() {
  local executable=$1 list=${1%/*}/deb.deps said packages
  said=$("$executable" --version 2>&1) && echo "$said" && return
  echo "$said"
  [[ $said == *"shared libraries"* && -f $list ]] && command -v apt-get >/dev/null || return 1
  packages=$(grep -v '^#' "$list" | paste -sd,)
  if can_install_packages; then
    echo "Installing the libraries that it needs."
    apt_get satisfy "$packages" && "$executable" --version || return 1
  else
    echo "Install the libraries that it needs with this command, and run Porthole again:"
    echo "  sudo apt-get satisfy -y --no-install-recommends '$packages'"
    return $lacks_libraries
  fi
}

stable_chrome_url() {
  local platform version
  case $(uname -sm) in
    'Linux x86_64') platform=linux64 ;;
    'Linux aarch64') platform=linux-arm64 ;;
    'Darwin arm64') platform=mac-arm64 ;;
    'Darwin x86_64') platform=mac-x64 ;;
    MINGW* | MSYS* | CYGWIN*) platform=win64 ;;
    *) echo "There is no Chrome for Testing for $(uname -sm)." >&2 && return 1 ;;
  esac
  version=$(fetch https://googlechromelabs.github.io/chrome-for-testing/LATEST_RELEASE_STABLE) || return
  echo "https://storage.googleapis.com/chrome-for-testing-public/$version/$platform/chrome-$platform.zip"
}

fetch() {
  if command -v curl >/dev/null; then
    curl --fail --silent --show-error --location --connect-timeout 10 --speed-limit 1000 --speed-time 30 "$1"
  else
    wget --no-verbose --timeout 30 --tries 1 --output-document - "$1"
  fi
}

can_install_packages() {
  [[ $(id -u) == 0 ]] && command -v apt-get >/dev/null
}

apt_install() {
  apt_get install "$@"
}

apt_get() {
  local as_root=(env)
  [[ $(id -u) == 0 ]] || as_root=(sudo env)
  "${as_root[@]}" apt-get -qq update &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends "$@" >/dev/null
}

browser_install_command() {
  case $(uname -s) in
    Darwin) echo "brew install --cask google-chrome" && return ;;
    MINGW* | MSYS* | CYGWIN*) echo "winget install Google.Chrome" && return ;;
  esac
  local command
  for command in "dnf install -y" "pacman -S" "zypper install" "apk add"; do
    command -v "${command%% *}" >/dev/null && echo "sudo $command chromium" && return
  done
  echo "sudo apt-get install -y chromium"
}
