#!/bin/bash
# Builds the Debian package and hands it to apt. See docs/install.md.
set -euo pipefail
umask 022
export PATH=$PATH:/usr/sbin:/sbin DEBIAN_FRONTEND=noninteractive
# Some of apt's messages are recognised by their English words.
export LC_ALL=C.UTF-8 LANGUAGE=

SOURCE=$(dirname "$(dirname "$(readlink -f "$0")")")
# The tests set this to a scratch directory: files go under it and commands are chrooted into it.
ROOT=${CHAPOMAGIC_INSTALL_ROOT:-}
NAME=chapomagic-pi

usage() {
    cat <<EOF
Usage: sudo bash $0 [OPTION]...

Installs Chapomagic Pi, or upgrades it and keeps the settings and saved games.

  --screen NAME             dsi, hdmi, ili9341, ili9486 or st7789 (at first: hdmi)
  --shutdown-button yes|no  a button between header pin 5 and ground (at first: no)
  --video-mode WxH|auto     for an HDMI screen that goes black in mid-boot (at first: auto)
  --disable-cloud-init      boot faster, once the user and the Wi-Fi are set up
  --dry-run                 say what would be done, and change nothing
  --uninstall               remove all but the settings and saved games
  --package DIR             only build the Debian package, which needs no root

The screen, the shutdown button and the video mode are remembered from the last run.
EOF
}

die() { echo "install.sh: $*" >&2; exit 1; }
system() { if [[ $ROOT ]]; then chroot "$ROOT" "$@"; else "$@"; fi; }
# It waits five minutes for another apt. apt's own time-out covers only one of its three locks.
apt() {
    local errors status gives_up=$((SECONDS + 300))
    while true; do
        status=0
        { errors=$(system apt-get -y --no-install-recommends -o DPkg::Lock::Timeout=300 \
            -o DPkg::Options::=--force-confold "$@" 2>&1 >&3 3>&-) || status=$?; } 3>&1
        [[ $status != 0 && $errors == *"Could not get lock"* && $SECONDS -lt $gives_up ]] || break
        sleep 2
    done
    [[ -z $errors ]] || echo "$errors" >&2
    return $status
}
# After a power cut, dpkg can finish only some of its work. apt_install has apt do the rest.
finish_interrupted_work() { system dpkg --force-confold --configure --pending || true; }
# The package lists are refreshed only if they will not do, so an upgrade needs no network.
apt_install() {
    apt install "$@" && return
    apt update || return
    apt --fix-broken --no-remove install || true # it mends nothing if it is given a package
    apt install "$@"
}
configure() {
    PYTHONPATH=$SOURCE python3 -PBm chapomagic_pi configure --boot "$ROOT/boot/firmware" "$@"
}

step() {
    if [[ $dry_run ]]; then echo "Would $1" && return; fi
    echo "${1^}"
    "${@:2}" || die "could not $1. Fix the error above and run this again."
}

build() {
    work=$(mktemp -d "$ROOT/var/tmp/$NAME.XXXXXX") && chmod 755 "$work" || return
    trap 'rm -rf "$work"' EXIT
    deb=$(python3 -B "$SOURCE/systemd/package.py" "$work" 2>/dev/null) || {
        apt_install python3-pip ca-certificates && deb=$(python3 -B "$SOURCE/systemd/package.py" "$work")
    } || return
    deb=${deb#"$ROOT"}
}

# Bookworm's gpiod is too old. It has no wheel for 32-bit Arm, so pip compiles it there.
fetch_gpiod() {
    local tools=(python3-pip ca-certificates)
    [[ $(system dpkg --print-architecture) == *64 ]] || tools+=(gcc libc6-dev python3-dev)
    apt_install "${tools[@]}" && system /usr/bin/python3 -m pip install --no-deps --no-cache-dir \
        --root-user-action=ignore --target /usr/local/lib/$NAME/python3.11 'gpiod>=2.1,<3'
}

lacks_gpiod() {
    [[ $(system /usr/bin/python3 -V) == "Python 3.11"* && ! -d $ROOT/opt/$NAME/lib/gpiod &&
        ! -d $ROOT/usr/local/lib/$NAME/python3.11/gpiod ]]
}

# Only a card that has settings already needs this before the package, which depends on it.
cannot_read_settings() {
    [[ -e $ROOT/boot/firmware/$NAME.toml || -e $ROOT/var/lib/$NAME/settings.last-good.toml ]] &&
        ! python3 -PBc 'import charset_normalizer' 2>/dev/null
}

install_all() {
    local same=(--reinstall --allow-downgrades) deb=""
    [[ $dry_run ]] || finish_interrupted_work
    if cannot_read_settings; then
        configure --only-check-options "${boot[@]}" ||
            die "nothing was changed. Correct that and run this again."
        step "install the library that reads the settings" apt_install python3-charset-normalizer
        if [[ $dry_run ]]; then
            echo "Would check the settings, write the boot settings and install the package"
            return
        fi
    fi
    configure --dry-run "${boot[@]}" &>/dev/null || configure --dry-run "${boot[@]}" ||
        die "the game and its boot settings were not changed. Correct that and run this again."
    step "build the package" build
    step "fetch what it needs" apt_install --download-only "${same[@]}" "$deb"
    if lacks_gpiod; then step "fetch gpiod 2 with pip" fetch_gpiod; fi
    local said
    said=$(configure "${boot[@]}" ${dry_run:+--dry-run})
    [[ -z $said ]] || echo "$said"
    # This comes last, because the service ends a login on the first console.
    trap '' HUP
    # card_setup/installing.py watches for this step's first words, and for the advice to reboot.
    step "install it with apt, and restart the game" apt install "${same[@]}" "$deb"
    # Its warnings come again, because apt has scrolled them away.
    [[ $dry_run ]] || configure --dry-run >/dev/null || true
    [[ $dry_run ]] || echo "Chapomagic Pi is installed. Its settings are in /boot/firmware/$NAME.toml."
    [[ $said != *reboot* ]] || echo "Now run: sudo reboot"
}

uninstall_all() {
    ((${#boot[@]} == 0)) || die "--uninstall takes neither --screen nor any other boot option"
    configure --remove ${dry_run:+--dry-run}
    if [[ -d $ROOT/opt/$NAME/app ]]; then # release 1.0, which apt does not know
        [[ ! -d $ROOT/run/systemd/system ]] || step "stop the service" system systemctl stop $NAME
        step "remove the program" system sh -c "$(<"$SOURCE/systemd/debian/clear-unpackaged")"
        for action in remove purge; do
            step "$action its traces" system sh -c "$(<"$SOURCE/systemd/debian/postrm")" sh $action
        done
    fi
    if system dpkg-query --status $NAME &>/dev/null; then step "purge the package" apt purge $NAME; fi
    [[ $dry_run ]] || echo "Chapomagic Pi is removed. Its settings and saved games are kept."
}

boot=() dry_run="" action=install_all
while (($#)); do
    case $1 in
    --screen=* | --shutdown-button=* | --video-mode=* | --package=*)
        set -- "$1" "${1%%=*}" "${1#*=}" "${@:2}"
        ;;
    --screen | --shutdown-button | --video-mode) boot+=("$1=${2:-}") && shift ;;
    --disable-cloud-init) boot+=("$1") ;;
    --dry-run) dry_run=yes ;;
    --uninstall) action=uninstall_all ;;
    --package) action=package folder=${2:-} && shift ;;
    -h | --help) usage && exit ;;
    *) die "unknown option '$1'. Try --help." ;;
    esac
    shift || true
done

if [[ $action == package ]]; then
    [[ $folder && ${#boot[@]} == 0 ]] || die "--package takes a folder, and no boot option"
    step "build the package" python3 -B "$SOURCE/systemd/package.py" "$folder"
else
    [[ $dry_run || $(id -u) == 0 ]] || die "this needs root. Run it with sudo."
    $action
fi
