# Sourced by the scripts beside it: gets what is missing, and says what it is doing.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { echo "labyrinth: $*" >&2; }

stop() {
    say "$*"
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# On Debian, Ubuntu and their kin. Other systems are expected to have the like already.
need_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} != 0 ] || return 0
    local by_hand="as root, run: apt-get install ${missing[*]}"
    [ "$(id -u)" = 0 ] || command -v sudo >/dev/null ||
        stop "some system packages are missing; $by_hand"
    say "installing system packages: ${missing[*]}"
    # One broken source fails the update, and the packages may well be found without it.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
        stop "they could not be installed; $by_hand"
}

apt_has() { [[ "$(apt-cache show "$1" 2>/dev/null)" == *"Package: $1"* ]]; }

# The file chooser is zenity's or yad's. Debian's zenity would bring WebKit with it.
need_graphics() {
    command -v zenity >/dev/null || set -- yad "$@"
    need_packages libgl1 libglu1-mesa libegl1 libgl1-mesa-dri libxrender1 \
        fontconfig fonts-dejavu-core libfribidi0 "$@"
}

# Debian's Chromium, as the headless shell, which takes half the time of the whole browser.
# Ubuntu's is a snap, so there and elsewhere it is any that is installed, or Playwright's own.
need_browser() {
    [ -z "${CHROMIUM:-}" ] && ! command -v chromium-headless-shell >/dev/null || return 0
    if apt_has chromium-headless-shell; then
        need_packages chromium-headless-shell
    elif ! command -v chromium >/dev/null && [ ! -e "$project/.tools/has-browser" ]; then
        say "installing Playwright's Chromium"
        uv run --project "$project" --no-sync playwright install --with-deps chromium ||
            stop "it could not be installed; install Chromium, and give its path in CHROMIUM"
        mkdir -p "$project/.tools" && : >"$project/.tools/has-browser"
    fi
}

# Without one of these its test fails, and the others can still run.
need_other_browsers() {
    local packages=()
    if ! command -v WebKitWebDriver >/dev/null; then
        if apt_has webkit2gtk-driver; then
            packages+=(webkit2gtk-driver)
        else
            say "the test in WebKit will fail until WebKitGTK's WebKitWebDriver is installed"
        fi
    fi
    if [ -z "${FIREFOX:-}" ] && ! command -v firefox-esr >/dev/null; then
        if apt_has firefox-esr; then
            packages+=(firefox-esr)
        else
            say "the test in Firefox will fail until its path is given in FIREFOX;" \
                "use Mozilla's own build, since Ubuntu's snap cannot read the test's files"
        fi
    fi
    [ ${#packages[@]} = 0 ] || need_packages "${packages[@]}"
}

# Unpacked and not installed, since installing it would start a web server.
need_nginx() {
    local own="$project/.tools/nginx"
    ! command -v nginx >/dev/null && [ ! -e "$own/usr/sbin/nginx" ] || return 0
    command -v apt-get >/dev/null || return 0
    say "unpacking nginx in $own"
    mkdir -p "$own"
    (
        cd "$own"
        apt-get download -qq nginx 2>/dev/null ||
            { as_root apt-get update -qq && apt-get download -qq nginx; }
        dpkg -x nginx_*.deb . && rm nginx_*.deb
    ) || stop "it could not be fetched; install nginx and try again"
}

need_node_packages() {
    command -v npm >/dev/null || need_packages nodejs npm
    [ ! "$project/node_modules/.package-lock.json" -nt "$project/package-lock.json" ] || return 0
    say "installing JavaScript tools in $project/node_modules"
    npm ci --prefix "$project" --silent --no-audit --no-fund ||
        stop "they could not be installed; they need Node.js 18 or later"
}

# A copy of our own goes in .tools, so that nothing outside the project changes.
need_uv() {
    local own="$project/.tools"
    command -v uv >/dev/null && return
    if ! "$own/bin/uv" --version >/dev/null 2>&1; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv ca-certificates
        say "installing uv in $own"
        { python3 -m venv --clear "$own/venv" && "$own/venv/bin/pip" install -q uv; } ||
            stop "uv could not be installed; get it from https://docs.astral.sh/uv/ and try again"
        mkdir -p "$own/bin"
        cp "$own/venv/bin/uv" "$own/bin/uv"
        rm -rf "$own/venv"
    fi
    PATH="$own/bin:$PATH"
}

# Takes options for `uv sync`. Packages that are there already, a plugin perhaps, are kept.
need_python_packages() {
    local sync=(uv sync --project "$project" --locked --inexact "$@")
    "${sync[@]}" --check >/dev/null 2>&1 && return
    say "installing Python packages in $project/.venv"
    # Debian's own Python comes first, since one built by hand, as by pyenv, is much slower.
    local first=""
    ! command -v apt-get >/dev/null || first=/usr/bin:
    PATH="$first$PATH" "${sync[@]}" --quiet --compile-bytecode || stop "they could not be installed"
}

# In a Python of their own, which uv then runs. They keep Arcade's pins, as pip does.
need_lowest_packages() {
    local own="$project/.tools/lowest" pip=(uv --no-config --quiet pip)
    say "installing the oldest packages that we allow in $own"
    uv venv --quiet --clear --python "$project/.venv/bin/python" "$own"
    "${pip[@]}" compile --python "$own" --resolution lowest-direct --extra env \
        "$project/pyproject.toml" --output-file "$own/lowest.txt"
    "${pip[@]}" install --python "$own" --compile-bytecode --requirement "$own/lowest.txt" \
        --editable "$project" --group "$project/pyproject.toml:dev"
    export UV_PROJECT_ENVIRONMENT="$own"
}

# What follows it is run on a screen of its own, so that no window opens on the desktop.
need_wine() {
    command -v wine >/dev/null || need_packages wine wine64
    command -v wine >/dev/null || stop "this needs Wine, and Linux on a 64-bit PC"
    need_screen
}

screen=()
need_screen() {
    need_graphics xvfb xauth
    screen=(xvfb-run --auto-servernum --server-args "-screen 0 1920x1200x24 -noreset")
}

# Takes the name of a module in tools/bundling, and its arguments.
run_bundling() {
    need_uv
    need_python_packages --no-dev --group bundling
    PYTHONPATH="$project/tools" ${screen[@]+"${screen[@]}"} \
        uv run --project "$project" --no-sync python -m "bundling.$1" "${@:2}"
}
