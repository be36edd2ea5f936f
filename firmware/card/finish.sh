#!/bin/sh
# Runs inside the card's system, and makes an appliance of it. $1 is the disk's id.
set -eu

dpkg --install /tmp/game.deb
chmod 755 /usr/libexec/mount-games
systemctl enable chapomagic-pi-games.service

# There is no account to log in to, and nothing to keep up to date.
passwd --lock root
systemctl mask getty@.service serial-getty@.service getty-static.service apt-daily.timer \
    apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer e2scrub_reap.service \
    fstrim.timer systemd-random-seed.service systemd-firstboot.service systemd-pstore.service
echo chapomagic-pi >/etc/hostname
: >/etc/machine-id
: >/etc/resolv.conf
: >/etc/apt/sources.list
rm -f /etc/apt/apt.conf.d/99mmdebstrap /var/lib/dbus/machine-id

# raspi-firmware has put the kernel and config.txt here. It never runs again, so this line lasts.
cd /boot/firmware
echo "root=PARTUUID=$1-02 ro rootwait fsck.mode=skip console=tty1 quiet" \
    "vt.global_cursor_default=0" >cmdline.txt
echo disable_overscan=1 >>config.txt
cp /usr/share/chapomagic-pi/firmware/chapomagic-pi.toml .
mkdir -p chapomagic-pi-voice
sed 's/$/\r/' /usr/share/chapomagic-pi/chapomagic_pi/hardware/boot/recordings-note.txt \
    >"chapomagic-pi-voice/How to record a name.txt"
rm -f /boot/initrd.img-* /boot/vmlinuz-* /tmp/*
