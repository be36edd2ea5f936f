#!/bin/sh
# Gives a plain Debian tree what a freshly flashed Raspberry Pi OS has, and the rig's agent.
set -eu
checkout=$(cd "$(dirname "$0")/../../.." && pwd)

echo raspberrypi > /etc/hostname
echo '/dev/vda / ext4 defaults,noatime 0 1' > /etc/fstab
# Without an id, every new disk would go through systemd's first-boot setup.
[ -s /etc/machine-id ] || systemd-machine-id-setup

rm -rf /boot/firmware /var/lib/chapomagic-pi
mkdir -p /boot/firmware
printf '%s\n' 'dtparam=audio=on' 'dtoverlay=vc4-kms-v3d' '' '[cm5]' 'dtoverlay=dwc2,dr_mode=host' \
    > /boot/firmware/config.txt
echo 'console=tty1 root=/dev/vda rootwait' > /boot/firmware/cmdline.txt

echo "g gpio -" | systemd-sysusers -
echo 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"' > /etc/udev/rules.d/99-com.rules

# Nothing orders the product after this unit, so it has to cope with a chip that comes late.
cat > /etc/systemd/system/rig-agent.service <<UNIT
[Unit]
Description=The virtual Pi's GPIO header and the agent that tests talk to

[Service]
WorkingDirectory=$checkout
ExecStartPre=/bin/sh $checkout/tests/rig/guest/header.sh
ExecStart=/usr/bin/python3 -m tests.rig.guest.agent
TimeoutStartSec=infinity

[Install]
WantedBy=multi-user.target
UNIT
systemctl enable rig-agent.service
# Housekeeping would take the only CPU at random moments.
systemctl mask apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer \
    e2scrub_reap.service fstrim.timer
# A PC's own devices and services only slow the boot, and vga16fb would pose as a screen.
printf 'blacklist %s\n' vga16fb lpc_ich pcspkr qemu_fw_cfg kvm kvm_amd > /etc/modprobe.d/rig.conf
systemctl mask serial-getty@ttyS0.service systemd-binfmt.service proc-sys-fs-binfmt_misc.automount \
    sys-fs-fuse-connections.mount sys-kernel-debug.mount sys-kernel-tracing.mount \
    dev-hugepages.mount dev-mqueue.mount modprobe@fuse.service modprobe@efi_pstore.service \
    systemd-pstore.service getty-static.service
python3 -m compileall -q "$checkout/tests/rig/guest"
