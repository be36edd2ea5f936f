#!/bin/bash
# Installs, upgrades or removes Chapomagic Pi. See docs/install.md.
set -Eeuo pipefail
umask 022
export PATH=$PATH:/usr/sbin:/sbin

SOURCE=$(dirname "$(dirname "$(readlink -f "$0")")")
# The tests set this to a scratch directory: files go under it and commands are chrooted into it.
ROOT=${CHAPOMAGIC_INSTALL_ROOT:-}

NAME=chapomagic-pi
PREFIX=/opt/$NAME
STATE=/var/lib/$NAME
CONFIG=/boot/firmware/config.txt
BACKUP=/boot/firmware/config.txt.before-$NAME
INCLUDED=/boot/firmware/$NAME.txt
SETTINGS=/boot/firmware/$NAME.toml
MARK="# Added by Chapomagic Pi's installer."

# Source in systemd/, mode, destination.
FILES=(
    "launcher 755 /usr/local/bin/$NAME"
    "$NAME.service 644 /etc/systemd/system/$NAME.service"
    "sysusers.conf 644 /etc/sysusers.d/$NAME.conf"
    "udev.rules 644 /etc/udev/rules.d/60-$NAME.rules"
    "polkit.rules 644 /etc/polkit-1/rules.d/60-$NAME.rules"
)
# PyPI's pygame has no kmsdrm driver, and apt's shows nothing without EGL and Mesa.
PACKAGES=(
    python3-pygame libegl1 libegl-mesa0 libgles2 libgbm1 libgl1-mesa-dri python3-colorzero polkitd
    python3-evdev
)
# Python module, Debian package, oldest version that works.
LIBRARIES=("gpiozero python3-gpiozero 2.0" "gpiod python3-libgpiod 2.1")

screen="" shutdown_button="" dry_run="" uninstall="" reboot=""

screens() {
    basename -s .txt "$SOURCE"/firmware/screens/*.txt | xargs
}

usage() {
    cat <<EOF
Usage: sudo $0 [OPTION]...

Installs Chapomagic Pi, or upgrades it and keeps the settings and saved games.

  --screen NAME             one of: $(screens) (at first: hdmi)
  --shutdown-button yes|no  a button between header pins 5 and 6 (at first: no)
  --dry-run                 say what would be done, and change nothing
  --uninstall               remove all but the settings and saved games

The screen and the shutdown button are remembered from the last run.
EOF
}

die() {
    echo "install.sh: $*" >&2
    exit 1
}

# Every change goes through here, which is what keeps a dry run dry.
step() {
    local what=$1
    shift
    if [[ $dry_run ]]; then
        echo "Would $what"
    else
        echo "${what^}"
        trap 'die "could not $what. Fix the error above and run this again."' ERR
        "$@"
        trap - ERR
    fi
}

system() {
    if [[ $ROOT ]]; then chroot "$ROOT" "$@"; else "$@"; fi
}

booted() {
    [[ -d $ROOT/run/systemd/system ]]
}

# Replaces a file with standard input, so that a power cut leaves the old text or the new.
write() {
    mkdir -p "$(dirname "$ROOT$1")"
    cat >"$ROOT$1.new"
    # The boot partition is FAT, which has no modes.
    [[ -z ${2:-} ]] || chmod "$2" "$ROOT$1.new"
    sync "$ROOT$1.new"
    mv -f "$ROOT$1.new" "$ROOT$1"
}

parse_options() {
    while (($#)); do
        case $1 in
        --screen=* | --shutdown-button=*)
            set -- "${1%%=*}" "${1#*=}" "${@:2}"
            continue
            ;;
        --screen)
            screen=${2:-}
            [[ $screen =~ ^[a-z0-9-]+$ && -f $SOURCE/firmware/screens/$screen.txt ]] ||
                die "unknown screen '$screen'. Choose one of: $(screens)"
            shift
            ;;
        --shutdown-button)
            shutdown_button=${2:-}
            [[ $shutdown_button =~ ^(yes|no)$ ]] || die "--shutdown-button takes yes or no"
            shift
            ;;
        --dry-run) dry_run=yes ;;
        --uninstall) uninstall=yes ;;
        -h | --help)
            usage
            exit
            ;;
        *) die "unknown option '$1'. Try --help." ;;
        esac
        shift
    done
    [[ -z $uninstall || -z $screen$shutdown_button ]] ||
        die "--uninstall takes neither --screen nor --shutdown-button"
}

check_system() {
    [[ -f $ROOT$CONFIG ]] ||
        die "$CONFIG is missing. This needs Raspberry Pi OS, Bookworm or later."
    if grep -qsE 'overlayroot=tmpfs|boot=overlay' "$ROOT/proc/cmdline"; then
        die "the read-only overlay is on, so a reboot would undo this. Turn it off in raspi-config."
    fi
    [[ $dry_run ]] && return
    [[ $(id -u) == 0 ]] || die "this needs root. Run it with sudo."
    [[ -w $ROOT$CONFIG ]] ||
        die "$CONFIG is read-only. Run: sudo mount -o remount,rw /boot/firmware"
}

recall_choices() {
    local chosen=""
    [[ ! -f $ROOT$INCLUDED ]] || chosen=$(tr -d '\r' <"$ROOT$INCLUDED")
    [[ $screen ]] || screen=$(sed -n 's|^# fragment: screens/||p' <<<"$chosen")
    screen=${screen:-hdmi}
    [[ -f $SOURCE/firmware/screens/$screen.txt ]] ||
        die "$INCLUDED names the unknown screen '$screen'. Choose one with --screen."
    if [[ -z $shutdown_button && $chosen == *"# fragment: shutdown-button"* ]]; then
        shutdown_button=yes
    fi
}

boot_settings() {
    local settings=$ROOT$SETTINGS fragments=("screens/$screen")
    [[ -f $settings ]] || settings=$SOURCE/firmware/$NAME.toml
    [[ $shutdown_button != yes ]] || fragments+=(shutdown-button)
    PYTHONPATH=$SOURCE python3 -B "$SOURCE/firmware/compose.py" "$settings" "${fragments[@]}"
}

# Whether the installed command could import module $1 at version $2 or later.
importable() {
    system /usr/bin/python3 -IBc '
import importlib, importlib.metadata, sys
name, oldest, sys.path[:0] = sys.argv[1], sys.argv[2], sys.argv[3:]
module = importlib.import_module(name)
found = getattr(module, "__version__", None) or importlib.metadata.version(name)
sys.exit([int(n) for n in found.split(".")[:2]] < [int(n) for n in oldest.split(".")])
' "$1" "$2" "$PREFIX/lib" 2>/dev/null
}

# Whether apt has package $1 at version $2 or later.
apt_offers() {
    local candidate
    candidate=$(LC_ALL=C system apt-cache policy "$1" | sed -n 's/^ *Candidate: //p')
    [[ $candidate == [0-9]* ]] && system dpkg --compare-versions "${candidate#*:}" ge "$2"
}

not_installed() {
    local package
    for package; do
        # shellcheck disable=SC2016 # The format is for dpkg-query to expand.
        [[ $(system dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            echo "$package"
    done
}

# Touches the network only if something is missing.
install_dependencies() {
    local from_apt from_pip=() lacking=() tools=(python3-pip ca-certificates)
    local library module package oldest
    mapfile -t from_apt < <(not_installed "${PACKAGES[@]}")
    for library in "${LIBRARIES[@]}"; do
        read -r module package oldest <<<"$library"
        importable "$module" "$oldest" || lacking+=("$library")
    done
    ((${#from_apt[@]} + ${#lacking[@]})) || return 0

    step "refresh apt's package lists" system apt-get update
    for library in "${lacking[@]}"; do
        read -r module package oldest <<<"$library"
        # A copy from pip, built for an earlier Python, would hide the new one.
        [[ ! -d $ROOT$PREFIX/lib/$module ]] ||
            step "remove the old $module" rm -rf "$ROOT$PREFIX/lib/$module"{,-*}
        if apt_offers "$package" "$oldest"; then
            from_apt+=("$package")
        else
            from_pip+=("$module>=$oldest,<3")
        fi
    done
    if ((${#from_pip[@]})); then
        # gpiod has no wheel for 32-bit Arm, so pip compiles it there.
        if [[ ${from_pip[*]} == *gpiod* && $(system dpkg --print-architecture) != *64 ]]; then
            tools+=(gcc libc6-dev python3-dev)
        fi
        mapfile -t -O "${#from_apt[@]}" from_apt < <(not_installed "${tools[@]}")
    fi
    if ((${#from_apt[@]})); then
        DEBIAN_FRONTEND=noninteractive step "install with apt: ${from_apt[*]}" \
            system apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300 \
            "${from_apt[@]}"
    fi
    if ((${#from_pip[@]})); then
        step "install with pip, as apt's are too old: ${from_pip[*]}" \
            system /usr/bin/python3 -m pip install --no-deps --no-cache-dir --upgrade \
            --root-user-action=ignore --target "$PREFIX/lib" "${from_pip[@]}"
    fi
    [[ $dry_run ]] && return
    for library in "${lacking[@]}"; do
        read -r module package oldest <<<"$library"
        importable "$module" "$oldest" ||
            die "$module $oldest or later was installed, but /usr/bin/python3 cannot import it"
    done
}

# The old program stays in place until the new one is whole.
copy_program() {
    local app=$ROOT$PREFIX/app
    rm -rf "$app.new" "$app.old"
    mkdir -p "$app.new"
    cp -R --no-preserve=mode "$SOURCE/chapomagic_pi" "$app.new/"
    find "$app.new" -name __pycache__ -prune -exec rm -rf {} +
    # The service cannot write bytecode, and compiling at every boot is slow on a Zero.
    system /usr/bin/python3 -Im compileall -q "$PREFIX/app.new"
    sync -f "$app.new"
    [[ ! -d $app ]] || mv "$app" "$app.old"
    mv "$app.new" "$app"
    rm -rf "$app.old"
}

create_user() {
    system systemd-sysusers "/etc/sysusers.d/$NAME.conf"
    # systemd would make this too, but not on a card that has filled up in the meantime.
    system install -d -o "$NAME" -g "$NAME" "$STATE"
}

config_includes_us() {
    grep -qE "^[[:space:]]*include[[:space:]]+$NAME\.txt[[:space:]]*$" "$ROOT$CONFIG"
}

add_include() {
    local text
    text=$(<"$ROOT$CONFIG")
    [[ -f $ROOT$BACKUP ]] || write "$BACKUP" <"$ROOT$CONFIG"
    # [all] ends any filter, such as [pi4], that the file left open.
    write "$CONFIG" <<<"$text"$'\n\n'"$MARK"$'\n[all]\n'"include $NAME.txt"
}

remove_include() {
    local text
    # Our [all] goes only if nothing follows it: lines added below it since then rely on it.
    text=$(sed -zE "
        s/\r?\n$MARK\r?\n\[all\]\r?\ninclude $NAME\.txt\s*\$//
        s/$MARK\r?\n//
        s/(^|\n)[ \t]*include[ \t]+$NAME\.txt[ \t\r]*(\n|\$)/\1/g" "$ROOT$CONFIG")
    write "$CONFIG" <<<"$text"
}

install_boot_files() {
    [[ -f $ROOT$SETTINGS ]] || step "write $SETTINGS" write "$SETTINGS" <"$SOURCE/firmware/$NAME.toml"
    if ! cmp -s - "$ROOT$INCLUDED" <<<"$1"; then
        step "write $INCLUDED for the $screen screen" write "$INCLUDED" <<<"$1"
        reboot=yes
    fi
    if ! config_includes_us; then
        step "add an include to $CONFIG" add_include
        reboot=yes
    fi
    if [[ $screen =~ ^(hdmi|dsi)$ ]] && ! grep -q '^dtoverlay=vc4-kms-v3d' "$ROOT$CONFIG"; then
        echo "Warning: $CONFIG has no dtoverlay=vc4-kms-v3d line. The screen may need it." >&2
    fi
}

reload_rules() {
    system systemctl daemon-reload
    system udevadm control --reload
    system udevadm trigger --settle --subsystem-match=gpio
}

install_all() {
    local boot file source mode target
    recall_choices
    boot=$(boot_settings) || die "nothing was changed. Correct that and run this again."

    install_dependencies
    step "copy the program to $PREFIX" copy_program
    for file in "${FILES[@]}"; do
        read -r source mode target <<<"$file"
        step "write $target" write "$target" "$mode" <"$SOURCE/systemd/$source"
    done
    step "set up the user $NAME and $STATE" create_user
    install_boot_files "$boot"
    step "enable the service" system systemctl --quiet enable "$NAME.service"
    # The plug may well be pulled next.
    step "flush the SD card" sync -f "$ROOT$PREFIX" "$ROOT$CONFIG"
    # This comes last, because the service ends a login on the first console.
    if booted; then
        step "reload systemd and udev" reload_rules
        step "restart the service (its log: journalctl -u $NAME)" \
            system systemctl restart "$NAME.service"
    fi
    [[ $dry_run ]] && return
    echo "Chapomagic Pi is installed. Its settings are in $SETTINGS."
    [[ -z $reboot ]] || echo "The boot settings changed. Apply them with: sudo reboot"
}

uninstall_all() {
    local file path paths=("$PREFIX" "$INCLUDED")
    if [[ -f $ROOT/etc/systemd/system/$NAME.service ]]; then
        if booted; then step "stop the service" system systemctl stop "$NAME.service"; fi
        step "disable the service" system systemctl --quiet disable "$NAME.service"
    fi
    if config_includes_us; then step "take the include out of $CONFIG" remove_include; fi
    # A backup that still differs from config.txt may be wanted.
    if cmp -s "$ROOT$BACKUP" "$ROOT$CONFIG"; then paths+=("$BACKUP"); fi
    for file in "${FILES[@]}"; do paths+=("${file##* }"); done
    for path in "${paths[@]}"; do
        [[ ! -e $ROOT$path ]] || step "remove $path" rm -rf "$ROOT$path"
    done
    if system getent passwd "$NAME" >/dev/null; then
        step "remove the user $NAME" system userdel "$NAME"
    fi
    step "flush the SD card" sync -f "$ROOT/etc" "$ROOT$CONFIG"
    if booted; then
        step "reload systemd and udev" reload_rules
        step "bring back the login prompt" system systemctl start getty@tty1.service
    fi
    [[ $dry_run ]] && return
    echo "Chapomagic Pi is removed. Kept: $SETTINGS, $STATE and apt's packages."
}

parse_options "$@"
check_system
if [[ $uninstall ]]; then uninstall_all; else install_all; fi
